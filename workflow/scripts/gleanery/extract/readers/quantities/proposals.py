"""Decide what a value measures, and propose its record."""

from __future__ import annotations

from dataclasses import dataclass

from gleanery.extract.evidence import printed
from gleanery.extract.proposal import Claim, Proposal
from gleanery.extract.readers.quantities import grammar
from gleanery.extract.readers.quantities.context import Context
from gleanery.extract.readers.quantities.coordinates import claim_of, read_coordinates
from gleanery.extract.readers.quantities.options import Parameter
from gleanery.extract.readers.quantities.outline import Outline
from gleanery.extract.readers.quantities.phrases import (
    OTHER,
    PARAMETER,
    QUANTITY,
    SPECIFIC,
    SUBJECT,
    UNIT,
    WHOLE,
    YEAR,
    Phrase,
)
from gleanery.extract.values.vocabulary import Mention, is_out
from gleanery.values.units import is_convertible

Found = tuple[Phrase, Mention]


@dataclass
class Reading:
    """A proposal, with what can only be judged once the whole document is read."""

    proposal: Proposal
    is_hypothetical: bool = False
    heading_against: str = ""
    """A heading above it that names an `out:` quantity, such as potentials."""


def propose(context: Context, outline: Outline) -> Reading | None:
    """None for a number that is no candidate: another dimension, or a percentage of anything."""
    scheme = outline.scheme
    if not (found := scheme.parameter_of(context.unit)):
        return None
    name, parameter = found
    if parameter.whole and not _class(context, parameter):
        return None
    unit_evidence = context.unit_phrase.evidence(context.unit.start, context.unit.end, "unit")
    value = context.measure.claim(context.unit, unit_evidence)
    if context.scale:
        value.scale *= context.scale[0]
        value.evidence += context.scale[1]
    if parameter.annual and not context.unit.annual:
        value.flags.append("period:unstated")
        if not context.is_level and grammar.sums_over_years(
            context.own[0].text if context.own else ""
        ):
            value.doubts.append("it may be a sum over several years")
    claims = {
        scheme.value_field: value,
        PARAMETER: Claim(value=name, state="derived"),
        UNIT: Claim(value=parameter.unit, state="derived"),
    }
    proposal = Proposal(claims, decimal_mark=context.decimal_mark, doubts=list(context.doubts))
    claims[QUANTITY], proposal.refusal = _quantity(context, parameter, outline)
    if proposal.refusal:
        for coordinate in (*scheme.coordinates, YEAR):
            claims[coordinate] = Claim(state="out_of_slice")
        return Reading(proposal)
    claims |= read_coordinates(context, parameter, outline)
    for claim in list(claims.values()):
        if claim.value in parameter.excludes:
            claims[QUANTITY] = Claim(value=parameter.excludes[str(claim.value)], state="derived")
            proposal.refusal = f"a {name} is never for '{printed(claim.evidence)}'"
    if parameter.whole:
        _add_whole(proposal, context, parameter, outline)
    against = next((p.text for p in context.headings if any(map(is_out, p.ids(QUANTITY)))), "")
    return Reading(proposal, context.is_hypothetical, against)


def _quantity(context: Context, parameter: Parameter, outline: Outline) -> tuple[Claim, str]:
    """The class, or an `out:` answer with the reason for refusing."""
    scheme = outline.scheme

    def excluded(class_id: str, reason: str, found: Found | None = None) -> tuple[Claim, str]:
        class_id = parameter.rename.get(class_id, class_id)
        if not scheme.has_class(QUANTITY, class_id):
            return Claim(state="unstated"), reason
        evidence = found[0].evidence(found[1].start, found[1].end) if found else []
        claim = Claim(evidence, value=class_id, state="read" if found else "derived")
        return claim, reason

    if not is_convertible(context.unit, parameter.unit):
        return excluded(SPECIFIC, f"the unit is relative ({context.unit.per})")
    if context.is_change:
        return excluded(scheme.options.change, "it is a difference, not a level")
    if not parameter.quantities:
        return Claim(state="unstated"), ""
    named = _class(context, parameter)
    against = _out(context, None if parameter.whole else named, scheme.options.change)
    if against or not named:
        against = against or _mentioned_out(context.headings)
        if not against:
            return excluded(OTHER, "nothing says what it measures")
        return excluded(against[1].id, f"it stands under '{against[0].quote(against[1])}'", against)
    claim = claim_of(*named, QUANTITY)
    if named[0].place == "heading" and context.measure.place == "sentence":
        claim.doubts.append("only a heading says what it measures")
    return claim, ""


