"""Pies and rings: slices that fill a circle, with their names and numbers."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from statistics import fmean

from gleanery.model.box import Box
from gleanery.parse.charts.axes import Scale
from gleanery.parse.charts.data_labels import BY_EYE, DISAGREES, OFF_SCALE, give, settled
from gleanery.parse.charts.legend import Entry, Legend, legend_for
from gleanery.parse.charts.lettering import MARKS, Label
from gleanery.parse.charts.marks import Mark, Reading, last_place
from gleanery.parse.charts.naming import ONE_COLOUR, title_above
from gleanery.parse.charts.pie_labels import Note, notes_of
from gleanery.parse.charts.scene import Point, Scene, Sector, gap_between

SMALLEST_RADIUS = 15.0
FULL = (0.93, 1.02)  # Turns; slices may be parted by gaps.
LEEWAY = 0.002  # Turns.
FARTHEST_TURN = 0.2
# In ems.
NOTE_REACH = 7.0
NAME_GAP = 1.2

Offsets = dict[Note, list[float]]  # By how many turns each note stands beside each slice.
Tie = tuple[int, Note, Label, Decimal]


@dataclass
class Pie:
    sectors: list[Sector]

    @property
    def centre(self) -> Point:
        return fmean(s.centre[0] for s in self.sectors), fmean(s.centre[1] for s in self.sectors)

    @property
    def radius(self) -> float:
        return self.sectors[0].radius

    @property
    def box(self) -> Box:
        return Box.around(sector.box for sector in self.sectors)

    def beyond(self, box: Box) -> float:
        """How far outside the rim the box begins."""
        return gap_between(Box(*self.centre, *self.centre), box) - self.radius


def read_pies(scene: Scene, legends: list[list[Entry]]) -> Iterator[Reading]:
    pies = list(_pies(scene.sectors))
    for pie in pies:
        paints = [(sector.paint, False) for sector in pie.sectors]
        legend = legend_for(pie.box, paints, legends, scene)
        explained = sum(bool(legend.matching(paint)) for paint, _ in paints)
        if explained < len(paints) / 2 and not scene.is_picture:  # It is that of another chart.
            legend = Legend([], 0)
        free = [label for label in scene.labels if label.first not in legend.words]
        marks, used = _read(pie, _notes_around(pie, pies, notes_of(free), scene), legend, scene)
        if not any(mark.label for mark in marks) and len(marks) > 2:
            # `Scope 1` is a name, but `Biomass 43` is none if every slice agrees.
            notes = _notes_around(pie, pies, notes_of(free, is_eager=True), scene)
            eager = _read(pie, notes, legend, scene)
            if sum(bool(mark.witnesses) for mark in eager[0]) > max(2, len(marks) / 2):
                marks, used = eager
        if _is_chart(marks, pie):
            _check(marks, pie, pies)
            lines = {line for note in used for line in note.lines}
            box = Box.around([pie.box, *(line.box for line in lines if line in free)])
            title = title_above(box, [label for label in free if label not in lines])
            yield Reading(Box.rounded(*pie.box), marks, title=title)


def _read(
    pie: Pie, notes: list[Note], legend: Legend, scene: Scene
) -> tuple[list[Mark], list[Note]]:
    """With the notes that gave a name or a number."""
    marks = [Mark("pie", Box.rounded(*sector.box), sector.paint) for sector in pie.sectors]
    offsets = {note: _offsets(note, pie, scene) for note in notes}
    listed = _give_entries(marks, legend)
    used = _give_values(marks, pie, offsets, listed, scene)
    if len(listed) < len(marks) / 2:
        used += _give_names(marks, pie, {n: o for n, o in offsets.items() if n not in used})
    return marks, used


def _notes_around(pie: Pie, pies: list[Pie], notes: list[Note], scene: Scene) -> list[Note]:
    """Those near it, and shares from further off if they are what a whole lacks."""
    gaps = {note: pie.beyond(note.box) for note in notes}
    own = [n for n in notes if all(gaps[n] <= max(other.beyond(n.box), 0) for other in pies)]
    near = [
        note
        for note in own
        if gaps[note] < NOTE_REACH * note.size or _leader_from(note.box, note.size, pie, scene)
    ]
    far = [n for n in own if n.share and n not in near and gaps[n] < 3 * NOTE_REACH * n.size]
    return near + far if not _add_up(near) and _add_up(near + far) else near


def _pies(sectors: Sequence[Sector]) -> Iterator[Pie]:
    groups: list[list[Sector]] = []
    for sector in sorted(sectors, key=lambda sector: -sector.sweep):
        group = next((group for group in groups if _belongs(sector, group[0])), None)
        if group is None:
            groups.append([sector])
        elif not any(
            abs(s.start - sector.start) + abs(s.sweep - sector.sweep) < 1e-4 for s in group
        ):
            group.append(sector)
    for group in groups:
        is_full = FULL[0] < sum(sector.sweep for sector in group) < FULL[1]
        if is_full and len(group) > 1 and group[0].radius > SMALLEST_RADIUS:
            yield Pie(sorted(group, key=lambda sector: (sector.start + 0.2501) % 1))


def _belongs(sector: Sector, widest: Sector) -> bool:
    """The centre of a thin slice is less certain, and any slice may be pulled out."""
    error = 0.04 if sector.sweep > 0.2 else 0.07 if sector.sweep > 0.03 else 0.15
    is_near = math.dist(sector.centre, widest.centre) < 0.6 * widest.radius
    return is_near and abs(sector.radius / widest.radius - 1) < error


def _offsets(note: Note, pie: Pie, scene: Scene) -> list[float]:
    """For each slice, by how many turns the note stands beside it."""
    box = note.box
    x, y = box.x_mid, box.y_mid
    if pie.beyond(box) > 0:
        x = min(max(pie.centre[0], box.x0 + note.size / 2), box.x1 - note.size / 2)
        x, y = _leader_from(box, note.size, pie, scene) or (x, y)
    elif math.dist((x, y), pie.centre) < 0.2 * pie.radius:
        return [1.0] * len(pie.sectors)
    offsets = []
    for sector in pie.sectors:
        angle = math.atan2(y - sector.centre[1], x - sector.centre[0]) / math.tau
        off = abs((angle - sector.start - sector.sweep / 2 + 0.5) % 1 - 0.5)
        offsets.append(max(off - sector.sweep / 2, 0) + off / 100)
    return offsets


def _leader_from(box: Box, size: float, pie: Pie, scene: Scene) -> Point | None:
    """Where the line that begins at the box meets the pie."""
    leaders = []
    for stroke in scene.strokes:
        ends = stroke.points[0], stroke.points[-1]
        inner, outer = sorted(ends, key=lambda end: math.dist(end, pie.centre))
        gap = gap_between(Box(*outer, *outer), box) + abs(outer[1] - box.y_mid) / 4
        if gap < size and 0.3 < math.dist(inner, pie.centre) / pie.radius < 1.15:
            leaders.append((gap, inner))
    return min(leaders)[1] if leaders else None


def _give_entries(marks: list[Mark], legend: Legend) -> Offsets:
    """An entry may print its slice's number too, and so is a note that stands at that slice."""
    listed = {}
    for mark in marks:
        if entries := legend.matching(mark.paint):
            mark.category, mark.legend = entries[0].name, entries[0].box
            (note,) = notes_of([mark.category], is_one=True)
            listed[note] = [float(other is not mark) for other in marks]
        if len(entries) > 1:
            mark.distrust(ONE_COLOUR)
    return listed


