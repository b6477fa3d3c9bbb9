"""Decide what a value measures, and propose its record."""

from __future__ import annotations

from decimal import Decimal

from gleanery.extract.evidence import printed
from gleanery.extract.proposal import Claim, Proposal
from gleanery.extract.readers.quantities import grammar as patterns
from gleanery.extract.readers.quantities.context import Context
from gleanery.extract.readers.quantities.coordinates import (
    claim_of,
    projection_of,
    read_coordinates,
)
from gleanery.extract.readers.quantities.exclusions import excluding_word, names_a_level
from gleanery.extract.readers.quantities.measures import THOUSAND
from gleanery.extract.readers.quantities.options import Parameter
from gleanery.extract.readers.quantities.outline import Outline
from gleanery.extract.readers.quantities.phrases import (
    FACTOR,
    HEADED,
    OTHER,
    PARAMETER,
    QUANTITY,
    SPECIFIC,
    UNIT,
    UNLIKE,
    WHOLE,
    YEAR,
    Phrase,
)
from gleanery.extract.readers.quantities.readings import Reading
from gleanery.extract.readers.quantities.shares import Found, share_in
from gleanery.extract.readers.quantities.tons import settle_tons
from gleanery.extract.values.vocabulary import Mention
from gleanery.values.units import convert, is_convertible

# In characters.
LONGEST_NAME = 24
# In years. A balance may be the mean of so many.
LONGEST_MEAN = 5


def propose(context: Context, outline: Outline) -> Reading | None:
    """None for a number that is no candidate: another dimension, or a percentage of anything."""
    scheme = outline.scheme
    if not (found := scheme.parameter_of(context.unit)):
        return None
    name, parameter = found
    share = share_in(context, parameter, outline) if parameter.whole else None
    if parameter.whole and not share:
        return None
    _keep_sources(context, parameter, outline)
    value = _value(context, parameter, outline)
    claims = {
        scheme.value_field: value,
        PARAMETER: Claim(value=name, state="derived"),
        UNIT: Claim(value=parameter.unit, state="derived"),
    }
    proposal = Proposal(claims, decimal_mark=context.decimal_mark, doubts=context.doubts)
    reading = Reading(proposal, context, value, share.parameter if share else name)
    named = share.whole if share else _class(context, name, outline)
    claims[QUANTITY], proposal.refusal = _quantity(context, parameter, named, outline)
    if proposal.refusal:
        claims |= {one: Claim(state="out_of_slice") for one in (*scheme.coordinates, YEAR)}
        return reading
    if share:
        claims[QUANTITY], claims[WHOLE] = share.quantity, share.claim
    elif claims[QUANTITY].value == name:
        claims[QUANTITY] = Claim(value=outline.usual_class(name), state="derived")
    claims |= read_coordinates(context, parameter, outline)
    reading.projection = projection_of(context, outline) if scheme.timed else None
    for claim in list(claims.values()):
        if claim.value in parameter.excludes:
            claims[QUANTITY] = Claim(value=parameter.excludes[str(claim.value)], state="derived")
            proposal.refusal = f"a {name} is never for '{printed(claim.evidence)}'"
    return reading


def _keep_sources(context: Context, parameter: Parameter, outline: Outline) -> None:
    """The emissions of power generation are emissions, though the power is no consumption."""
    if not any(
        names_a_level(phrase, context, outline) for phrase in context.own + context.captions
    ):
        return
    for position, phrase in enumerate(context.own):
        sources = [mention for mention in phrase.of(QUANTITY) if mention.id in parameter.sources]
        kept = phrase.keeping(lambda _, mention: mention.id not in parameter.sources)
        for source in sources:
            context.own[position] = kept = kept.with_subject(source.start, source.end)


def _value(context: Context, parameter: Parameter, outline: Outline) -> Claim:
    settle_tons(context, outline.tons, is_of_a_town=outline.portrait.is_of_one_place)
    unit_evidence = context.unit_phrase.evidence(context.unit.start, context.unit.end, "unit")
    value = context.measure.claim(context.unit, unit_evidence)
    value.witnesses = list(context.witnesses)
    if context.scale:
        value.scale *= context.scale[0]
        value.evidence += context.scale[1]
    if _may_be_thousands(context, parameter):
        value.doubts.append(f"'{printed(value.evidence[:1])}' has three decimals, or is thousands")
    if parameter.annual and not context.unit.annual:
        value.flags.append("period:unstated")
        if context.in_prose and not context.is_level and _may_be_a_sum(context.own[0], outline):
            value.doubts.append("it may be a sum over several years")
    return value


def _may_be_a_sum(clause: Phrase, outline: Outline) -> bool:
    """As in "by 2040, 5 t in all" and "from 2020 to 2040, 5 t"."""
    find, year = outline.grammar.find, patterns.YEAR
    if span := find(rf"({year})(?: ?[-–] ?| <until> )({year})", clause.text):
        return int(span[2]) - int(span[1]) > LONGEST_MEAN or bool(find("<in_all>", clause.text))
    until = rf"(?:<until>|<by_a_year>) (?:<the_year> )?{year}"
    return bool(find(until, clause.text) and find("<in_all>", clause.text))


def _may_be_thousands(context: Context, parameter: Parameter) -> bool:
    """Documents mix their marks, and nobody gives tonnes to the kilogram."""
    number = context.measure.number
    has_three = number.value.as_tuple().exponent == -3 and 1 <= number.value < THOUSAND
    if not has_three or parameter.whole or number.scale != 1 or context.scale:
        return False
    return (
        is_convertible(context.unit, parameter.unit)
        and parameter.annual
        and convert(Decimal(1), context.unit, parameter.unit) <= 1
    )


