"""Settle each coordinate of a value from the phrases that govern it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import product

from gleanery.extract.proposal import Claim
from gleanery.extract.readers.quantities import grammar as patterns
from gleanery.extract.readers.quantities.context import Context
from gleanery.extract.readers.quantities.options import Parameter
from gleanery.extract.readers.quantities.outline import Outline
from gleanery.extract.readers.quantities.phrases import (
    BASIS,
    OTHER,
    QUANTITY,
    SUBJECT,
    UNKNOWN,
    YEAR,
    Phrase,
    Span,
)
from gleanery.extract.readers.quantities.portrait import NAME
from gleanery.extract.values.vocabulary import Mention, is_out
from gleanery.values.units import unit_at

YEAR_DIGITS = 4
MAX_NAME_WORDS = 3
# They may name a class without its holding for every row of a table.
_LOOSE = ("introduction", "reference")

Strangers = list[tuple[Phrase, Span]]
_PART_OF_A_NAME = rf"(?:[A-Z][a-z]\. )?(?:\d{{1,2}}\b(?![.,]\d)|{NAME})"
_NAMED = rf":? ?[„“\"«»]?({_PART_OF_A_NAME}(?:(?::| [–-])? {_PART_OF_A_NAME}){{0,2}})"


def read_coordinates(context: Context, parameter: Parameter, outline: Outline) -> dict[str, Claim]:
    claims: dict[str, Claim] = {}
    scheme = outline.scheme
    headings = [h for h in _nearest_heading(context) if h.of(QUANTITY) and not h.outs()]
    headings = [outline.glossary.owners_only(heading) for heading in headings]
    phrases = context.own + context.near + headings * context.in_prose
    strangers = [(phrase, span) for phrase in phrases for span in phrase.strangers]
    for name, options in scheme.coordinates.items():
        if name in parameter.without:
            named = _nearest(name, context.own, outline)
            doubts = [f"'{named.value}' is named"] if named and not is_out(named.value) else []
            claims[name] = Claim(state="unstated", doubts=doubts * (name in scheme.totals))
        elif name in parameter.derived:
            derived = Claim(value=parameter.derived[name], state="derived")
            claims[name] = _nearest(name, context.own, outline) or derived
        elif claim := _nearest(name, context.phrases, outline) or _assumed(name, context, outline):
            claims[name] = claim
            if claim.value in options.named:
                strangers = _add_name(name, claims, context, strangers, outline)
    others = {
        YEAR: _year(context, outline),
        SUBJECT: _subject(context, strangers, outline),
        BASIS: _listed(BASIS, context.own + context.near, set()),
    }
    return claims | {name: claim for name, claim in others.items() if claim}


def claim_of(phrase: Phrase, mention: Mention, name: str) -> Claim:
    doubts = [phrase.doubts[name]] if name in phrase.doubts else []
    return Claim(phrase.evidence(mention.start, mention.end), value=mention.id, doubts=doubts)


def projection_of(context: Context, outline: Outline) -> Claim | None:
    """The scenario that holds if its year lies ahead, whatever else is said of today."""
    present = outline.scheme.present
    phrases = (p for p in context.phrases if p.ids(outline.scheme.timed) - {present})
    ahead = [phrase.keeping(lambda _, mention: mention.id != present) for phrase in phrases]
    return _nearest(outline.scheme.timed, ahead, outline)


def _nearest(name: str, phrases: list[Phrase], outline: Outline) -> Claim | None:
    scheme = outline.scheme
    said = ((p, _strongest(p, name, outline)) for p in phrases if p.of(name))
    phrase, mentions = next(said, (None, []))
    if phrase is None:
        return None
    # "In all" does not say what is summed: the whole of a sector is in all too. And the page of
    # a district speaks of "the town" as well.
    widest = scheme.totals.get(name) or scheme.coordinates[name].assumed
    is_open = mentions[0].id == widest and phrase.place in ("sentence", "caption")
    narrower = (one for one in said if one[1][0].id != widest)
    if name == scheme.placed:
        narrower = (one for one in narrower if outline.is_named(one[0], one[1][0]))
    if is_open and (found := next(narrower, None)):
        is_share = any(unit.symbol == "percent" for unit in phrase.units)
        is_of_all = scheme.places.assumed in phrase.ids(scheme.placed)
        phrase, mentions = found
        is_its_clause = phrase.place == "sentence" and widest == scheme.totals.get(name)
        if (phrase.place != "heading" and not (is_its_clause and is_share)) or is_of_all:
            phrase = phrase.doubting("it may hold for the whole", name)
    elif mentions[0].id == OTHER and phrase.place.endswith("header"):
        # Under "transport", "other" is other transport.
        classes = (one for one in said if not is_out(one[1][0].id) and name not in one[0].doubts)
        loose = _LOOSE if name == scheme.broad else (*_LOOSE, "heading")
        phrase, mentions = next(
            (one for one in classes if one[0].place not in loose), (phrase, mentions)
        )
    claim = claim_of(phrase, mentions[0], name)
    further = phrases[next((n for n, p in enumerate(phrases) if p is phrase), len(phrases)) + 1 :]
    sure = next((p.ids(name) for p in further if p.of(name) and name not in p.doubts), set())
    if sure == {mentions[0].id} and phrase.place == "introduction":
        # A heading says the same.
        claim.doubts.clear()
    quoted = phrase.quote(mentions[0])
    if len({mention.id for mention in mentions}) > 1:
        claim.doubts.append(f"it may be {_either(phrase, mentions)}")
    elif (
        scheme.is_ambiguous(mentions[0], phrase.passage.text)
        and len(scheme.totals.keys() & _named_by(phrase, mentions[0])) > 1
    ):
        claim.doubts.append(f"'{quoted}' may name no {name}")
    return claim


def _named_by(phrase: Phrase, mention: Mention) -> list[str]:
    return [
        n for n, found in phrase.mentions.items() if any(m.start == mention.start for m in found)
    ]


def _strongest(phrase: Phrase, name: str, outline: Outline) -> list[Mention]:
    """A class outranks the total and the assumed class; then open text outranks brackets."""
    mentions = phrase.of(name)
    if len(mentions) < 2:
        return mentions
    scheme, text = outline.scheme, phrase.passage.text
    weakest = (scheme.totals.get(name), scheme.coordinates[name].assumed)

    def weakness(mention: Mention) -> tuple[bool, ...]:
        before = text[phrase.start : mention.start]
        is_aside = before.count("(") > before.count(")")
        is_kept = SUBJECT in _named_by(phrase, mention)
        is_wide = is_out(mention.id) or mention.id in scheme.coordinates[name].wide
        is_weak = mention.id in weakest or (mention.id == OTHER and weakest[0] in phrase.ids(name))
        if is_weak and phrase.place == "sentence":
            return True, is_aside
        return is_weak, is_aside, mention.id == OTHER, is_wide, is_kept

    best = min(map(weakness, mentions))
    return [mention for mention in mentions if weakness(mention) == best]


def _assumed(name: str, context: Context, outline: Outline) -> Claim | None:
    assumed = outline.scheme.coordinates[name].assumed
    if not assumed or not outline.portrait.is_of_one_place:
        return None
    names = (heading.text for heading in context.headings if _is_a_name(heading, outline))
    doubts = [f"the heading '{text}' may name a part of the {assumed}" for text in names]
    return Claim(value=assumed, state="derived", doubts=doubts)


def _is_a_name(heading: Phrase, outline: Outline) -> bool:
    """Whether it consists of a few unknown proper names, as a village's does."""
    words = [token for token in outline.grammar.tagged(heading.text) if token.text[0].isalpha()]
    is_unknown = not heading.mentions and 0 < len(words) <= min(len(heading.strangers), 2)
    return is_unknown and all(token.kind == "name" for token in words)