def _class(context: Context, parameter: Parameter) -> Found | None:
    """A unit such as `t CO2e` says it best."""
    unit, phrase = context.unit, context.unit_phrase
    if parameter.whole:
        return _mentioned(context.own + context.near, parameter.quantities) or _share_of(
            context, parameter
        )
    in_unit = phrase.keeping(lambda _, mention: unit.start <= mention.end - 1 < unit.end)
    return _mentioned([in_unit, *context.phrases], parameter.quantities)


def _share_of(context: Context, share: Parameter) -> Found | None:
    """In "55 % of the demand", grammar alone makes it a share."""
    for phrase in context.own if context.measure.place == "sentence" else ():
        for whole in (m for m in phrase.of(QUANTITY) if m.id in share.whole):
            sign = grammar.PERCENT_OF.search(phrase.passage.text, phrase.start, whole.start)
            if sign and share.quantities:
                return phrase, Mention(share.quantities[0], sign.start(), sign.end() - 1)
    return None


def _out(context: Context, named: Found | None, change: str) -> Found | None:
    """An earlier clause has no say on a clause that names its own quantity."""
    phrases = context.own + context.near
    if context.measure.place == "sentence" and named and named[0] is context.own[0]:
        phrases = phrases[:1]
    return _mentioned_out(phrases + context.predicate, change if context.is_level else "")


def _mentioned(phrases: list[Phrase], classes: list[str]) -> Found | None:
    for phrase in phrases:
        if mentions := [mention for mention in phrase.of(QUANTITY) if mention.id in classes]:
            return phrase, min(mentions, key=lambda mention: classes.index(mention.id))
    return None


def _mentioned_out(phrases: list[Phrase], but: str = "") -> Found | None:
    mentions = ((phrase, mention) for phrase in phrases for mention in phrase.of(QUANTITY))
    return next((found for found in mentions if is_out(found[1].id) and found[1].id != but), None)


def _add_whole(proposal: Proposal, context: Context, share: Parameter, outline: Outline) -> None:
    """A share needs both a part and a whole."""
    claims, totals = proposal.claims, outline.scheme.totals
    found = _mentioned(context.own + context.near, share.whole)
    has_part = SUBJECT in claims or any(
        name in claims and claims[name].value not in (total, None) for name, total in totals.items()
    )
    if not found or not has_part:
        if outline.scheme.has_class(QUANTITY, OTHER):
            claims[QUANTITY] = Claim(value=OTHER, state="derived")
        proposal.refusal = "it is no share of a quantity in the spec"
        return
    phrase, mention = found
    text, end = phrase.passage.text, mention.end
    for following in sorted(
        (m for ms in phrase.mentions.values() for m in ms), key=lambda m: m.end
    ):
        if grammar.ATTRIBUTE.fullmatch(text, end, max(following.start, end)):
            end = following.end
    claims[WHOLE] = Claim(phrase.evidence(mention.start, end), value=text[mention.start : end])
    if context.measure.place == "sentence" and not any(p.of(YEAR) for p in context.own):
        claims[WHOLE].doubts.append("its sentence leans on others, which may narrow the whole")
    rivals = set() if any(phrase is own for own in context.own) else context.quantities_around
    if len((phrase.ids(QUANTITY) | rivals).intersection(share.whole)) > 1:
        claims[WHOLE].doubts.append("several quantities are named that it may be a share of")
