"""Settle each coordinate of a value from the phrases that govern it."""

from __future__ import annotations

from gleanery.extract.proposal import Claim
from gleanery.extract.readers.quantities import grammar
from gleanery.extract.readers.quantities.context import Context
from gleanery.extract.readers.quantities.options import Parameter
from gleanery.extract.readers.quantities.outline import Outline
from gleanery.extract.readers.quantities.phrases import SUBJECT, YEAR, Phrase, Span
from gleanery.extract.values.vocabulary import Mention, is_out

YEAR_DIGITS = 4
MAX_NAME_WORDS = 3


def read_coordinates(context: Context, parameter: Parameter, outline: Outline) -> dict[str, Claim]:
    claims: dict[str, Claim] = {}
    strangers = [
        (phrase, span) for phrase in context.own + context.near for span in phrase.strangers
    ]
    for name, options in outline.scheme.coordinates.items():
        if name in parameter.without:
            named = _nearest(name, context.own, outline)
            doubts = [f"'{named.value}' is named"] if named and not is_out(named.value) else []
            claims[name] = Claim(state="unstated", doubts=doubts)
        elif name in parameter.derived:
            claims[name] = _nearest(name, context.own, outline) or Claim(
                value=parameter.derived[name], state="derived"
            )
        elif claim := _nearest(name, context.phrases, outline) or _assumed(name, context, outline):
            claims[name] = claim
            if claim.value in options.named:
                strangers = _add_name(name, claims, context, strangers)
    if year := _year(context, outline):
        claims[YEAR] = year
    if subject := _subject(context, strangers, outline):
        claims[SUBJECT] = subject
    return claims


def claim_of(phrase: Phrase, mention: Mention, name: str) -> Claim:
    doubts = [phrase.doubts[name]] if name in phrase.doubts else []
    return Claim(phrase.evidence(mention.start, mention.end), value=mention.id, doubts=doubts)


def _nearest(name: str, phrases: list[Phrase], outline: Outline) -> Claim | None:
    total = outline.scheme.totals.get(name)
    said = ((p, _strongest(p, name, outline)) for p in phrases if p.of(name))
    phrase, mentions = next(said, (None, []))
    if phrase is None:
        return None
    # In prose, "in all" does not say what is summed: the whole of a sector is in all too.
    is_open = mentions[0].id == total and phrase.place == "sentence"
    if is_open and (narrower := next((found for found in said if found[1][0].id != total), None)):
        phrase, mentions = narrower
        if phrase.place != "heading":
            phrase = phrase.doubting(name, "it may be the total")
    claim = claim_of(phrase, mentions[0], name)
    if len({mention.id for mention in mentions}) > 1:
        claim.doubts.append(f"it may be {_either(phrase, mentions)}")
    return claim


def _strongest(phrase: Phrase, name: str, outline: Outline) -> list[Mention]:
    """A class outranks `out:` and the assumed class; then open text outranks brackets."""
    mentions = phrase.of(name)
    if len(mentions) < 2:
        return mentions
    scheme, text = outline.scheme, phrase.passage.text
    weakest = (scheme.totals.get(name), scheme.coordinates[name].assumed)

    def weakness(mention: Mention) -> tuple[bool, bool, bool]:
        before = text[phrase.start : mention.start]
        return mention.id in weakest, before.count("(") > before.count(")"), is_out(mention.id)

    best = min(map(weakness, mentions))
    return [mention for mention in mentions if weakness(mention) == best]


def _assumed(name: str, context: Context, outline: Outline) -> Claim | None:
    assumed = outline.scheme.coordinates[name].assumed
    if assumed not in outline.opening.ids(name):
        return None
    names = (heading.text for heading in context.headings if _is_a_name(heading))
    doubts = [f"the heading '{text}' may name a part of the {assumed}" for text in names]
    return Claim(value=assumed, state="derived", doubts=doubts)


def _is_a_name(heading: Phrase) -> bool:
    """Whether it consists of a few unknown, concrete nouns, as a village's name does."""
    words = [heading.passage.text[start:end] for start, end in heading.strangers]
    is_unknown = not any(heading.mentions.values()) and 0 < len(words) <= MAX_NAME_WORDS
    return (
        is_unknown
        and heading.text.endswith(words[-1])
        and all(word[0].isupper() and not grammar.ABSTRACT_NOUN.fullmatch(word) for word in words)
    )


