"""How a label finds its value: it has a place, and the value is what fits its type there."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from gleanery.extract.geometry.phrase import Token, box_of, text_of
from gleanery.extract.geometry.sheet import Sheet
from gleanery.extract.readers.form.captions import FARTHEST_ANSWER, Captions, has_figures
from gleanery.extract.readers.form.fitting import NUMERIC, Shape, Value, is_currency, is_filler
from gleanery.extract.readers.form.labels import Hit
from gleanery.extract.readers.form.places import REACH_BELOW, Place, Run
from gleanery.extract.readers.form.writing import written_along, written_under
from gleanery.model.box import Box
from gleanery.model.lexicon import Lexicon, lexicon_of

LONGEST_UNIT = 4


@dataclass(frozen=True, slots=True)
class Placed:
    value: Value
    hit: Hit
    box: Box
    place: str
    currency: Token | None = None
    doubt: str = ""


class LabelledSheet:
    """A sheet and the labels found on it. No word of a label is ever taken for a value."""

    def __init__(self, sheet: Sheet, hits: Sequence[Hit], lexicon: Lexicon | None = None) -> None:
        self.sheet = sheet
        self.captions = Captions(sheet, hits, lexicon or lexicon_of())
        self.hits = self.captions.hits
        self.by_key: dict[str, list[Hit]] = defaultdict(list)
        for hit in self.hits:
            self.by_key[hit.key].append(hit)
        self.place_of = cache(lambda hit: Place(self.captions, hit))

    def values_of(self, hit: Hit, shape: Shape) -> list[Placed]:
        """The value of a label; of a row of amounts, all of them from left to right."""
        place = self.place_of(hit)
        if shape.is_free_text:
            along, under = _texts(place, shape)
        else:
            along = _typed_along(place, shape)
            under = [] if any(t.key for t in place.rest) else _typed_under(place, shape)
        if not (along and under) or along[0].value.identity == under[0].value.identity:
            return along or under
        return _either(place, along, under)


def _either(place: Place, along: list[Placed], under: list[Placed]) -> list[Placed]:
    """Settle a label that has something fitting both beside it and below it."""
    gap = (along[0].box.x0 - place.end.box.x1) / place.height
    if place.above or gap < REACH_BELOW or (place.leaning > 1 and gap < FARTHEST_ANSWER):
        return along
    is_clear = place.leaning < 0 and (not place.cell or along[0].box.x0 > place.cell.x1)
    doubt = "" if is_clear else "its label has a value beside it and another below it"
    return [
        replace(one, doubt=doubt or one.doubt) for one in (under if place.leaning < 0 else along)
    ]


def _texts(place: Place, shape: Shape) -> tuple[list[Placed], list[Placed]]:
    def placed(lines: list[Run], where: str, doubt: str = "") -> list[Placed]:
        # Of "name, address and ZIP code" an open label asks for the first.
        lists_more = any("," in token.text for token in place.caption) and place.hit.is_open
        tokens = [
            t for line in lines[: 1 if lists_more or shape.first_line else None] for t in line
        ]
        value = shape.read(tokens)
        return [Placed(value, place.hit, box_of(tokens), where, doubt=doubt)] if value else []

    along, under = written_along(place), written_under(place)
    if under and any(under[0][0] in line for line in along):
        under = []
    if not place.runs_on:
        where = "after" if along and along[0][0] in place.rest else "beside"
        return placed(along, where), placed(under, "below")
    # One space after the label come either more of it or its value.
    words = place.captions.up_to_break(place.rest)
    is_lower = sum(word.text.islower() for word in words) > (2 if words[0].text[0].isupper() else 0)
    is_joined = place.captions.lexicon.has("form.joiners", words[0].text)
    is_named = place.captions.is_label_word(words[0]) and place.captions.names_a_field(words)
    if (is_joined and words[0].text.islower()) or is_named or words[-1].text[-1] in ":?":
        return [], []
    is_typed_in = place.sheet.is_scan and len(words) == 1
    if is_lower and not (place.number or is_typed_in or has_figures(words)):
        return [], []
    has_more = (under and place.leaning < 0) or (len(place.along) > 1 and not place.number)
    is_open = (words[0].text.islower() or is_joined or has_more) and not has_figures(words)
    return placed(along, "after", "the words after its label may be more of it" * bool(is_open)), []


def _typed_along(place: Place, shape: Shape) -> list[Placed]:
    hit, runs = place.hit, [_without_leader(run) for run in place.above or place.along]
    if hit.is_open and shape.type in NUMERIC:
        tail = place.caption[len(hit.tokens) :]
        values = (shape.read([*tail[n:], *place.rest]) for n in range(len(tail)))
        start = next((n for n, value in enumerate(values) if value and value.is_evident), None)
        if start is not None:
            runs = [tail[start:] + place.captions.entry(place.rest), *runs[bool(place.rest) :]]
    if shape.type not in NUMERIC:
        limit = (place.next_cell or place.sheet.box).x1
        runs = _rejoined([run for run in runs if run and run[0].box.x0 < limit])
    is_inline = any(t.key for t in place.rest) or any(t in place.caption for r in runs for t in r)
    return _fitting(hit, runs, shape, "after" if is_inline else "beside")


def _typed_under(place: Place, shape: Shape) -> list[Placed]:
    """The value in the first filled line under a label."""
    currency = None
    for row in place.under:
        currency = next((run[0] for run in row if is_currency(run[0])), currency)
        runs = [_without_leader(run) for run in row if not all(map(is_filler, run))]
        runs = runs if shape.type in NUMERIC else _rejoined(runs)
        if found := [one for run in runs for one in _fitting(place.hit, [run], shape, "below")]:
            if not place.is_box and _heads_column(place.sheet, found[0], shape):
                return []
            return [replace(_with_loose_cents(found)[0], currency=currency)]
        # Words off to the side may be a remark in the margin, and small ones more of the label.
        if runs and runs[0][0].box.x0 < place.label.x1 and not runs[0][0].text.islower():
            return []
    return []


def _fitting(hit: Hit, runs: Sequence[Run], shape: Shape, place: str) -> list[Placed]:
    """The value that the first run starts with, and any amounts that follow it."""
    found: list[Placed] = []
    currency = next(filter(is_currency, hit.rest[:2]), None)
    for run in runs:
        if all(map(is_filler, run)):
            currency = next(filter(is_currency, run), currency)
            continue
        while run and (value := shape.read(run)) and _may_end(value, run, shape, place):
            found.append(Placed(value, hit, box_of(run[: value.used]), place, currency))
            run = run[value.used :] if value.amount is not None else []
        if shape.type == "money" and not found and place == "beside" and _is_count(run):
            continue
        if run or shape.type not in NUMERIC:
            break
    found = found and _with_loose_cents(found)
    return [placed for placed in found if placed.value.is_evident] or found


def _heads_column(sheet: Sheet, first: Placed, shape: Shape) -> bool:
    """Whether a label is the header of a column of such values, as "Total" or "Date" is."""
    next_down = sheet.next_line(first.box, REACH_BELOW)
    return shape.type != "text" and bool(next_down and shape.read(next_down.tokens))


def _without_leader(run: Run) -> Run:
    starts = (n for n, t in enumerate(run) if t.key or is_currency(t) or t.text in "-−(")
    return run[next(starts, len(run)) :]


def _rejoined(runs: Sequence[Run]) -> list[Run]:
    """A typewriter's spaces are so wide that they part a date."""
    joined: list[Run] = []
    for run in filter(None, runs):
        if joined and run[0].box.x0 - joined[-1][-1].box.x1 < 1.5 * run[0].size:
            run = joined.pop() + run
        joined.append(run)
    return joined


def _is_count(run: Sequence[Token]) -> bool:
    """A row of totals may sum the quantities, as `100 kg`, before the amounts."""
    return len(run) == 2 and run[0].text.isdigit() and len(run[1].text) <= LONGEST_UNIT


def _with_loose_cents(found: list[Placed]) -> list[Placed]:
    """Two figures after a whole amount may be its cents, in a column of their own."""
    first, rest = found[0], found[1:2]
    if rest and first.value.amount is not None and first.value.words[-1].text[-3:].isdigit():
        cents = rest[0].value.words[0].text
        if len(cents) == 2 and cents.isdigit():
            return [replace(first, doubt=f"the '{cents}' after it may be its cents")]
    return found


def _may_end(value: Value, run: list[Token], shape: Shape, place: str) -> bool:
    """Whether what follows a value lets it be one: "12 Main Street" holds no amount."""
    rest = run[value.used :]
    if not rest or not rest[0].text[0].isalpha():
        return True
    if value.amount is not None:
        return value.is_evident
    return place == "after" or shape.type == "date" or ":" in text_of(rest[:3])