def _add_name(
    name: str, claims: dict[str, Claim], context: Context, strangers: Strangers, outline: Outline
) -> Strangers:
    """Name a sub-area by the words after "district", or by a label that means nothing else."""
    areas = [(p, m) for p in context.phrases for m in p.of(name) if m.id == claims[name].value]
    pattern = outline.grammar.pattern(_NAMED)
    followed = ((p, pattern.match(p.passage.text, m.end, p.end)) for p, m in areas)
    names = ((p, m) for p, m in followed if m and not unit_at(p.passage.text, m.start(1)))
    phrase, named = next(names, (areas[0][0], None))
    rows = [
        p
        for p in context.own
        if p.place == "row_header" and not p.units and not p.parts(outline.scheme.totals)
    ]
    is_listed = any(p.place == "column_header" for p, _ in areas) and len(rows) == 1
    known = [(p, m) for p, m in areas if p.quote(m) in outline.portrait.districts]
    heading = context.headings[0] if context.headings else None
    if named and set(_named_by(phrase, Mention("", *named.span(1)))) <= {name}:
        span = (phrase.start, phrase.end) if phrase.place == "row_header" else named.span(1)
    elif label := next((p for p, _ in strangers if p.place.endswith("header")), None):
        phrase, span = label, (label.start, label.end)
    elif is_listed and _is_only_a_name(rows[0], outline):
        phrase, span = rows[0], (rows[0].start, rows[0].end)
    elif known and len({p.quote(m) for p, m in known if p is known[0][0]}) == 1:
        phrase, span = known[0][0], (known[0][1].start, known[0][1].end)
    elif heading and not heading.mentions and 0 < len(heading.strangers) <= MAX_NAME_WORDS:
        phrase, span = heading, (heading.strangers[0][0], heading.end)
    else:
        claims[name].doubts.append(f"the {claims[name].value} has no name")
        return strangers
    claims[f"{name}_raw"] = Claim(phrase.evidence(*span), value=phrase.passage.text[slice(*span)])
    # Its heading and its table's head may word the name differently.
    naming = " ".join(
        [phrase.passage.text[slice(*span)], *(p.text for p, _ in areas if p.place == "heading")]
    )
    words = set(re.findall(r"\w+", naming))
    return [(p, s) for p, s in strangers if p.passage.text[slice(*s)] not in words]


