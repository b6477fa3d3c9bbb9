"""Make scans with known text from born-digital pages.

    python -m benchmarks.parsing.scanner OUT PDF [PDF ...]

One page of each PDF is printed and scanned in thought, by turns with each of `SCANNERS`.
OUT/NAME.pdf holds the picture alone, and OUT/NAME.txt the text of the original.
"""

import random
import sys
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path

import cv2
import numpy as np
import pymupdf

ENOUGH_WORDS = 120


@dataclass(frozen=True)
class Scanner:
    name: str
    dpi: int
    blur: float
    noise: float
    most_skew: float
    is_bilevel: bool = False


SCANNERS = [
    Scanner("office", 300, 0.8, 5, 0.4),
    Scanner("copier", 200, 0.6, 10, 1.5),
    Scanner("fax", 200, 0.6, 18, 0.8, is_bilevel=True),
    Scanner("coarse", 150, 0.6, 7, 0.8),
    Scanner("archive", 300, 1.0, 20, 0.2, is_bilevel=True),
]


def scanned(page: pymupdf.Page, scanner: Scanner, chance: random.Random) -> bytes:
    pixmap = page.get_pixmap(dpi=scanner.dpi, colorspace=pymupdf.csGRAY)
    size = pixmap.width, pixmap.height
    grey = np.frombuffer(pixmap.samples, np.uint8).reshape(size[::-1])
    skew = chance.uniform(-scanner.most_skew, scanner.most_skew)
    turn = cv2.getRotationMatrix2D((size[0] / 2, size[1] / 2), skew, 1)
    grey = cv2.GaussianBlur(cv2.warpAffine(grey, turn, size, borderValue=255), (0, 0), scanner.blur)
    noise = np.random.default_rng(chance.randrange(2**32)).normal(0, scanner.noise, grey.shape)
    grey = np.clip(20 + 0.86 * grey + noise, 0, 255).astype(np.uint8)
    if scanner.is_bilevel:
        return cv2.imencode(".png", np.uint8(255) * (grey > 155), [cv2.IMWRITE_PNG_BILEVEL, 1])[1]
    return cv2.imencode(".jpg", grey, [cv2.IMWRITE_JPEG_QUALITY, 60])[1]


def main(out: str, *sources: str) -> None:
    Path(out).mkdir(parents=True, exist_ok=True)
    for position, (source, scanner) in enumerate(zip(sources, cycle(SCANNERS))):
        chance = random.Random(f"{position} {Path(source).name}")
        original = pymupdf.open(source)
        pages = [original[n] for n in chance.sample(range(len(original)), min(len(original), 8))]
        page = max(pages, key=lambda page: min(len(page.get_text("words")), ENOUGH_WORDS))
        target = Path(out, f"{Path(source).stem}-{page.number + 1}-{scanner.name}.pdf")
        with pymupdf.open() as scan:
            sheet = scan.new_page(width=page.rect.width, height=page.rect.height)
            sheet.insert_image(sheet.rect, stream=bytes(scanned(page, scanner, chance)))
            scan.save(target, deflate=True)
        target.with_suffix(".txt").write_text(page.get_text(), "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
