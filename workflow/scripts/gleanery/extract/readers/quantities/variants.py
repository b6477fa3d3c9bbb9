"""A scenario with a name of its own may be the report's trend or its target."""

from __future__ import annotations

from collections import defaultdict

from gleanery.extract.evidence import printed
from gleanery.extract.proposal import Claim
from gleanery.extract.readers.quantities.outline import Outline
from gleanery.extract.readers.quantities.phrases import YEAR
from gleanery.extract.readers.quantities.readings import Reading

# The "A" of "Case A" is no name by itself.
MIN_NAME = 3


def identify_variants(readings: list[Reading], outline: Outline) -> None:
    """One that stays a variant is sure only if the trend and the target are known to be others."""
    scheme = outline.scheme
    if not scheme.variant:
        return
    homes: dict[str, list[Claim]] = defaultdict(list)
    for reading in readings:
        homes[reading.context.home] += filter(None, [reading.projection])
    for claims in homes.values():
        taken = {claim.value for claim in claims}
        for claim in (claim for claim in claims if claim.value == scheme.variant):
            if (class_id := _called(claim, outline)) and class_id not in taken:
                claim.value = class_id
    _doubt_those_without_a_future(readings, outline)
    vocabulary, aims = scheme.vocabularies[scheme.timed], set(scheme.reached.values())
    everywhere = [claim for claims in homes.values() for claim in claims]
    has_all = {claim.value for claim in everywhere} >= set(vocabulary.ids) - {scheme.present}
    beside_an_aim = (claims for claims in homes.values() if aims & {c.value for c in claims})
    others = {_name(claim) for claims in beside_an_aim for claim in claims} if has_all else set()
    for claim in (claim for claim in everywhere if claim.value == scheme.variant):
        if _name(claim) not in others and not vocabulary.find(_name(claim)):
            claim.doubts.append(f"'{_name(claim)}' may be the report's trend or its target")


def _doubt_those_without_a_future(readings: list[Reading], outline: Outline) -> None:
    """A name with figures only for the past is no scenario's. It may be another town's."""
    variant, written = outline.scheme.variant, outline.portrait.year_written or 0
    named = [
        (r, _name(r.projection)) for r in readings if r.projection and r.projection.value == variant
    ]
    ahead = {
        name for r, name in named if not isinstance(year := r.said(YEAR), int) or year > written
    }
    for reading, name in (pair for pair in named if pair[1] not in ahead):
        if any(phrase.of(outline.scheme.timed) for phrase in reading.context.own):
            reading.proposal.doubts.append(f"'{name}' may name no scenario")


def _name(claim: Claim) -> str:
    return printed(claim.evidence).strip('„“”"«»')


def _called(claim: Claim, outline: Outline) -> str:
    name = _name(claim)
    last = name.rpartition(" ")[2]
    names = [name, last] if len(last) >= MIN_NAME else [name]
    return next(filter(None, map(outline.glossary.scenarios.class_of, names)), "")
