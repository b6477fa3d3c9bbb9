"""A bill's own number and date, among those of orders, deliveries, customers and print runs."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product
from typing import Generic

from gleanery.extract.geometry.phrase import Phrase
from gleanery.extract.geometry.sheet import Sheet
from gleanery.extract.proposal import Claim
from gleanery.extract.readers.form.roles.mentions import (
    Caption,
    Mention,
    Typed,
    caption_of,
    has_digit,
    has_word,
    mentions_of,
    phrase_above,
    printed_again,
)
from gleanery.extract.readers.text.ranking import value_span
from gleanery.model.lexicon import Lexicon
from gleanery.model.record import Witness
from gleanery.values.dates import Date, find_dates, parse_date

# From the surest sign to the weakest. Those from `STAMP` on are for review.
CREDIT, NAMED, IMPLIED, PLAIN, BARE, STAMP = range(6)
# In shares of a page.
HEAD, FOOT, FAR = 0.6, 0.9, 0.3
# In heights of a line.
NEAR_TITLE = 7

IDENTIFIER = r"(?=[\w./-]*\d)\w(?:[\w./-]*\w)?"
_PLACE = re.compile(r"(?:^|[,:] )([A-ZÀ-Ý][^\d,:]{2,30}?)(,?)(?: [a-zì]{1,3}\.?)?$")


@dataclass(frozen=True)
class _Ranked(Generic[Typed]):
    rank: int
    mention: Mention[Typed]
    caption: Caption


def own_number(sheets: Sequence[Sheet], lexicon: Lexicon, pattern: str | None) -> Claim | None:
    shape = re.compile(rf"(?<![\w(/,-])(?:{pattern or IDENTIFIER})(?![\w%)]|,\d)")
    mentions = list(mentions_of(sheets, partial(_identifiers, shape)))
    ranked = [one for mention in mentions if (one := _ranked(mention, lexicon, _rank_of_number))]
    if not ranked:
        return None
    claim, best = _best(ranked, mentions, lambda number: re.sub(r"\W", "", number))
    claim.value = best.value if best.value != best.text else None
    series = [p.text for p in best.left[:1] if re.fullmatch(r"[A-Z]{1,3}", p.text)]
    if series and not best.inline and not lexicon.find("invoice.heading", series[0]):
        claim.doubts.append(f"the '{series[0]}' before it may be its series")
    return claim


def _identifiers(shape: re.Pattern[str], text: str) -> Iterator[tuple[int, int, str]]:
    dates = list(find_dates(text))
    for start, end in map(value_span, shape.finditer(text)):
        if not any(date.start <= start and end <= date.end for date in dates):
            yield start, end, text[start:end]


def _rank_of_number(
    mention: Mention[str], caption: Caption, is_above: bool, lexicon: Lexicon
) -> int | None:
    is_whole = not has_word(mention.after)
    # A caption with a number in it has its value already.
    is_used = has_digit(re.sub(r"\(.*?\)", "", caption.text))
    if is_used or caption.says("refers", "date", "issued") or (is_above and not is_whole):
        return None
    if caption.says("number") and caption.says("title", "credit"):
        return BARE if caption.unknown else NAMED if caption.says("title") else CREDIT
    if caption.unknown or not caption.meanings:
        return None
    if caption.says("number") and caption.says("paper"):
        return IMPLIED
    if caption.says("number"):
        below = mention.sheet.next_line(mention.box)
        is_column = is_above and (len(mention.text) < 3 or (below and not has_word(below.text)))
        return PLAIN if not is_column and _is_near_title(mention, lexicon) else None
    if lexicon.pattern(r" ?(?:<common.page_of>|/) ?\d\d?$").match(mention.after):
        return None
    if is_above or not caption.says("title", "credit"):
        return BARE if is_whole and len(mention.text) > 2 else None
    return CREDIT if caption.says("credit") else IMPLIED


def _rank_of_date(
    mention: Mention[Date], caption: Caption, is_above: bool, lexicon: Lexicon
) -> int | None:
    if caption.says("refers") or (is_above and _heads_column(mention, lexicon)):
        return None
    if caption.says("title", "credit") and _dates_a_title(caption):
        return IMPLIED if has_digit(caption.text) or caption.unknown else NAMED
    if lexicon.pattern("<invoice.heading.title> <invoice.heading.date>$").search(caption.text):
        return BARE
    if not caption.unknown and caption.says("issued", "date"):
        return IMPLIED if caption.says("issued", "paper") else PLAIN
    return PLAIN if not is_above and _is_place(mention, caption.text, lexicon) else None


def own_date(sheets: Sequence[Sheet], lexicon: Lexicon, day_first: bool | None) -> Claim | None:
    mentions = list(mentions_of(sheets, lambda text: _dates(text, day_first)))
    found = (_ranked(one, lexicon, _rank_of_date) or _bare(one, sheets[0]) for one in mentions)
    ranked = list(filter(None, found))
    if not ranked:
        # A paper that does not call itself a bill need not have such a date.
        captions = (caption_of(p.text, lexicon, "invoice.heading") for p in sheets[0].phrases)
        known = {meaning for one in captions if not one.unknown for meaning in one.meanings}
        if not mentions and "date" not in known:
            return None
        is_bill = not known.isdisjoint({"title", "credit"})
        return Claim(state="unanswered", doubts=["none of its dates is called its own"] * is_bill)
    claim, best = _best([*map(_demoted, ranked)], mentions, lambda date: date.day.isoformat())
    date = best.value
    if date.doubt and (settled := _by_terms(best, mentions, sheets, lexicon)):
        date = settled
        claim.witnesses.append(Witness("sum", "date + term of payment = due date"))
    claim.value = date.day.isoformat()
    claim.doubts += filter(None, [date.doubt])
    return claim


def _ranked(
    mention: Mention[Typed],
    lexicon: Lexicon,
    rank: Callable[[Mention[Typed], Caption, bool, Lexicon], int | None],
) -> _Ranked[Typed] | None:
    """By the caption before a value; the one above counts only if none is understood there."""
    beside = _beside(mention)
    # One value may serve two captions, or have its caption in two languages.
    parts = beside.split("/") if beside.count("/") == 1 and not has_digit(beside) else []
    for text in (*parts, beside):
        caption = caption_of(text.strip(), lexicon, "invoice.heading")
        is_part = text is not beside and not caption.says("title")
        if not is_part and (found := rank(mention, caption, False, lexicon)) is not None:
            return _Ranked(found, mention, caption)
    # What stands far before a number sign may have nothing to do with it.
    gaps = [mention.phrase.box.x0 - phrase.box.x1 for phrase in mention.left[:1]]
    if mention.inline != beside and any(gap > FAR * mention.sheet.box.width / 2 for gap in gaps):
        own = caption_of(mention.inline, lexicon, "invoice.heading")
        if not caption.meanings - own.meanings and (found := rank(mention, own, False, lexicon)):
            return _Ranked(found, mention, own)
    above = mention.above
    if not above or has_word(mention.inline) or beside.endswith(":") or has_digit(above.text):
        return None
    if beside and not has_digit(beside) and any(p.box.x1 > above.box.x0 for p in mention.left):
        return None
    caption = caption_of(_wrapped(mention.sheet, above), lexicon, "invoice.heading")
    found = rank(mention, caption, True, lexicon)
    return None if found is None else _Ranked(found, mention, caption)


def _beside(mention: Mention[Typed]) -> str:
    """A caption may be set apart from its colon or number sign."""
    text = mention.inline
    for phrase in mention.left[:2]:
        if has_word(text):
            break
        text = f"{_wrapped(mention.sheet, phrase)} {text}".strip()
    return text.rpartition(" | ")[2]


def _wrapped(sheet: Sheet, phrase: Phrase) -> str:
    """With the line above, if that starts the caption: `Delivery` over `date`."""
    above = phrase_above(sheet, phrase.box, 1.3)
    if above is None or has_digit(above.text + phrase.text) or above.text.endswith(":"):
        return phrase.text
    has_value = any(has_digit(other.text) for other in sheet.right_of(above.box)[:1])
    is_cut = (phrase.text[0].islower() and not has_value) or above.text.endswith("-")
    return f"{above.text} {phrase.text}" if is_cut else phrase.text


def _best(
    ranked: Sequence[_Ranked[Typed]],
    mentions: Sequence[Mention[Typed]],
    identity: Callable[[Typed], str],
) -> tuple[Claim, Mention[Typed]]:
    best = min(ranked, key=lambda one: one.rank)
    mention, own = best.mention, identity(best.mention.value)
    claim = Claim(mention.evidence() + mention.label(best.caption))
    claim.witnesses = printed_again(mention, (m for m in mentions if identity(m.value) == own))
    rivals = [r.mention for r in ranked if r.rank == best.rank and identity(r.mention.value) != own]
    claim.doubts += [f"it is also given as '{rival.text}'" for rival in rivals[:1]]
    if best.rank >= STAMP:
        claim.doubts.append(f"'{mention.text}' may only say when it was printed")
    return claim, mention


def _is_near_title(mention: Mention[str], lexicon: Lexicon) -> bool:
    box, reach = mention.box, NEAR_TITLE * mention.box.height
    for phrase in mention.sheet.between(box.y0 - reach, box.y1 + reach):
        caption = caption_of(phrase.text, lexicon, "invoice.heading")
        is_title = caption.says("title", "credit") and caption.unknown < 2
        if is_title or (caption.says("paper", "date") and not caption.unknown):
            return True
    return False


def _dates(text: str, day_first: bool | None) -> Iterator[tuple[int, int, Date]]:
    """A year of two digits after a month's name counts only where nothing follows it."""
    start = text.rfind(": ") + 1
    if dates := list(find_dates(text, day_first)):
        yield from ((date.start, date.end, date) for date in dates)
    elif date := parse_date(text[start:], day_first):
        yield len(text) - len(text[start:].lstrip()), len(text), date


