"""Which series a mark belongs to, and what the chart is called."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from gleanery.model.box import Box
from gleanery.parse.charts.legend import Entry, Legend
from gleanery.parse.charts.lettering import Label, with_wrapped_lines
from gleanery.parse.charts.marks import Mark
from gleanery.parse.charts.scene import Paint, Scene, gap_between

ONE_COLOUR = "two series have one colour"
UNNAMED = "nothing names its series"
# In ems.
NAME_REACH = 3.0
TITLE_REACH = 5.0


def name_series(marks: list[Mark], legend: Legend, labels: list[Label], scene: Scene) -> None:
    by_paint: dict[tuple[str, Paint], list[Mark]] = defaultdict(list)
    for mark in marks:
        by_paint[mark.kind, mark.paint].append(mark)
    _give_entries(by_paint, legend, scene)
    sharing = Counter(mark.category_name or mark for mark in marks)
    is_plain = max(sharing.values()) == 1 and all(mark.category_name for mark in marks)
    is_borrowed = is_plain and not scene.is_picture and _is_borrowed(legend, marks, scene)
    for mark in marks * is_borrowed:
        mark.series = mark.legend = None
    if max(sharing.values()) == 1 and not legend.entries:
        return
    for side in [] if legend.entries else [-1] if scene.is_turned else [1, -1]:
        if not any(mark.series for mark in marks):
            _name_by_outer_marks(list(by_paint.values()), labels, side)
    for mark in marks:
        if not mark.series and not (mark.category_name and max(sharing.values()) == 1):
            mark.distrust(UNNAMED)


def _is_borrowed(legend: Legend, marks: list[Mark], scene: Scene) -> bool:
    """Marks have colours in common with the legend of another chart."""
    if not all(mark.series for mark in marks):
        return True
    plot = scene.on_page(Box.around(mark.box for mark in marks))
    is_far = all(gap_between(e.box, plot) > TITLE_REACH * e.name.size for e in legend.entries)
    is_line = any(e.is_line for e in legend.entries if e.name is marks[0].series)
    is_foreign = is_far or (is_line and marks[0].kind == "bars")
    return is_foreign and len({mark.series for mark in marks}) == 1 < len(legend.entries)


def _give_entries(
    by_paint: dict[tuple[str, Paint], list[Mark]], legend: Legend, scene: Scene
) -> None:
    seen = [paint for kind, paint in by_paint if kind == "areas" and scene.is_picture]
    opaque = _without_paper(seen, legend)
    for (kind, paint), own in by_paint.items():
        entries = legend.matching(opaque.get(paint, paint), is_line=kind == "lines")
        if entries and not scene.is_picture and _has_closer(paint, kind, entries[0], by_paint):
            continue
        for mark in own if entries else []:
            mark.series, mark.legend = entries[0].name, entries[0].box
            if len(entries) > 1:
                mark.distrust(ONE_COLOUR)


def _without_paper(paints: list[Paint], legend: Legend) -> dict[Paint, Paint]:
    """Areas are often paler than their swatches, and then all by the same share."""
    swatches = [part.paint for entry in legend.entries for part in entry.parts]
    return min(
        ({paint: paint.darkened(20 / share) for paint in paints} for share in range(20, 3, -1)),
        key=lambda own: sum(min(map(p.contrast, swatches), default=0) for p in own.values()),
    )


def _has_closer(paint: Paint, kind: str, entry: Entry, others: Iterable[tuple[str, Paint]]) -> bool:
    """A shade that is only similar to the entry's is not its series, if another is the same."""

    def contrast(other: Paint) -> int:
        return min(other.contrast(part.paint) for part in entry.parts)

    return any(k == kind and contrast(other) + 3 < contrast(paint) for k, other in others)


def _name_by_outer_marks(series: list[list[Mark]], labels: list[Label], side: int) -> None:
    """Names that stand right (1) or left of the plot, each at the height where its series ends."""
    ends = [max(own, key=lambda mark: side * mark.box.x_mid).box for own in series]
    edge = max(side * end.x_mid + end.width / 2 for end in ends)
    near = [
        label
        for label in labels
        if not label.words[0].angle
        and not label.amount
        and -2 < side * label.box.x_mid - label.box.width / 2 - edge < NAME_REACH * label.size
        and any(end.y_overlap(label.box) > -NAME_REACH * label.size for end in ends)
    ]
    wrapped = [with_wrapped_lines(label, near) for label in near]
    later = {line for _, lines in wrapped for line in lines}
    blocks = [name for (name, _), first in zip(wrapped, near, strict=True) if first not in later]
    outer = (n for n, end in enumerate(ends) if edge - side * end.x_mid - end.width / 2 < 2)
    order = sorted(outer, key=lambda n: ends[n].y_mid)
    for names in near, blocks:
        names = sorted(names, key=lambda name: name.box.y_mid)
        pairs = list(zip(order, names, strict=False))
        is_whole = side > 0 or (len(order) == len(series) > 1 and all(map(_is_short, names)))
        if (
            is_whole
            and len(names) == len(order)
            and all(ends[n].y_overlap(a.box) > -a.size for n, a in pairs)
        ):
            for number, name in pairs:
                for mark in series[number]:
                    mark.series, mark.legend = name, name.shown
            return


def _is_short(name: Label) -> bool:
    return len(name.words) < 9 and not name.text.endswith((".", "…", ":"))


def title_above(plot: Box, labels: Sequence[Label]) -> list[Label]:
    """The lines of the text that stands closest over a plot."""
    above = [
        label
        for label in labels
        if not label.words[0].angle
        and not label.amount
        and label.shown.y1 < plot.y0 + 1
        and label.shown.x_overlap(plot) > label.shown.width / 2
    ]
    lines: list[Label] = []
    for label in sorted(above, key=lambda label: -label.shown.y1):
        floor = lines[0].shown.y0 if lines else plot.y0
        if floor - label.shown.y1 > (0.8 if lines else TITLE_REACH) * label.size or len(lines) == 3:
            break
        lines.insert(0, label)
    return lines