def _give_values(
    marks: list[Mark], pie: Pie, around: Offsets, listed: Offsets, scene: Scene
) -> list[Note]:
    """Amounts where they are printed, and else shares."""
    offsets = around | listed
    gap = (1 - sum(sector.sweep for sector in pie.sectors)) / len(marks)
    shares = [sector.sweep + gap for sector in pie.sectors]
    error = 2 * scene.blur / (math.tau * pie.radius) + abs(gap) / 2
    percent = Scale(100, 0, 0, unit="%")
    in_percent = max(
        (_ties(shares, offsets, replace(percent, decimal_mark=m), error) for m in MARKS), key=len
    )
    scale = _total(shares, offsets, error, scene)
    ties = _ties(shares, offsets, scale, error) if scale else []
    if not scale or len(ties) < len(in_percent):
        scale, ties = percent, in_percent
    for mark, share in zip(marks, shares, strict=True):
        mark.measured, mark.tolerance = share * scale.slope, (error + scale.error) * scale.slope
        mark.unit = scale.unit
        mark.distrust(scale.doubt)
    adds_up = abs(sum(float(tie[3]) for tie in in_percent) - 100) <= sum(
        last_place(tie[3]) for tie in in_percent
    )
    for number, note, label, value in ties:
        mark = marks[number]
        give(mark, label, value)
        mark.witnesses += ["the size of the mark", *["shares that add up to 100"] * adds_up]
        mark.category = (note in listed and note.name) or mark.category or note.name
    used = [note for _, note, _, _ in ties]
    # The numbers in a legend may be part of its names, as in `5% to 10%`.
    for note, own in (offsets if listed.keys() & used else around).items():
        mark = marks[own.index(min(own))]
        other = note.share if scale is percent else note.amount
        if other and other.amount and note not in used and not mark.label and min(own) < 0.01:
            give(mark, other, other.amount.under(scale.decimal_mark or scene.decimal_mark or "."))
            mark.category = mark.category or note.name
            is_near = abs(float(mark.printed or 0) - mark.measured) < BY_EYE * scale.slope
            if not (is_near and _add_up(offsets) and other.words[0].origin == "text"):
                mark.doubt = DISAGREES
            used.append(note)
    return used


