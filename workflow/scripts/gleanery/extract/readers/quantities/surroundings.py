"""The caption, unit line and introducing sentence of a table."""

from __future__ import annotations

from dataclasses import replace
from itertools import dropwhile, islice

from gleanery.extract.geometry.grid import Grid
from gleanery.extract.geometry.sentences import sentences
from gleanery.extract.readers.quantities.measures import measures_in
from gleanery.extract.readers.quantities.outline import MAX_SENTENCES_BACK, PROSE, Outline
from gleanery.extract.readers.quantities.phrases import (
    QUANTITY,
    SUBJECT,
    Phrase,
    doubting_differences,
)
from gleanery.extract.values.vocabulary import is_out
from gleanery.model.document import Block

TITLES = ("paragraph", "caption")
# In characters. A longer line above a table is prose, not its title.
MAX_TITLE = 200

_REFERENCE = r"((?:<table>|<figure>) ?\d+(?:[.-]\d+)*)"


def surroundings_of(grid: Grid, block: Block, outline: Outline) -> list[Phrase]:
    """From the nearest outwards. `block` is the table's place in the reading order."""
    before = outline.before(block)
    titles = _titles(grid, block, outline)
    captions = [_caption(title, outline) for title in titles]
    if not grid.around.caption and (below := _title_below(block, outline)):
        above = (c for c, t in zip(captions, titles, strict=True) if t.page == block.page)
        captions = doubting_differences([below, *(c for c in above if c.place == "caption")])
    earlier = [other for other in before if other not in titles]
    headings = outline.headings_above(block)
    notes = (note for note in grid.around.below if note.id in grid.table.notes)
    passages = map(outline.passage, notes)
    lines = (
        outline.glossary.prose(passage, "note", *span)
        for passage in passages
        for span in sentences(passage.text, outline.grammar.lexicon)
    )
    units = [
        line.cut(line.units[0].start, line.units[-1].end)
        for line in lines
        if line.units and not (line.strangers or line.outs() or _has_values(line, outline))
    ]
    return captions + units + _introduction(earlier, captions, headings, outline)


def _caption(block: Block, outline: Outline) -> Phrase:
    """A footnote in a caption speaks of the marked cells alone."""
    passage = outline.passage(block)
    place = "heading" if block.kind == "heading" else "caption"
    return outline.glossary.prose(passage, place, 0, len(passage.text.partition("(*")[0]))


def _has_values(phrase: Phrase, outline: Outline) -> bool:
    return bool(measures_in(phrase.passage, phrase.start, phrase.end, None, outline.grammar))


def _titles(grid: Grid, table: Block, outline: Outline) -> list[Block]:
    """The caption with any subtitle, or else the line or heading right above the table."""
    caption, before = grid.around.caption, outline.before(table)
    if caption in before[:3]:
        return [block for block in before[: before.index(caption) + 1] if block.kind in TITLES]
    if caption:
        return [caption]
    is_under_a_table = len(before) > 1 and before[1].kind == "table"
    is_taken = is_under_a_table and before[0].page < grid.table.regions[0].page
    lines = [block for block in before[:1] if _may_be_a_title(block) and not is_taken]
    # Of two tables side by side, each has the title that precedes it in the reading order.
    above = [
        b for b in grid.around.above if outline.position.get(b.id, 0) < outline.position[table.id]
    ]
    if lines or not above or above[0].kind != "heading" or above[0] is outline.blocks[0]:
        return lines
    return above[:1] + [block for block in above[1:2] if block.kind == "caption"]


def _title_below(table: Block, outline: Outline) -> Phrase | None:
    """A line under a table that says what is measured, and leads to nothing else."""
    later = outline.blocks[outline.position[table.id] + 1 :]
    line, *others = [*islice(dropwhile(lambda b: b.item == table.item, later), 2)] or [table]
    leads_on = any(b.kind in ("table", "figure") and b.page == line.page for b in others)
    is_near = line.page == table.page or line.kind == "caption"
    if leads_on or not is_near or not _may_be_a_title(line):
        return None
    title = _caption(line, outline)
    is_of_another = outline.grammar.follows("<figure>|<source>", line.text, 0)
    return title if title.measured and not (is_of_another or _has_values(title, outline)) else None


def _may_be_a_title(block: Block) -> bool:
    is_a_line = len(block.text) < MAX_TITLE and not block.text.endswith((".", ":"))
    return block.kind in (*TITLES, "footnote") and is_a_line and block.text[:1].isalnum()


def _introduction(
    earlier: list[Block], captions: list[Phrase], headings: list[Phrase], outline: Outline
) -> list[Phrase]:
    """The sentence that points at the table, then the others of the paragraph before it."""
    grammar, glossary = outline.grammar, outline.glossary
    numbers = {number for caption in captions for number in _references(caption.text, outline)}
    pointing: list[Phrase] = []
    others: list[Phrase] = []
    for distance, block in enumerate(earlier):
        if block.kind not in PROSE or (distance and not numbers & _references(block.text, outline)):
            continue
        passage = outline.passage(block)
        spans = list(sentences(passage.text, grammar.lexicon))[::-1][:MAX_SENTENCES_BACK]
        for position, span in enumerate(spans):
            named = _references(passage.text[slice(*span)], outline)
            is_last = (distance, position) == (0, 0)
            points = is_last and grammar.find("<table>|<following>|:$", passage.text, *span)
            if named & numbers if named and numbers else points:
                place = "reference" if distance else "introduction"
                pointing.append(glossary.prose(passage, place, *span))
            elif not (distance or named):
                read = glossary.prose if is_last else glossary.skim
                others.append(read(passage, "introduction", *span))
    if not pointing and others and _fills_a_gap(others[0], captions, outline):
        pointing.append(others.pop(0))
    nearby = doubting_differences([outline.loosened(phrase, headings) for phrase in others])
    if any(caption.measured for caption in captions):
        nearby = [phrase.without(outline.scheme.placed) for phrase in nearby]
    return [_narrowed(phrase, captions, outline) for phrase in pointing[:1]] + nearby


def _references(text: str, outline: Outline) -> set[tuple[str, str]]:
    """Each by the first letter of its kind and by its number: "Tab. 3" is "Tabelle 3"."""
    found = outline.grammar.pattern(_REFERENCE).findall(text)
    return {(name[0].lower(), "".join(filter(str.isdigit, name))) for name in found}


def _fills_a_gap(sentence: Phrase, captions: list[Phrase], outline: Outline) -> bool:
    """A sentence without values introduces a table if it gives the unit or the missing quantity."""
    names_it = sentence.of(QUANTITY) and not any(caption.of(QUANTITY) for caption in captions)
    return bool(names_it or sentence.units) and not _has_values(sentence, outline)


def _narrowed(sentence: Phrase, captions: list[Phrase], outline: Outline) -> Phrase:
    """A sentence speaks for a table in full only where no caption says what it holds."""
    has_values, totals = _has_values(sentence, outline), outline.scheme.totals
    if not has_values and not any(caption.of(QUANTITY) for caption in captions):
        return sentence
    is_open = has_values or outline.enumerates(sentence)
    kept = sentence.without(SUBJECT, *((QUANTITY, *totals) if is_open else ()))
    kept = kept.keeping(lambda name, mention: name != QUANTITY or not is_out(mention.id))
    kept = kept.doubting("only the introducing sentence names it", *totals)
    return replace(kept, strangers=[], units=[] if has_values else sentence.units)
