"""Say in a spec's keys what was learnt about a field."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Sequence
from statistics import median
from typing import Any

from gleanery.extract.readers.landmarks.options import MORE, Landmark
from gleanery.extract.readers.landmarks.picking import NUMERIC, unit_after
from gleanery.extract.readers.landmarks.wording import has_digit
from gleanery.extract.spec.model import FieldType
from gleanery.teach.folder import Folder, Sample
from gleanery.teach.guessing import Draft
from gleanery.teach.shapes import usual_pattern
from gleanery.teach.spots import readings
from gleanery.values.dates import day_first_of, parse_date
from gleanery.values.digits import DecimalMark, decimal_mark_of
from gleanery.values.numbers import parse_number

Keys = dict[str, Any]
Spelt = tuple[str, str]
"""A value as it is printed, and as it was typed, if it was."""

FEWEST_FOR_A_PATTERN, SHORTEST_NAME = 8, 10
USUAL, USUAL_SCANNED = 0.95, 0.8


def keys_of(draft: Draft, folder: Folder, typed_anywhere: Collection[str]) -> Keys:
    typed = {case.sample: case.value.text for case in draft.cases if not case.value.page}
    found = {sample: one for sample in folder.samples if (one := draft.find(sample)) and one.words}
    spelt = {sample: (one.text, typed.get(sample, "")) for sample, one in found.items()}
    keys = conventions(draft.kind, list(spelt.values()))
    landmarks = draft.landmarks
    if draft.kind == "date":
        # Each layout may have an order of its own, and a document's other dates come first.
        usual = keys.pop("day_first", None)
        for position, landmark in enumerate(landmarks):
            own = [one for s, one in spelt.items() if s.find(landmark, "date") is found[s]]
            order = _day_first(own)
            if (
                any((date := parse_date(text)) and date.doubt for text, _ in own)
                or order is not None
            ):
                order = usual if order is None and len(landmarks) == 1 else order
                landmarks[position] = landmark.model_copy(update={"day_first": order})
    if draft.kind in NUMERIC and (unit := _unit(draft)) and unit.casefold() not in typed_anywhere:
        landmarks = [landmark.model_copy(update={"unit": unit}) for landmark in landmarks]
    if _is_missed_in_strangers(draft, folder, found):
        keys["required"] = True
    if draft.kind == "text":
        is_scanned = any(word.origin != "text" for one in found.values() for word in one.words)
        given = [text for text, by_hand in spelt.values() if by_hand]
        pattern = _pattern([one.text for one in found.values()], is_scanned)
        keys |= (
            {"pattern": pattern} if pattern and all(re.fullmatch(pattern, t) for t in given) else {}
        )
    labels = [one.words.removesuffix(MORE) for one in landmarks if _is_plain_label(one)]
    keys |= {"labels": list(dict.fromkeys(labels))} if labels and draft.kind != "boolean" else {}
    return keys | {"landmarks": [*map(plain, landmarks)]}


def _unit(draft: Draft) -> str:
    """The one that all examples are in."""
    found = ((case, landmark) for case in draft.cases for landmark in draft.landmarks)
    spots = (spot for case, landmark in found for spot in case.spots_found_by(landmark))
    return _only({unit_after(spot.after, 0) for spot in spots}) or ""


def _is_missed_in_strangers(draft: Draft, folder: Folder, read: Collection[Sample]) -> bool:
    """In a layout where it is never read, a label alone is likelier misread than blank."""
    if draft.kind == "boolean" or any(case.is_blank for case in draft.cases):
        return False
    found = {sample: draft.find(sample) for sample in folder.samples}
    blank = [sample for sample, one in found.items() if one and not (one.is_value or one.doubt)]
    known = folder.like(read) if blank else []
    return 2 * sum(sample not in known for sample in blank) > len(blank)


def plain(landmark: Landmark) -> Keys:
    return landmark.model_dump(mode="json", exclude_defaults=True)


def conventions(kind: FieldType, spelt: Sequence[Spelt]) -> Keys:
    """The type, and how the documents write its values."""
    keys: Keys = {} if kind == "text" else {"type": kind}
    if kind == "date" and (order := _day_first(spelt)) is not None:
        keys["day_first"] = order
    if kind in NUMERIC:
        numbers = [*filter(None, (parse_number(text) for text, _ in spelt))]
        if kind == "number" and all(number.qualifier == "" for number in numbers):
            keys["bounds"] = False
        if mark := _decimal_mark(spelt):
            keys["decimal_mark"] = mark
    return keys


def _day_first(spelt: Sequence[Spelt]) -> bool | None:
    orders = {day_first_of([text]) for text, _ in spelt if "." not in text}
    for text, typed in spelt:
        if (date := parse_date(text, True)) and len(meant := readings(typed, "date")) == 1:
            orders |= {date.iso in meant} if meant < readings(text, "date") else set()
    return _only(orders - {None})


def _decimal_mark(spelt: Sequence[Spelt]) -> DecimalMark | None:
    marks = {decimal_mark_of([text]) for text, _ in spelt}
    for text, typed in spelt:
        if (number := parse_number(text, ".")) and len(meant := readings(typed, "number")) == 1:
            marks |= (
                {"." if number.scaled in meant else ","}
                if meant < readings(text, "number")
                else set()
            )
    mark: DecimalMark | None = _only(marks - {None})
    return mark


def _only(values: Iterable[Any]) -> Any:
    first, *others = [*values] or [None]
    return None if others else first


def _pattern(texts: Sequence[str], is_scanned: bool) -> str:
    """What nearly all values keep to, so that one that does not is looked at."""
    if len(texts) < FEWEST_FOR_A_PATTERN:
        return ""
    if is_scanned and (pattern := usual_pattern(texts, USUAL_SCANNED)):
        return pattern
    # A lone letter among names is a bullet of a symbol font, or a speck.
    if min(map(len, texts)) == 1 and median(map(len, texts)) >= SHORTEST_NAME:
        return ".{2,}"
    return r".*\d.*" if USUAL * len(texts) <= sum(map(has_digit, texts)) < len(texts) else ""


def _is_plain_label(landmark: Landmark) -> bool:
    keys = plain(landmark).keys() - {"until", "day_first", "within", "unit"}
    return keys in ({"after"}, {"under"}) and not landmark.words.startswith(MORE)
