"""A bill's own number and date, among those of orders, deliveries, customers and print runs.

No caption decides alone: each mention has signs for and against it, and the best must lead.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from gleanery.extract.geometry.phrase import Phrase
from gleanery.extract.geometry.sheet import Sheet
from gleanery.extract.proposal import Claim
from gleanery.extract.readers.form.roles.mentions import (
    Caption,
    Mention,
    caption_of,
    has_digit,
    has_word,
    mentions_of,
    printed_again,
)
from gleanery.extract.readers.text.ranking import value_span
from gleanery.model.lexicon import Lexicon
from gleanery.model.record import Witness
from gleanery.values.dates import Date, find_dates, parse_date

# What a caption makes of a value, and what its place adds.
CREDIT, NAMED, IMPLIED, PLAIN, IN_PASSING, UNCAPTIONED = 6.0, 5.0, 3.5, 2.0, 1.5, 1.0
NEAR_TITLE, LOW, STAMP, TIMED, IN_COLUMN = 1.0, -1.0, -2.0, -0.25, -6.0
# For a value that two different captions agree on.
AGREED = 0.5
ENOUGH, CLEAR_LEAD = 1.0, 0.5
# In shares of a page.
HEAD, FOOT, FAR = 0.6, 0.9, 0.3
# In heights of a line.
TITLE_REACH = 7

IDENTIFIER = r"(?=[\w./-]*\d)\w(?:[\w./-]*\w)?"
_PLACE = re.compile(r"(?:^|[,:] |^\d{4,5} )([A-ZÀ-Ý][^\d,:]{2,30}?)(,?)(?: [a-zì]{1,3}\.?)?$")

Weigh = Callable[[Mention[Any], Caption, bool], float]


@dataclass(frozen=True)
class _Scored:
    score: float
    mention: Mention[Any]
    caption: Caption


@dataclass(frozen=True)
class Heading:
    sheets: Sequence[Sheet]
    lexicon: Lexicon

    def number(self, pattern: str | None) -> Claim | None:
        shape = re.compile(rf"(?<![\w(/,-])(?:{pattern or IDENTIFIER})(?![\w%)]|,\d)")
        mentions = list(mentions_of(self.sheets, lambda text: _identifiers(shape, text)))
        scored = (self._scored(mention, self._weight_of_number) for mention in mentions)
        if not (worthy := [one for one in scored if one.score >= ENOUGH]):
            return None
        claim, best = _best(worthy, mentions, lambda number: re.sub(r"\W", "", number))
        claim.value = best.value if best.value != best.text else None
        series = [p.text for p in best.left[:1] if re.fullmatch(r"[A-Z]{1,3}", p.text)]
        if series and not best.inline and not self._caption(series[0]).meanings:
            claim.doubts.append(f"the '{series[0]}' before it may be its series")
        if (more := re.match(r" ([A-Z\d-]*\d[A-Z\d-]*)(?!\S)", best.after)) and not any(
            find_dates(best.after)
        ):
            claim.doubts.append(f"the '{more[1]}' after it may be part of it")
        return claim

    def date(self, day_first: bool | None, number: str) -> Claim | None:
        """`number` is the bill's own. A date that follows it is surer than any other."""
        mentions = list(mentions_of(self.sheets, lambda text: _dates(text, day_first)))
        follows = self.lexicon.pattern(r" <invoice.heading.date>$")
        scored = [self._scored(mention, self._weight_of_date) for mention in mentions]
        scored += [
            _Scored(NAMED, mention, self._caption(mention.inline))
            for mention in mentions
            if number and f" {follows.sub('*', mention.inline)}".endswith(f" {number}*")
        ]
        if not (worthy := [one for one in scored if one.score >= ENOUGH]):
            # A paper that does not call itself a bill need not have such a date.
            captions = (self._caption(phrase.text) for phrase in self.sheets[0].phrases)
            known = {meaning for one in captions if not one.unknown for meaning in one.meanings}
            if not mentions and "date" not in known:
                return None
            doubts = ["none of its dates is called its own"] * bool(known & {"title", "credit"})
            return Claim(state="unanswered", doubts=doubts)
        claim, best = _best(worthy, mentions, lambda date: date.day)
        date = best.value
        if date.doubt and (settled := self._by_terms(best, mentions)):
            date = settled
            claim.witnesses.append(Witness("sum", "date + term of payment = due date"))
        claim.value = date.day.isoformat()
        claim.doubts += filter(None, [date.doubt])
        return claim

    def _caption(self, text: str) -> Caption:
        return caption_of(text.strip(), self.lexicon, "invoice.heading")

    def _scored(self, mention: Mention[Any], weigh: Weigh) -> _Scored:
        for caption, is_above in self._captions_of(mention):
            # `Your invoice` is this one, but `Your reference` is the customer's.
            is_theirs = caption.says("yours") and not caption.says("title", "credit")
            if is_theirs or caption.says("refers"):
                continue
            if weight := weigh(mention, caption, is_above):
                weight += NEAR_TITLE * self._is_near_title(mention) - caption.says("yours")
                weight += IN_COLUMN * (is_above and self._heads_column(mention))
                return _Scored(weight, mention, caption)
        return _Scored(0, mention, Caption())

    def _captions_of(self, mention: Mention[Any]) -> Iterator[tuple[Caption, bool]]:
        """Those before a value, then the one above it, and last none; with whether it is above."""
        beside, above = mention.beside, mention.above
        yield from ((caption, False) for caption in self._readings(beside) if beside)
        # What stands far before a value may have nothing to do with it.
        gaps = [mention.phrase.box.x0 - phrase.box.x1 for phrase in mention.left[:1]]
        is_apart = all(gap > FAR * mention.sheet.box.width / 2 for gap in gaps)
        is_keyed = has_word(beside) and not has_digit(beside)
        if above and not (
            has_word(mention.inline) or beside.endswith(":") or has_digit(above.text)
        ):
            if not (is_keyed and any(phrase.box.x1 > above.box.x0 for phrase in mention.left)):
                yield from ((caption, True) for caption in self._readings(mention.wrapped(above)))
            is_apart &= not above.text.endswith(":")
        own = self._caption(mention.inline)
        is_far = all(gap > FAR * mention.sheet.box.width for gap in gaps)
        if is_apart and (
            own.meanings >= self._caption(beside).meanings if own.meanings else is_far
        ):
            yield own, False

    def _readings(self, text: str) -> Iterator[Caption]:
        """One value may serve two captions, or have its caption in several languages."""
        parts = map(self._caption, text.split("/") if "/" in text and not has_digit(text) else ())
        yield from (part for part in parts if part.says("title", "paper") and not part.unknown)
        yield self._caption(text)

    def _weight_of_number(self, mention: Mention[str], caption: Caption, is_above: bool) -> float:
        says, is_whole = caption.says, not has_word(mention.after)
        # A caption with a number in it has its value already.
        is_used = has_digit(re.sub(r"\(.*?\)", "", caption.text))
        is_dating = says("issued", "settled") or (says("date") and not says("number"))
        is_page = self.lexicon.pattern(r" ?(?:<common.page_of>|/) ?\d\d?$").match(mention.after)
        if is_used or is_dating or (is_above and not is_whole):
            return 0
        if says("number") and says("title", "credit"):
            return IN_PASSING if caption.unknown else NAMED if says("title") else CREDIT
        if caption.unknown or not caption.meanings:
            return 0
        if says("number"):
            is_plain = self._is_near_title(mention) and not (is_above and len(mention.text) < 3)
            return IMPLIED if says("paper") else PLAIN * is_plain
        if is_above or not says("title", "credit"):
            return UNCAPTIONED * (is_whole and len(mention.text) > 2 and not is_page)
        return 0 if is_page else CREDIT if says("credit") else IMPLIED

    def _weight_of_date(self, mention: Mention[Date], caption: Caption, is_above: bool) -> float:
        says, is_titled = caption.says, caption.says("title", "credit")
        if mention.inline in ("-", "–") and mention.start > 2:
            return 0  # It ends a period.
        if (
            is_titled
            and says("date", "issued")
            and not (caption.unknown or has_digit(caption.text))
        ):
            return NAMED
        if self.lexicon.find("<invoice.heading.title> <invoice.heading.date>:?$", caption.text):
            return IN_PASSING
        if says("settled"):
            heads = (self._caption(phrase.text) for phrase in mention.sheet.phrases)
            return IN_PASSING * any(one.says("receipt") and not one.unknown for one in heads)
        if is_titled and _follows_number(caption):
            weight = IMPLIED
        elif not caption.unknown and says("issued", "date"):
            is_own = says("issued", "paper") and not has_digit(caption.text)
            weight = IMPLIED if is_own else PLAIN
        elif not is_above and self._is_place(mention, caption.text):
            weight = PLAIN
        elif is_above or caption.unknown or caption.meanings or has_digit(caption.text):
            return 0
        else:
            weight = UNCAPTIONED * (not has_word(mention.after) and mention.sheet is self.sheets[0])
        top, height = mention.box.y0, mention.sheet.box.height
        is_low = top > HEAD * height or mention.sheet is not self.sheets[0]
        place = STAMP if top > FOOT * height else LOW * is_low
        return weight and weight + place + TIMED * bool(mention.value.time)

    def _is_near_title(self, mention: Mention[Any]) -> bool:
        box, reach = mention.box, TITLE_REACH * mention.box.height
        near = (
            self._caption(p.text) for p in mention.sheet.between(box.y0 - reach, box.y1 + reach)
        )
        return any(
            (one.says("title", "credit") and one.unknown < 2)
            or (one.says("paper", "date") and not one.unknown and isinstance(mention.value, str))
            for one in near
        )

    def _is_place(self, mention: Mention[Date], caption: str) -> bool:
        """`Kassel, den` before a date. Without the comma, the town must be that of an address."""
        place = _PLACE.search(caption)
        if (
            not place
            or has_word(mention.after)
            or self.lexicon.find("invoice.other_dates", caption)
        ):
            return False
        town = re.compile(rf"\d{{4}}(?: ?[A-Z]{{2}})? {re.escape(place[1].split()[-1])}\b")
        is_known = any(town.search(phrase.text) for phrase in mention.sheet.phrases)
        return is_known or bool(place[2] and mention.inline)

    def _heads_column(self, mention: Mention[Any]) -> bool:
        """Whether it is the first of several like it under one head, or in the row of an item."""
        below = mention.sheet.next_line(mention.box, 3)
        row = mention.sheet.row_of(mention.above.box) if mention.above else []
        heads = [caption_of(phrase.text, self.lexicon, "invoice.columns") for phrase in row]
        is_item = any(head.says("description", "quantity") and not head.unknown for head in heads)
        return is_item or bool(below and _outline(below) == _outline(mention.phrase))

    def _by_terms(self, own: Mention[Date], dates: Sequence[Mention[Date]]) -> Date | None:
        """The order of day and month by which another date is a printed term of payment later."""
        pattern = self.lexicon.pattern(r"(\d{1,3}) ?<invoice.days>")
        lines = (line.text for sheet in self.sheets for line in sheet.phrases)
        terms = {int(days) for text in lines for days in pattern.findall(text)}
        fitting = {}
        for day_first, other in product((True, False), dates):
            start, end = (parse_date(one.text, day_first) or one.value for one in (own, other))
            if (end.day - start.day).days in terms - {0}:
                fitting[day_first] = start
        return fitting.popitem()[1] if len(fitting) == 1 else None


