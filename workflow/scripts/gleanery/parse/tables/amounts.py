"""Make each printed amount one phrase: with its signs, and apart from text that touches it."""

import re
from bisect import bisect_left
from functools import lru_cache

from gleanery.parse.layout.lines import Phrase, Row
from gleanery.parse.layout.sheet import Token
from gleanery.parse.patterns import MAX_NUMBER_LENGTH, YEAR
from gleanery.values.numbers import parse_number

# In font sizes: the ends of the amounts in one column differ by a closing bracket at most.
FLUSH = 0.45
MIN_FLUSH_AMOUNTS = 2
# In font sizes: digits are this wide only where all characters are.
TYPED = 0.59

_SIGN = re.compile(r"[A-Z]{0,2}[$€£¥₹]")
_CLOSING = re.compile(r"\)?%\)?|\)|CR|DR|Cr|Dr")
_SIDE = re.compile(r" ?(?:CR|DR|Cr|Dr)\.?$| ?\((?:CR|DR|Cr|Dr)\)$|%|\*+$")
_MARKED = re.compile(r"\d[.,'’\s]\d{3}(?!\d)|\d[.,]\d\d(?![\d.])|[$€£¥₹]")
_LEADING_GROUP = re.compile(r"[(+\-−–]?\d{1,3}")
_GROUP = re.compile(r"\d{3}(?!\d).*")


@lru_cache(maxsize=1 << 14)
def is_amount(text: str) -> bool:
    """One number, or the dash for none. A year is not taken for one."""
    if len(text) > MAX_NUMBER_LENGTH or text.isalpha() or YEAR.fullmatch(text):
        return False
    number = parse_number(_SIDE.sub("", text), dash_is_zero=True)
    return number is not None and not number.qualifier and number.scale == 1


def is_money(text: str) -> bool:
    """An amount that is written as no page, note or postcode is."""
    return _MARKED.search(text) is not None and is_amount(text)


def with_whole_amounts(rows: list[Row]) -> list[Row]:
    """Accounts set a currency sign at the far left of its column, and a bracket beyond it."""
    rows = [_with_typed_groups(row) for row in rows]
    follows = any(_ends_in_sign(row[-1]) and is_money(row[-1].text) for row in rows)
    if not follows:
        rows = [[piece for p in row for piece in _sign_apart(p, row)] for row in rows]
    ends = sorted(t.box.x1 for row in rows for p in row for t in _at_the_edges(p))
    rows = [[piece for p in row for piece in _amount_apart(p, ends)] for row in rows]
    return [_bound(row, sign_follows=follows) for row in rows]


def _with_typed_groups(row: Row) -> Row:
    """In a typewriter's font, the space in `1 204` is as wide as a digit."""
    joined = row[:1]
    for phrase in row[1:]:
        left, right = joined[-1].tokens[-1], phrase.tokens[0]
        pitch = right.box.width / len(right.text)
        is_typed = abs(right.box.x0 - left.box.x1 - pitch) < 0.2 and pitch > TYPED * right.size
        if is_typed and _GROUP.fullmatch(right.text) and _LEADING_GROUP.fullmatch(left.text):
            joined[-1] = Phrase(joined[-1].tokens + phrase.tokens)
        else:
            joined.append(phrase)
    return joined


def _ends_in_sign(phrase: Phrase) -> bool:
    return _SIGN.fullmatch(phrase.tokens[-1].text) is not None


def _sign_apart(phrase: Phrase, row: Row) -> list[Phrase]:
    if len(phrase.tokens) < 2 or phrase is row[-1] or not _ends_in_sign(phrase):
        return [phrase]
    if not is_amount(row[row.index(phrase) + 1].text):
        return [phrase]
    return [Phrase(phrase.tokens[:-1]), Phrase(phrase.tokens[-1:])]


def _at_the_edges(phrase: Phrase) -> list[Token]:
    """The end of an amount that stands alone or opens a phrase."""
    if is_amount(phrase.text):
        return phrase.tokens[-1:]
    return phrase.tokens[:1] if is_money(phrase.tokens[0].text) else []


def _amount_apart(phrase: Phrase, ends: list[float]) -> list[Phrase]:
    """A long label may leave no more than a space before its amount, or an amount before text."""
    tokens = phrase.tokens
    if len(tokens) < 2 or is_amount(phrase.text) or phrase.is_value:
        return [phrase]
    reach = FLUSH * phrase.size
    for last, token in enumerate(tokens):
        first = _start_of_amount(tokens, last)
        flush = bisect_left(ends, token.box.x1 + reach) - bisect_left(ends, token.box.x1 - reach)
        if flush - (not last) < MIN_FLUSH_AMOUNTS or (first and last < len(tokens) - 1):
            continue
        amount, rest = Phrase(tokens[first : last + 1]), tokens[last + 1 :]
        is_apart = first and tokens[first].box.x0 - tokens[first - 1].box.x1 > reach
        opens_text = not rest or (len(rest[0].text) > 2 and rest[0].text[0].isupper())
        if opens_text and (is_money(amount.text) or (is_apart and is_amount(amount.text))):
            return [Phrase(tokens[:first]), amount] if first else [amount, Phrase(rest)]
    return [phrase]


def _start_of_amount(tokens: list[Token], last: int) -> int:
    first = last
    while first and _GROUP.fullmatch(tokens[first].text) and tokens[first - 1].text[-1].isdigit():
        if len(tokens[first - 1].text.lstrip("(-−")) > 3:
            break
        first -= 1
    return first - bool(first and _SIGN.fullmatch(tokens[first - 1].text))


def _bound(row: Row, *, sign_follows: bool) -> Row:
    """The joined phrase keeps the place of the number, so that columns keep their gaps."""
    bound: Row = []
    for phrase in row:
        last = bound[-1] if bound else None
        if last and _SIGN.fullmatch(last.text) and not sign_follows and _is_bare(phrase):
            bound[-1] = _joined(last, phrase, phrase)
        elif last and _CLOSING.fullmatch(phrase.text) and _is_closed_by(last, phrase):
            bound[-1] = _joined(last, phrase, last)
        else:
            bound.append(phrase)
    return bound


def _is_bare(phrase: Phrase) -> bool:
    return is_amount(phrase.text + ")" * (phrase.text.count("(") > phrase.text.count(")")))


def _is_closed_by(amount: Phrase, mark: Phrase) -> bool:
    is_near = mark.x0 - amount.x1 < 2 * mark.size
    return is_near and any(map(str.isdigit, amount.text)) and is_amount(amount.text + mark.text)


def _joined(left: Phrase, right: Phrase, number: Phrase) -> Phrase:
    whole = Phrase(left.tokens + right.tokens)
    whole.x0, whole.x1 = number.x0, number.x1
    return whole
