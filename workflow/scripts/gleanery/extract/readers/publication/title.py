"""The title: large text that is no masthead, best of all with authors under it."""

from __future__ import annotations

import re
import statistics
from collections.abc import Callable, Sequence

from gleanery.extract.geometry.phrase import Line, column_below
from gleanery.model.lexicon import Lexicon

LONGEST_TITLE_WORDS = 45
# In heights of the text. A line that fills the page wraps, even in a double-spaced manuscript.
WIDEST_LEADING, WIDEST_LEADING_OF_WRAP = 1.0, 1.6
FULL_LINE = 0.75
CANDIDATES = 6
# A page with fewer words is a cover, where all the text may be of one size.
WORDS_OF_A_TEXT_PAGE = 80

_NO_TITLE = (
    r"(\d+\.? )?(<parse.abstract>|<parse.summary>|<parse.introduction>|<parse.contents>"
    r"|<publication.no_title>|<publication.publishers>|<publication.preprint>)"
)
_INSIDE_A_TEXT = r"(?:<parse.figure>|<parse.table>) ?\d|\d\d?(?:\.\d+)*\.\s|\d\.\d+\.\d|•"


def find_title(
    lines: Sequence[Line],
    stated_title: str,
    has_authors: Callable[[list[Line]], bool],
    lexicon: Lexicon,
) -> list[Line]:
    """`stated_title` is the PDF's metadata, which only helps to choose among what is printed."""
    runs = [run for run in _runs(lines) if _may_be_title(run, lines, lexicon)]
    runs = sorted(runs, key=lambda run: -run[0].size)[:CANDIDATES]

    def score(run: list[Line]) -> float:
        text = _text(run)
        return (
            run[0].size / runs[0][0].size
            + 0.04 * min(len(text.split()), 5)
            + 0.5 * is_stated(run, stated_title)
            + 0.3 * (len(text.split()) > 2 and has_authors(run))
            - 1.0 * _is_masthead(run, lines, lexicon)
        )

    return max(runs, key=score, default=[])


def is_stated(run: list[Line], stated_title: str) -> bool:
    return len(_text(run).split()) > 1 and _letters(_text(run)) == _letters(stated_title)


def _runs(lines: Sequence[Line]) -> list[list[Line]]:
    """Lines of one size and weight that follow each other closely."""
    runs, taken = [], set()
    widest = max(line.box.width for line in lines)
    for start in lines:
        if start in taken:
            continue
        run = [start]
        for line, gap in column_below(start, lines):
            wraps = run[-1].box.width > FULL_LINE * widest
            is_apart = gap > (WIDEST_LEADING_OF_WRAP if wraps else WIDEST_LEADING)
            if is_apart or not line.has_size_of(start) or line.bold != start.bold:
                break
            run.append(line)
        taken.update(run)
        runs.append(run)
    return runs


def _may_be_title(run: list[Line], lines: Sequence[Line], lexicon: Lexicon) -> bool:
    text = _text(run)
    if len(_letters(text)) < 4 or len(text.split()) > LONGEST_TITLE_WORDS:
        return False
    if (
        lexicon.pattern(_NO_TITLE).fullmatch(text)
        or lexicon.pattern(_INSIDE_A_TEXT).match(text)
        or not re.search(r"[^\W\d]{3}", text)
    ):
        return False
    sizes = [line.size for line in lines for _ in line.words]
    body = statistics.median(sizes)
    stands_out = run[0].size > 1.1 * body or (run[0].bold and run[0].size >= body)
    return stands_out or len(sizes) < WORDS_OF_A_TEXT_PAGE


def _is_masthead(run: list[Line], lines: Sequence[Line], lexicon: Lexicon) -> bool:
    """A journal's name stands by its web address, or again before a volume number."""
    volume = lexicon.regex("publication.volume")
    cited = re.compile(rf"{re.escape(_text(run))}\W+({volume}\W*)?\(?\d+\W+\d", re.I)
    for line in lines:
        is_beside = -line.box.y_overlap(run[0].box) < 2 * run[0].size
        is_under = is_beside and line.box.y0 > run[0].box.y0
        if is_under and lexicon.find("publication.masthead", line.text):
            return True
        if line not in run and cited.match(line.text):
            return True
    return False


def _text(run: list[Line]) -> str:
    return " ".join(word.text for line in run for word in line.body)


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text).casefold()
