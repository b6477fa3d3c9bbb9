"""Find the numbers in running text, each with its own clause."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from gleanery.extract.readers.quantities import grammar
from gleanery.extract.readers.quantities.clauses import Clause, clauses_of, taken_over
from gleanery.extract.readers.quantities.context import Context
from gleanery.extract.readers.quantities.measures import measures_in
from gleanery.extract.readers.quantities.outline import Outline
from gleanery.extract.readers.quantities.passage import Passage
from gleanery.extract.readers.quantities.phrases import YEAR, Phrase, Span
from gleanery.model.document import Block

# A longer run without a full stop is a chart's labels or a table that was not recognised.
MAX_SENTENCE = 1000
# How far back a sentence takes its year and scenario from.
MAX_SENTENCES_BACK = 8

_HAS_A_DIGIT = re.compile(r"\d")


@dataclass
class _Paragraph:
    passage: Passage
    headings: list[Phrase]
    announcement: list[Phrase]
    """The sentence with a colon before a list."""
    earlier: list[Span] = field(default_factory=list)
    topic: list[Phrase] = field(default_factory=list)
    """What the previous sentence was about, for one that goes on with "of which" or "it"."""


def contexts_in_prose(outline: Outline) -> Iterator[Context]:
    lead: list[Block] = []
    for blocks in outline.paragraphs():
        is_item = blocks[0].kind == "list_item" or blocks[0].text[:1] in "•■▪–-"
        if any(_HAS_A_DIGIT.search(block.text) for block in blocks):
            passage = Passage.of(outline.document, *blocks)
            announcement = _announcement(lead, outline) if is_item else []
            paragraph = _Paragraph(passage, outline.headings_above(blocks[0]), announcement)
            for sentence in grammar.sentences(passage.text):
                yield from _in_sentence(sentence, paragraph, outline)
                paragraph.earlier.append(sentence)
        if not is_item:
            lead = blocks


def _announcement(blocks: list[Block], outline: Outline) -> list[Phrase]:
    if not blocks or not blocks[-1].text.endswith(":"):
        return []
    passage = Passage.of(outline.document, *blocks)
    *_, sentence = grammar.sentences(passage.text)
    return [outline.lexicon.prose(passage, "introduction", *sentence)]


def _in_sentence(sentence: Span, paragraph: _Paragraph, outline: Outline) -> Iterator[Context]:
    start, end = sentence
    passage, topic = paragraph.passage, paragraph.topic
    paragraph.topic = []
    measures = measures_in(passage, start, end, outline.decimal_mark)
    if end - start > MAX_SENTENCE or not any(
        measure.unit and outline.scheme.parameter_of(measure.unit) for measure in measures
    ):
        return
    clauses = clauses_of(sentence, measures, outline)
    continues = grammar.CONTINUES.search(passage.text[start : clauses[0].phrase.end])
    near = (topic if continues else []) + paragraph.announcement + _setting(paragraph, outline)
    if continues and not topic and not paragraph.announcement:
        clauses[0] = clauses[0].with_stranger(start + continues.start(), start + continues.end())
    lead = replace(clauses[0].phrase, place="introduction", units=[])
    paragraph.topic = [lead, *topic] if continues and len(topic) < MAX_SENTENCES_BACK else [lead]
    for position, clause in enumerate(clauses):
        if clause.measure.unit:
            own = [clause.phrase, *taken_over(clauses, position, outline)]
            context = Context(
                clause.measure,
                clause.measure.unit,
                _unit_phrase(clauses, position),
                own,
                near,
                paragraph.headings,
                outline.decimal_mark,
            )
            yield _with_grammar(context, clause, sentence)


def _unit_phrase(clauses: list[Clause], position: int) -> Phrase:
    unit = clauses[position].measure.unit
    holders = (c.phrase for c in clauses[position:] if unit and unit.end <= c.phrase.end)
    return next(holders, clauses[position].phrase)


def _setting(paragraph: _Paragraph, outline: Outline) -> list[Phrase]:
    """The year, scenario and area that earlier sentences have set. Nothing else carries on."""
    scheme = outline.scheme
    carried = {YEAR} | {name for name, o in scheme.coordinates.items() if o.present or o.named}
    phrases = []
    for sentence in reversed(paragraph.earlier[-MAX_SENTENCES_BACK:]):
        phrase = outline.lexicon.prose(paragraph.passage, "introduction", *sentence)
        phrases.append(replace(phrase.keeping(lambda name, _: name in carried), strangers=[]))
    for name in carried:
        if len({class_id for phrase in phrases for class_id in phrase.ids(name)}) > 1:
            reason = f"earlier sentences name more than one {name}"
            phrases = [phrase.doubting(name, reason) for phrase in phrases]
    return phrases


def _with_grammar(context: Context, clause: Clause, sentence: Span) -> Context:
    measure, text = clause.measure, clause.phrase.passage.text
    context.is_change = (
        clause.is_change
        or text[measure.start] in "+-−–"
        or bool(grammar.MORE_OR_LESS.match(text, measure.end))
    )
    context.is_level = clause.role in ("from", "to")
    context.is_hypothetical = bool(grammar.MODAL.search(text, *sentence))
    if negation := grammar.NEGATION.search(clause.phrase.text):
        context.doubts.append(f"its clause says '{negation[0]}'")
    if clause.doubt:
        context.doubts.append(clause.doubt)
    return context
