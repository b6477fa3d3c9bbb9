"""Find the numbers in running text, each with its own clause."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from gleanery.extract.geometry.passage import Passage
from gleanery.extract.geometry.sentences import sentences
from gleanery.extract.readers.quantities import grammar
from gleanery.extract.readers.quantities.clauses import Clause, clauses_of, predicate_of, taken_over
from gleanery.extract.readers.quantities.context import Context
from gleanery.extract.readers.quantities.measures import measures_in
from gleanery.extract.readers.quantities.outline import MAX_SENTENCES_BACK, Outline
from gleanery.extract.readers.quantities.phrases import (
    QUANTITY,
    YEAR,
    Phrase,
    Span,
    doubting_differences,
)
from gleanery.extract.readers.quantities.scheme import Scheme
from gleanery.extract.values.vocabulary import is_out, vocabulary_of
from gleanery.model.document import Block
from gleanery.values.units import unit_at

# A longer run without a full stop is a chart's labels or a table that was not recognised.
MAX_SENTENCE = 1000

_DIGITS = re.compile(r"\d+")


@dataclass
class _Paragraph:
    passage: Passage
    headings: list[Phrase]
    announcement: list[Phrase]
    """The sentence with a colon before a list."""
    earlier: list[Span] = field(default_factory=list)
    analysed: dict[Span, Phrase] = field(default_factory=dict)
    topic: list[Phrase] = field(default_factory=list)
    """What the previous sentence was about, for one that goes on with "of which" or "it"."""


def contexts_in_prose(outline: Outline) -> Iterator[Context]:
    lead: list[Block] = []
    for blocks in outline.paragraphs():
        is_item = blocks[0].kind == "list_item" or blocks[0].text[:1] in "•■▪–-"
        if _may_state_a_value(" ".join(block.text for block in blocks), outline.scheme):
            passage = Passage.of(outline.document, *blocks)
            announcement = _announcement(lead, outline) if is_item else []
            paragraph = _Paragraph(passage, outline.headings_above(blocks[0]), announcement)
            for sentence in sentences(passage.text):
                yield from _in_sentence(sentence, paragraph, outline)
                paragraph.earlier.append(sentence)
        if not is_item:
            lead = blocks


def _announcement(blocks: list[Block], outline: Outline) -> list[Phrase]:
    if not blocks or not blocks[-1].text.endswith(":"):
        return []
    passage = Passage.of(outline.document, *blocks)
    *_, sentence = sentences(passage.text)
    return [outline.lexicon.prose(passage, "introduction", *sentence)]


def _in_sentence(sentence: Span, paragraph: _Paragraph, outline: Outline) -> Iterator[Context]:
    start, end = sentence
    passage, topic = paragraph.passage, paragraph.topic
    paragraph.topic = []
    if end - start > MAX_SENTENCE or not _may_state_a_value(
        passage.text[start:end], outline.scheme
    ):
        return
    if not (measures := measures_in(passage, start, end, outline.decimal_mark)):
        return
    clauses = clauses_of(sentence, measures, outline)
    link = _link_back(clauses[0].phrase, paragraph, outline)
    if not link:
        topic = []
    elif not topic and not paragraph.announcement:
        clauses[0] = clauses[0].with_stranger(*link)
    lead = replace(clauses[0].phrase, place="introduction", units=[])
    paragraph.topic = [lead, *topic][:MAX_SENTENCES_BACK]
    is_dated = any(clause.phrase.of(YEAR) for clause in clauses)
    near = topic + paragraph.announcement + _setting(paragraph, outline, is_dated=is_dated)
    for position, clause in enumerate(clauses):
        if clause.measure.unit:
            context = Context(
                clause.measure,
                clause.measure.unit,
                _unit_phrase(clauses, position),
                [clause.phrase, *taken_over(clauses, position, outline)],
                near,
                paragraph.headings,
                outline.decimal_mark,
                predicate=predicate_of(clauses, position),
                is_change=clause.is_change,
                is_level=clause.is_level,
                is_hypothetical=bool(grammar.MODAL.search(passage.text, start, end)),
                doubts=[clause.doubt] if clause.doubt else [],
            )
            if is_dated and not any(phrase.of(YEAR) for phrase in context.own):
                context.doubts.append("its sentence has a year that may or may not be its own")
            yield context


def _may_state_a_value(text: str, scheme: Scheme) -> bool:
    """A quick look that spares most sentences their analysis. Percentages are everywhere."""
    units = (unit_at(text, digits.end()) for digits in _DIGITS.finditer(text))
    parameters = [found[1] for unit in units if unit and (found := scheme.parameter_of(unit))]
    if not parameters or not all(parameter.whole for parameter in parameters):
        return bool(parameters)
    named = {mention.id for mention in scheme.vocabularies[QUANTITY].find(text)}
    return any(named.intersection(parameter.whole) for parameter in parameters)


def _link_back(first: Phrase, paragraph: _Paragraph, outline: Outline) -> Span | None:
    """The words by which a sentence goes on from the one before: "of which", "it", "demand"."""
    if match := grammar.CONTINUES.search(first.text):
        stands_alone = first.of(QUANTITY) and first.of(YEAR) and not grammar.PART_OF.match(match[0])
        if not stands_alone:
            return first.start + match.start(), first.start + match.end()
    if paragraph.earlier and not any(first.of(name) for name in outline.scheme.totals):
        for word in vocabulary_of(tuple(outline.scheme.options.vague)).find(first.text):
            return first.start + word.start, first.start + word.end
    return None


def _unit_phrase(clauses: list[Clause], position: int) -> Phrase:
    unit = clauses[position].measure.unit
    holders = (c.phrase for c in clauses[position:] if unit and unit.end <= c.phrase.end)
    return next(holders, clauses[position].phrase)


def _setting(paragraph: _Paragraph, outline: Outline, *, is_dated: bool) -> list[Phrase]:
    """The year, scenario and area that earlier sentences have set."""
    phrases = []
    for sentence in reversed(paragraph.earlier[-MAX_SENTENCES_BACK:]):
        if not outline.may_set_the_scene(paragraph.passage.text[slice(*sentence)]):
            continue
        if sentence not in paragraph.analysed:
            analysed = outline.lexicon.prose(paragraph.passage, "introduction", *sentence)
            paragraph.analysed[sentence] = analysed
        whole = paragraph.analysed[sentence]
        phrase = outline.loosened(whole, paragraph.headings)
        if not is_dated and whole.of(YEAR):
            # A sentence that leans on another for its year may do so for its topic.
            is_dated = True
            for name in outline.scheme.totals:
                classes = [mention for mention in whole.of(name) if not is_out(mention.id)]
                phrase = phrase.with_mentions(name, classes)
                phrase = phrase.doubting(name, "only an earlier sentence names it")
        phrases.append(phrase)
    return doubting_differences(phrases)
