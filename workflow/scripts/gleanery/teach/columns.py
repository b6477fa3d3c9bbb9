"""Learn the columns of a table from some of its rows."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import takewhile
from typing import Any

from gleanery.extract.geometry.phrase import Phrase, key_of, same_row
from gleanery.extract.readers.landmarks.finder import identity
from gleanery.extract.readers.landmarks.options import MORE, Landmark, RecordOptions
from gleanery.extract.readers.landmarks.rows import HEADER_BAND, Row, rows_in
from gleanery.extract.readers.landmarks.wording import Wording, has_digit
from gleanery.extract.spec.model import FieldSpec, FieldType
from gleanery.model.box import Box
from gleanery.model.lexicon import lexicon_of
from gleanery.teach.candidates import label_of, labels_in, refinements_of
from gleanery.teach.examples import Value
from gleanery.teach.folder import Folder, Sample
from gleanery.teach.likeness import label_likeness
from gleanery.teach.shapes import usual_pattern
from gleanery.teach.spots import Spot, spots_of

ROW_HEIGHT, END_WITHIN = 3.5, 8.0  # In heights of a line.
HEADERS_TRIED, DOCUMENTS_TRIED = 3, 40
NEARLY_ALL = 0.98


@dataclass(eq=False)
class Shown:
    """The rows that one example gives. With `is_whole`, its table has no others."""

    sample: Sample
    rows: Sequence[Mapping[str, Value]]
    kinds: Mapping[str, FieldType]
    is_whole: bool

    @cached_property
    def located(self) -> list[dict[str, list[Spot]]]:
        """For each row, the spots of its values on the line that has most of them."""
        used: list[Spot] = []
        located = []
        for row in self.rows:
            spots = {n: spots_of(self.sample, v, self.kinds[n]) for n, v in row.items() if v.text}
            every = [spot for listed in spots.values() for spot in listed]
            free = [s for s in every if not any(_distance(s, one) < 0.5 for one in used)]
            main = max(
                free, key=lambda s: (_company(s, spots), -s.wording.page, -s.box.y0), default=None
            )
            used += [main] if main else []
            located.append(
                {name: _nearest(main, listed) for name, listed in spots.items()} if main else {}
            )
        return located

    def is_on_every_row(self, name: str) -> bool:
        lines = {
            (s.wording.page, round(s.box.y0)) for row in self.located for s in row.get(name, [])[:1]
        }
        return len(lines) == len(self.rows) > 1

    def spots(self, name: str) -> list[Spot]:
        return [spot for row in self.located for spot in row.get(name, [])]

    def wanted(self, name: str) -> Counter[str]:
        """The values of a column, without those that are not on the page."""
        rows = zip(self.rows, self.located, strict=True)
        texts = (
            next((s.text for s in spots.get(name, [])), None if row[name].text else "")
            for row, spots in rows
            if name in row
        )
        return Counter(identity(text, self.kinds[name]) for text in texts if text is not None)


def _distance(a: Spot, b: Spot) -> float:
    """In heights of a line."""
    return (
        abs(a.box.y_mid - b.box.y_mid) / a.box.height if a.wording is b.wording else ROW_HEIGHT * 2
    )


def _company(spot: Spot, spots: Mapping[str, Sequence[Spot]]) -> float:
    nearest = (
        min((_distance(spot, one) for one in listed), default=ROW_HEIGHT)
        for listed in spots.values()
    )
    return sum(1 if away < 0.4 else 0.6 if away < ROW_HEIGHT else 0 for away in nearest)


def _nearest(main: Spot, spots: Sequence[Spot]) -> list[Spot]:
    near = [spot for spot in spots if _distance(main, spot) < ROW_HEIGHT]
    return [spot for spot in near if _distance(main, spot) < 0.5] or sorted(
        near, key=lambda s: (s.box.y0 < main.box.y0 - main.box.height, _distance(main, s))
    )[:1]


@dataclass(frozen=True)
class Table:
    specs: Mapping[str, FieldSpec]
    landmarks: Mapping[str, tuple[Landmark, ...]]
    options: RecordOptions = field(default_factory=RecordOptions)
    guessed: tuple[Landmark, ...] = ()

    def rows(self, sample: Sample) -> list[Row]:
        columns = {
            name: (self.specs[name], marks) for name, marks in self.landmarks.items() if marks
        }
        return list(rows_in(sample.finder, columns, self.options)) if columns else []

    def with_landmarks(self, more: Mapping[str, Landmark]) -> Table:
        joined = {
            name: (*marks, more[name]) if name in more and more[name] not in marks else marks
            for name, marks in self.landmarks.items()
        }
        return replace(self, landmarks=joined)

    def with_spec(self, name: str, **keys: Any) -> Table:
        return replace(self, specs={**self.specs, name: self.specs[name].model_copy(update=keys)})

    def with_words(self, key: str, words: str) -> Table:
        listed = list(dict.fromkeys([*getattr(self.options, key), words]))
        return replace(self, options=self.options.model_copy(update={key: listed}))


class TableLearner:
    def __init__(self, names: Sequence[str], shown: Sequence[Shown], folder: Folder) -> None:
        self._names, self._shown, self._folder = names, shown, folder
        self._kinds = shown[0].kinds

    def learn(self) -> Table:
        table = Table(
            {name: self._spec(name) for name in self._names}, dict.fromkeys(self._names, ())
        )
        for shown in self._shown:
            if self._missed(table, shown):
                table = self._with_header(table, shown)
        for shown in self._shown:
            table = self._ended(table, shown)
        return self._fitted(table)

    def _spec(self, name: str) -> FieldSpec:
        values = [row[name].text for shown in self._shown for row in shown.rows if name in row]
        texts = [
            row[name][0].text for shown in self._shown for row in shown.located if row.get(name)
        ]
        pattern = usual_pattern(texts, 1, is_exact=False) if self._kinds[name] == "text" else ""
        is_filled = all(values) and self._kinds[name] != "boolean"
        return FieldSpec(type=self._kinds[name], required=is_filled, pattern=pattern or None)

    def _missed(self, table: Table, shown: Shown) -> Counter[str]:
        """By column, how many of the example's values are not read."""
        rows, missed = table.rows(shown.sample), Counter[str]()
        for name in self._names:
            cells = (row.cells[name] for row in rows if name in row.cells)
            read = Counter(cell.identity(self._kinds[name]) for cell in cells if not cell.doubt)
            missed[name] = (shown.wanted(name) - read).total()
        return +missed

    def _faults(self, table: Table) -> int:
        faults = 0
        for shown in self._shown:
            extra = len(table.rows(shown.sample)) - len(shown.rows) if shown.is_whole else 0
            faults += 2 * self._missed(table, shown).total() + max(extra, 0)
        return faults

    def _with_header(self, table: Table, shown: Shown) -> Table:
        tried = [self._from_band(table, shown, band) for band in self._bands(shown)[:HEADERS_TRIED]]
        return min([table, *tried], key=lambda one: self._missed(one, shown).total())

    def _from_band(self, table: Table, shown: Shown, band: Sequence[Phrase]) -> Table:
        titles = {name: _titles(name, shown.spots(name), band) for name in self._names}
        chosen = {name: Landmark(column=labels[0]) for name, labels in titles.items() if labels}
        missed = self._missed(table.with_landmarks(chosen), shown)
        for name in [*chosen, *chosen]:
            for landmark in self._variants(name, titles[name], shown) if missed[name] else ():
                now = self._missed(table.with_landmarks(chosen | {name: landmark}), shown)
                if now.total() < missed.total():
                    chosen[name], missed = landmark, now
                if not missed[name]:
                    break
        return table.with_landmarks(chosen)

    def _variants(self, name: str, titles: Sequence[str], shown: Shown) -> Iterator[Landmark]:
        spots = shown.spots(name)
        texts = [spot.text for spot in spots]
        each = (r for spot in spots[:3] for r in refinements_of(spot, self._kinds[name], texts))
        refinements = list({repr(one): one for one in each if "wide" not in one}.values())
        for more in [{}, *refinements, {"skip": 1}, {"skip": 2}, {"with_time": True}]:
            yield from (Landmark(column=title, **more) for title in titles[: 2 if more else None])

    def _bands(self, shown: Shown) -> list[list[Phrase]]:
        """The lines above the first row that may be its header, the likeliest first."""
        spots = [spot for name in self._names for spot in shown.spots(name)]
        if not spots:
            return []
        first = min(spots, key=lambda spot: (spot.wording.page, spot.box.y0))
        wordings = shown.sample.finder.wordings[: first.wording.page][-2:]
        rated = []
        for wording in reversed(wordings):
            above = [
                r
                for r in wording.sheet.rows
                if wording is not first.wording or r[0].box.y_mid < first.box.y0
            ]
            for passed, row in enumerate(reversed(above)):
                merit = (
                    self._as_header(row, shown)
                    - 0.01 * passed
                    - 0.3 * (wording is not first.wording)
                )
                rated.append((merit, _band(wording, row)))
        return [band for _, band in sorted(rated, key=lambda one: -one[0])]

    def _as_header(self, row: Sequence[Phrase], shown: Shown) -> float:
        worded = [
            p
            for p in row
            if not has_digit(p.text) and not p.text.endswith(":") and label_of(p.tokens)
        ]
        if not worded:
            return 0.0
        columns = [spots[0].box for name in self._names if (spots := shown.spots(name))]
        covered = sum(
            any(p.box.x_overlap(box) > -3 * box.height for p in worded) for box in columns
        )
        named = sum(max(label_likeness(p.text, name) for p in worded) for name in self._names)
        fixed = self._folder.presence(label_of(worded[0].tokens), shown.sample)
        enough = min(len(worded) / len(columns), 1)
        return (covered + named) / len(columns) + enough + len(worded) / len(row) + fixed

    def _ended(self, table: Table, shown: Shown) -> Table:
        """Words after the last row end the table, and words between its rows are passed over."""
        wanted = {name: shown.wanted(name) for name in self._names}
        rows = table.rows(shown.sample)

        def is_meant(row: Row) -> bool:
            cells = row.cells.items()
            return 3 * sum(c.identity(self._kinds[n]) in wanted[n] for n, c in cells) > 2 * len(
                cells
            )

        def is_complete(row: Row) -> bool:
            is_sum = any(lexicon_of().has("common.total", words) for words in _leading(row))
            needed = (cell for name, cell in row.cells.items() if table.specs[name].required)
            return not is_sum and all(cell.words for cell in needed)

        meant = [row for row in rows if is_meant(row) or (not shown.is_whole and is_complete(row))]
        if not meant:
            return table
        # An example may stop typing before its table stops.
        meant += takewhile(is_complete, rows[rows.index(meant[-1]) + 1 :])
        faults = self._faults(table)
        for words in _following(meant[-1], shown.sample):
            ended = table.with_words("rows_until", words)
            is_fixed = self._folder.presence(words, shown.sample) >= 0.5
            if is_fixed and self._faults(ended) <= faults:
                table, faults = ended, self._faults(ended)
                break
        for words in (words for row in rows if row not in meant for words in _leading(row)):
            if (fewer := self._faults(skipping := table.with_words("not_rows", words))) < faults:
                table, faults = skipping, fewer
        return table

    def _fitted(self, table: Table) -> Table:
        """The other documents show which lines are sums, and which cells may be empty."""
        samples = self._folder.samples[:DOCUMENTS_TRIED]
        rows = [row for sample in samples for row in table.rows(sample)]
        full = {key_of(words) for row in rows if _is_full(row) for words in _leading(row)}
        sums = Counter(words for row in rows if not _is_full(row) for words in _leading(row))
        faults = self._faults(table)
        for words in sums:
            if key_of(words) not in full and lexicon_of().find("common.total", words):
                skipping = table.with_words("not_rows", words)
                table = skipping if self._faults(skipping) <= faults else table
        rows = [row for sample in samples for row in table.rows(sample)]
        for name in self._names:
            spec, texts = table.specs[name], [r.cells[name].text for r in rows if name in r.cells]
            filled = [*filter(None, texts)]
            changes: list[dict[str, Any]] = []
            if sum(bool(re.fullmatch(spec.pattern or ".*", t)) for t in filled) < NEARLY_ALL * len(
                filled
            ):
                changes.append({"pattern": None})
            if len(filled) < len(texts) and sum(one.required for one in table.specs.values()) > 2:
                changes.append({"required": False})
            for change in changes:
                loose = table.with_spec(name, **change)
                is_same = sum(len(loose.rows(sample)) for sample in samples) <= len(rows)
                table = loose if is_same and self._faults(loose) <= faults else table
        return table


