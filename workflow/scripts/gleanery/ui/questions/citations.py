"""Have a model answer from passages, and keep only what their pages bear out."""

import json
import re
from collections.abc import Sequence
from decimal import Decimal
from typing import Any
from unicodedata import normalize

from gleanery.index.hit import Hit
from gleanery.index.terms import term_of, words_in
from gleanery.llm.messages import Request
from gleanery.model.document import Word
from gleanery.ui.questions.question import YEAR
from gleanery.values.units import find_units

MOST_STATEMENTS = 5
SHORTEST_QUOTE = 3
SIGNS_BEFORE = frozenset("<>≤≥~≈−$€£")
SIGNS_AFTER = frozenset("%‰€")


def request_for(prompt: str, question: str, hits: Sequence[Hit]) -> Request:
    passages = [
        {"passage": number, "file": hit.file, "heading": hit.heading, "text": hit.text}
        for number, hit in enumerate(hits, 1)
    ]
    content = json.dumps({"passages": passages, "question": question}, ensure_ascii=False)
    return Request(prompt, content, statements_schema(len(hits)), max_tokens=700)


def statements_schema(passages: int) -> dict[str, Any]:
    statement = _object(
        passage={"type": "integer", "enum": list(range(1, passages + 1))},
        quote={"type": "string"},
        text={"type": "string"},
    )
    return _object(statements={"type": "array", "items": statement, "maxItems": MOST_STATEMENTS})


def _object(**properties: Any) -> dict[str, Any]:
    closed = {"required": list(properties), "additionalProperties": False}
    return {"type": "object", "properties": properties, **closed}


def locate(quote: str, hit: Hit, words: Sequence[Word]) -> list[Word]:
    """The page's own words for a quote, or none. It must begin and end with a word."""
    wanted = _squeezed(quote)
    inside = [w for w in words if w.origin != "model" and hit.box.padded(1).holds_centre_of(w.box)]
    pieces = [(text, n) for n, word in enumerate(inside) if (text := _squeezed(word.text))]
    for start in range(len(pieces) if len(wanted) >= SHORTEST_QUOTE else 0):
        run = ""
        for text, last in pieces[start:]:
            run += text
            if run == wanted:
                return _with_sign(inside, pieces[start][1], last)
            if not wanted.startswith(run):
                break
    return []


def _with_sign(words: list[Word], first: int, last: int) -> list[Word]:
    """A `<` before the quote and a `%` after it belong to its number."""
    start = first - (first > 0 and words[first - 1].text in SIGNS_BEFORE)
    end = last + (last + 1 < len(words) and words[last + 1].text in SIGNS_AFTER)
    return words[start : end + 1]


def is_borne_out(statement: str, quote: str, hit: Hit, question: str) -> bool:
    """Each number is in the quote, and so is each unit unless the quote has none.

    A number that only says which, such as a year, may stand near the quote.
    """
    passage = f"{hit.heading} {hit.text}"
    near = _numbers(passage)
    which = {number for number in near if YEAR.fullmatch(number)}
    numbers = _numbers(quote) | which | (near & _numbers(question))
    units = _units(quote) or _units(passage)
    return _numbers(statement) <= numbers and _units(statement) <= units


def _units(text: str) -> set[tuple[str, Decimal | int]]:
    return {(unit.symbol, unit.scale) for unit in find_units(text)}


def _numbers(text: str) -> set[str]:
    return {term_of(word, "en") for word in words_in(text) if word[0].isdigit()}


def _squeezed(text: str) -> str:
    """Letters and digits, with the marks inside numbers. Line breaks and hyphens do not count."""
    return re.sub(r"(?!(?<=\d)[.,]\d)[\W_]", "", normalize("NFKC", text).casefold())
