"""Find the header of a listing by the labels of the fields."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from gleanery.extract.geometry.phrase import Phrase
from gleanery.extract.readers.listing.lines import Line
from gleanery.extract.values.vocabulary import fold
from gleanery.model.box import Box
from gleanery.model.document import Word

MOST_HEADER_LINES = 3
# In ems, from one line of a header to the next.
HEADER_PITCH = 1.6


@dataclass(frozen=True)
class Header:
    """The titles from left to right. A column that the spec does not know has no field."""

    titles: list[tuple[str | None, Box]]
    line_count: int

    @property
    def field_count(self) -> int:
        return sum(name is not None for name, _ in self.titles)


class HeaderFinder:
    def __init__(self, labels: Mapping[str, Sequence[str]]) -> None:
        self._fields = {_key(label): name for name, texts in labels.items() for label in texts}
        self._longest = max(map(len, self._fields))
        self._starts = {key[:end] for key in self._fields for end in range(1, len(key) + 1)}
        self._needed = len(labels) // 2 + 1

    def header_at(self, lines: Sequence[Line], start: int) -> Header | None:
        """The header that starts at this line, if more than half of the fields are named there."""
        first = lines[start]
        starts = (_key(phrase.words[0].text) for phrase in first.phrases)
        if self._starts.isdisjoint(starts):
            return None
        found = [Header(self._titles(first.phrases), 1)]
        for end in range(start + 1, min(start + MOST_HEADER_LINES, len(lines))):
            if not 0 < lines[end].y - lines[end - 1].y <= HEADER_PITCH * first.size:
                break
            found.append(Header(self._titles(_stacked(lines[start : end + 1])), end + 1 - start))
        best = max(found, key=lambda header: header.field_count)
        return best if best.field_count >= self._needed else None

    def _titles(self, cells: Sequence[Phrase]) -> list[tuple[str | None, Box]]:
        titles: list[tuple[str | None, Box]] = []
        for cell in cells:
            for name, words in self._split(cell.words) or [(None, cell.words)]:
                is_new = all(name != other for other, _ in titles)
                titles.append((name if is_new else None, Box.around(w.box for w in words)))
        return titles

    def _split(self, words: Sequence[Word]) -> list[tuple[str | None, Sequence[Word]]]:
        """The labels that make up a phrase, which is several where titles nearly touch."""
        keys, found, start = [_key(word.text) for word in words], [], 0
        while start < len(words):
            ends = range(min(len(words), start + self._longest), start, -1)
            end = next((end for end in ends if "".join(keys[start:end]) in self._fields), None)
            if end is None:
                return []
            found.append((self._fields.get("".join(keys[start:end])), words[start:end]))
            start = end
        return list(found)


@lru_cache(maxsize=4096)
def _key(text: str) -> str:
    return re.sub(r"[^\w#%]", "", fold(text))


def _stacked(lines: Sequence[Line]) -> list[Phrase]:
    """Phrases above one another as one cell each."""
    stacks: list[list[Phrase]] = []
    for phrase in sorted((p for line in lines for p in line.phrases), key=lambda p: p.box.x0):
        if stacks and any(phrase.box.x_overlap(other.box) > 0 for other in stacks[-1]):
            stacks[-1].append(phrase)
        else:
            stacks.append([phrase])
    return [
        Phrase.of(
            lines[0].page,
            [word for p in sorted(stack, key=lambda p: p.box.y_mid) for word in p.words],
        )
        for stack in stacks
    ]
