"""Measure how much of kwp's review queue a list of answers settles.

python -m benchmarks.answers PDF_FOLDER PARSES_FOLDER ANSWERS_FOLDER [--list]

The answers' folder is a corpus that extends kwp, with `answers.yaml` and `reports.txt`, which names
the files. labels/towns_sources.csv says where they are. Values are judged by labels/towns_*.csv.
"""

import argparse
import copy
import csv
from collections import Counter
from pathlib import Path

from benchmarks.towns import states

from gleanery.extract.harvest import harvest_document
from gleanery.extract.notes import Notes
from gleanery.extract.spec.load import load_spec
from gleanery.extract.spec.model import Spec
from gleanery.extract.values.vocabulary import fold
from gleanery.model.catalog import Entry
from gleanery.model.document import read_document, write_document
from gleanery.model.files import sha256_of
from gleanery.model.record import Record
from gleanery.model.settings.load import load_settings
from gleanery.parse.read import parse_file
from gleanery.ui.causes.effects import Change, changes_between
from gleanery.ui.class_names import class_names, named
from gleanery.ui.standing import decided

TYPE = "heat_value"
LABELS = Path(__file__).with_name("labels")


def parsed(entry: Entry, parses: Path) -> Path:
    if not (kept := parses / f"{entry.file}.json").exists():
        settings = load_settings({"corpus": "kwp", "pdfs": Path(entry.path).parent, "ocr": "never"})
        write_document(kept, parse_file(Path(entry.path), entry.sha256, settings))
    return kept


def before_and_after(
    entry: Entry, parse: Path, plain: Spec, answered: Spec
) -> list[dict[str, Record]]:
    document = read_document(parse)
    before = harvest_document(document, plain, pdf=Path(entry.path))
    text = fold(" ".join(word.text for page in document.pages for word in page.words))
    if any(answer.word and fold(answer.word) in text for answer in answered.answers):
        after = harvest_document(document, answered, pdf=Path(entry.path))
    else:
        after = copy.deepcopy(before)
    return [
        decided([r for r in records if r.type == TYPE], spec, entry, parse, [], Notes()).records
        for records, spec in ((before, plain), (after, answered))
    ]


def verdict(change: Change, labels: list[dict[str, str]]) -> str:
    """Of a value that an answer accepts or takes out. Labels cover whole pages, but few."""
    record = change.record
    page = [
        one for one in labels if (one["file"], int(one["page"])) == (change.entry.file, record.page)
    ]
    if not page or record.is_measured:
        return "unlabelled"
    return (
        "labelled" if any(states(record, one) for one in page if one["value"]) else "no such fact"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pdfs", type=Path)
    parser.add_argument("parses", type=Path, help="where each parse is kept")
    parser.add_argument("answers", type=Path)
    parser.add_argument("--list", action="store_true", help="name each value that changes")
    arguments = parser.parse_args()
    plain, answered = (
        load_spec(load_settings({"corpus": corpus, "pdfs": arguments.pdfs}))
        for corpus in ("kwp", str(arguments.answers.resolve()))
    )
    files = LABELS.glob("towns_*[0-9].csv")
    labels = [row for path in files for row in csv.DictReader(path.read_text("utf-8").splitlines())]
    names, values, items, changed = class_names(plain, TYPE), Counter(), Counter(), Counter()
    for file in (arguments.answers / "reports.txt").read_text("utf-8").splitlines():
        pdf = arguments.pdfs / file
        entry = Entry(id=file, file=file, path=str(pdf), sha256=sha256_of(pdf))
        both = before_and_after(entry, parsed(entry, arguments.parses), plain, answered)
        for when, records in zip(("before", "after"), both, strict=True):
            waiting = [record for record in records.values() if record.status == "review"]
            values[when] += len(waiting)
            items[when] += len({record.question or record.id for record in waiting})
        for change in changes_between(entry, TYPE, *both):
            outcome = " → ".join(change.statuses), verdict(change, labels)
            changed[outcome] += 1
            if arguments.list:
                said = (
                    named(v, n, names) for n, v in change.record.values.items() if v is not None
                )
                print(file, change.record.page, *outcome, *said, sep=" | ")
    for (statuses, judged), count in sorted(changed.items()):
        print(f"{statuses}, {judged}: {count}")
    settled = values["before"] - values["after"]
    share = f"{settled} of {values['before']} waiting values ({settled / values['before']:.0%})"
    print(f"{len(answered.answers)} answers settle {share}")
    print(f"Items in the queue: {items['before']} before, {items['after']} after")


if __name__ == "__main__":
    main()