def _is_full(row: Row) -> bool:
    return 4 * sum(bool(cell.words) for cell in row.cells.values()) > 3 * len(row.cells)


def _leading(row: Row) -> list[str]:
    labels = (label for phrase in row.lines[0].runs for label in labels_in(phrase.tokens)[:1])
    return [label for label in labels if not has_digit(label)][:1]


def _following(row: Row, sample: Sample) -> Iterator[str]:
    last = row.lines[-1]
    sheet = sample.finder.wordings[last.page - 1].sheet
    for phrase in sheet.between(last.box.y1, last.box.y1 + END_WITHIN * last.box.height):
        yield from (label for label in labels_in(phrase.tokens)[:1] if not has_digit(label))


def _band(wording: Wording, row: Sequence[Phrase]) -> list[Phrase]:
    """With the other lines of titles that wrap."""
    box = row[0].box
    reach = HEADER_BAND * box.height
    near = wording.sheet.between(box.y_mid - reach, box.y_mid + reach / 2)
    return [*row, *(p for p in near if not same_row(p.box, box) and not has_digit(p.text))]


def _titles(name: str, spots: Sequence[Spot], band: Sequence[Phrase]) -> list[str]:
    """What may head the column of these values, the likeliest first."""
    merits: Counter[str] = Counter()
    for spot in spots:
        cell = spot.box if len(spot.phrase.tokens) > len(spot.own) + 2 else spot.phrase.box
        for phrase in sorted(band, key=lambda p: _offset(p.box, cell))[:3]:
            over = [token for token in phrase.tokens if token.box.x_overlap(cell) > 0]
            merit = 100 - min(round(_offset(phrase.box, cell)), 90)
            if whole := label_of(phrase.tokens):
                merits[whole] += round(merit * (1 + label_likeness(whole, name) / 2))
            if (part := label_of(over)) not in ("", whole):
                merits[f"{MORE}{part}{MORE}"] += round(
                    merit * (0.8 + label_likeness(part, name) / 2)
                )
    return [title for title, _ in merits.most_common(5)]


def _offset(title: Box, cell: Box) -> float:
    flush = min(abs(title.x0 - cell.x0), abs(title.x1 - cell.x1), abs(title.x_mid - cell.x_mid))
    return max(-title.x_overlap(cell), 0) + flush / 4
