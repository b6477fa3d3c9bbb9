"""Tell a picture of text or of a table from a photo, a logo or a chart, without a network."""

from dataclasses import dataclass

import cv2
import numpy as np

from gleanery.parse.ocr.picture import INK_CONTRAST, Ink, Picture, Pixels

GLANCE_ZOOM = 0.5
# In pixels at that zoom, where ten-point type is 17 high.
RULE_LENGTH = 41
LETTER_GAP = 7
WIDEST_BRIDGE = 13
WORD_THICKNESS = (4.5, 35)
MOST_SLOPE = 0.1
THINNEST_BAR = 7

WORD_LENGTH = 7  # Times its thickness; the words of tight print run together.

FEWEST_WORDS = 5
FEWEST_LABELS = 8
TEXT_WORD_INK = 0.86
LABELS_WORD_INK = 0.66
LEAST_WORD_AREA = 0.045
MOST_BAR_AREA = 0.03
FAINT_CONTRAST = 16


@dataclass(frozen=True)
class Glance:
    words: int
    """Patches of fine strokes with the shape of a word."""
    word_ink: float
    """Their share of all fine strokes, rules aside."""
    word_area: float
    """Their share of the area that has any ink."""
    bar_area: float
    """The share of that area that is solid colour with no word on it."""

    @property
    def shows_labels(self) -> bool:
        """A chart or diagram that is mostly lettering."""
        return self.words >= FEWEST_LABELS and self.word_ink >= LABELS_WORD_INK

    @property
    def shows_text(self) -> bool:
        return (
            self.words >= FEWEST_WORDS
            and self.word_ink >= TEXT_WORD_INK
            and self.word_area >= LEAST_WORD_AREA
            and self.bar_area <= MOST_BAR_AREA
        )


def glance(picture: Picture) -> Glance:
    edges = _edges(picture.pixels)
    _, _, inked_width, inked_height = cv2.boundingRect(edges)
    for shape in (1, RULE_LENGTH), (RULE_LENGTH, 1):
        rules = cv2.morphologyEx(edges, cv2.MORPH_OPEN, np.ones(shape, np.uint8))
        edges = cv2.subtract(edges, cv2.dilate(rules, np.ones((3, 3), np.uint8)))
    if not edges.any():
        return Glance(0, 0.0, 0.0, 0.0)
    area = inked_width * inked_height
    bars = _bar_pixels(picture.pixels, edges) / area
    glances = [Glance(*_words(way, area), bars) for way in (edges, edges.T.copy())]
    return max(glances, key=lambda way: way.word_ink)


def ink_pixels(picture: Picture) -> int:
    """Edges, however faint, besides specks and the shadow that a scanner leaves at the rim."""
    height, width = picture.pixels.shape
    inner = picture.pixels[height // 20 : height - height // 20, width // 20 : width - width // 20]
    return int(_edges(cv2.medianBlur(inner, 3), FAINT_CONTRAST).sum())


def _edges(pixels: Pixels, least_contrast: int = INK_CONTRAST) -> Pixels:
    contrast = cv2.morphologyEx(pixels, cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8))
    return (contrast > least_contrast).astype(np.uint8)


def _bar_pixels(pixels: Pixels, edges: Pixels) -> int:
    """A table's shaded cells hold words; most of a chart's bars do not."""
    tinted = cv2.absdiff(pixels, np.full_like(pixels, np.median(pixels[::4, ::4]))) > INK_CONTRAST
    square = np.ones((THINNEST_BAR, THINNEST_BAR), np.uint8)
    solid = cv2.morphologyEx(tinted.astype(np.uint8), cv2.MORPH_OPEN, square)
    _, _, stats, _ = cv2.connectedComponentsWithStats(solid)
    inset = THINNEST_BAR // 2
    return sum(
        area
        for x, y, width, height, area in stats[1:].tolist()
        if not edges[y + inset : y + height - inset, x + inset : x + width - inset].any()
    )


def _words(edges: Pixels, inked_area: int) -> tuple[int, float, float]:
    gap = np.ones((1, LETTER_GAP), np.uint8)
    patches = cv2.morphologyEx(edges, cv2.MORPH_CLOSE, gap)
    count, in_words = _word_patches(patches)
    # Close lines hang together by their descenders, which are narrower than a word.
    rest = np.where(in_words, 0, patches).astype(np.uint8)
    bridge = np.ones((1, WIDEST_BRIDGE), np.uint8)
    more, in_cores = _word_patches(cv2.morphologyEx(rest, cv2.MORPH_OPEN, bridge))
    in_words |= (
        cv2.dilate(in_cores.astype(np.uint8), np.ones((LETTER_GAP, LETTER_GAP), np.uint8)) > 0
    )
    return count + more, float(in_words[edges > 0].mean()), float(in_words.sum() / inked_area)


def _word_patches(patches: Pixels) -> tuple[int, Ink]:
    _, labels, stats, _ = cv2.connectedComponentsWithStats(patches)
    _, _, width, height, area = stats.T
    thickness = area / np.maximum(width, 1)
    is_word = (
        (thickness >= WORD_THICKNESS[0])
        & (thickness <= WORD_THICKNESS[1])
        & (width > 0.6 * height)
        & (thickness > 0.45 * (height - MOST_SLOPE * width))
    )
    is_word[0] = False
    long = is_word & (width > 1.5 * height)
    words = np.maximum(1, width[long] / (WORD_LENGTH * thickness[long]))
    return round(words.sum()), is_word[labels]
