"""Print a case, read it back, and compare."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from gleanery.extract.harvest import harvest_document
from gleanery.model.settings.load import load_settings
from gleanery.parse.read import parse_file
from press import with_reportlab, with_typst
from press.pages import Pages
from record_pages import spec_of

TYPESETTERS = [with_typst, with_reportlab]


@dataclass(frozen=True)
class Case:
    """`truth` has one tuple of these fields for each record that the pages hold."""

    pages: Pages
    corpus: str
    record_type: str
    fields: tuple[str, ...]
    truth: list[tuple]
    scan: Callable[[bytes], bytes] | None = None
    """Turns the PDF into a scan, which is read with OCR."""


@dataclass(frozen=True)
class Proof:
    printed: int
    right: int
    wrong: list[tuple]
    """Accepted, and not in the truth."""
    missing: list[tuple]
    reasons: Counter


def proof_of(generator: str, seed: int, folder: Path, preset="fast") -> Proof:
    """The seed also picks the typesetter."""
    case = import_module(f"press.{generator}").generate(seed)
    pdf = folder / f"{generator}-{seed}.pdf"
    printed = TYPESETTERS[seed % len(TYPESETTERS)].typeset(case.pages)
    pdf.write_bytes(case.scan(printed) if case.scan else printed)
    ocr = "auto" if case.scan else "never"
    settings = load_settings({"pdfs": ".", "ocr": ocr, "parse.preset": preset})
    harvest = harvest_document(parse_file(pdf, "", settings), spec_of(case.corpus), pdf=pdf)
    records = [record for record in harvest if record.type == case.record_type]
    accepted = [record for record in records if record.status == "accepted"]
    read = Counter(_plain(r.fields[name].value for name in case.fields) for r in accepted)
    true = Counter(map(_plain, case.truth))
    reasons = Counter(record.reason for record in records if record.status == "review")
    wrong, missing = list((read - true).elements()), list((true - read).elements())
    return Proof(true.total(), (read & true).total(), wrong, missing, reasons)


def _plain(values):
    return tuple(" ".join(value.split()) if isinstance(value, str) else value for value in values)
