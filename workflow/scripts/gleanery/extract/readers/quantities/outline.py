"""What surrounds a value: the document's opening, its headings and its paragraphs."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from gleanery.extract.geometry.passage import Passage
from gleanery.extract.proposal import Source
from gleanery.extract.readers.quantities import grammar
from gleanery.extract.readers.quantities.phrases import QUANTITY, SUBJECT, YEAR, Phrase
from gleanery.extract.readers.quantities.scheme import Scheme
from gleanery.extract.values.vocabulary import fold, is_out
from gleanery.model.document import FURNITURE, Block
from gleanery.values.digits import decimal_mark_of_document

# In characters: the cover, and the first paragraphs.
TITLE_LENGTH, OPENING_LENGTH = 120, 1500
TITLE_BLOCKS = 8
# How far back a value takes its year and scenario from.
MAX_SENTENCES_BACK = 8
# Programs that hide when a file was made write a date up to this year.
PLACEHOLDER_YEAR = 2001
PROSE = ("paragraph", "list_item")


class Outline:
    def __init__(self, source: Source, scheme: Scheme) -> None:
        self.document = source.document
        self.scheme = scheme
        self.decimal_mark = decimal_mark_of_document(self.document)
        self.blocks = [
            block
            for block in self.document.blocks
            if block.kind not in FURNITURE and source.has_page(block.page)
        ]
        self.by_id = {block.id: block for block in self.document.blocks}
        self._sections = {section.id: section for section in self.document.sections}
        self._section_of = {b: s.id for s in self.document.sections for b in s.blocks}
        self._headings: dict[str, list[Phrase]] = {}
        self.lexicon = scheme.lexicon()
        self.title = self._start(TITLE_LENGTH)
        self.opening = self._start(OPENING_LENGTH)
        self.lexicon = replace(self.lexicon, own_names=frozenset(self._own_names()))

    @cached_property
    def topics(self) -> set[str]:
        """The subjects that the title names. They hold throughout, so they narrow nothing."""
        return self.title.ids(SUBJECT)

    @cached_property
    def year_written(self) -> int | None:
        stamps = (value for key, value in self.document.meta.items() if "creat" in key.lower())
        years = (re.match(rf"(?:D:)?({grammar.YEAR})", stamp) for stamp in stamps)
        written = next((int(year[1]) for year in years if year), 0)
        return written if written > PLACEHOLDER_YEAR else None

    def headings_above(self, block: Block) -> list[Phrase]:
        """From the innermost outwards."""
        return self._headings_of(self._section_of.get(block.id, ""))

    def may_set_the_scene(self, sentence: str) -> bool:
        """Whether `loosened` could find anything; most sentences need no analysis."""
        vocabularies = (self.scheme.vocabularies[name] for name in self._carried - {YEAR})
        return bool(re.search(grammar.YEAR, sentence)) or any(
            v.find(sentence) for v in vocabularies
        )

    @cached_property
    def _carried(self) -> set[str]:
        coordinates = self.scheme.coordinates.items()
        return {YEAR} | {name for name, hints in coordinates if hints.present or hints.named}

    def loosened(self, sentence: Phrase, headings: list[Phrase]) -> Phrase:
        """What a sentence that is only nearby can tell: a year, a scenario, perhaps an area."""
        coordinates = self.scheme.coordinates
        defaults = {default for o in coordinates.values() for default in (o.present, o.assumed)}
        phrase = sentence.keeping(lambda name, m: name in self._carried and m.id not in defaults)
        if not (sentence.of(QUANTITY) or grammar.SETS_A_YEAR.search(sentence.text)):
            phrase = phrase.doubting(YEAR, "only a sentence on something else names it")
        for name, options in coordinates.items():
            above = next((heading.ids(name) for heading in headings if heading.of(name)), None)
            if above == phrase.ids(name) and options.named:
                phrase = phrase.with_mentions(name, [])
            elif above != phrase.ids(name) and (above or options.named):
                phrase = phrase.doubting(name, "only an earlier sentence names it")
        if YEAR in phrase.doubts and any(heading.of(YEAR) for heading in headings):
            phrase = phrase.with_mentions(YEAR, [])
        return replace(phrase, strangers=[], units=[])

    @cached_property
    def named_years(self) -> dict[str, Phrase]:
        """Where the document says, without contradicting itself, which year "Basisjahr" is."""
        places: dict[str, dict[str, Block]] = defaultdict(dict)
        for block in self.blocks:
            for match in grammar.NAMED_YEAR.finditer(block.text) if "jahr" in block.text else ():
                if match[2]:
                    places[match[1]].setdefault(match[2], block)
        phrases = {}
        for name, years in places.items():
            passage = Passage.of(self.document, *years.values())
            matches = (
                m for m in grammar.NAMED_YEAR.finditer(passage.text) if m[1] == name and m[2]
            )
            if len(years) == 1 and (first := next(matches, None)):
                phrases[name] = self.lexicon.prose(passage, "definition", *first.span())
        return phrases

    def paragraphs(self) -> Iterator[list[Block]]:
        """A paragraph that breaks off at the foot of a page or column goes on in the next."""
        run: list[Block] = []
        for block in self.blocks:
            if block.kind in ("heading", "title") or block.kind in PROSE:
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
            outer = self._headings_of(section.parent)
            heading = self.by_id.get(section.heading)
            own = [self._heading(heading)] if heading and heading.kind != "title" else []
            self._headings[section_id] = own + outer
        return self._headings.get(section_id, [])

    def _heading(self, block: Block) -> Phrase:
        """A heading breaks its section down only if it names one thing and nothing else."""
        phrase = self.lexicon.label(Passage.of(self.document, block), "heading")
        totals = self.scheme.totals
        lists_several = phrase.enumerates([SUBJECT, *totals])
        phrase = phrase.keeping(
            lambda name, mention: name not in totals or not (lists_several or is_out(mention.id))
        )
        for name in totals if phrase.strangers else ():
            phrase = phrase.doubting(name, "only a heading names it")
        # The year in a title is when the plan was made, or when it is to be met.
        return phrase.with_mentions(YEAR, []) if block is self.blocks[0] else phrase

    def _start(self, length: int) -> Phrase:
        blocks = []
        for block in self.blocks:
            if length > 0 and block.kind not in ("table", "figure"):
                blocks.append(block)
                length -= len(block.text)
        passage = Passage.of(self.document, *blocks)
        end = max(len(passage.text) + min(length, 0), 0)
        return self.lexicon.prose(passage, "title", 0, min(end + 20, len(passage.text)))

    def _own_names(self) -> Iterator[str]:
        """The unknown words of the title, and what follows "the town of" in the opening."""
        text = self.opening.passage.text
        title = next((b.text for b in self.blocks[:TITLE_BLOCKS] if b.kind == "title"), "")
        spans = [span for span in self.opening.strangers if text[slice(*span)] in title.split()]
        for name, options in self.scheme.coordinates.items():
            for mention in self.opening.of(name):
                if mention.id == options.assumed and (
                    named := grammar.NAME.match(text, mention.end)
                ):
                    spans += [s for s in self.opening.strangers if mention.end < s[0] < named.end()]
        return (fold(text[start:end]).removesuffix("s") for start, end in spans)


def _goes_on(before: Block, block: Block) -> bool:
    moves_on = block.page == before.page + 1 or block.box.y1 < before.box.y0
    is_unfinished = not before.text.rstrip().endswith((".", "!", "?", ":"))
    starts_within = block.text[:1].islower() or (moves_on and len(before.text) > TITLE_LENGTH / 2)
    return block.kind == "paragraph" and is_unfinished and starts_within
