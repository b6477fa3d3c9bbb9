"""Score what a language model adds to the readers, and what it costs.

    python -m benchmarks.model_reader TRUTH INVOICES SCRATCH [--role YAML] [--only SET ...]

TRUTH holds `reports/` and `kie/`, INVOICES the files of invoices.jsonl. `--role` is `models.text`;
without it, requests are only counted. Parses and replies are kept in SCRATCH, so a run can resume.
"""

import argparse
import copy
import json
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from pathlib import Path

import yaml
from benchmarks.invoices import FIELDS, LABELS, plain

from gleanery.extract.harvest import find_parts, harvest_document
from gleanery.extract.readers.model.asking import Harvest, ModelReader
from gleanery.extract.spec.load import load_spec, parse_spec
from gleanery.llm.model import Conversation, Model
from gleanery.model.document import read_document, write_document
from gleanery.model.record import Record
from gleanery.model.settings.load import load_settings
from gleanery.parse.read import parse_file

# No reader but the model's: this is what a user gets from questions alone.
ORDER_SPEC = """
records:
  order:
    read: {model: {many: false}}
    fields:
      contract_num: {question: "What is the contract or order number?"}
      advertiser: {question: "Who is the advertiser?"}
      gross_amount: {type: money, question: "What is the gross total amount?"}
"""
INVOICE_SPEC = """
records:
  invoice:
    read: {model: {many: false}}
    fields:
      invoice_number:
        question: What is the invoice number?
        labels: [Rechnungsnummer, Facture, Factuurnummer]
      date:
        type: date
        question: What is the invoice date?
        labels: [Rechnungsdatum, Date de facture, Factuurdatum, Fecha de factura, Data fattura]
      amount:
        type: money
        question: What is the total?
        labels: [Amount due, Gesamtbetrag, Rechnungsbetrag, Total TTC, Totaal, Totale]
"""


@dataclass
class Sample:
    corpus: str
    record_type: str
    labels: dict[Path, dict]
    spec: str = ""


def labels_in(path: Path, folder: Path) -> dict[Path, dict]:
    labels = map(json.loads, path.read_text("utf-8").splitlines())
    return {folder / label["file"]: label for label in labels if (folder / label["file"]).exists()}


def samples(truth: Path, invoices: Path) -> dict[str, Sample]:
    orders, contracts = (
        labels_in(truth / "kie" / name / "expected.jsonl", truth / "kie" / name)
        for name in ("deepform", "kleister_nda")
    )
    heads = {
        pdf: {n: label[n] for n in FIELDS} for pdf, label in labels_in(LABELS, invoices).items()
    }
    reports = {pdf: {} for pdf in sorted((truth / "reports").glob("*.pdf"))}
    return {
        "orders_by_question": Sample("default", "order", orders, ORDER_SPEC),
        "invoices_by_question": Sample("default", "invoice", heads, INVOICE_SPEC),
        "invoices": Sample("invoices", "invoice", heads),
        "contracts": Sample("contracts", "nda", contracts),
        "reports": Sample("kwp", "heat_value", reports),
    }


def readings(sample: Sample, parses: Path) -> Iterator[Conversation]:
    """For each document, its records without and with the model."""
    settings = load_settings({"corpus": sample.corpus, "pdfs": ".", "ocr": "never"})
    spec = parse_spec(sample.spec) if sample.spec else load_spec(settings)

    def reading(pdf: Path) -> Conversation:
        kept = parses / f"{pdf.name}.json"
        if not kept.exists():
            write_document(kept, parse_file(pdf, "0" * 64, settings))
        document = read_document(kept)
        parts = find_parts(document, spec, settings.records)
        before = harvest_document(document, spec, pdf=pdf, parts=parts)
        harvest = Harvest(parts, copy.deepcopy(before))
        after = yield from ModelReader.of(spec, settings).read(document, pdf, harvest)
        return pdf, before, after.records

    return map(reading, sample.labels)


def is_right(value: object, label: object) -> bool:
    if isinstance(label, list):
        return any(is_right(value, one) for one in label)
    with suppress(InvalidOperation):
        if isinstance(value, Decimal):
            return value == Decimal(str(label).replace("$", "").replace(",", ""))
    return plain(value) == plain(label)


def outcomes(records: list[Record], label: dict) -> Iterator[str]:
    """What became of each labelled value that the model chose."""
    for record in records:
        for name, field in record.fields.items():
            if name in label and "model" in field.flags and field.value is not None:
                verdict = "right" if is_right(field.value, label[name]) else "wrong"
                yield f"{record.status}, {verdict}"
                if field.witnesses:
                    yield f"with a witness, {verdict}"


def score(name: str, sample: Sample, model: Model, parses: Path) -> Counter:
    counts = Counter()
    for pdf, *harvests in model.converse(readings(sample, parses)):
        before, after = ([r for r in one if r.type == sample.record_type] for one in harvests)
        counts.update(outcomes(after, sample.labels[pdf]))
        counts.update(f"records before: {record.status}" for record in before)
        counts.update(f"records after: {record.status}" for record in after)
        for record in after:
            if record.status == "accepted" and record not in before:
                values = {n: str(f.value) for n, f in record.fields.items() if "model" in f.flags}
                if values:
                    print(f"  {name} {pdf.name} page {record.page}: {values}")
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for folder in ("truth", "invoices", "scratch"):
        parser.add_argument(folder, type=Path)
    parser.add_argument("--role", type=yaml.safe_load, default={})
    parser.add_argument("--only", nargs="+")
    arguments = parser.parse_args()
    store, parses = arguments.scratch / "store", arguments.scratch / "parses"
    parses.mkdir(parents=True, exist_ok=True)
    settings = load_settings({"pdfs": ".", "store": store, "models": {"text": arguments.role}})
    with Model(settings.models.text, settings, estimating=not arguments.role) as model:
        for name, sample in samples(arguments.truth, arguments.invoices).items():
            if name in (arguments.only or [name]):
                start = time.monotonic()
                counts = score(name, sample, model, parses)
                print(f"{name}: {len(sample.labels)} documents, {time.monotonic() - start:.0f} s")
                print(" ", dict(sorted(counts.items())), "\n ", model.tally, flush=True)


if __name__ == "__main__":
    main()
