"""Value axes: columns of numbers whose places give a scale. All are upright in their scene."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import linear_regression, median

from gleanery.model.box import Box
from gleanery.parse.charts.lettering import MARKS, Label, amount_of
from gleanery.parse.charts.scene import Scene, gap_between, holds
from gleanery.values.digits import DecimalMark

FEWEST_TICKS = 3
LEGIBLE = 0.5
# In ems.
ALIGNED = 0.35
OFF_LINE = 0.22
RULE_OFFSET = 0.6
RULE_REACH = 3.0
UNRULED_ERROR = 0.2

BROKEN = "its value axis is broken"

_MULTIPLIER = re.compile(r"1e[-−]?\d+|[×x] ?10 ?[⁻⁰¹²³⁴-⁹]+")

Tick = tuple[Label, float]


@dataclass(eq=False)
class Scale:
    """From heights to values. `error` is how far it may be off, in points."""

    slope: float
    offset: float
    error: float
    is_log: bool = False
    ticks: list[Label] = field(default_factory=list)
    unit: str = ""
    decimal_mark: DecimalMark | None = None  # Set where the labels' reading rests on it.
    title: list[Label] = field(default_factory=list)
    is_ruled: bool = True
    refusal: str = ""
    doubt: str = ""

    def at(self, y: float) -> float:
        level = self.slope * y + self.offset
        return 10 ** min(level, 300) if self.is_log else level

    @property
    def zero(self) -> float | None:
        return None if self.is_log else -self.offset / self.slope

    @property
    def box(self) -> Box:
        return Box.around(tick.box for tick in self.ticks)

    @property
    def size(self) -> float:
        return median(tick.size for tick in self.ticks)

    @property
    def step(self) -> float:
        return median(abs(b.box.y_mid - a.box.y_mid) for a, b in pairwise(self.ticks))


def find_axes(scene: Scene) -> list[Scale]:
    numbers = [label for label in scene.labels if label.amount and len(label.amount.unit) < 9]
    numbers = [label for label in numbers if label.confidence > LEGIBLE]
    found = [fit for column in _columns(numbers) for fit in _progressions(column, scene)]
    axes: list[Scale] = []
    for ticks, is_log in sorted(found, key=lambda fit: -len(fit[0])):
        is_new = not any(label in axis.ticks for label, _ in ticks for axis in axes)
        is_dated = all(label.is_year for label, _ in ticks)
        if is_new and not is_dated and not _lie_on_marks([label for label, _ in ticks], scene):
            axes.append(_calibrated(ticks, is_log, scene))
    for axis in axes:
        _check_for_lost_digits(axis, scene)
        _check_for_break(axis, numbers, scene)
        _apply_multiplier(axis, scene)
    return axes


def _lie_on_marks(labels: list[Label], scene: Scene) -> bool:
    """Data labels step evenly now and then, but stand on their bars."""
    whole = Box.around(label.box for label in labels)
    marks = [p.box for p in scene.patches if p.is_rectangle and not holds(p.box.padded(2), whole)]
    marks = [box for box in marks if box.shared_area(whole) > 0 and box.height > 1]
    return sum(any(box.holds_centre_of(a.box) for box in marks) for a in labels) > len(labels) / 2


def _columns(numbers: list[Label]) -> Iterator[list[Label]]:
    edges: list[Callable[[Label], float]] = [
        lambda label: label.box.x1,
        lambda label: label.box.x0,
        lambda label: label.box.x_mid,
    ]
    seen = set()
    for edge in edges:
        runs: list[list[Label]] = []
        for label in sorted(numbers, key=edge):
            if not runs or edge(label) - edge(runs[-1][0]) > 2 * ALIGNED * label.size:
                runs.append([])
            runs[-1].append(label)
        for run in runs:
            if len(run) >= FEWEST_TICKS and frozenset(run) not in seen:
                seen.add(frozenset(run))
                yield sorted(run, key=lambda label: label.box.y_mid)


def _progressions(column: list[Label], scene: Scene) -> Iterator[tuple[list[Tick], bool]]:
    """Every long run of even steps, by the likelier decimal mark first."""
    for mark in _likelier_marks(column, scene.decimal_mark):
        ticks = [
            (a, float(a.amount.values[mark]) * (-1 if a.text[0] == "(" else 1))
            for a in column
            if a.amount and mark in a.amount.values
        ]
        for is_log in False, True:
            levels = [(a, math.log10(v)) for a, v in ticks if v > 0] if is_log else ticks
            taken: set[Label] = set()
            for start in range(len(levels) - 2):
                if levels[start][0] not in taken and (run := _longest_run(levels[start:], is_log)):
                    taken.update(label for label, _ in run)
                    yield run, is_log


def _likelier_marks(column: list[Label], usual: DecimalMark | None) -> list[DecimalMark]:
    """No axis prints a last decimal that is always zero beside two others: those are thousands."""
    open_ones = [a for a in column if a.amount and len(set(a.amount.values.values())) > 1]
    if not open_ones or not (amount := open_ones[0].amount):
        return list(MARKS)
    as_thousands = max(amount.values, key=lambda mark: abs(amount.values[mark]))
    is_round = all(a.amount and a.amount.under(as_thousands) % 10 == 0 for a in open_ones)
    first = as_thousands if is_round or not usual else usual
    return sorted(MARKS, key=lambda mark: mark != first)


def _longest_run(levels: Sequence[Tick], is_log: bool) -> list[Tick]:
    """The run from the first tick. OCR may have missed a tick, and other numbers may intrude."""
    top, value = levels[0]
    best: list[Tick] = []
    widest_step = 1.5 if top.words[0].origin == "text" else 3.5
    for second, next_value in levels[1:4]:
        step, distance = next_value - value, second.box.y_mid - top.box.y_mid
        if not step or distance < 0.7 * top.size or (is_log and abs(step) < 0.3):
            continue
        run, last_steps = [levels[0], (second, next_value)], 1.0
        for label, level in levels[1:]:
            steps = (level - value) / step
            pitch = (run[-1][0].box.y_mid - top.box.y_mid) / last_steps
            off = label.box.y_mid - top.box.y_mid - steps * pitch
            is_even = abs(steps - round(steps)) < 0.01 and 0.5 < steps - last_steps < widest_step
            is_alike = 0.75 < label.size / top.size < 1.33
            if is_even and is_alike and abs(off) < 2 * OFF_LINE * top.size:
                run.append((label, level))
                last_steps = steps
        # A tick mark that OCR takes for a digit makes 80 into 801, and all the others alike.
        is_round = top.words[0].origin == "text" or is_log or _is_multiple(value, step)
        if is_round and len(run) > max(len(best), FEWEST_TICKS - 1, 0.6 * (last_steps + 1)):
            best = run
    return best


def _is_multiple(value: float, step: float) -> bool:
    return abs(2 * value / step - round(2 * value / step)) < 1e-6


def _calibrated(ticks: list[Tick], is_log: bool, scene: Scene) -> Scale:
    """By the tick marks or grid lines beside the labels, and else by the labels' own places."""
    labels = [label for label, _ in ticks]
    size, column = labels[0].size, Box.around(label.box for label in labels)
    zone = column.padded(RULE_REACH * size)
    rules = [r.y0 for r in scene.rules if r.width > r.height and r.x_overlap(zone) > 0]
    slope, offset = linear_regression([a.box.y_mid for a in labels], [level for _, level in ticks])
    written = [((level - offset) / slope, level) for _, level in ticks]
    ruled = _snapped(written, rules, size, scene)
    places = ruled or written
    slope, offset = linear_regression(*zip(*places, strict=True))
    error = max(abs((level - offset) / slope - y) for y, level in places)
    if not ruled:
        error += UNRULED_ERROR * size
    units = Counter(label.amount.unit for label in labels if label.amount)
    unit = units.most_common(1)[0][0]
    return Scale(slope, offset, error, is_log, labels, unit, is_ruled=bool(ruled))


