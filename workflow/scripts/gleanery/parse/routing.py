"""The signs of doubt that send a page from geometry to a layout model."""

from itertools import pairwise

from gleanery.model.box import Box
from gleanery.parse.layout.analysis import Analysis
from gleanery.parse.layout.clusters import share_within
from gleanery.parse.parts import Part
from gleanery.parse.patterns import NOTE
from gleanery.parse.structure.headings import has_unclear_heading
from gleanery.parse.tables.choice import MIN_VALUE_SHARE
from gleanery.parse.tables.grid import Layout

MIN_REGULAR_SHARE = 0.5
MIN_CLEAN_SHARE = 0.8
MIN_NUMERIC_SHARE = 0.6
MIN_CLEAN_ROWS = 12
MAX_CHANCE_CELLS = 4
MIN_PARALLEL_RULES = 3
MIN_PAGES_TO_LEARN = 3
REACH = 12.0
MIN_RULE_WIDTH = 100.0


def doubts_about(draft: Analysis, parts: list[Part], page_count: int) -> list[str]:
    """Why the draft of a page may be wrong, in words for `document.json`."""
    signs = {
        "aligned entries outside any ruled table": any(
            _is_doubtful(table, draft) for table in draft.unruled
        ),
        "ruling outside any table": _has_stray_ruling(draft),
        "a ragged grid": any(table.filled_share < MIN_REGULAR_SHARE for table in draft.tables),
        "a possible heading, in a file too short to learn its fonts from": (
            page_count < MIN_PAGES_TO_LEARN and has_unclear_heading(parts)
        ),
    }
    return [sign for sign, is_seen in signs.items() if is_seen]


def _is_doubtful(table: Layout, draft: Analysis) -> bool:
    """Not a legend, nor a few phrases that stand side by side by chance."""
    if table in draft.tables:
        return not _is_clean(table)
    is_legend = any(share_within(table.box, p.box.padded(REACH)) > 0.9 for p in draft.pictures)
    is_chance = len(table.filled) <= MAX_CHANCE_CELLS and table.value_share < MIN_NUMERIC_SHARE / 2
    return not (is_legend or is_chance or _is_clean(table) or _is_in_columns(table))


def _is_in_columns(table: Layout) -> bool:
    """Text that was painted one column after the other, with other text in between."""
    places = sorted(token.index for token in table.tokens)
    is_interrupted = places[-1] - places[0] > 1.1 * len(places)
    return is_interrupted and table.value_share < MIN_VALUE_SHARE / 2


def _is_clean(table: Layout) -> bool:
    """A full grid of numbers, or a long one of anything, needs no second opinion."""
    is_numeric = table.value_share >= MIN_NUMERIC_SHARE and table.rows > 3
    is_long = table.rows >= MIN_CLEAN_ROWS
    return table.columns > 2 and table.filled_share >= MIN_CLEAN_SHARE and (is_numeric or is_long)


def _has_stray_ruling(draft: Analysis) -> bool:
    """Parallel rules of one width, with text side by side between them."""
    explained = [table.box.padded(REACH) for table in draft.tables]
    explained += [picture.box.padded(REACH) for picture in draft.pictures]
    heights: dict[tuple[int, int], list[float]] = {}
    for rule in draft.ruling.across:
        if rule.width > MIN_RULE_WIDTH and not any(
            share_within(rule.padded(1), box) > 0.5 for box in explained
        ):
            heights.setdefault((round(rule.x0 / 8), round(rule.x1 / 8)), []).append(rule.y0)
    return any(
        len(ys) >= MIN_PARALLEL_RULES
        and any(
            _has_entries(Box(8 * left, top, 8 * right, bottom), draft)
            for top, bottom in pairwise(sorted(ys))
        )
        for (left, right), ys in heights.items()
    )


def _has_entries(band: Box, draft: Analysis) -> bool:
    """A credit beside a source, under a figure, is no row."""
    items = [picture.box for picture in draft.pictures] + [table.box for table in draft.tables]
    if any(share_within(item, band) > 0.5 for item in items):
        return False
    inside = [paragraph for paragraph in draft.paragraphs if band.holds_centre_of(paragraph.box)]
    boxes = [paragraph.box for paragraph in inside if not NOTE.match(paragraph.lines[0].text)]
    return any(a.x1 < b.x0 and a.y_overlap(b) > 0 for a in boxes for b in boxes)
