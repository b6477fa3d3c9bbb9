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
    inside,
)
from gleanery.extract.readers.quantities.readings import Reading
from gleanery.extract.readers.quantities.shares import Found, share_in
from gleanery.extract.readers.quantities.tons import settle_tons
from gleanery.extract.values.vocabulary import Mention, is_out
from gleanery.values.units import convert, is_convertible

# In characters.
LONGEST_NAME = 24
# No figure per head, home or building is so many times what is usual for one inhabitant.
MANY_HEADS = 100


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
    captions = [phrase for phrase in context.near if phrase.place == "caption"]
    if not any(_names_a_level(phrase, context, outline) for phrase in context.own + captions):
        return
    for position, phrase in enumerate(context.own):
        for source in (m for m in phrase.of(QUANTITY) if m.id in parameter.sources):
            kept = context.own[position].keeping(lambda _, m, out=source: m != out)
            context.own[position] = kept.with_subject(source.start, source.end)


def _value(context: Context, parameter: Parameter, outline: Outline) -> Claim:
    settle_tons(context, outline.tons)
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
        clause = context.own[0].text if context.in_prose and not context.is_level else ""
        until = rf"(?:<until>|<by_a_year>) (?:<the_year> )?{patterns.YEAR}"
        if outline.grammar.find(until, clause) and outline.grammar.find("<in_all>", clause):
            value.doubts.append("it may be a sum over several years")
    return value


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
    if against := _out(context, outline):
        stands = f"it stands under '{against[0].quote(against[1])}'"
        has_caption = any(phrase.place == "caption" for phrase in context.near)
        if not (named and has_caption and against[0] in context.headings):
            return excluded(against[1].id, stands, against)
        context.doubts.append(f"{stands}, and its caption names no level")
    if not named:
        return excluded(OTHER, "nothing says what it measures")
    claim = claim_of(*named, QUANTITY)
    if named[0].place == "heading" and context.in_prose:
        claim.doubts.append(HEADED)
    return claim, ""


def _weighs_something_else(context: Context, parameter: Parameter, outline: Outline) -> bool:
    """Neither "800 t of diesel" nor a column "Fuel use in t" is an emission."""
    scheme, measure = outline.scheme, context.measure
    if context.unit.substance or parameter.whole:
        return False
    if not parameter.ratio_to:
        # Nor is a row "Emissions" energy, whatever unit stands over it.
        named = {scheme.kind_of(mention) for phrase in context.own for mention in phrase.measured}
        parameters = (scheme.options.parameters.get(name) for name in named)
        return not context.in_prose and bool(named) and all(p and p.ratio_to for p in parameters)
    if measure.unit and (
        gap := outline.grammar.follows(" (?:<of> )?", measure.passage.text, measure.end)
    ):
        after = outline.glossary.skim(measure.passage, "", gap.end(), gap.end() + LONGEST_NAME)
        if any(m.start == gap.end() and m.id != OTHER for _, m in after.parts(scheme.totals)):
            return not after.measured
    named = {mention.id for mention in context.unit_phrase.measured}
    others = {class_id for name in parameter.ratio_to for class_id in scheme.classes_of(name)}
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
    parts = (field for phrase in context.own for field, _ in phrase.parts(scheme.totals))
    if scheme.options.parameters[name].implied and not context.in_prose and scheme.broad in parts:
        return general or (context.unit_phrase, Mention(name, unit.start, unit.end))
    return general


def _out(context: Context, outline: Outline) -> Found | None:
    """Neither an earlier clause nor a heading outranks the value's own word for a level."""
    phrases = context.own + context.near
    if context.in_prose and _names_a_level(context.own[0], context, outline):
        phrases = context.own if context.unit.symbol == "percent" else phrases[:1]
    elif any(_names_a_level(phrase, context, outline) for phrase in context.own):
        phrases = [
            p
            for p in phrases
            if context.in_prose or p.place != "introduction" or p.text.endswith(":")
        ]
    names_a_level = any(_names_a_level(phrase, context, outline) for phrase in phrases)
    if not (context.is_level or names_a_level):
        phrases = phrases + context.headings
    reached = outline.scheme.reached if context.is_level and names_a_level else {}
    for phrase in phrases + context.predicate:
        for mention in (mention for mention in phrase.of(QUANTITY) if is_out(mention.id)):
            is_reached = mention.id in reached and not context.in_prose
            if not (is_reached or _is_idle(phrase, mention, context, outline)):
                return phrase, mention
    return None


