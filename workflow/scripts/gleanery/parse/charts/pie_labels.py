"""The texts around a pie, each parted into a name, an amount and a share."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from gleanery.model.box import Box
from gleanery.model.document import Word
from gleanery.parse.charts.lettering import Label, amount_of, label_of
from gleanery.parse.patterns import YEAR
from gleanery.values.units import parse_unit

LONGEST_NAME = 10  # In words.
_SEPARATORS = ",;:–- "
_CLASS = re.compile(r"[<>≤≥]=? ?[\d.,]+|[\d.,]+(?:\+| ?[-‐‑–] ?[\d.,]+)")  # Such as `30-50`.
_DIGIT_FIRST = re.compile(r"\(?[$€£]?\d")


@dataclass(eq=False)
class Note:
    lines: list[Label] = field(default_factory=list)
    name: Label | None = None
    amount: Label | None = None
    share: Label | None = None

    @property
    def box(self) -> Box:
        return Box.around(line.box for line in self.lines)

    @property
    def size(self) -> float:
        return max(line.size for line in self.lines)

    @property
    def is_prose(self) -> bool:
        return self.name is not None and len(self.name.words) > LONGEST_NAME

    def takes(self, other: Note) -> bool:
        """Whether the next line belongs to this note, and does not begin that of a neighbour."""
        if (self.amount and other.amount) or (self.share and other.share):
            return False
        is_name_first = self.name and self.name.first == self.lines[0].first
        if other.name and (self.amount or self.share) and is_name_first:
            return False
        if self.name and not is_name_first and (other.amount or other.share):
            return False
        last, line = self.lines[-1], other.lines[0]
        gap = line.box.y0 - last.words[-1].box.y1
        is_close = -0.4 * last.size < gap < 0.6 * max(last.words[-1].size, line.size)
        shifts = (
            last.box.x0 - line.box.x0,
            last.box.x1 - line.box.x1,
            last.box.x_mid - line.box.x_mid,
        )
        return is_close and min(map(abs, shifts)) < last.size

    def add(self, other: Note) -> None:
        self.lines += other.lines
        self.amount, self.share = self.amount or other.amount, self.share or other.share
        if other.name:
            self.name = self.name.joined(other.name) if self.name else other.name


def notes_of(
    labels: Sequence[Label], *, is_one: bool = False, is_eager: bool = False
) -> list[Note]:
    """If eager, a short number that ends a name is an amount too."""
    notes: list[Note] = []
    is_drawn = all(label.words[0].origin == "text" for label in labels)
    for label in labels if is_drawn else sorted(labels, key=lambda label: label.box.y0):
        note = _parted(label, is_eager)
        candidates = notes[-1:] if is_drawn else notes
        if host := next((other for other in candidates if is_one or other.takes(note)), None):
            host.add(note)
        else:
            notes.append(note)
    _join_across_paint_order(notes)
    for note in notes:
        if note.name:
            *words, last = note.name.words
            if text := last.text.rstrip(_SEPARATORS):
                words.append(replace(last, text=text))
            note.name = label_of(words, note.name.first) if words else None
    return notes


def _join_across_paint_order(notes: list[Note]) -> None:
    """A design program may paint all numbers first, and then the names over or under them."""
    for number in [note for note in notes if not note.name and (note.share or note.amount)]:
        names = [note for note in notes if note.name and not (note.share or note.amount)]
        fitting = [name for name in names if name.takes(number) or number.takes(name)]
        if len(fitting) == 1 and not fitting[0].is_prose:
            number.add(fitting[0])
            notes.remove(fitting[0])


def _parted(line: Label, is_eager: bool) -> Note:
    """Numbers are taken from the end of the line, and a share also from its start."""
    if _CLASS.fullmatch(line.text):
        return Note([line], name=line)
    note, words = Note([line]), list(line.words)
    for _ in range(2):
        for count in (3, 2, 1):
            label = _number(words[-count:], line.first) if len(words) >= count else None
            if label and _place(note, label, [] if is_eager else words[:-count]):
                del words[-count:]
                break
    for count in (2, 1):
        label = _number(words[:count], line.first) if len(words) > count else None
        if label and label.text.endswith("%") and not note.share:
            note.share = label
            del words[:count]
            line = label_of(words, line.first + count)
    rest = label_of(words, line.first) if words else None
    if rest and (any(map(str.isalpha, rest.text)) or line.is_year or _CLASS.fullmatch(rest.text)):
        note.name = rest
    return note


def _place(note: Note, label: Label, before: list[Word]) -> bool:
    if label.amount and label.amount.unit.startswith("%"):
        is_free, note.share = not note.share, note.share or label
        return is_free
    # `Scope 1` and `Plan 2030` are names.
    is_parted = not before or before[-1].text[-1] in _SEPARATORS
    if note.amount or not (is_parted or len(label.text) > 2) or YEAR.fullmatch(label.text):
        return False
    note.amount = label
    return True


def _number(words: list[Word], first: int) -> Label | None:
    if not _DIGIT_FIRST.match(words[0].text) or not (text := words[-1].text.rstrip(",;")):
        return None
    label = label_of([*words[:-1], replace(words[-1], text=text)], first)
    amount = amount_of(label.text)
    is_number = amount and (len(amount.unit) < 2 or parse_unit(amount.unit))
    return label if is_number else None
