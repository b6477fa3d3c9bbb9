"""Read the numbers with a unit from tables and prose, each with its coordinates."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from gleanery.extract.proposal import Proposal, Source
from gleanery.extract.readers.quantities.context import Context
from gleanery.extract.readers.quantities.cross_checks import check_magnitudes, check_shares
from gleanery.extract.readers.quantities.facts import merged, settle_rivals
from gleanery.extract.readers.quantities.outline import Outline
from gleanery.extract.readers.quantities.phrases import SUBJECT
from gleanery.extract.readers.quantities.proposals import propose
from gleanery.extract.readers.quantities.prose import contexts_in_prose
from gleanery.extract.readers.quantities.readings import Reading
from gleanery.extract.readers.quantities.scheme import Scheme
from gleanery.extract.readers.quantities.tables import contexts_in_tables
from gleanery.extract.readers.quantities.timeline import judge_in_time

WORDS_NAMED = 6
# About one table.
MAX_QUESTIONS = 2

_QUOTED = re.compile(r"'[^']*'(?:, '[^']*')*")


def read(source: Source) -> Iterable[Proposal]:
    kind, scheme = source.record_type, Scheme.of(source)
    outline = Outline(source, scheme)
    readings = [r for context in contexts_of(outline) if (r := propose(context, outline))]
    refused = [reading for reading in readings if reading.proposal.refusal]
    facts = [reading for reading in readings if not reading.proposal.refusal]
    judge_in_time(facts, outline)
    if kind.key:
        check_magnitudes(facts, scheme)
        measured = [reading for reading in facts if reading.is_measured]
        facts = [reading for reading in facts if not reading.is_measured]
        check_shares(facts, scheme)
        facts = merged(facts, scheme) if kind.repeats == "merge" else facts
        settle_rivals(facts, scheme)
        facts += measured
    for reading in filter(_is_beyond_review, facts):
        reading.proposal.refusal = "nothing says what it is about, or when it holds"
    _ask_once(facts, [name for name, field in kind.fields.items() if field.required], scheme.timed)
    proposals = [reading.proposal for reading in facts + refused]
    for proposal in proposals:
        proposal.claims = {name: c for name, c in proposal.claims.items() if name in kind.fields}
    return sorted(proposals, key=_position)


def contexts_of(outline: Outline) -> Iterator[Context]:
    """Every number with a unit, and the phrases that govern it."""
    if "tables" in outline.scheme.options.places:
        yield from contexts_in_tables(outline)
    if "prose" in outline.scheme.options.places:
        yield from contexts_in_prose(outline)


def _is_beyond_review(reading: Reading) -> bool:
    """A reviewer could make no fact of a number with neither a known subject nor a time."""
    claims, context = reading.proposal.claims, reading.context
    is_strange = (SUBJECT in claims and claims[SUBJECT].doubts) or not any(
        phrase.mentions for phrase in context.own
    )
    return bool(is_strange) and reading.is_adrift


def _ask_once(readings: list[Reading], required: list[str], timed: str) -> None:
    """The values of one table or sentence that are doubted in the same way share a question."""
    doubts = {reading: list(_taken_doubts(reading, required)) for reading in readings}
    shared = [*required, timed]
    _join_questions(doubts)
    quoted: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    for reading, own in doubts.items():
        for doubt in own:
            words = [word for found in _QUOTED.findall(doubt) for word in found.split(", ")]
            quoted[reading.context.home, _form_of(doubt)] |= dict.fromkeys(words)
    for reading, own in doubts.items():
        home = reading.context.home
        claims = reading.proposal.claims
        reading.proposal.shared_fields = [name for name in shared if own and name not in claims]
        for form in dict.fromkeys(map(_form_of, own)):
            words = list(quoted[home, form])
            more = f" and {len(words) - WORDS_NAMED} more" * (len(words) > WORDS_NAMED)
            doubt = form.replace("\0", ", ".join(words[:WORDS_NAMED]) + more)
            reading.proposal.shared_doubts.append(f"{doubt} ({_asked_of(reading, own)})")


def _join_questions(doubts: dict[Reading, list[str]]) -> None:
    """A table with doubts of many kinds is looked at once, as a whole."""
    by_home: dict[str, list[Reading]] = defaultdict(list)
    for reading in filter(doubts.get, doubts):
        by_home[reading.context.home].append(reading)
    for readings in by_home.values():
        kinds = {tuple(map(_form_of, doubts[reading])) for reading in readings}
        if len(kinds) > (1 if readings[0].context.in_prose else MAX_QUESTIONS):
            every = list(dict.fromkeys(doubt for reading in readings for doubt in doubts[reading]))
            doubts.update(dict.fromkeys(readings, every))


def _asked_of(reading: Reading, doubts: list[str]) -> str:
    """What an unknown word means is asked once of all sentences."""
    is_a_word = reading.context.in_prose and all(d.startswith(f"{SUBJECT}: ") for d in doubts)
    return "in running text" if is_a_word else reading.context.home


def _form_of(doubt: str) -> str:
    """Doubts that differ only in the one thing that they quote have the same form."""
    return _QUOTED.sub("\0", doubt) if len(_QUOTED.findall(doubt)) == 1 else doubt


def _taken_doubts(reading: Reading, required: list[str]) -> Iterator[str]:
    proposal, value = reading.proposal, reading.value
    for name, claim in proposal.claims.items():
        yield from (f"{name}: {doubt}" for doubt in claim.doubts)
    yield from proposal.doubts
    yield from (witness.note for witness in value.witnesses if not witness.agrees)
    yield from (f"{name} is missing" for name in required if name not in proposal.claims)
    proposal.doubts, value.witnesses = [], [w for w in value.witnesses if w.agrees]
    proposal.claims = {name: replace(c, doubts=[]) for name, c in proposal.claims.items()}


def _position(proposal: Proposal) -> tuple[int, int, float]:
    first = next(iter(proposal.claims.values())).evidence[0]
    return first.page, round(first.box.y1), first.box.x0
