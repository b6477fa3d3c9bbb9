"""Legends: small samples of paint, each with a name beside it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gleanery.model.box import Box
from gleanery.parse.charts.lettering import Label, with_wrapped_lines
from gleanery.parse.charts.scene import Paint, Patch, Scene, Stroke, gap_between, holds
from gleanery.parse.layout.clusters import distinct, touching

# In ems.
SWATCH_HEIGHTS = (0.25, 3.4)
SWATCH_WIDTHS = (0.25, 6.0)
NAME_GAP = 2.0
ENTRY_GAP = 10.0
LEGEND_REACH = 14.0
USUAL_SIZE = 9.0  # Of an em, in points.
# Differences of paint, on the scale of `Paint.contrast`.
SAME_DRAWN, SAME_SEEN = 12, 30
OTHER_STYLE = 14
TOO_ALIKE = 3


@dataclass(eq=False)
class Entry:
    """`parts` are what its swatch is drawn of, such as a line and a marker."""

    name: Label
    swatch: Box
    parts: list[Patch | Stroke]
    lines: list[Label]

    @property
    def box(self) -> Box:
        return Box.around([self.swatch, self.name.shown])

    @property
    def is_line(self) -> bool:
        long = [part.box for part in self.parts if part.box.width > 0.7 * self.swatch.width]
        return any(box.height < min(box.width / 5, 0.35 * self.name.size) for box in long)

    def difference(self, paint: Paint, is_line: bool, limit: int) -> float | None:
        differences = [
            contrast
            + OTHER_STYLE * abs(paint.opacity - part.paint.opacity) * 2
            + OTHER_STYLE * (paint.dashes != part.paint.dashes) * (1 + (not paint.dashes)) / 2
            + OTHER_STYLE * (is_line != self.is_line)
            for part in self.parts
            for is_paler in [is_line and limit == SAME_SEEN and isinstance(part, Patch)]
            if (contrast := part.paint.contrast(paint.deepened(part.paint) if is_paler else paint))
            <= limit
        ]
        return min(differences, default=None)


class Legend:
    """The entries that serve one chart."""

    def __init__(self, entries: list[Entry], limit: int) -> None:
        self.entries, self._limit = entries, limit
        self._known: dict[tuple[Paint, bool], list[Entry]] = {}

    def matching(self, paint: Paint, *, is_line: bool = False) -> list[Entry]:
        """The entry with this paint; several if the legend uses it for different names."""
        if (paint, is_line) not in self._known:
            rated = [(e.difference(paint, is_line, self._limit), e) for e in self.entries]
            least = min((d for d, _ in rated if d is not None), default=0.0)
            best = {e.name.text: e for d, e in rated if d is not None and d <= least + TOO_ALIKE}
            self._known[paint, is_line] = list(best.values())
        return self._known[paint, is_line]

    @property
    def words(self) -> set[int]:
        return {line.first for entry in self.entries for line in entry.lines}


def find_legends(scene: Scene) -> list[list[Entry]]:
    """Groups of entries. Names stand right of their swatches, unless more fit on the left."""
    names = [label for label in scene.labels if not label.angle and _may_name(label)]
    size = max((name.size for name in names), default=0.0)
    marks: list[Patch | Stroke] = [*scene.patches, *scene.strokes]
    small = [m for m in marks if m.box.height < SWATCH_HEIGHTS[1] * size and m.box.width < 6 * size]
    if len(small) * len(names) > 400_000:
        return []
    small += _overlooked(_entries(names, small, 1), names, scene) if scene.paint_at else []
    sides = [_groups(_entries(names, small, side), scene) for side in (1, -1)]
    groups: list[list[Entry]] = []
    for group in sorted(sides[0] + sides[1], key=lambda group: -len(group)):
        used = {part for other in groups for entry in other for part in entry.parts}
        if not any(part in used for entry in group for part in entry.parts):
            groups.append(group)
    starts = {entry.name for group in groups for entry in group}
    for group in groups:
        _unwrap(group, [label for label in scene.labels if label not in starts])
    return groups


def legend_for(
    box: Box, paints: Sequence[tuple[Paint, bool]], groups: list[list[Entry]], scene: Scene
) -> Legend:
    """Of the legends near the box, those that explain its paints, the nearest first."""
    limit = SAME_SEEN if scene.is_picture else SAME_DRAWN
    rated = []
    for group in groups:
        legend = Legend(group, limit)
        explained = {key for key in paints if legend.matching(key[0], is_line=key[1])}
        used = {entry for key in explained for entry in legend.matching(key[0], is_line=key[1])}
        gap = min((gap_between(entry.box, box) for entry in used), default=0.0)
        if explained and gap / group[0].name.size < LEGEND_REACH + 20 * (len(explained) > 1):
            fit = 2 * len(explained) / len(paints) + len(used) / len(group) / 2
            rated.append((gap / (LEGEND_REACH * USUAL_SIZE) - fit, group, explained))
    entries: list[Entry] = []
    done: set[tuple[Paint, bool]] = set()
    for _, group, explained in sorted(rated, key=lambda rating: rating[0]):
        if not explained & done or (len(explained - done) > 0 and _is_beside(group, entries)):
            entries += group
            done |= explained
    return Legend(entries, limit)


def _overlooked(entries: list[Entry], names: list[Label], scene: Scene) -> Iterator[Patch]:
    """In a picture, the swatches of names that stand in one column with known entries."""
    for name in (name for name in names if not any(entry.name is name for entry in entries)):
        column = [e for e in entries if abs(e.name.box.x0 - name.box.x0) < 0.6 * name.size]
        if column and scene.paint_at:
            model = min(column, key=lambda entry: abs(entry.name.box.y0 - name.box.y0))
            (x0, y0, x1, y1), down = model.swatch, name.box.y_mid - model.name.box.y_mid
            box = Box(x0, y0 + down, x1, y1 + down)
            if abs(down) < ENTRY_GAP * name.size and (paint := scene.paint_at(box)):
                yield Patch([], box, paint, is_rectangle=True)


def _is_beside(group: list[Entry], others: list[Entry]) -> bool:
    return any(abs(a.swatch.y_mid - b.swatch.y_mid) < 1 for a in group for b in others)


def _may_name(label: Label) -> bool:
    return label.is_name and any(map(str.isalnum, label.text))


def _entries(names: list[Label], marks: list[Patch | Stroke], side: int) -> list[Entry]:
    best: dict[Patch | Stroke, tuple[float, Entry]] = {}
    for name in names:
        box, size = name.box, name.size
        if side < 0:  # Names of unequal length may begin in line, and their swatches too.
            column = [
                other.box.x1
                for other in names
                if abs(other.box.x0 - box.x0) < size / 4 and abs(other.box.y0 - box.y0) < 6 * size
            ]
            box = Box(box.x0, box.y0, min(max(column), box.x1 + ENTRY_GAP * size), box.y1)
        near = [
            (gap, mark)
            for mark in marks
            if abs(mark.box.y_mid - box.y_mid) < 0.85 * size
            and -0.2 * size
            < (gap := box.x0 - mark.box.x1 if side > 0 else mark.box.x0 - box.x1)
            < NAME_GAP * size
            and _is_swatch(mark, size)
        ]
        if not near:
            continue
        _, main = min(near, key=lambda n: n[0] + 2 * abs(n[1].box.y_mid - box.y_mid))
        zone = Box(
            main.box.x0 - 1, main.box.y_mid - size / 2, main.box.x1 + 1, main.box.y_mid + size / 2
        )
        parts = [m for m in marks if m is main or _is_part(m, main, zone, size)]
        swatch = Box.around(part.box for part in parts)
        owner = min(parts, key=id)
        # A wrapped name has two lines near its swatch, and begins with the upper one.
        rank = box.y0 if abs(swatch.y_mid - box.y_mid) > 0.3 * size else float("-inf")
        if owner not in best or rank < best[owner][0]:
            best[owner] = rank, Entry(name, swatch, parts, [name])
    return [entry for _, entry in best.values()]


def _is_swatch(mark: Patch | Stroke, size: float) -> bool:
    width, height = mark.box.width / size, mark.box.height / size
    if isinstance(mark, Stroke):
        return height < 0.1 and 0.7 < width < SWATCH_WIDTHS[1]
    is_flat = mark.is_rectangle and width > 0.7
    is_high = SWATCH_HEIGHTS[0] < height < SWATCH_HEIGHTS[1]
    is_high &= height < 1.9 or 0.6 < width / height < 1.7
    return (is_high or (is_flat and height < 1)) and SWATCH_WIDTHS[0] < width < SWATCH_WIDTHS[1]


def _is_part(mark: Patch | Stroke, main: Patch | Stroke, zone: Box, size: float) -> bool:
    is_level = abs(mark.box.y_mid - main.box.y_mid) < 0.4 * size
    return is_level and mark.box.x_overlap(zone) > 0 and _is_swatch(mark, size)


def _groups(entries: list[Entry], scene: Scene) -> list[list[Entry]]:
    """Entries that stand near each other, in rows or columns, and are not marks of the plot."""
    entries = [entry for entry in entries if not _is_data(entry, scene)]
    reach = {
        Box(b.x0, b.y0 - 2 * size, b.x1 + ENTRY_GAP * size, b.y1 + 2 * size): entry
        for entry in entries
        for b, size in [(entry.box, entry.name.size)]
    }
    groups = [[reach[box] for box in boxes] for boxes in touching(list(reach), 0)]
    return [group for group in groups if _is_legend(group)]


def _is_legend(group: list[Entry]) -> bool:
    """Bullets, tick marks and the bars of one series have one paint for all their texts."""
    boxes = [e.swatch for e in group if abs(e.swatch.height - group[0].swatch.height) < 0.3]
    if group[0].swatch.height > 2 and len(distinct((box.width for box in boxes), 2)) > 2:
        return False  # Short bars.
    is_pair = len(group) == 2 and abs(group[0].swatch.width - group[1].swatch.width) < 0.5
    return len(group) == 1 or is_pair or len({entry.parts[-1].paint for entry in group}) > 1


def _is_data(entry: Entry, scene: Scene) -> bool:
    """A tick mark, a short bar or the last marker of a line has a name beside it too."""
    swatch = entry.swatch
    near = swatch.padded(0.3 + scene.blur)
    long = (rule for rule in scene.rules if rule.height > 3 * entry.name.size and not rule.width)
    met = {
        rule.x0 > swatch.x_mid
        for rule in long
        if min(rule.x_overlap(near), rule.y_overlap(swatch)) >= 0
        # In a picture, a grid line seems to run on under a swatch that stands at its end.
        and not (scene.is_picture and swatch.height > 3 and rule.y0 > swatch.y0 - 1.5)
    }
    # An axis is on one side of it, and the frame of a legend's swatches on both.
    return len(met) == 1 or any(
        holds(near, Box(*end, *end))
        for stroke in scene.strokes
        if stroke.box.width > SWATCH_WIDTHS[1] * entry.name.size and len(stroke.points) > 2
        for end in (stroke.points[0], stroke.points[-1])
    )


def _unwrap(group: list[Entry], others: list[Label]) -> None:
    for entry in group:
        for other in others:  # After a double space.
            name, gap = entry.name, other.box.x0 - entry.name.box.x1
            is_next = other.first == name.last + 1 and abs(other.box.y_mid - name.box.y_mid) < 1
            if is_next and 0 < gap < 0.8 * name.size and not other.amount:
                entry.name = name.joined(other)
                entry.lines.append(other)
        below = [o for o in others if abs(o.box.x0 - entry.name.box.x0) < 0.4 * entry.name.size]
        entry.name, lines = with_wrapped_lines(entry.name, below)
        entry.lines += lines