def _is_only_a_name(label: Phrase, outline: Outline) -> bool:
    printed = outline.glossary.label(label.passage, label.place)
    return not printed.only(QUANTITY, YEAR, *outline.scheme.totals).mentions


def _year(context: Context, outline: Outline) -> Claim | None:
    for phrase in (_with_named_year(phrase, outline) for phrase in context.phrases):
        if not (mentions := _likeliest_years(phrase, outline)):
            continue
        if (
            phrase.place == "introduction"
            and context.in_prose
            and context.is_level
            and not context.is_start
        ):
            # What has fallen "to" a value in the same period has done so by its end.
            mentions = mentions[-1:] if len(mentions) == 2 else mentions
        mention = mentions[0]
        claim = claim_of(phrase, mention, YEAR)
        claim.value = int(mention.id)
        unexplained = context.in_prose and outline.grammar.find("<named_year>", context.own[0].text)
        if len({m.id for m in mentions}) > 1:
            claim.doubts.append(f"it may be {_either(phrase, mentions)}")
        elif unexplained and phrase.place == "sentence" and phrase is not context.own[0]:
            claim.doubts.append(f"'{unexplained[0]}' may be another year")
        elif mention.end - mention.start > YEAR_DIGITS:
            claim.flags.append("span")
            if phrase.quote(mention).endswith(mention.id):
                claim.evidence = phrase.evidence(mention.end - YEAR_DIGITS, mention.end)
            else:
                claim.state = "derived"
            is_long = int(mention.id) - int(phrase.quote(mention)[:YEAR_DIGITS]) > 1
            if is_long and not any(phrase is own for own in context.own):
                claim.doubts.append(f"'{phrase.quote(mention)}' may be the span of a whole series")
        return claim
    return None


