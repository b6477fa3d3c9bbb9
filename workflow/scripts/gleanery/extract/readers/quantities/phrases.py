"""What a header, caption or clause says, in the terms of the spec."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from gleanery.extract.geometry.passage import Passage
from gleanery.extract.readers.quantities import grammar
from gleanery.extract.values.vocabulary import Mention, Vocabulary, fold, is_out
from gleanery.model.record import Evidence
from gleanery.values.units import Unit, find_units, unit_at

# Fields that the reader knows by name.
PARAMETER, QUANTITY, YEAR, SUBJECT, WHOLE, UNIT = (
    "parameter", "quantity", "year", "subject", "whole", "unit",
)  # fmt: skip
OTHER, SPECIFIC = "out:other", "out:specific"

_AND = re.compile(r",|/|\b(?:und|sowie|oder|bzw|and|or)\b")
# A code in brackets, such as "(3)", may narrow a label just as a word does.
_WORD = re.compile(r"[^\W\d_][^\W_]*|(?<=\()\d\d?(?=\))")
_YEARS = re.compile(
    rf"(?<![\w,/])(?<!\d[.'’′])({grammar.YEAR})"
    rf"(?:(?: ?[-–/] ?| bis (?:zum Jahre? )?| to )({grammar.YEAR})|/(\d\d))?(?![\w+]|[.,'’′]\d)"
)

Span = tuple[int, int]


@dataclass(frozen=True)
class Phrase:
    """A stretch of a passage. All positions count from the start of the passage."""

    passage: Passage
    start: int
    end: int
    place: str
    mentions: Mapping[str, list[Mention]]
    """By field. A span of years is one mention, of its last year."""
    units: list[Unit]
    strangers: list[Span]
    """Words that the spec does not know, and which may narrow a value."""
    compares: bool = False
    doubts: Mapping[str, str] = field(default_factory=dict)
    """By field: why a mention here might not hold for the value in hand."""

    @property
    def text(self) -> str:
        return self.passage.text[self.start : self.end]

    def of(self, name: str) -> list[Mention]:
        return self.mentions.get(name, [])

    def ids(self, name: str) -> set[str]:
        return {mention.id for mention in self.of(name)}

    def quote(self, mention: Mention) -> str:
        return self.passage.text[mention.start : mention.end]

    def evidence(self, start: int, end: int, role: str = "value") -> list[Evidence]:
        return self.passage.evidence(start, end, self.place, role)

    def keeping(self, wanted: Callable[[str, Mention], bool]) -> Phrase:
        kept = {
            name: [m for m in found if wanted(name, m)] for name, found in self.mentions.items()
        }
        return replace(self, mentions=kept)

    def with_mentions(self, name: str, mentions: list[Mention]) -> Phrase:
        return replace(self, mentions={**self.mentions, name: mentions})

    def doubting(self, name: str, reason: str) -> Phrase:
        return replace(self, doubts={**self.doubts, name: reason})

    def enumerates(self, names: Iterable[str]) -> bool:
        """Whether it lists several things, as "heat, power and transport" does."""
        starts = sorted({m.start for name in names for m in self.of(name) if not is_out(m.id)})
        return len(starts) > 1 and bool(_AND.search(self.passage.text, starts[0], starts[-1]))


def doubting_differences(sentences: list[Phrase]) -> list[Phrase]:
    """Where sentences that are only nearby disagree, the nearest is not to be trusted either."""
    for name in {name for phrase in sentences for name in phrase.mentions}:
        if len({class_id for phrase in sentences for class_id in phrase.ids(name)}) > 1:
            sentences = [p.doubting(name, "earlier sentences name several") for p in sentences]
    return sentences


@dataclass(frozen=True)
class Lexicon:
    """Finds the spec's classes in text, and notices what it cannot account for."""

    vocabularies: Mapping[str, Vocabulary]
    neutral: Vocabulary
    breakdowns: frozenset[str]
    """The coordinates that have a total."""
    areas: frozenset[str]
    """The classes that need a name."""
    labels_only: Vocabulary
    own_names: frozenset[str] = frozenset()
    """What the document calls the place that it is about."""
    _labels: dict[str, Phrase] = field(default_factory=dict, init=False)

    def label(self, passage: Passage, place: str) -> Phrase:
        """A table's header, in which every word counts."""
        if passage.text not in self._labels:
            analysed = self._analyse(passage, 0, len(passage.text), place, is_label=True)
            self._labels[passage.text] = analysed
        known = self._labels[passage.text]
        is_same = known.passage is passage and known.place == place
        return known if is_same else replace(known, passage=passage, place=place)

    def prose(self, passage: Passage, place: str, start: int = 0, end: int | None = None) -> Phrase:
        """Running text, in which only nouns can narrow a value."""
        end = len(passage.text) if end is None else end
        phrase = self._analyse(passage, start, end, place, is_label=False)
        plain = {(start + m.start, start + m.end) for m in self.labels_only.find(phrase.text)}
        if not plain:
            return phrase
        return phrase.keeping(lambda _, mention: (mention.start, mention.end) not in plain)

    def _analyse(
        self,
        passage: Passage,
        start: int,
        end: int,
        place: str,
        *,
        is_label: bool,
    ) -> Phrase:
        text = passage.text[start:end]
        found = {name: vocabulary.find(text) for name, vocabulary in self.vocabularies.items()}
        found[YEAR] = _years(text)
        units = list(find_units(text))
        comparisons = _spans(grammar.COMPARISON, text)
        exclusions = _spans(grammar.EXCLUSION, text)
        inclusions = _spans(grammar.INCLUSION, text)
        asides = comparisons + inclusions + exclusions
        neutral = [(mention.start, mention.end) for mention in self.neutral.find(text)]
        known = neutral + [
            (m.start, m.end) for mentions in found.values() for m in mentions if not m.tail_only
        ]
        # A label that includes something unknown is another quantity than its neighbours.
        known += comparisons + exclusions + ([] if is_label else inclusions)
        known += _spans(grammar.CIRCUMSTANCE, text) + [(u.start, u.end) for u in units]
        explained = {position for span in known for position in range(*span)}
        strangers = [
            (start + word.start(), start + word.end())
            for word in _WORD.finditer(text)
            if word.start() not in explained
            and not _is_function_word(word)
            and fold(word[0]).removesuffix("s") not in self.own_names
            and (is_label or _is_narrowing_noun(word, found[QUANTITY]))
        ]
        narrowing = [
            *self._subsets(text, found, neutral),
            *(span for span in self._adjectives(text, found) if span[0] not in explained),
            *(match.span(1) for match in grammar.OTHER_YEAR.finditer(text)),
        ]
        for first, last in narrowing:
            if not _inside(start + first, strangers):
                strangers.append((start + first, start + last))
        # A spelling may begin with the marker itself, as "ohne weitere Maßnahmen" does.
        hidden = [(first + 1, last) for first, last in asides + neutral]
        mentions = {
            name: [m for m in mentions if not _inside(m.start, hidden)]
            for name, mentions in found.items()
        }
        self._drop_swallowed(mentions)
        self._add_exclusions(mentions, found, exclusions, text)
        return Phrase(
            passage,
            start,
            end,
            place,
            {name: [_moved(m, start) for m in kept] for name, kept in mentions.items() if kept},
            [replace(unit, start=unit.start + start, end=unit.end + start) for unit in units],
            strangers,
            compares=bool(comparisons),
        )

    def _adjectives(self, text: str, found: Mapping[str, list[Mention]]) -> Iterator[Span]:
        """Neither "die unsanierten Wohngebäude" nor "der private Gasverbrauch" is the whole."""
        nouns = {m.start for name in (QUANTITY, *self.breakdowns) for m in found[name]}
        for match in grammar.DESCRIBED.finditer(text):
            if match.end() in nouns and not grammar.is_plain_adjective(match[1]):
                yield match.span(1)

    def _subsets(
        self, text: str, found: Mapping[str, list[Mention]], neutral: list[Span]
    ) -> Iterator[Span]:
        """The words that pick some of many, unless they only describe a class that is named."""
        for match in grammar.SUBSET.finditer(text):
            noun = match.start(2)
            is_quantity = any(m.start == noun for m in found[QUANTITY])
            if grammar.RANKED.search(match[2]) or (is_quantity and not _inside(noun, neutral)):
                continue
            named = (m for name in self.breakdowns for m in found[name] if not is_out(m.id))
            if not (grammar.EQUATES.search(text) and any(m.start != noun for m in named)):
                yield match.span(1)

    def _drop_swallowed(self, mentions: dict[str, list[Mention]]) -> None:
        """No carrier is named by the sector "trade and other", or by a "heat network area"."""
        every = [mention for found in mentions.values() for mention in found]
        areas = [(m.start, m.end) for m in every if m.id in self.areas]
        tails = [(m.start + 1, m.end) for m in every if not is_out(m.id)]
        for name in self.breakdowns:
            mentions[name] = [
                m for m in mentions[name] if not _inside(m.start, tails if m.id == OTHER else areas)
            ]

    def _add_exclusions(
        self,
        mentions: dict[str, list[Mention]],
        found: Mapping[str, list[Mention]],
        exclusions: list[Span],
        text: str,
    ) -> None:
        """All carriers but electricity are neither a class nor the total."""
        for first, last in exclusions:
            for name in sorted(self.breakdowns):
                if any(first < mention.start < last for mention in found[name]):
                    mentions[SUBJECT].append(Mention(text[first:last], first, last))
                    if OTHER in self.vocabularies[name].root:
                        mentions[name].insert(0, Mention(OTHER, first, last))


