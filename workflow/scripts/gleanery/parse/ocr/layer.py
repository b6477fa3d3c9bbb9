"""The invisible text that an earlier OCR program left on a scan."""

from collections.abc import Sequence

import pymupdf
from msgspec.structs import replace

from gleanery.model.box import Box
from gleanery.model.document import Word
from gleanery.parse.ocr.picture import Picture

# A layer states no confidence. This stands for "read by a machine, and sampled".
LAYER_CONFIDENCE = 0.9


def layer_words(pdf_page: pymupdf.Page, visible: Sequence[Word], bare: Picture) -> list[Word]:
    """The stored words that are not visible but lie on ink of `bare`, the page without text."""
    textpage = pdf_page.get_textpage(flags=pymupdf.TEXT_MEDIABOX_CLIP)
    blocks = textpage.extractDICT()["blocks"]
    words = []
    for *edges, text, block, line, _ in textpage.extractWORDS():
        box = Box.rounded(*pymupdf.Rect(edges) * pdf_page.rotation_matrix)
        if not bare.has_ink_in(box) or any(_is_same(word, box, text) for word in visible):
            continue
        stored = blocks[block]["lines"][line]
        word = Word(text, box, origin="ocr", confidence=LAYER_CONFIDENCE)
        size = round(max(span["size"] for span in stored["spans"]), 1)
        words.append(replace(word, size=size, angle=_angle(stored["dir"], pdf_page.rotation)))
    return words


def _is_same(word: Word, box: Box, text: str) -> bool:
    return box.holds_centre_of(word.box) and (word.text in text or text in word.text)


def _angle(direction: tuple[float, float], rotation: int) -> int:
    x, y = direction
    unturned = (0 if x > 0 else 180) if abs(x) > abs(y) else (90 if y < 0 else 270)
    return (unturned - rotation) % 360
