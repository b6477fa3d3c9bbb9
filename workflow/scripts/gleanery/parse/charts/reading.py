"""From a scene to its charts."""

from __future__ import annotations

from collections import Counter, defaultdict
from statistics import median

from gleanery.model.box import Box
from gleanery.parse.charts.axes import BROKEN
from gleanery.parse.charts.cartesian import NO_CATEGORY, read_plot
from gleanery.parse.charts.data_labels import DISAGREES, OFF_SCALE
from gleanery.parse.charts.legend import find_legends
from gleanery.parse.charts.marks import Mark, Reading, last_place
from gleanery.parse.charts.naming import ONE_COLOUR, UNNAMED
from gleanery.parse.charts.pies import read_pies
from gleanery.parse.charts.plots import find_bare_plots, find_plots
from gleanery.parse.charts.scene import Scene, gap_between
from gleanery.parse.layout.clusters import share_within

# Of a chart's largest value. A measurement that is less certain says too little.
WIDEST_TOLERANCE = 0.03
SURE_NAME = 0.75
LABELLED = 0.19  # With more than this share of its marks labelled, a chart may have all.


def read_scene(scene: Scene) -> list[Reading]:
    """Where several readings claim one place, the one that explains most wins."""
    legends = find_legends(scene)
    candidates = [[reading] for reading in read_pies(scene, legends)]
    views = scene, scene.turned()
    for view in views:
        candidates += filter(None, [read_plot(plot, view, legends) for plot in find_plots(view)])
    known = [readings[0].box.padded(10) for readings in candidates if _is_settled(readings)]
    # Numbers that name categories look like a broken axis from the side.
    sound = [own[0].box for own in candidates if own[0].ticks and _is_settled(own)]
    candidates = [
        own
        for own in candidates
        if own[0].refusal != BROKEN or not any(share_within(own[0].box, b) > 0.6 for b in sound)
    ]
    for view in views:
        for plot in find_bare_plots(view):
            if not any(share_within(view.on_page(plot.box), box) > 0.6 for box in known):
                candidates += filter(None, [read_plot(plot, view, legends)])
    for readings in candidates:
        for reading in readings:
            _check(reading, scene)
            if scene.is_picture:
                _check_legend_use(reading.marks, any(len(legend) > 1 for legend in legends))
    if scene.is_picture:
        _check_against_axes([reading for readings in candidates for reading in readings])
    chosen: list[Reading] = []
    for readings in sorted(candidates, key=_merit, reverse=True):
        if not any(_compete(readings[0], other) for other in chosen):
            chosen += readings
    _check_lone_groups(chosen)
    return sorted(chosen, key=lambda reading: (round(reading.box.y0 / 40), reading.box.x0))


def _is_settled(readings: list[Reading]) -> bool:
    marks = [mark for reading in readings for mark in reading.marks]
    named = [mark for mark in marks if mark.category_name or mark.series]
    return sum(not mark.doubt for mark in named) >= len(marks) / 2


def _check_against_axes(readings: list[Reading]) -> None:
    """Labels that OCR has misread alike, as `5,07` for `5,076`, agree on a scale of their own."""
    on_axes = {mark.box: mark for reading in readings if reading.ticks for mark in reading.marks}
    for mark in (mark for reading in readings if not reading.ticks for mark in reading.marks):
        other = on_axes.get(mark.box)
        if (
            other
            and other.unit == mark.unit
            and not 0.5 < mark.measured / (other.measured or 1) < 2
        ):
            mark.distrust(OFF_SCALE)


def _check_lone_groups(readings: list[Reading]) -> None:
    """Bars that share a legend with others need a name or a title to be told from those."""
    bars = [[mark for mark in r.marks if mark.kind == "bars" and mark.legend] for r in readings]
    titles = {tuple(reading.title) for reading, own in zip(readings, bars, strict=True) if own}
    is_plain = not any(mark.category_name or mark.doubt for own in bars for mark in own)
    if is_plain and () not in titles and len(titles) == sum(map(bool, bars)):
        return
    stray = {mark for own in bars if any(m.doubt == NO_CATEGORY for m in own) for mark in own}
    uses = Counter(entry for own in bars for entry in {mark.legend for mark in own})
    for mark in (mark for own in bars for mark in own):
        if (uses[mark.legend] > 1 or mark in stray) and not mark.category_name:
            mark.distrust(NO_CATEGORY)


def _merit(readings: list[Reading]) -> float:
    if any(reading.refusal for reading in readings):
        return float("inf")
    marks = [mark for reading in readings for mark in reading.marks]
    has_axis = any(reading.ticks for reading in readings)
    sure = sum(1 + bool(mark.label) for mark in marks if not mark.doubt)
    belied = sum(mark.doubt == DISAGREES for mark in marks) * (not has_axis)
    return sure + len(marks) / 10 + has_axis / 2 - belied


