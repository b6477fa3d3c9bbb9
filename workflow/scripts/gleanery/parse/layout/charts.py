"""Know a chart by its value axis, bars or slices, before its grid lines pass for a table."""

import re
from collections.abc import Iterator, Sequence
from itertools import compress, pairwise

from gleanery.model.box import Box
from gleanery.parse.layout.clusters import distinct, share_within, shared_areas, touching
from gleanery.parse.layout.figures import MAX_PAGE_SHARE
from gleanery.parse.layout.sheet import Sheet, Token, tokens_in
from gleanery.parse.patterns import CAPTION, YEAR
from gleanery.pdf.shapes import WHITE, Shape

MIN_TICKS = 4
MIN_BARS = 3
MANY_HEIGHTS = 5
MIN_SLICES = 2
MIN_DIAMETER = 50.0
MAX_SLICES = 200
AXIS_REACH = 30.0
MAX_FRAME_GROWTH = 3.0
MAX_BARS = 2000
# Words for each 10,000 square points; a page of prose has about 16.
MAX_WORD_DENSITY = 12.0

_TICK = re.compile(r"[-−]?\d[\d.,'’]{0,14}%?", re.ASCII)


def find_charts(sheet: Sheet) -> list[Box]:
    if len(sheet.shapes) < MIN_SLICES and not sheet.images:
        return []
    plots = [plot for axis in _axes(sheet.tokens) if (plot := _plot_at(axis, sheet))]
    areas = [shape for shape in sheet.shapes[:MAX_BARS] if shape.is_area and shape.colour != WHITE]
    # Outlined letters are not rectangular either, but a rounded bar is larger.
    rounded = [
        s for s in areas if not s.rectangular and max(s.box.width, s.box.height) > AXIS_REACH
    ]
    fills = [shape.box for shape in areas if shape.rectangular] + [shape.box for shape in rounded]
    plots += _pies(rounded[:MAX_SLICES], sheet.tokens)
    plots += _bar_groups(fills)
    plots += [Box(-b.y1, b.x0, -b.y0, b.x1) for b in _bar_groups(_on_end(fills, sheet))]
    framed = [_framed(Box.around(group), sheet) for group in touching(plots, 0)]
    return [Box.around(group) for group in touching(framed, -2)]


def _axes(tokens: Sequence[Token]) -> Iterator[Box]:
    """Numbers that fall by equal steps, at equal distances, with no table's row beside them."""
    by_edge: dict[int, list[Token]] = {}
    for token in tokens:
        if not token.text.isalpha() and _TICK.fullmatch(token.text):
            by_edge.setdefault(round(token.box.x1 / 3), []).append(token)
    for edge in sorted(by_edge):
        column = sorted(by_edge[edge] + by_edge.get(edge + 1, []), key=lambda token: token.box.y0)
        for ticks in _progressions(column):
            is_years = all(YEAR.fullmatch(tick.text) for tick in ticks)
            if not is_years and sum(_has_neighbour(t, tokens) for t in ticks) < len(ticks) / 2:
                yield Box.around(tick.box for tick in ticks)


def _progressions(column: list[Token]) -> Iterator[list[Token]]:
    runs: list[list[Token]] = []
    last = 0, 0.0
    for upper, lower in pairwise(column):
        step, distance = _digits(upper) - _digits(lower), lower.box.y0 - upper.box.y0
        if step > 0 and step == last[0] and abs(distance - last[1]) < 1.5:
            runs[-1].append(lower)
        else:
            runs.append([upper, lower])
        last = step, distance
    return (run for run in runs if len(run) >= MIN_TICKS)


def _digits(token: Token) -> int:
    return int(re.sub(r"[^\d-]", "", token.text.replace("−", "-")))


def _has_neighbour(tick: Token, tokens: Sequence[Token]) -> bool:
    box, reach = tick.box, 14 * tick.size
    return any(
        abs(other.box.y0 - box.y0) < 0.3 and other is not tick and other.text != "%"
        for other in tokens
        if box.x0 - reach < other.box.x1 and other.box.x0 < box.x1 + reach
    )


