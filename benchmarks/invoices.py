"""Score the corpus `invoices` on labelled invoices, from the page alone.

    python benchmarks/invoices.py PDFS [BATCH ...]

`invoices.jsonl` says where each file is from; PDFS holds them under the names given there.
Files that it lacks are passed over.
"""

import argparse
import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from pathlib import Path
from typing import Any

from gleanery.extract.harvest import harvest_document
from gleanery.extract.spec.load import load_spec
from gleanery.extract.spec.model import Spec
from gleanery.model.document import Document
from gleanery.model.files import sha256_of
from gleanery.model.record import Record
from gleanery.model.settings.load import load_settings
from gleanery.parse.read import parse_file

LABELS = Path(__file__).with_suffix(".jsonl")
FIELDS = ("invoice_number", "date", "amount", "currency", "issuer")
# Review is right for a bill that prints no number or date of its own.
OUTCOMES = ("right", "incomplete", "review", "unnumbered or undated", "wrong")
SETTINGS = load_settings({"corpus": "invoices", "pdfs": ".", "ocr": "never"})


def page_only_spec() -> Spec:
    spec = load_spec(SETTINGS)
    fields = spec.records["invoice"].fields
    for name, field in fields.items():
        fields[name] = field.model_copy(update={"attached": []})
    return spec


def plain(value: object) -> str:
    return re.sub(r"[\W_]+", "", str(value)).casefold()


def is_right(name: str, found: object, label: str | list[str] | None) -> bool:
    """A value that is printed in several ways has each as a label."""
    if found is None or not label:
        return found is None and not label
    if name == "amount":
        return found == Decimal(str(label))
    return plain(found) in map(plain, label if isinstance(label, list) else [label])


def is_line(record: Record, label: list[str | None]) -> bool:
    """A label has a word of the description, the quantity, the price and the amount."""
    word, *numbers = label
    found = [record.fields[name].value for name in ("quantity", "unit_price", "amount")]
    expected = [number and Decimal(number) for number in numbers]
    return found == expected and plain(word) in plain(record.fields["description"].value)


def score_invoice(records: list[Record], label: Mapping[str, Any]) -> tuple[str, str]:
    invoices = [record for record in records if record.type == "invoice"]
    if not invoices:
        return "review", "no record"
    values = {name: invoices[0].fields[name].value for name in FIELDS}
    if not str(values["currency"]).isupper():
        values["currency"] = None  # A bare `$` is kept, and claims no currency.
    faults = {name: v for name, v in values.items() if not is_right(name, v, label[name])}
    if invoices[0].status != "accepted":
        is_due = not (label["invoice_number"] and label["date"])
        return "unnumbered or undated" if is_due else "review", f"{invoices[0].reason} {faults}"
    if len(invoices) > 1 or any(value is not None for value in faults.values()):
        return "wrong", f"{len(invoices)} {faults}"
    return ("incomplete", str(faults)) if faults else ("right", "")


def score_lines(records: list[Record], label: Mapping[str, Any]) -> tuple[Counter[str], str]:
    """`optional_lines` are rows such as discounts, which may or may not count as lines."""
    lines = [record for record in records if record.type == "invoice_line"]
    missing, wrong = list(label["lines"]), []
    for line in (line for line in lines if line.status == "accepted"):
        if match := next((one for one in missing if is_line(line, one)), None):
            missing.remove(match)
        elif line.fields["amount"].value not in map(Decimal, label.get("optional_lines", [])):
            wrong.append([str(field.value)[:30] for field in line.fields.values()])
    counts = Counter(lines=len(label["lines"]), lines_wrong=len(wrong))
    counts["lines_right"] = len(label["lines"]) - len(missing)
    reasons = {line.reason for line in lines} - {""}
    note = f"{len(missing)} missed of {counts['lines']}, {len(lines)} read {reasons or ''} {wrong}"
    return counts, note if missing or wrong else ""


def score(
    cases: Iterable[tuple[Path, Mapping[str, Any]]], parse: Callable[[Path], Document]
) -> None:
    spec, counts = page_only_spec(), Counter[str]()
    for pdf, label in cases:
        records = harvest_document(parse(pdf), spec, pdf=pdf)
        outcome, note = score_invoice(records, label)
        lines, lines_note = score_lines(records, label) if "lines" in label else (Counter(), "")
        counts += lines + Counter({outcome: 1, "invoices": 1})
        if note:
            print(f"  {pdf.stem} {outcome}: {note}")
        if lines_note:
            print(f"  {pdf.stem} lines: {lines_note}")
    outcomes = ", ".join(f"{counts[outcome]} {outcome}" for outcome in OUTCOMES)
    print(f"{counts['invoices']} invoices: {outcomes}")
    print(f"{counts['lines']} lines: {counts['lines_right']} right, {counts['lines_wrong']} wrong")


def parse(pdf: Path) -> Document:
    return parse_file(pdf, sha256_of(pdf), SETTINGS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pdfs", type=Path)
    parser.add_argument("batches", nargs="*")
    arguments = parser.parse_args()
    labels = [json.loads(line) for line in LABELS.read_text().splitlines()]
    for batch in arguments.batches or sorted({label["batch"] for label in labels}):
        print(f"## {batch}")
        own = ((arguments.pdfs / one["file"], one) for one in labels if one["batch"] == batch)
        score(((pdf, label) for pdf, label in own if pdf.exists()), parse)


if __name__ == "__main__":
    main()
