"""The amounts on a bill, each with what its caption makes it: a total, a tax, a payment."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from itertools import groupby

from gleanery.extract.geometry.phrase import Phrase, key_of
from gleanery.extract.geometry.sheet import Sheet
from gleanery.extract.readers.form.roles.mentions import (
    Caption,
    Mention,
    caption_of,
    has_word,
    mentions_of,
    phrase_above,
)
from gleanery.model.lexicon import Lexicon, lexicon_of
from gleanery.values.currencies import CURRENCY
from gleanery.values.digits import DecimalMark, decimal_mark_of
from gleanery.values.numbers import Number, find_numbers, parse_number

TOTALS = ("gross", "total", "due")
# More words than this are a sentence.
LONGEST_CAPTION = 7
# A word as short as this between a caption and its figure, such as `of`, is passed over.
LONGEST_LINK = 4
MOST_ROWS_UNDER_HEAD = 6
# In heights of a line.
REACH_IN_COLUMN = 3.5

_CENTS = re.compile(r"\d[.,](?:\d\d(?!\d)|[-–])")
_NO_AMOUNT_AFTER = re.compile(r" ?%|[./:-]\d|[^\W\d]")


@dataclass(eq=False)
class Figure:
    """Its `kind` is a meaning of `invoice.totals`, `included` for a tax, or empty."""

    mention: Mention[Number]
    caption: Caption
    kind: str

    @property
    def size(self) -> Decimal:
        return abs(self.mention.value.scaled)

    @property
    def page(self) -> int:
        return self.mention.phrase.page

    def loose_signs(self) -> list[str]:
        """A minus or `CR` that stands apart from the figure."""
        mention = self.mention
        near = [*mention.sheet.right_of(mention.box)[:1], *mention.left[:1]]
        marks = (re.sub(CURRENCY, "", phrase.text).strip() for phrase in near)
        return [
            one
            for one in marks
            if one in ("-", "−") or lexicon_of().has("values.sides.credit", one)
        ]

    def shares_column(self, other: Figure) -> bool:
        """A column may go on over a page."""
        mine, theirs = self.mention.box, other.mention.box
        return mine.x_overlap(theirs) > -mine.height


class FigureReader:
    """`labels` and `patterns` give the kinds of captions that a spec adds."""

    def __init__(
        self, lexicon: Lexicon, labels: Mapping[str, str], patterns: Mapping[str, str]
    ) -> None:
        self._lexicon, self._patterns = lexicon, patterns
        self._labels = {key_of(label): kind for label, kind in labels.items()}

    def read(self, sheets: Sequence[Sheet]) -> list[Figure]:
        figures = map(self._figure, mentions_of(sheets, partial(_amounts, mark=mark_of(sheets))))
        kept = [one for one in figures if one.kind in TOTALS or is_money(one.mention.text)]
        # Of several figures after one caption, a total is the last, and none is larger.
        for _, group in groupby(kept, lambda f: (round(f.mention.box.y_mid), f.caption.text)):
            row = list(group)
            row = [one for one in row if is_money(one.mention.text)] or row
            for one in row:
                if one is not row[-1] or one.size < max(other.size for other in row):
                    one.kind = _lesser(one.kind)
        return kept

    def kind_of(self, text: str) -> str:
        text = re.sub(CURRENCY, "", text)
        own = (kind for kind, words in self._patterns.items() if re.search(words, text, re.I))
        labelled, known = self._labels.get(key_of(text)), _kind_of(self._caption(text))
        if labelled == "total" and known not in ("", "part"):
            return known
        return labelled or next(own, "") or known

    def _caption(self, text: str) -> Caption:
        return caption_of(text, self._lexicon, "invoice.totals")

    def _figure(self, mention: Mention[Number]) -> Figure:
        beside = self._beside(mention)
        kind = self.kind_of(beside) if len(beside.split()) <= LONGEST_CAPTION else ""
        right = mention.sheet.right_of(mention.box)[:1]
        is_last = not (right and _is_figure(right[0]) and is_money(right[0].text))
        is_alone = is_last and not any(map(_is_figure, mention.left[:1]))
        if kind and (has_word(mention.inline) or is_alone):
            return Figure(mention, self._caption(beside), kind if is_last else _lesser(kind))
        head, over = self._head(mention)
        own = self.kind_of(head.text) if head and not head.text.startswith("%") else ""
        if head and own and kind in ("", "part", "total", "gross", "tax" if own == "net" else ""):
            is_sum = kind or (sum(over) in (0, mention.value.value) and not _figure_below(mention))
            return Figure(mention, self._caption(head.text), own if is_sum else _lesser(own))
        return Figure(mention, self._caption(beside), kind if is_last else "")

    def _beside(self, mention: Mention[Number]) -> str:
        for text in (mention.inline, *(phrase.text for phrase in mention.left)):
            words = re.findall(r"[^\W\d]+", re.sub(CURRENCY, "", text))
            if words and (self.kind_of(text) or len("".join(words)) > LONGEST_LINK):
                return text
        return ""

    def _head(self, mention: Mention[Number]) -> tuple[Phrase | None, list[Decimal]]:
        """The head of its column, unless that is one of items, and the figures in between."""
        head, over = mention.above, list[Decimal]()
        while head and (number := parse_number(head.text)) and len(over) < MOST_ROWS_UNDER_HEAD:
            over.append(number.value)
            head = phrase_above(mention.sheet, head.box, REACH_IN_COLUMN)
        if head is None or is_money(head.text) or has_word(re.sub(CURRENCY, "", mention.inline)):
            return None, []
        has_own_figure = any(map(_is_figure, mention.sheet.right_of(head.box)[:1]))
        heads = (
            p.text for p in mention.sheet.between(head.box.y0 - 2 * head.box.height, head.box.y1)
        )
        columns = [caption_of(text, self._lexicon, "invoice.columns") for text in heads]
        of_items = any(
            c.says("description", "article", "quantity") for c in columns if not c.unknown
        )
        return (None, []) if has_own_figure or of_items else (head, over)


def mark_of(sheets: Sequence[Sheet]) -> DecimalMark | None:
    """What the amounts show; the numbers in a bill's sentences are codes and references."""
    return decimal_mark_of(p.text for sheet in sheets for p in sheet.phrases if _is_figure(p))


