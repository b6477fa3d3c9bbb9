"""Find the numbers in tables, each with its headers, caption and introducing sentence."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from gleanery.extract.readers.quantities import grammar
from gleanery.extract.readers.quantities.context import Context
from gleanery.extract.readers.quantities.grid import Entry, Grid, Value
from gleanery.extract.readers.quantities.outline import Outline
from gleanery.extract.readers.quantities.phrases import OTHER, QUANTITY, SUBJECT, YEAR, Phrase
from gleanery.extract.readers.quantities.surroundings import surroundings_of
from gleanery.extract.values.vocabulary import Mention, is_out
from gleanery.model.document import Table
from gleanery.model.record import Evidence
from gleanery.values.currencies import find_currency
from gleanery.values.scales import find_scale
from gleanery.values.units import Unit


def contexts_in_tables(outline: Outline) -> Iterator[Context]:
    tables = {table.id: table for table in outline.document.tables}
    for position, block in enumerate(outline.blocks):
        if block.kind == "table" and (table := tables.pop(block.item, None)):
            yield from _TableReader(table, position, outline).contexts()


class _TableReader:
    def __init__(self, table: Table, position: int, outline: Outline) -> None:
        self._outline, self._scheme, self._table = outline, outline.scheme, table
        self._grid = Grid(outline.document, table, outline.decimal_mark)
        self._values = list(self._grid.values())
        rows = self._axis([label for value in self._values for label in value.row], "row_header")
        columns = self._axis([h for value in self._values for h in value.column], "column_header")
        corners = {entry for value in self._values for entry in value.corner}
        self._phrases = {e: self._corner(e) for e in corners} | rows | columns
        self._quantities = frozenset(i for p in self._phrases.values() for i in p.ids(QUANTITY))
        self._column_quantities = {i for p in columns.values() for i in p.ids(QUANTITY)}
        self._has_labels = bool(rows), bool(columns)
        self._headings = outline.headings_above(outline.blocks[position])
        # What holds for every value is no reason to disregard the caption.
        partial = [
            phrase
            for entry, phrase in (rows | columns).items()
            if not all(entry in value.row or entry in value.column for value in self._values)
        ]
        around = surroundings_of(table, position, outline) if self._values else []
        self._near = [self._left_to_headers(phrase, partial) for phrase in around]
        self._mixed = self._mixed_rows(around, list(rows.values()))
        self._dissolve_last_group()

    def contexts(self) -> Iterator[Context]:
        for value in self._values:
            headers = [
                self._phrases[e] for e in dict.fromkeys(value.column + value.row + value.corner)
            ]
            found = self._unit(value, headers)
            if found and self._scheme.parameter_of(found[0]):
                unit, phrase, doubts = found
                own = self._own(value, headers)
                yield Context(
                    value.measure,
                    unit,
                    phrase,
                    own,
                    self._near,
                    self._headings,
                    self._grid.decimal_mark,
                    scale=_scale(headers + self._near, phrase),
                    quantities_around=self._quantities,
                    is_change=any(phrase.compares for phrase in own)
                    or value.measure.passage.text.startswith("+"),
                    doubts=doubts + self._doubts(value, own) + self._beside(value, unit),
                )

    def _mixed_rows(self, around: list[Phrase], rows: list[Phrase]) -> set[str]:
        """The `out:` quantities that the caption announces and only some rows name."""
        announced = {i for phrase in around for i in phrase.ids(QUANTITY) if is_out(i)}
        return announced.intersection(i for phrase in rows for i in phrase.ids(QUANTITY))

    def _doubts(self, value: Value, own: list[Phrase]) -> list[str]:
        doubts = []
        if self._mixed and not any(phrase.of(QUANTITY) for phrase in own):
            doubts.append(f"its table also lists {', '.join(sorted(self._mixed))}")
        if any(phrase.compares and phrase.place == "caption" for phrase in self._near):
            doubts.append("its caption compares, so it may be a difference")
        if not self._table.figure and any(grammar.FIGURE.match(p.text) for p in self._near):
            doubts.append("its caption calls the table a figure, so it may be a chart's label")
        if value.measure.number.value < 0:
            doubts.append("it is negative, so it may be a difference")
        if not value.row and self._has_labels[0]:
            doubts.append("its row has no label")
        if not value.column and self._has_labels[1]:
            doubts.append("its column has no header")
        return doubts

    def _beside(self, value: Value, unit: Unit) -> list[str]:
        """Beside the column "Demand", one headed "Buildings" is none, whatever the caption."""
        headers = [self._phrases[entry] for entry in value.column]
        if not headers or value.measure.unit or any(h.mentions or h.units for h in headers):
            return []
        found = self._scheme.parameter_of(unit)
        is_taken = found and self._column_quantities.intersection(found[1].quantities)
        return ["another column holds what its unit measures"] if is_taken else []

    def _axis(self, entries: list[Entry], place: str) -> dict[Entry, Phrase]:
        """A "total" or "other" speaks of the coordinates that vary along their own axis."""
        label = self._outline.lexicon.label
        phrases = {entry: label(entry.passage, place) for entry in dict.fromkeys(entries)}
        totals = self._scheme.totals
        varying = {
            name
            for name in totals
            if any(not is_out(class_id) for p in phrases.values() for class_id in p.ids(name))
        }
        for entry, phrase in phrases.items():
            kept = phrase.keeping(
                lambda name, m: name not in totals or name in varying or not is_out(m.id)
            )
            for name in totals:
                for other in (m for m in phrase.of(name) if m.id == OTHER):
                    named = Mention(phrase.quote(other), other.start, other.end)
                    kept = kept.with_mentions(SUBJECT, [named, *phrase.of(SUBJECT)])
                    if name not in varying and not any(OTHER in kept.ids(n) for n in varying):
                        kept = replace(kept, strangers=[(other.start, other.end)])
            phrases[entry] = kept
        return phrases

    def _corner(self, entry: Entry) -> Phrase:
        """The head of a column of labels says what they are, such as "Sector"."""
        phrase = self._outline.lexicon.label(entry.passage, "column_header")
        return phrase.keeping(lambda name, m: name not in self._scheme.totals or not is_out(m.id))

    def _left_to_headers(self, phrase: Phrase, headers: list[Phrase]) -> Phrase:
        """In "Demand and savings", with a column for the savings, the others are not savings."""

        totals = self._scheme.totals
        lists_several = phrase.enumerates([SUBJECT, *totals])

        def holds_for_all(name: str, mention: Mention) -> bool:
            if name in totals and is_out(mention.id):
                return False
            if name == QUANTITY:
                is_one_of_several = is_out(mention.id) and len(phrase.ids(name)) > 1
            elif name == SUBJECT or name in totals:
                before = phrase.passage.text[: mention.start]
                is_one_of_several = lists_several or before.count("(") > before.count(")")
            else:
                is_one_of_several = name != YEAR and len(phrase.ids(name)) > 1
            return not (is_one_of_several and any(mention.id in h.ids(name) for h in headers))

        return phrase.keeping(holds_for_all)

    def _dissolve_last_group(self) -> None:
        """A total at the foot of a table is not the last group's, unless each group has one."""
        label = self._outline.lexicon.label
        totals = self._scheme.totals
        paths = ([entry for entry in value.row if not entry.is_unit] for value in self._values)
        rows = {path[0]: path[1:] for path in paths if len(path) > 1}
        sums = [
            entry
            for entry in rows
            if not any(self._is_real(self._phrases[entry], name) for name in totals)
            and any(total in label(entry.passage, "").ids(name) for name, total in totals.items())
        ]
        groups = {tuple(outer) for outer in rows.values()}
        if not sums or len(groups) < 2 or sums[-1] is not list(rows)[-1]:
            return
        last = sums[-1]
        if len(sums) == 1 or rows[sums[-2]] == rows[last]:
            inherited = [entry for entry in rows[last] if not entry.cell.covers_row(last.cell.row)]
            for value in self._values:
                if last in value.row:
                    value.row[:] = [entry for entry in value.row if entry not in inherited]

    def _own(self, value: Value, phrases: list[Phrase]) -> list[Phrase]:
        for name, total in self._scheme.totals.items():
            if any(self._is_real(phrase, name) for phrase in phrases):
                phrases = [
                    p.with_mentions(name, []) if p.ids(name) == {total} else p for p in phrases
                ]
        across = [[self._phrases[e] for e in axis] for axis in (value.row, value.column)]
        named = [{name for p in axis for name in p.mentions} for axis in across]
        for name in (named[0] & named[1]) - {QUANTITY, SUBJECT}:
            said = [next((p.ids(name) for p in axis if p.of(name)), set()) for axis in across]
            real = [ids - {self._scheme.totals.get(name)} for ids in said]
            if all(real) and real[0] != real[1]:
                reason = f"its row and its column each name a {name}"
                phrases = [phrase.doubting(name, reason) for phrase in phrases]
        return phrases

    def _is_real(self, phrase: Phrase, name: str) -> bool:
        return bool(phrase.ids(name) - {self._scheme.totals[name]})

    def _unit(self, value: Value, own: list[Phrase]) -> tuple[Unit, Phrase, list[str]] | None:
        measure = value.measure
        if measure.unit:
            return measure.unit, self._outline.lexicon.label(measure.passage, "cell"), []
        if measure.number.sign or any(find_currency(phrase.text) for phrase in own):
            return None
        axes = [[self._phrases[e] for e in axis] for axis in (value.column, value.row)]
        nearest = [p for axis in axes if (p := next((p for p in axis if p.units), None))]
        holders = nearest or [phrase for phrase in own + self._near if phrase.units][:1]
        units = [(unit, phrase) for phrase in holders for unit in phrase.units]
        if len({_kind(unit) for unit, _ in units}) > 1:
            units = self._fitting(units, own, in_headers=bool(nearest))
        if not units:
            return None
        several = len({_kind(unit) for unit, _ in units}) > 1
        return *units[0], ["more than one unit may hold for it"] if several else []

    def _fitting(
        self, units: list[tuple[Unit, Phrase]], own: list[Phrase], *, in_headers: bool
    ) -> list[tuple[Unit, Phrase]]:
        """A percentage or ratio in a header overrides; otherwise the quantity picks its unit."""
        relative = [found for found in units if found[0].symbol == "percent" or found[0].per]
        if in_headers and relative:
            return relative[:1]
        classes = {class_id for phrase in own for class_id in phrase.ids(QUANTITY)}
        fitting = [
            found
            for found in units
            if (parameter := self._scheme.parameter_of(found[0]))
            and classes.intersection(parameter[1].quantities)
        ]
        return fitting or units


def _kind(unit: Unit) -> tuple[str, int, str]:
    return unit.symbol, unit.scale, unit.per


def _scale(phrases: list[Phrase], unit_phrase: Phrase) -> tuple[int, list[Evidence]] | None:
    """A scale that stands by itself, as in "in Tsd."; one before a unit belongs to that unit."""
    for phrase in phrases:
        scale = find_scale(phrase.text)
        if scale and not find_currency(phrase.text):
            start, end = phrase.start + scale.start, phrase.start + scale.end
            is_free = not any(unit.start <= start < unit.end for unit in phrase.units)
            if is_free and (phrase is unit_phrase or not phrase.strangers):
                return scale.factor, phrase.evidence(start, end, "scale")
    return None
