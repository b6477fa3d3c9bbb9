"""What speaks against taking a cell of a table for a level of its quantity."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from gleanery.extract.geometry.entries import Entry
from gleanery.extract.geometry.grid import Grid, Value
from gleanery.extract.readers.quantities.arithmetic import figure_of
from gleanery.extract.readers.quantities.axes import Axis
from gleanery.extract.readers.quantities.outline import Outline
from gleanery.extract.readers.quantities.phrases import QUANTITY, SPECIFIC, YEAR, Phrase
from gleanery.extract.readers.quantities.table_units import FoundUnit


@dataclass(frozen=True)
class TableDoubts:
    grid: Grid
    rows: Axis
    columns: Axis
    phrases: Mapping[Entry, Phrase]
    varying: list[Phrase]
    """The labels that do not hold for every value."""
    around: list[Phrase]
    units: Mapping[Entry, FoundUnit]
    outline: Outline

    @cached_property
    def _captions(self) -> list[Phrase]:
        return [phrase for phrase in self.around if phrase.place == "caption"]

    @cached_property
    def _also_listed(self) -> set[str]:
        """The `out:` quantities that its rows mix in."""
        announced = {class_id for phrase in self.around for class_id in phrase.outs()}
        listed = Counter(i for p in self.varying if p.place == "row_header" for i in p.outs())
        if not any(p.measured for p in self.around if p.place in ("caption", "heading")):
            announced |= {class_id for class_id in listed if listed[class_id] > 1} - {SPECIFIC}
        return announced.intersection(listed)

    @cached_property
    def _shows_levels(self) -> bool:
        """As a series of years does, or a table that gives its changes apart."""
        change = self.outline.scheme.options.change
        is_dated = len({year for phrase in self.varying for year in phrase.ids(YEAR)}) > 1
        return is_dated or any(p.comparisons or change in p.outs() for p in self.varying)

    def of(self, value: Value, own: list[Phrase], is_summed: bool) -> Iterator[str]:
        if self._also_listed and not any(phrase.of(QUANTITY) for phrase in own):
            yield f"its table also lists {', '.join(sorted(self._also_listed))}"
        if self._contradicts(own):
            yield "its caption and its head name different years"
        is_a_level = self._shows_levels or is_summed or any(p.measured for p in own)
        if any(phrase.comparisons for phrase in self._captions) and not is_a_level:
            yield "its caption compares, so it may be a difference"
        if figure_of(value) < 0 and not is_summed:
            yield "it is negative, so it may be a difference"
        if self._is_beside_its_quantity(value):
            yield "another column holds what its unit measures"

    def _contradicts(self, own: list[Phrase]) -> bool:
        """A table that is copied from last year's report may keep that year in its head."""
        titled = {year for caption in self._captions for year in caption.ids(YEAR)}
        headed = {year for phrase in own for year in phrase.ids(YEAR)}
        if len(titled) != 1 or len(headed) != 1 or min(titled) <= min(headed):
            return False
        written = self.outline.portrait.year_written
        levels = (p for p in self.phrases.values() if not (p.outs() or p.comparisons))
        is_past = written is None or int(min(titled)) <= written
        return is_past and all(phrase.ids(YEAR) <= headed for phrase in levels)

    def lacks_a_label(self, value: Value) -> Iterator[str]:
        if not value.row and self.rows.phrases and value.in_row.role != "total":
            yield "its row has no label"
        if not value.column and self.columns.phrases and len(self.grid.value_columns) > 1:
            yield "its column has no header"

    def _is_beside_its_quantity(self, value: Value) -> bool:
        """Beside the column "Demand", one headed "Buildings" is none, whatever the caption."""
        heads = [self.phrases[entry] for entry in value.column]
        if not heads or value.entry.unit or any(head.mentions or head.units for head in heads):
            return False
        found = self.outline.scheme.parameter_of(self.units[value.entry].unit)
        named = {i for phrase in self.columns.phrases.values() for i in phrase.ids(QUANTITY)}
        dated = {entry.cell.column for entry in self.columns.phrases if entry.is_year}
        is_before_years = len(dated) > 1 and value.entry.cell.column < min(dated)
        return is_before_years or bool(found and named.intersection(found[1].quantities))
