"""The same forms as a scanner leaves them: askew, grey and speckled, without their text."""

import random
from dataclasses import replace
from functools import partial

import pymupdf

from press import forms
from press.proof import Case
from scanned_pages import picture_of, place

SPECKS = 150


def generate(seed: int) -> Case:
    return replace(forms.generate(seed), scan=partial(scanned, chance=random.Random(seed)))


def scanned(pdf: bytes, chance: random.Random) -> bytes:
    scan = pymupdf.open()
    for page in pymupdf.open(stream=pdf):
        picture = picture_of(page, chance.uniform(-1.5, 1.5), dpi=chance.choice([150, 200]))
        for _ in range(SPECKS):
            picture.putpixel([chance.randrange(side) for side in picture.size], 0)
        paper = picture.point(lambda grey: 30 + grey * 0.8)
        place(paper, scan.new_page(width=page.rect.width, height=page.rect.height))
    return scan.tobytes(deflate=True)