def _years(text: str) -> list[Mention]:
    return [
        Mention(match[2] or (match[1][:2] + match[3] if match[3] else match[1]), *match.span())
        for match in _YEARS.finditer(text)
        if not _is_an_amount(match)
    ]


def _is_an_amount(match: re.Match[str]) -> bool:
    """`2000 MWh` is an amount; a header `2030 MWh` is a year above its unit."""
    unit = unit_at(match.string, match.end())
    return unit is not None and (match.start() > 0 or unit.end < len(match.string))


def _is_function_word(word: re.Match[str]) -> bool:
    names_a_variant = word[0] == "A" and word.start() > 0
    return word[0].lower() in grammar.FUNCTION_WORDS and not names_a_variant


def _is_narrowing_noun(word: re.Match[str], quantities: list[Mention]) -> bool:
    text = word.string
    if not word[0][0].isupper():
        is_english_noun = grammar.precedes(grammar.ENGLISH_NOUN, text, word.start())
        return is_english_noun or _is_narrowing_adjective(word, quantities)
    if grammar.is_capital_by_position(text, word.start()):
        return False
    # "Zusammensetzung des Verbrauchs" only presents it; "Verbrauch der Beleuchtung" narrows it.
    if any(grammar.ATTRIBUTE.fullmatch(text, m.end, word.start()) for m in quantities):
        return True
    if any(grammar.GENITIVE.fullmatch(text, word.end(), m.start) for m in quantities):
        return False
    return not grammar.ABSTRACT_NOUN.fullmatch(word[0])


def _is_narrowing_adjective(word: re.Match[str], quantities: list[Mention]) -> bool:
    """The demand "der unsanierten Gebäude" is not that of all buildings."""
    return any(grammar.GENITIVE.fullmatch(word.string, m.end, word.end() + 1) for m in quantities)


def _spans(pattern: re.Pattern[str], text: str) -> list[Span]:
    return [match.span() for match in pattern.finditer(text)]


def _inside(position: int, spans: Iterable[Span]) -> bool:
    return any(start <= position < end for start, end in spans)


def _moved(mention: Mention, offset: int) -> Mention:
    return Mention(mention.id, mention.start + offset, mention.end + offset, mention.tail_only)
