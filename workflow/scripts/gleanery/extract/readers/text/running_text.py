"""Text as one string, with the way back from any span to its words."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from gleanery.extract.evidence import evidence_of, words_in_span
from gleanery.extract.geometry.sentences import sentences
from gleanery.model.document import FURNITURE, Block, Cell, Document, Page, Word
from gleanery.model.lexicon import lexicon_of
from gleanery.model.record import Evidence
from gleanery.values.date_order import is_day_first

Run = tuple[int, Sequence[Word]]  # A page number, and words on that page in reading order.

LONGEST_HEADING = 100  # In characters.

_NOTE_MARK = re.compile(r"[*†‡]+")


class RunningText:
    """Words are joined by one space and runs by a line break, unless a sentence runs on."""

    def __init__(
        self, runs: Iterable[Run], language: str = "", *, sentences_run_on: bool = True
    ) -> None:
        self._language, self.lexicon = language, lexicon_of(language).plus("en")
        self._runs = [run for run in runs if run[1]]
        self._starts: list[int] = []
        pieces: list[str] = []
        length = 0
        for _, words in self._runs:
            text = " ".join([word.text for word in words])
            if pieces:
                pieces.append(" " if sentences_run_on and _runs_on(pieces[-1], text) else "\n")
            self._starts.append(length)
            pieces.append(text)
            length += len(text) + 1
        self.text = "".join(pieces)

    @classmethod
    def of_body(cls, document: Document, pages: Sequence[Page]) -> RunningText:
        """The blocks and table cells of some pages, without page headers and footers."""
        holders = _body(document, pages[0].number, pages[-1].number)
        return cls(((one.page, document.words_of(one)) for one in holders), document.language)

    @cached_property
    def day_first(self) -> bool | None:
        return is_day_first(self.text, self._language)

    def evidence(self, start: int, end: int) -> list[Evidence]:
        found: list[Evidence] = []
        for run in range(self._run_at(start), self._run_at(end) + 1):
            (page, words), offset = self._runs[run], self._starts[run]
            found += evidence_of(page, words_in_span(words, start - offset, end - offset))
        return found

    def notes_in(self, start: int, end: int) -> Iterator[str]:
        """The footnotes whose marks stand in a span."""
        run = self._run_at(start)
        (page, words), offset = self._runs[run], self._starts[run]
        within = words_in_span(words, start - offset, end - offset)
        marks = {word.text.strip(".,;()") for word in within if word.raised}
        marks |= {mark for word in within for mark in _NOTE_MARK.findall(word.text)}
        for number, note in self._runs[run + 1 :] if marks else ():
            first = _NOTE_MARK.match(note[0].text)
            if number == page and (first[0] if first else note[0].text.strip("()")) in marks:
                yield " ".join(word.text for word in note)

    def sentence_span(self, start: int, end: int) -> tuple[int, int]:
        ends = self._sentence_ends
        return ends[bisect_right(ends, start) - 1], ends[bisect_right(ends, end - 1)]

    def sentences_near(self, start: int, end: int) -> list[tuple[int, int]]:
        """Those of its paragraph, and of the ones before and after."""
        starts = [*self._starts, len(self.text), len(self.text)]
        first, last = starts[max(self._run_at(start) - 1, 0)], starts[self._run_at(end - 1) + 2]
        return [span for span in pairwise(self._sentence_ends) if first <= span[0] < last]

    def _run_at(self, position: int) -> int:
        return bisect_right(self._starts, position) - 1

    @cached_property
    def _sentence_ends(self) -> list[int]:
        return [*(start for start, _ in sentences(self.text, self.lexicon)), len(self.text)]


def _runs_on(before: str, after: str) -> bool:
    """Whether a page or column break has cut a sentence."""
    last_word = before.rpartition(" ")[2]
    is_prose = len(before) > LONGEST_HEADING and not before.isupper()
    return before[-1:] not in ".:!?" and (after[:1].islower() or last_word.islower() or is_prose)


def _body(document: Document, first: int, last: int) -> Iterator[Block | Cell]:
    start, end = (bisect_right(document.blocks, n, key=lambda b: b.page) for n in (first - 1, last))
    blocks = document.blocks[start:end]
    has_table = any(block.kind == "table" for block in blocks)
    tables = {table.id: table for table in document.tables} if has_table else {}
    for block in blocks:
        if block.kind not in FURNITURE:
            if table := tables.pop(block.item, None):
                yield from (cell for cell in table.cells if first <= cell.page <= last)
            elif block.kind != "table":
                yield block
