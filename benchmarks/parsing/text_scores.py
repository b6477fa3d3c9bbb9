"""The checks of the hard cases, and the share of a scan's words that were found."""

import html
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from typing import Any

from benchmarks.parsing.markdown_scores import squeeze, tables_in

FEWEST_NUMBERS = 10


def plain(markdown: str) -> str:
    spaced = re.sub(r"</?\w+[^>]*>", " ", markdown)
    return squeeze(re.sub(r"[*\\]", "", html.unescape(spaced)).replace("\u2212", "-"))


def faults(case: dict[str, Any], markdown: str) -> Iterator[str]:
    text = plain(markdown)
    yield from (f"lacks {part!r}" for part in case.get("has", []) if part not in text)
    yield from (f"holds {part!r}" for part in case.get("lacks", []) if part in text)
    yield from (f"not once: {part!r}" for part in case.get("once", []) if text.count(part) != 1)
    if not re.search(".*".join(map(re.escape, case.get("order", []))), text):
        yield "wrong order, or a part is missing"
    if "table" in case:
        found = [
            [[plain(cell.text) for cell in row.children] for row in table.children]
            for table in tables_in(markdown)
        ]
        if [[plain(cell) for cell in row] for row in case["table"]] not in found:
            yield f"no table as expected among {len(found)}"
    if "headings" in case:
        marked = re.findall(r"^(#+) (.*)$", markdown, re.MULTILINE)
        top = min((len(marks) for marks, _ in marked), default=1)
        outline = [[len(marks) - top + 1, plain(title)] for marks, title in marked]
        if outline != case["headings"]:
            yield f"headings are {outline}"


def words_found(truth: str, markdown: str) -> dict[str, float]:
    """Words have two characters or more. Tokens also count a lone digit, or a bullet typed as 0."""
    wanted, found = _tokens(truth), _tokens(plain(markdown))
    words = Counter({token: count for token, count in wanted.items() if len(token) > 1})
    scores = {
        "words": (words & found).total() / max(words.total(), 1),
        "tokens": (wanted & found).total() / max(wanted.total(), 1),
    }
    if (printed := numbers_in(truth)).total() >= FEWEST_NUMBERS:
        scores["numbers"] = (printed & numbers_in(plain(markdown))).total() / printed.total()
    return scores


def numbers_in(text: str) -> Counter[str]:
    """Each with the points and commas between its digits."""
    return Counter(re.findall(r"\d+(?:[.,]\d+)*", unicodedata.normalize("NFKC", text)))


def _tokens(text: str) -> Counter[str]:
    """A word split at a line's end counts as one, whether or not the parser joined it."""
    joined = re.sub(r"(?<=\w)-\s+(?=[a-zäöü])", "", unicodedata.normalize("NFKC", text))
    return Counter(re.findall(r"\w+", joined.casefold()))
