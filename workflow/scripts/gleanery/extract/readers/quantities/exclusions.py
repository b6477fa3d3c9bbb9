"""The word that makes a number a saving, a potential or something else that is not wanted."""

from __future__ import annotations

from gleanery.extract.readers.quantities import grammar as patterns
from gleanery.extract.readers.quantities.context import Context
from gleanery.extract.readers.quantities.outline import Outline
from gleanery.extract.readers.quantities.phrases import (
    FACTOR,
    OTHER,
    QUANTITY,
    SPECIFIC,
    UNLIKE,
    Phrase,
    inside,
)
from gleanery.extract.readers.quantities.shares import Found
from gleanery.extract.values.vocabulary import Mention, is_out
from gleanery.values.units import convert

# No figure per head, home or building is so many times what is usual for one inhabitant.
MANY_HEADS = 100


def excluding_word(context: Context, outline: Outline) -> Found | None:
    """Neither an earlier clause nor a heading outranks the value's own word for a level."""
    phrases = context.own + context.near
    if context.in_prose and names_a_level(context.own[0], context, outline):
        phrases = context.own if context.unit.symbol == "percent" else phrases[:1]
    elif any(names_a_level(phrase, context, outline) for phrase in context.own):
        phrases = [
            p
            for p in phrases
            if context.in_prose or p.place != "introduction" or p.text.endswith(":")
        ]
    is_a_level = any(names_a_level(phrase, context, outline) for phrase in phrases)
    if not (context.is_level or is_a_level):
        phrases = phrases + context.headings
    reached = outline.scheme.reached if context.is_level and is_a_level else {}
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


def names_a_level(phrase: Phrase, context: Context, outline: Outline) -> bool:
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
        return not phrase.place.endswith("header")
    start = min(phrase.start, change.start)
    tokens = outline.grammar.tagged(phrase.passage.text[start : max(phrase.end, change.end)])
    is_noun = any(t.is_noun and t.start <= change.start - start < t.end for t in tokens)
    between = range(change.end - start, context.measure.start - start)
    return not is_noun or not any(t.kind == "verb" and t.start in between for t in tokens)
