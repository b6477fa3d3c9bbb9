"""Score `incidents` and `statements`, check every accepted box, and weigh reading against parsing.

    python benchmarks/records.py TRUTH [SET ...] [--preset fast]

TRUTH holds the folders named in SETS. OCR is off, since only the PDF's own text can be checked.
"""

import argparse
import csv
import json
import time
import unicodedata
from collections import Counter, defaultdict
from datetime import datetime
from decimal import Decimal
from pathlib import Path

import pymupdf

from gleanery.extract.harvest import harvest_document
from gleanery.extract.spec.load import load_spec
from gleanery.model.record import Record
from gleanery.model.settings.load import load_settings
from gleanery.parse.read import parse_file

SETS = {
    "incidents": "incidents",
    "ledger": "statements",
    "heat_plan": "kwp",
    "bundles": "bundles",
    "kie/invoice2data": "invoices",
    "kie/kleister_nda": "contracts",
    "kie/extractbench/10kq": "statements",
    "reports": "kwp",
}


def values(record: Record, *names: str) -> tuple[object, ...]:
    return tuple(record.fields[name].value for name in names)


def score_log(pdf: Path, records: list[Record]) -> Counter[str]:
    with pdf.with_suffix(".expected.csv").open(encoding="utf-8", newline="") as file:
        names, *rows = csv.reader(file)
    true = Counter(
        (datetime.strptime(when, "%m/%d/%Y %H:%M").isoformat(), *(cell or None for cell in rest))
        for when, *rest in rows
    )
    read = Counter(values(record, *names) for record in records)
    return Counter(true=true.total(), right=(true & read).total(), extra=(read - true).total())


def score_statement(pdf: Path, records: list[Record]) -> Counter[str]:
    if (path := pdf.with_suffix(".expected.json")).exists():
        truth = json.loads(path.read_bytes())
        names = ("label", "amount", "scale", "adds_up")
        records = [record for record in records if record.page == truth["page"]]
        true = Counter(
            (row["label"], value, 10**6, "sum_of_rows" in row or None)
            for row in truth["rows"]
            for value in row["values"]
        )
    else:
        truth = json.loads(pdf.with_name("expected.json").read_bytes(), parse_float=Decimal)
        names = ("heading", "segment", "code", "label", "amount", "adds_up")
        true = Counter()
        for part in truth["headings"]:
            true[
                part["heading"], None, None, part["sum"]["label"], part["sum"]["amount"], True
            ] += 1
            for segment in part["segments"]:
                place = part["heading"], segment["segment"]
                for item in segment["items"]:
                    true[
                        *place, item["id"], f"{item['de']} {item['en']}", item["amount"], None
                    ] += 1
    read = Counter(values(record, *names) for record in records)
    return Counter(true=true.total(), right=(true & read).total(), extra=(read - true).total())


def letters(text: str) -> list[str]:
    return sorted("".join(unicodedata.normalize("NFKC", text).replace("\xad", "-").split()))


def check_boxes(pdf: Path, records: list[Record]) -> Counter[str]:
    """With PyMuPDF's plain characters, not with the code that the gate uses."""
    on_page = defaultdict(set)
    for record in records:
        for field in record.fields.values():
            for evidence in field.evidence:
                on_page[evidence.page].add((evidence.box, evidence.text))
    counts: Counter[str] = Counter()
    with pymupdf.open(pdf) as document:
        if document.is_form_pdf:
            document.bake()
        for number, pieces in on_page.items():
            rows = characters_by_height(document[number - 1])
            for box, text in pieces:
                heights = range(int(box.y0), int(box.y1) + 1)
                near = (character for height in heights for character in rows[height])
                held = "".join(
                    c for x, y, c in near if box.x0 <= x <= box.x1 and box.y0 <= y <= box.y1
                )
                counts.update(boxes=1, holding=letters(held) == letters(text))
                if letters(held) != letters(text):
                    print(f"  {pdf.name}, page {number}: {text!r} but {held!r}")
    return counts


def characters_by_height(page: pymupdf.Page) -> dict[int, list[tuple[float, float, str]]]:
    rows = defaultdict(list)
    for block in page.get_text("rawdict", flags=pymupdf.TEXT_CLIP)["blocks"]:
        for span in (span for line in block["lines"] for span in line["spans"]):
            for character in span["chars"]:
                x0, y0, x1, y1 = character["bbox"]
                x, y = pymupdf.Point((x0 + x1) / 2, (y0 + y1) / 2) * page.rotation_matrix
                rows[int(y)].append((x, y, character["c"]))
    return rows


def measure(folder: Path, corpus: str, preset: str) -> None:
    overrides = {"corpus": corpus, "pdfs": folder, "ocr": "never", "parse.preset": preset}
    settings = load_settings(overrides)
    spec, pdfs = load_spec(settings), sorted(folder.glob("*.pdf"))
    # Imports and models load once in a job, so they count on neither side.
    smallest = min(pdfs, key=lambda pdf: pdf.stat().st_size)
    harvest_document(parse_file(smallest, "", settings), spec, pdf=smallest)
    counts: Counter[str] = Counter()
    parsing = reading = 0.0
    for pdf in pdfs:
        start = time.process_time()
        document = parse_file(pdf, "", settings)
        parsed = time.process_time()
        records = harvest_document(document, spec, pdf=pdf, settings=settings.records)
        parsing, reading = parsing + parsed - start, reading + time.process_time() - parsed
        accepted = [record for record in records if record.status == "accepted"]
        counts.update(record.status for record in records)
        counts.update(check_boxes(pdf, accepted), pages=len(document.pages))
        if scorer := {"incidents": score_log, "ledger": score_statement}.get(folder.name):
            counts.update(scorer(pdf, accepted))
    print(f"{folder.name}: {dict(counts)}; CPU: parsing {parsing:.2f} s, records {reading:.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("truth", type=Path)
    parser.add_argument("sets", nargs="*", default=list(SETS))
    parser.add_argument("--preset", default="balanced")
    arguments = parser.parse_args()
    for name in arguments.sets:
        measure(arguments.truth / name, SETS[name], arguments.preset)


if __name__ == "__main__":
    main()
