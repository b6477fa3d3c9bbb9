"""Read the numbers with a unit from tables and prose, each with its coordinates."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from gleanery.extract.proposal import Claim, Proposal, Source
from gleanery.extract.readers.quantities.context import Context
from gleanery.extract.readers.quantities.outline import Outline
from gleanery.extract.readers.quantities.phrases import SUBJECT
from gleanery.extract.readers.quantities.proposals import Reading, propose
from gleanery.extract.readers.quantities.prose import contexts_in_prose
from gleanery.extract.readers.quantities.scheme import Scheme
from gleanery.extract.readers.quantities.tables import contexts_in_tables
from gleanery.extract.readers.quantities.timeline import judge_in_time
from gleanery.extract.values.vocabulary import is_out
from gleanery.model.box import Box


def read(source: Source) -> Iterable[Proposal]:
    outline = Outline(source, Scheme.of(source))
    proposed = (propose(context, outline) for context in contexts_of(outline))
    readings = [reading for reading in proposed if reading]
    candidates = [reading for reading in readings if not reading.proposal.refusal]
    judge_in_time(candidates, outline)
    _drop_idle_subjects(candidates)
    fields = source.record_type.fields
    for reading in readings:
        proposal = reading.proposal
        for name in [name for name in proposal.claims if name not in fields]:
            proposal.doubts += proposal.claims.pop(name).doubts
    return sorted((reading.proposal for reading in readings), key=_position)


def context_at(source: Source, page: int, box: Box) -> Context | None:
    """The number with a unit in this box, for a reader that points at values by other means."""
    for context in contexts_of(Outline(source, Scheme.of(source))):
        pieces = context.measure.claim(context.unit, []).evidence
        if any(piece.page == page and box.holds_centre_of(piece.box) for piece in pieces):
            return context
    return None


def contexts_of(outline: Outline) -> Iterator[Context]:
    """Every number with a unit, and the phrases that govern it."""
    if "tables" in outline.scheme.options.places:
        yield from contexts_in_tables(outline)
    if "prose" in outline.scheme.options.places:
        yield from contexts_in_prose(outline)


def _position(proposal: Proposal) -> tuple[int, int]:
    first = next(iter(proposal.claims.values())).evidence[0]
    return first.page, round(first.box.y1)


def _drop_idle_subjects(readings: list[Reading]) -> None:
    """A subject tells nothing if the same number is printed elsewhere without one."""

    def fact(claims: dict[str, Claim]) -> frozenset[tuple[str, object, object]]:
        stated = {n: c for n, c in claims.items() if n != SUBJECT and not is_out(c.value)}
        return frozenset((name, claim.value, claim.unit) for name, claim in stated.items())

    every = [reading.proposal.claims for reading in readings]
    plain = {fact(claims) for claims in every if SUBJECT not in claims}
    for claims in every:
        subject = claims.get(SUBJECT)
        in_prose = subject and all(piece.place == "sentence" for piece in subject.evidence)
        if subject and in_prose and not subject.doubts and fact(claims) in plain:
            del claims[SUBJECT]
