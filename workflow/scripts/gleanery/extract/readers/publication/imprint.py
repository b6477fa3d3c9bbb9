"""The date and the DOI, wherever the first pages print them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gleanery.extract.proposal import Claim
from gleanery.extract.readers.publication.lines import Line, column_below
from gleanery.extract.values.dates import find_dates, parse_date

_YEAR = re.compile(r"(?<![\w./])(?:19[5-9]|20[0-4])\d(?![\w/]|\.\d)")
_PUBLISHED = re.compile(
    r"(?:published(?: online| on| in)?|available online|online publication|publication date"
    r"|date of publication|veröffentlicht(?: am| im)?|erschienen(?: am| im)?"
    r"|(?:^|\()(?:dated?|datum|stand|this version|version of|released?))\s*:?\s*$",
    re.I,
)
_PLACE = re.compile(r"(?:[A-ZÄÖÜ][^\W\d]+(?:[ -][^\W\d]+){0,2}, (?:den |im )?|Preprint.*)?")
_COPYRIGHT = re.compile(r"©|ⓒ|\(c\)|copyright", re.I)
_CITATION = re.compile(
    r"\d \((\d{4})\) \w*\d|\((\d{4})\),? \d+ ?[:,(]|\b(\d{4}) ?; ?\d|\b(\d{4}), \d+, \w*\d"
    r"|\d, \d+[–-]\d+, (\d{4})|(?i:vol\w*\.? ?\d+\W.{0,30}?)\b(\d{4})\b"
)
_HISTORY = re.compile(r"(?:received|revised|accepted|submitted|eingereicht)\b[^\d]*$", re.I)
_DOI = re.compile(r"(?<![\d.])10\.\d{4,9}/[^\s\"<>]*[\w)]")
_OTHER_WORK = re.compile(r"zenodo|figshare|dryad|supplement|\bdata\b|\bcode\b|et al|\[\d+\]", re.I)
_IMPRINT = re.compile(r"©|\bIS[BS]N\b|impressum|\bcit(?:e|ation)\b", re.I)

# From the surest sign of the day of publication to the weakest.
LABELLED, DATELINE, CITED, COPYRIGHTED = range(4)


@dataclass(frozen=True)
class _Dating:
    rank: int
    year: Claim
    day: Claim | None = None


def find_date(pages: Sequence[Sequence[Line]]) -> dict[str, Claim]:
    """Claims for `year` and, where a whole date is printed, `date`."""
    datings = [
        dating
        for lines in pages
        if lines is pages[0] or _is_imprint(lines)
        for line in lines
        for dating in _datings(line, lines)
    ]
    if not datings:
        return {}
    best = min(datings, key=lambda dating: dating.rank)
    return {"year": best.year} | ({"date": best.day} if best.day else {})


def _is_imprint(lines: Sequence[Line]) -> bool:
    return any(_IMPRINT.search(line.text) or _PUBLISHED.match(line.text) for line in lines)


def _datings(line: Line, lines: Sequence[Line]) -> Iterator[_Dating]:
    text, days = line.text, list(find_dates(line.text))
    cited = {match.start(match.lastindex or 0) for match in _CITATION.finditer(text)}
    for year in _YEAR.finditer(text) if not days else re.finditer(r"(?:19|20)\d\d", text):
        claim = Claim(line.evidence(*year.span()), value=int(year[0]))
        day = next((each for each in days if each.start <= year.start() < each.end), None)
        start, end = (day.start, day.end) if day else (_month_start(text, year), year.end())
        whole = (
            Claim(line.evidence(start, end), doubts=[day.doubt] * bool(day.doubt)) if day else None
        )
        before = text[:start] or _label_of(line, lines)
        if _PUBLISHED.search(before):
            yield _Dating(LABELLED, claim, whole)
        elif _is_dateline(text, start, end, has_month=start < year.start() or bool(day)):
            if before.startswith("Preprint") or not _HISTORY.search(before):
                yield _Dating(DATELINE, claim, whole)
        elif year.start() in cited and _is_in_margin(line, lines):
            yield _Dating(CITED, claim)
        elif _COPYRIGHT.search(text[: year.start()]):
            yield _Dating(COPYRIGHTED, claim)


def _is_dateline(text: str, start: int, end: int, *, has_month: bool) -> bool:
    """A date alone on its line, or after a place."""
    is_alone = _PLACE.fullmatch(text[:start]) and not text[end:].strip(" .)")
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


def _is_in_margin(line: Line, lines: Sequence[Line]) -> bool:
    """Running text cites other works; this one's own citation stands apart from it."""
    top, bottom = lines[0].box.y0, lines[-1].box.y1
    edge = (bottom - top) / 8
    return not top + edge < line.box.y_mid < bottom - edge or "cit" in line.text[:12].lower()


def find_doi(pages: Sequence[Sequence[Line]]) -> Claim | None:
    found = [
        (not _is_own(line, match), order, line, match, lines)
        for order, lines in enumerate(pages)
        if order == 0 or _is_imprint(lines)
        for line in lines
        for match in _DOI.finditer(line.text)
        if _is_own(line, match) or not _OTHER_WORK.search(line.text)
    ]
    if not found:
        return None
    is_doubtful, _, line, match, lines = min(found, key=lambda each: each[:2])
    end = match.end() - (match[0].count(")") > match[0].count("("))
    claim = Claim(line.evidence(match.start(), end))
    if line.text[match.end() :] in ("-", "/", "_") and (
        rest := next(column_below(line, lines), None)
    ):
        tail = rest[0].text.split()[0].rstrip(".,;")
        claim.evidence = line.evidence(match.start(), len(line.text)) + rest[0].evidence(
            0, len(tail)
        )
        claim.value = line.text[match.start() :] + tail
    # In the middle of running text it is more likely another work's.
    return None if is_doubtful and not _is_in_margin(line, lines) else claim


def _is_own(line: Line, match: re.Match[str]) -> bool:
    """It starts its line, but for `DOI:` or the resolver's address."""
    lead = re.sub(
        r"(?i)https?://|(dx\.)?doi(\.org)?|digital object identifier|\W",
        "",
        line.text[: match.start()],
    )
    return not lead and not _OTHER_WORK.search(match[0])
