"""Tell a form's own print from what was filled in."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import dropwhile, takewhile

from gleanery.extract.geometry.phrase import Phrase, Token, box_of, same_style
from gleanery.extract.geometry.sheet import Sheet
from gleanery.extract.readers.form.fitting import is_currency
from gleanery.extract.readers.form.labels import BOX_NUMBER, Hit
from gleanery.model.box import Box

FARTHEST_BOX_NUMBER = 2.0  # In heights of the label's line.
WIDEST_LEADING = 1.4  # Likewise, from the foot of a line to the middle of the next.
# With this many numbered labels, a page is a form of boxes, whether or not they are drawn.
FEWEST_NUMBERED_BOXES = 3
WORDS_BEFORE_COLON = 4


class Captions:
    """The known labels of a sheet, with their numbers, and whatever looks like them."""

    def __init__(self, sheet: Sheet, hits: Sequence[Hit]) -> None:
        self._sheet = sheet
        numbers = ((hit, self._number_before(hit.phrase, hit.start)) for hit in hits)
        self._numbers = {hit: number for hit, number in numbers if number}
        self._is_boxed = len(self._numbers) >= max(FEWEST_NUMBERED_BOXES, len(hits) / 4)
        self.words = {token for hit in hits for token in hit.tokens} | set(self._numbers.values())

    def heads_box(self, hit: Hit) -> bool:
        """Whether a label stands over the space for its value, even where no rule shows that."""
        return self._is_boxed or hit in self._numbers

    def starts(self, phrase: Phrase) -> bool:
        """Whether a phrase starts with a label, known or not."""
        tokens = phrase.tokens
        if tokens[0] in self.words:
            return True
        if tokens[0].text[0].isalpha() and any(
            t.text[-1] == ":" for t in tokens[:WORDS_BEFORE_COLON]
        ):
            return True
        return self._is_boxed and self._starts_with_box_number(phrase)

    def free_words(self, tokens: Sequence[Token]) -> list[Token]:
        """The words up to the next label, without the colon or leader before them."""
        free = takewhile(lambda token: token not in self.words, tokens)
        return list(dropwhile(_is_punctuation, free))

    def words_after(self, hit: Hit) -> list[Token]:
        """The rest of the label's phrase, past a remark in brackets."""
        rest = self.free_words(hit.rest)
        if rest and rest[0].text.startswith("(") and rest[0].text[1:2].isalpha():
            closing = next((n for n, token in enumerate(rest) if ")" in token.text), len(rest))
            return self.free_words(rest[closing + 1 :])
        return rest

    def extent(self, hit: Hit) -> Box:
        """The label with its number, the rest of its phrase and the lines that it wraps into."""
        last = [hit.tokens[-1], *self.free_words(hit.rest)]
        number = [self._numbers[hit]] if hit in self._numbers else []
        box = box_of([*number, *hit.tokens, *last])
        start = hit.tokens[0].box
        while line := self._sheet.next_line(
            Box(start.x0, last[-1].box.y0, box.x1, box.y1), WIDEST_LEADING
        ):
            is_ruled_off = self._sheet.floors_between(box.y_mid, line.box.y_mid, box.x_mid)
            if is_ruled_off or self.starts(line) or not _wraps_into(last[-1], line):
                break
            box, last = Box.around([box, line.box]), line.tokens
        return box

    def _number_before(self, phrase: Phrase, start: int) -> Token | None:
        """The small "12a" or "b" of a label."""
        first = phrase.tokens[start]
        if first.text[0].isdigit() and BOX_NUMBER.fullmatch(first.text):
            return first
        if start:
            left = phrase.tokens[start - 1 : start]
        else:
            row = self._sheet.row_of(first.box)
            left = [other.tokens[-1] for other in row if other.box.x0 < first.box.x0][-1:]
        reach = FARTHEST_BOX_NUMBER * first.box.height
        near = (token for token in left if first.box.x0 - token.box.x1 < reach)
        return next((token for token in near if BOX_NUMBER.fullmatch(token.text)), None)

    def _starts_with_box_number(self, phrase: Phrase) -> bool:
        """A figure set like the known numbers, before words or in line with one of them."""
        first, *rest = phrase.tokens
        if not BOX_NUMBER.fullmatch(first.text):
            return False
        alike = [(hit, n) for hit, n in self._numbers.items() if _looks_like(first, n)]
        beside = self._sheet.right_of(first.box)[:1]
        if words := rest or [p.tokens[0] for p in beside if self._number_before(p, 0) is first]:
            is_worded = words[0].text[0].isalpha()
            return is_worded and any(_looks_like(words[0], hit.tokens[-1]) for hit, _ in alike)
        return any(abs(first.box.x_mid - n.box.x_mid) < n.box.height for _, n in alike)


def _looks_like(a: Token, b: Token) -> bool:
    """OCR's size of a lone figure says nothing."""
    return same_style(a, b) or (a.word.origin != "text" and len(a.text) == 1)


def _is_punctuation(token: Token) -> bool:
    return not token.key and not is_currency(token) and token.text not in "-−("


def _wraps_into(last: Token, line: Phrase) -> bool:
    first = line.tokens[0].text
    runs_on = last.text.endswith(",") or last.text in ("and", "or") or first[0].islower()
    is_words = first[0].isalpha() and "@" not in line.text
    is_remark = first.startswith("(") and first[1:2].islower()
    return ((runs_on and is_words) or is_remark) and same_style(last, line.tokens[0])
