"""Tie printed numbers to the marks whose size they agree with."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import combinations
from statistics import linear_regression

from gleanery.model.box import Box
from gleanery.parse.charts.axes import Scale
from gleanery.parse.charts.lettering import MARKS, Label
from gleanery.parse.charts.marks import Mark, last_place
from gleanery.parse.charts.scene import Scene, gap_between, holds
from gleanery.values.digits import DecimalMark

# In ems: how far a label may have been moved, and how far it stands if it has not.
FARTHEST = 5.0
USUAL_GAP = 1.1
# In points. Programs round the ends of bars to a device's pixels, and people nudge them.
LEEWAY = 0.6
BY_EYE = 0.03  # Of the largest value, or of a pie.
SURE_DIGITS = 0.85
MOST_PAIRS = 40
DISAGREES = "its label differs from the drawing"
OFF_SCALE = "the chart's labels differ from its drawing"
OPEN_MARK = "nothing shows whether the mark in its label parts thousands or decimals"

Pair = tuple[Mark, Label, float]


def tie_labels(marks: Sequence[Mark], labels: Sequence[Label], scale: Scale, scene: Scene) -> None:
    """Measure the marks, and give each the label that agrees with it."""
    for mark in marks:
        mark.measure(scale, scene.blur)
    totals = _totals(marks)
    # Shares beside amounts agree with a sliver now and then.
    shares = [a for a in labels if a.amount and a.amount.unit == "%" != scale.unit]
    if sum(any(_is_share_of(m, a) for m in [*marks, *totals]) for a in shares) < len(shares) / 2:
        labels = [label for label in labels if label not in shares]
    # Two bars side by side may be nearly of one height.
    leeway = BY_EYE * max((abs(mark.measured) for mark in marks), default=0.0)
    homes = {
        label: home
        for label in labels
        if label.amount and (home := _owner(label, marks)) and home.kind == "bars"
        if any(abs(float(v) - home.measured) < leeway for v in label.amount.values.values())
        and abs(label.box.x_mid - home.box.x_mid) < home.box.width / 4
    }
    ties = [
        (cost, number, mark, label, value)
        for number, label in enumerate(labels)
        for mark in _in_reach([*marks, *totals], label)
        if (gap := _reach(mark, label)) < FARTHEST
        if mark in totals or not _is_in_other(label, mark, marks, scene)
        if mark in totals or mark.kind != "bars" or homes.get(label, mark).stack == mark.stack
        for cost, value in _agreements(mark, label, gap, scale)
    ]
    used = _adrift([(mark, label) for _, _, mark, label, _ in ties])
    for _, _, mark, label, value in sorted(ties, key=lambda tie: tie[:2]):
        if not mark.label and label not in used:
            used.add(label)
            give(mark, label, value)
            mark.witnesses.append("the size of the mark")
    for total, stack in totals.items():
        for mark in stack if total.label else []:
            mark.witnesses.append("the total of the stack")
    _note_disagreement(marks, [a for a in labels if a not in used], totals, scale, scene)


def _adrift(ties: list[tuple[Mark, Label]]) -> set[Label]:
    """Labels that stand away from lines, and fit their points in several categories."""
    fitting = defaultdict(list)
    for mark, label in ties:
        fitting[label].append(mark)
    return {
        label
        for label, marks in fitting.items()
        if all(mark.kind == "lines" and _reach(mark, label) > USUAL_GAP for mark in marks)
        and len({mark.category_name for mark in marks}) > 1
    }


def _in_reach(marks: list[Mark], label: Label) -> list[Mark]:
    """Of hundreds of marks, few stand even in the label's part of the width."""
    near = label.box.padded(FARTHEST * label.size)
    return [mark for mark in marks if near.x0 <= mark.box.x1 and mark.box.x0 <= near.x1]


def _reach(mark: Mark, label: Label) -> float:
    """In ems. Labels may stand in one row over all bars, however short those are."""
    gap = gap_between(mark.box, label.box) / label.size
    is_over = label.box.y1 < mark.box.y0 and mark.kind == "bars" and not mark.foot
    is_over = is_over and abs(label.box.x_mid - mark.box.x_mid) < label.size / 3
    return min(gap, 1 + gap / 1000) if is_over else gap


def _is_share_of(mark: Mark, label: Label) -> bool:
    values = label.amount.values.values() if label.amount else []
    return mark.tolerance < 5 and any(abs(float(v) - mark.measured) < 5 for v in values)


