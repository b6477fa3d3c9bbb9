"""Score the `form` reader on real filled forms, with specs that hold nothing but labels.

    python benchmarks/filled_forms.py FOLDER [BATCH ...]

`filled_forms.jsonl` names each form's source and its file in FOLDER, which holds its first page.
A label's value is its typed text, null where its place is empty, true or false for a tick box,
or `~` and the text where it is handwritten or blacked out. Parses are kept beside the files.
"""

import argparse
import json
import re
from collections import Counter, defaultdict
from pathlib import Path

from gleanery.extract.harvest import harvest_document
from gleanery.extract.spec.load import parse_spec
from gleanery.model.document import Document, read_document, write_document
from gleanery.model.files import sha256_of
from gleanery.model.record import Record
from gleanery.model.settings.load import load_settings
from gleanery.parse.read import parse_file

Value = str | bool | None
# One doubt holds back its whole record, so the size of a spec matters.
SPECS = {"each label alone": 1, "four labels together": 4}


def parsed(path: Path) -> Document:
    kept = path.with_suffix(".json")
    if not kept.exists():
        write_document(kept, parse_file(path, sha256_of(path), load_settings({"pdfs": "."})))
    return read_document(kept)


def read(path: Path, document: Document, labels: dict[str, Value]) -> Record | None:
    fields = {
        f"field_{number}": {"labels": label, "type": "boolean" if type(value) is bool else "text"}
        for number, (label, value) in enumerate(labels.items())
    }
    spec = parse_spec(json.dumps({"records": {"form": {"read": "form", "fields": fields}}}))
    return next(iter(harvest_document(document, spec, pdf=path)), None)


def kind_of(value: Value) -> str:
    if isinstance(value, str):
        return "handwritten" if value.startswith("~") else "typed"
    return "empty" if value is None else "tick box"


def outcome(found: Value, expected: Value, is_accepted: bool) -> str:
    """Text is compared by its letters and digits, without case."""
    ours, theirs = (
        re.sub(r"[\W_]", "", value).casefold() if isinstance(value, str) else value
        for value in (found, expected)
    )
    if not is_accepted:
        return "right in review" if ours == theirs else "review"
    if ours == theirs:
        return "right"
    return "MISSED" if found is None else "WRONG"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("batches", nargs="*")
    parser.add_argument("--labels", type=Path, default=Path(__file__).with_suffix(".jsonl"))
    arguments = parser.parse_args()
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for form in map(json.loads, arguments.labels.read_text().splitlines()):
        path, labels = arguments.folder / form["file"], list(form["fields"].items())
        if not path.exists() or (arguments.batches and form["batch"] not in arguments.batches):
            continue
        document = parsed(path)
        for name, size in SPECS.items():
            for start in range(len(labels) if size == 1 else 1):
                asked = dict(labels[start : start + size])
                record = read(path, document, asked)
                for number, (label, expected) in enumerate(asked.items()):
                    found = record and record.fields[f"field_{number}"].value
                    result = outcome(found, expected, not record or record.status == "accepted")
                    counts[f"{form['batch']}, {name}, {kind_of(expected)}"][result] += 1
                    if result != "right" and (size == 1 or result.isupper()):
                        reason = record.reason if record else ""
                        print(
                            f"{result} {path.stem} {size} {label}: {found!r}, {expected!r} {reason}"
                        )
    for name, count in sorted(counts.items()):
        print(f"{name}: {count.total()};", ", ".join(f"{n} {what}" for what, n in count.items()))


if __name__ == "__main__":
    main()