def is_money(text: str) -> bool:
    """A bare whole number may as well be a count."""
    return bool(_CENTS.search(text) or re.search(CURRENCY, text))


def _kind_of(caption: Caption) -> str:
    says = caption.says
    for kind in ("offer", "earlier", "withheld", "rounding"):
        if says(kind):
            return kind
    if says("paid") and not says("due"):
        return "paid"
    is_whole = says("total", "gross", "due") or (says("amount") and says("own", "with"))
    if says("contains") or (says("with") and not is_whole):
        return "included" if says("tax") else "remark"
    if says("net") and not says("due") and not (says("tax") and caption.text.count("%")):
        return "net"
    for kind in ("tax", "discount", "charge"):
        if says(kind) and not says("with") and not (says("gross") and "%" not in caption.text):
            return kind
    if not is_whole or caption.unknown:
        return "part" if is_whole else ""
    is_gross = says("gross") or (says("with") and says("tax"))
    return "due" if says("due") else "gross" if is_gross or says("own") else "total"


def _lesser(kind: str) -> str:
    return "part" if kind in TOTALS else kind


def _amounts(text: str, mark: DecimalMark | None) -> Iterator[tuple[int, int, Number]]:
    for number in find_numbers(text, mark, spaced_groups=True):
        if re.search(r"\d[./:-]$", text[: number.start]):
            continue
        start = number.start - text[: number.start].endswith("(")
        # What ends a phrase may have its sign after it or around it.
        if (whole := parse_number(text[start:], mark)) and whole.is_point:
            yield start, len(text), whole
            continue
        is_amount = not number.high and is_money(text[number.start : number.end])
        if is_amount and not _NO_AMOUNT_AFTER.match(text, number.end):
            yield number.start, number.stop, number


def _is_figure(phrase: Phrase) -> bool:
    return parse_number(phrase.text.lstrip(": ")) is not None


def _figure_below(mention: Mention[Number]) -> bool:
    below = mention.sheet.next_line(mention.box)
    return below is not None and _is_figure(below)
