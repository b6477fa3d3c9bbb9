"""Read the numbers with a unit from tables and prose, each with its coordinates."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from gleanery.extract.proposal import Proposal, Source
from gleanery.extract.readers.quantities.context import Context
from gleanery.extract.readers.quantities.cross_checks import (
    check_magnitudes,
    check_population,
    check_shares,
    check_sizes,
)
from gleanery.extract.readers.quantities.explanations import explain_unknown_words
from gleanery.extract.readers.quantities.facts import merged
from gleanery.extract.readers.quantities.outline import Outline
from gleanery.extract.readers.quantities.phrases import (
    HEADED,
    QUANTITY,
    SUBJECT,
    UNKNOWN,
    WHOLE,
    YEAR,
)
from gleanery.extract.readers.quantities.proposals import propose
from gleanery.extract.readers.quantities.prose import contexts_in_prose
from gleanery.extract.readers.quantities.readings import Reading
from gleanery.extract.readers.quantities.rivals import settle_rivals
from gleanery.extract.readers.quantities.scheme import Scheme
from gleanery.extract.readers.quantities.tables import contexts_in_tables
from gleanery.extract.readers.quantities.timeline import judge_in_time
from gleanery.extract.readers.quantities.tons import doubt_megatonnes
from gleanery.model.record import Cause

WORDS_NAMED = 6


def read(source: Source) -> Iterable[Proposal]:
    kind, scheme = source.record_type, Scheme.of(source)
    outline = Outline(source, scheme)
    readings = [r for context in contexts_of(outline) if (r := propose(context, outline))]
    facts = [reading for reading in readings if not reading.proposal.refusal]
    doubt_megatonnes([reading.context for reading in facts])
    judge_in_time(facts, outline)
    if kind.key:
        check_population(facts, outline)
        explain_unknown_words(facts, outline)
        check_sizes(facts, outline)
        check_magnitudes(facts, scheme)
        printed = [reading for reading in facts if not reading.is_measured]
        check_shares(printed, scheme)
        settle_rivals(merged(printed, scheme) if kind.repeats == "merge" else printed, scheme)
    is_dated = any(reading.said(YEAR) for reading in facts)
    for reading in facts:
        if not reading.proposal.refusal and _is_beyond_review(reading, is_dated):
            reading.proposal.refusal = "it says too little of what it is, or of when it holds"
    required = [name for name, field in kind.fields.items() if field.required]
    _ask_once([r for r in facts if not r.proposal.refusal], required, scheme.timed)
    proposals = [reading.proposal for reading in readings]
    for proposal in proposals:
        proposal.claims = {name: c for name, c in proposal.claims.items() if name in kind.fields}
    return sorted(proposals, key=_position)


def contexts_of(outline: Outline) -> Iterator[Context]:
    """Every number with a unit, and the phrases that govern it."""
    if "tables" in outline.scheme.options.places:
        yield from contexts_in_tables(outline)
    if "prose" in outline.scheme.options.places:
        yield from contexts_in_prose(outline)


def _is_beyond_review(reading: Reading, is_dated: bool) -> bool:
    """A reviewer could make no fact of a number with neither a known subject nor a time."""
    claims, context = reading.proposal.claims, reading.context
    is_bound = not context.measure.number.is_point
    is_doubted = [name in claims and bool(claims[name].doubts) for name in (SUBJECT, QUANTITY)]
    is_strange = any(is_doubted) or not any(phrase.mentions for phrase in context.own)
    if not context.in_prose:
        return is_strange and YEAR not in claims and not reading.adds_up and is_dated
    if WHOLE in claims and HEADED in claims[QUANTITY].doubts:
        return True
    has_a_time = any(phrase.of(YEAR) for phrase in context.own) and not reading.proposal.doubts
    return (is_strange and is_dated and not has_a_time) or (is_bound and WHOLE in claims)


def _ask_once(readings: list[Reading], required: list[str], timed: str) -> None:
    """The doubted values of one table or sentence share a question."""
    asked: dict[str, list[Proposal]] = defaultdict(list)
    for reading in readings:
        proposal = reading.proposal
        proposal.causes = list(dict.fromkeys(_causes(reading, required)))
        if proposal.causes:
            asked[reading.context.home].append(proposal)
            proposal.shared_fields = [n for n in (*required, timed) if n not in proposal.claims]
            proposal.claims = {name: replace(c, doubts=[]) for name, c in proposal.claims.items()}
            proposal.doubts = []
    for home, proposals in asked.items():
        causes = dict.fromkeys(cause for proposal in proposals for cause in proposal.causes)
        doubts = [cause.word for cause in causes if cause.kind != "word"]
        if words := [f"'{cause.word}'" for cause in causes if cause.kind == "word"]:
            more = f" and {len(words) - WORDS_NAMED} more" * (len(words) > WORDS_NAMED)
            doubts.append(f"{SUBJECT}: {UNKNOWN}{', '.join(words[:WORDS_NAMED])}{more}")
        for proposal in proposals:
            proposal.shared_doubts = [f"{doubt} ({home})" for doubt in doubts]


def _causes(reading: Reading, required: list[str]) -> Iterator[Cause]:
    proposal, home = reading.proposal, reading.context.home
    for name, claim in proposal.claims.items():
        for doubt in claim.doubts:
            if doubt.startswith(UNKNOWN):
                yield Cause("word", doubt.removeprefix(UNKNOWN), name, home)
            else:
                kind = "conflict" if "conflict" in claim.flags else "other"
                yield Cause(kind, f"{name}: {doubt}", name, home)
    yield from (Cause("other", doubt, "", home) for doubt in proposal.doubts)
    for name in (name for name in required if name not in proposal.claims):
        yield Cause("missing", f"{name} is missing", name, home)


def _position(proposal: Proposal) -> tuple[int, int, float]:
    first = next(iter(proposal.claims.values())).evidence[0]
    return first.page, round(first.box.y1), first.box.x0
