"""Footnotes and neighbouring sentences that restrict a value: understood, or a named doubt."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from gleanery.extract.geometry.entries import Entry
from gleanery.extract.geometry.grid import Grid
from gleanery.extract.geometry.passage import Passage
from gleanery.extract.geometry.sentences import sentences
from gleanery.extract.readers.quantities.outline import Outline
from gleanery.extract.readers.quantities.phrases import (
    BASIS,
    OTHER,
    SUBJECT,
    UNLIKE,
    YEAR,
    Phrase,
    name_in,
)
from gleanery.model.document import Block

# In characters. What is said at greater length is left to a reviewer.
MAX_RESTRICTION = 90
# How many blocks before and after a table may speak of it.
NEAR = 3

Restrictions = tuple[list[Phrase], list[str]]
"""What was understood, and the doubts."""


def restrictions_of_cell(entry: Entry, grid: Grid, block: Block, outline: Outline) -> Restrictions:
    """The note of a mark may stand below the table, or in brackets in its caption."""
    notes = []
    for mark, found in grid.around.footnotes_of(entry).items():
        places = [found] if found else [*outline.after(block)[:NEAR], grid.around.caption]
        notes += next(filter(None, (_notes_marked(mark, place, outline) for place in places)), [])
    return _understood(notes, outline)


def restrictions_of_table(grid: Grid, block: Block, outline: Outline) -> Restrictions:
    around = grid.around
    near = [*outline.before(block)[:NEAR], *around.below[:NEAR], *outline.after(block)[:NEAR]]
    blocks = {other.id: other for other in near if other is not around.caption}.values()
    notes = list(_general_remarks(blocks, outline, grid.table.notes))
    if around.caption:
        notes += _footnotes_in([around.caption], outline)
    return _understood(notes, outline)


def restrictions_in_prose(blocks: list[Block], sentence: Phrase, outline: Outline) -> Restrictions:
    position = outline.position[blocks[-1].id]
    near = [*outline.before(blocks[0])[:1], *blocks, *outline.blocks[position + 1 : position + 2]]
    remarks = _general_remarks([block for block in near if block.kind == "paragraph"], outline)
    notes = [remark for remark in remarks if remark.text != sentence.text]
    words = [word for block in blocks for word in outline.document.words_of(block)]
    if any(word.raised for word in words):
        notes += _footnotes_in(blocks, outline, sentence)
    return _understood(notes, outline)


def _footnotes_in(
    blocks: list[Block], outline: Outline, sentence: Phrase | None = None
) -> Iterator[Phrase]:
    """The notes at the foot of the page whose marks stand in these blocks, or in one sentence."""
    lines = sentence.evidence(sentence.start, sentence.end) if sentence else []
    for block in blocks:
        for mark in (word for word in outline.document.words_of(block) if word.raised):
            reach = mark.box.padded(mark.box.height)
            if not lines or any(reach.x_overlap(e.box) > 0 < reach.y_overlap(e.box) for e in lines):
                for note in outline.footnotes_on(block.page):
                    yield from _notes_marked(mark.text.strip("()"), note, outline)


def _notes_marked(mark: str, block: Block | None, outline: Outline) -> list[Phrase]:
    """Several notes are often run together, each after its mark."""
    if block is None:
        return []
    words = outline.document.words_of(block)
    marks = [
        n
        for n, word in enumerate(words)
        if word.raised
        or re.match(r"\(?[*†‡]|\(?\w\)$", word.text)
        or (n == 0 and word.text == mark)
    ]
    for first, last in zip(marks, [*marks[1:], len(words)], strict=False):
        if re.match(rf"\(?{re.escape(mark)}(?![*\d])", words[first].text):
            passage = Passage((block.page, word) for word in words[first:last])
            start = re.match(rf"[\s=():]*(?:{re.escape(mark)})?[\s=):]*", passage.text)
            return [outline.glossary.prose(passage, "footnote", start.end() if start else 0)]
    return []


def _general_remarks(
    blocks: Iterable[Block], outline: Outline, notes: Iterable[str] = ()
) -> Iterator[Phrase]:
    """Sentences such as "All figures exclude transport", and a table's notes without a mark."""
    grammar, restricts = outline.grammar, "<excluding>|<left_out>|<only>"
    for block in (block for block in blocks if grammar.find(restricts, block.text)):
        passage = outline.passage(block)
        is_note = block.id in notes and block.text[:1].isalpha()
        for start, end in sentences(passage.text, grammar.lexicon):
            is_general = is_note or grammar.find("<the_figures>", passage.text, start, end)
            if is_general and grammar.find(restricts, passage.text, start, end):
                yield outline.glossary.prose(passage, "remark", start, end)


def _understood(notes: Iterable[Phrase], outline: Outline) -> Restrictions:
    grammar, totals = outline.grammar, outline.scheme.totals
    phrases, doubts = [], []
    for note in notes:
        if len(note.text) > 2 * MAX_RESTRICTION:
            # A restriction comes first; what follows at such length is about the method.
            note = note.cut(note.start, note.start + next(sentences(note.text, grammar.lexicon))[1])
        said = note.only(BASIS)
        limit = grammar.find("<excluding>|<left_out>|<only>", note.text)
        is_short = len(note.text) <= MAX_RESTRICTION
        is_limited = limit and (note.parts(totals) or is_short) and not note.of(BASIS)
        if limit and grammar.fills("<excluding>", limit[0]) and note.of(SUBJECT):
            left_out = [m for m in note.of(SUBJECT) if grammar.find("<excluding>", note.quote(m))]
            said = note.with_mentions(SUBJECT, left_out).only(BASIS, SUBJECT)
        elif limit and is_short and grammar.fills("<left_out>", limit[0]):
            since = note.start + note.text.rfind("; ", 0, limit.start()) + 1
            said = said.with_subject(*name_in(replace(note.cut(since, note.end), units=[])))
        elif limit and is_short and note.parts(totals) and not note.strangers:
            said = note.only(BASIS, SUBJECT, *totals)
        elif is_limited or (is_short and _says_otherwise(note, outline)):
            doubts.append(f"a note says '{note.text[:MAX_RESTRICTION].replace(';', ',')}'")
        phrases.append(said)
    return phrases, doubts


def _says_otherwise(note: Phrase, outline: Outline) -> bool:
    """As "* per head" and "* figure for 2019" do."""
    is_dated = note.of(YEAR) and outline.grammar.find("<sets_a_year>", note.text)
    return bool(is_dated or (note.outs() - {OTHER, UNLIKE} and not note.strangers))
