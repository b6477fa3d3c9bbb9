"""The names along the foot of a plot, and which mark stands over which."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise
from statistics import fmean, linear_regression, median

from gleanery.model.box import Box
from gleanery.parse.charts.lettering import Label, label_of, with_wrapped_lines

# In ems.
REACH = 4.0
ACROSS_REACH = 12.0
GROUP_REACH = 3.0
BANDS_TRIED = 3
GOOD = 0.8
PROSE_WORDS = 4  # To the line.
HEAD_ROOM = 20.0  # In points: names over a plot may stand just inside it.
OFF_YEAR = 0.2


@dataclass
class Categories:
    """Names with their places from left to right, and the lines of text that they are made of."""

    places: list[tuple[float, Label]] = field(default_factory=list)
    lines: list[Label] = field(default_factory=list)

    @property
    def spacing(self) -> float:
        distances = [b[0] - a[0] for a, b in pairwise(self.places)]
        return median(distances) if distances else float("inf")

    def name_at(self, x: float, reach: float) -> Label | None:
        place, label = min(self.places, key=lambda p: abs(p[0] - x), default=(0.0, None))
        return label if abs(place - x) <= reach else None

    def year_at(self, x: float) -> float | None:
        """Where the names are years at their true distances."""
        if len(self.places) < 3 or not all(a.is_year and a.text.isdigit() for _, a in self.places):
            return None
        xs, years = [x for x, _ in self.places], [int(label.text) for _, label in self.places]
        if len(set(years)) < len(years) or len(set(xs)) < 2:
            return None
        slope, offset = linear_regression(xs, years)
        is_even = all(
            abs(slope * a + offset - b) < OFF_YEAR for a, b in zip(xs, years, strict=True)
        )
        return slope * x + offset if is_even else None


def find_categories(
    labels: Sequence[Label], plot: Box, baseline: float, xs: Sequence[float], pitch: float
) -> Categories:
    """The band of text that suits the places `xs`: under the plot or its zero line, or over it."""
    merit, found = _under(labels, plot, baseline, xs, pitch)
    if merit > GOOD or not xs:
        return found
    mirrored = [replace(label, box=_mirrored(label.box)) for label in labels]
    head = Box(plot.x0, plot.y0 + HEAD_ROOM, plot.x1, plot.y1)
    merit_over, over = _under(mirrored, _mirrored(head), -baseline, xs, pitch)
    return over if merit_over > GOOD and len(over.places) > 1 else found


def _mirrored(box: Box) -> Box:
    return Box(box.x0, -box.y1, box.x1, -box.y0)


def _under(
    labels: Sequence[Label], plot: Box, baseline: float, xs: Sequence[float], pitch: float
) -> tuple[float, Categories]:
    zone = Box(plot.x0, plot.y1, plot.x1, plot.y1)
    within = [a for a in labels if a.box.x_overlap(zone) > -a.size / 2]
    best, best_merit = Categories(), 0.0
    floors = [plot.y1] + [baseline] * (baseline < plot.y1 - 5)
    for floor in floors:
        below = [a for a in within if a.box.y0 > floor - 0.45 * a.size]
        below = [a for a in below if a.is_name or floor == plot.y1]
        for _ in range(BANDS_TRIED):
            seed = min(below, key=lambda label: label.box.y0, default=None)
            if not seed or seed.box.y0 - floor > seed.size * (
                ACROSS_REACH if seed.angle or not xs else REACH
            ):
                break
            band = [a for a in below if _is_in_band(a, seed)]
            below = [a for a in below if a not in band]
            if sum(a.is_name for a in band) > len(band) / 2:
                band = [a for a in band if not (a.amount and a.amount.unit == "%")]
            found = _placed(
                [part for a in band for part in _parted(a, xs, pitch)], below, xs, pitch
            )
            merit = _merit(found, xs, pitch) - (seed.box.y0 - floor) / seed.size / 50
            if merit > best_merit + 0.25 and not _is_prose(found, labels):
                best, best_merit = found, merit
    _add_groups(best, [a for a in within if a not in best.lines])
    return best_merit, best


def _is_prose(found: Categories, labels: Sequence[Label]) -> bool:
    """A column of text beside the plot, which goes on past it."""
    if median(len(line.words) for line in found.lines) < PROSE_WORDS:
        return False
    first, last = (end(found.lines, key=lambda line: line.shown.y0) for end in (min, max))
    others = [
        a
        for a in labels
        if len(a.words) >= PROSE_WORDS and a.first not in (first.first, last.first)
    ]
    return any(other.is_continued_by(first) or last.is_continued_by(other) for other in others)


def _is_in_band(label: Label, seed: Label) -> bool:
    shared = label.box.y_overlap(seed.box) > 0.3 * min(label.box.height, seed.box.height)
    return shared and abs(label.angle - seed.angle) < 16 and 0.7 < label.size / seed.size < 1.4


def _parted(label: Label, xs: Sequence[float], pitch: float) -> list[Label]:
    """Neighbouring names may stand as close as the words of one."""
    if label.angle or label.words[0].angle or label.box.width < pitch:
        return [label]
    first = xs[0] + ((xs[-1] - xs[0] + 2) % pitch - 2) / 2  # The middle of the first category.
    slots = groupby(label.words, key=lambda word: round((word.box.x_mid - first) / pitch))
    parts = {first + slot * pitch: label_of(list(words), label.first) for slot, words in slots}
    is_centred = all(abs(part.box.x_mid - x) < 0.12 * pitch for x, part in parts.items())
    return list(parts.values()) if is_centred else [label]


def _placed(band: list[Label], below: list[Label], xs: Sequence[float], pitch: float) -> Categories:
    lines = list(band)
    if band[0].angle % 180 == 0:
        wrapped = [with_wrapped_lines(label, below) for label in band]
        longer = [name for name, more in wrapped if more]
        if len(longer) == 1 and _is_amid_years(longer[0], band):  # Its second line is a title.
            wrapped = [(label, []) for label in band]
        names = [name for name, _ in wrapped]
        lines += [line for _, more in wrapped for line in more]
    else:
        names = _side_by_side(band, xs, pitch)
    anchors: list[Callable[[Label], float]] = [lambda label: label.box.x_mid]
    if band[0].angle % 90:
        # A slanted name ends under its mark, or is centred under it.
        rises = band[0].angle % 180 < 90
        anchors.insert(0, lambda a: a.box.x1 - a.size / 2 if rises else a.box.x0 + a.size / 2)
    choices = [sorted(((at(a), a) for a in names), key=lambda p: p[0]) for at in anchors]
    places = min(choices, key=lambda c: _misfit([x for x, _ in c], xs))
    return Categories(places, lines)


def _is_amid_years(name: Label, band: list[Label]) -> bool:
    years = [label.box for label in band if label.is_year]
    return len(years) > 2 and abs(name.box.x_mid - Box.around(years).x_mid) < name.size


def _misfit(places: list[float], xs: Sequence[float]) -> float:
    """How far names are from marks, and how uneven their distances."""
    distances = [b - a for a, b in pairwise(places)] or [0.0]
    off = fmean(min((abs(place - x) for x in xs), default=0.0) for place in places)
    return off + max(distances) - min(distances)


def _side_by_side(band: list[Label], xs: Sequence[float], pitch: float) -> list[Label]:
    """Where text runs across the axis, the lines of one name stand side by side."""
    names: list[Label] = []
    for label in sorted(band, key=lambda label: label.frame[2]):
        last = names[-1] if names else None
        distance = abs(label.frame[2] - last.frame[2]) if last else 0.0
        fits = last and (label.angle % 90 or last.box.width + distance < 1.05 * pitch)
        is_close = (fits and distance < 0.65 * pitch) or (last and _flank(last, label, xs, pitch))
        if last and is_close and last.is_continued_by(label):
            names[-1] = last.joined(label)
        else:
            names.append(label)
    return names


def _flank(first: Label, second: Label, xs: Sequence[float], pitch: float) -> bool:
    """Whether a mark stands between two lines, and none at either."""
    places = first.box.x_mid, second.box.x_mid, (first.box.x_mid + second.box.x_mid) / 2
    at = [any(abs(x - place) < 0.15 * pitch for x in xs) for place in places]
    return at == [False, False, True] and not first.angle % 90


def _merit(found: Categories, xs: Sequence[float], pitch: float) -> float:
    """About 1 if every name has marks over it and is no mere number."""
    names = [label for _, label in found.places]
    reach = min(pitch, found.spacing) / 2
    used = fmean(not xs or any(abs(place - x) <= reach for x in xs) for place, _ in found.places)
    covered = fmean(bool(found.name_at(x, reach)) for x in xs) if xs else 1.0
    is_lone = len(names) == 1 and covered < 1
    is_named = fmean(a.is_name or a.text[0] in "$€£<>" for a in names) > 0.5 or _is_sequence(names)
    is_row = len(names) == len(xs) > 2 and covered == 1 and not any("%" in a.text for a in names)
    weight = 1.0 if is_named else 0.4 if is_row else 0.2
    return 0.0 if is_lone else (0.8 * used + 0.2 * covered) * weight


def _is_sequence(names: list[Label]) -> bool:
    values = [
        label.amount.under(".") for label in names if label.amount and label.amount.unit != "%"
    ]
    steps = [b - a for a, b in pairwise(values)]
    return len(steps) > 1 and len(set(steps)) <= 1 + (len(steps) > 3) and steps[0] != 0


def _add_groups(found: Categories, others: list[Label]) -> None:
    """A second band names groups of categories, each centred under its own, where names repeat."""
    if len({name.text for _, name in found.places}) == len(found.places):
        return
    floor, size = max(line.box.y1 for line in found.lines), found.lines[0].size
    below = [a for a in others if -0.3 * size < a.box.y0 - floor < GROUP_REACH * size and a.is_name]
    if not below:
        return
    seed = min(below, key=lambda label: label.box.y0)
    band = [label for label in below if _is_in_band(label, seed)]
    rest = [label for label in others if label not in band]
    groups = [with_wrapped_lines(a, rest)[0] for a in sorted(band, key=lambda a: a.box.x_mid)]
    xs, start, places = [x for x, _ in found.places], 0, []
    for group in groups if 1 < len(groups) <= len(xs) else []:
        offsets = [
            (abs((xs[start] + x) / 2 - group.box.x_mid), n) for n, x in enumerate(xs[start:])
        ]
        off, count = min(offsets, default=(float("inf"), 0))
        if group.box.x_mid < xs[start] - 0.6 * found.spacing:
            places.append((group.box.x_mid, group))
            continue
        if off > 0.6 * found.spacing:
            return
        own = found.places[start : start + count + 1]
        places += [(x, replace(group.joined(name), box=name.box)) for x, name in own]
        start += count + 1
        if start == len(xs) and group is groups[-1]:
            found.places, found.lines = places, found.lines + band
        if start == len(xs):
            return
