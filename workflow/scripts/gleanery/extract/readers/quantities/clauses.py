"""Divide a sentence among its numbers, and say what each takes over from the others."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from gleanery.extract.readers.quantities import grammar
from gleanery.extract.readers.quantities.measures import Measure
from gleanery.extract.readers.quantities.outline import Outline
from gleanery.extract.readers.quantities.phrases import QUANTITY, SUBJECT, YEAR, Phrase, Span
from gleanery.extract.values.vocabulary import Mention

_YEAR = re.compile(grammar.YEAR)
# What still belongs to a number when no comma or conjunction marks the next clause.
_TRAILER = re.compile(
    rf"(?: \([^()]*\)| (?:im Jahre?|in|für) {grammar.YEAR}| (?:(?:an|auf|für) )?[A-ZÄÖÜ][\w-]+)*"
)
_RESPECTIVELY = re.compile(r"\b(?:bzw\.|beziehungsweise|respektive|respectively)")


@dataclass(frozen=True)
class Clause:
    measure: Measure
    phrase: Phrase
    role: Literal["", "from", "to", "restated"] = ""
    """`restated` is the same amount in another unit, as in "228 PJ (63 TWh)"."""
    is_change: bool = False
    doubt: str = ""

    def with_stranger(self, start: int, end: int) -> Clause:
        strangers = [*self.phrase.strangers, (start, end)]
        return replace(self, phrase=replace(self.phrase, strangers=strangers))


def clauses_of(sentence: Span, measures: list[Measure], outline: Outline) -> list[Clause]:
    passage = measures[0].passage
    text = passage.text
    cuts = [_cut(text, before.end, after.start) for before, after in pairwise(measures)]
    clauses: list[Clause] = []
    for measure, start, end in zip(
        measures, [sentence[0], *cuts], [*cuts, sentence[1]], strict=True
    ):
        stop = grammar.CLAUSE_END.search(text, measure.end, end)
        phrase = outline.lexicon.prose(passage, "sentence", start, stop.start() if stop else end)
        clause = Clause(
            measure, phrase, is_change=grammar.precedes(grammar.BY, text, measure.start)
        )
        if anaphor := grammar.ANAPHOR.search(text, start, measure.start):
            clause = clause.with_stranger(*anaphor.span())
        clauses.append(_with_role(clause, clauses[-1] if clauses else None))
    _pair_from_and_to(clauses)
    if _RESPECTIVELY.search(text, *sentence):
        _deal_out(clauses)
    return clauses


def taken_over(clauses: list[Clause], position: int, outline: Outline) -> list[Phrase]:
    """What a clause leaves unsaid, it shares with the clauses before it."""
    clause, scheme = clauses[position], outline.scheme
    phrases = []
    for earlier in reversed(clauses[:position]):
        phrase = replace(earlier.phrase, units=[])
        if clause.role == "restated" or (clause.role == "to" and earlier.role == "from"):
            if clause.role == "to":
                phrase = _without_its_time(phrase, earlier, outline)
            phrases.append(phrase)
            continue
        if earlier is not clauses[0] or clause.phrase.of(QUANTITY):
            phrase = replace(phrase, strangers=[s for s in phrase.strangers if _leads(s, earlier)])
        for name in (*scheme.totals, SUBJECT):
            if reason := _why_not_shared(name, earlier, clause, clauses[:position]):
                phrase = phrase.doubting(name, reason)
        if earlier.role == "from":
            phrase = _without_its_time(phrase, earlier, outline)
        phrases.append(phrase.keeping(lambda name, m, e=earlier: _is_shared(name, m, e)))
    return phrases + _said_at_the_end(clauses, position, outline)


def _is_shared(name: str, mention: Mention, earlier: Clause) -> bool:
    """What narrows a number from behind, and what its unit says, is its own."""
    return name not in (SUBJECT, QUANTITY) or mention.start < earlier.measure.start


def _leads(span: Span, clause: Clause) -> bool:
    return span[0] < clause.measure.start


def _why_not_shared(name: str, earlier: Clause, clause: Clause, before: list[Clause]) -> str:
    mentions = earlier.phrase.of(name)
    trails = any(mention.start > earlier.measure.start for mention in mentions)
    varies = len({class_id for other in before for class_id in other.phrase.ids(name)}) > 1
    if trails or varies or _starts_afresh(clause, earlier):
        return f"the {name} is taken from another clause"
    return ""


def _starts_afresh(clause: Clause, earlier: Clause) -> bool:
    """ "Gas use is 3 GWh, heat demand 5 GWh": the second names a quantity of its own."""
    own = {m.id for m in clause.phrase.of(QUANTITY) if m.start < clause.measure.start}
    return not own.isdisjoint(earlier.phrase.ids(QUANTITY))


def _without_its_time(phrase: Phrase, start: Clause, outline: Outline) -> Phrase:
    present = {options.present for options in outline.scheme.coordinates.values()}
    return phrase.keeping(lambda name, mention: name != YEAR and mention.id not in present)


def _said_at_the_end(clauses: list[Clause], position: int, outline: Outline) -> list[Phrase]:
    """A year or scenario after the last number may hold for all of them."""
    last = clauses[-1]
    if last is clauses[position]:
        return []
    settings = [m for m in _settings(last.phrase, outline) if m.start >= last.measure.end]
    is_start = clauses[position].role == "from"
    phrase = last.phrase.keeping(lambda name, m: m in settings and not is_start)
    phrase = replace(phrase, strangers=[], units=[])
    return [phrase.doubting(YEAR, "the year may belong to the last number alone")]


def _settings(phrase: Phrase, outline: Outline) -> list[Mention]:
    names = [YEAR, *(name for name, o in outline.scheme.coordinates.items() if o.present)]
    return [mention for name in names for mention in phrase.of(name)]


def _cut(text: str, start: int, end: int) -> int:
    gap = text[start:end]
    for pattern in grammar.BREAKS:
        if match := pattern.search(gap):
            return start + match.start()
    trailer = _TRAILER.match(gap)
    return start + (trailer.end() if trailer else 0)


def _with_role(clause: Clause, before: Clause | None) -> Clause:
    text, start = clause.phrase.passage.text, clause.measure.start
    if before and re.fullmatch(
        r" ?(?:\(|bzw\. |oder )(?:[a-z.]+ )?", text[before.measure.end : start]
    ):
        units = before.measure.unit, clause.measure.unit
        if units[0] and units[1] and units[0].symbol != units[1].symbol:
            return replace(clause, role="restated", is_change=before.is_change)
        return replace(clause, is_change=before.is_change)
    if grammar.precedes(grammar.TO, text, start):
        return replace(clause, role="to")
    return clause


def _pair_from_and_to(clauses: list[Clause]) -> None:
    """In "falls by 2040 from A to B" and "from 2020 to 2040 from A to B", 2040 is B's year."""
    for position, clause in enumerate(clauses):
        text = clause.phrase.passage.text
        ends = [n for n, c in enumerate(clauses) if n > position and c.role == "to"]
        if not ends or not grammar.precedes(grammar.FROM, text, clause.measure.start):
            continue
        phrase, end = clause.phrase, clauses[ends[0]]
        own, passed_on = [], []
        for year in phrase.of(YEAR):
            if year.end - year.start > len(year.id):
                own.append(Mention(text[year.start : year.start + 4], year.start, year.start + 4))
                passed_on.append(Mention(year.id, year.end - 4, year.end))
            elif grammar.precedes(grammar.UNTIL, text, year.start) or (
                own and _leads((year.start, 0), clause)
            ):
                passed_on.append(year)
            else:
                own.append(year)
        if not own and phrase.compares:
            found = _YEAR.finditer(text, phrase.start, clause.measure.start)
            own = [
                Mention(y[0], *y.span()) for y in found if all(y.end() != p.end for p in passed_on)
            ]
        clauses[position] = replace(
            clause,
            role="from",
            phrase=phrase.with_mentions(YEAR, own),
            doubt="" if own else "nothing dates the start of this change",
        )
        if not end.phrase.of(YEAR):
            doubt = "" if passed_on else "nothing dates the end of this change"
            dated = end.phrase.with_mentions(YEAR, passed_on)
            clauses[ends[0]] = replace(end, phrase=dated, doubt=doubt)


def _deal_out(clauses: list[Clause]) -> None:
    """ "In 2030 and 2040, A and B respectively": each number takes the mention at its place."""
    first = clauses[0].phrase
    if len({clause.measure.unit.symbol for clause in clauses if clause.measure.unit}) > 1:
        return
    for name, mentions in first.mentions.items():
        is_a_list = len({m.id for m in mentions}) == len(mentions) == len(clauses) > 1
        if is_a_list and not any(clause.phrase.of(name) for clause in clauses[1:]):
            for position, mention in enumerate(mentions):
                dealt = clauses[position].phrase.with_mentions(name, [mention])
                clauses[position] = replace(clauses[position], phrase=dealt)
