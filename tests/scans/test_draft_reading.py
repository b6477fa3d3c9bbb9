"""The quick reading of every line, and what goes on to the whole network."""

import numpy as np
import pymupdf
import pytest

from gleanery.parse.ocr import engine, scan, strips
from gleanery.parse.ocr.engine import Glyph
from gleanery.parse.ocr.lines import Line
from gleanery.parse.ocr.sheet import Sheet
from scanned_pages import PROSE, new_page, parsed, picture_of, place, scan_of, texts, typeset


def glyphs_of(text, confidence=1.0):
    return [Glyph(character, 10 + 20 * n, confidence) for n, character in enumerate(text)]


@pytest.mark.parametrize(
    ("text", "font"), [("Größe 1.380,65 €", "helv"), ("北京市能源消费总量", "china-s")]
)
def test_the_draft_knows_the_letters_of_the_whole_network(text, font):
    page = new_page()
    writer = pymupdf.TextWriter(page.rect)
    writer.append((70, 80), text, pymupdf.Font(font), 12)
    writer.write_text(page)
    strip = np.asarray(picture_of(page, clip=(67, 67, writer.text_rect.x1 + 3, 84)))

    read = engine.read_strip(strip, 1.0, is_draft=True)

    assert "".join(glyph.character for glyph in read) == text


@pytest.mark.parametrize(
    ("draft", "confidence", "whole", "expected"),
    [
        ("2.516", 0.99, "9", "2.516"),
        ("2.816", 0.93, "2.516", "2.516"),
        ("2.516", 0.93, "2516", "2.516"),
        ("May7,2016", 1.0, "May 7, 2016", "May 7, 2016"),
    ],
    ids=["sure", "doubtful digit", "overlooked point", "comma in prose"],
)
def test_which_reading_stands(monkeypatch, draft, confidence, whole, expected):
    def read_strip(_strip, _stretch, is_draft=False):
        return glyphs_of(draft, confidence) if is_draft else glyphs_of(whole)

    monkeypatch.setattr(engine, "read_strip", read_strip)
    _, glyphs = strips.best_reading(np.full((60, 300), 255, np.uint8), Line(150, 30, 240, 30, 0))

    assert "".join(glyph.character for glyph in glyphs) == expected


def test_a_skewed_page_is_levelled_before_its_lines_are_found(tmp_path, monkeypatch):
    detections, detect = [], engine.text_likelihood
    monkeypatch.setattr(engine, "text_likelihood", lambda *a: detections.append(1) or detect(*a))

    page = parsed(scan_of(typeset([PROSE] * 3), 2), tmp_path).page(1)

    assert texts(page) == PROSE.split() * 3
    assert page.skew == pytest.approx(2, abs=0.15)
    assert len(detections) == 1


def test_a_picture_that_repeats_is_read_once(tmp_path, monkeypatch):
    read = []
    monkeypatch.setattr(scan, "Sheet", lambda picture: read.append(picture) or Sheet(picture))
    head, box = "Harbour Works pays all of its bills within thirty days", (60, 60, 400, 95)
    page = place(picture_of(typeset([head]), clip=box), typeset([PROSE] * 3, top=160), box)
    pdf = page.parent
    pdf.fullcopy_page(0)

    document = parsed(pdf[0], tmp_path)

    assert [texts(page) for page in document.pages] == [head.split()] * 2
    assert len(read) == 1
