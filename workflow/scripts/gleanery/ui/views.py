"""Documents, tables and records as a notebook displays them. A document's text stays text."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from html import escape
from itertools import groupby
from pathlib import Path

import pandas as pd

from gleanery.model import record as stored
from gleanery.model.document import Block, Cell, Figure, Page, Region, Table, Word
from gleanery.model.enriched import Enriched
from gleanery.model.errors import GleaneryError
from gleanery.model.record import Evidence, Field
from gleanery.pdf.render import crop_png
from gleanery.ui.drawing import Picture
from gleanery.ui.page_view import LAYERS, blocks_of, draw_page, readings_of

SECTIONS_SHOWN = 40


def worded(field: Field) -> str:
    """A value with its unit. A bound or a range must not pass for an exact number."""
    if field.value is None:
        return ""
    value, high = (f"{v:f}" if isinstance(v, Decimal) else v for v in (field.value, field.high))
    if field.tolerance is not None:
        return f"{value} ± {Decimal(field.tolerance):f} {field.unit}".rstrip() + " (measured)"
    if high is not None:
        return f"{value} to {high} {field.unit}".rstrip()
    return f"{field.qualifier.replace('_', ' ')} {value} {field.unit}".strip()


def _present(pdf: Path | None) -> Path:
    if pdf is None:
        raise GleaneryError("The PDF has moved or changed since it was read. Run again.")
    return pdf


def _html_table(header: list[str], rows: list[list[object]]) -> str:
    return pd.DataFrame(rows, columns=header).to_html(index=False, border=0, justify="left")


@dataclass(frozen=True, repr=False)
class Record:
    """One record: its `status`, the `reason` for it, and `fields` with state and evidence."""

    _record: stored.Record

    @property
    def type(self) -> str:
        return self._record.type

    @property
    def status(self) -> str:
        return self._record.status

    @property
    def reason(self) -> str:
        return self._record.reason

    @property
    def trust(self) -> str:
        return self._record.trust

    @property
    def fields(self) -> dict[str, Field]:
        return self._record.fields

    @property
    def evidence(self) -> list[Evidence]:
        """That of all fields."""
        return [piece for field in self.fields.values() for piece in field.evidence]

    def __repr__(self) -> str:
        values = ", ".join(f"{name}={field.value}" for name, field in self.fields.items())
        return f"<{self.type} {self.status}: {values}>"

    def _repr_html_(self) -> str:
        trust = self.trust and f"trust {self.trust} ({self._record.trust_cause})"
        verdict = ", ".join(filter(None, [self.status, self.reason, trust]))
        rows: list[list[object]] = [
            [
                name,
                worded(field),
                field.state,
                " … ".join(evidence.text for evidence in field.evidence),
                ", ".join(dict.fromkeys(f"{e.place} p. {e.page}" for e in field.evidence)),
            ]
            for name, field in self.fields.items()
        ]
        table = _html_table(["field", "value", "state", "printed", "where"], rows)
        return f"<p><b>{escape(self.type)}</b>: {escape(verdict)}</p>{table}"


@dataclass(frozen=True, repr=False)
class ItemView:
    """A figure, or what a table has in common with one."""

    caption: str
    _regions: list[Region]
    _pdf: Path | None

    @property
    def pages(self) -> list[int]:
        return [region.page for region in self._regions]

    def picture(self, part: int = 0) -> Picture:
        """Cropped from its page; `part` counts the pages of a table that runs over several."""
        return Picture(crop_png(_present(self._pdf), self._regions[part]), self.caption)

    def __repr__(self) -> str:
        return f"<{self.caption or 'No caption'}, page {self.pages[0]}>"


@dataclass(frozen=True, repr=False)
class FigureView(ItemView):
    generated_description: str = ""
    generated_caption: str = ""

    def _repr_png_(self) -> bytes:
        return self.picture().png


@dataclass(frozen=True, repr=False)
class TableView(ItemView):
    _table: Table

    @property
    def cells(self) -> list[Cell]:
        """In row order, each with its `row`, `column`, spans, `text`, `page` and `box`."""
        return self._table.cells

    def header_paths(self) -> tuple[list[list[Cell]], list[list[Cell]]]:
        """The header cells of each row and of each column, outermost first."""
        return self._table.header_paths()

    def frame(self) -> pd.DataFrame:
        """The cells as printed, under their header paths."""
        table = self._table
        grid = [[""] * table.columns for _ in range(table.rows)]
        for cell in table.cells:
            for row in grid[cell.row : cell.row + cell.row_span]:
                row[cell.column] = cell.text
        names = [" / ".join(cell.text for cell in path) for path in table.header_paths()[1]]
        return pd.DataFrame(grid[table.header_rows :], columns=names if any(names) else None)

    def _repr_html_(self) -> str:
        rows = groupby(self._table.cells, key=lambda cell: cell.row)
        body = "".join(f"<tr>{''.join(map(self._cell, cells))}</tr>" for _, cells in rows)
        return f"<table><caption>{escape(self.caption)}</caption>{body}</table>"

    def _cell(self, cell: Cell) -> str:
        tag = "th" if cell.row < self._table.header_rows else "td"
        spans = f'rowspan="{cell.row_span}" colspan="{cell.column_span}"'
        return f"<{tag} {spans}>{escape(cell.text)}</{tag}>"


@dataclass(frozen=True, repr=False)
class Document:
    """A parsed file. Made by `gleanery.parse` and `Corpus.document`."""

    file: str
    _document: Enriched
    markdown: str
    _pdf: Path | None

    @property
    def language(self) -> str:
        return self._document.language

    @property
    def pages(self) -> list[Page]:
        """Each with its `number`, `width`, `height` and `words`."""
        return self._document.pages

    @property
    def blocks(self) -> list[Block]:
        """In reading order, each with its `kind`, `text`, `page` and `box`."""
        return self._document.blocks

    def words_of(self, holder: Block | Cell) -> list[Word]:
        return self._document.words_of(holder)

    @property
    def readings(self) -> pd.DataFrame:
        """Which engine read what on each page, and why."""
        return readings_of(self._document)

    def blocks_on(self, number: int) -> pd.DataFrame:
        """The blocks of a page, under the numbers that `page` draws on them."""
        return blocks_of(self._document, number)

    def page(self, number: int, layers: str | Sequence[str] = LAYERS) -> Picture:
        """A page with what the parser saw: characters, rules, blocks, gaps, cells and order."""
        return draw_page(_present(self._pdf), self._document, number, layers)

    @property
    def sections(self) -> pd.DataFrame:
        rows = ((s.title, s.level, s.pages) for s in self._document.sections)
        return pd.DataFrame(rows, columns=["title", "level", "pages"])

    @property
    def tables(self) -> list[TableView]:
        return [
            TableView(self._caption(table), table.regions, self._pdf, table)
            for table in self._document.tables
        ]

    @property
    def figures(self) -> list[FigureView]:
        said = {
            d.figure: (d.generated_text, d.generated_caption) for d in self._document.descriptions
        }
        return [
            FigureView(self._caption(f), [Region(f.page, f.box)], self._pdf, *said.get(f.id, ()))
            for f in self._document.figures
        ]

    def _caption(self, item: Table | Figure) -> str:
        return next((block.text for block in self._document.blocks if block.id == item.caption), "")

    def __repr__(self) -> str:
        document = self._document
        parts = ("pages", "tables", "figures")
        facts = document.reason or ", ".join(f"{n}: {len(getattr(document, n))}" for n in parts)
        return f"{self.file} ({facts})"

    def _repr_html_(self) -> str:
        outline = "".join(
            f'<div style="margin-left:{section.level}em">{escape(section.title)} '
            f'<span style="opacity:.6">p. {min(section.pages, default="")}</span></div>'
            for section in self._document.sections[:SECTIONS_SHOWN]
            if section.title
        )
        return f"<p><b>{escape(repr(self))}</b></p>{outline}"
