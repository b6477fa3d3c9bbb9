"""Whether a grid of words is a table, and not a list, a chart, a formula or columns of prose."""

from collections.abc import Sequence

from gleanery.model.box import Box
from gleanery.parse.engine import Proposal
from gleanery.parse.layout.clusters import share_within
from gleanery.parse.layout.sheet import Sheet, Token
from gleanery.parse.patterns import is_marker
from gleanery.parse.tables.extent import trimmed
from gleanery.parse.tables.grid import Layout, lay_out
from gleanery.parse.tables.ruled import is_drawing
from gleanery.parse.tables.ruling import Ruling
from gleanery.pdf.shapes import edges_of

MIN_FILLED_SHARE = 0.45
MIN_VALUE_SHARE = 0.25


def proposed_table(
    tokens: list[Token], box: Box, proposal: Proposal, ruling: Ruling
) -> Layout | None:
    """The table in a region that an engine points at."""
    table = trimmed(tokens, box, ruling)
    if table and proposal.grid and _is_unsure_of_rows(table, ruling):
        grid = proposal.grid() if callable(proposal.grid) else proposal.grid
        borders = [Box(table.box.x0, y, table.box.x1, y) for y in grid.ys[1:-1]]
        table = lay_out(
            table.tokens, table.box, Ruling(borders, [*ruling.down, *edges_of(table.box)[2:]])
        )
    if not table or min(table.rows, table.columns) < 2 or len(table.filled) < 4 or _is_list(table):
        return None
    return table


def _is_unsure_of_rows(table: Layout, ruling: Ruling) -> bool:
    """With neither rules nor numbers, a wrapped line looks much like a new row."""
    has_rules = len(ruling.within(table.box).across) > table.rows / 2
    return not has_rules and table.value_share < MIN_VALUE_SHARE / 2


def is_possible(table: Layout, sheet: Sheet, figures: Sequence[Box]) -> bool:
    if table.rows < 2 or _is_list(table):
        return False
    in_figure = any(share_within(table.box, figure.padded(20)) > 0.5 for figure in figures)
    return not is_drawing(sheet, table.box) and (is_dense(table) or not in_figure)


def is_dense(table: Layout) -> bool:
    return table.filled_share > 0.8 and table.rows > 2 and table.columns > 2


def is_convincing(table: Layout) -> bool:
    """Whether geometry alone may call it a table."""
    if table.filled_share < MIN_FILLED_SHARE:
        return False
    texts = [slot.text for slot in table.filled]
    if sum("=" in text for text in texts) > 0.15 * len(texts):
        return False
    if table.value_share >= MIN_VALUE_SHARE:
        return table.rows > 2 or (table.columns > 2 and table.filled_share > 0.8)
    return table.rows > 3 and table.columns > 2 and table.filled_share > 0.7


def _column(table: Layout, column: int) -> list[str]:
    return [slot.text for slot in table.filled if slot.left == column]


def _is_list(table: Layout) -> bool:
    first = _column(table, 0)
    return table.columns == 2 and sum(map(is_marker, first)) > 0.7 * len(first)
