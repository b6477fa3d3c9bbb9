"""Score the chart reader: `python -m benchmarks.charts known FOLDER` or `real FOLDER BATCH`.

`known` takes a folder that `press` has filled. `real` takes one with a batch of `sources.csv`,
and scores their printed data labels by `labels.csv`, in which an illegible one has no value.
"""

from __future__ import annotations

import csv
import re
import sys
import time
from collections import Counter, defaultdict
from decimal import Decimal
from pathlib import Path
from tempfile import TemporaryDirectory
from unicodedata import normalize

import pymupdf

from gleanery.extract.chart_points import PointRow, chart_rows
from gleanery.model.settings.load import load_settings
from gleanery.parse.read import parse_file

MARGINS = {"vector": Decimal("0.005"), "picture": Decimal("0.02")}
SETTINGS = load_settings({"pdfs": "."})
Truth = dict[str, str]


def truth_by_page(path: Path) -> dict[tuple[str, int], list[Truth]]:
    pages = defaultdict(list)
    for row in csv.DictReader(path.read_text(encoding="utf-8").splitlines()):
        pages[row["file"], int(row["page"])].append(row)
    return pages


def accepted_on(path: Path, page: int) -> list[PointRow]:
    with TemporaryDirectory() as folder, pymupdf.open(path) as pdf:
        pdf.select([page - 1])
        pdf.save(alone := Path(folder, "page.pdf"))
        rows = chart_rows(parse_file(alone, "", SETTINGS))
    return [row for row in rows if row.status == "accepted"]


def named_alike(row: PointRow, truths: list[Truth]) -> list[Truth]:
    """A chart with one series may name it as it likes. Raised marks do not count."""

    def key(name: str) -> str:
        level = normalize("NFKC", re.sub("[⁰¹²³⁴-⁹]", "", name))
        return "".join(filter(str.isalnum, level)).casefold()

    return [
        truth
        for truth in truths
        if key(truth["category"]) == key(row.category)
        and key(truth["series"]) in ("", key(row.series))
    ]


def score_known(folder: Path) -> dict[str, Counter[str]]:
    scores: dict[str, Counter[str]] = defaultdict(Counter)
    for (file, page), truths in truth_by_page(folder / "points.csv").items():
        score = scores[f"{file.partition('_')[0]} {truths[0]['drawing']}"]
        score["points"] += len(truths)
        for row in accepted_on(folder / file, page):
            truth = next(iter(named_alike(row, truths)), None)
            is_right = False
            if truth and row.value is not None:
                margin = (
                    MARGINS[truth["drawing"]] * Decimal(truth["span"]) * (truth["printed"] == "0")
                )
                is_right = abs(row.value - Decimal(truth["value"])) <= margin
                truths.remove(truth)
            score["right" if is_right else "wrong"] += 1
            if not is_right:
                print("wrong:", file, row.series, row.category, row.value, sep=" | ")
    return scores


def score_real(folder: Path, batch: str) -> dict[str, Counter[str]]:
    sources = Path(__file__).with_name("sources.csv").read_text(encoding="utf-8").splitlines()
    files = {row["file"] for row in csv.DictReader(sources) if row["batch"] == batch}
    scores: dict[str, Counter[str]] = defaultdict(Counter)
    for (file, page), truths in truth_by_page(Path(__file__).with_name("labels.csv")).items():
        if file not in files:
            continue
        score = scores[f"{file}, page {page}"]
        score["points"] += sum(bool(truth["value"]) for truth in truths)
        for row in accepted_on(folder / file, page):
            alike = named_alike(row, truths)
            if row.origin == "drawing" or any(not truth["value"] for truth in alike):
                continue
            same = [truth for truth in alike if Decimal(truth["value"]) == row.value]
            score["right" if same else "wrong"] += 1
            if same:
                truths.remove(same[0])
            else:
                print("wrong:", file, page, row.series, row.category, row.value, sep=" | ")
    return scores


if __name__ == "__main__":
    start = time.process_time()
    kind, folder, *batch = sys.argv[1:]
    found = score_real(Path(folder), *batch) if kind == "real" else score_known(Path(folder))
    for name, counts in [*found.items(), ("all", sum(found.values(), Counter[str]()))]:
        print(f"{name}: {counts['right']} of {counts['points']} right, {counts['wrong']} wrong")
    print(f"{time.process_time() - start:.0f} CPU seconds")
