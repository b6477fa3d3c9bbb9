"""Map each number of a grid to the headers, caption and sentences that govern it."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Container, Hashable, Iterator
from dataclasses import replace
from decimal import Decimal
from statistics import median

from gleanery.extract.geometry.entries import Entry, Row
from gleanery.extract.geometry.grid import Grid, Value, grids_of
from gleanery.extract.readers.quantities.arithmetic import Arithmetic, figure_of
from gleanery.extract.readers.quantities.axes import Axis
from gleanery.extract.readers.quantities.captions import said_of_all
from gleanery.extract.readers.quantities.context import Context
from gleanery.extract.readers.quantities.label_paths import dissolve_last_group, drop_false_labels
from gleanery.extract.readers.quantities.measures import measure_in
from gleanery.extract.readers.quantities.notes import restrictions_of_cell, restrictions_of_table
from gleanery.extract.readers.quantities.outline import Outline
from gleanery.extract.readers.quantities.phrases import (
    QUANTITY,
    SPECIFIC,
    SUBJECT,
    YEAR,
    Phrase,
    name_in,
)
from gleanery.extract.readers.quantities.surroundings import surroundings_of
from gleanery.extract.readers.quantities.table_doubts import TableDoubts
from gleanery.extract.readers.quantities.table_shares import (
    ShareOf,
    making_a_hundred,
    share_in_brackets,
    shares_of_values,
    without_bracketed_shares,
)
from gleanery.extract.readers.quantities.table_units import FoundUnit, scale_of, units_in_row
from gleanery.extract.values.vocabulary import vocabulary_of
from gleanery.model.document import Block
from gleanery.model.record import Witness

# In years. Savings grow from nothing over such a span.
LONG_SERIES = 8

_SIGNS_OF_CHANGE = re.compile(r"\+ ?/ ?[-–−]|±(?! ?\d)| \./\. ")


def contexts_in_tables(outline: Outline) -> Iterator[Context]:
    blocks = {block.item: block for block in outline.blocks[::-1] if block.kind == "table"}
    for grid in grids_of(outline.document, outline.pages, outline.decimal_mark):
        bare, bracketed = without_bracketed_shares(grid)
        if values := list(bare.values()):
            for context in _Table(bare, values, blocks[grid.table.id], outline).contexts():
                yield context
                if passage := bracketed.get(id(context.measure.passage)):
                    yield from share_in_brackets(context, passage, outline)


class _Table:
    def __init__(self, grid: Grid, values: list[Value], block: Block, outline: Outline) -> None:
        self._grid, self._values, self._block = grid, values, block
        self._outline, self._scheme = outline, outline.scheme
        drop_false_labels(grid, values, outline)
        stubs = {entry for value in values for entry in value.corner}
        listed = {e.cell.column for e in stubs if outline.glossary.scenarios.is_their_head(e.text)}
        self._rows = Axis([e for value in values for e in value.row], "row_header", outline, listed)
        self._rows.parents = {entry for value in values for entry in value.row[1:]}
        self._row_count = Counter(
            e for row in {(v.in_row, *v.row) for v in values} for e in row[1:]
        )
        # A head over all columns, such as a chart's title, is read as a caption is.
        heads = Counter(entry for value in values for entry in value.column)
        self._corners = {entry for value in values for entry in value.corner}
        self._corners |= {entry for entry in heads if heads[entry] == len(values) > 1}
        self._columns = Axis([e for e in heads if e not in self._corners], "column_header", outline)
        corners = {entry: self._corner(entry) for entry in self._corners}
        self._phrases = corners | self._rows.phrases | self._columns.phrases
        self._around = surroundings_of(grid, block, outline)
        # A unit that is printed in the label of the total alone holds for its parts too.
        labels = [(entry, phrase) for entry, phrase in self._rows.phrases.items() if phrase.units]
        sums = [
            replace(p, place="total")
            for e, p in labels
            if len(labels) == 1 and self._rows.is_total(e)
        ]
        further = self._around + sums + outline.headings_above(block)[:1]
        self._in_row: dict[Row, list[Value]] = defaultdict(list)
        for value in values:
            self._in_row[value.in_row].append(value)
        self._units: dict[Entry, FoundUnit] = {}
        for row in self._in_row.values():
            self._units |= units_in_row(row, self._phrases, further, outline)

    def _is_a_total(self, head: Entry) -> bool:
        return head in self._columns.phrases and self._columns.is_total(head)

    def contexts(self) -> Iterator[Context]:
        if not self._units:
            return
        grid, outline = self._grid, self._outline
        percentages = {e for e, found in self._units.items() if found.unit.symbol == "percent"}
        shares = shares_of_values(self._values, percentages)
        hundred = making_a_hundred([v for v in self._values if v.entry in percentages])
        across = {entry for entry, of in shares.items() if of.is_across}
        addends = (v for v in self._values if v.entry not in across and self._may_add_up(v))
        kinds = {value.entry: self._kind(value) for value in addends}
        totals = {
            e for axis in (self._rows, self._columns) for e in axis.phrases if axis.is_total(e)
        }
        sums = Arithmetic(grid, self._values, kinds, totals, percentages, outline.grammar.lexicon)
        self._list_things()
        self._phrases |= self._rows.settled(sums.parts, sums.results)
        self._name_the_centre(sums.parts)
        self._phrases |= self._columns.settled(sums.parts, sums.results)
        plain = {e for e in totals if not self._phrases[e].parts(self._scheme.totals)}
        dissolve_last_group(self._values, plain)
        varying = self._varying()
        is_broad = self._rows.is_broad or self._columns.is_broad
        has_ratios = any(found.unit.per for found in self._units.values())
        levels = self._levels()

        def around(phrase: Phrase) -> Phrase:
            phrase = said_of_all(phrase, varying, has_ratios, outline)
            return outline.glossary.pointed(phrase, names_only=is_broad)

        self._phrases |= {c: self._with_actions(c, around(self._phrases[c])) for c in self._corners}
        restrictions, table_doubts = restrictions_of_table(grid, self._block, outline)
        near = [*restrictions, *map(around, self._around)]
        if any(phrase.ids(self._scheme.timed) - {self._scheme.present} for phrase in varying):
            # Its heads tell its scenarios apart, and no sentence nearby does.
            near = [p if p.place == "caption" else p.without(self._scheme.timed) for p in near]
        self._narrow_totals(
            [phrase for phrase in near if phrase.place == "caption"] + outline.about, varying
        )
        is_positive = median(map(figure_of, self._values)) > 0
        entries = (*self._phrases, *self._units)
        notes = {e: restrictions_of_cell(e, grid, self._block, outline) for e in entries if e.marks}
        checks = TableDoubts(
            grid,
            self._rows,
            self._columns,
            self._phrases,
            varying,
            self._around,
            self._units,
            outline,
        )
        for value in self._values:
            if not (
                (found := self._units.get(value.entry)) and (measure := measure_in(value.entry))
            ):
                continue
            path = list(dict.fromkeys(value.column + value.row + value.corner))
            path.sort(key=self._corners.__contains__)
            marked = [notes[entry] for entry in (value.entry, *path) if entry in notes]
            counted = shares[value.entry].value if value.entry in shares else value
            wholes = [self._phrases[entry] for entry in sums.wholes.get(counted.entry, [])]
            own = self._own(value, path)
            doubts = [*table_doubts, *(doubt for _, doubts in marked for doubt in doubts)]
            doubts += sums.doubts.get(value.entry, [])
            is_summed = is_positive and value.entry in sums.witnesses
            doubts += checks.of(value, own, is_summed)
            doubts += checks.lacks_a_label(counted)
            context = Context(
                measure,
                found.unit,
                found.phrase,
                own,
                near + self._named_beside(value),
                outline.headings_above(self._block),
                grid.decimal_mark,
                self._block,
                grid.name,
                scale=scale_of(own + near, found.phrase),
                labels=varying,
                is_change=self._is_change(value),
                is_level=value.entry in levels,
                witnesses=[*sums.witnesses.get(value.entry, [])],
                doubts=[*doubts, *found.doubts],
            )
            if value.entry in shares:
                self._make_it_a_share(context, shares[value.entry])
            elif value.entry in hundred:
                context.share_of = frozenset(self._scheme.options.parameters)
                context.witnesses.append(Witness("sum", "the shares add up to 100"))
            context.own = self._without_attributes(context.own, value)
            context.own = [self._within(phrase, wholes) for phrase in context.own]
            context.own += map(self._as_whole, wholes)
            context.own += (phrase for phrases, _ in marked for phrase in phrases)
            yield context

    def _list_things(self) -> None:
        """The head of a list says what its things are, and narrows nothing."""
        heads = [*self._columns.phrases.values(), *(self._phrases[e] for e in self._corners)]
        titles = [phrase for phrase in self._around if phrase.place in ("caption", "heading")]
        stubs = {entry: self._phrases[entry] for value in self._values for entry in value.corner}
        is_a_series = sum(bool(head.of(YEAR)) for head in heads) > 1
        is_named = any(
            self._outline.names_a_quantity(p) or (p.measured and is_a_series)
            for p in heads + titles
        )
        if is_named and self._rows.list_things(list(stubs.values())):
            self._phrases |= {
                e: replace(p, strangers=[]) for e, p in stubs.items() if not p.measured
            }

    def _names_areas(self, head: Entry) -> bool:
        return bool(self._phrases[head].ids(self._scheme.placed) & {*self._scheme.places.named})

    def _lists_areas(self, head: Entry) -> bool:
        """Whether it heads the parts of the whole place, and not some areas that are picked."""
        phrase = self._phrases[head]
        words = (phrase.quote(mention) for mention in phrase.of(self._scheme.placed))
        return any(self._outline.grammar.fills("<whole_parts>", word) for word in words)

    def _name_the_centre(self, summed: Container[Entry]) -> None:
        """Among the districts that add up to a town, one may bear the town's name."""
        placed, places = self._scheme.placed, self._scheme.places
        if not any(map(self._names_areas, self._corners)):
            return
        for entry in (e for e in self._rows.phrases if e in summed and not self._rows.is_total(e)):
            label = self._phrases[entry]
            if label.ids(placed) == {places.assumed}:
                self._phrases[entry] = replace(label.only(), strangers=[name_in(label)])

    def _narrow_totals(self, captions: list[Phrase], varying: list[Phrase]) -> None:
        """Under "Emissions of transport", the total is transport's, unless a label says so too."""
        for name, total in self._scheme.totals.items():
            said = [(p.ids(name), p.ids(SUBJECT)) for p in captions if len(p.ids(name)) == 1]
            if any(one not in [(p.ids(name), p.ids(SUBJECT)) for p in varying] for one in said):
                self._phrases |= {
                    entry: phrase.without(name)
                    for entry, phrase in self._phrases.items()
                    if phrase.ids(name) == {total}
                }

    def _path(self, value: Value) -> list[Phrase]:
        return [self._phrases[entry] for entry in value.column + value.row]

    def _is_change(self, value: Value) -> bool:
        compares = (p.comparisons or _SIGNS_OF_CHANGE.search(p.text) for p in self._path(value))
        return value.entry.text.startswith("+") or any(compares)

    def _levels(self) -> set[Entry]:
        """What stands beside its own changes, or in a series that starts high in the past, is none.

        A caption or heading that speaks of savings does not outrank that.
        """
        by_unit: dict[str, list[Value]] = defaultdict(list)
        for value in (value for value in self._values if value.entry in self._units):
            by_unit[self._units[value.entry].unit.symbol].append(value)
        levels: set[Entry] = set()
        for values in by_unit.values():
            outs = {v.entry: {i for p in self._path(v) for i in p.outs()} for v in values}
            plain = [v for v in values if not (outs[v.entry] or self._is_change(v))]
            has_changes = any(self._scheme.options.change in said for said in outs.values())
            if has_changes or self._starts_high(plain):
                levels.update(value.entry for value in plain)
        return levels

    def _starts_high(self, values: list[Value]) -> bool:
        sizes: dict[int, Decimal] = defaultdict(Decimal)
        for value in values:
            for year in (year for phrase in self._path(value) for year in phrase.ids(YEAR)):
                sizes[int(year)] = max(sizes[int(year)], figure_of(value))
        first, last = min(sizes, default=0), max(sizes, default=0)
        is_past = first <= (self._outline.portrait.year_written or 0)
        return is_past and last - first >= LONG_SERIES and 2 * sizes[first] > sizes[last]

    def _may_add_up(self, value: Value) -> bool:
        found = self._units.get(value.entry)
        if found is None or found.unit.per or self._is_change(value):
            return False
        is_a_row_of_shares = found.unit.symbol == "percent" and found.phrase.place == "row_header"
        outs = {class_id for label in value.row for class_id in self._phrases[label].outs()}
        return not is_a_row_of_shares and not outs & {SPECIFIC, self._scheme.options.change}

    def _kind(self, value: Value) -> Hashable:
        heads, unit = (
            [self._phrases[entry] for entry in value.column],
            self._units[value.entry].unit,
        )
        said = [frozenset(i for p in heads for i in p.ids(n)) for n in (YEAR, self._scheme.timed)]
        return unit.symbol, unit.scale, *said

    def _without_attributes(self, own: list[Phrase], value: Value) -> list[Phrase]:
        """Where each district has one row, "heat network" beside its name only describes it."""
        areas = [head.cell for head in value.corner if self._names_areas(head)]
        columns = [cell.column for cell in areas]
        names = [e for e in value.row if e.cell.column in columns and self._row_count[e] == 1]
        others = [e for e in value.row if names and e.cell.column > names[0].cell.column]
        if areas and self._grid.table.columns == 2:
            # A district's profile has its name in the first row, and then one property a row.
            others = [e for e in value.column + value.corner if e.cell.row > areas[0].row]
        passages = [self._phrases[entry].passage for entry in others]
        return [
            p.only(YEAR) if any(p.passage is other for other in passages) and not p.units else p
            for p in own
        ]

    def _within(self, label: Phrase, wholes: list[Phrase]) -> Phrase:
        """What adds up to "Transport" is transport, though it is called "Commercial vehicles"."""
        broad = self._scheme.broad
        wide = (
            {*self._scheme.coordinates[broad].wide, self._scheme.totals.get(broad)} if broad else {}
        )
        outer = {class_id for whole in wholes for class_id in whole.ids(broad)}.difference(wide)
        if label.place != "row_header" or not (outer and label.ids(broad) - outer):
            return label
        return label.without(broad).with_subject(*name_in(label))

    def _as_whole(self, phrase: Phrase) -> Phrase:
        """The label "Total heat" says of its parts that they are heat."""
        totals = self._scheme.totals
        kept = phrase.only(*totals, SUBJECT).keeping(lambda name, m: m.id != totals.get(name))
        return replace(kept, place="total", comparisons=[])

    def _make_it_a_share(self, context: Context, of: ShareOf) -> None:
        """It takes the labels of its value, and is a share of what that measures."""
        found = self._units.get(of.value.entry)
        parameter = found and self._scheme.parameter_of(found.unit)
        context.share_of = frozenset(parameter[:1] if parameter else ["-"])
        labels = [replace(self._phrases[e], place="neighbour", units=[]) for e in of.labels]
        context.own += labels
        context.among = labels[0] if of.is_across and labels else None
        evidence = tuple(of.value.entry.evidence())
        context.witnesses.append(Witness("product", "it is this value's share", evidence))

    def _varying(self) -> list[Phrase]:
        """The labels that do not hold for every value."""
        count = Counter(entry for value in self._values for entry in {*value.row, *value.column})
        return [self._phrases[entry] for entry in count if count[entry] < len(self._values)]

    def _corner(self, entry: Entry) -> Phrase:
        """The head of a column of labels says what they are, such as "Sector"."""
        phrase = self._outline.glossary.prose(entry.passage, "column_header")
        return phrase.keeping(lambda name, m: m.id != self._scheme.totals.get(name))

    def _with_actions(self, corner: Entry, phrase: Phrase) -> Phrase:
        """Beside a column of measures, every number is what they save."""
        options = self._scheme.options
        actions = vocabulary_of(tuple(options.actions)).find(corner.text)
        if not actions or phrase.measured or self._heads_units(corner):
            return phrase
        return phrase.with_mentions(QUANTITY, [replace(actions[0], id=options.change)])

    def _heads_units(self, corner: Entry) -> bool:
        return any(
            e.is_unit and corner.cell.covers_column(e.cell.column) for e in self._rows.phrases
        )

    def _named_beside(self, value: Value) -> list[Phrase]:
        """A column of totals, or of a later year, measures what the columns before it do."""
        unit = self._units[value.entry].unit.symbol
        is_total = any(map(self._is_a_total, value.column))
        if not (is_total or self._units[value.entry].phrase.place == "neighbour"):
            return []
        alike = (
            v
            for v in self._in_row[value.in_row]
            if (f := self._units.get(v.entry)) and f.unit.symbol == unit
        )
        heads = dict.fromkeys(self._phrases[entry].text for v in alike for entry in v.column)
        named = (p for p in self._columns.phrases.values() if p.text in heads and not p.outs())
        return [replace(p.only(QUANTITY), place="neighbour") for p in named if p.measured][:1]

    def _own(self, value: Value, path: list[Entry]) -> list[Phrase]:
        phrases, totals = [self._phrases[entry] for entry in path], self._scheme.totals
        if value.row and value.row[0] in self._rows.phrases and self._rows.is_total(value.row[0]):
            # The sum of a column of districts is no district.
            is_plain = len(value.row) == 1 and not self._phrases[value.row[0]].strangers
            heads = [self._phrases[e] for e in value.corner if is_plain and self._lists_areas(e)]
            phrases = [p.without(self._scheme.placed) if p in heads else p for p in phrases]
        for name, total in totals.items():
            if any(phrase.ids(name) - {total} for phrase in phrases):
                phrases = [p.without(name) if p.ids(name) == {total} else p for p in phrases]
        # A head such as "2013-2023" gives the reach of the table, and the other label the year.
        exact = [p for p in phrases if len(p.of(YEAR)) == 1 and p.quote(p.of(YEAR)[0]).isdigit()]
        # In "Target scenario 2050", the year is a part of a name.
        exact = [p for p in exact if not p.of(self._scheme.timed)] or exact
        is_dated = len(exact) == 1
        phrases = [p.without(YEAR) if is_dated and p is not exact[0] else p for p in phrases]
        for name in totals if is_dated else (YEAR, *totals):
            row, column = (
                next((self._phrases[e].ids(name) for e in axis if self._phrases[e].of(name)), set())
                for axis in (value.row, value.column)
            )
            if row and column and not row & column and totals.get(name) not in row | column:
                reason = f"its row and its column each name a {name}"
                phrases = [phrase.doubting(reason, name) for phrase in phrases]
        return phrases