def _quantity(
    context: Context, parameter: Parameter, named: Found | None, outline: Outline
) -> tuple[Claim, str]:
    """The class, or an `out:` answer with the reason for refusing."""
    scheme = outline.scheme

    def excluded(class_id: str, reason: str, found: Found | None = None) -> tuple[Claim, str]:
        class_id = OTHER if class_id == UNLIKE else parameter.rename.get(class_id, class_id)
        if not scheme.has_class(QUANTITY, class_id):
            return Claim(state="unstated"), reason
        evidence = found[0].evidence(found[1].start, found[1].end) if found else []
        return Claim(evidence, value=class_id, state="read" if found else "derived"), reason

    if not is_convertible(context.unit, parameter.unit):
        return excluded(SPECIFIC, f"the unit is relative ({context.unit.per})")
    if context.is_change:
        return excluded(scheme.options.change, "it is a difference, not a level")
    if not parameter.quantities:
        return Claim(state="unstated"), ""
    if _weighs_something_else(context, parameter, outline):
        return excluded(OTHER, "it is an amount of something else")
    if against := excluding_word(context, outline):
        stands = f"it stands under '{against[0].quote(against[1])}'"
        if not (named and context.captions and against[0] in context.headings):
            return excluded(against[1].id, stands, against)
        context.doubts.append(f"{stands}, and its caption names no level")
    if not named:
        return excluded(OTHER, "nothing says what it measures")
    claim = claim_of(*named, QUANTITY)
    is_implied = parameter.implied and named[1].start == context.unit.start
    above = (h for h in context.headings if h.outs() & scheme.reached.keys())
    is_told = any(phrase.of(scheme.timed) for phrase in context.own + context.near)
    if parameter.whole and not (context.in_prose or is_told) and (heading := next(above, None)):
        context.doubts.append(f"under '{heading.text}', it may be what could be covered")
    if (named[0].place == "heading" or is_implied) and context.in_prose:
        claim.doubts.append(HEADED)
    return claim, ""


def _weighs_something_else(context: Context, parameter: Parameter, outline: Outline) -> bool:
    """Neither "800 t of diesel" nor a column "Fuel use in t" is an emission."""
    scheme, measure = outline.scheme, context.measure
    if context.unit.substance or parameter.whole:
        return False
    if not parameter.ratio_to:
        # Nor is a row "Emissions" energy, whatever unit stands over it.
        phrases = [phrase for phrase in context.own if phrase.measured]
        if context.unit_phrase.place == "row_header" and not context.unit_phrase.measured:
            # In a table of factors, the row's unit is what the column's emissions are per.
            phrases = phrases[:1]
        named = {scheme.kind_of(mention) for phrase in phrases for mention in phrase.measured}
        parameters = (scheme.options.parameters.get(name) for name in named)
        return not context.in_prose and bool(named) and all(p and p.ratio_to for p in parameters)
    if measure.unit and (
        gap := outline.grammar.follows(" (?:<amount_of> )?", measure.passage.text, measure.end)
    ):
        after = outline.glossary.skim(measure.passage, "", gap.end(), gap.end() + LONGEST_NAME)
        if any(m.start == gap.end() and m.id != OTHER for _, m in after.parts(scheme.totals)):
            return not after.measured
    named = {mention.id for mention in context.unit_phrase.measured}
    others = {class_id for name in parameter.ratio_to for class_id in scheme.classes_of(name)}
    heads = [label for label in context.labels if label.place == "column_header"]
    is_its_own = any(phrase.measured for phrase in context.own)
    if not is_its_own and context.unit_phrase.place in ("cell", "row_header"):
        # Its tonnes are the row's fuel, and the emissions have a column of their own.
        return any(m.id not in others for head in heads for m in head.measured)
    return context.unit_phrase.place.endswith("header") and bool(named) and named <= others


def _class(context: Context, name: str, outline: Outline) -> Found | None:
    """A unit such as `t CO2e` says it best, and a class better than a general word."""
    scheme = outline.scheme
    unit, classes = context.unit, scheme.classes_of(name)
    in_unit = context.unit_phrase.keeping(lambda _, m: unit.start <= m.end - 1 < unit.end)
    general = None
    for phrase in (in_unit, *context.phrases):
        if mentions := [mention for mention in phrase.of(QUANTITY) if mention.id in classes]:
            mention = min(mentions, key=lambda mention: classes.index(mention.id))
            if mention.id != name and not (general and phrase.place == "heading"):
                return phrase, mention
            general = general or (phrase, Mention(name, mention.start, mention.end))
    if _is_implied(context, scheme.options.parameters[name], outline):
        return general or (context.unit_phrase, Mention(name, unit.start, unit.end))
    return general


def _is_implied(context: Context, parameter: Parameter, outline: Outline) -> bool:
    """A sector's energy is what it uses, unless its table also lists something else."""
    scheme, labels = outline.scheme, context.labels or context.own
    parts = [part for phrase in labels + context.captions for part in phrase.parts(scheme.totals)]
    own = [part for phrase in context.own for part in phrase.parts(scheme.totals)]
    if any(name == scheme.broad and mention.id != OTHER for name, mention in own):
        return parameter.implied
    return (
        parameter.implied
        and not any(
            label.outs() - {UNLIKE, SPECIFIC, FACTOR, scheme.options.change} for label in labels
        )
        and any(
            m.id in parameter.implied_by or (name == scheme.broad and m.id != OTHER)
            for name, m in parts
        )
    )
