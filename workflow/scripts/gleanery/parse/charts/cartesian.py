"""Read one plot of bars, lines or areas."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from gleanery.model.box import Box
from gleanery.parse.charts import curves
from gleanery.parse.charts.axes import Scale
from gleanery.parse.charts.bars import baseline_of, find_bars, has_depth, pitch_of, rectangles_in
from gleanery.parse.charts.categories import OFF_YEAR, Categories, find_categories
from gleanery.parse.charts.data_labels import scale_from_labels, tie_labels
from gleanery.parse.charts.legend import Entry, Legend, legend_for
from gleanery.parse.charts.lettering import Label
from gleanery.parse.charts.marks import Mark, Reading
from gleanery.parse.charts.naming import name_series, title_above
from gleanery.parse.charts.plots import LABEL_MARGIN, Plot
from gleanery.parse.charts.scene import Patch, Scene, Stroke, gap_between, holds
from gleanery.parse.layout.clusters import touching

IN_DEPTH = "it is drawn in 3-D"
NO_CATEGORY = "no category is printed under it"
STRAY_SHARE = 0.12
TITLE_REACH = 4.0  # In ems.
SLIVER = 3.0  # Times the blur.


def read_plot(plot: Plot, scene: Scene, legends: list[list[Entry]]) -> list[Reading]:
    """One reading for each scale that has marks."""
    box = scene.on_page(plot.box)
    swatches = [e.swatch.padded(0.5) for group in legends for e in group if len(group) > 1]
    rectangles = rectangles_in(plot.reach, scene, swatches)
    if has_depth(rectangles, scene, plot.box):
        return [Reading(box, refusal=IN_DEPTH)]
    marks, legend, categories = _marks(plot, scene, legends, swatches, rectangles)
    if not marks:
        return []
    if refusal := next((axis.refusal for axis in plot.axes if axis.refusal), ""):
        return [Reading(box, refusal=refusal)]
    taken = {a.first for axis in plot.axes for a in axis.ticks} | legend.words
    taken |= {line.first for line in categories.lines}
    free = [label for label in scene.labels if label.first not in taken]
    name_series(marks, legend, free, scene)
    if scene.is_picture:
        _allow_for_slivers(marks, legend, scene)
    for axis in plot.axes:
        axis.title = _axis_title(axis, plot.box, free, scene)
    free = [label for label in free if not any(label in axis.title for axis in plot.axes)]
    zone = plot.reach.padded(LABEL_MARGIN)
    numbers = [label for label in free if label.amount and zone.holds_centre_of(label.box)]
    # A tick that OCR has misread, or one of the next plot, is no data label.
    beside = [box for box in plot.tick_columns if box.x_overlap(plot.box) < box.width / 2]
    numbers = [a for a in numbers if not any(holds(box.padded(1), a.box) for box in beside)]
    readings = []
    for scale, own in _scaled(marks, plot, numbers, scene):
        title = title_above(box, free)
        readings.append(Reading(box, own, scale.ticks, title, scale.title))
    is_adrift = sum(mark.is_floating for mark in marks) > len(marks) / 3
    for mark in marks:
        mark.is_floating |= is_adrift and mark.kind == "bars"
        _check(mark)
        mark.box = scene.on_page(mark.box)
    return readings


def _marks(
    plot: Plot,
    scene: Scene,
    legends: list[list[Entry]],
    swatches: list[Box],
    rectangles: list[Patch],
) -> tuple[list[Mark], Legend, Categories]:
    lines = curves.lines_in(plot.reach, scene)
    lines = [line for line in lines if not any(holds(box, line.box) for box in swatches)]
    areas = [] if scene.is_turned or not plot.axes else curves.areas_in(plot.reach, scene)
    zero, floor = plot.axes[0].zero if plot.axes else None, plot.box.y1
    filled = [*rectangles, *areas]
    baseline = plot.baseline or baseline_of(filled, zero, plot.reach, floor, scene.slack)
    bars = [] if baseline is None else find_bars(rectangles, baseline, scene)
    if baseline is None:
        baseline = zero if zero is not None and zero < floor + 3 else floor
    elif plot.axes:
        _anchor(plot.axes[0], baseline, scene)
    bent = [line for line in lines if len(line.points) > 2]
    shapes: list[Mark | Patch | Stroke] = [*bars, *areas, *bent]
    floor = max([floor, *(shape.box.y1 for shape in shapes)])
    paints = {(shape.paint, isinstance(shape, Stroke)) for shape in [*shapes, *lines]}
    # A lone short bar with its category beside it looks like an entry.
    drawn = {scene.on_page(bar.box) for bar in bars}
    legends = [g for g in legends if Box.rounded(*g[0].swatch) not in drawn]
    legend = legend_for(scene.on_page(plot.box), list(paints), legends, scene)
    # A piece of the axis's line is as wide as its bar now and then.
    stacks = Counter(bar.stack for bar in bars)
    solid = {bar.paint for bar in bars if bar.box.height > scene.slack}
    strays = [
        bar
        for bar in bars
        if bar.paint not in solid and abs(bar.head - baseline) < 2 and stacks[bar.stack] > 1
    ]
    bars = [bar for bar in bars if bar not in strays or legend.matching(bar.paint)]
    ticks = {a.first for axis in plot.axes for a in axis.ticks} | legend.words
    labels = [label for label in scene.labels if label.first not in ticks]
    xs = sorted({bar.box.x_mid for bar in bars})
    foot = Box(plot.box.x0, plot.box.y0, plot.box.x1, floor)
    pitch = pitch_of(bars)
    categories = find_categories(labels, foot, baseline, xs, pitch)
    is_clustered = any(b - a < 0.9 * pitch for a, b in pairwise(xs))
    # A few bars on a long axis may stand between its names.
    share = 0.1 if len(xs) < len(categories.places) / 3 else 0.5 if is_clustered else 0.3
    _name_categories(bars, categories, share * min(pitch, categories.spacing))
    if scene.is_turned:
        _check_for_loose_lines(bars, categories)
    if is_clustered:
        _check_clusters(bars, scene.slack)
    if bars:
        areas = [area for area in areas if legend.matching(area.paint)]
    points = curves.area_marks(areas, baseline, categories, scene)
    for line in [] if points and scene.is_picture else lines:
        if not any(curves.is_edge_of(line, area, scene.slack) for area in areas):
            points += _line(line, legend, categories, scene, has_company=bool(bars or areas))
    if not scene.is_turned:
        points += curves.marker_marks(plot.box, legend, bars + points, scene)
    _name_categories(points, categories, min(categories.spacing / 4, 8, pitch_of(points) / 2))
    return bars + points, legend, categories


def _check_for_loose_lines(bars: list[Mark], categories: Categories) -> None:
    """A name that no bar has, right at one that a bar has, may be its other line."""
    used = {bar.category for bar in bars}
    loose = [name for _, name in categories.places if name not in used]
    for bar in bars:
        name = bar.category
        if name and any(gap_between(name.box, other.box) < name.size / 3 for other in loose):
            is_centred = abs(name.box.x_mid - bar.box.x_mid) < name.size / 4
            bar.distrust("" if is_centred else "its name may have another line")


def _check_clusters(bars: list[Mark], slack: float) -> None:
    """Bars that touch have one name, and nearly every bar has one."""
    is_astray = sum(bar.doubt == NO_CATEGORY for bar in bars) > STRAY_SHARE * len(bars)
    for boxes in touching([bar.box for bar in bars], slack):
        own = [bar for bar in bars if bar.box in boxes]
        names = Counter(bar.category_name for bar in own)
        may_differ = len({bar.paint for bar in own}) < len(own)
        for bar in own:
            if is_astray or not (may_differ or names[bar.category_name] > len(own) / 2):
                bar.distrust("the names do not line up with the groups of bars")


def _allow_for_slivers(marks: list[Mark], legend: Legend, scene: Scene) -> None:
    """A segment that is too thin to be seen adds to its neighbours in the stack."""
    segments = Counter(mark.stack for mark in marks if mark.kind == "bars")
    if max(segments.values(), default=0) > 1:
        for mark in marks:
            if 0 < segments[mark.stack] < len(legend.entries):
                mark.unsteadiness += SLIVER * scene.blur


def _anchor(axis: Scale, baseline: float, scene: Scene) -> None:
    """Bars begin exactly at zero, whereas ticks and their labels may be set a little off."""
    zero = axis.zero
    if zero is not None and abs(zero - baseline) < 3 * scene.slack:
        axis.offset = -axis.slope * baseline
        axis.error = axis.error if axis.is_ruled else 0.1 + scene.blur


def _line(
    line: Stroke, legend: Legend, categories: Categories, scene: Scene, *, has_company: bool
) -> list[Mark]:
    """Not a grid line, an arrow or a leader: those have no entry, or no corners at categories."""
    entries = legend.matching(line.paint, is_line=True)
    is_listed = any(entry.is_line for entry in entries) or (bool(entries) and not has_company)
    is_level = line.box.height < 0.3
    if is_level and not (is_listed and len(line.points) > 2):
        return []
    marks = curves.line_marks(line, categories, scene)
    if is_listed:
        return marks if len(marks) > 1 else []
    is_series = len(marks) >= max(min(3, len(categories.places)), 2) and not has_company
    return marks if is_series and len(line.points) >= len(marks) else []


def _name_categories(marks: Sequence[Mark], categories: Categories, reach: float) -> None:
    for mark in marks:
        mark.category = categories.name_at(mark.box.x_mid, reach)
        if mark.category or not categories.places:
            continue
        year = categories.year_at(mark.box.x_mid)
        if year and abs(year - round(year)) < OFF_YEAR:
            mark.derived_category = str(round(year))
        else:
            mark.distrust(NO_CATEGORY)


def _axis_title(axis: Scale, plot: Box, labels: list[Label], scene: Scene) -> list[Label]:
    """Text along the outer side of the ticks, or else a short one over them."""
    column, reach = axis.box, TITLE_REACH * axis.size
    side = -1 if column.x_mid < plot.x_mid else 1
    along = [
        label
        for label in labels
        if label.angle % 180 == 90
        and side * (label.box.x_mid - column.x_mid) > 0
        and -label.box.x_overlap(column) < reach / (1 + scene.is_turned)
        and label.box.y_overlap(column) > 0
    ]
    over = [
        label
        for label in labels
        if label.box.y1 < column.y0 + axis.size / 2
        and gap_between(label.box, axis.ticks[0].box) < 0.7 * reach
        and len(label.words) <= 5
        and label.box.height < plot.height / 3
        and (not label.amount or label.amount.unit)
    ]
    return along or sorted(over, key=lambda label: label.first)[:2]


def _scaled(
    marks: list[Mark], plot: Plot, numbers: list[Label], scene: Scene
) -> list[tuple[Scale, list[Mark]]]:
    """Give the marks their values, and say on which scale each stands."""
    if by_stack := _scales_of_stacks(marks, plot, numbers, scene):
        for scale, stack in by_stack:
            _tie(stack, numbers, scale, scene)
        return [(by_stack[0][0], [mark for _, stack in by_stack for mark in stack])]
    if not plot.axes:
        found = scale_from_labels(marks, numbers, scene)
        shares = [(found, marks)] if found else []
    elif len({(round(a.at(0), 6), round(a.at(100), 6)) for a in plot.axes}) == 1:
        shares = [(plot.axes[0], marks)]
    else:
        shares = _by_axis(marks, plot.axes, numbers, scene)
    for scale, own in shares:
        _tie(own, numbers, scale, scene)
        numbers = [label for label in numbers if not any(m.label is label for m in own)]
    return shares


def _tie(marks: list[Mark], numbers: list[Label], scale: Scale, scene: Scene) -> None:
    tie_labels(marks, numbers, scale, scene)
    for mark in marks:
        mark.distrust(scale.doubt)


def _scales_of_stacks(
    marks: list[Mark], plot: Plot, numbers: list[Label], scene: Scene
) -> list[tuple[Scale, list[Mark]]]:
    """Stacks that are stretched to one height, but labelled with amounts, have a scale each."""
    stacks = defaultdict(list)
    for mark in marks:
        stacks[mark.stack].append(mark)
    tops = [min(mark.head for mark in stack) for stack in stacks.values()]
    if len(marks) < 2 * len(stacks) or -1 in stacks or max(tops) - min(tops) > scene.slack:
        return []
    amounts = [label for label in numbers if label.amount and label.amount.unit != "%"]
    scales = [(scale_from_labels(stack, amounts, scene), stack) for stack in stacks.values()]
    found = [(scale, stack) for scale, stack in scales if scale]
    is_as_axis = plot.axes and all(abs(s.slope / plot.axes[0].slope - 1) < 0.03 for s, _ in found)
    return found if len(found) > len(stacks) / 2 and not is_as_axis else []


def _by_axis(
    marks: list[Mark], axes: list[Scale], numbers: list[Label], scene: Scene
) -> list[tuple[Scale, list[Mark]]]:
    """A series belongs to the axis that its labels agree with, or whose title names it."""
    series = defaultdict(list)
    for mark in marks:
        series[mark.kind, "" if mark.foot is not None else mark.series_name].append(mark)
    chosen = {key: _evident_axis(own, axes, numbers, scene) for key, own in series.items()}
    unused = [axis for axis in axes if axis not in chosen.values()]
    open_kinds = {kind for (kind, _), axis in chosen.items() if not axis}
    shares: dict[Scale, list[Mark]] = defaultdict(list)
    for (kind, name), own in series.items():
        axis = chosen[kind, name]
        if not axis and len(unused) == 1 and sum(not a for a in chosen.values()) == 1:
            axis = unused[0]
        if not axis:
            axis = axes[-1] if kind == "lines" and len(open_kinds) > 1 else axes[0]
            for mark in own:
                mark.distrust("nothing shows which of the two axes it is measured on")
        shares[axis] += own
    return list(shares.items())


def _evident_axis(
    marks: list[Mark], axes: list[Scale], numbers: list[Label], scene: Scene
) -> Scale | None:
    words = set(re.findall(r"[^\W\d_]{2,}|%", marks[0].series_name.casefold()))
    merits = []
    for axis in axes:
        trial = [replace(mark, witnesses=[]) for mark in marks]
        tie_labels(trial, numbers, axis, scene)
        agreed = sum(bool(mark.witnesses) for mark in trial) / len(trial)
        title = " ".join([axis.unit, *(label.text for label in axis.title)]).casefold()
        named = words & set(re.findall(r"[^\W\d_]{2,}|%", title))
        merits.append((agreed > 0.4, len(named)))
    best = max(merits)
    return axes[merits.index(best)] if merits.count(best) == 1 else None


def _check(mark: Mark) -> None:
    if mark.label:
        return
    if mark.is_floating:
        mark.distrust("the bar stands on nothing, so its sign is not known")
    if mark.is_overlapped:
        mark.distrust("bars lie over each other, and may or may not be stacked")