def _best(
    scored: Sequence[_Scored], mentions: Sequence[Mention[Any]], identity: Callable[[Any], object]
) -> tuple[Claim, Mention[Any]]:
    captions = defaultdict(set)
    for one in scored:
        captions[identity(one.mention.value)].add(one.caption.meanings)
    scored = [
        replace(one, score=one.score + AGREED * (len(captions[identity(one.mention.value)]) > 1))
        for one in scored
    ]
    best = max(scored, key=lambda one: one.score)
    mention, own = best.mention, identity(best.mention.value)
    claim = Claim(mention.evidence() + mention.label(best.caption))
    claim.witnesses = printed_again(mention, (m for m in mentions if identity(m.value) == own))
    close = (one.mention for one in scored if best.score - one.score < CLEAR_LEAD)
    rivals = [other for other in close if identity(other.value) != own]
    claim.doubts += [f"it is also given as '{rival.text}'" for rival in rivals[:1]]
    return claim, mention


def _identifiers(shape: re.Pattern[str], text: str) -> Iterator[tuple[int, int, str]]:
    dates = list(find_dates(text))
    for start, end in map(value_span, shape.finditer(text)):
        if not any(date.start <= start and end <= date.end for date in dates):
            yield start, end, text[start:end]


def _dates(text: str, day_first: bool | None) -> Iterator[tuple[int, int, Date]]:
    """A year of two digits after a month's name counts only where nothing follows it."""
    start = text.rfind(": ") + 1
    if dates := list(find_dates(text, day_first)):
        yield from ((date.start, date.end, date) for date in dates)
    elif date := parse_date(text[start:], day_first):
        yield len(text) - len(text[start:].lstrip()), len(text), date


def _follows_number(caption: Caption) -> bool:
    """As in `Facture n° 12 du`."""
    last = caption.text.split()[-1]
    is_link = not has_digit(last) and len(last) <= 5 and last[-1] != ":"
    return has_digit(caption.text) and is_link and caption.unknown <= 4


def _outline(phrase: Phrase) -> str:
    """Equal for two values of one kind, such as two dates."""
    return re.sub(r"[^\W\d]+", "a", re.sub(r"\d+", "0", phrase.text))
