"""Find lists of terms, each with its text beside it. Distances are in font sizes.

Two columns of prose or of names look much the same, but are painted one after the other.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from gleanery.model.box import Box
from gleanery.parse.engine import Grid, Proposal
from gleanery.parse.layout.lines import Phrase, Row, tokens_of
from gleanery.parse.patterns import is_marker

MIN_TERMS = 5
MAX_TERM_WORDS = 6
MAX_ODD_SHARE = 0.2
MAX_ROW_GAP = 2.6
FLUSH = 0.3


@dataclass
class _Entry:
    term: list[Phrase]
    text: list[Phrase]

    @property
    def box(self) -> Box:
        return Box.around(line.box for line in self.term + self.text)

    @property
    def is_odd(self) -> bool:
        """As in a list, a form or a statement."""
        term, text = self.term[0].text, self.text[0]
        is_mark = is_marker(term) or not any(map(str.isalpha, term))
        return is_mark or term.endswith(":") or not text.text[0].isalpha()


def glossaries(rows: list[Row]) -> Iterator[Proposal]:
    for entries in _runs(rows):
        if len(entries) >= MIN_TERMS and _is_glossary(entries):
            boxes = [entry.box for entry in entries]
            box = Box.around(boxes)
            ys = [box.y0, *((upper.y1 + lower.y0) / 2 for upper, lower in pairwise(boxes)), box.y1]
            yield Proposal("table", box, grid=Grid([box.x0, box.x1], ys))


def _runs(rows: list[Row]) -> Iterator[list[_Entry]]:
    entries: list[_Entry] = []
    for row in rows:
        if entries and _goes_on(entries[-1], row):
            last = entries[-1]
            # A term's second line is painted before its text.
            if len(row) == 2 and _place(row[0]) > _place(last.text[-1]):
                entries.append(_Entry([], []))
            for line in row:
                is_term = line is row[0] and _is_flush(line, last.term[0])
                (entries[-1].term if is_term else entries[-1].text).append(line)
        else:
            yield entries
            entries = [_Entry(row[:1], row[1:])] if len(row) == 2 else []
    yield entries


def _goes_on(last: _Entry, row: Row) -> bool:
    term, text = last.term[0], last.text[0]
    if len(row) > 2 or row[0].y0 - last.box.y1 > MAX_ROW_GAP * text.size:
        return False
    if len(row) == 2:
        return _is_flush(row[0], term) and _is_flush(row[1], text)
    return _is_flush(row[0], text) or (_is_flush(row[0], term) and _place(row[0]) < _place(text))


def _is_flush(line: Phrase, other: Phrase) -> bool:
    return abs(line.x0 - other.x0) < FLUSH * other.size


def _place(line: Phrase) -> int:
    return line.tokens[0].index


def _is_glossary(entries: list[_Entry]) -> bool:
    terms = [tokens_of(entry.term) for entry in entries]
    texts = [tokens_of(entry.text) for entry in entries]
    odd = sum(e.is_odd or len(own) > MAX_TERM_WORDS for e, own in zip(entries, terms, strict=True))
    return (
        odd <= MAX_ODD_SHARE * len(entries)
        and sum(map(len, texts)) > sum(map(len, terms))
        # OCR reads any two columns line by line.
        and all(
            own[-1].index < text[0].index and own[0].word.origin == "text"
            for own, text in zip(terms, texts, strict=True)
        )
    )