def _add_up(notes: Iterable[Note]) -> bool:
    """Whether their shares make a whole, give or take their rounding."""
    shares = [note.share.amount for note in notes if note.share and note.share.amount]
    totals = (sum(float(share.under(mark)) for share in shares) for mark in MARKS)
    return any(abs(total - 100) < 1.001 for total in totals)


def _total(shares: list[float], offsets: Offsets, error: float, scene: Scene) -> Scale | None:
    """The whole on which most printed amounts agree with their slices."""
    fits = []
    for point in MARKS:
        guesses = [
            Scale(
                float(value) / share,
                0,
                last_place(value) / float(value) * share,
                decimal_mark=point,
            )
            for note, own in offsets.items()
            if note.amount and note.amount.amount and (value := note.amount.amount.under(point)) > 0
            if (share := shares[own.index(min(own))]) > 0.02
        ]
        rated = [(len(_ties(shares, offsets, guess, error)), guess) for guess in guesses]
        fits += sorted(rated, key=lambda fit: (-fit[0], fit[1].error))[:1]
    most = max((count for count, _ in fits), default=0)
    if most < max(2 + scene.is_picture, len(shares) / 3):
        return None
    return settled([scale for count, scale in fits if count == most], scene)


def _ties(shares: list[float], offsets: Offsets, scale: Scale, error: float) -> list[Tie]:
    rated = []
    printed = [note.share.amount for note in offsets if note.share and note.share.amount]
    total = sum(a.under(scale.decimal_mark or ".") for a in printed) * (scale.unit == "%")
    is_forced = total == 100  # A spreadsheet rounds one share the wrong way to make them add up.
    is_whole = bool(total) and _add_up(
        offsets
    )  # Such shares may stand in a list, far from their slices.
    for note, own in offsets.items():
        label = note.share if scale.unit == "%" else note.amount
        if not label or not label.amount:
            continue
        value = label.amount.under(scale.decimal_mark or ".")
        for number, share in enumerate(shares):
            off = max(abs(float(value) - share * scale.slope) - last_place(value), 0) / scale.slope
            allowed = LEEWAY + 2 * error + scale.error + is_forced * last_place(value) / 100
            if own[number] < (1 if is_whole else FARTHEST_TURN) and off <= allowed:
                rated.append((own[number] + 5 * off, (number, note, label, value)))
    ties: list[Tie] = []
    for _, tie in sorted(rated, key=lambda rating: rating[0]):
        if not any(tie[0] == other[0] or tie[1] is other[1] for other in ties):
            ties.append(tie)
    return ties


def _give_names(marks: list[Mark], pie: Pie, offsets: Offsets) -> list[Note]:
    """A slice takes the name that stands by its number, or else the only one on or beside it."""
    free = {n: own for n, own in offsets.items() if n.name and not (n.is_prose or n.share)}
    nameless = [mark for mark in marks if not mark.category]
    pairs = [
        (gap + abs(note.box.y_mid - mark.label.box.y_mid) / note.size / 10, mark, note)
        for mark in nameless
        if mark.label
        for note in free
        if (gap := gap_between(mark.label.box, note.box) / note.size) < NAME_GAP
    ]
    used: list[Note] = []
    for _, mark, note in sorted(pairs, key=lambda pair: pair[0]):
        if not mark.category and note not in used:
            mark.category = note.name
            used.append(note)
    sizes = [mark.category.size for mark in marks if mark.category]
    for number, mark in enumerate(marks):
        near = [
            note
            for note, own in free.items()
            if own[number] == min(own)
            and own[number] < 0.02
            and note not in used
            # Not a title or a remark.
            and (not sizes or any(abs(note.size / size - 1) < 0.15 for size in sizes))
        ]
        near = [note for note in near if pie.beyond(note.box) < 0] or near
        if len(near) > 1:
            near = [note for note in near if offsets[note][number] < 0.0003]
        if len(near) == 1 and not mark.category:
            mark.category = near[0].name
            used += near
    return used


def _is_chart(marks: list[Mark], pie: Pie) -> bool:
    """Not a logo, nor a wheel of equal parts."""
    sweeps = [sector.sweep for sector in pie.sectors]
    is_named = sum(bool(mark.category) for mark in marks) > len(marks) / 2
    return any(mark.witnesses for mark in marks) or (is_named and max(sweeps) - min(sweeps) > 0.02)


def _check(marks: list[Mark], pie: Pie, pies: list[Pie]) -> None:
    has_rings = any(o is not pie and math.dist(o.centre, pie.centre) < pie.radius / 2 for o in pies)
    differing = sum(mark.doubt == DISAGREES for mark in marks)
    is_chance = differing > sum(bool(mark.witnesses) for mark in marks)
    are_named = sum(bool(mark.category) for mark in marks) > len(marks) / 2
    for mark in marks:
        if not are_named and not mark.legend:
            mark.distrust("most slices have no name, so the text beside it may be none")
        if has_rings and mark.legend:
            mark.distrust("nothing names its ring")
        if is_chance or (differing and not mark.label):
            mark.distrust(OFF_SCALE)
