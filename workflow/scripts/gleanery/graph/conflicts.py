"""Records that would mint one IRI with different numbers."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal

from gleanery.graph.mapping import Mapping
from gleanery.graph.scope import Scope, Source, Suffixes, plain

Key = tuple[str, str]  # Node and record.
TRUST_ORDER = ("A", "B", "C", "")


@dataclass(frozen=True)
class Claim:
    document: str
    key: Key
    number: Decimal
    wording: str
    trust: tuple[bool, int]  # Least is best: the current edition, then the grade.
    place: str


@dataclass
class Settlement:
    """What conflicts mean for the records of one document."""

    suffixes: Suffixes = field(default_factory=dict)
    rounded: dict[Key, str] = field(default_factory=dict)  # With the reason; these get no node.
    disputed: dict[Key, str] = field(default_factory=dict)  # With the reason; these are marked.


Settlements = defaultdict[str, Settlement]  # By document.


def settle(mapping: Mapping, sources: Iterable[Source]) -> Settlements:
    """Split by wording; then the more precise of two near numbers wins, then the higher trust."""
    settlements: Settlements = defaultdict(Settlement)
    if not any(rule.conflicts for rule in mapping.nodes.values()):
        return settlements
    for (_, within), claims in _claims(mapping, sources).items():
        if len({claim.number for claim in claims}) > 1:
            groups = _by_wording(claims)
            for wording, group in groups.items():
                suffix = f"|{wording}" if wording and len(groups) > 1 else ""
                _settle_group(group, suffix, within, settlements)
    return settlements


def _claims(mapping: Mapping, sources: Iterable[Source]) -> dict[tuple[str, Decimal], list[Claim]]:
    claims = defaultdict(list)
    for source in sources:
        for name, rule in mapping.nodes.items():
            if not (conflicts := rule.conflicts):
                continue
            for record in source.related(None, rule.source):
                scope = Scope(mapping, source, record, {}, name)
                iri, number = scope.node_iri(), scope.value([conflicts.number])
                if iri is None or number is None or isinstance(number, str):
                    continue
                claim = Claim(
                    document=source.entry.id,
                    key=(name, record.id),
                    number=Decimal(plain(number)).normalize(),
                    wording=" ".join(plain(scope.value(conflicts.wording) or "").split()),
                    trust=(not source.entry.is_current, TRUST_ORDER.index(record.trust)),
                    place=f"page {record.page} of {source.entry.file}",
                )
                claims[iri, Decimal(str(conflicts.within))].append(claim)
    return claims


def _by_wording(claims: list[Claim]) -> dict[str, list[Claim]]:
    """Equal numbers stay together, under a wording that another number has too if there is one."""
    pairs = {(claim.number, claim.wording) for claim in claims}
    numbers_with = Counter(wording for _, wording in pairs)
    wording_of = dict(sorted(pairs, key=lambda pair: (numbers_with[pair[1]], pair[1])))
    groups = defaultdict(list)
    for claim in claims:
        groups[wording_of[claim.number]].append(claim)
    return groups


def _settle_group(claims: list[Claim], suffix: str, within: Decimal, results: Settlements) -> None:
    stands_for = _unrounded(claims, within)
    best_trust = min(claim.trust for claim in claims)
    trusted = {stands_for[claim.number].number for claim in claims if claim.trust == best_trust}
    rivals = list({claim.number: claim for claim in stands_for.values()}.values())
    rivals.sort(key=lambda claim: (claim.number not in trusted, claim.number))
    for claim in claims:
        exact, result = stands_for[claim.number], results[claim.document]
        wins = trusted == {exact.number}
        result.suffixes[claim.key] = suffix if wins else f"{suffix}|{plain(exact.number)}"
        if exact.number != claim.number:
            result.rounded[claim.key] = (
                f"{plain(claim.number)} is a rounded form of {plain(exact.number)} on {exact.place}"
            )
        elif not wins:
            rival = next(other for other in rivals if other.number != claim.number)
            result.disputed[claim.key] = (
                f"{plain(claim.number)} conflicts with {plain(rival.number)} on {rival.place}"
            )


def _unrounded(claims: list[Claim], within: Decimal) -> dict[Decimal, Claim]:
    """For each number, the claim with the most precise form of it: itself or a neighbour."""
    first = {claim.number: claim for claim in reversed(claims)}
    numbers = sorted(first)
    runs = [[numbers[0]]]
    for number in numbers[1:]:
        start = runs[-1][0]
        if number - start <= within * max(abs(number), abs(start)):
            runs[-1].append(number)
        else:
            runs.append([number])
    stands_for = dict(first)
    for run in runs:
        finest = min(map(_last_digit, run))
        exact = [number for number in run if _last_digit(number) == finest]
        if len(exact) == 1:
            stands_for.update(dict.fromkeys(run, first[exact[0]]))
    return stands_for


def _last_digit(number: Decimal) -> int:
    """The power of ten of the last digit that is not zero."""
    return int(number.as_tuple().exponent)
