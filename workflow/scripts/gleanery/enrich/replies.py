"""The shapes of replies, and the test that a reply's words are printed."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Any

Schema = dict[str, Any]

_WORD = re.compile(r"(?:[^\W_]|[\u0300-\u036f])+")


def record(**properties: Schema) -> Schema:
    return {
        "type": "object",
        "properties": properties,
        "required": [*properties],
        "additionalProperties": False,
    }


def list_of(items: Schema, most: int) -> Schema:
    return {"type": "array", "items": items, "maxItems": most}


def one_of(choices: Iterable[str]) -> Schema:
    return {"type": "string", "enum": [*choices]}


def text(longest: int) -> Schema:
    return {"type": "string", "maxLength": longest}


def tidy(reply: str) -> str:
    """One line, without the control characters and halves of characters that JSON lets through."""
    return " ".join("".join(c if c.isprintable() else " " for c in reply).split())


def squeezed(words: str) -> str:
    """Letters and digits alone, in one case."""
    return "".join(_WORD.findall(unicodedata.normalize("NFKC", words))).casefold()


def as_printed(wanted: str, printed: str) -> str:
    """The whole words of `printed` that spell `wanted`, whatever its case and punctuation."""
    goal = squeezed(wanted)
    words = [(squeezed(match[0]), *match.span()) for match in _WORD.finditer(printed)]
    for first, (_, start, _) in enumerate(words):
        spelt = ""
        for word, _, end in words[first:]:
            spelt += word
            if spelt == goal:
                return _with_brackets(printed, start, end)
            if not goal.startswith(spelt):
                break
    return ""


def _with_brackets(printed: str, start: int, end: int) -> str:
    found = printed[start:end]
    is_open = found.count("(") > found.count(")")
    return found + ")" if is_open and printed[end : end + 1] == ")" else found
