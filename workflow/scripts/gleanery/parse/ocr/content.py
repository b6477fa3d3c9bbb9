"""Tell a picture of text or of a table from a photo, a logo or a chart, without a network."""

from dataclasses import dataclass

import cv2
import numpy as np

from gleanery.parse.ocr.picture import INK_CONTRAST, Picture, Pixels

GLANCE_ZOOM = 0.5
# In pixels at that zoom, where ten-point type is 17 high.
RULE_LENGTH = 41
LETTER_GAP = 7
WORD_HEIGHTS = (5, 45)

FEWEST_WORDS = 8
LEAST_WORD_INK = 0.7
LEAST_WORD_AREA = 0.07
LEAST_INK = 0.0005


@dataclass(frozen=True)
class Glance:
    words: int
    """Patches of fine strokes with the shape of a word."""
    word_ink: float
    """Their share of all fine strokes, rules aside."""
    word_area: float
    """Their share of the area that has any ink."""

    @property
    def shows_text(self) -> bool:
        return (
            self.words >= FEWEST_WORDS
            and self.word_ink >= LEAST_WORD_INK
            and self.word_area >= LEAST_WORD_AREA
        )


def glance(picture: Picture) -> Glance:
    edges = _edges(picture.pixels)
    _, _, inked_width, inked_height = cv2.boundingRect(edges)
    for shape in (1, RULE_LENGTH), (RULE_LENGTH, 1):
        rules = cv2.morphologyEx(edges, cv2.MORPH_OPEN, np.ones(shape, np.uint8))
        edges = cv2.subtract(edges, cv2.dilate(rules, np.ones((3, 3), np.uint8)))
    if not edges.any():
        return Glance(0, 0.0, 0.0)
    glances = [_words(way, inked_width * inked_height) for way in (edges, edges.T.copy())]
    return max(glances, key=lambda way: way.word_ink)


def has_ink(picture: Picture) -> bool:
    """Whether there is more than specks, and the shadow that a scanner leaves at the rim."""
    height, width = picture.pixels.shape
    inner = picture.pixels[height // 20 : height - height // 20, width // 20 : width - width // 20]
    return bool(_edges(cv2.medianBlur(inner, 3)).mean() > LEAST_INK)


def _edges(pixels: Pixels) -> Pixels:
    contrast = cv2.morphologyEx(pixels, cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8))
    return (contrast > INK_CONTRAST).astype(np.uint8)


def _words(edges: Pixels, inked_area: int) -> Glance:
    patches = cv2.morphologyEx(edges, cv2.MORPH_CLOSE, np.ones((1, LETTER_GAP), np.uint8))
    _, labels, stats, _ = cv2.connectedComponentsWithStats(patches)
    _, _, width, height, area = stats.T
    is_word = (
        (height >= WORD_HEIGHTS[0])
        & (height <= WORD_HEIGHTS[1])
        & (width > 0.6 * height)
        & (area > 0.45 * width * height)
    )
    is_word[0] = False
    return Glance(
        int((is_word & (width > 1.5 * height)).sum()),
        float(is_word[labels[edges > 0]].mean()),
        float((width * height)[is_word].sum() / inked_area),
    )
