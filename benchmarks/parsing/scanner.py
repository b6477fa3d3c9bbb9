"""Make the two sets of scanned pages that scans.csv lists.

    python -m benchmarks.parsing.scanner SOURCES OUT

SOURCES/<source> is a checkout of that repository, or the benchmark's set of that name. A row with
a `truth` is a real scan. Of any other, one born-digital page is printed and scanned in thought.
OUT/<set>/NAME.pdf holds the picture, and NAME.txt its text.
"""

import csv
import random
import sys
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import pymupdf

LISTED = Path(__file__).with_name("scans.csv")
ASSUMED_DPI = 300


@dataclass(frozen=True)
class Scanner:
    dpi: int
    blur: float
    noise: float
    most_skew: float
    is_bilevel: bool = False


SCANNERS = {
    "office": Scanner(300, 0.8, 5, 0.4),
    "copier": Scanner(200, 0.6, 10, 1.5),
    "fax": Scanner(200, 0.6, 18, 0.8, is_bilevel=True),
    "coarse": Scanner(150, 0.6, 7, 0.8),
    "archive": Scanner(300, 1.0, 20, 0.2, is_bilevel=True),
}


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


def _sheet(size: pymupdf.Rect, picture: bytes) -> bytes:
    with pymupdf.open() as scan:
        scan.new_page(width=size.width, height=size.height).insert_image(size, stream=picture)
        return scan.tobytes(deflate=True)


def _made(path: Path, number: int, scanner: Scanner) -> tuple[bytes, str]:
    page = pymupdf.open(path)[number - 1]
    picture = scanned(page, scanner, random.Random(path.name))
    return _sheet(page.rect, bytes(picture)), page.get_text()


def _real(path: Path, truth: Path) -> tuple[bytes, str]:
    text = truth.read_text("utf-8", errors="replace")
    if truth.suffix == ".csv":  # Eight coordinates, then a line's text.
        text = "\n".join(line.split(",", 8)[-1] for line in text.splitlines())
    if path.suffix == ".pdf":
        return path.read_bytes(), text
    pixmap = pymupdf.Pixmap(path)
    return _sheet(pymupdf.Rect(pixmap.irect) * (72 / ASSUMED_DPI), path.read_bytes()), text


def main(sources: str, out: str) -> None:
    for row in csv.DictReader(LISTED.read_text("utf-8").splitlines()):
        source = Path(sources, row["source"])
        path, name = source / row["path"], Path(row["path"]).stem.replace(".", "-")
        if row["truth"]:
            name, (pdf, text) = f"real-{name}", _real(path, source / row["truth"])
        else:
            pdf, text = _made(path, int(row["page"]), SCANNERS[row["scanner"]])
            name = f"{row['scanner']}-{name}"
        (folder := Path(out, row["set"])).mkdir(parents=True, exist_ok=True)
        (folder / f"{name}.pdf").write_bytes(pdf)
        (folder / f"{name}.txt").write_text(text, "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
