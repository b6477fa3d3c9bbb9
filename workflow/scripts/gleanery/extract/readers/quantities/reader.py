"""Read the numbers with a unit from tables and prose, each with its coordinates."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator

from gleanery.extract.proposal import Claim, Proposal, Source
from gleanery.extract.readers.quantities.context import Context
from gleanery.extract.readers.quantities.outline import Outline
from gleanery.extract.readers.quantities.phrases import YEAR
from gleanery.extract.readers.quantities.proposals import Reading, propose
from gleanery.extract.readers.quantities.prose import contexts_in_prose
from gleanery.extract.readers.quantities.scheme import Scheme
from gleanery.extract.readers.quantities.tables import contexts_in_tables


def read(source: Source) -> Iterable[Proposal]:
    outline = Outline(source, Scheme.of(source))
    proposed = (propose(context, outline) for context in contexts_of(outline))
    readings = [reading for reading in proposed if reading]
    _judge_in_time([reading for reading in readings if not reading.proposal.refusal], outline)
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


def _judge_in_time(readings: list[Reading], outline: Outline) -> None:
    """The past is a fact wherever it is printed; the future holds only within a scenario."""
    coordinates = outline.scheme.coordinates
    name = next((name for name, options in coordinates.items() if options.present), "")
    present = coordinates[name].present if name else ""
    dated = [(r, year) for r in readings if isinstance(year := _value(r, YEAR), int)]
    base_years = Counter(year for r, year in dated if name and _value(r, name) == present)
    base_year = base_years.most_common(1)[0][0] if base_years else None
    last_past = max(filter(None, (base_year, outline.year_written)), default=None)
    for reading, year in dated:
        is_past = last_past is not None and year <= last_past
        scenario, doubts = reading.proposal.claims.get(name), reading.proposal.doubts
        if scenario and scenario.value != present and not _is_from_a_heading(scenario):
            if base_year and year <= base_year and _is_inherited(scenario):
                reading.proposal.claims[name] = Claim(value=present, state="derived")
            continue
        if base_year and year <= base_year and _value(reading, name) != present:
            reading.proposal.claims[name] = Claim(value=present, state="derived")
        if reading.heading_against and not is_past:
            doubts.append(f"it stands under the heading '{reading.heading_against}'")
        elif name and last_past and not is_past and _value(reading, name) in (present, None):
            doubts.append(f"{year} lies ahead, but no {name} is named for it")
        elif reading.is_hypothetical and _value(reading, name) in (present, None):
            doubts.append("the sentence says what could be, not what is")


def _value(reading: Reading, name: str) -> object:
    claim = reading.proposal.claims.get(name)
    return claim.value if claim else None


def _is_from_a_heading(claim: Claim) -> bool:
    return any(piece.place == "heading" for piece in claim.evidence)


def _is_inherited(claim: Claim) -> bool:
    """A scenario's table or sentence often starts from the base year, which is no projection."""
    return any(not piece.place.endswith("header") for piece in claim.evidence)
