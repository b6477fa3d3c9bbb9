"""Tell a form's own print from what was filled in, though a spec names only a few labels."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache, cached_property
from itertools import pairwise
from statistics import median

from gleanery.extract.geometry.phrase import Phrase, Token, box_of, same_row, same_style, text_of
from gleanery.extract.geometry.sheet import Sheet
from gleanery.extract.readers.form.labels import BOX_NUMBER, Hit
from gleanery.model.box import Box
from gleanery.model.lexicon import Lexicon
from gleanery.values.dates import parse_date

# Distances are in heights of a line.
FARTHEST_NUMBER, FARTHEST_ANSWER, NEIGHBOURHOOD = 2.0, 25.0, 9.0
WIDE_SPACE = 1.7  # Times the usual space.
MOST_CAPTION_WORDS = 12

_WORD = "(?:<form.nouns>|<form.modifiers>|<form.joiners>)"
_ONLY_LABEL_WORDS = rf"(?=.*<form.nouns>)(?:{_WORD}\W*)+"
_NAMES_A_FIELD = r"(?:(?!<form.joiners> )\S+ ){0,3}<form.nouns>\W*(?:$|<form.joiners> )"


class Captions:
    def __init__(self, sheet: Sheet, hits: Sequence[Hit], lexicon: Lexicon) -> None:
        self.sheet, self.lexicon = sheet, lexicon
        self.hits = [hit for hit in hits if self._stands_alone(hit)]
        self._known = {t for hit in self.hits for t in (hit.phrase.tokens[hit.start], *hit.tokens)}
        self.starts = cache(lambda phrase: self.opens(phrase.tokens))

    def opens(self, tokens: Sequence[Token]) -> bool:
        """Whether words start with a caption: a known, numbered or punctuated one, or a usual."""
        if tokens[0] in self._known or tokens[0] in self._numbering:
            return True
        words = self.up_to_break(tokens)
        if not words[0].text[0].isalpha():
            return False
        text = text_of(words)
        if text[-1] == "?" or (text[-1] == ":" and len(words) <= MOST_CAPTION_WORDS):
            return True
        if not text[0].isupper():
            return False
        box = box_of(words)
        has_line = not has_figures(words) and self.sheet.line_after(box, FARTHEST_NUMBER)
        return bool(has_line and not self._floor_of(box)) or self.lexicon.has(
            _ONLY_LABEL_WORDS, text
        )

    def names_a_field(self, tokens: Sequence[Token]) -> bool:
        """As "Billing type" does, but "Kansas City" too."""
        return bool(self.lexicon.pattern(_NAMES_A_FIELD).match(text_of(self.up_to_break(tokens))))

    def is_label_word(self, token: Token) -> bool:
        return self.lexicon.has(rf"{_WORD}\W*", token.text)

    def is_break(self, before: Token, token: Token, line: Sequence[Token] = ()) -> bool:
        """Whether a colon, a change of type or a wide space parts two words of a line."""
        if before.text[-1] in ":?" or "__" in before.text + token.text:
            return True
        if token.text in ":?":
            return False
        others = [_space(a, b) for a, b in pairwise(line) if b is not token]
        usual = max(self._usual_space, min(others, default=0))
        return not same_style(before, token) or _space(before, token) > WIDE_SPACE * usual

    def up_to_break(self, tokens: Sequence[Token]) -> Sequence[Token]:
        breaks = (n for n, pair in enumerate(pairwise(tokens), 1) if self.is_break(*pair, tokens))
        return tokens[: next(breaks, None)]

    def entry(self, tokens: Sequence[Token]) -> list[Token]:
        """The words up to the next caption."""
        for n, token in enumerate(tokens):
            is_apart = n > 0 and self.is_break(tokens[n - 1], token, tokens)
            if token in self._known or token in self._numbering:
                return list(tokens[:n])
            is_apart |= n > 0 and tokens[n - 1].text[-1].isdigit() and token.text[0].isupper()
            if is_apart and self.opens(tokens[n:]):
                return list(tokens[:n])
            if token.text.endswith(":") and self.is_label_word(token):
                while n and self.is_label_word(tokens[n - 1]):
                    n -= 1
                return list(tokens[:n])
        return list(tokens)

    @cached_property
    def numbers(self) -> dict[Token, Token]:
        """The "7." or "12a" of each question, by its first word. Unknown ones form a series."""
        found: dict[Token, Token] = {}
        for row in self.sheet.rows:
            firsts = {phrase.tokens[0] for phrase in row if not _starts_with_date(phrase)}
            for number, word in pairwise(token for phrase in row for token in phrase.tokens):
                # The last figure of the phrase before is no number of a known label.
                is_own = number in firsts or (word in self._known and word not in firsts)
                is_first = is_own and (word in self._known or word.text[0].isupper())
                is_near = _space(number, word) < FARTHEST_NUMBER
                if is_first and is_near and BOX_NUMBER.fullmatch(number.text):
                    found[word] = number
        numbers = {w: n for w, n in found.items() if w in self._known or _in_series(w, found)}
        return numbers | {t: t for t in self._known if re.fullmatch(r"\d\d?[a-f]", t.text)}

    def leaning(self, phrase: Phrase) -> tuple[int, int]:
        """The votes for its being one of a column of labels, and for its being one of a row."""
        box, reach = phrase.box, NEIGHBOURHOOD * phrase.box.height
        near = self.sheet.between(box.y0 - reach, box.y1 + reach)
        column = [other for other in near if is_in_line(other, phrase)]
        votes = [self._vote(phrase, one, self.beside(one)) for one in column]
        # Figures in the column show that it holds answers too, unless they are another block's.
        figures = [n for n, one in enumerate(column) if self._vote(phrase, one, None) < 0]
        own = column.index(phrase) if phrase in column else 0
        first = max((n + 1 for n in figures if n < own), default=0)
        in_block = sum(votes[first : min((n for n in figures if n > own), default=None)])
        # Captions where its answers would be show a second column of labels.
        answers = [answer for one in column if (answer := self.beside(one))]
        rival = self.beside(phrase)
        rivals = sum(
            one is not rival and is_in_line(one, rival) and self.starts(one)
            for one in answers
            if rival
        )
        return (
            (in_block if in_block > 1 else sum(votes) - len(figures)) - rivals,
            sum(self._vote(phrase, one, self.under(one)) for one in self.sheet.row_of(box)),
        )

    def beside(self, phrase: Phrase) -> Phrase | None:
        limit = phrase.box.x1 + FARTHEST_ANSWER * phrase.box.height
        return next((p for p in self.sheet.right_of(phrase.box) if p.box.x0 < limit), None)

    def under(self, phrase: Phrase) -> Phrase | None:
        return self.sheet.next_line(phrase.box, FARTHEST_NUMBER)

    def named_beneath(self, phrase: Phrase) -> Phrase | None:
        """The caption under the line that words are written on, if none above them is nearer."""
        box = phrase.box
        near = self.sheet.between(
            box.y0 - FARTHEST_NUMBER * box.height, box.y1 + FARTHEST_NUMBER * box.height
        )
        near = [
            p for p in near if p.box.x_overlap(box) > -2 * box.height and not same_row(p.box, box)
        ]
        caption = min(
            near,
            key=lambda p: -p.box.y_overlap(box) - min(p.box.x_overlap(box), 0) / 4,
            default=None,
        )
        if (
            not caption
            or caption.box.y_mid < box.y1
            or self.starts(phrase)
            or caption.text[-1] == ":"
        ):
            return None
        is_ruled = self._floor_of(box) and not self.sheet.walls_between(
            0, self.sheet.box.x1, box.y1
        )
        is_unlike = has_figures(phrase.tokens) or phrase.size > 1.1 * caption.size
        is_alone = not any(self.starts(p) for p in self.sheet.row_of(box) if p.box.x1 < box.x0)
        return caption if (is_ruled or caption.text[0] == "(") and is_unlike and is_alone else None

    def _floor_of(self, box: Box) -> bool:
        """A scanned line has gaps."""
        xs = box.x0 + box.height, box.x_mid, box.x1 - box.height * 2
        return any(self.sheet.floors_between(box.y_mid, box.y1 + box.height * 2 / 3, x) for x in xs)

    def _vote(self, model: Phrase, phrase: Phrase, answer: Phrase | None) -> int:
        """Labels hold no figures, are set alike, and differ from their answers."""
        if has_figures(self.up_to_break(phrase.tokens)[:2]) and not self.starts(phrase):
            return -1
        if not is_alike(model.tokens[0], phrase.tokens[0]) or not answer or self.starts(answer):
            return 0
        is_named = self.starts(phrase) or self.names_a_field(phrase.tokens)
        is_unlike = has_figures(answer.tokens) or not is_alike(phrase.tokens[0], answer.tokens[0])
        return is_unlike + (is_named and phrase is not model) - self.names_a_field(answer.tokens)

    def _stands_alone(self, hit: Hit) -> bool:
        """Unlike the "Date" of "Due Date", or a word of a sentence."""
        if hit.start == 0:
            return True
        before, first = hit.phrase.tokens[hit.start - 1 : hit.start + 1]
        if not before.text[-1].isalpha() or BOX_NUMBER.fullmatch(before.text):
            is_bullet = hit.start == 1 and not before.key
            return before.text[-1] not in ",/-&" or is_bullet or self.is_break(before, first)
        if before.text == "X" or (self.sheet.is_scan and hit.start == 1 and len(before.text) == 1):
            return True  # A tick box or a speck, read as a letter.
        follows_value = hit.phrase.tokens[0].text[0].isupper() and first.text[0].isupper()
        if follows_value and hit.tokens[-1].text.endswith(":") and not self.is_label_word(before):
            # "Name: Ada Reyes Town: Leeds"
            return any(token.text.endswith(":") for token in hit.phrase.tokens[: hit.start - 1])
        return not first.text[0].islower() and self.is_break(before, first, hit.phrase.tokens)

    @cached_property
    def _numbering(self) -> set[Token]:
        """With the lone numbers of boxes that have no words, in line with the others."""
        numbers = set(self.numbers.values())
        known = set(map(ordinal, numbers)) if len(numbers) > 2 else set()
        gaps = {n + step for n in known for step in (-2, -1, 1, 2)} - known
        lone = (p.tokens[0] for p in self.sheet.phrases if gaps and BOX_NUMBER.fullmatch(p.text))
        return numbers | {
            token
            for token in lone
            for number in numbers
            if ordinal(token) in gaps and same_style(number, token)
            if abs(number.box.x0 - token.box.x0) < number.size / 2
        }

    @cached_property
    def _usual_space(self) -> float:
        spaces = [_space(*pair) for p in self.sheet.phrases for pair in pairwise(p.tokens)]
        return max(median(spaces or [0]), 0.25)


def has_figures(tokens: Sequence[Token]) -> bool:
    text = text_of(tokens)
    return 2 * sum(map(str.isdigit, text)) > sum(map(str.isalpha, text)) or "@" in text


def is_alike(a: Token, b: Token) -> bool:
    """Bold labels may each be shrunk to fit."""
    return same_style(a, b) or (a.word.bold and b.word.bold and abs(a.size - b.size) < a.size / 5)


def is_in_line(a: Phrase, b: Phrase) -> bool:
    """Flush left or flush right."""
    return min(abs(a.box.x0 - b.box.x0), 4 * abs(a.box.x1 - b.box.x1)) < b.box.height / 2


def ordinal(number: Token) -> int:
    """Letters count on from 100. OCR reads 1 as I."""
    digits = re.match(r"\d*", re.sub("[Il]", "1", number.text))
    return int(digits[0]) if digits and digits[0] else 100 + ord(number.text[0])


def _starts_with_date(phrase: Phrase) -> bool:
    """The days of "3 March 2025" and "5 April 2025" are no series of questions."""
    tokens = phrase.tokens
    return bool(BOX_NUMBER.fullmatch(tokens[0].text) and parse_date(text_of(tokens[:3])))


def _in_series(word: Token, found: dict[Token, Token]) -> bool:
    """A bare figure may as well start an address, so it needs more neighbours."""
    number = found[word]
    alike = {ordinal(n) for w, n in found.items() if same_style(w, word)} - {ordinal(number)}
    return sum(abs(n - ordinal(number)) <= 2 for n in alike) >= (
        1 if number.text[-1] in ".)" else 2
    )


def _space(a: Token, b: Token) -> float:
    return (b.box.x0 - a.box.x1) / (min(a.size, b.size) or 1)
