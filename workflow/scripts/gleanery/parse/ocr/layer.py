"""The text that an earlier OCR program left on a scan, invisible or under the picture."""

from collections import defaultdict
from collections.abc import Sequence

import cv2
from msgspec.structs import replace

from gleanery.model.box import Box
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


def confirmed(words: Sequence[Word], layer: Sequence[Word]) -> list[Word]:
    """A word counts as sure if the layer has it too, or if it is surely read elsewhere."""
    stored: dict[str, list[Box]] = defaultdict(list)
    for word in layer:
        stored[word.text].append(word.box)
    sure = {w.text for w in words if w.confidence >= LAYER_CONFIDENCE and len(w.text) > 2}

    def has_witness(word: Word) -> bool:
        is_repeated = word.text.isalpha() and word.text in sure
        return is_repeated or any(box.shared_area(word.box) for box in stored.get(word.text, ()))

    return [
        replace(word, confidence=LAYER_CONFIDENCE)
        if word.confidence < LAYER_CONFIDENCE and has_witness(word)
        else word
        for word in words
    ]


def layer_words(hidden: Sequence[Word], bare: Picture) -> list[Word]:
    """Hidden text is content only where the picture has ink under it."""
    return [
        replace(word, origin="ocr", confidence=LAYER_CONFIDENCE)
        for word in hidden
        if bare.has_ink_in(word.box)
    ]
