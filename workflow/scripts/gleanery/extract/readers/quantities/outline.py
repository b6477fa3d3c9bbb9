"""What surrounds a value: its headings, its paragraph and the text before it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import chain, takewhile

from gleanery.extract.geometry.passage import Passage
from gleanery.extract.proposal import Source
from gleanery.extract.readers.quantities import grammar as patterns
from gleanery.extract.readers.quantities.glossary import Glossary
from gleanery.extract.readers.quantities.phrases import (
    FACTOR,
    QUANTITY,
    SUBJECT,
    UNLIKE,
    YEAR,
    Phrase,
    inside,
)
from gleanery.extract.readers.quantities.portrait import COVER_LINES, NAME, TITLE_LENGTH, Portrait
from gleanery.extract.readers.quantities.scheme import Scheme
from gleanery.extract.readers.quantities.tons import Tons
from gleanery.extract.values.vocabulary import Mention, Vocabulary, fold, is_out, vocabulary_of
from gleanery.model.document import FURNITURE, Block
from gleanery.values.digits import DecimalMark, decimal_mark_of, decimal_mark_of_document

# How far back a value takes its year and scenario from.
MAX_SENTENCES_BACK, MAX_BLOCKS_BACK = 8, 12
# In characters: enough of a document to tell its habits.
USUAL_LENGTH = 40_000
PROSE = ("paragraph", "list_item")
HEADINGS = ("heading", "title")


class Outline:
    def __init__(self, source: Source, scheme: Scheme) -> None:
        self.document, self.pages, self.scheme = source.document, source.pages, scheme
        self.decimal_mark = decimal_mark_of_document(self.document)
        self.blocks = [
            block
            for block in self.document.blocks
            if block.kind not in FURNITURE and source.has_page(block.page)
        ]
        self.position = {block.id: position for position, block in enumerate(self.blocks)}
        self.grammar = patterns.grammar_of(source.lexicon)
        self.portrait = Portrait(self.document, self.blocks, scheme, self.grammar)
        self.glossary = Glossary(scheme, self.grammar, self.portrait)
        cells = (cell.text for table in self.document.tables for cell in table.cells)
        self.tons = Tons(chain([self.portrait.text], cells), self.grammar)
        self._sections = {section.id: section for section in self.document.sections}
        self._section_of = {b: s.id for s in self.document.sections for b in s.blocks}
        self._footnotes = [block for block in self.blocks if block.kind == "footnote"]
        self.usual_class = cache(self._usual_class)
        self.decimal_mark_on = cache(self._decimal_mark_on)
        self._headings: dict[str, list[Phrase]] = {}

    def passage(self, *blocks: Block) -> Passage:
        return Passage.of(self.document, *blocks)

    def _decimal_mark_on(self, page: int) -> DecimalMark | None:
        """Where a document mixes conventions, one page seldom does."""
        if self.decimal_mark:
            return self.decimal_mark
        texts = [block.text for block in self.blocks if block.page == page and block.kind in PROSE]
        texts += [c.text for t in self.document.tables for c in t.cells if c.page == page]
        return decimal_mark_of(texts, self.document.language)

    @cached_property
    def topics(self) -> set[str]:
        """The subjects that the title names. They hold throughout, so they narrow nothing."""
        return {m.id for m in self.scheme.vocabularies[SUBJECT].find(self.portrait.title)}

    def _usual_class(self, parameter: str) -> str:
        """The class of a parameter that the document names most often."""
        classes = self.scheme.options.parameters[parameter].quantities
        mentions = self.scheme.vocabularies[QUANTITY].find(self.portrait.text[:USUAL_LENGTH])
        counts = Counter(mention.id for mention in mentions)
        return max(reversed(classes), key=counts.__getitem__)

    def is_no_share(self, _: str, mention: Mention) -> bool:
        """The word "share" does not say what is measured."""
        parameters = self.scheme.options.parameters.values()
        return not any(mention.id in one.quantities for one in parameters if one.whole)

    def says_what_it_is(self, name: str, mention: Mention) -> bool:
        return mention.id not in (UNLIKE, FACTOR) and self.is_no_share(name, mention)

    def names_a_quantity(self, phrase: Phrase) -> bool:
        """Apart from a unit, as "emissions in t CO2" does and "t CO2" does not."""
        units = [(unit.start, unit.end + 2) for unit in phrase.units]
        return any(not inside(m.start, units) for m in phrase.keeping(self.is_no_share).measured)

    def is_in_title(self, words: str) -> bool:
        return bool(re.search(rf"\b{re.escape(fold(words))}", fold(self.portrait.title)))

    def headings_above(self, block: Block) -> list[Phrase]:
        """From the innermost outwards."""
        return self._headings_of(self._section_of.get(block.id, "")) + self.about

    @cached_property
    def about(self) -> list[Phrase]:
        """The word of its title that limits all of it to one sector, if it names hardly another."""
        broad = self.scheme.broad
        titles = self.scheme.coordinates[broad].titles if broad else Vocabulary({})
        for block in takewhile(lambda block: block.page == 1, self.blocks[:COVER_LINES]):
            if found := titles.find(block.text):
                cells = (cell.text for table in self.document.tables for cell in table.cells)
                named = self.scheme.vocabularies[broad].find(
                    " | ".join([self.portrait.text, *cells])
                )
                others = {m.id for m in named if not is_out(m.id)} - {found[0].id}
                title = self.glossary.skim(self.passage(block), "definition").only()
                return (
                    []
                    if len(others) > 1
                    else [title.with_mentions(broad, titles.find(title.text)[:1])]
                )
        return []

    def before(self, block: Block) -> list[Block]:
        """The blocks of its section that precede it, the nearest first."""
        position = self.position[block.id]
        earlier = self.blocks[max(position - MAX_BLOCKS_BACK, 0) : position][::-1]
        return list(takewhile(lambda other: other.kind not in HEADINGS, earlier))

    def after(self, block: Block) -> list[Block]:
        """The text that follows it on its page, up to the next table or heading."""
        later = self.blocks[self.position[block.id] + 1 :][:MAX_BLOCKS_BACK]
        return list(takewhile(lambda b: b.kind not in (*HEADINGS, "table", "figure"), later))

    def footnotes_on(self, page: int) -> list[Block]:
        return [block for block in self._footnotes if block.page == page]

    def enumerates(self, phrase: Phrase) -> bool:
        """Whether it lists several things, as "heat, power and transport" does."""
        starts = sorted({mention.start for _, mention in phrase.parts(self.scheme.totals)})
        joined = r"[,/&+]|<common.and>|<common.or>"
        text = phrase.passage.text
        return len(starts) > 1 and bool(self.grammar.find(joined, text, starts[0], starts[-1]))

    def loosened(self, sentence: Phrase, headings: list[Phrase]) -> Phrase:
        """What a sentence that is only nearby can tell: a year, a scenario, perhaps an area."""
        scheme = self.scheme
        plain = {(sentence.start + m.start) for m in self._labels_only.find(sentence.text)}
        phrase = sentence.only(YEAR, scheme.timed, scheme.placed).keeping(
            lambda _, m: (
                m.id not in (scheme.present, scheme.places.assumed) and m.start not in plain
            )
        )
        phrase = phrase.keeping(lambda name, m: name != scheme.placed or self.is_named(phrase, m))
        if not (sentence.of(QUANTITY) or self.grammar.find("<sets_a_year>", sentence.text)):
            phrase = phrase.doubting("only a sentence on something else names it", YEAR)
        for name in filter(None, (scheme.timed, scheme.placed)):
            above = next((heading.ids(name) for heading in headings if heading.of(name)), None)
            if above == phrase.ids(name) and name == scheme.placed:
                phrase = phrase.with_mentions(name, [])
            elif above != phrase.ids(name) and (above or name == scheme.placed):
                phrase = phrase.doubting("only an earlier sentence names it", name)
        if YEAR in phrase.doubts and any(heading.of(YEAR) for heading in headings):
            phrase = phrase.with_mentions(YEAR, [])
        return phrase

    def is_named(self, phrase: Phrase, area: Mention) -> bool:
        """ "Three of the districts have no gas" is about no district."""
        is_followed = re.compile(rf" (?:\d|\W?{NAME})").match(phrase.passage.text, area.end)
        return bool(is_followed) or phrase.quote(area) in self.portrait.districts

    @cached_property
    def _labels_only(self) -> Vocabulary:
        hints = self.scheme.coordinates.values()
        return vocabulary_of(tuple(word for hint in hints for word in hint.labels_only))

    def paragraphs(self) -> Iterator[list[Block]]:
        """A paragraph that breaks off at the foot of a page or column goes on in the next."""
        run: list[Block] = []
        for block in self.blocks:
            if block.kind in HEADINGS or block.kind in PROSE:
                if run and not _goes_on(run[-1], block):
                    yield run
                    run = []
                if block.kind in PROSE:
                    run.append(block)
        if run:
            yield run

    def _headings_of(self, section_id: str) -> list[Phrase]:
        if section_id and section_id not in self._headings:
            section = self._sections[section_id]
            at = self.position.get(section.heading)
            heading = self.blocks[at] if at is not None else None
            own = [self._heading(heading)] if heading and heading.kind != "title" else []
            outer = (
                [] if self._ends_the_chapter(section.title) else self._headings_of(section.parent)
            )
            self._headings[section_id] = own + [
                p for p in outer if _may_hold(p.text, section.title)
            ]
        return self._headings.get(section_id, [])

    def _ends_the_chapter(self, title: str) -> bool:
        return self.grammar.follows(r"[\d.\s]*<appendix>", title, 0) is not None

    def _heading(self, block: Block) -> Phrase:
        """A heading breaks its section down only if it names one thing and nothing else."""
        phrase = self.glossary.pointed(self.glossary.prose(self.passage(block), "heading"))
        totals = self.scheme.totals
        lists_several = self.enumerates(phrase)
        phrase = phrase.keeping(
            lambda name, m: (
                name not in (*totals, SUBJECT) or not (lists_several or m.id == totals.get(name))
            )
        )
        # "2010 to 2020" is the reach of a plan, not the year of a value.
        phrase = phrase.keeping(lambda name, m: name != YEAR or phrase.quote(m) == m.id)
        if phrase.strangers:
            phrase = phrase.doubting("only a heading names it", *totals)
        # The year in a title is when the plan was made, or when it is to be met.
        is_title = block is self.blocks[0]
        return phrase.only() if is_title else phrase


def _may_hold(outer: str, inner: str) -> bool:
    """Whatever their type says, section 4.2 is no part of 3.6."""
    numbers = [re.match(r"\d\d?(?:\.\d\d?)*(?=\.? )", title) for title in (outer, inner)]
    return not (numbers[0] and numbers[1]) or f"{numbers[1][0]}.".startswith(f"{numbers[0][0]}.")


def _goes_on(before: Block, block: Block) -> bool:
    moves_on = block.page == before.page + 1 or block.box.y1 < before.box.y0
    is_unfinished = not before.text.rstrip().endswith((".", "!", "?", ":"))
    starts_within = block.text[:1].islower() or (moves_on and len(before.text) > TITLE_LENGTH / 2)
    return block.kind == "paragraph" and is_unfinished and starts_within
