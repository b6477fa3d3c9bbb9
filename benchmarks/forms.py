"""Score the corpora `bundles`, `invoices` and `contracts` against labelled documents.

    python benchmarks/forms.py TRUTH [SET ...]

TRUTH holds `bundles/` and `kie/{invoice2data,deepform,kleister_nda}/`. Only accepted records count.
"""

import argparse
import json
import re
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cache
from pathlib import Path

from gleanery.extract.harvest import find_parts, harvest_document
from gleanery.extract.spec.load import load_spec
from gleanery.extract.spec.model import Spec
from gleanery.model.document import Document
from gleanery.model.files import sha256_of
from gleanery.model.record import Part, Record
from gleanery.model.settings.load import load_settings
from gleanery.parse.read import parse_file

# Every third agreement, in the order of their names, was set aside while the cues were written.
SET_ASIDE = 3
NDA_KEYS = ("effective_date", "jurisdiction", "term", "party")


@dataclass
class Tally:
    """Counts of right, wrong and missing values by name, and CPU seconds."""

    counts: dict[str, Counter[str]] = field(default_factory=dict)
    parsing: float = 0.0
    reading: float = 0.0

    def compare(self, name: str, where: str, found: set[object], expected: set[object]) -> None:
        counts = self.counts.setdefault(name, Counter())
        counts.update(
            right=len(found & expected), wrong=len(found - expected), missed=len(expected - found)
        )
        if found != expected:
            print(f"  {where}: found {found - expected or '-'}, missed {expected - found or '-'}")

    def report(self) -> None:
        for name, counts in self.counts.items():
            right, wrong, missed = counts["right"], counts["wrong"], counts["missed"]
            f1 = 2 * right / (2 * right + wrong + missed or 1)
            print(f"{name}: {right} right, {wrong} wrong, {missed} missed, F1 {f1:.2f}")
        print(f"CPU seconds: parsing {self.parsing:.2f}, records {self.reading:.2f}\n")


@cache
def spec_of(corpus: str) -> Spec:
    return load_spec(load_settings({"corpus": corpus, "pdfs": "."}))


def parse(pdf: Path) -> Document:
    return parse_file(pdf, sha256_of(pdf), load_settings({"pdfs": "."}))


def harvest(pdf: Path, corpus: str, tally: Tally) -> tuple[list[Part], list[Record]]:
    spec, settings = spec_of(corpus), load_settings({"pdfs": "."}).records
    started = time.process_time()
    document = parse(pdf)
    parsed = time.process_time()
    parts = find_parts(document, spec, settings)
    records = harvest_document(document, spec, pdf=pdf, parts=parts)
    tally.parsing += parsed - started
    tally.reading += time.process_time() - parsed
    for record in records:
        if record.status != "accepted" and record.type not in ("generic_form", "invoice_line"):
            print(f"  {pdf.name}: {record.type} is in {record.status}: {record.reason}")
    return parts, [record for record in records if record.status == "accepted"]


def typed(value: object) -> object:
    """Numbers by their value; text without case and punctuation."""
    text = str(value).strip().removeprefix("$")
    if re.fullmatch(r"\d[\d,]*(\.\d+)?", text):
        return Decimal(text.replace(",", ""))
    return re.sub(r"[\W_]+", " ", text).strip().casefold()


def values(records: list[Record], kind: str, name: str) -> set[object]:
    found = (record.fields[name].value for record in records if record.type == kind)
    return {typed(value) for value in found if value is not None}


def json_lines(path: Path) -> Iterator[dict]:
    return map(json.loads, path.read_text().splitlines())


def bundles(truth: Path, tally: Tally) -> None:
    for name, expected in json.loads((truth / "bundles/truth.json").read_text()).items():
        parts, records = harvest(truth / "bundles" / name, "bundles", tally)
        known = spec_of("bundles").documents
        wanted = {
            (d["type"] if d["type"] in known else "generic_form", d["first_page"], d["last_page"])
            for d in expected["documents"]
        }
        tally.compare("parts", name, {(p.type, p.first_page, p.last_page) for p in parts}, wanted)
        for part in expected["documents"]:
            own = [record for record in records if record.page == part["first_page"]]
            for key, value in part.get("fields", {}).items():
                found, where = values(own, part["type"], key), f"{name} {part['type']} {key}"
                if value is None:
                    tally.compare("blank boxes", where, found or {None}, {None})
                else:
                    tally.compare("fields", where, found, {typed(value)})


def invoice2data(truth: Path, tally: Tally) -> None:
    for pdf in sorted((truth / "kie/invoice2data").glob("*.pdf")):
        expected = json.loads(pdf.with_suffix(".json").read_text())[0]
        _, records = harvest(pdf, "invoices", tally)
        for key in ("invoice_number", "date", "amount", "currency", "issuer"):
            tally.compare(key, pdf.name, values(records, "invoice", key), {typed(expected[key])})
        keys = ("price_subtotal", "price", "price_unit")
        amounts = [
            next(filter(None, map(line.get, keys)), None) for line in expected.get("lines", [])
        ]
        if wanted := set(map(typed, filter(None, amounts))):
            tally.compare(
                "line amounts", pdf.name, values(records, "invoice_line", "amount"), wanted
            )


def deepform(truth: Path, tally: Tally) -> None:
    for expected in json_lines(truth / "kie/deepform/expected.jsonl"):
        _, records = harvest(truth / "kie/deepform" / expected["file"], "invoices", tally)
        for key, theirs in (("invoice_number", "contract_num"), ("amount", "gross_amount")):
            found = values(records, "invoice", key)
            tally.compare(key, expected["file"], found, {typed(expected[theirs])})


def kleister_nda(truth: Path, tally: Tally) -> None:
    rows = sorted(
        json_lines(truth / "kie/kleister_nda/expected.jsonl"), key=lambda row: row["file"]
    )
    for position, expected in enumerate(rows, 1):
        _, records = harvest(truth / "kie/kleister_nda" / expected["file"], "contracts", tally)
        found = {
            (key, value)
            for key in NDA_KEYS
            for value in values(records, "nda_party" if key == "party" else "nda", key)
        }
        wanted = {(key, typed(value)) for key in NDA_KEYS for value in expected[key]}
        name = "set aside" if position % SET_ASIDE == 0 else "the others"
        tally.compare(name, expected["file"], found, wanted)
    tally.counts["all"] = sum(tally.counts.values(), Counter())


SETS: dict[str, Callable[[Path, Tally], None]] = {
    score.__name__: score for score in (bundles, invoice2data, deepform, kleister_nda)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("truth", type=Path)
    parser.add_argument("sets", nargs="*", default=list(SETS), help=", ".join(SETS))
    arguments = parser.parse_args()
    for name in arguments.sets:
        print(f"## {name}")
        tally = Tally()
        SETS[name](arguments.truth, tally)
        tally.report()


if __name__ == "__main__":
    main()