def _snapped(
    written: list[tuple[float, float]], rules: list[float], size: float, scene: Scene
) -> list[tuple[float, float]]:
    """Rules that lie beside most labels, and all at about the same offset from theirs."""
    near = [[r - y for r in rules if abs(r - y) < RULE_OFFSET * size] for y, _ in written]
    spread = 0.5 + scene.blur

    def support(shift: float) -> tuple[int, float]:
        return sum(any(abs(s - shift) < spread for s in shifts) for shifts in near), -abs(shift)

    shift = max({round(s, 1) for shifts in near for s in shifts}, key=support, default=0.0)
    snapped = [
        (y + min(close, key=lambda s: abs(s - shift)), level)
        for (y, level), shifts in zip(written, near, strict=True)
        if (close := [s for s in shifts if abs(s - shift) < spread])
    ]
    return snapped if len(snapped) >= max(FEWEST_TICKS, len(written) / 2) else []


def _check_for_lost_digits(axis: Scale, scene: Scene) -> None:
    """If OCR parts the same digit from every tick, the rest still steps evenly."""
    others = [*scene.unread, *(a.box for a in scene.labels if a not in axis.ticks)]
    crowded = sum(
        any(gap_between(box, tick.box) < 0.6 * tick.size and _in_line(box, tick) for box in others)
        for tick in axis.ticks
        if tick.words[0].origin != "text"
    )
    if crowded > len(axis.ticks) / 2:
        axis.doubt = "OCR may have missed a part of the ticks' labels"