def give(mark: Mark, label: Label, value: Decimal) -> None:
    mark.label, mark.printed = label, Decimal(f"{value:f}")
    mark.unit = label.amount.unit or mark.unit if label.amount else mark.unit
    if label.confidence < SURE_DIGITS:
        mark.distrust("OCR is unsure of its label")


def scale_from_labels(marks: Sequence[Mark], labels: Sequence[Label], scene: Scene) -> Scale | None:
    """For a chart without an axis: the scale on which most labels agree with their marks."""
    numbers = [label for label in labels if not label.is_year]
    owners = [(a, mark) for a in numbers if (mark := _owner(a, marks))]
    if len(owners) < 0.6 * len(marks):
        owners = [(a, mark) for a in numbers if (mark := _owner(a, marks, may_be_far=True))]
    fits = []
    for unit in {label.amount.unit == "%" for label, _ in owners if label.amount}:
        own = [(a, mark) for a, mark in owners if a.amount and (a.amount.unit == "%") == unit]
        for point in MARKS:
            pairs = [(m, a, float(a.amount.under(point))) for a, m in own if a.amount]
            if fit := _best_fit(pairs, point, scene):
                fits.append(fit)
    if not fits:
        return None
    most = max(count for count, _ in fits)
    scales = [scale for count, scale in fits if count == most]
    return settled(scales, scene)


def settled(scales: list[Scale], scene: Scene) -> Scale:
    """Where `1.200` and `2.400` fit either way, the document's decimal mark decides."""
    if math.isclose(scales[0].slope, scales[-1].slope, rel_tol=0.1):
        return scales[0]
    larger = max(scales, key=lambda scale: abs(scale.slope))
    for scale in scales:
        # OCR takes a comma for a point too easily for three decimals to rest on it.
        if scale.decimal_mark == scene.decimal_mark and (scale is larger or not scene.is_picture):
            return scale
    return replace(larger, doubt=OPEN_MARK)


