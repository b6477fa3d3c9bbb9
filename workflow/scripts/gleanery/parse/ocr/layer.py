"""The text that an earlier OCR program left on a scan, invisible or under the picture."""

from collections.abc import Sequence

import cv2
from msgspec.structs import replace

from gleanery.model.document import Word
from gleanery.parse.ocr.picture import Picture

# A layer states no confidence. This stands for "read by a machine".
LAYER_CONFIDENCE = 0.9


def shown_and_buried(
    words: Sequence[Word], full: Picture, bare: Picture
) -> tuple[list[Word], list[Word]]:
    """A word is buried if the page looks the same with (`full`) and without (`bare`) its text."""
    change = Picture(cv2.absdiff(full.pixels, bare.pixels), full.to_page)
    shown: list[Word] = []
    buried: list[Word] = []
    for word in words:
        (shown if change.contrast_in(word.box) else buried).append(word)
    return shown, buried


def layer_words(hidden: Sequence[Word], bare: Picture) -> list[Word]:
    """Hidden text is content only where the picture has ink under it."""
    return [
        replace(word, origin="ocr", confidence=LAYER_CONFIDENCE)
        for word in hidden
        if bare.has_ink_in(word.box)
    ]