def _plot_at(axis: Box, sheet: Sheet) -> Box | None:
    """A picture in which OCR has read an axis, or else what is drawn beside it."""
    is_read = all(token.word.origin != "text" for token in tokens_in(sheet.tokens, axis))
    for image in sheet.images if is_read and sheet.has_own_text else ():
        if image.holds_centre_of(axis) and image.area < sheet.width * sheet.height / 2:
            return image
    if len(sheet.shapes) < MIN_SLICES:
        return None
    zone = axis.padded(AXIS_REACH)
    parts = [
        box
        for box in (*sheet.across, *(shape.box for shape in sheet.shapes))
        if axis.x1 - 3 < box.x0 < zone.x1 and zone.y0 < box.y0 and box.y1 < zone.y1
    ]
    plot = Box.around([axis, *parts])
    return plot if plot.width > axis.width + 2 * AXIS_REACH else None


def _pies(shapes: list[Shape], tokens: Sequence[Token]) -> Iterator[Box]:
    """A few slices are too few pieces to pass for a drawing, so the numbers at them decide."""
    colours = {shape.box: shape.colour for shape in shapes}
    for group in touching(list(colours), 1):
        box = Box.around(group)
        is_round = box.width > MIN_DIAMETER and 0.9 < box.height / box.width < 1.1
        if is_round and len({colours[own] for own in group}) >= MIN_SLICES:
            near = tokens_in(tokens, box.padded(2 * AXIS_REACH))
            shares = sum(token.text.rstrip(")").endswith("%") for token in near)
            close = tokens_in(near, box.padded(1.5 * AXIS_REACH))
            numbers = sum(bool(_TICK.fullmatch(token.text)) for token in close)
            if max(shares, numbers) >= MIN_SLICES:
                yield box


def _on_end(fills: list[Box], sheet: Sheet) -> list[Box]:
    """Bars that run across, turned upright. A fill under words shades its whole line."""
    words = [token.box for token in sheet.tokens if token.text[0].isalpha()]
    is_bare = shared_areas(fills, words).sum(axis=1) == 0 if len(fills) >= MIN_BARS else []
    bare = set(compress(fills, is_bare))
    shaded = {(round(b.y0), round(b.y1)) for b in fills if b not in bare}
    bars = (b for b in fills if b in bare and (round(b.y0), round(b.y1)) not in shaded)
    return [Box(b.y0, -b.x1, b.y1, -b.x0) for b in bars]


def _bar_groups(all_fills: list[Box]) -> list[Box]:
    """Upright fills of one width and many heights that stand on one line."""
    by_width: dict[int, list[Box]] = {}
    for fill in all_fills:
        by_width.setdefault(round(fill.width), []).append(fill)
    groups = []
    for fills in (fills for fills in by_width.values() if len(fills) >= MIN_BARS):
        by_foot: dict[int, list[Box]] = {}
        for fill in fills:
            by_foot.setdefault(round(fill.y1), []).append(fill)
        for bars in by_foot.values():
            heights, places = distinct((b.y0 for b in bars), 1), distinct((b.x0 for b in bars), 2)
            if min(len(heights), len(places)) >= min(max(MIN_BARS, 0.6 * len(bars)), MANY_HEIGHTS):
                groups.append(_with_stacks(bars, fills))
    return groups


def _with_stacks(bars: list[Box], fills: list[Box]) -> Box:
    feet = set(bars)
    return Box.around(b for group in touching(fills, 1) if feet.intersection(group) for b in group)


def _framed(plot: Box, sheet: Sheet) -> Box:
    """The largest frame or ground around the plot that holds little else."""
    largest = MAX_PAGE_SHARE * sheet.width * sheet.height  # Not the ground of a slide.
    frames = [
        shape.box
        for shape in sheet.shapes
        if plot.area < shape.box.area < min(MAX_FRAME_GROWTH * plot.area, largest)
        and share_within(plot, shape.box) > 0.8
    ]
    for frame in sorted(frames, key=lambda frame: -frame.area):
        words = [token.text for token in tokens_in(sheet.tokens, frame) if token.text[0].isalpha()]
        is_sparse = len(words) < MAX_WORD_DENSITY * (frame.area - plot.area) / 10_000 + 20
        if is_sparse and not any(CAPTION.match(f"{word} 1") for word in words):
            return Box.around([frame, plot])
    return plot
