"""What a caption says of all values of its table, and what only of some."""

from __future__ import annotations

from dataclasses import replace

from gleanery.extract.readers.quantities.outline import Outline
from gleanery.extract.readers.quantities.phrases import QUANTITY, SPECIFIC, SUBJECT, YEAR, Phrase
from gleanery.extract.readers.quantities.scheme import Scheme
from gleanery.extract.values.vocabulary import Mention, is_out


def said_of_all(
    caption: Phrase, headers: list[Phrase], has_ratios: bool, outline: Outline
) -> Phrase:
    """`headers` are the labels that hold for some values only."""
    levels = _as_levels(caption, headers, outline.scheme)
    return _left_to_headers(levels, headers, has_ratios, outline)


def _as_levels(caption: Phrase, headers: list[Phrase], scheme: Scheme) -> Phrase:
    """Beside a column of changes, "Potential 2030: demand" heads the demand that is reached."""
    colon = caption.text.rfind(":") + caption.start
    reached = scheme.reached
    lead, rest = caption.cut(caption.start, colon), caption.cut(colon, caption.end)
    has_changes = any(h.comparisons or scheme.options.change in h.outs() for h in headers)
    if not (has_changes and lead.outs() <= reached.keys() and rest.of(QUANTITY)) or rest.outs():
        return caption
    named = [Mention(reached[m.id], m.start, m.end) for m in lead.of(QUANTITY) if is_out(m.id)]
    levels = caption.keeping(lambda name, m: name != QUANTITY or not is_out(m.id))
    return levels.with_mentions(scheme.timed, caption.of(scheme.timed) or named)


def _left_to_headers(
    phrase: Phrase, headers: list[Phrase], has_ratios: bool, outline: Outline
) -> Phrase:
    """In "Demand and savings", with a column for the savings, the others are not savings."""
    totals, text = outline.scheme.totals, phrase.passage.text
    lists_several = outline.enumerates(phrase)

    def holds_for_all(name: str, mention: Mention) -> bool:
        if mention.id == totals.get(name):
            return False
        is_elsewhere = any(mention.id in header.ids(name) for header in headers)
        if name == QUANTITY:
            if mention.id == SPECIFIC:
                is_elsewhere = has_ratios or any(
                    SPECIFIC in header.outs() and not header.units for header in headers
                )
            levels = {m.id for m in phrase.measured if not _modifies_an_out(m, phrase)}
            is_alone = not levels and not any(
                header.ids(name) - header.outs() for header in headers
            )
            return not (is_out(mention.id) and is_elsewhere and not is_alone)
        if name == SUBJECT or name in totals:
            is_aside = text.count("(", 0, mention.start) > text.count(")", 0, mention.start)
            return not ((lists_several or is_aside) and is_elsewhere)
        return not (name != YEAR and len(phrase.ids(name)) > 1 and is_elsewhere)

    labels = " ".join(header.text for header in headers).split()
    strangers = [span for span in phrase.strangers if text[slice(*span)] not in labels]
    return replace(phrase.keeping(holds_for_all), strangers=strangers)


def _modifies_an_out(quantity: Mention, phrase: Phrase) -> bool:
    """ "Energy production" names no energy that is used."""
    outs = (mention for mention in phrase.of(QUANTITY) if is_out(mention.id))
    return any(quantity.start <= out.start <= quantity.end + 1 for out in outs)
