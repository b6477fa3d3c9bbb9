"""Set a text in type, and spoil it as printers, copiers and scanners do."""

import random
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from gleanery.parse.ocr.darkness import MARGIN, darkness_of
from training.texts import ALPHABET, NAMED, RAISED, SUBSCRIPTS, UNKNOWN, Texts

LONGEST_LINE = 20  # In ems.
EM = 40
BASELINE = 2 * EM
PIXELS_PER_EM = (10, 13, 16, 18, 20, 22, 24, 28, 32, 36)
# Faces with the shapes of Arial, Times, Courier, Calibri, Verdana and Tahoma.
COMMON = re.compile(r"Liberation|Nimbus|Carlito|Courier|Typ|DejaVuSans\b|tahoma")
SLANTED = re.compile(r"Ita|Obl|slant", re.IGNORECASE)


class Sort(NamedTuple):
    """A piece of type. Its ink starts `left` of the pen and `top` below the baseline."""

    ink: np.ndarray
    left: int
    top: int
    advance: float


@cache
def _font(path: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


@cache
def _sort(path: Path, character: str, size: int = EM) -> Sort | None:
    """None if the font lacks the character."""
    if plain := RAISED.get(character) or SUBSCRIPTS.get(character):
        small = _sort(path, plain, round(0.64 * EM))
        shift = round(EM * (-0.35 if character in RAISED else 0.12))
        return small and small._replace(top=small.top + shift)
    font = _font(path, size)
    left, top, right, bottom = font.getbbox(character, anchor="ls")
    image = Image.new("L", (max(1, right - left), max(1, bottom - top)))
    ImageDraw.Draw(image).text((-left, -top), character, 255, font, anchor="ls")
    ink = np.asarray(image)
    if character not in " \uffff":
        missing = _sort(path, "\uffff", size)
        if not ink.any() or np.array_equal(ink, missing.ink):
            return None
    return Sort(ink, left, top, font.getlength(character))


class Press:
    def __init__(self, fonts: Path, texts: Path, seed: int) -> None:
        self._chance = random.Random(seed)
        self._noise = np.random.default_rng(seed).normal(size=(400, 4000)).astype(np.float32)
        self._texts = Texts(texts, self._chance)
        self._fonts = [
            path
            for path in sorted(fonts.glob("*.*"))
            for _ in range(5 if COMMON.search(path.name) else 1)
            for _ in range(1 if SLANTED.search(path.name) else 3)
        ]
        self._hands, self._scripts = (sorted((fonts / n).iterdir()) for n in ("hands", "scripts"))

    def sample(self) -> tuple[np.ndarray, str, list[float]]:
        """A line's darkness, its text, and the column of each character's middle."""
        chance = self._chance
        length = chance.choice([1, 1, 6, 14]) if chance.random() < 0.45 else 42
        text, middles = "", []
        while not text:
            ink, text, middles = self._set(self._texts.line(length), LONGEST_LINE * EM)
        strip = self._scanned(self._cut(ink, EM / chance.triangular(0.55, 1.0, 0.78)))
        width = max(4, round(strip.shape[1] * chance.triangular(0.75, 1.2, 1.0)))
        strip = cv2.resize(strip, (width, len(strip)))
        if chance.random() < 0.01 and sum(map(str.isalpha, text)) > 8:
            strip, text = strip[::-1, ::-1].copy(), re.sub(r"\S", UNKNOWN, text[::-1])
            middles = [ink.shape[1] - middle for middle in middles[::-1]]
        darkness, scale = darkness_of(strip)
        return darkness, text, [MARGIN + x * scale * width / ink.shape[1] for x in middles]

    def _set(self, text: str, room: float) -> tuple[np.ndarray, str, list[float]]:
        chance = self._chance
        font = chance.choice(self._hands if chance.random() < 0.015 else self._fonts)
        tracking = EM * chance.choices([0, -0.03, 0.03, 0.08, 0.15], [12, 3, 3, 1, 0.4])[0]
        space = max(_sort(font, " ").advance, 0.22 * EM) * chance.triangular(0.8, 1.7, 0.9)
        space *= chance.uniform(1.5, 4.5) if chance.random() < 0.1 else 1  # Justified.
        wobble = chance.choices([0, 0.6, 1.2], [8, 1, 1])[0]
        ink = np.zeros((4 * EM, round(room) + EM), np.uint8)
        pen, printed, middles = chance.uniform(0.03, 0.6) * EM, "", []
        for character in text:
            if character == " ":
                if printed[-1:].strip():
                    gap = space + 2 * tracking + (chance.random() < 0.06) * chance.uniform(0, 80)
                    printed, pen = printed + " ", pen + gap
                    middles.append(pen - gap / 2)
                    font = chance.choice(self._fonts) if chance.random() < 0.03 else font
                continue
            fonts = [font] if character in ALPHABET else [font, *self._scripts]
            if not (sort := next(filter(None, (_sort(each, character) for each in fonts)), None)):
                continue
            if printed[-1:] in tuple("TVWYPFr") and character in "aeoA.,":
                pen -= chance.uniform(0, 0.09) * EM  # Kerning.
            x = max(0, round(pen + sort.left + wobble * chance.gauss(0, 0.6)))
            y = max(0, round(BASELINE + sort.top + wobble * chance.gauss(0, 1)))
            rows, columns = sort.ink.shape
            if max(x + columns, pen + sort.advance) > room - 4:
                break
            place = ink[y : y + rows, x : x + columns]
            np.maximum(place, sort.ink, out=place)
            character = NAMED.get(character, character)
            printed += character if character in ALPHABET and font not in self._hands else UNKNOWN
            middles.append(x + columns / 2)
            pen += sort.advance + tracking
        end = round(min(room, pen + chance.uniform(0.1, 0.6) * EM))
        printed = printed.rstrip()
        return ink[:, :end], printed, middles[: len(printed)]

    def _cut(self, ink: np.ndarray, height: float) -> np.ndarray:
        """The strip that a line finder would cut, with rules and the tips of other lines."""
        chance = self._chance
        width, own = ink.shape[1], ink.copy()
        for side in (-1, 1):
            if chance.random() < 0.3:
                shift = side * round(EM * chance.uniform(1.0, 1.3)), chance.randrange(width)
                ink = np.maximum(ink, np.roll(own, shift, (0, 1)))
        for odds, low, high in (0.12, 0.05, 0.4), (0.05, -1.1, -0.85):
            if chance.random() < odds:
                y = round(BASELINE + EM * chance.uniform(low, high))
                start = chance.choice([0, 0, chance.randrange(width)])
                ink[y : y + chance.randint(1, 3), start:] = chance.randint(120, 255)
        if chance.random() < 0.1:  # The border of a cell.
            inset, thickness = chance.randint(0, 3), chance.randint(1, 4)
            ink[:, :: chance.choice([1, -1, -1])][:, inset : inset + thickness] = 255
        slack = max(0.04 * EM, (height - EM) * 0.3)
        middle = BASELINE - 0.28 * EM + chance.gauss(0, slack / 1.5)
        slope = chance.gauss(0, slack / 1.5) / max(width, 6 * EM)
        shear = chance.gauss(0, 0.08) if chance.random() < 0.15 else 0
        top = middle - height / 2 - slope * width / 2
        move = np.array([[1, shear, -shear * height / 2], [slope, 1, top]])
        return cv2.warpAffine(ink, move, (width, round(height)), flags=cv2.WARP_INVERSE_MAP | 1)

    def _scanned(self, strip: np.ndarray) -> np.ndarray:
        chance = self._chance
        ink = strip.astype(np.float32) / 255
        is_clean = chance.random() < 0.2
        if not is_clean and chance.random() < 0.6:  # Ink spreads, or starves.
            level = chance.triangular(0.15, 0.62, 0.4)
            level += self._grain(ink.shape, chance.choice([3, 6, 30])) * chance.uniform(0, 0.11)
            soft = cv2.GaussianBlur(ink, (0, 0), chance.uniform(0.55, 1.3))
            ink = np.clip((soft - level) * 5 + 0.5, 0, 1) * (soft > 0.02)
        if not is_clean and chance.random() < 0.04:  # Needles, or a thermal head with dead dots.
            pitch, axis = chance.uniform(3.5, 6), chance.randrange(2)
            stripes = np.sin(np.indices(ink.shape)[axis] * np.float32(2 * np.pi / pitch))
            ink = ink * np.clip(stripes + 1, 0, 1)
        pixels_per_em = chance.choice(PIXELS_PER_EM) * chance.uniform(0.9, 1.1)
        zoom = pixels_per_em / EM
        size = max(2, round(ink.shape[1] * zoom)), round(ink.shape[0] * zoom)
        ink = cv2.resize(ink, size, interpolation=cv2.INTER_AREA)
        if not is_clean:
            ink = self._spoiled(ink, pixels_per_em)
        paper = chance.uniform(150, 255) if chance.random() < 0.4 else 255
        grey = np.clip(paper - ink * paper * chance.uniform(0.55, 1.05), 0, 255).astype(np.uint8)
        if chance.random() < 0.4:
            quality = [cv2.IMWRITE_JPEG_QUALITY, chance.randint(25, 90)]
            grey = cv2.imdecode(cv2.imencode(".jpg", grey, quality)[1], cv2.IMREAD_GRAYSCALE)
        method = chance.choice([cv2.INTER_LINEAR, cv2.INTER_LINEAR, cv2.INTER_NEAREST_EXACT])
        return cv2.resize(grey, strip.shape[::-1], interpolation=method)

    def _spoiled(self, ink: np.ndarray, pixels_per_em: float) -> np.ndarray:
        chance = self._chance
        if chance.random() < 0.6:
            ink = cv2.GaussianBlur(ink, (0, 0), chance.uniform(0.3, 0.45 + pixels_per_em / 40))
        if chance.random() < 0.2:
            ink = ink * np.clip(0.85 + 0.15 * self._grain(ink.shape, pixels_per_em / 2), 0.3, 1)
        if chance.random() < 0.06:  # A shaded cell.
            ink = np.maximum(ink, (self._grain(ink.shape) > 0.7) * chance.uniform(0.15, 0.5))
        ink = ink + self._grain(ink.shape) * chance.triangular(0, 0.11, 0)
        if pixels_per_em > 15 and chance.random() < 0.45:
            ink = ink > chance.uniform(0.28, 0.55) * min(1, ink.max())
        if chance.random() < 0.15:
            specks = self._grain(ink.shape, chance.choice([1, 1, 2])) > chance.uniform(2.3, 3.3)
            ink = np.maximum(ink, specks)
        return ink.astype(np.float32)

    def _grain(self, shape: tuple[int, ...], size: float = 1) -> np.ndarray:
        rows, columns = (max(2, round(side / size)) for side in shape)
        y, x = self._chance.randrange(400 - rows), self._chance.randrange(4000 - columns)
        return cv2.resize(self._noise[y : y + rows, x : x + columns], shape[::-1])
