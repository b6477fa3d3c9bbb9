"""Join the parts of a table that runs over page breaks."""

from msgspec.structs import replace

from gleanery.model.document import FURNITURE, Cell, Page, Table
from gleanery.parse.parts import Part
from gleanery.parse.patterns import CONTINUED, YEAR, caption_label, is_number

MAX_WIDTH_CHANGE = 0.25
MAX_NOTICE_WORDS = 8


def join_continued(parts: list[Part], pages: list[Page]) -> list[Part]:
    """The parts, with each continuation moved into the table that it continues."""
    kept = []
    first: Part | None = None
    attached = {part.caption for part in parts}
    captions_follow = False
    for part in parts:
        table = part.table
        if table and part.caption:
            captions_follow = _has_caption_below(part)
        if first and captions_follow and part not in attached and _is_caption_of(part, first):
            first.caption = part
        if table and first and first.table and _continues(first, part, pages):
            if _has_caption_below(part):
                first.caption = first.caption or part.caption
            _append(first.table, table, pages)
            continue
        kept.append(part)
        if table:
            first = part
        elif not _is_between(part):
            first = None
    return kept


def _is_between(part: Part) -> bool:
    block = part.block
    is_short = block.kind == "caption" or len(block.words) <= MAX_NOTICE_WORDS
    is_notice = is_short and CONTINUED.search(block.text) is not None
    return block.kind in FURNITURE or block.kind == "footnote" or is_notice


def _has_caption_below(part: Part) -> bool:
    return part.caption is not None and part.caption.box.y_mid > part.box.y_mid


def _is_caption_of(part: Part, first: Part) -> bool:
    """A table that fills its page pushes the caption under it to the next."""
    label = caption_label(part.block.text) if part.block.kind == "caption" else None
    return bool(label and label["table"]) and not first.caption


def _continues(first: Part, part: Part, pages: list[Page]) -> bool:
    table, rest = first.table, part.table
    assert table
    assert rest
    last, region = table.regions[-1], rest.regions[0]
    if region.page != last.page + 1 or rest.columns != table.columns:
        return False
    closes_both = _has_caption_below(part) and not first.caption
    if part.caption and not closes_both and not CONTINUED.search(part.caption.block.text):
        return False
    if _repeated_rows(table, rest):
        return True
    is_as_wide = abs(region.box.width - last.box.width) <= MAX_WIDTH_CHANGE * last.box.width
    return is_as_wide and not _has_own_header(rest, pages[region.page - 1])


def _top(table: Table, rows: int) -> list[Cell]:
    """Reads no further than it must, since the table may have grown over a thousand pages."""
    return [cell for cell in table.cells[: rows * table.columns] if cell.row < rows]


def _repeated_rows(table: Table, rest: Table) -> int:
    rows = max(table.header_rows, 1)
    texts = [[cell.text.casefold() for cell in _top(t, rows) if cell.text] for t in (table, rest)]
    return rows if texts[0] == texts[1] else 0


def _has_own_header(table: Table, page: Page) -> bool:
    first = [cell for cell in _top(table, 1) if cell.text]
    later = [cell for cell in table.cells if cell.row and cell.text]

    def is_bold(cells: list[Cell]) -> bool:
        return all(page.words[word].bold for cell in cells for word in cell.words)

    def is_amount(cell: Cell) -> bool:
        return is_number(cell.text) and not YEAR.fullmatch(cell.text)

    if len(first) > 1 and is_bold(first) and not is_bold(later) and not any(map(is_amount, first)):
        return True
    amounts = [cell.column for cell in later if is_amount(cell)]
    over_amounts = [cell for cell in first if amounts.count(cell.column) > (table.rows - 1) / 2]
    return bool(over_amounts) and not any(map(is_amount, over_amounts))


def _append(table: Table, rest: Table, pages: list[Page]) -> None:
    skipped = _repeated_rows(table, rest)
    shift = table.rows - skipped
    table.cells += [
        replace(c, row=c.row + shift)
        for c in rest.cells
        if c.row + c.row_span > skipped and c.row >= skipped
    ]
    table.rows += rest.rows - skipped
    table.regions += rest.regions
    table.doubts = list(dict.fromkeys(table.doubts + rest.doubts))