def _dates_a_title(caption: Caption) -> bool:
    """`Invoice date`, or the title with its number: `Facture n° 12 du`."""
    if has_digit(caption.text):
        last = caption.text.split()[-1]
        return not has_digit(last) and len(last) <= 5 and caption.unknown <= 4 and last[-1] != ":"
    return caption.says("date", "issued") and not caption.unknown


def _is_place(mention: Mention[Date], caption: str, lexicon: Lexicon) -> bool:
    """`Kassel, den` before a date. Without the comma, the town must be that of an address."""
    place = _PLACE.search(caption)
    if not place or has_word(mention.after) or lexicon.find("invoice.other_dates", caption):
        return False
    town = re.compile(rf"\d{{4}}(?: ?[A-Z]{{2}})? {re.escape(place[1].split()[-1])}\b")
    is_known = any(town.search(phrase.text) for phrase in mention.sheet.phrases)
    return is_known or bool(place[2] and mention.inline)


def _heads_column(mention: Mention[Date], lexicon: Lexicon) -> bool:
    """Whether it is the first of several dates under one head, or in the row of an item."""
    below = mention.sheet.next_line(mention.box, 3)
    row = mention.sheet.row_of(mention.above.box) if mention.above else []
    heads = [caption_of(phrase.text, lexicon, "invoice.columns") for phrase in row]
    is_item = any(head.says("description", "quantity") and not head.unknown for head in heads)
    return is_item or bool(below and not has_word(below.text) and any(find_dates(below.text)))


