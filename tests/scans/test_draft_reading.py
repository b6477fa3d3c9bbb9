"""The draft of every line, and what goes on to the recogniser."""

import cv2
import numpy as np
import pymupdf
import pytest

from gleanery.parse.ocr import detector, draft, engine, scan, strips
from gleanery.parse.ocr.glyphs import Glyph, text_of
from gleanery.parse.ocr.lines import Line, find_lines
from gleanery.parse.ocr.sheet import Sheet
from gleanery.parse.ocr.vocabulary import is_known
from gleanery.parse.ocr.witnesses import weighed
from scanned_pages import PROSE, new_page, parsed, picture_of, place, scan_of, texts, typeset


def glyphs_of(text, confidence=1.0):
    return [Glyph(character, 10 + 20 * n, confidence) for n, character in enumerate(text)]


def strip_of(text, font="helv"):
    page = new_page()
    writer = pymupdf.TextWriter(page.rect)
    writer.append((70, 80), text, pymupdf.Font(font), 12)
    writer.write_text(page)
    return np.array(picture_of(page, clip=(67, 67, writer.text_rect.x1 + 3, 84)))


def best_text(strip):
    height, width = strip.shape
    return text_of(strips.best_reading(strip, Line(width / 2, height / 2, width, height, 0))[1])


@pytest.mark.parametrize(
    ("text", "font"),
    [
        ("Größe 1.380,65 €", "helv"),
        ("北京市能源消费总量", "china-s"),
        ("Łódź, Plzeň i Győr", "helv"),
        ("1 000 on November 7, 2016", "tiro"),
    ],
)
def test_a_line_is_read_whether_or_not_the_draft_knows_its_letters(text, font):
    assert best_text(strip_of(text, font)) == text


@pytest.mark.parametrize("is_inverted", [False, True])
def test_plain_prose_needs_no_recogniser(monkeypatch, is_inverted):
    monkeypatch.delattr(engine, "read_strip")
    strip = strip_of(text := "the harbour was built after that winter", "tiro")

    assert best_text(255 - strip if is_inverted else strip) == text


def test_the_draft_has_the_wide_spaces_of_a_justified_line():
    strip = strip_of("Allianz      für      Klimaschutz")

    assert text_of(draft.read_strip(strip)) == "Allianz für Klimaschutz"


def test_no_digit_rests_on_the_draft_alone(monkeypatch):
    strip = strip_of("2516")
    misread = [g._replace(character=g.character.replace("5", "8")) for g in draft.read_strip(strip)]
    monkeypatch.setattr(draft, "read_strip", lambda _: [g._replace(confidence=1) for g in misread])
    height, width = strip.shape

    _, glyphs = strips.best_reading(strip, Line(width / 2, height / 2, width, height, 0))

    assert text_of(glyphs) == "2516"
    assert glyphs[1].confidence < 0.85


@pytest.mark.parametrize(
    ("read", "drafted", "sure_of_draft", "expected", "is_accepted"),
    [
        ("2.516", "2.516", 0.9, "2.516", True),
        ("2516", "2.516", 0.9, "2.516", True),
        ("1000", "1 000", 0.9, "1 000", True),
        ("7,2016", "7, 2016", 0.9, "7, 2016", True),
        ("from", "f rom", 0.9, "from", True),
        ("5,.221", "5,221", 0.9, "5,221", True),
        ("3.738", "3,738", 0.9, "3,738", False),
        ("7,11", "7,118", 0.9, "7,118", False),
        ("12,00o", "12,000", 0.4, "12,000", False),
        ("516", "-516", 0.7, "-516", False),
        ("2516", "28 16", 0.4, "2516", True),
    ],
)
def test_which_reading_stands(read, drafted, sure_of_draft, expected, is_accepted):
    glyphs = weighed(glyphs_of(read), glyphs_of(drafted, sure_of_draft))

    assert text_of(glyphs) == expected
    assert (min(glyph.confidence for glyph in glyphs) >= 0.85) == is_accepted
    assert [glyph.x for glyph in glyphs] == sorted(glyph.x for glyph in glyphs)


@pytest.mark.parametrize(
    ("agreed", "careful", "expected"),
    [("0,2", "02", "0,2"), ("2", "Z", "2"), ("B1o", "Bio", "Bio")],
)
def test_two_unsure_readings_outvote_the_third_only_in_a_figure(
    monkeypatch, agreed, careful, expected
):
    def read_strip(_strip, _stretch, is_quick=False):
        return glyphs_of(agreed, 0.5) if is_quick else glyphs_of(careful)

    monkeypatch.setattr(engine, "read_strip", read_strip)
    monkeypatch.setattr(draft, "read_strip", lambda _: glyphs_of(agreed, 0.55))

    assert best_text(np.full((30, 70), 255, np.uint8)) == expected


def test_the_vocabulary_has_words_and_compounds_but_not_their_misreadings():
    assert all(map(is_known, ["millions", "SECRET", "Gebäude", "Energieberatungsangebote"]))
    assert not any(map(is_known, ["milions", "seeret", "Gebâude", "sOwie"]))


@pytest.mark.parametrize("shape", [(1, 1), (2, 40), (40, 2), (40, 300)])
def test_a_blank_strip_of_any_size_has_no_text(shape):
    assert draft.read_strip(np.full(shape, 255, np.uint8)) == []


@pytest.mark.parametrize("band_pixels", [10**6, 5000], ids=["whole", "in bands"])
def test_lines_keep_their_places_when_blank_rows_are_left_out(monkeypatch, band_pixels):
    monkeypatch.setattr(detector, "MOST_BAND_PIXELS", band_pixels)
    pixels = np.full((2400, 1600), 255, np.uint8)
    for left, baseline in (100, 300), (1100, 2000):
        cv2.putText(pixels, "Harbour area", (left, baseline), cv2.FONT_HERSHEY_SIMPLEX, 1.2, 0, 2)

    first, second = sorted(find_lines(pixels, 0.4), key=lambda line: line.y)

    assert (first.box.x0, first.y) == pytest.approx((95, 288), abs=12)
    assert (second.box.x0, second.y) == pytest.approx((1095, 1988), abs=12)


def test_a_skewed_page_is_levelled_before_its_lines_are_found(tmp_path, monkeypatch):
    detections, detect = [], detector.text_likelihood
    monkeypatch.setattr(detector, "text_likelihood", lambda *a: detections.append(1) or detect(*a))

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
