"""Find the spec's classes in text, and notice what cannot be accounted for."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import pairwise

from gleanery.extract.geometry.passage import Passage
from gleanery.extract.readers.quantities import grammar as patterns
from gleanery.extract.readers.quantities.grammar import MODIFIERS, Grammar, Token
from gleanery.extract.readers.quantities.phrases import (
    BASIS,
    GENERAL,
    OTHER,
    QUANTITY,
    SUBJECT,
    YEAR,
    Phrase,
    Span,
    inside,
)
from gleanery.extract.readers.quantities.portrait import Portrait
from gleanery.extract.readers.quantities.scenario_names import ScenarioNames
from gleanery.extract.readers.quantities.scheme import Scheme
from gleanery.extract.readers.quantities.spelling import speller_of
from gleanery.extract.values.vocabulary import Mention, fold, is_out, vocabulary_of
from gleanery.values.units import find_units, unit_at

NEUTRAL = ""
# A code in brackets, such as "(3)", may narrow a label just as a word does.
_WORD = re.compile(r"[^\W\d_](?:(?!\d{4})[^\W_])*|(?<=\()\d\d?(?=\))")
_BRACKET = re.compile(r"[(\[][^()\[\]]*[)\]]")
_YEARS = (
    rf"(?:(?<![\w,/])|(?<=FY)|(?<=CY)|(?<=Wh/))(?<!\d[.'’′])({patterns.YEAR})"
    rf"(?:(?: ?[-–/] ?| <until> (?:<the_year> )?)({patterns.YEAR})|[/-](\d\d))?"
    r"(?!(?![eEfF]\b)[\w+]|[.,'’′]\d)"
)
_OWN_NUMBER = r" (?:<with> |[(\[])(?:<hedges> )*\d"

Found = dict[str, list[Mention]]


@dataclass
class _Text:
    """A text and what has been made of it so far."""

    text: str
    found: Found
    known: list[Span] = field(default_factory=list)

    def unknown_words(self) -> list[re.Match[str]]:
        whole = [(m.start, m.end) for ms in self.found.values() for m in ms if self._is_whole(m)]
        explained = {position for span in whole + self.known for position in range(*span)}
        return [word for word in _WORD.finditer(self.text) if word.start() not in explained]

    def _is_whole(self, mention: Mention) -> bool:
        return not mention.tail_only or " " in self.text[mention.start : mention.end]

    def hide(self, start: int, end: int, *names: str) -> None:
        for name in names or self.found:
            self.found[name] = [m for m in self.found[name] if not start <= m.start < end]


class Glossary:
    def __init__(self, scheme: Scheme, grammar: Grammar, portrait: Portrait) -> None:
        self._scheme, self._grammar, self._portrait = scheme, grammar, portrait
        words = grammar.lexicon.words
        neutral = vocabulary_of((*scheme.options.neutral, *words("quantities.neutral")))
        self._vocabularies = {**scheme.vocabularies, NEUTRAL: neutral}
        lists = (one for each in self._vocabularies.values() for one in each.root.values())
        spellings = tuple(spelling for one in lists for spelling in one)
        self._speller = speller_of(spellings, words("quantities.joints"))
        self.scenarios = ScenarioNames(portrait.text, scheme, grammar)
        self._meaning = cache(self._meaning_of)
        self._labels: dict[str, Phrase] = {}

    def label(self, passage: Passage, place: str) -> Phrase:
        """A table's header. Every word counts, unless it names the quantity as a caption does."""
        if passage.text not in self._labels:
            phrase = self._analyse(passage, 0, len(passage.text), "label")
            if phrase.measured:
                starts = {mention.start - 1 for _, mention in phrase.parts(self._scheme.totals)}
                kept = self.pointed(phrase).strangers
                strangers = [span for span in phrase.strangers if span in kept or span[1] in starts]
                phrase = replace(phrase, strangers=strangers)
            self._labels[passage.text] = phrase
        return replace(self._labels[passage.text], passage=passage, place=place)

    def prose(self, passage: Passage, place: str, start: int = 0, end: int | None = None) -> Phrase:
        """Running text, in which only nouns and what describes them can narrow a value."""
        return self._analyse(passage, start, len(passage.text) if end is None else end, place)

    def skim(self, passage: Passage, place: str, start: int = 0, end: int | None = None) -> Phrase:
        """Text that only stands nearby, whose unknown words do not matter."""
        end = len(passage.text) if end is None else end
        return replace(self._analyse(passage, start, end, "nearby"), place=place)

    def pointed(self, phrase: Phrase, *, names_only: bool = False) -> Phrase:
        """Keep only the unknown words that can pick a part: names, and what the quantity is of."""
        text, grammar, kept = phrase.passage.text, self._grammar, []
        for start, end in phrase.strangers:
            token = next(token for token in grammar.tagged(text) if token.end > start)
            is_name = token.kind == "name" and f" {token.text.lower()} " not in self._portrait.text
            is_thing = not names_only and not grammar.fills("<abstract>|<plain>", token.text)
            is_placed = grammar.precedes(rf"^|[-–:,] |(?:<of>|<within>) {MODIFIERS}", text, start)
            # "Emission figures" are about emissions, but "Verbrauch Rathaus" about a town hall.
            is_beside = any(
                m.start <= end + 1 and start <= m.end + (is_name or grammar.names_may_follow)
                for m in phrase.measured
            )
            is_owner = not names_only and self._is_attribute(phrase.measured, text, start)
            is_aside = text.count("(", 0, start) > text.count(")", 0, start)
            is_noun = is_name or (is_thing and (token.is_noun or is_beside))
            is_placed = is_placed and (is_name or phrase.place != "introduction")
            if is_owner or (is_noun and (is_beside or is_placed) and not is_aside):
                kept.append((start, end))
        return replace(phrase, strangers=kept)

    def owners_only(self, phrase: Phrase) -> Phrase:
        """Of a heading that lists several things, keep only what its quantities are of."""
        text = phrase.passage.text
        if not self._grammar.find("<common.and>", phrase.text):
            return phrase
        owners = [s for s in phrase.strangers if self._is_attribute(phrase.measured, text, s[0])]
        return replace(phrase, strangers=owners)

    def _analyse(self, passage: Passage, start: int, end: int, place: str) -> Phrase:
        text = passage.text[start:end]
        units = list(find_units(text))
        if place == "label":
            # The "-50 %" in a header is no unit of its column.
            units = [u for u in units if not re.search(r"\d ?%$", text[: u.end])]
        state = _Text(text, self._find(text), [(unit.start, unit.end) for unit in units])
        state.found[YEAR] = self._years(text)
        # "2030e" is an estimate for 2030.
        state.known += ((year.end, year.end + 1) for year in state.found[YEAR])
        state.known += (word.span() for word in self._grammar.pattern("^<appendix>").finditer(text))
        self._trace_unknown_words(state, is_label=place == "label")
        comparisons = self._set_aside(state, place)
        self._name_scenarios(state)
        self._choose_between_coordinates(state, place)
        if place == "label":
            strangers = [word.span() for word in state.unknown_words()]
            for name, hints in self._scheme.coordinates.items():
                named = (m for m in hints.headers.find(text) if not state.found[name])
                # In "climate, air and light", the first word names no scenario.
                alone = (m for m in list(named) if not re.match(r", [^\W\d]| &", text[m.end :]))
                for mention in (m for m in alone if not m.tail_only):
                    state.found[name].append(mention)
                    strangers = [span for span in strangers if span[0] != mention.start]
        else:
            strangers = [] if place == "nearby" else list(self._narrowing(state))
        mentions = {
            name: [Mention(m.id, m.start + start, m.end + start) for m in sorted(found, key=_start)]
            for name, found in state.found.items()
            if found and name != NEUTRAL
        }
        return Phrase(
            passage,
            start,
            end,
            place,
            mentions,
            [replace(unit, start=unit.start + start, end=unit.end + start) for unit in units],
            [(first + start, last + start) for first, last in strangers],
            [(first + start, last + start) for first, last in comparisons],
        )

    def _find(self, text: str) -> Found:
        """Of "waste heat", a carrier, the sector "waste" is no part."""
        found = {name: vocabulary.find(text) for name, vocabulary in self._vocabularies.items()}
        found[QUANTITY] = found[QUANTITY] + found.pop(GENERAL)
        spans = {(m.start, m.end) for mentions in found.values() for m in mentions}
        within = {a for a in spans for b in spans if a != b and b[0] <= a[0] and a[1] <= b[1]}
        within -= {a for a in within for m in found[NEUTRAL] if m.start == a[0] and m.tail_only}
        # "Direct emissions" are emissions all the same.
        qualified = [(m.start, m.end) for name in (SUBJECT, BASIS) for m in found[name]]
        quantities = (m for m in found[QUANTITY] if not is_out(m.id))
        within -= {(m.start, m.end) for m in quantities if inside(m.start, qualified)}
        return {n: [m for m in ms if (m.start, m.end) not in within] for n, ms in found.items()}

    def _years(self, text: str) -> list[Mention]:
        years = []
        for match in self._grammar.pattern(_YEARS).finditer(text):
            # `2000 MWh` is an amount; a header `2030 MWh` is a year above its unit.
            unit = unit_at(text, match.end())
            if not unit or (match.start() == 0 and unit.end == len(text)):
                last = match[2] or (match[1][:2] + match[3] if match[3] else match[1])
                years.append(Mention(last, *match.span()))
        return years

    def _trace_unknown_words(self, state: _Text, *, is_label: bool = False) -> None:
        for word in state.unknown_words():
            is_a_code = word[0] == "A" and word.start() > 0
            if self._grammar.fills("<small>", word[0]) and not is_a_code:
                state.known.append(word.span())
            elif (meaning := self._meaning(word[0])) is not None or (
                state.text[word.end() :][:1] == "." and (meaning := self._completed(word[0]))
            ):
                self._add(state, meaning, *word.span())
            elif any(m.start == word.start() for m in state.found.get(self._scheme.broad, [])):
                # A compound that ends in a sector is some part of that.
                self._add(state, {SUBJECT: [Mention(word[0], 0, 0)]}, *word.span())
        state.known += ((mention.start, mention.end) for mention in state.found[NEUTRAL])
        # A narrow column breaks a word anywhere.
        unknown = {word.start() for word in state.unknown_words()}
        for first, second in pairwise(_WORD.finditer(state.text)) if unknown else ():
            is_broken = second[0].islower() and state.text[first.end() : second.start()] in "- "
            if is_broken and unknown & {first.start(), second.start()}:
                parts = self._speller.parts_of(first[0] + second[0], slips=False)
                if 0 < len(parts) < 2 + (len(first[0]) > len(parts[0])):
                    state.hide(first.start(), second.end())
                    self._add(state, self._find(" | ".join(parts)), first.start(), second.end())

    def _completed(self, short: str) -> Found | None:
        """What an abbreviation means, if the shortest word that it may stand for says so."""
        word = min(self._speller.completions_of(short), key=len, default="")
        return self._find(word) if word else None

    def _add(self, state: _Text, meaning: Found, start: int, end: int) -> None:
        state.known.append((start, end))
        for name, mentions in meaning.items():
            there = {mention.id for mention in state.found[name] if mention.start == start}
            state.found[name] += (Mention(m.id, start, end) for m in mentions if m.id not in there)

    def _meaning_of(self, word: str) -> Found | None:
        """What a word says that no list has, or None if nothing explains it."""
        scheme, portrait = self._scheme, self._portrait
        if (answer := scheme.answers.get(fold(word))) is not None:
            return {name: [Mention(class_id, 0, 0)] for name, class_id in answer.items()}
        if word[0].isupper() and portrait.is_own_name(word):
            return (
                {scheme.placed: [Mention(scheme.places.assumed, 0, 0)]}
                if scheme.places.assumed
                else {}
            )
        if parts := self._speller.parts_of(word):
            found = self._find(" | ".join(parts))
            # A verb is often one letter away from a noun: "erwärmen" from "Erdwärme".
            is_a_slip = parts != self._speller.parts_of(word, slips=False)
            if is_a_slip and word.islower() and not found[QUANTITY]:
                return None
            # A "heat network area" is an area, whatever heats it.
            areas = [m for m in found.get(scheme.placed, []) if m.id in scheme.places.named]
            return {scheme.placed: areas} if areas else found
        if word in portrait.districts:
            return {scheme.placed: [Mention(scheme.places.named[0], 0, 0)]}
        if long := portrait.expansion_of(word):
            state = _Text(long, self._find(long))
            if word not in long:
                self._trace_unknown_words(state)
            return None if state.unknown_words() else state.found
        return None

    def _set_aside(self, state: _Text, place: str) -> list[Span]:
        """Take out what the text names without being about it, and return its comparisons."""
        grammar, text = self._grammar, state.text
        for start, end in self._citations(state):
            state.known.append((start, end))
            state.hide(start, end)
        # A spelling may begin with a marker, as "ohne weitere Maßnahmen" does.
        spelt = [(m.start, m.end) for mentions in state.found.values() for m in mentions]

        def marked(template: str, *, dated: bool = False) -> list[Span]:
            spans = grammar.marked(template, text, dated=dated)
            return [span for span in spans if not inside(span[0], spelt)]

        compares = r"<comparison>|<before_a_year>(?= \d{4})"
        in_prose = place in ("sentence", "nearby")
        comparisons = marked(compares + "|<ranked_against>" * in_prose, dated=True)
        # In "ahead of transport with 25 %", transport has a number of its own.
        comparisons = [
            c
            for c in comparisons
            if not grammar.follows(_OWN_NUMBER, text, c[1]) or text[c[1] - 1].isdigit()
        ]
        for start, end in comparisons + marked("<including>"):
            state.known.append((start, end))
            state.hide(start, end, QUANTITY, YEAR, SUBJECT, *self._scheme.coordinates)
        for aside in grammar.pattern(r", <relative> [^,\d]*,").finditer(text) if in_prose else ():
            # "Gas, which heats most homes, …" is not about homes.
            if any(
                m.end == aside.start() for name in self._scheme.totals for m in state.found[name]
            ):
                state.known.append(aside.span())
                state.hide(*aside.span())
        for start, end in marked("<excluding>"):
            names = (m for name in (SUBJECT, *self._scheme.totals) for m in state.found[name])
            is_named = any(start <= mention.start < end for mention in names)
            is_unknown = any(start < word.start() < end for word in state.unknown_words())
            state.known.append((start, end))
            state.hide(start, end)
            # "Without delay, …" sets a condition and leaves nothing out.
            if is_named or (is_unknown and (start or place != "sentence")):
                state.found[SUBJECT].append(Mention(text[start:end], start, end))
        if place != "nearby":
            markers = "<circumstance>" if place == "sentence" else "<circumstance>|<broken_down>"
            for start, end in marked(markers):
                state.known.append((start, end))
                outside = (
                    n for n in self._scheme.totals if any(m.end <= start for m in state.found[n])
                )
                state.hide(
                    start, end, *([QUANTITY, *outside] if place == "sentence" else [NEUTRAL])
                )
        return comparisons

    def _name_scenarios(self, state: _Text) -> None:
        """The words of a name say nothing else: "More gas" is no carrier."""
        known = state.found.get(self._scheme.timed, [])
        for name in self.scenarios.find(
            state.text, known, (w.span() for w in state.unknown_words())
        ):
            state.hide(name.start, name.end)
            state.found[self._scheme.timed] = [
                name,
                *(m for m in state.found[self._scheme.timed] if not 0 <= name.start - m.end <= 1),
            ]

    def _choose_between_coordinates(self, state: _Text, place: str) -> None:
        """Among sectors, "waste" is a sector, and so is "other"."""
        totals, is_ambiguous = self._scheme.totals, self._scheme.is_ambiguous
        named = [(name, m) for name in totals for m in state.found[name] if m.id != totals[name]]
        starts = [mention.start for _, mention in named]
        both = [m for _, m in named if is_ambiguous(m, state.text) and starts.count(m.start) > 1]
        listed = {name for name, mention in named if mention not in both}
        for mention in both if len(listed) == 1 else ():
            state.hide(mention.start, mention.end, *(totals.keys() - listed))
        # In "other direct emissions", it is neither.
        for mention in both if not listed and place != "label" else ():
            if mention.id == OTHER and re.match(r" [^\W\d]", state.text[mention.end :]):
                state.hide(mention.start, mention.end)
                word = state.text[mention.start : mention.end]
                state.found[SUBJECT].append(Mention(word, mention.start, mention.end))

    def _citations(self, state: _Text) -> Iterator[Span]:
        text, unknown = state.text, [word.start() for word in state.unknown_words()]
        if source := self._grammar.find(r"<source>:[^()]*", text):
            yield source.span()
        for bracket in _BRACKET.finditer(text):
            span = bracket.span()
            said = {name for name, ms in state.found.items() for m in ms if inside(m.start, [span])}
            has_author = re.search(r"[^\W\d], \d{4}", bracket[0]) or any(
                inside(at, [span]) and text[at].isupper() for at in unknown
            )
            # A source's year follows its author: "(2022; source: …)" dates the figures.
            is_dated = re.search(rf"^.[^\d].*\b{patterns.YEAR}[a-z]?\b", bracket[0])
            is_plain = said <= {YEAR, NEUTRAL, self._scheme.placed}
            if self._grammar.follows("<see>", text, span[0] + 1) or (
                has_author and is_dated and is_plain
            ):
                yield span

    def _narrowing(self, state: _Text) -> Iterator[Span]:
        """The unknown words that stand where they can pick a part of the quantity."""
        grammar, text = self._grammar, state.text
        yield from (match.span() for match in grammar.pattern("<other_time>").finditer(text))
        yield from self._subsets(state)
        unknown = state.unknown_words()
        tokens = grammar.tagged(text) if unknown else ()
        for word in unknown:
            at = next((n for n, token in enumerate(tokens) if token.end > word.start()), 0)
            token = tokens[at]
            if grammar.fills("<plain>|<subset>", word[0]):
                continue
            is_named = word[0][0].isupper() and not grammar.precedes(
                r"^\W*|[:•] ", text, token.start
            )
            if token.is_noun or is_named:
                narrows = self._noun_narrows(state, token)
            else:
                narrows = token.kind == "adjective" and self._describes(state, tokens[at:])
            if narrows:
                yield word.span()

    def _noun_narrows(self, state: _Text, noun: Token) -> bool:
        """ "The make-up of the demand" only presents it; "the demand of lighting" narrows it."""
        grammar, text = self._grammar, state.text
        if self._is_attribute(state.found[QUANTITY], text, noun.start):
            return True
        presents = (
            grammar.fills(f" <of> {MODIFIERS}", text, noun.end, quantity.start)
            for quantity in state.found[QUANTITY]
        )
        return not (any(presents) or grammar.fills("<abstract>", noun.text))

    def _is_attribute(self, quantities: list[Mention], text: str, start: int) -> bool:
        linked = f" (?:<of>|<for>) {MODIFIERS}"
        return any(self._grammar.fills(linked, text, m.end, start) for m in quantities)

    def _describes(self, state: _Text, tokens: tuple[Token, ...]) -> bool:
        """Neither "the unrenovated homes" nor "private gas use" is the whole."""
        noun = next((token for token in tokens if token.kind != "adjective"), tokens[0])
        named = (m for name in (QUANTITY, *self._scheme.totals) for m in state.found[name])
        named = (mention for mention in named if mention.id != self._scheme.options.change)
        is_named = any(noun.start <= mention.start < noun.end for mention in named)
        is_owner = self._is_attribute(state.found[QUANTITY], state.text, tokens[0].start)
        return (is_named or is_owner) and not self._grammar.fills("<ranked>", noun.text)

    def _subsets(self, state: _Text) -> Iterator[Span]:
        """The words that pick some of many, unless they only describe a class that is named."""
        grammar, text, totals = self._grammar, state.text, self._scheme.totals
        for marker in grammar.pattern("<subset>").finditer(text):
            start, end = marker.end(), grammar.phrase_end(text, marker.end())
            named = (m for name in totals for m in state.found[name] if m.id != totals[name])
            is_equated = grammar.find("<equates>", text) and any(
                not start <= mention.start < end for mention in named
            )
            if start < end and not is_equated and not grammar.find("<ranked>", text, start, end):
                yield marker.span()


def _start(mention: Mention) -> int:
    return mention.start
