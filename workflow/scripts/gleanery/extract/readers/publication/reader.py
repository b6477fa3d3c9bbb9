"""Read a paper's or report's title, authors, date, DOI and abstract from its first pages."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import get_args

from gleanery.extract.evidence import evidence_of
from gleanery.extract.geometry.phrase import Line
from gleanery.extract.geometry.sheet import Sheet
from gleanery.extract.proposal import Claim, Proposal, Source
from gleanery.extract.readers.publication.abstract import closed_up, find_abstract
from gleanery.extract.readers.publication.authors import byline, labelled_authors
from gleanery.extract.readers.publication.imprint import find_date, find_doi
from gleanery.extract.readers.publication.names import Phrase
from gleanery.extract.readers.publication.options import FieldOptions, Item
from gleanery.extract.readers.publication.title import find_title, is_stated
from gleanery.model.document import Page, Word
from gleanery.model.lexicon import Lexicon

FRONT_PAGES = 4
PAGES_FOR_COMMON_WORDS = 12
# No title page has more; past this it is a table or a map, and slow to sort into lines.
MOST_WORDS_ON_A_PAGE = 3000
MOST_WORDS_ON_A_COVER = 150
_SIGN_OF_PAPER = r"^\W*<parse.abstract>|<publication.academic>|\w ?@ ?\w"
HYPHENS = "-\u2010\u00ad"
_PLAIN_HYPHENS = str.maketrans("\u2010\u2011", "--")
TOUCHING = 0.1  # In heights of the text.


def read(source: Source) -> Iterable[Proposal]:
    items = {
        name: hint.item if (hint := field.hints(FieldOptions)) else name
        for name, field in source.record_type.fields.items()
    }
    front = _FrontMatter(
        source.pages, source.document.meta.get("title", ""), source.lexicon.union()
    )
    shared = front.claims() if set(items.values()) & set(get_args(Item)) - {"author"} else {}
    has_author = "author" in items.values()
    for found in (
        [shared | {"author": each} for each in front.authors()] if has_author else [shared]
    ):
        if found.keys() & set(items.values()):
            # What geometry did not find may still be printed; that is for a model to say.
            yield Proposal(
                {name: found.get(item) or _missing(item, found) for name, item in items.items()}
            )


def _lines(page: Page) -> list[Line]:
    return [phrase for row in Sheet(page, is_prose=True).rows for phrase in row]


def _stamp(page: Page) -> list[Line]:
    """The text that runs up the left margin, where a preprint server prints its date."""
    words = [word for word in page.words if word.angle == 90 and word.box.x1 < page.width / 8]
    return [Line.of(page.number, sorted(words, key=lambda w: -w.box.y_mid))] if words else []


def _missing(item: str, found: dict[str, Claim]) -> Claim:
    is_not_printed = item == "doi" or (item == "date" and "year" in found)
    return Claim(state="unstated" if is_not_printed else "unanswered")


@dataclass
class _FrontMatter:
    all_pages: Sequence[Page]
    stated_title: str
    lexicon: Lexicon

    @cached_property
    def pages(self) -> list[list[Line]]:
        front = self.all_pages[:FRONT_PAGES]
        pages = (_lines(page) for page in front if len(page.words) <= MOST_WORDS_ON_A_PAGE)
        return [lines for lines in pages if lines]

    @cached_property
    def common_words(self) -> set[str]:
        words = (word for page in self.all_pages[:PAGES_FOR_COMMON_WORDS] for word in page.words)
        return {word.text.strip(".,;:()") for word in words if word.text.islower()}

    @cached_property
    def title(self) -> list[Line]:
        if not self.pages:
            return []
        return find_title(
            self.pages[0], self.stated_title, lambda run: bool(self._byline(run)), self.lexicon
        )

    def _byline(self, title: list[Line]) -> list[Phrase]:
        return byline(title, self.pages[0], self.common_words, self.lexicon) if title else []

    @cached_property
    def is_paper(self) -> bool:
        """Whether the first page has what goes with a paper's title."""
        first = self.pages[0] if self.pages else []
        sign = self.lexicon.pattern(_SIGN_OF_PAPER)
        return any(sign.search(closed_up(line.text)) for line in first)

    def claims(self) -> dict[str, Claim]:
        abstract = next(
            filter(None, (find_abstract(page, self.lexicon) for page in self.pages[:2])), []
        )
        claims = {
            "title": self._title_claim(),
            "abstract": self._running_text(abstract, is_title=False),
            "doi": find_doi(self.pages, self.lexicon),
        }
        dates = find_date(self.pages, _stamp(self.all_pages[0]), self.lexicon)
        return {item: claim for item, claim in claims.items() if claim} | dates

    def _title_claim(self) -> Claim | None:
        if not (claim := self._running_text(self.title, is_title=True)):
            return None
        is_cover = sum(len(line.words) for line in self.pages[0]) < MOST_WORDS_ON_A_COVER
        has_authors = any(not author.doubts for author in self.authors())
        if not (
            is_cover or self.is_paper or has_authors or is_stated(self.title, self.stated_title)
        ):
            claim.doubts.append("it may be a heading: the page is no cover and names no author")
        return claim

    def authors(self) -> Iterator[Claim]:
        under_title = self._byline(self.title)
        is_sure = self.is_paper or any(
            name.is_marked or name.has_initial or not name.starts_line for name in under_title
        )
        labelled = next(
            filter(None, (labelled_authors(page, self.lexicon) for page in self.pages)), []
        )
        is_labelled_first = bool(labelled) and labelled[0].evidence[0].page == self.pages[0][0].page
        if is_labelled_first or not (is_sure and under_title):
            names, is_sure = labelled or under_title, bool(labelled)
        else:
            names = under_title
        doubts = [] if is_sure else ["capitalised words under a title may be no name"]
        for name in {name.text.casefold(): name for name in names}.values():
            yield Claim(name.evidence, doubts=doubts)

    def _running_text(self, lines: list[Line], *, is_title: bool) -> Claim | None:
        """The lines as one text, without a title's footnote marks and with split words joined."""
        if not lines:
            return None
        rows = [line.body if is_title else line.words for line in lines]
        text = _joined(rows[0])
        for row in rows[1:]:
            text = self._continued(text, _joined(row))
        words = [word for row in rows for word in row]
        return Claim(evidence_of(lines[0].page, words), value=text.translate(_PLAIN_HYPHENS))

    def _continued(self, text: str, following: str) -> str:
        if text[-1] not in HYPHENS or not text[-2:-1].isalpha():
            return f"{text} {following}"
        head, tail = text.split()[-1][:-1].lower(), following.split()[0].strip(".,;:()")
        is_compound = {head, tail} <= self.common_words and head + tail not in self.common_words
        return (text if is_compound or not tail.islower() else text[:-1]) + following


def _joined(words: Sequence[Word]) -> str:
    """An index such as the 2 of CO2 touches its word."""
    text = words[0].text
    for before, word in pairwise(words):
        touches = word.box.x0 - before.box.x1 < TOUCHING * word.box.height
        text += word.text if touches and (word.raised or before.raised) else f" {word.text}"
    return text
