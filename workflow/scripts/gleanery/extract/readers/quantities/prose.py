"""Find the numbers in running text, each with its own clause."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from gleanery.extract.geometry.sentences import sentences
from gleanery.extract.readers.quantities.clauses import Clause, clauses_of
from gleanery.extract.readers.quantities.context import Context
from gleanery.extract.readers.quantities.grammar import MODIFIERS
from gleanery.extract.readers.quantities.grammar import YEAR as ANY_YEAR
from gleanery.extract.readers.quantities.inheritance import (
    chains_of,
    is_bound,
    predicate_of,
    taken_over,
)
from gleanery.extract.readers.quantities.measures import measures_in
from gleanery.extract.readers.quantities.notes import restrictions_in_prose
from gleanery.extract.readers.quantities.outline import MAX_SENTENCES_BACK, Outline
from gleanery.extract.readers.quantities.phrases import (
    GENERAL,
    OTHER,
    QUANTITY,
    SUBJECT,
    YEAR,
    Phrase,
    Span,
    doubting_differences,
)
from gleanery.extract.values.vocabulary import vocabulary_of
from gleanery.model.document import Block
from gleanery.values.units import unit_at

# A longer run without a full stop is a chart's labels or a table that was not recognised.
MAX_SENTENCE = 1000
# How many sentences back the one may stand that says what a number measures.
MAX_TOPIC_BACK = 3

_DIGITS = re.compile(r"\d+")


def contexts_in_prose(outline: Outline) -> Iterator[Context]:
    lead: list[Block] = []
    for blocks in outline.paragraphs():
        is_item = blocks[0].kind == "list_item" or blocks[0].text[:1] in "•■▪–-"
        announcing = lead if is_item and lead and lead[-1].text.endswith(":") else []
        text = " ".join(block.text for block in blocks)
        around = " ".join([*(block.text for block in announcing), text])
        if _may_state_a_value(text, around, blocks[0], outline):
            yield from _Paragraph(blocks, announcing, outline).contexts()
        if not is_item:
            lead = blocks


def _may_state_a_value(text: str, around: str, block: Block, outline: Outline) -> bool:
    """A quick look that spares most sentences their analysis. Percentages are everywhere."""
    scheme, vocabularies = outline.scheme, outline.scheme.vocabularies
    units = (unit_at(text, digits.end()) for digits in _DIGITS.finditer(text))
    parameters = [found[1] for unit in units if unit and (found := scheme.parameter_of(unit))]
    if not parameters or not all(parameter.whole for parameter in parameters):
        return bool(parameters)
    wholes = {class_id for parameter in parameters for class_id in scheme.wholes_of(parameter)}
    if any(m.id in wholes for name in (QUANTITY, GENERAL) for m in vocabularies[name].find(around)):
        return True
    has_a_class = any(vocabularies[name].find(text) for name in scheme.totals)
    return has_a_class and any(wholes & h.ids(QUANTITY) for h in outline.headings_above(block))


def _may_be_a_level(clause: Clause) -> bool:
    is_relative = clause.measure.unit is not None and clause.measure.unit.per
    return not (clause.is_change or is_relative)


def _owned(clause: Clause, outline: Outline) -> Clause:
    """Once a clause has said whose number it is, a later noun narrows only as an attribute."""
    phrase, scheme, grammar = clause.phrase, outline.scheme, outline.grammar
    text, number = phrase.passage.text, clause.measure.start
    is_share = clause.measure.unit is not None and clause.measure.unit.symbol == "percent"
    parts = phrase.parts(scheme.totals)
    owners = [m for name, m in parts if name == scheme.broad or is_share]
    if not owners:
        return clause
    governed = rf"(?:<of>|<within>|<upon>|<to>|<for>) {MODIFIERS}"
    since = max(owners[0].end, number)
    named = [*(mention for _, mention in parts), *phrase.measured]

    def narrows(start: int, end: int) -> bool:
        is_beside = any(m.start <= end + 1 and start <= m.end + 1 for m in named)
        is_marker = grammar.fills("<other_time>|<subset>", text, start, end)
        return start < since or is_beside or is_marker or grammar.precedes(governed, text, start)

    strangers = [span for span in phrase.strangers if narrows(*span)]
    return replace(clause, phrase=replace(phrase, strangers=strangers))


class _Paragraph:
    def __init__(self, blocks: list[Block], announcing: list[Block], outline: Outline) -> None:
        """`announcing` ends with the colon before a list."""
        self._blocks, self._outline, self._grammar = blocks, outline, outline.grammar
        self._passage = outline.passage(*blocks)
        self._sentences = list(sentences(self._passage.text, outline.grammar.lexicon))
        self._headings = outline.headings_above(blocks[0])
        self._skimmed: dict[Span, Phrase] = {}
        self._topics: dict[Span, tuple[list[Phrase], int]] = {}
        self._announcement = []
        if announcing:
            passage = outline.passage(*announcing)
            *_, last = sentences(passage.text, outline.grammar.lexicon)
            lead = outline.glossary.prose(passage, "introduction", *last)
            # One that names no quantity says only when and where its items hold.
            setting = lead.only(YEAR, outline.scheme.timed, outline.scheme.placed)
            self._announcement = [lead if lead.of(QUANTITY) else setting]

    def contexts(self) -> Iterator[Context]:
        text, lead = self._passage.text, " ".join(p.text for p in self._announcement)
        for number, (start, end) in enumerate(self._sentences):
            since = self._sentences[max(number - MAX_TOPIC_BACK, 0)][0]
            if end - start <= MAX_SENTENCE and _may_state_a_value(
                text[start:end], f"{lead} {text[since:end]}", self._blocks[0], self._outline
            ):
                yield from self._in_sentence(number)

    def _in_sentence(self, number: int) -> Iterator[Context]:
        outline, passage, span = self._outline, self._passage, self._sentences[number]
        mark = outline.decimal_mark_on(self._blocks[0].page)
        measures = measures_in(passage, *span, mark, self._grammar)
        if not measures:
            return
        sentence = replace(self._skim(number), place="sentence")
        clauses = clauses_of(sentence, measures, outline)
        # Unknown words cost the most, and matter only where a number may be a level.
        if any(map(_may_be_a_level, clauses)):
            sentence = outline.glossary.prose(passage, "sentence", *span)
            clauses = clauses_of(sentence, measures, outline)
        theme = self._theme(number)
        clauses = [self._pointing_back(_owned(c, outline), theme) for c in clauses]
        clauses[0], topic = self._linked(clauses[0], sentence, number)
        chains = chains_of(clauses, outline)
        self._topics[span] = [*chains[0][:1], *topic][:MAX_SENTENCES_BACK], measures[0].start
        opening = sentence.cut(span[0], clauses[0].phrase.start)
        near = [opening.only(YEAR, outline.scheme.timed), *topic, *self._announcement, *theme]
        is_dated = bool(sentence.of(YEAR))
        follows_a_value = number > 0 and self._sentences[number - 1] in self._topics
        is_bare = not any(sentence.of(name) for name in outline.scheme.totals)
        near += self._setting(number, is_dated=is_dated and not (follows_a_value and is_bare))
        restrictions, doubts = restrictions_in_prose(self._blocks, sentence, outline)
        doubts += [] if sentence.strangers else self._stays_abroad(number)
        # A later subordinate clause may say "could" of something else.
        aside = self._grammar.find(", ", passage.text, measures[-1].end, span[1])
        past = self._grammar.find("<past>", passage.text, *span)
        reach = aside.start() if aside and past else span[1]
        # So may an earlier one: "As one can see, demand was 5 GWh."
        since = max(passage.text.rfind(", ", span[0], past.start()), span[0]) if past else span[0]
        # A share may be of what a later clause names.
        wholes = sentence.only(QUANTITY).keeping(outline.is_no_share)
        wholes = wholes.with_mentions(QUANTITY, wholes.measured)
        page = passage.evidence(measures[0].start, measures[0].end, "sentence")[0].page
        tail = sentence.cut(clauses[-1].phrase.end, span[1])
        is_only_a_year = self._grammar.fills(rf", <in_the_year> {ANY_YEAR}\.?", tail.text)
        trailing = tail.ids(YEAR) if is_only_a_year else set()
        for position, (clause, chain) in enumerate(zip(clauses, chains, strict=True)):
            if (unit := clause.measure.unit) is None:
                continue
            is_undated = is_dated and not any(phrase.of(YEAR) for phrase in [*chain, opening])
            is_open = is_undated and not (clause.role == "from" and not topic)
            context = Context(
                clause.measure,
                unit,
                sentence,
                chain,
                [*restrictions, *(near if not is_undated else [p.without(YEAR) for p in near])]
                + [wholes] * (unit.symbol == "percent"),
                self._headings,
                mark,
                self._blocks[0],
                f"the sentence '{sentence.text[:24].replace(';', ',')}…' on page {page}",
                predicate=predicate_of(clauses, position, outline),
                share_of=self._shared_out(clauses, position),
                is_change=clause.is_change,
                is_level=clause.is_level,
                is_start=clause.role == "from",
                is_hypothetical=bool(self._grammar.find("<modal>", passage.text, since, reach)),
                doubts=[*doubts, *filter(None, [clause.doubt])],
            )
            if not clause.phrase.of(YEAR) and trailing - {i for p in chain for i in p.ids(YEAR)}:
                is_open = is_open or position > 0
            if is_open or (is_undated and not any(p.of(outline.scheme.timed) for p in chain)):
                context.doubts.append("its sentence has a year that may or may not be its own")
            yield from self._each(context)

    def _stays_abroad(self, number: int) -> list[str]:
        """After a sentence on the state or the country, only the town's name leads back to it."""
        scheme, portrait = self._outline.scheme, self._outline.portrait
        if not (number and portrait.is_of_one_place):
            return []
        before = self._skim(number - 1)
        if any(scheme.places.assumed in p.ids(scheme.placed) for p in (before, self._skim(number))):
            return []
        names = (before.quote(mention) for mention in before.of(QUANTITY) if mention.id == OTHER)
        is_a_topic = before.measured
        return [
            f"it may be about '{n}'" for n in names if is_a_topic and portrait.is_a_proper_name(n)
        ]

    def _pointing_back(self, clause: Clause, theme: list[Phrase]) -> Clause:
        """ "Here" and "this" stand for something narrower, unless a sector is named above."""
        text, phrase, broad = self._passage.text, clause.phrase, self._outline.scheme.broad
        word = self._grammar.find("<anaphor>(?! <same_time>)", text, phrase.start, phrase.end)
        if not word or theme or phrase.ids(broad):
            return clause
        is_a_sector = self._grammar.follows(" <sector>", text, word.end())
        if is_a_sector and any(heading.ids(broad) for heading in self._headings):
            return clause
        # After a comma, it stands for what the sentence has just named.
        is_relative = not is_a_sector and self._grammar.precedes(", ", text, word.start())
        is_idle = is_relative or (not is_a_sector and word.start() > clause.measure.start)
        return clause if is_idle else clause.with_stranger(*word.span())

    def _each(self, context: Context) -> Iterator[Context]:
        """In "homes and transport use 23 % each", one number states two facts."""
        phrase, *others = context.own
        lists = [name for name in self._outline.scheme.totals if len(phrase.ids(name)) > 1]
        text, number = phrase.passage.text, context.measure.start
        is_of_each = self._grammar.precedes("<each>(?: <hedges>)* ", text, number)
        if is_of_each and not lists and len(phrase.of(YEAR)) < 2:
            context.doubts.append("it holds for each of several things")
        if len(lists) != 1 or not self._grammar.find("<each>", phrase.text):
            yield context
            return
        for mention in phrase.of(lists[0]):
            yield replace(context, own=[phrase.with_mentions(lists[0], [mention]), *others])

    def _shared_out(self, clauses: list[Clause], position: int) -> frozenset[str]:
        """In "228 GWh (31 %)", the percentage is a share of that; in "gas (31 %)", of something."""
        before, clause = clauses[position - 1], clauses[position]
        scheme, start = self._outline.scheme, clause.measure.start
        ends = (mention.end for _, mention in clause.phrase.parts(scheme.totals))
        if start - len(" (") in ends and self._passage.text[start - 1] == "(":
            return frozenset(scheme.options.parameters)
        if clause.role != "restated" or before.role in ("to", "from") or not before.measure.unit:
            return frozenset()
        found = self._outline.scheme.parameter_of(before.measure.unit)
        return frozenset([found[0]] if found else [])

    def _linked(self, first: Clause, sentence: Phrase, number: int) -> tuple[Clause, list[Phrase]]:
        """A sentence goes on from the one before if it says "of which", "it" or no quantity."""
        phrase, scheme = first.phrase, self._outline.scheme
        link = self._grammar.find("<common.of_which>|<goes_on>|<it>", phrase.text)
        if (
            link
            and phrase.of(QUANTITY)
            and phrase.of(YEAR)
            and self._grammar.fills("<it>", link[0])
        ):
            link = None
        span = (phrase.start + link.start(), phrase.start + link.end()) if link else None
        vague = vocabulary_of(tuple(scheme.options.vague)).find(phrase.text)
        is_vague = vague and number and not phrase.parts(scheme.totals)
        if is_vague and not link and not self._names_it_fully(phrase, vague[0].start):
            span = phrase.start + vague[0].start, phrase.start + vague[0].end
        in_units = [(unit.start, unit.end) for unit in sentence.units]
        named = sentence.keeping(self._outline.says_what_it_is).of(QUANTITY)
        if not span and any(not any(a <= m.end - 1 < b for a, b in in_units) for m in named):
            return first, []
        topic, at = self._topic_before(number)
        if not topic:
            is_open = span and not self._announcement and (link or self._has_parts_before(number))
            return first.with_stranger(*span) if span and is_open else first, []
        if span:
            strangers = [other for other in phrase.strangers if not span[0] <= other[0] < span[1]]
            first = replace(first, phrase=replace(phrase, strangers=strangers))
        topic = [replace(p, place="introduction", units=[]) for p in topic]
        return first, taken_over(topic, first, self._outline, at)

    def _names_it_fully(self, phrase: Phrase, vague: int) -> bool:
        return any(m.start != phrase.start + vague for m in phrase.of(QUANTITY)) and bool(
            phrase.of(YEAR)
        )

    def _has_parts_before(self, number: int) -> bool:
        return bool(self._skim(number - 1).parts(self._outline.scheme.totals))

    def _topic_before(self, number: int) -> tuple[list[Phrase], int]:
        """What the last sentence with a quantity was about, and where its number stands."""
        for earlier in reversed(range(max(number - MAX_TOPIC_BACK, 0), number)):
            span = self._sentences[earlier]
            if span in self._topics:
                return self._topics[span]
            if self._skim(earlier).keeping(self._outline.says_what_it_is).of(QUANTITY):
                phrase = self._outline.glossary.prose(self._passage, "sentence", *span)
                return [self._as_a_topic(phrase)], span[1]
        return [], 0

    def _as_a_topic(self, sentence: Phrase) -> Phrase:
        """Of a sentence without a figure, only what describes its quantity carries on."""
        outline = self._outline
        parts = (*outline.scheme.totals, SUBJECT)
        if outline.enumerates(sentence):
            return sentence.without(*parts)
        return sentence.keeping(lambda name, m: name not in parts or is_bound(m, sentence, outline))

    def _skim(self, number: int) -> Phrase:
        span = self._sentences[number]
        if span not in self._skimmed:
            self._skimmed[span] = self._outline.glossary.skim(self._passage, "introduction", *span)
        return self._skimmed[span]

    def _setting(self, number: int, *, is_dated: bool) -> list[Phrase]:
        """The year, scenario and area that earlier sentences have set, and what they are about."""
        phrases, scheme = [], self._outline.scheme
        earlier = [self._skim(n) for n in range(max(number - MAX_SENTENCES_BACK, 0), number)]
        for whole in reversed(earlier):
            phrase = self._outline.loosened(whole, self._headings)
            parts = [part for part in whole.parts(scheme.totals) if part[0] in scheme.totals]
            # A sentence that leans on another for its year may do so for its topic.
            for name, mention in parts if not is_dated and len(parts) == 1 else ():
                phrase = phrase.with_mentions(name, [mention])
                phrase = phrase.doubting("only an earlier sentence names it", name)
            is_dated = is_dated or bool(whole.of(YEAR)) or len(parts) > 1
            phrases.append(phrase)
        return doubting_differences(phrases)

    def _theme(self, number: int) -> list[Phrase]:
        """A paragraph that opens with one sector's figures, and names no other, is about it."""
        scheme, opening = self._outline.scheme, self._skim(0)
        own, broad = self._skim(number), scheme.broad
        if not (number and opening.measured) or self._grammar.find("<the_whole>", own.text):
            return []
        said = [self._skim(n) for n in range(number)]
        named = {i for phrase in said for i in phrase.ids(broad)}
        named -= {OTHER, *scheme.totals.values()}
        theme = opening.keeping(lambda name, mention: name == broad and mention.id in named)
        is_plain = len(named) == 1 and not own.ids(scheme.placed) - {scheme.places.assumed}
        return [theme.only(broad)] if theme.mentions and is_plain else []
