"""The caption, notes and introducing sentence of a table."""

from __future__ import annotations

from dataclasses import replace
from itertools import takewhile

from gleanery.extract.geometry.passage import Passage
from gleanery.extract.geometry.sentences import sentences
from gleanery.extract.readers.quantities import grammar
from gleanery.extract.readers.quantities.measures import measures_in
from gleanery.extract.readers.quantities.outline import MAX_SENTENCES_BACK, PROSE, Outline
from gleanery.extract.readers.quantities.phrases import (
    QUANTITY,
    SUBJECT,
    Phrase,
    doubting_differences,
)
from gleanery.model.document import Block, Table

TITLES = ("paragraph", "caption")
# In characters. A longer line above a table is prose, not its title.
MAX_TITLE = 200
# How many blocks before a table are searched for the sentence that names its number.
MAX_BLOCKS_BACK = 6


def surroundings_of(table: Table, position: int, outline: Outline) -> list[Phrase]:
    """From the nearest outwards. `position` is that of the table among the outline's blocks."""
    document, prose = outline.document, outline.lexicon.prose
    before = outline.blocks[max(position - MAX_BLOCKS_BACK, 0) : position][::-1]
    titles = _titles(table, before, outline)
    captions = [_caption(Passage.of(document, block), outline) for block in titles]
    notes = [prose(Passage.of(document, outline.by_id[note]), "note") for note in table.notes]
    unit_notes = [
        replace(note, mentions={}, strangers=[])
        for note in notes
        if not note.strangers and not note.of(QUANTITY) and not _has_values(note)
    ]
    earlier = [block for block in before if block not in titles]
    headings = outline.headings_above(outline.blocks[position])
    return captions + unit_notes + _introduction(earlier, captions, headings, outline)


def _caption(passage: Passage, outline: Outline) -> Phrase:
    """A footnote in a caption speaks of the marked cells alone."""
    return outline.lexicon.prose(passage, "caption", 0, len(passage.text.partition("(*")[0]))


def _has_values(phrase: Phrase) -> bool:
    return bool(measures_in(phrase.passage, phrase.start, phrase.end, None))


def _titles(table: Table, before: list[Block], outline: Outline) -> list[Block]:
    """The caption with any subtitle, or else a line without a full stop above the table."""
    caption = outline.by_id.get(table.caption)
    if caption in before[:3]:
        return [block for block in before[: before.index(caption) + 1] if block.kind in TITLES]
    if caption:
        return [caption]
    return [
        block
        for block in before[:1]
        if block.kind in (*TITLES, "footnote")
        and len(block.text) < MAX_TITLE
        and block.text[:1].isalpha()
        and not block.text.endswith((".", ":"))
    ]


def _introduction(
    earlier: list[Block], captions: list[Phrase], headings: list[Phrase], outline: Outline
) -> list[Phrase]:
    """The sentence that points at the table, then the others of the paragraph before it."""
    numbers = {n for caption in captions for n in grammar.TABLE_NUMBER.findall(caption.text)}
    section = takewhile(lambda block: block.kind not in ("heading", "title"), earlier)
    pointing: list[Phrase] = []
    others: list[Phrase] = []
    for distance, block in enumerate(section):
        if block.kind not in PROSE or (distance and not grammar.TABLE_NUMBER.search(block.text)):
            continue
        passage = Passage.of(outline.document, block)
        spans = list(sentences(passage.text))[::-1][:MAX_SENTENCES_BACK]
        for position, span in enumerate(spans):
            named = set(grammar.TABLE_NUMBER.findall(passage.text, *span))
            is_last = (distance, position) == (0, 0)
            points = is_last and grammar.POINTS_AT_A_TABLE.search(passage.text, *span)
            if named & numbers if named and numbers else points:
                pointing.append(outline.lexicon.prose(passage, "introduction", *span))
            elif not (distance or named) and (
                is_last or outline.may_set_the_scene(passage.text[slice(*span)])
            ):
                others.append(outline.lexicon.prose(passage, "introduction", *span))
    if not pointing and others and _fills_a_gap(others[0], captions):
        pointing.append(others.pop(0))
    nearby = doubting_differences([outline.loosened(phrase, headings) for phrase in others])
    return [_narrowed(phrase, captions, outline) for phrase in pointing[:1]] + nearby


def _fills_a_gap(sentence: Phrase, captions: list[Phrase]) -> bool:
    """A sentence without values introduces a table if it gives the unit or the missing quantity."""
    names_it = sentence.of(QUANTITY) and not any(caption.of(QUANTITY) for caption in captions)
    return bool(names_it or sentence.units) and not _has_values(sentence)


def _narrowed(sentence: Phrase, captions: list[Phrase], outline: Outline) -> Phrase:
    """A sentence speaks for a table in full only where no caption says what it holds."""
    has_values, totals = _has_values(sentence), outline.scheme.totals
    if not has_values and not any(caption.of(QUANTITY) for caption in captions):
        return sentence
    left_out = (QUANTITY, SUBJECT, *(totals if has_values else ()))
    kept = sentence.keeping(lambda name, _: name not in left_out)
    for name in totals:
        kept = kept.doubting(name, "only the introducing sentence names it")
    return replace(kept, strangers=[], units=[] if has_values else sentence.units)