def _compete(reading: Reading, other: Reading) -> bool:
    if reading.kind == other.kind == "pie":
        return False
    return max(share_within(reading.box, other.box), share_within(other.box, reading.box)) > 0.3


def _check(reading: Reading, scene: Scene) -> None:
    marks = reading.marks
    marks[:] = [mark for mark in marks if not (_is_repeat(mark, marks) or _is_speck(mark))]
    names = Counter((mark.series_name, mark.category_name) for mark in marks)
    sizes = [abs(mark.measured) for mark in marks]
    largest = max([0.0, *sizes, *_heights_of_stacks(marks)])
    for mark in marks:
        if not mark.series_name and not mark.category_name:
            mark.distrust("nothing names it")
        if names[mark.series_name, mark.category_name] > 1:
            mark.distrust("another mark has the same series and category")
        if not mark.label and mark.tolerance > WIDEST_TOLERANCE * largest:
            mark.distrust("the chart is too small or too coarse to be measured")
    if any(label.words[0].origin != "text" for label in scene.labels[-1:]):
        _check_for_missed_labels(marks, scene)
        _check_names(marks, scene)
        _check_digits(marks)
    if marks and sum(mark.doubt == ONE_COLOUR for mark in marks) == len(marks):
        reading.marks, reading.refusal = [], ONE_COLOUR


def _heights_of_stacks(marks: list[Mark]) -> list[float]:
    heights: dict[int, float] = defaultdict(float)
    for mark in marks:
        heights[mark.stack] += abs(mark.measured) * (mark.stack != -1)
    return list(heights.values())


def _check_for_missed_labels(marks: list[Mark], scene: Scene) -> None:
    """A measurement must not stand in for a label that OCR failed to read."""
    for kind in {mark.kind for mark in marks}:
        own = [mark for mark in marks if mark.kind == kind]
        unread = sum(
            any(gap_between(m.box, box) < box.height for box in scene.unread)
            for m in own
            if not m.label
        )
        if sum(bool(mark.label) for mark in own) + unread / 2 > LABELLED * len(own):
            for mark in own:
                if not mark.label:
                    mark.distrust("the chart has labels, and OCR found none for this mark")


def _check_digits(marks: list[Mark]) -> None:
    """Two labels that touch may be read as one number, with decimals that no other has."""
    places = {mark: last_place(mark.printed) for mark in marks if mark.printed is not None}
    for mark, place in places.items():
        if place < median(places.values()) / 50:
            mark.distrust("OCR is unsure of its label")


def _check_legend_use(marks: list[Mark], has_legend: bool) -> None:
    """In a picture, some series may have been missed, or the entries that fit them best."""
    is_patchy = sum(mark.doubt == UNNAMED for mark in marks) > len(marks) / 3
    for mark in marks:
        if mark.kind != "pie" and (is_patchy or (has_legend and not mark.series)):
            mark.distrust(UNNAMED)


def _check_names(marks: list[Mark], scene: Scene) -> None:
    """A name may be misread, or be only a part of what is printed."""
    are_years = sum(bool(m.category and m.category.is_year) for m in marks) > len(marks) / 2
    unsure = set()
    for mark in marks:
        for name in filter(None, [mark.series, mark.category]):
            box = name.shown
            is_cut = any(
                gap_between(box, other) < name.size / 2
                and (box.y_overlap(other) > other.height / 2 or _is_under(other, box))
                for other in scene.unread
                if other.height < 1.2 * box.height
            )
            is_odd = (
                name.text[0] in """"'`‘’.,:;"""
                or "|" in name.text
                or (
                    are_years
                    and name is mark.category
                    and not name.is_year
                    and not name.text[0].isalpha()
                )
            )
            if is_cut or is_odd or name.confidence < SURE_NAME:
                mark.distrust(f"OCR is unsure of '{name.text}'")
                unsure.add(name)
    names = {mark.category for mark in marks if mark.category}
    for mark in marks if len(names & unsure) >= len(names) / 2 > 0 else []:
        mark.distrust("OCR is unsure of most of the chart's names")


def _is_under(box: Box, name: Box) -> bool:
    return box.y0 > name.y_mid and abs(box.x_mid - name.x_mid) < name.height / 2


def _is_speck(mark: Mark) -> bool:
    """Such as a tick mark in line with a bar."""
    return mark.doubt == UNNAMED and not mark.label and abs(mark.measured) <= mark.tolerance


def _is_repeat(mark: Mark, marks: list[Mark]) -> bool:
    """Two lines of one series may meet in a point, and a marker may be painted twice."""
    if mark.kind != "lines" or mark.label:
        return False
    position = marks.index(mark)
    return any(
        other.paint == mark.paint
        and abs(other.head - mark.head) < 0.1
        and abs(other.box.x0 - mark.box.x0) < 0.5
        and (other.label or number < position)
        for number, other in enumerate(marks)
    )
