"""What a clause leaves unsaid, it takes from the clauses and sentences around it."""

from __future__ import annotations

from dataclasses import replace

from gleanery.extract.readers.quantities.clauses import Clause
from gleanery.extract.readers.quantities.grammar import MODIFIERS
from gleanery.extract.readers.quantities.outline import Outline
from gleanery.extract.readers.quantities.phrases import BASIS, QUANTITY, SUBJECT, YEAR, Phrase
from gleanery.extract.values.vocabulary import Mention


def chains_of(clauses: list[Clause], outline: Outline) -> list[list[Phrase]]:
    """For each clause, its own phrase and then those that it takes over, the nearest first."""
    scheme = outline.scheme
    chains: list[list[Phrase]] = []
    for position, clause in enumerate(clauses):
        earlier = [replace(phrase, units=[]) for phrase in chains[-1]] if chains else []
        if clause.role == "whole":
            earlier = [phrase.only(YEAR, BASIS, scheme.timed, scheme.placed) for phrase in earlier]
        elif earlier and clause.role not in ("restated", "to"):
            earlier = taken_over(earlier, clause, outline, clauses[position - 1].measure.start)
        if position and (clauses[position - 1].role == "from" or clause.role == "to"):
            earlier = [_without_its_time(phrase, clauses, outline) for phrase in earlier]
        # It restates the same thing, whatever else the rest of its clause names.
        named = [
            n for n in scheme.totals if clause.role == "restated" and earlier and earlier[0].of(n)
        ]
        chains.append([clause.phrase.without(*named), *earlier])
    return [
        [chain[0], *_restatement(clauses, n), *chain[1:], *_said_at_the_end(clauses, n, outline)]
        for n, chain in enumerate(chains)
    ]


def taken_over(earlier: list[Phrase], clause: Clause, outline: Outline, at: int) -> list[Phrase]:
    """In a list, a clause's own class takes the place of that of the number before, at `at`."""
    totals, phrase = outline.scheme.totals, clause.phrase
    head = phrase.passage.text[phrase.start : clause.measure.start]
    if outline.grammar.find("<common.of_which>|<goes_on>", head):
        return earlier
    parts = [(name, mention, p) for p in earlier for name, mention in p.parts(totals)]
    free = [part for part in parts if not is_bound(part[1], part[2], outline)]
    replaced: set[str] = set()
    is_share = clause.measure.unit is not None and clause.measure.unit.symbol == "percent"
    for name, mention in phrase.parts(totals):
        rivals = [part for part in parts if part[0] == name]
        fused = [part for part in parts if _is_fused(part[1], part[2])]
        # In "and made up 79 % of the homes' emissions", the homes are the whole, not the part.
        is_the_whole = (
            is_share and mention.start > clause.measure.end and is_bound(mention, phrase, outline)
        )
        if not (rivals or is_the_whole):
            rivals = fused if _is_fused(mention, phrase) else free
        if rivals:
            nearest = min(rivals, key=lambda part: abs(part[1].start - at))[1]
            replaced |= {other for other, m, _ in parts if m.start == nearest.start}
    starts_afresh = not replaced and any(
        m.start < clause.measure.start and any(m.id in p.ids(QUANTITY) for p in earlier)
        for m in phrase.keeping(outline.is_no_share).measured
    )
    # "Gas has 44 % of the energy and 32 % of the emissions" speaks of gas twice.
    starts_afresh = starts_afresh and not (is_share and not phrase.parts(totals))
    trailing = {name for name, mention, _ in free if mention.start > at and phrase.parts(totals)}
    unsure = {name for name, _, _ in parts} if starts_afresh else trailing
    kept = []
    for other in earlier:
        leading = [span for span in other.strangers if span[0] < at or not phrase.parts(totals)]
        if phrase.parts(totals):
            # Its own class takes the place of the earlier number's, known or not.
            leading = [span for span in leading if is_bound(Mention("", *span), other, outline)]
        other = replace(other.without(*replaced), strangers=leading)
        kept.append(other.doubting("it is taken from another clause", *unsure))
    return kept


def _is_fused(mention: Mention, phrase: Phrase) -> bool:
    """Whether it makes one word or name with the quantity, as in "gas demand"."""
    return any(mention.start <= m.end and m.start <= mention.end + 1 for m in phrase.measured)


def is_bound(mention: Mention, phrase: Phrase, outline: Outline) -> bool:
    text, attribute = phrase.passage.text, f" <of> {MODIFIERS}"
    return _is_fused(mention, phrase) or any(
        outline.grammar.fills(attribute, text, m.end, mention.start)
        for m in phrase.keeping(outline.is_no_share).measured
    )


def _without_its_time(phrase: Phrase, clauses: list[Clause], outline: Outline) -> Phrase:
    """The year at which a change starts is not that at which it ends."""
    starts = any(c.role == "from" and c.phrase.start == phrase.start for c in clauses)
    present = outline.scheme.present
    return phrase.keeping(lambda name, m: not starts or (name != YEAR and m.id != present))


def _restatement(clauses: list[Clause], position: int) -> list[Phrase]:
    """In "228 GWh (31 %) by homes", the homes speak for both."""
    following = clauses[position + 1 : position + 2]
    return [clause.tail.without(QUANTITY) for clause in following if clause.role == "restated"]


def _said_at_the_end(clauses: list[Clause], position: int, outline: Outline) -> list[Phrase]:
    """A year, scenario or quantity after the last number may hold for all of them."""
    clause, tail = clauses[position], clauses[-1].tail
    if position == len(clauses) - 1 or clause.role == "from":
        return []
    is_a_list = _is_a_list(clauses[position:], outline)
    lacks_it = is_a_list and not any(
        c.phrase.keeping(outline.is_no_share).measured for c in clauses[: position + 1]
    )
    parts = (*outline.scheme.totals, SUBJECT)
    phrase = tail.keeping(
        lambda name, mention: (
            name in (YEAR, outline.scheme.timed)
            or (
                lacks_it
                and (name == QUANTITY or (name in parts and is_bound(mention, tail, outline)))
            )
        )
    )
    phrase = replace(phrase, strangers=[])
    units = {one.measure.unit.symbol for one in (clause, clauses[-1]) if one.measure.unit}
    differ = (clause.phrase.parts(outline.scheme.totals) or len(units) > 1) and is_a_list
    return [phrase if differ else phrase.doubting("it may belong to the last number alone", YEAR)]


def predicate_of(clauses: list[Clause], position: int, outline: Outline) -> list[Phrase]:
    """The verb at the end of a list of numbers speaks for them all."""
    tail = clauses[-1].tail.only(QUANTITY)
    tokens = outline.grammar.tagged(clauses[-1].phrase.text) if tail.outs() else ()
    starts = {clauses[-1].phrase.start + token.start for token in tokens if not token.is_noun}
    verbs = tail.keeping(lambda _, mention: mention.start in starts)
    is_its_own = clauses[position].role in ("whole", "from", "to")
    return [verbs] if not is_its_own and _is_a_list(clauses[position:], outline) else []


def _is_a_list(clauses: list[Clause], outline: Outline) -> bool:
    first, last = clauses[0].measure, clauses[-1].measure
    return not outline.grammar.find(";|<subordinate>", first.passage.text, first.end, last.start)
