import pymupdf
import pytest

from gleanery.model.box import Box
from gleanery.model.document import Word
from gleanery.parse.ocr.picture import Picture
from gleanery.parse.ocr.second_look import looked_at_again


@pytest.mark.parametrize(
    ("printed", "first_read", "text", "is_sure"),
    [
        ("Korea", "Koreà", "Korea", True),
        ("Genève", "Genève", "Genève", True),
        ("jahrlich", "jährlich", "jährlich", False),
        ("1721", "1721", "1721", True),
        ("1721", "1727", "1727", False),
    ],
)
def test_a_second_look_mends_letters_and_only_confirms_figures(printed, first_read, text, is_sure):
    page = pymupdf.open().new_page()
    page.insert_text((100, 100), printed, fontsize=12)
    box = Box(100, 90, 100 + pymupdf.get_text_length(printed, fontsize=12), 102)
    page.draw_circle((box.x1 - 3, 90.5), 0.25, fill=0, width=0)
    unsure = Word(first_read, box, size=12, origin="ocr", confidence=0.6)
    (word,) = looked_at_again(Picture.render(page, Box(*page.rect)), [unsure])
    assert (word.text, word.confidence > 0.85) == (text, is_sure)
