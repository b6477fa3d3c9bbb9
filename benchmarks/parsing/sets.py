"""A folder of PDFs, and how its truth scores a parser's Markdown."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from benchmarks.parsing import markdown_scores, table_scores, text_scores

Scores = dict[str, float]

WITH_AND_WITHOUT_OCR = ("gleanery", "gleanery, ocr=never", "liteparse", "pymupdf4llm")


@dataclass(frozen=True)
class DocumentSet:
    name: str
    pdfs: list[Path]
    parsers: tuple[str, ...]
    score: Callable[[Path, str], Scores] | None = None
    """The first of its scores ranks the documents."""

    @property
    def held_out(self) -> list[Path]:
        return self.pdfs[2::3]


def open_set(folder: Path, limit: int = 0) -> DocumentSet:
    pdfs = sorted(folder.glob("*.pdf"))
    kinds = [
        (_case, _hard_case, WITH_AND_WITHOUT_OCR),
        (_table_readings, _tables, WITH_AND_WITHOUT_OCR),
        (lambda pdf: pdf.with_suffix(".md").exists(), _markdown, WITH_AND_WITHOUT_OCR),
        (_transcript, _scan, ("gleanery", "rapidocr", "tesseract")),
    ]
    for truth_of, score, parsers in kinds:
        if with_truth := [pdf for pdf in pdfs if truth_of(pdf)]:
            return DocumentSet(folder.name, with_truth[: limit or None], parsers, score)
    timed = sorted(folder.rglob("*.pdf"))[: limit or None]
    return DocumentSet(folder.name, timed, (*WITH_AND_WITHOUT_OCR, "gleanery, fast, ocr=never"))


def _markdown(pdf: Path, markdown: str) -> Scores:
    return markdown_scores.score(pdf.with_suffix(".md").read_text("utf-8"), markdown)


def _table_readings(pdf: Path) -> list[Path]:
    """NAMEb is another valid reading of NAMEa.pdf."""
    return sorted(pdf.parent.glob(f"{pdf.stem.removesuffix('a')}*-str.xml"))


def _tables(pdf: Path, markdown: str) -> Scores:
    readings = (table_scores.score(reading, markdown) for reading in _table_readings(pdf))
    precision, recall = max(readings, key=sum)
    return {"f1": f1(precision, recall), "precision": precision, "recall": recall}


def f1(precision: float, recall: float) -> float:
    return 2 * precision * recall / (precision + recall or 1)


def _case(pdf: Path) -> dict[str, object]:
    cases = pdf.with_name("expected.json")
    return json.loads(cases.read_text("utf-8")).get(pdf.stem, {}) if cases.exists() else {}


def _hard_case(pdf: Path, markdown: str) -> Scores:
    return {"passed": float(not any(text_scores.faults(_case(pdf), markdown)))}


def _transcript(pdf: Path) -> Path | None:
    """NAME.txt also serves the variants NAME_*.pdf."""
    texts = pdf.parent.glob("*.txt")
    return max((text for text in texts if f"{pdf.stem}_".startswith(f"{text.stem}_")), default=None)


def _scan(pdf: Path, markdown: str) -> Scores:
    return text_scores.words_found(_transcript(pdf).read_text("utf-8"), markdown)