def _add_name(
    name: str, claims: dict[str, Claim], context: Context, strangers: list[tuple[Phrase, Span]]
) -> list[tuple[Phrase, Span]]:
    """Name a sub-area by the words after "district", or by a header that means nothing else."""
    phrase, mention = next(
        (p, m) for p in context.phrases for m in p.of(name) if m.id == claims[name].value
    )
    named = grammar.NAME.match(phrase.passage.text, mention.end, phrase.end)
    if named and not any(m.start == named.start(1) for ms in phrase.mentions.values() for m in ms):
        span = (phrase.start, phrase.end) if phrase.place == "row_header" else named.span(1)
    elif label := next((p for p, _ in strangers if p.place.endswith("header")), None):
        phrase, span = label, (label.start, label.end)
    elif context.headings and _is_a_name(heading := context.headings[0]):
        phrase, span = heading, (heading.strangers[0][0], heading.end)
    else:
        claims[name].doubts.append(f"the {claims[name].value} has no name")
        return strangers
    claims[f"{name}_raw"] = Claim(phrase.evidence(*span), value=phrase.passage.text[slice(*span)])
    return [(p, s) for p, s in strangers if p is not phrase or not span[0] <= s[0] < span[1]]


def _year(context: Context, outline: Outline) -> Claim | None:
    for phrase in (_with_named_year(phrase, outline) for phrase in context.phrases):
        if not (mentions := _likeliest_years(phrase)):
            continue
        mention = mentions[0]
        claim = claim_of(phrase, mention, YEAR)
        claim.value = int(mention.id)
        if len({m.id for m in mentions}) > 1:
            claim.doubts.append(f"it may be {_either(phrase, mentions)}")
        elif mention.end - mention.start > YEAR_DIGITS:
            claim.flags.append("span")
            if phrase.quote(mention).endswith(mention.id):
                claim.evidence = phrase.evidence(mention.end - YEAR_DIGITS, mention.end)
            if not any(phrase is own for own in context.own):
                claim.doubts.append(f"'{phrase.quote(mention)}' may be the span of a whole series")
        return claim
    return None


def _with_named_year(phrase: Phrase, outline: Outline) -> Phrase:
    """For a phrase that only says "in the base year", the place that says which year that is."""
    if phrase.of(YEAR) or phrase.compares or YEAR in phrase.doubts or "jahr" not in phrase.text:
        return phrase
    named = grammar.NAMED_YEAR.search(phrase.text)
    return outline.named_years.get(named[1], phrase) if named else phrase


def _likeliest_years(phrase: Phrase) -> list[Mention]:
    """In "the scenario 2040 has for 2030", the first year is part of a name."""
    years, text = phrase.of(YEAR), phrase.passage.text
    if len(years) < 2:
        return years
    ends = {m.end for name, found in phrase.mentions.items() if name != YEAR for m in found}
    free = [
        year
        for year in years
        if year.start - 1 not in ends or grammar.precedes(grammar.NAMES_A_YEAR, text, year.start)
    ]
    announced = [y for y in free if grammar.precedes(grammar.NAMES_A_YEAR, text, y.start)]
    return announced if len(free) == len(announced) == 1 else years


def _subject(
    context: Context, strangers: list[tuple[Phrase, Span]], outline: Outline
) -> Claim | None:
    parts = {
        mention.id: phrase.evidence(mention.start, mention.end)
        for phrase in context.own + context.near
        for mention in phrase.of(SUBJECT)
        if mention.id not in outline.topics
    }
    unknown = {p.passage.text[start:end]: p.evidence(start, end) for p, (start, end) in strangers}
    parts = dict(sorted(parts.items())) | unknown
    if not parts:
        return None
    words = ", ".join(f"'{word}'" for word in unknown)
    return Claim(
        [piece for evidence in parts.values() for piece in evidence],
        value=", ".join(parts),
        doubts=[f"the spec does not know {words}, which may narrow the value"] if unknown else [],
    )


def _either(phrase: Phrase, mentions: list[Mention]) -> str:
    return " or ".join(dict.fromkeys(f"'{phrase.quote(mention)}'" for mention in mentions))
