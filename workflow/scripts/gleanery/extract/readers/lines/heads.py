"""The heads of a table of items, and what each column holds."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby, pairwise

from gleanery.extract.geometry.phrase import Line, Token, key_of, text_of
from gleanery.extract.geometry.sheet import Sheet
from gleanery.extract.readers.form.roles.figures import is_money
from gleanery.extract.readers.form.roles.mentions import caption_of, has_digit, has_word
from gleanery.model.box import Box
from gleanery.model.lexicon import Lexicon
from gleanery.values.currencies import CURRENCY

FIGURES = frozenset({"quantity", "price", "amount"})
TEXTS = frozenset({"description", "article"})
# Of a head that says several of these, the first counts.
ROLES = ("description", "discount", "price", "amount", "quantity", "code", "article")
LONGEST_HEAD = 6
# In heights of a line.
WIDEST_SPACE, REACH = 0.42, 1.3

FIGURE = re.compile(rf"[-–−(]?(?:{CURRENCY}|[-–−]?\d[\d.,'’]*[-–)%]?|%)+")


@dataclass(frozen=True)
class Heads:
    """A row of heads. It has no `lines` unless they are those of items."""

    top: float
    bottom: float
    lines: Sequence[Line] = ()


class HeadReader:
    """`labels` gives the roles of the heads that a spec adds."""

    def __init__(self, lexicon: Lexicon, labels: Mapping[str, str]) -> None:
        self._lexicon = lexicon
        self._labels = {key_of(label): role for label, role in labels.items()}
        self.role_of = cache(self._role_of)

    def _role_of(self, head: str) -> str:
        if labelled := self._labels.get(key_of(head)):
            return labelled
        caption = caption_of(head, self._lexicon, "invoice.columns")
        if len(head.split()) > LONGEST_HEAD and caption.unknown > 1:
            return ""
        if caption.says("tax") and not caption.says("net", "gross"):
            return "tax"
        role = next((role for role in ROLES if caption.says(role)), "")
        return role or ("amount" if caption.meanings and not caption.unknown else "")

    def hold_items(self, heads: Sequence[str]) -> bool:
        """The first head may be an unknown word for what is billed, or the last for its amount."""
        roles = [self.role_of(head) for head in heads]
        has_amount = {"amount", "price"} & {*roles} or ("description" in roles and not roles[-1])
        is_priced = {"amount", "price"} <= {*roles} and not roles[0]
        return is_priced or bool(has_amount and {*TEXTS, "quantity"} & {*roles})

    def on(self, sheet: Sheet) -> Iterator[Heads]:
        reached, awaits_items = 0.0, False
        for position, row in enumerate(sheet.rows):
            has_figure = any(map(_has_figure, row))
            awaits_items &= not has_figure
            if row[0].box.y_mid < reached or has_figure:
                continue
            roles = {self.role_of(run.text) for run in runs_of(row)}
            if roles.isdisjoint({*FIGURES, "tax", "description"}):
                continue
            rows = sheet.rows[position:]
            first = next((one for one in rows if len(one) > 1 and _has_figure(one[-1])), [])
            figures = [run for run in runs_of(first) if is_number(run.tokens)]
            runs = [part for run in _around(sheet, row) for part in self._parted(run, figures)]
            heads = _stacked(runs, row[0].box)
            of_items = self.hold_items([head.text for head in heads])
            # Before the first item, other heads are only a further line of these.
            if of_items or (len(row) > 2 and not awaits_items):
                box = Box.around(head.box for head in heads)
                reached, awaits_items = box.y1, of_items
                yield Heads(box.y0, box.y1, heads if of_items else ())

    def _parted(self, head: Line, figures: Sequence[Line]) -> list[Line]:
        """Heads over different figures are different heads, however close they stand."""

        def under(token: Token) -> Line | None:
            return next((one for one in figures if one.box.x_overlap(token.box) > 0), None)

        roles = [self.role_of(token.text) for token in head.tokens]
        if roles[-2:] == ["code", "description"]:
            return [Line(head.page, head.tokens[:-1]), Line(head.page, head.tokens[-1:])]
        parts = [(figure, Line(head.page, [*run])) for figure, run in groupby(head.tokens, under)]
        are_heads = all(figure and self.role_of(part.text) for figure, part in parts)
        return [part for _, part in parts] if are_heads else [head]


def runs_of(phrases: Sequence[Line]) -> Iterator[Line]:
    """Narrow columns are not set far apart."""
    for line in phrases:
        widths = [token.box.width / len(token.text) for token in line.tokens]
        is_typewriter = max(widths) - min(widths) < 0.02 * line.size and has_word(line.text)
        widest = WIDEST_SPACE * line.size * (1 + is_typewriter)
        run = [line.tokens[0]]
        for before, token in pairwise(line.tokens):
            is_sign = any(re.fullmatch(CURRENCY, one.text) for one in (before, token))
            if token.box.x0 - before.box.x1 > widest * (1 + is_sign):
                yield Line(line.page, run)
                run = []
            run.append(token)
        yield Line(line.page, run)


def is_number(tokens: Sequence[Token]) -> bool:
    text = text_of(tokens).replace(" ", "")
    return bool(FIGURE.match(text)) and has_digit(text)


def _around(sheet: Sheet, row: Sequence[Line]) -> Iterator[Line]:
    """A row's words with those just above and below it, but for the rows of items."""
    box = row[0].box
    near = sheet.between(box.y0 - REACH * box.height, box.y1 + REACH * box.height)
    data = [phrase.box for phrase in near if _has_figure(phrase)]
    return runs_of([p for p in near if p in row or all(p.box.y_overlap(b) <= 0 for b in data)])


def _stacked(runs: Sequence[Line], row: Box) -> list[Line]:
    """Heads of several lines as one. Text across several heads is none."""
    own = [run for run in runs if run.box.y_overlap(row) > min(row.height, run.box.height) / 2]
    heads = [[run] for run in own]
    for run in (run for run in runs if run not in own and len(run.tokens) < 4):
        over = [head for head in heads if any(part.box.x_overlap(run.box) > 0 for part in head)]
        is_alike = any(run.has_size_of(other) and run.bold == other.bold for other in own)
        gap = -run.box.y_overlap(row) / row.height
        if not over and is_alike and gap < 0.5:
            heads.append([run])
        elif len(over) == 1 and gap < 0.6:
            over[0].append(run)
    parts = (sorted(head, key=lambda run: run.box.y0) for head in heads)
    joined = [Line(runs[0].page, [token for run in head for token in run.tokens]) for head in parts]
    return sorted(joined, key=lambda head: head.box.x0)


def _has_figure(line: Line) -> bool:
    return is_money(re.sub(CURRENCY, "", line.text).partition("%")[0]) or line.text[-1].isdigit()
