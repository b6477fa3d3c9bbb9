"""Have a model answer from passages, and keep only what their pages bear out."""

import json
import re
from collections.abc import Sequence
from typing import Any
from unicodedata import normalize

from gleanery.index.hit import Hit
from gleanery.index.terms import term_of, words_in
from gleanery.llm.messages import Request
from gleanery.model.box import Box
from gleanery.model.document import Word

MOST_STATEMENTS = 5
SHORTEST_QUOTE = 3


def request_for(prompt: str, question: str, hits: Sequence[Hit]) -> Request:
    passages = [
        {"passage": number, "file": hit.file, "heading": hit.heading, "text": hit.text}
        for number, hit in enumerate(hits, 1)
    ]
    statement = _object(
        passage={"type": "integer", "enum": list(range(1, len(hits) + 1))},
        quote={"type": "string"},
        text={"type": "string"},
    )
    schema = _object(statements={"type": "array", "items": statement, "maxItems": MOST_STATEMENTS})
    content = json.dumps({"passages": passages, "question": question}, ensure_ascii=False)
    return Request(prompt, content, schema, max_tokens=700)


def _object(**properties: Any) -> dict[str, Any]:
    closed = {"required": list(properties), "additionalProperties": False}
    return {"type": "object", "properties": properties, **closed}


def locate(quote: str, hit: Hit, words: Sequence[Word]) -> Box | None:
    """The box of a quote among the words of a passage. It must begin and end with a word."""
    wanted = _squeezed(quote)
    inside = [word for word in words if hit.box.padded(1).holds_centre_of(word.box)]
    pieces = [(text, word.box) for word in inside if (text := _squeezed(word.text))]
    for start in range(len(pieces) if len(wanted) >= SHORTEST_QUOTE else 0):
        run = ""
        for end, (text, _) in enumerate(pieces[start:], start + 1):
            run += text
            if run == wanted:
                return Box.around(box for _, box in pieces[start:end])
            if not wanted.startswith(run):
                break
    return None


def numbers_are_printed(statement: str, quote: str, hit: Hit, question: str) -> bool:
    """Each number is in the quote. One that only says which, such as a year, may stand near it."""
    near = _numbers(f"{hit.heading} {hit.text}")
    which = {number for number in near if re.fullmatch(r"(19|20)\d\d", number)}
    return _numbers(statement) <= _numbers(quote) | which | (near & _numbers(question))


def _numbers(text: str) -> set[str]:
    return {term_of(word, "en") for word in words_in(text) if word[0].isdigit()}


def _squeezed(text: str) -> str:
    """Letters and digits, with the marks inside numbers. Line breaks and hyphens do not count."""
    return re.sub(r"(?!(?<=\d)[.,]\d)[\W_]", "", normalize("NFKC", text).casefold())
