"""Whether a percentage is a share, and of what."""

from __future__ import annotations

from typing import NamedTuple

from gleanery.extract.proposal import Claim
from gleanery.extract.readers.quantities.context import Context
from gleanery.extract.readers.quantities.coordinates import claim_of
from gleanery.extract.readers.quantities.grammar import MODIFIERS
from gleanery.extract.readers.quantities.options import Parameter
from gleanery.extract.readers.quantities.outline import Outline
from gleanery.extract.readers.quantities.phrases import HEADED, QUANTITY, Phrase
from gleanery.extract.values.vocabulary import Mention

Found = tuple[Phrase, Mention]

_BEFORE_A_WHOLE = rf"(?:(?:%|<percent>)\)? <of>|<share_in>) {MODIFIERS}(?:\w+-)?"
HUNDRED = 100


class Share(NamedTuple):
    quantity: Claim
    parameter: str
    """That of its whole."""
    whole: Found
    claim: Claim
    """The words for its whole."""


def share_in(context: Context, share: Parameter, outline: Outline) -> Share | None:
    """A share needs a whole, a part, and a word or a sum that makes it one."""
    wholes = outline.scheme.wholes_of(share)
    has_a_class = any(phrase.parts(outline.scheme.totals) for phrase in context.own[:1])
    headings = context.headings if has_a_class or not context.in_prose else []
    named = [
        (phrase, mention)
        for phrase in context.own + context.near + headings
        for mention in phrase.of(QUANTITY)
        if mention.id in wholes and wholes[mention.id] in (context.share_of or wholes.values())
    ]
    if not named or not share.quantities or _is_of_something_else(context, named, outline):
        return None
    first = [found for found in named if found[0] is named[0][0]]
    kinds = {wholes[mention.id] for _, mention in first}
    marked = [f for f in named if wholes[f[1].id] in kinds and _is_marked(*f, outline)]
    classes = [f for f in named if wholes[f[1].id] in kinds and f[1].id != wholes[f[1].id]]
    phrase, mention = whole = (marked or classes or named)[0]
    words = ((p, m) for p in context.phrases for m in p.of(QUANTITY) if m.id in share.quantities)
    if word := next((found for found in words if found[0].place != "heading"), None):
        quantity = claim_of(*word, QUANTITY)
    elif marked or context.share_of:
        quantity = Claim(value=share.quantities[0], state="derived")
    elif context.in_prose and has_a_class and not context.is_change:
        # It stands only if the document's figures show it to be one.
        quantity = Claim(value=share.quantities[0], state="derived", doubts=[HEADED])
    else:
        return None
    if context.in_prose and named[0][0].place == "heading" and not quantity.doubts:
        quantity.doubts.append(HEADED)
    start, end = _extent(phrase, mention, outline)
    claim = Claim(phrase.evidence(start, end), value=phrase.passage.text[start:end])
    if among := context.among:
        claim.value = f"{claim.value}: {among.text}"
        claim.evidence += among.evidence(among.start, among.end)
    for caption in [] if context.in_prose else context.captions:
        for _, part in caption.parts(outline.scheme.totals):
            if caption.quote(part) not in str(claim.value):
                claim.value = f"{claim.value}: {caption.quote(part)}"
                claim.evidence += caption.evidence(part.start, part.end)
    if len(kinds) > 1 and len({wholes[m.id] for p, m in marked if p is phrase}) != 1:
        claim.doubts.append("several quantities are named that it may be a share of")
    parts = (
        (other, part)
        for other in context.phrases
        for _, part in other.parts(outline.scheme.totals)
        if not (marked and other.passage is phrase.passage and start <= part.start < end)
    )
    is_all = not context.in_prose and context.measure.number.value == HUNDRED
    has_part = any(p.place != "heading" for p, _ in parts) or any(p.strangers for p in context.own)
    return Share(quantity, wholes[mention.id], whole, claim) if has_part or is_all else None


def _is_marked(phrase: Phrase, mention: Mention, outline: Outline) -> bool:
    return outline.grammar.precedes(_BEFORE_A_WHOLE, phrase.passage.text, mention.start)


def _is_of_something_else(context: Context, named: list[Found], outline: Outline) -> bool:
    """As "60 % of the homes" is."""
    if not context.in_prose:
        return False
    grammar, phrase = outline.grammar, context.own[0]
    of = grammar.follows(" <of> ", phrase.passage.text, context.measure.end)
    if of is None or of.end() > phrase.end:
        return False
    end = phrase.start + grammar.phrase_end(phrase.text, of.end() - phrase.start)
    noun = phrase.cut(of.end(), end)
    is_total = noun.names_a_total(outline.scheme.totals)
    return not is_total and not any(p is phrase and of.end() <= m.start < end for p, m in named)


def _extent(phrase: Phrase, whole: Mention, outline: Outline) -> tuple[int, int]:
    """The quantity with the classes that describe it: "the gas use of homes"."""
    text, start, end = phrase.passage.text, whole.start, whole.end
    mentions = sorted((m for _, m in phrase.parts(outline.scheme.totals)), key=lambda m: m.start)
    end = max([end, *(m.end for m in phrase.of(QUANTITY) if text[end : m.start] == "-")])
    for mention in mentions:
        joined = rf"[ -]?| <of> {MODIFIERS}"
        if mention.end > end and outline.grammar.fills(joined, text, end, max(mention.start, end)):
            end = mention.end
    for mention in reversed(mentions):
        if mention.start < start <= mention.end + 1:
            start = mention.start
    return start, end