def _best_fit(pairs: list[Pair], point: DecimalMark, scene: Scene) -> tuple[int, Scale] | None:
    sample = pairs[:: 1 + len(pairs) // MOST_PAIRS]
    best: list[Pair] = []
    for slope, offset in _guesses(sample):
        scale = Scale(slope, offset, 0.0)
        agreed = [pair for pair in pairs if _is_on(scale, pair, point, scene)]
        if len({mark for mark, _, _ in agreed}) > len(best):
            best, chosen = agreed, scale
    labelled = {mark for mark, _, _ in pairs}
    needed = 2 if len(labelled) == 2 and labelled.pop().kind == "bars" else 3
    if len(best) < max(needed, 0.6 * len({m for m, _, _ in pairs})):
        return None
    sizes = [mark.box.height if mark.kind == "bars" else mark.head for mark, _, _ in best]
    if len({value for _, _, value in best}) < 2 or max(sizes) - min(sizes) < scene.slack:
        return None
    _, label, value = max(best, key=lambda pair: abs(pair[2]))
    rounding = last_place(label.amount.under(point)) / abs(chosen.slope) if label.amount else 0.0
    units = {label.amount.unit for _, label, _ in best if label.amount}
    chosen.error, chosen.decimal_mark = rounding + 2 * scene.blur, point
    chosen.unit = units.pop() if len(units) == 1 else ""
    return (len(best), chosen) if value else None


def _guesses(pairs: list[Pair]) -> Iterator[tuple[float, float]]:
    """Bars begin at zero, unless more of their labels agree that they do not."""
    for mark, _, value in sorted(pairs, key=lambda pair: -abs(pair[2])):
        if mark.kind == "bars" and value and mark.box.height > 1:
            slope = -abs(value) / mark.box.height
            yield slope, -slope * mark.baseline
    whole = [(mark.head, value) for mark, _, value in pairs if mark.foot is None]
    if len(whole) > 3:
        for two in combinations(whole[:: 1 + len(whole) // 8], 2):
            if (two[0][0] - two[1][0]) * (two[0][1] - two[1][1]) < 0 and abs(
                two[0][0] - two[1][0]
            ) > 5:
                yield linear_regression(*zip(*two, strict=True))


def _is_on(scale: Scale, pair: Pair, point: DecimalMark, scene: Scene) -> bool:
    mark, label, value = pair
    measured = scale.at(mark.head) - (0 if mark.foot is None else scale.at(mark.foot))
    rounding = last_place(label.amount.under(point)) if label.amount else 0.0
    allowed = 1.5 * rounding + abs(scale.slope) * (LEEWAY + 2 * scene.blur)
    return abs((abs(measured) - abs(value)) if mark.is_floating else measured - value) <= allowed


def _is_in_other(label: Label, mark: Mark, marks: Sequence[Mark], scene: Scene) -> bool:
    """In a picture, sizes are too coarse to take a label away from the bar that holds it."""
    if not scene.is_picture or mark.box.holds_centre_of(label.box):
        return False
    return any(other.kind == "bars" and holds(other.box, label.box) for other in marks)


def _totals(marks: Sequence[Mark]) -> dict[Mark, list[Mark]]:
    stacks = defaultdict(list)
    for mark in marks:
        if mark.stack != -1:
            stacks[mark.stack].append(mark)
    totals = {}
    for stack in (stack for stack in stacks.values() if len(stack) > 1):
        box = Box.around(mark.box for mark in stack)
        total = Mark(stack[0].kind, Box(box.x0, box.y0 - 1, box.x1, box.y0), stack[0].paint)
        total.measured = sum(mark.measured for mark in stack)
        total.tolerance = max(mark.tolerance for mark in stack)
        totals[total] = stack
    return totals


def _agreements(
    mark: Mark, label: Label, gap: float, scale: Scale
) -> Iterator[tuple[float, Decimal]]:
    if not label.amount:
        return
    values = (
        [label.amount.under(scale.decimal_mark)]
        if scale.decimal_mark
        else label.amount.values.values()
    )
    if label.text[0] == "(" and (mark.is_floating or mark.measured < 0):
        values = [-abs(value) for value in values]
    leeway = mark.tolerance + abs(scale.at(mark.head - LEEWAY) - scale.at(mark.head))
    aside = abs(label.box.x_mid - mark.box.x_mid) / label.size
    if mark.kind == "bars" and not gap:  # A label may cover several thin segments.
        aside += (
            4 * max(mark.box.y0 - label.box.y_mid, label.box.y_mid - mark.box.y1, 0) / label.size
        )
    for value in values:
        off = abs(float(value) - mark.measured)
        if mark.is_floating:
            off = abs(abs(float(value)) - abs(mark.measured))
        excess = max(off - last_place(value), 0) / leeway
        if excess <= 1:
            yield gap + aside / 2 + 3 * excess + off / (leeway + last_place(value)) / 2, value


def _owner(label: Label, marks: Sequence[Mark], *, may_be_far: bool = False) -> Mark | None:
    """The mark that a label would belong to by its place alone."""
    rated, x, y = [], label.box.x_mid, label.box.y_mid
    for mark in marks:
        box = mark.box
        if mark.kind == "bars" and not box.x0 < x < box.x1:
            continue
        gap = _reach(mark, label) if may_be_far else gap_between(box, label.box) / label.size
        if gap < USUAL_GAP:
            rated.append((max(box.y0 - y, y - box.y1, 0) + abs(x - box.x_mid), mark))
    return min(rated, key=lambda rating: rating[0])[1] if rated else None


def _note_disagreement(
    marks: Sequence[Mark],
    rest: list[Label],
    totals: dict[Mark, list[Mark]],
    scale: Scale,
    scene: Scene,
) -> None:
    """A label that says something else than its mark. A share beside an amount does not."""
    largest = max((abs(mark.measured) for mark in marks), default=0.0)
    for label in rest:
        if not label.amount or label.is_year or (label.amount.unit == "%") != (scale.unit == "%"):
            continue
        mark = _owner(label, marks)
        is_scrap = label.text == "1" and label.words[0].origin == "ocr"
        if not mark or mark.label or is_scrap:
            continue
        is_over_stack = any(
            mark in stack and label.box.y_mid < t.box.y1 for t, stack in totals.items()
        )
        if not is_over_stack:
            give(mark, label, label.amount.under(scale.decimal_mark or scene.decimal_mark or "."))
            # Designers draw by eye. OCR, though, may have misread a digit.
            is_near = abs(float(mark.printed or 0) - mark.measured) < BY_EYE * largest
            if not (is_near and mark.kind == "bars" and label.words[0].origin == "text"):
                mark.doubt = DISAGREES
    differing = sum(mark.doubt == DISAGREES for mark in marks)
    if differing > sum(bool(mark.label) for mark in marks) / 3:
        # Where most differ, the others may agree by chance.
        is_chance = differing > max(sum(bool(mark.witnesses) for mark in marks), 2)
        for mark in marks:
            if is_chance or not mark.label:
                mark.distrust(OFF_SCALE)