def _is_idle(phrase: Phrase, word: Mention, context: Context, outline: Outline) -> bool:
    """Whether a word for something else says nothing of this number."""
    own, scheme = context.own[:1], outline.scheme
    may_be_its_topic = word.id == OTHER or phrase.place == "heading"
    if may_be_its_topic and outline.is_in_title(phrase.quote(word)):
        return True
    if word.id == UNLIKE or (word.id == FACTOR and context.in_prose):
        return _has_its_own_unit(phrase, context, outline)
    if word.id == SPECIFIC and not any(phrase is near for near in context.own):
        return _is_beyond_one_head(context, outline)
    # "Nationwide it is 18 %, in the town 9 %."
    is_back_home = context.in_prose and scheme.places.assumed in own[0].ids(scheme.placed)
    if word.id == OTHER and is_back_home and phrase is not own[0] and word.start < own[0].start:
        return True
    return _is_another_item(phrase, word, context, outline) or _leads_to_a_level(
        phrase, word, context, outline
    )


def _is_beyond_one_head(context: Context, outline: Outline) -> bool:
    found = outline.scheme.parameter_of(context.unit)
    if found is None or not found[1].per_head:
        return False
    figure = context.measure.number.scaled * (context.scale[0] if context.scale else 1)
    return convert(abs(figure), context.unit, found[1].unit) > MANY_HEADS * found[1].per_head


def _has_its_own_unit(phrase: Phrase, context: Context, outline: Outline) -> bool:
    """No price is in tonnes, but the column "Price" may stand under a caption that is."""
    if context.unit.symbol == "percent" and context.in_prose:
        text, end = context.measure.passage.text, context.measure.end
        after = context.own[0].cut(end, context.own[0].end)
        linked = f" (?:<of>|<share_in>) {patterns.MODIFIERS}"
        return any(outline.grammar.fills(linked, text, end, m.start) for m in after.measured)
    is_a_label = phrase.place.endswith("header") and not phrase.of(outline.scheme.timed)
    if context.unit.symbol == "percent":
        return not is_a_label and bool(context.share_of or any(p.measured for p in context.own))
    return not is_a_label or bool(phrase.measured) or bool(context.measure.unit)


def _is_another_item(phrase: Phrase, word: Mention, context: Context, outline: Outline) -> bool:
    """As the last verb is in "5 GWh are needed in 2040 and replaced later"."""
    text, end = phrase.passage.text, context.measure.end
    if phrase.passage is not context.measure.passage or word.start < end:
        return False
    joint = outline.grammar.find("<common.and>", text, end, word.start)
    return joint is not None and any(m.end < joint.start() for m in phrase.measured)


def _names_a_level(phrase: Phrase, context: Context, outline: Outline) -> bool:
    """Whether it names the quantity apart from a unit, as "demand" and "emissions in t CO2" do."""
    scheme, units = outline.scheme, [(unit.start, unit.end) for unit in phrase.units]
    found = scheme.parameter_of(context.unit)
    if found is None:
        return False
    name, parameter = found
    classes = [*parameter.quantities, *parameter.whole, *([name] if context.unit.substance else [])]
    classes += context.share_of if not context.in_prose else ()
    units += [(context.unit.start, context.unit.end)] * (
        phrase.passage is context.unit_phrase.passage
    )
    return any(m.id in classes and not inside(m.end - 1, units) for m in phrase.of(QUANTITY))


def _leads_to_a_level(phrase: Phrase, change: Mention, context: Context, outline: Outline) -> bool:
    """ "Is cut to 5" and "a cut to 5" state a level; "the saving is at 5" does not."""
    if not context.is_level or change.id != outline.scheme.options.change:
        return False
    if phrase.passage is not context.measure.passage or phrase.place != "sentence":
        return True
    start = min(phrase.start, change.start)
    tokens = outline.grammar.tagged(phrase.passage.text[start : max(phrase.end, change.end)])
    is_noun = any(t.is_noun and t.start <= change.start - start < t.end for t in tokens)
    between = range(change.end - start, context.measure.start - start)
    return not is_noun or not any(t.kind == "verb" and t.start in between for t in tokens)
