"""What a header, caption or clause says, in the terms of the spec."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace

from gleanery.extract.geometry.passage import Passage
from gleanery.extract.values.vocabulary import Mention, is_out
from gleanery.model.record import Evidence
from gleanery.values.units import Unit

# Fields that the reader knows by name.
PARAMETER, QUANTITY, YEAR, SUBJECT, BASIS, WHOLE, UNIT = (
    "parameter", "quantity", "year", "subject", "basis", "whole", "unit",
)  # fmt: skip
GENERAL = "*"
OTHER, SPECIFIC, UNLIKE = "out:other", "out:specific", "out:unlike"
FACTOR = "out:factor"
HEADED = "its sentence does not say what it measures"
UNKNOWN = "the spec does not know "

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
    comparisons: list[Span] = field(default_factory=list)
    doubts: Mapping[str, str] = field(default_factory=dict)
    """By field: why a mention here might not hold for the value in hand."""

    @property
    def text(self) -> str:
        return self.passage.text[self.start : self.end]

    def of(self, name: str) -> list[Mention]:
        return self.mentions.get(name, [])

    def ids(self, name: str) -> set[str]:
        return {mention.id for mention in self.of(name)}

    def quote(self, mention: Mention | Unit) -> str:
        return self.passage.text[mention.start : mention.end]

    def evidence(self, start: int, end: int, role: str = "value") -> list[Evidence]:
        return self.passage.evidence(start, end, self.place, role)

    def keeping(self, wanted: Callable[[str, Mention], bool]) -> Phrase:
        kept = {
            name: [m for m in found if wanted(name, m)] for name, found in self.mentions.items()
        }
        return replace(self, mentions={name: found for name, found in kept.items() if found})

    def cut(self, start: int, end: int) -> Phrase:
        return replace(
            self.keeping(lambda _, mention: start <= mention.start < end),
            start=start,
            end=end,
            units=[unit for unit in self.units if start <= unit.start < end],
            strangers=[span for span in self.strangers if start <= span[0] < end],
            comparisons=[span for span in self.comparisons if start <= span[0] < end],
        )

    def without(self, *names: str) -> Phrase:
        return self.keeping(lambda name, _: name not in names)

    def only(self, *names: str) -> Phrase:
        """What it says of these fields, and nothing else."""
        return replace(self.keeping(lambda name, _: name in names), strangers=[], units=[])

    def with_mentions(self, name: str, mentions: list[Mention]) -> Phrase:
        return replace(self, mentions={**self.mentions, name: mentions})

    def with_subject(self, start: int, end: int) -> Phrase:
        """Its own words tell a value from its neighbours."""
        named = Mention(self.passage.text[start:end], start, end)
        return self.with_mentions(SUBJECT, [named, *self.of(SUBJECT)])

    def doubting(self, reason: str, *names: str) -> Phrase:
        return replace(self, doubts={**self.doubts, **dict.fromkeys(names, reason)})

    def parts(self, totals: Mapping[str, str]) -> list[tuple[str, Mention]]:
        """The mentions that pick a part of a whole, each with its field."""
        named = ((name, m) for name in (*totals, SUBJECT) for m in self.of(name))
        return [(name, mention) for name, mention in named if mention.id != totals.get(name)]

    def names_a_total(self, totals: Mapping[str, str]) -> bool:
        return any(total in self.ids(name) for name, total in totals.items())

    @property
    def measured(self) -> list[Mention]:
        """The words for a quantity that is wanted."""
        return [mention for mention in self.of(QUANTITY) if not is_out(mention.id)]

    def outs(self) -> set[str]:
        """The `out:` answers that it gives for the quantity."""
        return set(filter(is_out, self.ids(QUANTITY)))


def doubting_differences(sentences: list[Phrase]) -> list[Phrase]:
    """Where sentences that are only nearby disagree, the nearest is not to be trusted either."""
    for name in {name for phrase in sentences for name in phrase.mentions}:
        if len({class_id for phrase in sentences for class_id in phrase.ids(name)}) > 1:
            sentences = [p.doubting("earlier sentences name several", name) for p in sentences]
    return sentences


def inside(position: int, spans: Iterable[Span]) -> bool:
    return any(start <= position < end for start, end in spans)


def name_in(label: Phrase) -> Span:
    """A label without its unit and the signs around it."""
    end = label.units[0].start if label.units and label.units[0].start > label.start else label.end
    name = re.compile(r"\w.*[\w).]|\w").search(label.passage.text, label.start, end)
    return name.span() if name else (label.start, label.end)
