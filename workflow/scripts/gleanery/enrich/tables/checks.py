"""Whether a transcription is the table on the page."""

import json
import re
import unicodedata
from collections.abc import Iterable, Sequence

from gleanery.model.document import Word

MOST_REPEATED_ROWS = 0.4
LEAST_COVERAGE = 0.5
# With fewer tokens on the page, coverage is unknown.
FEWEST_TOKENS = 8
WORDS_QUOTED = 30
_TOKEN = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d_]{2,}")

Rows = list[list[str]]


class MisfitError(Exception):
    """The message tells the model what to mend, and the user why the table stayed as parsed."""

    def __init__(self, fault: str, words: Iterable[str] = ()) -> None:
        quoted = [*dict.fromkeys(words)][:WORDS_QUOTED]
        super().__init__(f"{fault}: {json.dumps(quoted, ensure_ascii=False)}" if quoted else fault)


def tokens_of(texts: Iterable[str]) -> set[str]:
    return set(_TOKEN.findall(unicodedata.normalize("NFKC", " ".join(texts)).casefold()))


def check(rows: Rows, header_rows: int, words: Sequence[Word]) -> None:
    body = rows[header_rows:]
    if not body:
        raise MisfitError("it has no row of data")
    if len({len(row) for row in rows}) > 1:
        raise MisfitError("its rows have different numbers of cells")
    if (repeated := len(body) - len({*map(tuple, body)})) > MOST_REPEATED_ROWS * len(body):
        raise MisfitError(f"{repeated} of its {len(body)} rows repeat another")
    printed = tokens_of(word.text for word in words)
    missing = printed - tokens_of(cell for row in rows for cell in row)
    if len(printed) >= FEWEST_TOKENS and len(missing) > (1 - LEAST_COVERAGE) * len(printed):
        raise MisfitError("it lacks most of what is printed", sorted(missing))
