"""Read each box again from the PDF's own characters, which no reader or parser has touched."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache

from msgspec.structs import replace

from gleanery.model.box import Box
from gleanery.model.heartbeat import beat
from gleanery.model.record import Evidence
from gleanery.pdf.characters import PageCharacters

# Records come roughly in page order, and a page's characters are large.
PAGES_KEPT = 16
# How far, in heights of the line, the estimated box of a part of a word may be off.
SLACK = 1.0

_LEADER = re.compile(r"^\.{4,} | \.{4,}$")


class Verifier:
    def __init__(self, characters_of: Callable[[int], PageCharacters]) -> None:
        self._characters_of = lru_cache(PAGES_KEPT)(characters_of)
        self._known: dict[Evidence, Evidence | None] = {}

    def confirm(self, evidence: Evidence) -> Evidence | None:
        """The evidence with a box that holds exactly its text, or None if the page has no such.

        Text from OCR or a model has no characters to compare with; its origin says so.
        """
        if evidence.origin != "text":
            return evidence
        if evidence not in self._known:
            beat()
            found = self.text_at(evidence)
            # A dot leader may run on under the value.
            found = found if found == evidence.text else _LEADER.sub("", found)
            holds = found == evidence.text or bare(found) == bare(evidence.text)
            self._known[evidence] = evidence if holds else self._fitted(evidence)
        return self._known[evidence]

    def text_at(self, evidence: Evidence) -> str:
        return self._characters_of(evidence.page).text_in(evidence.box)

    def _fitted(self, evidence: Evidence) -> Evidence | None:
        x0, y0, x1, y1 = evidence.box
        slack = SLACK * evidence.box.height
        wider = Box(x0 - slack, y0, x1 + slack, y1)
        around = self._characters_of(evidence.page).characters_in(wider)
        letters = [(letter, box) for text, box in around for letter in bare(text)]
        line, wanted = "".join(letter for letter, _ in letters), bare(evidence.text)
        starts = [start for start in range(len(line)) if line.startswith(wanted, start)]
        if not wanted or not starts:
            return None
        start = min(starts, key=lambda start: abs(letters[start][1].x0 - x0))
        end = start + len(wanted)
        if _cuts_number(letters, start) or _cuts_number(letters, end):
            return None
        found = Box.around(box for _, box in letters[start:end])
        fitted = replace(evidence, box=Box.rounded(found.x0, y0, found.x1, y1))
        return fitted if bare(self.text_at(fitted)) == wanted else None


def bare(text: str) -> str:
    """Without spaces, and with ligatures and accents spelt one way."""
    return "".join(unicodedata.normalize("NFKC", text).replace("\u00ad", "-").split())


def _cuts_number(letters: list[tuple[str, Box]], position: int) -> bool:
    """Fitting must not make `234` true where the page says `1234`."""
    if not 0 < position < len(letters):
        return False
    (left, left_box), (right, right_box) = letters[position - 1 : position + 1]
    touching = right_box.x0 - left_box.x1 < left_box.width / 4
    same_size = abs(left_box.height - right_box.height) < left_box.height / 10
    return left.isdigit() and right.isdigit() and touching and same_size
