"""What a document says of itself: its place and the parts of that, its date, its abbreviations."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import takewhile
from statistics import median_low

from babel import Locale
from rapidfuzz.distance import LCSseq

from gleanery.extract.readers.quantities.grammar import WORD, YEAR, Grammar
from gleanery.extract.readers.quantities.phrases import GENERAL, OTHER, QUANTITY
from gleanery.extract.readers.quantities.scheme import Scheme
from gleanery.extract.values.vocabulary import fold
from gleanery.model.document import Block, Document

# In characters: the cover, and the first paragraphs.
TITLE_LENGTH, OPENING_LENGTH = 120, 1500
# The pages on which a report prints its own date, in a line no longer than this.
COVER_PAGES, DATE_LINE = 3, 60
COVER_LINES = 5
# Programs that hide when a file was made write a date up to this year.
PLACEHOLDER_YEAR = 2001
# A name that is not on the cover must follow "the town of" this often.
MIN_REPEATS = 3
MAX_INITIALS = 4
# A report's figures end so many years before it is written, at the least and at the most.
MIN_LAG, MAX_LAG = 2, 6

NAME = r"[A-ZÄÖÜ][\w-]*"
_NAMES = rf" (?:<of> )?({NAME}(?:(?:,| <common.and>) {NAME})*)"
_BALANCED = (
    rf"<balance>(?: <small>| <the_year>| \w+r){{0,3}} ({YEAR})\b|({YEAR}) (?:\w+ )?<balance>"
)
_COUNT = r"(?<![\d.,])(\d{1,3}(?:[.,'’ ]\d{3})+)(?![.,]?\d)"
_PEOPLE = rf"{_COUNT} <inhabitants>|<population>(?: <small>| <hedges>){{0,3}} {_COUNT}"


class Portrait:
    def __init__(
        self, document: Document, blocks: list[Block], scheme: Scheme, grammar: Grammar
    ) -> None:
        self._document, self._blocks = document, blocks
        self._scheme, self._grammar = scheme, grammar
        self.text = "\n".join(block.text for block in blocks if block.text)
        self._titles = [block.text for block in blocks[:COVER_PAGES] if block.kind == "title"]
        lines = (b.text for b in blocks[:TITLE_LENGTH] if b.text and not b.text.endswith("."))
        cover = "\n".join(lines)
        self.title = cover[: cover.find(" ", TITLE_LENGTH) % (len(cover) + 1)]

    @cached_property
    def is_of_one_place(self) -> bool:
        """Whether the assumed class holds throughout."""
        placed, assumed = self._scheme.placed, self._scheme.places.assumed
        opening = (
            self._scheme.vocabularies[placed].find(self.text[:OPENING_LENGTH]) if placed else []
        )
        return bool(assumed and (any(m.id == assumed for m in opening) or self._named_place))

    def is_own_name(self, word: str) -> bool:
        """The name of its place or company, a word derived from that, or its initials."""
        folded = fold(word)
        if word in self._members:
            return False
        if folded in self._title_words:
            return True
        for name in self._own_names:
            derived = (name, name[:-1], name[:-2]) if len(name) > MAX_INITIALS else (name,)
            endings = (folded.removeprefix(stem) for stem in derived if folded.startswith(stem))
            if folded == name or any(self._grammar.fills("<of_a_place>", e) for e in endings):
                return True
            if word.isupper() and 1 < len(word) <= MAX_INITIALS and folded[0] == name[0]:
                return LCSseq.similarity(folded, name) >= max(len(word) - 1, 2)
        return word.isupper() and 2 < len(word) <= MAX_INITIALS and self._are_full_initials(word)

    def _are_full_initials(self, word: str) -> bool:
        """As "HMB" are of "Hansestadt Musterburg"."""
        name = self._named_place
        if not name or name[0] not in word[1:]:
            return False
        before = re.findall(rf"\b({NAME}) {re.escape(name)}", self.text)
        return any(_abbreviates(word, f"{kind} {name}") for kind in set(before))

    def is_a_proper_name(self, word: str) -> bool:
        is_tagged = any(token.kind == "name" for token in self._grammar.tagged(word))
        return is_tagged and word[0].isupper() and f" {word.lower()} " not in self.text

    def is_a_territory(self, name: str) -> bool:
        """A country or a part of the world."""
        return any(name in _territories(code) for code in self._grammar.lexicon.languages)

    @cached_property
    def _members(self) -> set[str]:
        """The towns of a joint plan, and the districts that a title names, are parts of it."""
        title, kinds = " ".join(self._titles), self._scheme.vocabularies.get(self._scheme.placed)
        named = kinds.find(title) if kinds and self._scheme.places.named else []
        found: set[str] = set()
        for kind in named:
            after = self._grammar.follows(_NAMES, title, kind.end)
            names = list(filter(self._is_a_name, re.findall(NAME, after[1] if after else "")))
            # In "Exton, final report", the second is no town.
            towns = (self._grammar.find(f"<in_a_town> {name}\\b", self.text) for name in names)
            is_joint = sum(map(bool, towns)) > 1
            found.update(names if is_joint or kind.id in self._scheme.places.named else [])
        return found

    @cached_property
    def _title_words(self) -> set[str]:
        """What the whole document is about narrows nothing in it."""
        return {fold(word) for title in self._titles for word in re.findall(NAME, title)}

    @cached_property
    def _own_names(self) -> list[str]:
        """The names in the title, what follows "the town of", and whose things it speaks of."""
        names = [token.text for token in self._grammar.tagged(self.title) if token.kind == "name"]
        last = [title.split()[-1] for title in self._titles if title.split()]
        names += self._names_before_its_kind()
        owners = Counter(re.findall(rf"\b({NAME})['’]s\b", self.text)).most_common(2)
        names += (name for name, count in owners if count >= MIN_REPEATS and self._is_a_name(name))
        names = [name for name in names + last if name in last or self._is_frequent(name)]
        return list(dict.fromkeys(map(fold, self._named_place.split() + names)))

    def _names_before_its_kind(self) -> Iterator[str]:
        """As in "Exshire County Council", on its cover."""
        kinds = self._scheme.vocabularies.get(self._scheme.placed)
        for block in self._blocks[:COVER_LINES]:
            for kind in kinds.find(block.text) if kinds else ():
                name = re.fullmatch(rf"({NAME}) ", block.text[: kind.start])
                if name and kind.id == self._scheme.places.assumed and self._is_a_name(name[1]):
                    yield name[1]

    def _is_frequent(self, word: str) -> bool:
        return self.text.count(word) >= MIN_REPEATS * max(len(self._document.pages) / 10, 1)

    @cached_property
    def _named_place(self) -> str:
        names = Counter(
            names[0] for names in self._names_after(self._scheme.places.assumed) if names
        )
        cover = " ".join(b.text for b in takewhile(lambda b: b.page == 1, self._blocks))
        cover = cover if len(cover) < OPENING_LENGTH else self.title
        likely = [
            name for name, _ in names.most_common() if name in cover and self._is_a_name(name)
        ]
        likely += (name for name, count in names.most_common(1) if count >= MIN_REPEATS)
        name = next(iter(likely), "")
        # A name may have two words, as "Bad Salzau" has.
        second = Counter(re.findall(rf"\b{re.escape(name)} ({NAME})", self.text)).most_common(1)
        is_one_name = name and second and 3 * second[0][1] > 2 * self.text.count(f"{name} ")
        return f"{name} {second[0][0]}" if is_one_name else name

    @cached_property
    def districts(self) -> frozenset[str]:
        """The names that follow a word for a part of the place, anywhere."""
        lists = (names for named in self._scheme.places.named for names in self._names_after(named))
        found = {name for names in lists for name in names if not self.is_own_name(name)}
        return frozenset(name for name in found if self._is_a_name(name)).union(self._members)

    def _is_a_name(self, word: str) -> bool:
        return not self._grammar.fills("<abstract>", word) and not any(
            vocabulary.find(word) for vocabulary in self._scheme.vocabularies.values()
        )

    def _names_after(self, class_id: str) -> Iterator[list[str]]:
        vocabulary = self._scheme.vocabularies.get(self._scheme.placed)
        spellings = vocabulary.root.get(class_id, []) if vocabulary else []
        words = "|".join(re.escape(word) for word in spellings if "*" not in word) or "(?!)"
        after = self._grammar.pattern(_NAMES)
        for word in re.finditer(rf"\b(?i:{words})\w{{0,2}}(?= )", self.text):
            if (match := after.match(self.text, word.end())) and word[0][0].isupper():
                yield re.findall(NAME, match[1])

    @cached_property
    def year_written(self) -> int | None:
        """By a date on its cover, else by when the file was made, else by its past tense."""
        lines = (b.text for b in self._blocks if b.page <= COVER_PAGES and len(b.text) < DATE_LINE)
        dated = self._grammar.pattern(rf"(?:<months>,? (?:\d\d?,? )?|\d\d?\. ?\d\d?\. ?)({YEAR})\b")
        printed = [int(year) for line in lines for year in dated.findall(line)]
        stamps = (value for key, value in self._document.meta.items() if "creat" in key.lower())
        years = (re.match(rf"(?:D:)?({YEAR})", stamp) for stamp in stamps)
        made = next((int(year[1]) for year in years if year), 0)
        if made <= PLACEHOLDER_YEAR:
            return max(printed, default=None) or self._year_after_its_past()
        return max((year for year in printed if year <= made), default=made)

    def _year_after_its_past(self) -> int | None:
        told = rf"\b({YEAR}) <past>|<past>(?: [^\W\d]+){{0,6}}? <in_the_year> ({YEAR})\b"
        years = [int(a or b) for a, b in self._grammar.pattern(told).findall(self.text)]
        return max(years) + 1 if years else None

    @cached_property
    def year_balanced(self) -> tuple[Block, int] | None:
        """Where it names the recent year that it most often calls that of its balance."""
        written, places = self.year_written or 0, defaultdict(list)
        naming = self._grammar.pattern(_BALANCED)
        for block in (block for block in self._blocks if re.search(YEAR, block.text)):
            for match in naming.finditer(block.text):
                if written - MAX_LAG <= (year := int(match[1] or match[2])) < written:
                    places[year].append(block)
        # The year in a title may be that of the report, and not of its figures.
        told = {year: at for year, at in places.items() if at != self._blocks[:1]}
        places = defaultdict(list, told or places)
        year = max(places, key=lambda year: len(places[year]), default=0)
        is_clear = 3 * len(places[year]) > 2 * sum(map(len, places.values()))
        return (places[year][0], year) if is_clear else None

    @cached_property
    def year_in_title(self) -> tuple[Block, int] | None:
        """As in "Emissions 2017/18": a past year in a line of the cover that names a quantity."""
        vocabularies = self._scheme.vocabularies
        for block in takewhile(lambda block: block.page == 1, self._blocks[:COVER_LINES]):
            years = [
                int(a + b) for a, b in re.findall(r"\b(20)(?:\d\d[-/](?:20)?)?(\d\d)\b", block.text)
            ]
            is_named = any(vocabularies[name].find(block.text) for name in (QUANTITY, GENERAL))
            if is_named and len(years) == 1 and years[0] < (self.year_written or 0):
                return block, years[0]
        return None

    @cached_property
    def population(self) -> int | None:
        """The middle one of the figures that it gives for the people of its own place."""
        scheme, found = self._scheme, []
        if not self.is_of_one_place:
            return None
        counted = self._grammar.pattern(_PEOPLE)
        for word in self._grammar.pattern("<inhabitants>|<population>").finditer(self.text):
            start = max(self.text.rfind("\n", 0, word.start()), word.start() - TITLE_LENGTH, 0)
            around = self.text[start : word.end() + DATE_LINE].strip().partition("\n")[0]
            if not (match := counted.search(around)):
                continue
            said = {
                m.id for n in (scheme.placed, QUANTITY) for m in scheme.vocabularies[n].find(around)
            }
            is_own = any(map(self.is_own_name, re.findall(NAME, around)))
            is_elsewhere = said & {*scheme.places.named} or OTHER in said
            if is_own and not is_elsewhere:
                found.append(int(re.sub(r"\D", "", match[1] or match[2])))
        return median_low(found) if found else None

    @cached_property
    def named_years(self) -> dict[str, Block]:
        """Where it says, without contradicting itself, which year "the base year" is."""
        places: dict[str, dict[str, Block]] = defaultdict(dict)
        naming = self._grammar.pattern(rf"(<named_year>)(?:<is_the_year>|[ :(])+({YEAR})\b")
        for block in (block for block in self._blocks if re.search(YEAR, block.text)):
            for name, year in naming.findall(block.text):
                places[self.year_name(name)].setdefault(year, block)
        return {name: next(iter(at.values())) for name, at in places.items() if len(at) == 1}

    def year_name(self, word: str) -> str:
        return self._grammar.pattern("(?:e?s)$").sub("", fold(word))

    def expansion_of(self, short: str) -> str:
        """The words for which it says that an abbreviation stands."""
        if sum(map(str.isupper, short)) < 2:
            return ""
        escaped = re.escape(short)
        before = re.search(rf"((?:{WORD} ){{1,{len(short)}}})\({escaped}\)", self._near(short))
        words = before[1].split() if before else []
        spelt = (" ".join(words[first:]) for first in reversed(range(len(words))))
        listed = re.search(
            rf"(?m)(?:^|[;:] ){escaped}(?::| =)? ([^;\n]{{3,60}})(?:;|$)", self._listed
        )
        candidates = (*spelt, *([listed[1]] if listed else []))
        return next((long for long in candidates if _abbreviates(short, long)), "")

    def _near(self, short: str) -> str:
        at = self.text.find(f"({short})")
        return self.text[max(at - TITLE_LENGTH, 0) : at + len(short) + 2] if at >= 0 else ""

    @cached_property
    def _listed(self) -> str:
        """Short paragraphs and the rows of tables of two columns, one to a line."""
        tables = (table.cells for table in self._document.tables if table.columns == 2)
        rows = (f"{a.text} {b.text}" for c in tables for a, b in zip(c[::2], c[1::2], strict=False))
        return "\n".join(
            [*rows, *(b.text for b in self._blocks if len(b.text) < DATE_LINE or "; " in b.text)]
        )


@cache
def _territories(language: str) -> frozenset[str]:
    return frozenset(Locale.parse(language).territories.values())


def _abbreviates(short: str, long: str) -> bool:
    short, long = fold(short), fold(long)
    return short[0] == long[0] and LCSseq.similarity(short, long) == len(short)
