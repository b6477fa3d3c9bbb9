"""Divide a sentence among its numbers, and say what each takes over from the others."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from gleanery.extract.readers.quantities import grammar
from gleanery.extract.readers.quantities.measures import Measure
from gleanery.extract.readers.quantities.outline import Outline
from gleanery.extract.readers.quantities.phrases import QUANTITY, SUBJECT, YEAR, Phrase, Span
from gleanery.extract.values.vocabulary import Mention
from gleanery.values.units import is_convertible

_YEAR = re.compile(grammar.YEAR)
# What still belongs to a number when no comma or conjunction marks the next clause.
_TRAILER = re.compile(
    rf"(?: \([^()]*\)| (?:im Jahre?|in|für) {grammar.YEAR}| (?:(?:an|auf|für) )?[A-ZÄÖÜ][\w-]+)*"
)
_SMALL_WORD = re.compile(r"\b[a-zäöü]{2,}")
_RESTATING = re.compile(r" ?(?:\((?:bzw\. )?|bzw\. |oder |or )(?:[a-z.]+ )?")
_RESPECTIVELY = re.compile(r"\b(?:bzw\.|beziehungsweise|respektive|respectively)")


@dataclass(frozen=True)
class Clause:
    measure: Measure
    phrase: Phrase
    role: Literal["", "from", "to", "restated"] = ""
    """`restated` measures the same thing otherwise, as in "228 GWh (31 %)"."""
    is_change: bool = False
    is_level: bool = False
    doubt: str = ""

    def with_stranger(self, start: int, end: int) -> Clause:
        strangers = [*self.phrase.strangers, (start, end)]
        return replace(self, phrase=replace(self.phrase, strangers=strangers))

    def tail(self, names: Iterable[str]) -> Phrase:
        """What it says of these fields after its number."""
        wanted, end = set(names), self.measure.end
        phrase = self.phrase.keeping(lambda name, m: name in wanted and m.start >= end)
        return replace(phrase, strangers=[s for s in phrase.strangers if s[0] >= end], units=[])


def clauses_of(sentence: Span, measures: list[Measure], outline: Outline) -> list[Clause]:
    passage = measures[0].passage
    measures = measures[:1] + [b for a, b in pairwise(measures) if not _repeats(a, b)]
    cuts = [_cut(passage.text, before.end, after.start) for before, after in pairwise(measures)]
    clauses: list[Clause] = []
    spans = zip([sentence[0], *cuts], [*cuts, sentence[1]], strict=True)
    for measure, (start, end) in zip(measures, spans, strict=True):
        stop = grammar.CLAUSE_END.search(passage.text, measure.end, end)
        phrase = outline.lexicon.prose(passage, "sentence", start, stop.start() if stop else end)
        clauses.append(_clause(measure, phrase, clauses[-1] if clauses else None))
    _pair_from_and_to(clauses)
    if _RESPECTIVELY.search(passage.text, *sentence):
        _deal_out(clauses)
    return clauses


def predicate_of(clauses: list[Clause], position: int) -> list[Phrase]:
    """The verb at the end of a list of numbers speaks for them all."""
    text = clauses[-1].phrase.passage.text
    verbs = clauses[-1].tail([QUANTITY]).keeping(lambda _, mention: text[mention.start].islower())
    return [verbs] if _is_a_list(clauses[position:]) else []


def _is_a_list(clauses: list[Clause]) -> bool:
    first, last = clauses[0].measure, clauses[-1].measure
    return not grammar.SUBORDINATE.search(first.passage.text, first.end, last.start)


def taken_over(clauses: list[Clause], position: int, outline: Outline) -> list[Phrase]:
    """What a clause leaves unsaid, it shares with the clauses before it."""
    clause, scheme = clauses[position], outline.scheme
    phrases = [
        following.tail(following.phrase.mentions.keys() - {QUANTITY})
        for following in clauses[position + 1 : position + 2]
        if following.role == "restated"
    ]
    for earlier in reversed(clauses[:position]):
        phrase = replace(earlier.phrase, units=[])
        if clause.role == "restated" or (clause.role == "to" and earlier.role == "from"):
            if clause.role == "to":
                phrase = _without_its_time(phrase, outline)
            phrases.append(phrase)
            continue
        if earlier is not clauses[0] or clause.phrase.of(QUANTITY):
            phrase = replace(phrase, strangers=[s for s in phrase.strangers if _leads(s, earlier)])
        for name in (*scheme.totals, SUBJECT):
            if reason := _why_not_shared(name, earlier, clause, clauses[:position]):
                phrase = phrase.doubting(name, reason)
        if earlier.role == "from":
            phrase = _without_its_time(phrase, outline)
        phrases.append(_without_own_subjects(phrase, earlier))
    return phrases + _said_at_the_end(clauses, position, outline)


def _without_own_subjects(phrase: Phrase, earlier: Clause) -> Phrase:
    """What narrows a number from behind is its own."""
    return phrase.keeping(lambda name, m: name != SUBJECT or m.start < earlier.measure.start)


def _leads(span: Span, clause: Clause) -> bool:
    return span[0] < clause.measure.start


def _why_not_shared(name: str, earlier: Clause, clause: Clause, before: list[Clause]) -> str:
    mentions = earlier.phrase.of(name)
    trails = any(mention.start > earlier.measure.start for mention in mentions)
    varies = len({class_id for other in before for class_id in other.phrase.ids(name)}) > 1
    if trails or varies or _starts_afresh(clause, earlier):
        return "it is taken from another clause"
    return ""


def _starts_afresh(clause: Clause, earlier: Clause) -> bool:
    """In "gas use is 3 GWh, heat demand 5 GWh", the second names a quantity of its own."""
    own = {m.id for m in clause.phrase.of(QUANTITY) if m.start < clause.measure.start}
    return not own.isdisjoint(earlier.phrase.ids(QUANTITY))


def _without_its_time(phrase: Phrase, outline: Outline) -> Phrase:
    present = {options.present for options in outline.scheme.coordinates.values()}
    return phrase.keeping(lambda name, mention: name != YEAR and mention.id not in present)


def _said_at_the_end(clauses: list[Clause], position: int, outline: Outline) -> list[Phrase]:
    """A year, scenario or quantity after the last number may hold for all of them."""
    if position == len(clauses) - 1 or clauses[position].role == "from":
        return []
    names = [YEAR, *(name for name, o in outline.scheme.coordinates.items() if o.present)]
    names += [QUANTITY] if _is_a_list(clauses[position:]) else []
    phrase = replace(clauses[-1].tail(names), strangers=[])
    return [phrase.doubting(YEAR, "it may belong to the last number alone")]


def _cut(text: str, start: int, end: int) -> int:
    gap = text[start:end]
    for pattern in grammar.BREAKS:
        if match := pattern.search(gap):
            return start + match.start()
    trailer = _TRAILER.match(gap)
    return start + (trailer.end() if trailer else 0)


def _restates(before: Measure, measure: Measure) -> bool:
    gap = measure.passage.text[before.end : measure.start]
    units = {unit.symbol for unit in (before.unit, measure.unit) if unit}
    return len(units) == 2 and bool(_RESTATING.fullmatch(gap))


def _repeats(before: Measure, measure: Measure) -> bool:
    """In "228 PJ (63 TWh)", the second number says nothing new and is rounded otherwise."""
    if not (before.unit and measure.unit and _restates(before, measure)):
        return False
    return is_convertible(measure.unit, before.unit.symbol)


def _clause(measure: Measure, phrase: Phrase, before: Clause | None) -> Clause:
    text, start = phrase.passage.text, measure.start
    is_restated = before is not None and _restates(before.measure, measure)
    # "By 5 and by 8" and "to 5 and to 8" say the preposition once.
    goes_on = before is not None and not any(m.start < start for m in phrase.of(QUANTITY))
    is_to = grammar.precedes(grammar.TO, text, start)
    is_level = is_to or grammar.precedes(grammar.AT, text, start)
    has_verb = any(
        word not in grammar.FUNCTION_WORDS
        for word in _SMALL_WORD.findall(text, phrase.start, start)
    )
    is_from = grammar.precedes(grammar.FROM, text, start)
    stays_a_change = goes_on and not (has_verb or is_level or is_from)
    is_change = (
        grammar.precedes(grammar.BY, text, start)
        or text[start] in "+-−–"
        or bool(grammar.MORE_OR_LESS.match(text, measure.end))
        or grammar.falls_away(text, phrase.start, phrase.end)
        or bool(before and before.is_change and stays_a_change)
    )
    negation = grammar.NEGATION.search(
        text, max(text.rfind(", ", 0, start), phrase.start), phrase.end
    )
    clause = Clause(
        measure,
        phrase,
        role="restated" if is_restated else "to" if is_to else "",
        is_change=is_change,
        is_level=is_level or bool(before and before.is_level and goes_on),
        doubt=f"its clause says '{negation[0]}'" if negation else "",
    )
    anaphor = grammar.ANAPHOR.search(text, phrase.start, start)
    return clause.with_stranger(*anaphor.span()) if anaphor else clause


def _pair_from_and_to(clauses: list[Clause]) -> None:
    for position, clause in enumerate(clauses):
        end = next((n for n, c in enumerate(clauses) if n > position and c.role == "to"), None)
        if end and grammar.precedes(grammar.FROM, clause.phrase.passage.text, clause.measure.start):
            own, passed_on = _years_of_a_change(clause)
            clauses[position] = replace(_dated(clause, own), role="from", is_level=True)
            clauses[position + 1 : end] = map(_as_a_stage, clauses[position + 1 : end])
            if not clauses[end].phrase.of(YEAR):
                clauses[end] = _dated(clauses[end], passed_on)


def _as_a_stage(clause: Clause) -> Clause:
    """In "von A über B auf C", `über` is no bound."""
    measure = clause.measure
    if not measure.passage.text.endswith("über ", 0, measure.start):
        return clause
    exact = replace(measure, number=replace(measure.number, qualifier=""))
    return replace(clause, measure=exact, is_level=True)


def _years_of_a_change(start: Clause) -> tuple[list[Mention], list[Mention]]:
    """In "falls by 2040 from A to B" and "from 2020 to 2040 from A to B", 2040 is B's year."""
    phrase, text = start.phrase, start.phrase.passage.text
    own: list[Mention] = []
    passed_on = []
    for year in phrase.of(YEAR):
        first, last = (match.span() for match in _first_and_last_year(text, year))
        if first != last:
            own.append(Mention(text[slice(*first)], *first))
            passed_on.append(Mention(year.id, *last))
        elif grammar.precedes(grammar.UNTIL, text, year.start) or (own and _leads(first, start)):
            passed_on.append(year)
        else:
            own.append(year)
    if not own and phrase.compares:
        years = _YEAR.finditer(text, phrase.start, start.measure.start)
        own = [Mention(y[0], *y.span()) for y in years if all(y[0] != p.id for p in passed_on)]
    return own, passed_on


def _first_and_last_year(text: str, span: Mention) -> tuple[re.Match[str], re.Match[str]]:
    years = list(_YEAR.finditer(text, span.start, span.end))
    return years[0], years[-1]


def _dated(clause: Clause, years: list[Mention]) -> Clause:
    doubt = clause.doubt if years else "nothing dates this end of a change"
    return replace(clause, phrase=clause.phrase.with_mentions(YEAR, years), doubt=doubt)


def _deal_out(clauses: list[Clause]) -> None:
    """In "2030 and 2040, A and B respectively", each number takes the mention at its place."""
    first = clauses[0].phrase
    if len({clause.measure.unit.symbol for clause in clauses if clause.measure.unit}) > 1:
        return
    for name, mentions in first.mentions.items():
        is_a_list = len({m.id for m in mentions}) == len(mentions) == len(clauses) > 1
        if is_a_list and not any(clause.phrase.of(name) for clause in clauses[1:]):
            for position, mention in enumerate(mentions):
                dealt = clauses[position].phrase.with_mentions(name, [mention])
                clauses[position] = replace(clauses[position], phrase=dealt)