def _in_line(box: Box, label: Label) -> bool:
    if label.angle % 180:
        return box.x_overlap(label.box) > label.size / 3
    return box.y_overlap(label.box) > label.size / 3


def _check_for_break(axis: Scale, numbers: list[Label], scene: Scene) -> None:
    """A number in line with the ticks, just past their end, that jumps further than they step."""
    column, size = axis.box, axis.size
    for label in numbers:
        box = label.box
        beyond = max(column.y0 - box.y_mid, box.y_mid - column.y1)
        is_aligned = min(abs(box.x0 - column.x0), abs(box.x1 - column.x1)) < ALIGNED * size
        is_aligned |= scene.is_turned and abs(box.x_mid - column.x_mid) < ALIGNED * size
        if not (label.amount and is_aligned and 0 < beyond < 1.8 * axis.step) or label.is_year:
            continue
        if label.amount.unit not in ("", axis.unit) or _MULTIPLIER.fullmatch(label.text):
            continue
        end = axis.at(column.y0 + size / 2 if box.y_mid < column.y0 else column.y1 - size / 2)
        expected = axis.at(box.y_mid)
        leaps = [(float(v) - end) / (expected - end) for v in label.amount.values.values()]
        if min(leaps, key=lambda leap: abs(leap - 1)) > 1.5 and not axis.is_log:
            axis.refusal = BROKEN


def _apply_multiplier(axis: Scale, scene: Scene) -> None:
    """`1e6` at the end of an axis multiplies its ticks, and `+1e6` shifts them."""
    end = axis.ticks[0].box.padded(3 * axis.size)
    for label in scene.labels:
        if label in axis.ticks or not end.shared_area(label.box):
            continue
        text = label.text.replace("−", "-")
        if _MULTIPLIER.fullmatch(text):
            amount = amount_of(text.lstrip("×x "))
            factor = float(amount.under(".")) if amount else 1.0
            axis.slope, axis.offset = axis.slope * factor, axis.offset * factor
        elif re.fullmatch(r"(1e-?\d+)?[+-][\d.]+e-?\d+", text):
            axis.refusal = "its ticks are offsets from another number"
