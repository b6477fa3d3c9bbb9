"""Divide a sentence among its numbers."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import Literal

from gleanery.extract.readers.quantities import grammar as patterns
from gleanery.extract.readers.quantities.grammar import MODIFIERS, WORD, Grammar
from gleanery.extract.readers.quantities.measures import Measure
from gleanery.extract.readers.quantities.outline import Outline
from gleanery.extract.readers.quantities.phrases import QUANTITY, YEAR, Phrase, inside
from gleanery.extract.values.vocabulary import Mention
from gleanery.values.units import is_convertible

_YEAR = patterns.YEAR
_HEDGES = r"(?: <hedges>)*"
# Between two numbers of one sentence, from the firmest break to the weakest.
_BREAKS = (
    r";",
    r",? (?=<subordinate> )",
    r",(?= )",
    r" (?=(?:<common.and>|<common.or>|<respectively>) )",
    r" (?=(?:<until>|<comparison>|<before_a_year>) )",
    rf" (?=(?:<to>|<by>|<joins_numbers>){_HEDGES} $)",
    r"(?<=[)\]])",
    r" ?(?=[(\[][^)\]]*$)",
)
# What still belongs to a number when no comma or conjunction marks the next clause.
_TRAILER = rf"(?: \([^()]*\)| <in_the_year> {_YEAR}| (?:<of>|<within>|<to>) {MODIFIERS}{WORD})*"
_CLAUSE_END = r"[;:]|,(?= )| [–—] | <common.and> (?=[a-zäöü]+ [a-zäöü])| (?=<subordinate> )"
_RESTATING = (
    r" ?(?:[(\[](?:<respectively> |<equals> )?|,? ?(?:<respectively>|<common.or>) )(?:<hedges> )*"
)
_IS_THE_WHOLE = rf" (?:<of>|<share_in>) {MODIFIERS}(?:{WORD} ){{1,4}}(?:<from>|<of>){_HEDGES} "


@dataclass(frozen=True)
class Clause:
    measure: Measure
    phrase: Phrase
    role: Literal["", "from", "to", "restated", "whole"] = ""
    """`restated` measures the same thing otherwise, as in "228 GWh (31 %)", and `whole` is what
    the share before it is a share of."""
    is_change: bool = False
    is_level: bool = False
    doubt: str = ""

    def with_stranger(self, start: int, end: int) -> Clause:
        strangers = [*self.phrase.strangers, (start, end)]
        return replace(self, phrase=replace(self.phrase, strangers=strangers))

    def with_mentions(self, name: str, mentions: list[Mention]) -> Clause:
        return replace(self, phrase=self.phrase.with_mentions(name, mentions))

    @property
    def tail(self) -> Phrase:
        return replace(self.phrase.cut(self.measure.end, self.phrase.end), units=[])


def clauses_of(sentence: Phrase, measures: list[Measure], outline: Outline) -> list[Clause]:
    grammar, text = outline.grammar, sentence.passage.text
    measures = measures[:1] + [b for a, b in pairwise(measures) if not _repeats(a, b, grammar)]
    names = [(m.start, m.end) for mentions in sentence.mentions.values() for m in mentions]
    cuts = [_cut(before, after, names, grammar) for before, after in pairwise(measures)]
    if cuts and _opens_with_a_number(sentence, measures[0], measures[1], grammar):
        cuts[0] = measures[1].start, measures[0].end
    openers = grammar.pattern(r";|<opens_afresh>|<gives_a_reason> [^,]*,").finditer(
        text, sentence.start, measures[0].start
    )
    opening = max((opener.end() for opener in openers), default=sentence.start)
    if not sentence.cut(opening, measures[0].end).of(QUANTITY):
        opening = sentence.start
    starts = [opening, *(start for _, start in cuts)]
    ends = [*(end for end, _ in cuts), sentence.end]
    names += _lists(sentence, outline)
    clauses: list[Clause] = []
    for measure, start, end in zip(measures, starts, ends, strict=True):
        stops = grammar.pattern(_CLAUSE_END).finditer(text, measure.end, end)
        stop = next((stop.start() for stop in stops if not inside(stop.start(), names)), end)
        before = clauses[-1] if clauses else None
        clauses.append(_clause(measure, sentence.cut(start, stop), before, grammar))
    _pair_from_and_to(clauses, grammar)
    if grammar.find("<respectively>", text, sentence.start, sentence.end):
        _deal_out(clauses, outline)
        _deal_back(clauses, sentence.cut(measures[-1].end, sentence.end), outline)
        return clauses
    return [_with_its_own_year(clause, grammar) for clause in clauses]


def _lists(sentence: Phrase, outline: Outline) -> Iterator[tuple[int, int]]:
    """The comma in "oil, wood and power" ends no clause."""
    rest = rf"(?:, {MODIFIERS}{WORD})+,? (?:<common.and>|<common.or>) "
    parts = [mention for _, mention in sentence.parts(outline.scheme.totals)]
    for first in parts:
        found = outline.grammar.follows(rest, sentence.passage.text, first.end)
        if found and any(inside(other.start, [found.span()]) for other in parts):
            yield found.span()


def _opens_with_a_number(
    sentence: Phrase, first: Measure, second: Measure, grammar: Grammar
) -> bool:
    """In "With 5 GWh, gas has a share of 30 %", both numbers have what stands between them."""
    text = sentence.passage.text
    is_fronted = grammar.fills(f"<with>{_HEDGES} ", text, sentence.start, first.start)
    is_one_clause = not grammar.find(
        "[,;(]|<common.and>|<respectively>", text, first.end + 1, second.start
    )
    return is_fronted and is_one_clause and bool(sentence.cut(first.end, second.start).mentions)


def _cut(
    before: Measure, after: Measure, names: list[tuple[int, int]], grammar: Grammar
) -> tuple[int, int]:
    """Where the one clause ends and the other starts. They share the words for a whole."""
    text, start, end = before.passage.text, before.end, after.start
    if _is_the_whole(before, after, grammar):
        return end, start
    for template in _BREAKS:
        found = grammar.pattern(template).finditer(text, start, end)
        if breaks := [match for match in found if not inside(match.start(), names)]:
            last = breaks[-1]
            opens_with_number = grammar.fills(r" ?(?:<small> |<hedges> )*", text, last.end(), end)
            return ((last if opens_with_number else breaks[0]).start(),) * 2
    trailer = grammar.pattern(_TRAILER).match(text, start, end)
    return (trailer.end() if trailer else start,) * 2


def _is_the_whole(share: Measure, measure: Measure, grammar: Grammar) -> bool:
    """As in "25 % of the demand of 180 GWh"."""
    units = [unit.symbol == "percent" for unit in (share.unit, measure.unit) if unit]
    text = measure.passage.text
    return units == [True, False] and grammar.fills(_IS_THE_WHOLE, text, share.end, measure.start)


def _restates(before: Measure, measure: Measure, grammar: Grammar) -> bool:
    units = {unit.symbol for unit in (before.unit, measure.unit) if unit}
    text = measure.passage.text
    return len(units) == 2 and grammar.fills(_RESTATING, text, before.end, measure.start)


def _repeats(before: Measure, measure: Measure, grammar: Grammar) -> bool:
    """In "228 PJ (63 TWh)", the second number says nothing new and is rounded otherwise."""
    if not (before.unit and measure.unit and _restates(before, measure, grammar)):
        return False
    return is_convertible(measure.unit, before.unit.symbol)


def _clause(measure: Measure, phrase: Phrase, before: Clause | None, grammar: Grammar) -> Clause:
    text, start = phrase.passage.text, measure.start
    is_to = grammar.precedes(f"<to>{_HEDGES} ", text, start)
    clause = Clause(measure, phrase, "to" if is_to else "")
    if before and _restates(before.measure, measure, grammar):
        clause = replace(clause, role="restated")
    elif before and _is_the_whole(before.measure, measure, grammar):
        return replace(clause, role="whole", is_level=True)
    # "By 5 and by 8" and "to 5 and to 8" say the preposition once.
    goes_on = before if not any(m.start < start for m in phrase.of(QUANTITY)) else None
    is_level = is_to or grammar.precedes(f"<at>{_HEDGES} ", text, start)
    stays_a_change = (
        goes_on is not None
        and goes_on.is_change
        and not (is_level or grammar.precedes(f"(?:<from>|<of>){_HEDGES} ", text, start))
        and not any(t.kind == "verb" for t in grammar.tagged(text[phrase.start : start]))
    )
    falls_away = grammar.find("<falls>", text, phrase.start, phrase.end) and not grammar.find(
        "<upon>", text
    )
    is_compared = grammar.follows(" ?<more_or_less>", text, measure.end) and not grammar.precedes(
        f"<with>{_HEDGES} ", text, start
    )
    is_change = (
        grammar.precedes(f"<by>{_HEDGES} ", text, start)
        or text[start] in "+-−–"
        or bool(falls_away or is_compared)
    )
    since = max(text.rfind(", ", 0, start), phrase.start)
    negation = grammar.find("<negation>", text, since, phrase.end)
    is_negated = negation and not any(
        m.start <= negation.start() < m.end for ms in phrase.mentions.values() for m in ms
    )
    return replace(
        clause,
        is_change=is_change or stays_a_change,
        is_level=is_level or bool(goes_on and goes_on.is_level),
        doubt=f"its clause says '{negation[0]}'" if negation and is_negated else "",
    )


def _with_its_own_year(clause: Clause, grammar: Grammar) -> Clause:
    """In "2020 (5 GWh)" and "5 GWh in 2020", no other year of the clause has a say."""
    text, measure = clause.phrase.passage.text, clause.measure
    after = grammar.follows(
        rf"(?: {WORD})??(?: \(| <in_the_year> )({_YEAR})\b(?![-–/])", text, measure.end
    )
    lead = rf"({_YEAR})(?: ?[(\[]|: | <with> |(?: (?!<small> ){WORD}){{1,2}} <of> )(?:<hedges> )*$"
    before = grammar.find(lead, text, max(measure.start - patterns.LOOK_BACK, 0), measure.start)
    year = after if after and after.end() <= clause.phrase.end else before
    if year is None and grammar.precedes(
        f"(?:<formerly>|<comparison>){_HEDGES} ", text, measure.start
    ):
        return replace(clause, doubt="it is given for comparison, with no year of its own")
    if year is None or clause.is_change or (year is before and clause.role == "restated"):
        return clause
    is_level = clause.is_level or (year is before and text[measure.start - 1] in "([")
    return replace(clause, is_level=is_level).with_mentions(YEAR, [Mention(year[1], *year.span(1))])


def _pair_from_and_to(clauses: list[Clause], grammar: Grammar) -> None:
    opening = rf"<from>{_HEDGES}(?: (?:<in_the_year> )?{_YEAR}(?: <with>)?)?{_HEDGES} "
    for position, clause in enumerate(clauses):
        end = next((n for n, c in enumerate(clauses) if n > position and c.role == "to"), None)
        text = clause.phrase.passage.text
        if end and not clause.is_change and grammar.precedes(opening, text, clause.measure.start):
            own, passed_on = _years_of_a_change(clause, clause.phrase.start, grammar)
            if not (own or passed_on):
                both = _years_of_a_change(clause, clauses[0].phrase.start, grammar)
                own, passed_on = both if list(map(len, both)) == [1, 1] else (own, passed_on)
            clauses[position] = replace(clause.with_mentions(YEAR, own), role="from", is_level=True)
            clauses[position + 1 : end] = (
                _as_a_stage(c, grammar) for c in clauses[position + 1 : end]
            )
            later = (
                m for c in clauses[position + 1 : end] if c.is_change for m in c.phrase.of(YEAR)
            )
            if not clauses[end].phrase.of(YEAR):
                clauses[end] = clauses[end].with_mentions(YEAR, [*later] or passed_on)


def _as_a_stage(clause: Clause, grammar: Grammar) -> Clause:
    """In "von A über B auf C", `über` is no bound."""
    measure = clause.measure
    if clause.is_change or not grammar.precedes("<via> ", measure.passage.text, measure.start):
        return clause
    exact = replace(measure, number=replace(measure.number, qualifier=""))
    return replace(clause, measure=exact, is_level=True)


def _years_of_a_change(
    start: Clause, since: int, grammar: Grammar
) -> tuple[list[Mention], list[Mention]]:
    """In "falls by 2040 from A to B" and "from 2020 to 2040 from A to B", 2040 is B's year."""
    phrase, text = start.phrase, start.phrase.passage.text
    found = re.compile(rf"\b{_YEAR}\b").finditer(text, since, phrase.end)
    own: list[Mention] = []
    passed_on: list[Mention] = []
    for year in (Mention(match[0], *match.span()) for match in found):
        if start.measure.start <= year.start < start.measure.end:
            continue
        is_an_end = grammar.precedes("(?:<until>|<by_a_year>)(?: <the_year>)? ", text, year.start)
        is_second = own and year.start < start.measure.start
        (passed_on if is_an_end or is_second else own).append(year)
    return own, passed_on