def _with_named_year(phrase: Phrase, outline: Outline) -> Phrase:
    """For a phrase that only says "in the base year", the place that says which year that is."""
    if phrase.of(YEAR) or phrase.comparisons or YEAR in phrase.doubts or not phrase.mentions:
        return phrase
    named = outline.grammar.find("<named_year>", phrase.text)
    block = named and outline.portrait.named_years.get(outline.portrait.year_name(named[0]))
    if not (named and block):
        return phrase
    passage = outline.passage(block)
    found = outline.grammar.find(rf"<named_year>.{{1,20}}?{patterns.YEAR}", passage.text)
    return outline.glossary.skim(passage, "definition", *found.span()) if found else phrase


def _likeliest_years(phrase: Phrase, outline: Outline) -> list[Mention]:
    """In "the scenario 2040 has for 2030", the first year is part of a name."""
    years, text = phrase.of(YEAR), phrase.passage.text
    if len(years) < 2:
        return years
    ends = {m.end for m in phrase.of(outline.scheme.timed)}
    announced = [y for y in years if outline.grammar.precedes("<before_years> ", text, y.start)]
    named = [y for y in years if y.start - 1 in ends or text[y.end : y.end + 1] in tuple('“”"»')]
    free = [year for year in years if year not in named or year in announced]
    return free if len(free) == 1 else years


def _nearest_heading(context: Context) -> list[Phrase]:
    """Without a caption, it is all that says what a number is about."""
    return [] if context.captions else context.headings[:1]


def _subject(context: Context, strangers: Strangers, outline: Outline) -> Claim | None:
    heading = [h for h in _nearest_heading(context) if not (h.strangers or h.outs())]
    # Under "Town buildings", the sector is only a part of trade and services.
    broad = outline.scheme.broad
    sector = next((phrase for phrase in context.phrases if phrase.of(broad)), None)
    if sector and any(sector is one for one in context.headings):
        starts = {mention.start for mention in sector.of(broad)}
        heading.append(sector.keeping(lambda _, mention: mention.start in starts))
    phrases = context.own + context.near + heading + list(_supplied(context, outline))
    claim = _listed(SUBJECT, phrases, outline.topics)
    unknown = {p.passage.text[start:end]: p.evidence(start, end) for p, (start, end) in strangers}
    if not unknown:
        return claim
    return Claim(
        [*(claim.evidence if claim else []), *(e for pieces in unknown.values() for e in pieces)],
        value=", ".join([*([str(claim.value)] if claim else []), *unknown]),
        doubts=[UNKNOWN + word for word in unknown],
    )


def _supplied(context: Context, outline: Outline) -> Iterator[Phrase]:
    """Under "District heat by fuel", the row "Gas" is not all of the town's gas."""
    scheme = outline.scheme
    captions = (p for p in context.captions if not outline.enumerates(p))
    for caption, name in product(captions, scheme.totals.keys() - {scheme.broad}):
        listed = {one for label in context.labels for one in label.ids(name) if not is_out(one)}
        is_a_row = any(phrase.ids(name) - {scheme.totals[name]} for phrase in context.own)
        for mention in (m for m in caption.of(name) if not is_out(m.id)):
            if is_a_row and listed and mention.id not in listed:
                yield caption.only().with_subject(mention.start, mention.end)


def _listed(name: str, phrases: list[Phrase], but: set[str]) -> Claim | None:
    found = {m.id: (p, m) for p in phrases[::-1] for m in p.of(name) if m.id not in but}
    claims = [claim_of(*found[class_id], name) for class_id in sorted(found)]
    if not claims:
        return None
    return Claim(
        [piece for claim in claims for piece in claim.evidence],
        value=", ".join(sorted(found)),
        doubts=list({doubt for claim in claims for doubt in claim.doubts}) * (name == SUBJECT),
    )


def _either(phrase: Phrase, mentions: list[Mention]) -> str:
    return " or ".join(dict.fromkeys(f"'{phrase.quote(mention)}'" for mention in mentions))