def _bare(mention: Mention[Date], first: Sheet) -> _Ranked[Date] | None:
    """A date that stands by itself at the head of the first page."""
    box, near = mention.box, mention.left[:1]
    is_after = any(box.x0 - phrase.box.x1 < FAR * first.box.width for phrase in near)
    is_under = mention.above is not None and mention.above.text.endswith(":")
    if is_after or is_under or mention.sheet is not first or mention.text != mention.phrase.text:
        return None
    return _Ranked(BARE if box.y1 < HEAD * first.box.height else STAMP, mention, Caption())


def _demoted(one: _Ranked[Date]) -> _Ranked[Date]:
    """A date that is not called the bill's own is a stamp in the footer, or if it has a time."""
    mention, height = one.mention, one.mention.sheet.box.height
    if one.rank == NAMED:
        return one
    if mention.box.y0 > FOOT * height:
        return _Ranked(STAMP, mention, one.caption)
    is_aside = mention.value.time or mention.box.y0 > HEAD * height or mention.phrase.page > 1
    return _Ranked(max(one.rank, BARE), mention, one.caption) if is_aside else one


def _by_terms(
    own: Mention[Date], dates: Sequence[Mention[Date]], sheets: Sequence[Sheet], lexicon: Lexicon
) -> Date | None:
    """The order of day and month by which another date is a printed term of payment later."""
    pattern = lexicon.pattern(r"(\d{1,3}) ?<invoice.days>")
    terms = {int(n) for sheet in sheets for p in sheet.phrases for n in pattern.findall(p.text)}
    fitting = {}
    for day_first, other in product((True, False), dates):
        start, end = (parse_date(one.text, day_first) or one.value for one in (own, other))
        if (end.day - start.day).days in terms - {0}:
            fitting[day_first] = start
    return fitting.popitem()[1] if len(fitting) == 1 else None
