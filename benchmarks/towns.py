"""Score the kwp corpus on labelled pages of real reports.

python benchmarks/towns.py PDF_FOLDER LABELS.csv... [--parses FOLDER] [--list]

A labels file has every fact of the pages that it names; a row without a value names a page that has
none. labels/towns_sources.csv says where the reports are. `--parses` keeps each parse.
"""

import argparse
import csv
import time
from collections import Counter, defaultdict
from decimal import Decimal
from pathlib import Path

from gleanery.extract.harvest import harvest_document
from gleanery.extract.spec.load import load_spec
from gleanery.model.catalog import Entry
from gleanery.model.document import read_document, write_document
from gleanery.model.record import Record
from gleanery.model.settings.load import load_settings
from gleanery.parse.read import parse_file
from gleanery.ui.causes.groups import groups_of

SETTINGS = load_settings({"corpus": "kwp", "pdfs": ".", "ocr": "never"})
SPEC = load_spec(SETTINGS)
COORDINATES = ("parameter", "year", "carrier", "sector", "scenario")
# A rounded figure counts as found in the exact one that it witnesses.
ROUNDING = Decimal("0.03")


def read(pdf: Path, parses: Path | None, seconds: Counter) -> list[Record]:
    kept = parses / f"{pdf.name}.json" if parses else None
    start = time.process_time()
    is_kept = kept is not None and kept.exists()
    document = read_document(kept) if is_kept else parse_file(pdf, "0" * 64, SETTINGS)
    parsed = time.process_time()
    records = harvest_document(document, SPEC, pdf=pdf)
    seconds.update(parse=0 if is_kept else parsed - start, records=time.process_time() - parsed)
    if kept and not is_kept:
        write_document(kept, document)
    return [record for record in records if record.type == "heat_value"]


def states(record: Record, fact: dict[str, str]) -> bool:
    """`?` stands for any class but the total, and an empty cell for what the page does not say."""
    for name in COORDINATES:
        read, label = str(record.fields[name].value), fact[name]
        if label and label != read and not (label.startswith("?") and read != "out:total"):
            return False
    value, labelled = record.fields["value"], Decimal(fact["value"])
    pages = {e.page for w in value.witnesses if w.kind == "repeat" for e in w.evidence}
    slack = 1 if fact["parameter"] == "share" else ROUNDING * abs(labelled)
    is_witnessed = int(fact["page"]) in pages and abs(value.value - labelled) <= slack
    return is_witnessed or abs(value.value - labelled) <= abs(labelled) / 100_000


def questions_of(records: list[Record]) -> int:
    """The places and kinds of doubt in the review queue. Answering a word may settle several."""
    waiting = [(Entry(id="", file=""), record) for record in records if record.status == "review"]
    return sum(group.kind != "word" for group in groups_of(waiting, SPEC, is_stale=False))


def score(records: list[Record], labels: list[dict[str, str]], *, listing: bool) -> Counter:
    pages = {int(label["page"]) for label in labels}
    facts = [label for label in labels if label["value"]]
    accepted = [record for record in records if record.status == "accepted"]
    # A value that is measured from a drawing is not printed, so it has no label.
    judged = [r for r in accepted if r.page in pages and r.location.origin != "drawing"]
    wrong = [record for record in judged if not any(states(record, fact) for fact in facts)]
    counts = Counter(accepted=len(judged), wrong=len(wrong))
    counts["questions"] = questions_of(records)
    for fact in facts:
        is_found = any(states(record, fact) for record in accepted)
        counts.update({fact["where"]: 1, f"{fact['where']} found": is_found})
        if listing and not is_found:
            print("  missed", *(fact[name] for name in ("page", "where", "value", *COORDINATES)))
    for record in wrong if listing else ():
        said = (record.fields[name].value for name in ("value", *COORDINATES, "subject"))
        print("  wrong", record.page, *said)
    return counts


def describe(counts: Counter) -> str:
    kinds = (f"{k} {counts[f'{k} found']}/{counts[k]}" for k in ("table", "prose", "chart"))
    wrong = f"{counts['wrong']} wrong of {counts['accepted']} accepted"
    return f"{', '.join(kinds)}; {wrong}; {counts['questions']} questions"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pdfs", type=Path)
    parser.add_argument("labels", type=Path, nargs="+")
    parser.add_argument("--parses", type=Path)
    parser.add_argument("--list", action="store_true", help="name each missed and wrong value")
    arguments = parser.parse_args()
    by_file = defaultdict(list)
    for path in arguments.labels:
        for label in csv.DictReader(path.read_text("utf-8").splitlines()):
            by_file[label["file"]].append(label)
    totals, seconds = Counter(), Counter()
    for name, labels in by_file.items():
        records = read(arguments.pdfs / name, arguments.parses, seconds)
        counts = score(records, labels, listing=arguments.list)
        print(f"{name}: {describe(counts)}")
        totals.update(counts)
    found, facts = totals["table found"] + totals["prose found"], totals["table"] + totals["prose"]
    print(f"All: {describe(totals)}")
    print(f"{found} of {facts} facts in tables and prose ({found / facts:.0%})")
    print(f"CPU seconds: parse {seconds['parse']:.1f}, records {seconds['records']:.1f}")


if __name__ == "__main__":
    main()
