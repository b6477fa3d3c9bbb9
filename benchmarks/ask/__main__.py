"""Score the verified records that Ask gives.

    python -m benchmarks.ask RESULTS QUESTIONS.csv [--half tuning] [--show]

A question with a `field` is right if that field of the records given holds exactly its `values`.
One without is a question that the corpus cannot answer, and is right if no record is given.
"""

import argparse
import csv
from collections import Counter
from decimal import Decimal, InvalidOperation
from pathlib import Path

import gleanery


def comparable(value: object) -> object:
    try:
        return Decimal(str(value))
    except InvalidOperation:
        return str(value)


def verdict(corpus: gleanery.Corpus, row: dict[str, str]) -> tuple[str, str]:
    response = corpus.ask(row["question"])
    records = [corpus.record(found) for found in response.records.to_dict("records")]
    said = "; ".join([*response.records["text"][:3], *response.notes])
    if not records:
        return "unanswered" if row["field"] else "right", said
    fields = (record.fields.get(row["field"]) for record in records)
    given = {comparable(field and field.value) for field in fields}
    return "right" if given == set(map(comparable, row["values"].split(";"))) else "wrong", said


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path)
    parser.add_argument("questions", type=Path)
    parser.add_argument("--half", help="only the questions of this half")
    parser.add_argument("--show", action="store_true", help="print each miss")
    arguments = parser.parse_args()
    corpus = gleanery.open(arguments.results)
    counts: dict[tuple[str, str], Counter[str]] = {}
    with arguments.questions.open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file) if arguments.half in (None, row["half"])]
    for row in rows:
        result, said = verdict(corpus, row)
        kind = "can be answered" if row["field"] else "cannot be answered"
        counts.setdefault((row["half"], kind), Counter())[result] += 1
        if arguments.show and result != "right":
            print(f"{result}: {row['question']}\n    {said}")
    for (half, kind), found in sorted(counts.items()):
        results = ", ".join(f"{found[name]} {name}" for name in ("right", "wrong", "unanswered"))
        print(f"{half}, {found.total()} that {kind}: {results}")


if __name__ == "__main__":
    main()
