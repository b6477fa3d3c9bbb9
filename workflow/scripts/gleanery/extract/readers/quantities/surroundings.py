"""The caption, notes and introducing sentence of a table."""

from __future__ import annotations

from dataclasses import replace

from gleanery.extract.readers.quantities import grammar
from gleanery.extract.readers.quantities.measures import measures_in
from gleanery.extract.readers.quantities.outline import PROSE, Outline
from gleanery.extract.readers.quantities.passage import Passage
from gleanery.extract.readers.quantities.phrases import QUANTITY, SUBJECT, Phrase
from gleanery.model.document import Block, Table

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
    introduction = _introduction(earlier, captions, outline)
    return captions + unit_notes + ([introduction] if introduction else [])


def _caption(passage: Passage, outline: Outline) -> Phrase:
    """A footnote in a caption speaks of the marked cells alone."""
    return outline.lexicon.prose(passage, "caption", 0, len(passage.text.partition("(*")[0]))


def _has_values(phrase: Phrase) -> bool:
    return bool(measures_in(phrase.passage, phrase.start, phrase.end, None))


def _titles(table: Table, before: list[Block], outline: Outline) -> list[Block]:
    """The caption with any subtitle, or else a line without a full stop above the table."""
    caption = outline.by_id.get(table.caption)
    if caption in before[:3]:
        return [block for block in before[: before.index(caption) + 1] if block.words]
    if caption:
        return [caption]
    return [
        block
        for block in before[:1]
        if block.kind in ("paragraph", "caption", "footnote")
        and len(block.text) < MAX_TITLE
        and block.text[:1].isalpha()
        and not block.text.endswith((".", ":"))
    ]


def _introduction(earlier: list[Block], captions: list[Phrase], outline: Outline) -> Phrase | None:
    """The sentence that names the table's number, or else the last one before the table."""
    numbers = {n for caption in captions for n in grammar.TABLE_NUMBER.findall(caption.text)}
    last: Phrase | None = None
    for distance, block in enumerate(earlier):
        if block.kind in ("heading", "title"):
            break
        if block.kind not in PROSE or not block.words:
            continue
        passage = Passage.of(outline.document, block)
        spans = list(grammar.sentences(passage.text))[::-1]
        for span in spans:
            named = set(grammar.TABLE_NUMBER.findall(passage.text, *span))
            if named & numbers:
                return _narrowed(
                    outline.lexicon.prose(passage, "introduction", *span), captions, outline
                )
            if distance == 0 and span == spans[0] and not (named and numbers):
                last = outline.lexicon.prose(passage, "introduction", *span)
    return _narrowed(last, captions, outline) if last else None


def _narrowed(sentence: Phrase, captions: list[Phrase], outline: Outline) -> Phrase:
    """A sentence speaks for a table in full only if it points at one that has no better caption."""
    points = grammar.POINTS_AT_A_TABLE.search(sentence.text)
    has_values = _has_values(sentence)
    if points and not has_values and not any(caption.of(QUANTITY) for caption in captions):
        return sentence
    own = (QUANTITY, SUBJECT, *outline.scheme.totals)
    if points and not has_values:
        kept = sentence.keeping(lambda name, _: name not in own or name in outline.scheme.totals)
        for name in outline.scheme.totals:
            kept = kept.doubting(name, f"only the introducing sentence names the {name}")
        return replace(kept, strangers=[])
    kept = sentence.keeping(lambda name, _: name not in own)
    return replace(kept, strangers=[], units=[] if has_values else sentence.units)