def _deal_out(clauses: list[Clause], outline: Outline) -> None:
    """In "2030 and 2040, A and B respectively", each number takes the mention at its place."""
    for first, clause in enumerate(clauses):
        for name, mentions in clause.phrase.mentions.items():
            common = [m for m in mentions if not outline.is_no_share(name, m)]
            kinds = groupby((m for m in mentions if m not in common), outline.scheme.kind_of)
            groups = [[*group, *common] for _, group in kinds]
            run = clauses[first : first + len(groups)]
            units = {other.measure.unit.symbol for other in run if other.measure.unit}
            said = (m for c in run[1:] for m in c.phrase.keeping(outline.is_no_share).of(name))
            if len(groups) == len(run) > 1 and len(units) == 1 and not any(said):
                dealt = [c.with_mentions(name, group) for c, group in zip(run, groups, strict=True)]
                clauses[first : first + len(run)] = dealt


def _deal_back(clauses: list[Clause], tail: Phrase, outline: Outline) -> None:
    """The same where the list follows: "A and B in 2030 and 2040 respectively"."""
    for name in (YEAR, outline.scheme.timed, *outline.scheme.totals):
        mentions = tail.of(name)
        run = clauses[-len(mentions) :]
        units = {clause.measure.unit.symbol for clause in run if clause.measure.unit}
        is_open = not any(clause.phrase.of(name) for clause in run[:-1])
        if len(mentions) == len(run) > 1 and len(units) == 1 and is_open:
            dealt = [c.with_mentions(name, [m]) for c, m in zip(run, mentions, strict=True)]
            clauses[-len(run) :] = dealt
