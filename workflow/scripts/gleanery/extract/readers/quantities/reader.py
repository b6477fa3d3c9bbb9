"""Read the numbers with a unit from tables and prose, each with its coordinates."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from gleanery.extract.proposal import Proposal, Source
from gleanery.extract.readers.quantities.context import Context
from gleanery.extract.readers.quantities.neighbours import compare_neighbours
from gleanery.extract.readers.quantities.outline import Outline
from gleanery.extract.readers.quantities.proposals import propose
from gleanery.extract.readers.quantities.prose import contexts_in_prose
from gleanery.extract.readers.quantities.scheme import Scheme
from gleanery.extract.readers.quantities.tables import contexts_in_tables
from gleanery.extract.readers.quantities.timeline import judge_in_time


def read(source: Source) -> Iterable[Proposal]:
    outline = Outline(source, Scheme.of(source))
    proposed = (propose(context, outline) for context in contexts_of(outline))
    readings = [reading for reading in proposed if reading]
    candidates = [reading for reading in readings if not reading.proposal.refusal]
    judge_in_time(candidates, outline)
    if source.record_type.key:
        compare_neighbours([reading.proposal for reading in candidates], outline.scheme)
    fields = source.record_type.fields
    for reading in readings:
        proposal = reading.proposal
        for name in [name for name in proposal.claims if name not in fields]:
            proposal.doubts += proposal.claims.pop(name).doubts
    return sorted((reading.proposal for reading in readings), key=_position)


def contexts_of(outline: Outline) -> Iterator[Context]:
    """Every number with a unit, and the phrases that govern it."""
    if "tables" in outline.scheme.options.places:
        yield from contexts_in_tables(outline)
    if "prose" in outline.scheme.options.places:
        yield from contexts_in_prose(outline)


def _position(proposal: Proposal) -> tuple[int, int]:
    first = next(iter(proposal.claims.values())).evidence[0]
    return first.page, round(first.box.y1)
