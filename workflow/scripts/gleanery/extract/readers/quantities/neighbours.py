"""Compare the values of one document that have the same coordinates."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from decimal import Decimal

from gleanery.extract.evidence import printed
from gleanery.extract.proposal import Proposal
from gleanery.extract.readers.quantities.phrases import QUANTITY, SUBJECT, UNIT
from gleanery.extract.readers.quantities.scheme import Scheme
from gleanery.extract.values.vocabulary import fold, is_out
from gleanery.values.units import convert, parse_unit

# Two numbers further apart than this are no roundings of each other.
ROUNDING = Decimal("0.02")


def compare_neighbours(proposals: list[Proposal], scheme: Scheme) -> None:
    sure = [p for p in proposals if not p.doubts and not any(c.doubts for c in p.claims.values())]
    for group in _grouped(sure, apart_from=(scheme.value_field, SUBJECT)):
        _drop_idle_subjects(group, scheme)
    for group in _grouped(sure, apart_from=(scheme.value_field,)):
        _prefer_the_class_name(group, scheme)


def _grouped(proposals: list[Proposal], apart_from: tuple[str, ...]) -> Iterable[list[Proposal]]:
    groups = defaultdict(list)
    for proposal in proposals:
        said = ((name, claim.value) for name, claim in proposal.claims.items())
        key = frozenset(pair for pair in said if pair[0] not in apart_from and not is_out(pair[1]))
        groups[key].append(proposal)
    return (group for group in groups.values() if len(group) > 1)


def _drop_idle_subjects(group: list[Proposal], scheme: Scheme) -> None:
    """A sentence's subject tells nothing if the same number is printed elsewhere without one."""
    plain = {_amount(proposal, scheme) for proposal in group if SUBJECT not in proposal.claims}
    for proposal in group:
        subject = proposal.claims.get(SUBJECT)
        in_prose = subject and all(piece.place == "sentence" for piece in subject.evidence)
        if in_prose and _amount(proposal, scheme) in plain:
            del proposal.claims[SUBJECT]


def _prefer_the_class_name(group: list[Proposal], scheme: Scheme) -> None:
    """Where "heat demand" differs from "final energy", the looser word means something else."""
    spellings = scheme.vocabularies[QUANTITY].root.get(str(group[0].claims[QUANTITY].value))
    if not spellings:
        return
    name = spellings[0].strip("*")
    named = next((proposal for proposal in group if _is_called(proposal, name)), None)
    if named is None:
        return
    amount = _amount(named, scheme)
    for proposal in group:
        differs = abs(_amount(proposal, scheme) - amount) > ROUNDING * abs(amount)
        if differs and not _is_called(proposal, name):
            proposal.doubts.append(f"another value of these coordinates is called '{name}'")


def _is_called(proposal: Proposal, name: str) -> bool:
    wording = printed(proposal.claims[QUANTITY].evidence).replace("- ", "")
    return fold(wording).startswith(fold(name))


def _amount(proposal: Proposal, scheme: Scheme) -> Decimal:
    """The value in its parameter's unit."""
    value, target = proposal.claims[scheme.value_field], str(proposal.claims[UNIT].value)
    amount, unit = Decimal(str(value.value)) * value.scale, parse_unit(value.unit)
    return convert(amount, unit, target) if unit else amount
