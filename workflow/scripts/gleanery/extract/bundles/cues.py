"""What a page shows of its place in a document, whatever the document's type."""

from __future__ import annotations

from dataclasses import dataclass
from statistics import median

from gleanery.extract.geometry.phrase import Phrase
from gleanery.extract.geometry.sheet import Sheet
from gleanery.model.lexicon import lexicon_of

MARGIN_SHARE = 0.1  # Of the height that the text covers.
WORDS_IN_A_LINE_OF_PROSE = 8
HEADLINE_SIZE = 1.4  # Times the usual height of a line.
SHORTEST_MARGIN_LINE = 6
PHRASES_OF_A_FULL_PAGE = 50

_OF = r"(?:<common.page_of>|/)"
_NUMBERED = rf"(?<![\w.])<common.page>:? ?(\d{{1,4}})(?: ?{_OF} ?(\d{{1,4}}))?(?!\d)"
_BARE = rf"[-– ]*(\d{{1,4}})(?: ?{_OF} ?(\d{{1,4}}))?[-– ]*"


@dataclass(frozen=True)
class PageCues:
    numbers: frozenset[int]
    """What the page calls itself, as in "Page 2 of 5"; a careless header may add a wrong one."""
    last_number: int | None
    bare_numbers: frozenset[int]
    margin_lines: frozenset[str]
    headline: str
    size: tuple[int, int]
    text: str
    is_card: bool
    """Whether it holds a few short lines, as a cheque or a licence does."""
    is_prose: bool
    starts_in_sentence: bool
    says_continued: bool
    says_goes_on: bool


def cues_of(sheet: Sheet) -> PageCues:
    """The cues of a sheet that has words."""
    phrases, words = sheet.phrases, lexicon_of()
    top, bottom = phrases[0].box.y_mid, phrases[-1].box.y_mid
    margin = MARGIN_SHARE * (bottom - top)
    head, foot = sheet.between(top, top + margin), sheet.between(bottom - margin, bottom)
    numbered = _page_numbers(sheet, head + foot)
    # A lone figure in the top left corner is more often a line's number or a speck.
    top_line = [p for p in sheet.row_of(phrases[0].box) if p.box.x0 > sheet.box.x1 / 3]
    outermost = top_line + sheet.row_of(phrases[-1].box)
    prose = [phrase for phrase in phrases if len(phrase.tokens) >= WORDS_IN_A_LINE_OF_PROSE]
    notes = [
        phrase.text
        for phrase in phrases
        if _is_short(phrase) and words.find("form.continued", phrase.text)
    ]
    return PageCues(
        numbers=frozenset(number for number, _ in numbered),
        last_number=max((last for _, last in numbered if last), default=None),
        bare_numbers=frozenset(
            int(m[1]) for p in outermost if (m := words.pattern(_BARE).fullmatch(p.text))
        ),
        margin_lines=frozenset(filter(None, map(_wording, head + foot))),
        headline=_headline(sheet, top + 3 * margin),
        size=(round(sheet.page.width / 10), round(sheet.page.height / 10)),
        text=" ".join([phrase.text for phrase in phrases]),
        is_card=len(phrases) < PHRASES_OF_A_FULL_PAGE and 4 * len(prose) < len(phrases),
        is_prose=2 * sum(len(phrase.tokens) for phrase in prose) > len(sheet.page.words),
        starts_in_sentence=any(p in prose and p.text[0].islower() for p in phrases[:1]),
        says_continued=any(not words.find("form.goes_on", note) for note in notes),
        says_goes_on=any(words.find("form.goes_on", note) for note in notes),
    )


def _is_short(phrase: Phrase) -> bool:
    return len(phrase.tokens) < WORDS_IN_A_LINE_OF_PROSE


def _page_numbers(sheet: Sheet, margins: list[Phrase]) -> list[tuple[int, int | None]]:
    """In the body, "page 3" is a reference unless it says of how many or stands near the top."""
    found: list[tuple[int, int | None]] = []
    words = lexicon_of()
    for phrase in sheet.phrases:
        text = phrase.text
        if words.has("<common.page>:?", text):
            text = " ".join([text, *(beside.text for beside in sheet.right_of(phrase.box)[:1])])
        in_margin = phrase in margins
        if match := words.pattern(_NUMBERED).search(text):
            is_alone = match[0] == text and text[0].isupper() and phrase.box.y1 < sheet.box.y_mid
            if match[2] or is_alone or (in_margin and _is_short(phrase)):
                found.append((int(match[1]), int(match[2]) if match[2] else None))
        elif (
            in_margin
            and (match := words.pattern(_BARE).fullmatch(text))
            and match[2]
            and "/" not in text
        ):
            found.append((int(match[1]), int(match[2])))
    return [(number, last) for number, last in found if 0 < number <= (last or number)]


def _wording(phrase: Phrase) -> str:
    letters = "".join([token.key for token in phrase.tokens if token.text[0].isalpha()])
    return letters if len(letters) >= SHORTEST_MARGIN_LINE else ""


def _headline(sheet: Sheet, bottom: float) -> str:
    usual = median(phrase.box.height for phrase in sheet.phrases)
    worded = (phrase for phrase in sheet.between(0, bottom) if _wording(phrase))
    tallest = max(worded, key=lambda phrase: phrase.box.height, default=None)
    return _wording(tallest) if tallest and tallest.box.height >= HEADLINE_SIZE * usual else ""
