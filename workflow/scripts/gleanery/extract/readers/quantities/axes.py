"""What the labels of a table's rows, or those of its columns, mean in each other's company."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Container
from dataclasses import replace

from gleanery.extract.geometry.entries import Entry
from gleanery.extract.readers.quantities.outline import Outline
from gleanery.extract.readers.quantities.phrases import (
    OTHER,
    QUANTITY,
    SPECIFIC,
    SUBJECT,
    YEAR,
    Phrase,
    name_in,
)
from gleanery.extract.readers.quantities.scenario_labels import named_as_scenarios
from gleanery.extract.values.vocabulary import Mention, is_out

MIN_CLASSES = 3


class Axis:
    def __init__(
        self,
        entries: list[Entry],
        place: str,
        outline: Outline,
        scenario_lines: Container[int] = (),
    ) -> None:
        """`scenario_lines` are the columns of labels whose head says that they are scenarios."""
        self._outline, self._totals = outline, outline.scheme.totals
        label = outline.glossary.label
        self.phrases = {entry: label(entry.passage, place) for entry in dict.fromkeys(entries)}
        named = Counter(name for p in self.phrases.values() for name in self._classes(p))
        self._varying = [name for name in self._totals if named[name]]
        self._main = max(self._varying, key=named.__getitem__, default="")
        in_line = Counter(
            (self._line(e), name) for e, p in self.phrases.items() for name in self._classes(p)
        )
        for (line, name), count in in_line.most_common():
            for entry in (e for e in self.phrases if count > 1 and self._line(e) == line):
                self.phrases[entry] = self._among_its_kind(self.phrases[entry], name)
        for line in set(map(self._line, self.phrases)):
            labels = {e: p for e, p in self.phrases.items() if self._line(e) == line}
            self.phrases |= named_as_scenarios(labels, line in scenario_lines, outline)
        parts = [
            entry
            for entry, phrase in self.phrases.items()
            if not self.is_total(entry) and (phrase.strangers or phrase.parts(self._totals))
        ]
        self._things: set[Entry] = set()
        self.parents: set[Entry] = set()
        self._known = [entry for entry in parts if self.phrases[entry].parts(self._totals)]
        self._is_mostly_main = bool(self._main) and 2 * named[self._main] >= len(parts)
        self.is_explained = len(self._known) > 1 and 2 * len(self._known) > len(parts)
        """Whether most of its labels name classes, so that it is a breakdown."""

    def _line(self, entry: Entry) -> int:
        return entry.cell.row if self.phrases[entry].place == "column_header" else entry.cell.column

    def _among_its_kind(self, phrase: Phrase, name: str) -> Phrase:
        """Among sectors, "Town" is the town's own buildings. Among carriers, "Solar" is heat."""
        scheme = self._outline.scheme
        found = scheme.coordinates[name].among.find(phrase.text)
        if not found or found[0].tail_only or phrase.ids(name) - {self._totals[name]}:
            return phrase
        # "Town, total" is all of it.
        is_the_place = phrase.of(name) and scheme.places.assumed in phrase.ids(scheme.placed)
        is_a_total = phrase.of(name) and found[0].id == OTHER
        if is_the_place or is_a_total or any(m.start != found[0].start for m in phrase.measured):
            return phrase
        strangers = [span for span in phrase.strangers if span[0] != found[0].start]
        named = phrase.without(scheme.placed, QUANTITY).with_mentions(name, found[:1])
        return replace(named.with_subject(found[0].start, found[0].end), strangers=strangers)

    def _classes(self, phrase: Phrase) -> set[str]:
        return {
            name
            for name, mention in phrase.parts(self._totals)
            if name != SUBJECT and mention.id != OTHER and not self._is_ambiguous(phrase, mention)
        }

    def _is_ambiguous(self, phrase: Phrase, mention: Mention) -> bool:
        return mention.id != OTHER and self._outline.scheme.is_ambiguous(mention, phrase.text)

    def is_total(self, entry: Entry) -> bool:
        return self.phrases[entry].names_a_total(self._totals)

    def _is_among_classes(self, entry: Entry) -> bool:
        """Whether it stands in line with labels that name classes, and before any total."""
        cell, known = entry.cell, [other.cell for other in self._known]
        rows = [other.row for other in known if other.column == cell.column]
        columns = [other.column for other in known if other.row == cell.row]
        totals = (e.cell.row for e in self.phrases if self.is_total(e))
        last = max([*totals, max(rows, default=0) + 1])
        is_in_rows = len(rows) >= MIN_CLASSES and min(rows) - 1 <= cell.row <= last
        is_in_columns = len(columns) >= MIN_CLASSES and min(columns) <= cell.column <= max(columns)
        return (is_in_rows or is_in_columns) and not self.phrases[entry].outs()

    def _listed_things(self, heads: list[Phrase]) -> set[Entry]:
        """Buildings, divisions or uses, each told by its label. `heads` may say which they are."""
        scheme, is_a_name = self._outline.scheme, self._outline.portrait.is_a_proper_name
        unknown = {
            entry: phrase
            for entry, phrase in self.phrases.items()
            if (phrase.strangers or OTHER in phrase.ids(scheme.broad)) and not phrase.outs()
        }
        names = [p for p in unknown.values() if all(map(is_a_name, p.text.split()))]
        may_be_places = 2 * len(names) > len(unknown) and not any(h.strangers for h in heads)
        known = [p for e, p in self.phrases.items() if not (p.strangers or self.is_total(e))]
        is_mixed = any(p.of(name) for p in known for name in (YEAR, scheme.timed, scheme.placed))
        is_of_places = any(head.of(scheme.placed) for head in heads)
        # Beside the document's own name, others are those of its peers.
        is_of_places |= any(map(self._is_named_after_it, self.phrases)) and not self._main
        if len(unknown) < MIN_CLASSES or is_mixed or may_be_places or is_of_places:
            return set()
        return {
            entry
            for entry, p in unknown.items()
            if not (
                p.of(YEAR) or p.of(scheme.timed) or p.ids(scheme.placed) & {*scheme.places.named}
            )
        }

    def _age_classes(self, heads: list[Phrase]) -> set[Entry]:
        """Under a head that is no word for a time, "1949-1978" says when something was built."""
        spans = [p for p in self.phrases.values() if re.search(r"\d{4}\D{1,5}\d{4}", p.text)]
        if len(spans) < 2 or not any(head.strangers for head in heads):
            return set()
        return {entry for entry in self.phrases if not self.is_total(entry)}

    @property
    def is_broad(self) -> bool:
        broad = self._outline.scheme.broad
        parts = (part for phrase in self.phrases.values() for part in phrase.parts(self._totals))
        return len({m.id for name, m in parts if name == broad} - {OTHER}) >= MIN_CLASSES

    def list_things(self, heads: list[Phrase]) -> bool:
        """Where a table says what it measures, its labels only say of what. Whether they do."""
        if ages := self._age_classes(heads):
            for entry in ages:
                phrase = self.phrases[entry]
                self.phrases[entry] = phrase.only().with_subject(phrase.start, phrase.end)
            return True
        self._things = self._listed_things(heads)
        # A region has all sectors.
        by_region = any(self._outline.portrait.is_a_territory(entry.text) for entry in self._things)
        self._main = self._main or (
            self._outline.scheme.broad if self._things and not by_region else ""
        )
        return bool(self._things)

    def settled(self, summed: Container[Entry], sums: Container[Entry]) -> dict[Entry, Phrase]:
        """`summed` are the labels whose figures take part in a sum, `sums` those of its results."""
        self._name_districts(summed)
        parts = {e for e in self.phrases if e in summed or self._is_among_classes(e)}
        # The place's own name heads the sum of its parts.
        parts -= {e for e in parts if self._is_the_place(e) and (e in sums or e not in summed)}
        named = self._things | (parts if self.is_explained else set())
        settled = {
            entry: self._settled(phrase, entry in named, self.is_total(entry))
            for entry, phrase in self.phrases.items()
        }
        settled |= {e: self._narrowed(settled[e]) for e in settled if self.is_total(e)}
        # Two parts of one sum are two things, though one class holds both.
        alike = defaultdict(list)
        for entry, phrase in settled.items():
            if entry in parts and phrase.parts(self._totals) and not self.is_total(entry):
                said = frozenset((name, m.id) for name in phrase.mentions for m in phrase.of(name))
                alike[said].append((entry, phrase, name_in(phrase)))
        for group in alike.values():
            names = {phrase.passage.text[slice(*name)] for _, phrase, name in group}
            if len(names) == len(group) > 1:
                settled |= {entry: phrase.with_subject(*name) for entry, phrase, name in group}
        return settled

    def _is_named_after_it(self, entry: Entry) -> bool:
        words = [word for word in entry.text.split() if word[0].isupper()]
        is_own = any(map(self._outline.portrait.is_own_name, words))
        return is_own and not (self.phrases[entry].strangers or self.is_total(entry))

    def _is_the_place(self, entry: Entry) -> bool:
        phrase, scheme = self.phrases[entry], self._outline.scheme
        is_named = phrase.ids(scheme.placed) == {scheme.places.assumed}
        is_named = (is_named and len(phrase.mentions) == 1) or not phrase.mentions
        return (
            is_named
            and not phrase.strangers
            and bool(phrase.mentions or self._is_named_after_it(entry))
        )

    def _narrowed(self, total: Phrase) -> Phrase:
        """The total of cars, trucks and buses is not that of all sectors."""
        others = [p for e, p in self.phrases.items() if not self.is_total(e)]
        for name, of_all in self._totals.items():
            named = [p.ids(name) for p in others if p.of(name)]
            classes = set().union(*named)
            if (
                total.ids(name) == {of_all}
                and len(classes) == 1
                and 2 * len(named) > len(others) > 1
            ):
                total = total.with_mentions(name, [replace(total.of(name)[0], id=classes.pop())])
        return total

    def _name_districts(self, summed: Container[Entry]) -> None:
        """Proper names that add up to the total of a place are its parts."""
        scheme, portrait = self._outline.scheme, self._outline.portrait
        if self._main or not (scheme.places.named and portrait.is_of_one_place):
            return
        parts = [e for e in self.phrases if e in summed and not self.is_total(e)]
        unknown = [e for e in parts if self.phrases[e].strangers]
        names = [
            e
            for e in parts
            if any(map(portrait.is_a_proper_name, e.text.split()))
            or self.phrases[e].ids(scheme.placed)
        ]
        if 2 * len(names) <= len(parts):
            return
        for entry in unknown:
            area = Mention(scheme.places.named[0], *self.phrases[entry].strangers[-1])
            self.phrases[entry] = self.phrases[entry].with_mentions(scheme.placed, [area])
            self._things.discard(entry)

    def _settled(self, phrase: Phrase, is_part: bool, is_total: bool) -> Phrase:
        """A "total" or "other" speaks of the coordinates that vary along its own axis."""
        is_other = any(OTHER in phrase.ids(name) for name in self._totals)

        def holds(name: str, mention: Mention) -> bool:
            if name in self._totals and self._is_ambiguous(phrase, mention) and self._main:
                return name == self._main
            if name in self._totals and mention.id == OTHER:
                return name == self._main and name not in self._classes(phrase)
            return mention.id != self._totals.get(name) or name in self._varying

        kept, whole = phrase.keeping(holds), name_in(phrase)
        for name in (name for name in self._totals if self._lists_several(kept, name)):
            kept = self._as_other(kept, name)
        outside = _before_brackets(kept)
        if outside.parts(self._totals):
            # "Electricity (heat pumps, storage heaters)" only says what it covers.
            kept = kept.without(
                *(n for n in self._totals if len(kept.ids(n)) > 1 and not outside.of(n))
            )
        scheme = self._outline.scheme
        is_the_town = kept.ids(scheme.placed) == {scheme.places.assumed}
        says = kept.mentions.keys() - {QUANTITY, scheme.placed if is_the_town else QUANTITY}
        names_it = kept.measured and self._outline.names_a_quantity(kept)
        is_unknown = (
            kept.strangers or kept.outs() or not (says or kept.units or is_total or names_it)
        )
        if is_part and is_unknown:
            # What adds up to the total is a part of that, be it called "production".
            kept = replace(
                kept.keeping(
                    lambda name, m: name != QUANTITY or m.id == SPECIFIC or not is_out(m.id)
                ),
                strangers=[],
            )
            main = self._main
            if self._heads_classes(phrase) and self._outline.portrait.is_of_one_place:
                main = ""
            elif self._heads_classes(phrase) or not self._is_mostly_main:
                main = main and (scheme.broad or main)
            # Among carriers, "heat" is no other carrier; but a label that is partly unknown is.
            is_partly_unknown = any(end - start > 1 for start, end in phrase.strangers)
            has_class = (
                self._classes(kept) or kept.of(main) or (kept.of(SUBJECT) and not is_partly_unknown)
            )
            is_another = main and not has_class and (phrase.strangers or self._is_mostly_main)
            return self._as_other(kept, main) if is_another else kept.with_subject(*whole)
        is_a_subtotal = is_part and is_total and not (kept.parts(self._totals) or kept.measured)
        if is_other or (is_a_subtotal and phrase.strangers):
            kept = kept.with_subject(*whole)
            return kept if self._main or is_part else replace(kept, strangers=[whole])
        return kept

    def _heads_classes(self, label: Phrase) -> bool:
        """A row with carriers under it is no carrier."""
        return any(self.phrases[entry].text == label.text for entry in self.parents)

    def _lists_several(self, phrase: Phrase, name: str) -> bool:
        """As "coal and oil" does. What stands in brackets only explains the label."""
        outside = _before_brackets(phrase)
        classes = {class_id for class_id in outside.ids(name) if not is_out(class_id)}
        return len(classes) > 1 and self._outline.enumerates(outside)

    def _as_other(self, phrase: Phrase, name: str) -> Phrase:
        """The label's own words name a class that the spec does not have."""
        named = phrase.with_subject(*name_in(phrase))
        if not self._outline.scheme.has_class(name, OTHER):
            return named
        return named.with_mentions(name, [Mention(OTHER, *name_in(phrase))])


def _before_brackets(label: Phrase) -> Phrase:
    return label.cut(0, len(label.text.partition("(")[0]))
