"""The names that a report gives its scenarios: "Szenario „Aufbruch“ (S2)", "Mut-Szenario"."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property

from gleanery.extract.readers.quantities.grammar import Grammar
from gleanery.extract.readers.quantities.phrases import Span
from gleanery.extract.readers.quantities.scheme import Scheme
from gleanery.extract.values.vocabulary import Mention

# In characters: how far from a name the word stands that says what it names.
REACH = 45
# A shorter word in lower case may be something else, as "fallen" and "case" may.
LONGEST_VERB = 6

_QUOTED = re.compile(r"[„“\"«»]([^„“”\"«».]{2,40})[“”\"«»](?: \(([A-Z]\w{0,5})\))?")
_CODE = re.compile(r"\.? (?:\d|[A-Z]|I{2,3})\b(?![.,]\d)")
_GAP = re.compile(r"[-\s]?")


class ScenarioNames:
    def __init__(self, text: str, scheme: Scheme, grammar: Grammar) -> None:
        self._text = text
        self._classes = scheme.vocabularies.get(scheme.timed)
        self._markers = scheme.coordinates[scheme.timed].variants if scheme.timed else None
        self._present, self._variant = scheme.present, scheme.variant
        self._end = grammar.pattern(r"[.;:\n] |\n|<common.and>|<gives_way>")
        self._apart = grammar.pattern("<negation>|<sets_apart>")
        self.class_of = cache(self._class_of)

    def find(self, text: str, known: Iterable[Mention], unknown: Iterable[Span]) -> list[Mention]:
        """`known` are the scenarios that the spec finds in the text, `unknown` its other words."""
        if self._markers is None:
            return []
        found = [
            Mention(self._learnt[match[0].strip('„“”"«»')], *match.span())
            for match in (self._pattern.finditer(text) if self._learnt else ())
        ]
        return found if found or any(known) else list(self._beside_a_marker(text, list(unknown)))

    def is_their_head(self, text: str) -> bool:
        found = self._markers.find(text) if self._markers else []
        return bool(found) and found[0].end - found[0].start == len(text)

    def _class_of(self, name: str) -> str:
        """What the text calls this scenario, as in "Aufbruch (AB), our target", if it is clear."""
        said: set[str] = set()
        for match in re.finditer(rf"(?<!\w){re.escape(name)}(?!\w)", self._text):
            if self._is_set_apart(match):
                continue
            before = self._text[max(match.start() - REACH, 0) : match.start()]
            after = self._text[match.end() : match.end() + 2 * REACH]
            clause = f"{self._end.split(before)[-1].rpartition(',')[2]} {self._end.split(after)[0]}"
            said.update(m.id for m in (self._classes.find(clause) if self._classes else ()))
        said -= {self._present, self._variant}
        return said.pop() if len(said) == 1 else ""

    def _is_set_apart(self, name: re.Match[str]) -> bool:
        """Neither "A misses the target" nor "beside the target, A" says that A is the target."""
        before = re.split(r"[.,;\n]", self._text[max(name.start() - 2 * REACH, 0) : name.start()])
        after = re.split(r"[.,;\n]", self._text[name.end() : name.end() + REACH])
        return bool(self._apart.search(f"{before[-1]} {after[0]}"))

    def _beside_a_marker(self, text: str, unknown: list[Span]) -> Iterator[Mention]:
        for marker in self._markers.find(text) if self._markers else ():
            if code := _CODE.match(text, marker.end):
                yield Mention(marker.id, marker.start, code.end())
                continue
            word = text[marker.start : marker.end]
            for start, end in unknown if word[0].isupper() or len(word) > LONGEST_VERB else ():
                gap = text[min(end, marker.end) : max(start, marker.start)]
                if text[start].isupper() and _GAP.fullmatch(gap):
                    yield Mention(marker.id, min(start, marker.start), max(end, marker.end))
                    break

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        """A name of one word may be a plain word too, so it counts only in quotation marks."""
        names = sorted(self._learnt, key=len, reverse=True)
        bare = "|".join(re.escape(n) for n in names if " " in n or n[-1:] == n[-1:].upper())
        quoted = "|".join(map(re.escape, names))
        return re.compile(rf"[„“\"«»](?:{quoted})[“”\"«»]|\b(?:{bare or '(?!)'})\b")

    @cached_property
    def _learnt(self) -> dict[str, str]:
        votes: dict[str, Counter[str]] = defaultdict(Counter)
        for match in _QUOTED.finditer(self._text):
            for name in filter(None, match.groups()):
                votes[name].update(self._said_of(match))
        return {name: said.most_common(1)[0][0] for name, said in votes.items() if said}

    def _said_of(self, name: re.Match[str]) -> list[str]:
        """The class that the name itself has, or else the words before it in its clause."""
        if self._classes is None or self._markers is None:
            return []
        lead = self._text[max(name.start() - REACH, 0) : name.start()]
        before = re.split(r"[.,;:\n“”]", lead)[-1]
        markers = self._markers.find(before)
        if not markers and not (name[2] and self._classes.find(self._text[name.end() :][:REACH])):
            return []
        after = re.split(r"[.,;:\n„]", self._text[name.end() :][:REACH])[0]
        around = [] if self._is_set_apart(name) else [before, after * (not markers)]
        named = (m.id for text in (name[1], *around) for m in self._classes.find(text))
        ahead = [class_id for class_id in named if class_id != self._present]
        return (ahead or [marker.id for marker in markers])[:1]
