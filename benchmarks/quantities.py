"""Score the kwp corpus on a heat plan and on energy reports, and draw a sample to check by eye.

python benchmarks/quantities.py TRUTH_FOLDER [--sample 100 --seed 1 --pages FOLDER]

The folder holds `heat_plan/` (a PDF with its `.expected.csv`) and `reports/` (PDFs with
`values.jsonl`). With `--pages`, each sampled value is boxed on a picture of its page.
"""

import argparse
import csv
import json
import random
import time
from collections import Counter
from decimal import Decimal
from pathlib import Path

import pymupdf

from gleanery.extract.evidence import printed
from gleanery.extract.harvest import harvest_document
from gleanery.extract.spec.load import load_spec
from gleanery.model.record import Record
from gleanery.model.settings.load import load_settings
from gleanery.parse.read import parse_file
from gleanery.values.units import convert, parse_unit

FINAL_ENERGY = "OEO_00050016"
# A fact counts as found in a more precise repeat, as 1,411,197 MWh is of 1,411 GWh.
TOLERANCE = Decimal("0.0005")


def read(pdf: Path) -> list[Record]:
    settings = load_settings({"corpus": "kwp", "pdfs": pdf.parent, "ocr": "never"})
    spec = load_spec(settings)
    start = time.process_time()
    document = parse_file(pdf, "0" * 64, settings)
    parsed = time.process_time()
    records = [r for r in harvest_document(document, spec, pdf=pdf) if r.type == "heat_value"]
    counts = dict(Counter(record.status for record in records))
    cost = f"parse {parsed - start:.2f} s, records {time.process_time() - parsed:.2f} s of CPU"
    print(f"{pdf.name}: {len(document.pages)} pages, {counts}, {cost}")
    return [record for record in records if record.status == "accepted"]


def score_plan(pdf: Path) -> None:
    columns, *rows = csv.reader(pdf.with_suffix(".expected.csv").read_text("utf-8").splitlines())
    expected = Counter(map(tuple, rows))
    found = Counter(tuple(str(r.fields[name].value) for name in columns) for r in read(pdf))
    print(
        f"  {(expected & found).total()} of {len(rows)} values, {(found - expected).total()} others"
    )


def score_facts(truth: Path, records: dict[str, list[Record]]) -> None:
    facts = [
        json.loads(line, parse_float=Decimal) for line in truth.read_text("utf-8").splitlines()
    ]
    facts = [fact for fact in facts if fact["quantity"] == "final energy consumption"]
    missing = [fact for fact in facts if not any(states(r, fact) for r in records[fact["file"]])]
    print(
        f"{len(facts) - len(missing)} of {len(facts)} final-energy facts accepted with their year"
    )
    for fact in missing:
        print(f"  missing: {fact['file']} page {fact['page']}: {fact['printed']}")


def states(record: Record, fact: dict) -> bool:
    value = convert(Decimal(fact["value"]), parse_unit(fact["unit"]), "MWh")
    fields = {name: field.value for name, field in record.fields.items()}
    is_close = abs(fields["value"] - value) <= TOLERANCE * value
    return is_close and (fields["quantity"], fields["year"]) == (FINAL_ENERGY, fact["year"])


def show_sample(sample: list[tuple[Path, Record]], folder: Path | None) -> None:
    pictures: dict[tuple[Path, int], pymupdf.Document] = {}
    for number, (pdf, record) in enumerate(sample, 1):
        value = record.fields["value"]
        coordinates = (
            f.value for name, f in record.fields.items() if name not in ("value", "unit")
        )
        said = " ".join(str(found) for found in coordinates if found not in (None, "out:total"))
        where = f"{pdf.stem[:18]} p{record.page}"
        print(f"{number:3} {where} '{printed(value.evidence)}' = {value.value:.1f} {said}")
        if folder:
            evidence = value.evidence[0]
            if (pdf, evidence.page) not in pictures:
                pictures[pdf, evidence.page] = pymupdf.open(pdf)
            page = pictures[pdf, evidence.page][evidence.page - 1]
            page.draw_rect(tuple(evidence.box), color=(1, 0, 0), width=0.5)
            page.insert_text(
                (evidence.box.x1, evidence.box.y0 + 3), str(number), fontsize=6, color=(1, 0, 0)
            )
    for (pdf, number), document in pictures.items():
        folder.mkdir(parents=True, exist_ok=True)
        document[number - 1].get_pixmap(dpi=100).save(folder / f"{pdf.stem}-{number}.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("truth", type=Path)
    parser.add_argument("--sample", type=int, default=0)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--pages", type=Path)
    arguments = parser.parse_args()
    for pdf in sorted((arguments.truth / "heat_plan").glob("*.pdf")):
        score_plan(pdf)
    reports = {pdf: read(pdf) for pdf in sorted((arguments.truth / "reports").glob("*.pdf"))}
    score_facts(arguments.truth / "reports/values.jsonl", {p.name: r for p, r in reports.items()})
    every = [(pdf, record) for pdf, records in reports.items() for record in records]
    drawn = random.Random(arguments.seed).sample(range(len(every)), arguments.sample)
    show_sample([every[position] for position in sorted(drawn)], arguments.pages)


if __name__ == "__main__":
    main()
