"""The date and the DOI, wherever the first pages print them."""

from __future__ import annotations

import re
import statistics
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gleanery.extract.geometry.phrase import Line, column_below
from gleanery.extract.proposal import Claim
from gleanery.model.lexicon import Lexicon
from gleanery.values.dates import find_dates, parse_date

_YEAR = re.compile(r"(?<![\w./])(?:19[5-9]|20[0-4])\d(?![\w/]|\.\d)")
_PUBLISHED = r"(?:<publication.published>|(?:^|\()<publication.dated>)\s*:?\s*$"
_PLACE = (
    r"(?:[A-ZÀ-Ý][^\W\d]+(?:[ -][^\W\d]+){0,2}, (?:<publication.after_place> )?"
    r"|<publication.preprint>.*)?"
)
_COPYRIGHT = "©|ⓒ|<publication.copyright>"
_CITATION = (
    r"\d \((\d{4})\) \w*\d|\((\d{4})\),? \d+ ?[:,(]|\b(\d{4}) ?; ?\d|\b(\d{4}), \d+, \w*\d"
    r"|\d, \d+[–-]\d+, (\d{4})|<publication.volume> ?\d+\W.{0,30}?\b(\d{4})\b"
)
_HISTORY = r"^(?!<publication.preprint>).*<publication.history>\D*$"
_DOI = re.compile(r"(?<![\d.])10\.\d{4,9}/[^\s\"<>]*[\w)]")
_DOI_LEAD = r"<publication.before_doi>|\W"
_OTHER_WORK = r"<publication.other_work>|\[\d+\]"
_IMPRINT = "©|<publication.imprint>"

# From the surest sign of the day of publication to the weakest.
LABELLED, DATELINE, CITED, STAMPED, COPYRIGHTED = range(5)
SMALL_PRINT = 0.95
APART = 1.6  # In heights of the text: more than the leading of a double-spaced manuscript.


@dataclass(frozen=True)
class _Dating:
    rank: int
    year: Claim
    day: Claim | None = None


def find_date(
    pages: Sequence[Sequence[Line]], stamp: Sequence[Line], lexicon: Lexicon
) -> dict[str, Claim]:
    """Claims for `year` and, where a whole date is printed, `date`."""
    datings = [
        dating
        for lines in pages
        if lines is pages[0] or _is_imprint(lines, lexicon)
        for line in lines
        for dating in _datings(line, lines, lexicon)
    ]
    datings += [
        each
        for line in stamp
        if line.text.startswith("arXiv")
        for each in _datings(line, [], lexicon)
    ]
    if not datings:
        return {}
    best = min(datings, key=lambda dating: dating.rank)
    return {"year": best.year} | ({"date": best.day} if best.day else {})


def _is_imprint(lines: Sequence[Line], lexicon: Lexicon) -> bool:
    return any(
        lexicon.pattern(_IMPRINT).search(line.text) or lexicon.pattern(_PUBLISHED).match(line.text)
        for line in lines
    )


def _datings(line: Line, lines: Sequence[Line], lexicon: Lexicon) -> Iterator[_Dating]:
    text, days = line.text, list(find_dates(line.text))
    cited = {
        match.start(match.lastindex or 0) for match in lexicon.pattern(_CITATION).finditer(text)
    }
    for year in _YEAR.finditer(text) if not days else re.finditer(r"(?:19|20)\d\d", text):
        claim = Claim(line.evidence(*year.span()), value=int(year[0]))
        day = next((each for each in days if each.start <= year.start() < each.end), None)
        start, end = (day.start, day.end) if day else (_month_start(text, year), year.end())
        whole = (
            Claim(line.evidence(start, end), doubts=[day.doubt] * bool(day.doubt)) if day else None
        )
        before = text[:start] or _label_of(line, lines)
        if lexicon.pattern(_PUBLISHED).search(before):
            yield _Dating(LABELLED, claim, whole)
        elif _is_dateline(text, start, end, lexicon, has_month=start < year.start() or bool(day)):
            if not lexicon.pattern(_HISTORY).search(before):
                yield _Dating(DATELINE, claim, whole)
        elif whole and text.startswith("arXiv"):
            yield _Dating(STAMPED, claim, whole)
        elif year.start() in cited and _stands_apart(line, lines):
            yield _Dating(CITED, claim)
        elif lexicon.pattern(_COPYRIGHT).search(text[: year.start()]):
            yield _Dating(COPYRIGHTED, claim)


def _is_dateline(text: str, start: int, end: int, lexicon: Lexicon, *, has_month: bool) -> bool:
    """A date alone on its line, or after a place."""
    is_alone = lexicon.pattern(_PLACE).fullmatch(text[:start]) and not text[end:].strip(" .)")
    return bool(is_alone) and has_month


def _month_start(text: str, year: re.Match[str]) -> int:
    """Where `March 2021` starts; where the year does if no month is before it."""
    word = re.search(r"[^\W\d]+\.?,? $", text[: year.start()])
    return word.start() if word and parse_date(f"1 {word[0]}{year[0]}") else year.start()


def _label_of(line: Line, lines: Sequence[Line]) -> str:
    """The text to the left of a line, or else just above it."""
    left = [
        other
        for other in lines
        if other.box.x1 < line.box.x0 and other.box.y0 < line.box.y_mid < other.box.y1
    ]
    above = [
        other
        for other in lines
        if other.box.x_overlap(line.box) > 0 and -0.5 < line.gap_below(other) < 1
    ]
    return (left or above)[-1].text if left or above else ""


def _stands_apart(line: Line, lines: Sequence[Line]) -> bool:
    """Running text cites other works; this one's own citation is in small print or alone."""
    body = statistics.median(other.size for other in lines for _ in other.words)
    neighbours = (
        other
        for other in lines
        if other is not line and other.box.x_overlap(line.box) > 0 and other.has_size_of(line)
    )
    is_alone = all(-other.box.y_overlap(line.box) > APART * line.size for other in neighbours)
    return is_alone or line.size < SMALL_PRINT * body


def find_doi(pages: Sequence[Sequence[Line]], lexicon: Lexicon) -> Claim | None:
    """One that starts its line comes before one in a citation."""
    found = [
        (not _starts_line(line, match, lexicon), line, match, lines)
        for lines in pages
        if lines is pages[0] or _is_imprint(lines, lexicon)
        for line in lines
        for match in _DOI.finditer(line.text)
        if not lexicon.pattern(_OTHER_WORK).search(line.text)
        and (
            _stands_apart(line, lines)
            or (_starts_line(line, match, lexicon) and len(line.words) <= 4)
        )
    ]
    if not found:
        return None
    _, line, match, lines = min(found, key=lambda each: each[0])
    below = next(column_below(line, lines), None)
    if below and line.text[match.end() :] in ("-", "/", "_"):
        tail = below[0].text.split()[0].rstrip(".,;")
        evidence = line.evidence(match.start(), len(line.text)) + below[0].evidence(0, len(tail))
        return Claim(evidence, value=line.text[match.start() :] + tail)
    end = match.end() - (match[0].count(")") > match[0].count("("))
    return Claim(line.evidence(match.start(), end))


def _starts_line(line: Line, match: re.Match[str], lexicon: Lexicon) -> bool:
    return not lexicon.pattern(_DOI_LEAD).sub("", line.text[: match.start()])
