"""The tick boxes that might be what the examples of a field mean."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import TYPE_CHECKING, Literal

from gleanery.extract.gate.values import truth_of
from gleanery.extract.geometry.phrase import Token, key_of, same_row
from gleanery.extract.readers.form.ticks import Tick
from gleanery.extract.readers.landmarks.options import Landmark
from gleanery.extract.readers.landmarks.wording import Wording
from gleanery.model.box import Box
from gleanery.teach.candidates import label_of, labels_in
from gleanery.teach.folder import Folder, Sample
from gleanery.teach.likeness import label_likeness

if TYPE_CHECKING:
    from gleanery.teach.choosing import Case

Side = Literal["left", "right"]

SIDES: tuple[Side, ...] = ("left", "right")
PAGES_SEARCHED, LONGEST_CHOICE, QUESTIONS_TRIED = 4, 6, 3
NEXT_CHOICE = 2.2  # Heights of a line.
NAMED = 0.4


def boxes_of(name: str, cases: Sequence[Case]) -> Iterator[Landmark]:
    if cases and cases[0].kind == "boolean":
        named = [landmark for case in cases for landmark in _named_boxes(name, case, NAMED)]
        yield from named or _only_fitting(name, cases)
    if cases and cases[0].kind == "text" and _are_choices(cases):
        for case in cases:
            yield from _choices(case)


def _only_fitting(name: str, cases: Sequence[Case]) -> list[Landmark]:
    """Whatever a box is called, its ticks may be those of the examples, and no other's."""
    if len({bool(truth_of(case.value.text)) for case in cases}) < 2 or all(c.spots for c in cases):
        return []
    fitting = [
        landmark
        for landmark in dict.fromkeys(_named_boxes(name, cases[0], 0))
        if all(case.is_met_by(case.sample.find(landmark, "boolean")) for case in cases)
    ]
    found = filter(None, (cases[0].sample.find(landmark, "boolean") for landmark in fitting))
    has_rivals = len({(one.words or one.label)[0].box for one in found}) > 1
    return [landmark.model_copy(update={"review": has_rivals}) for landmark in fitting]


def _named_boxes(name: str, case: Case, least: float) -> Iterator[Landmark]:
    """Three examples fit many boxes, so it is the one that was marked or that has the name."""
    wordings = case.sample.finder.wordings
    marked, page = case.value.box, case.value.page
    for wording in wordings[page - 1 : page] if page else wordings[:PAGES_SEARCHED]:
        for tick in case.sample.boxes.ticks_on(wording):
            for side in SIDES:
                if not (words := words_beside(case.sample, wording, tick, side)):
                    continue
                is_marked = marked is not None and marked.shared_area(shown_box(tick))
                is_answer = truth_of(words) is not None
                if is_answer and not truth_of(words):
                    continue
                for question in [""] * (not is_answer) + _questions(wording, tick):
                    likeness = label_likeness(question if is_answer else words, name)
                    if is_marked or (marked is None and likeness >= least):
                        yield Landmark(box=words, side=side, section=question)


def shown_box(tick: Tick) -> Box:
    """Where a box is on the page as it is shown."""
    return tick.word.box if tick.word else tick.box


def _are_choices(cases: Sequence[Case]) -> bool:
    """Each example prints the values of the others too. Only then are the pages looked at."""
    texts = {case.spots[0].text for case in cases if case.spots}
    if not texts or any(len(text.split()) > LONGEST_CHOICE for text in texts):
        return False
    folder = Folder([case.sample for case in cases])
    return all(folder.presence(f"...{text}...", cases[0].sample) >= 0.5 for text in texts)


def _choices(case: Case) -> Iterator[Landmark]:
    for spot in case.spots[:PAGES_SEARCHED]:
        wording = spot.wording
        ticks = case.sample.boxes.ticks_on(wording)
        for tick in (tick for tick in ticks if tick.is_ticked and same_row(tick.box, spot.box)):
            for side in SIDES:
                own = words_beside(case.sample, wording, tick, side)
                if not own or not key_of(own).startswith(key_of(spot.text)):
                    continue
                for group in _groups(tick, ticks, wording):
                    named = (words_beside(case.sample, wording, one, side) for one in group)
                    choices = tuple(spot.text if one == own else one for one in named if one)
                    for question in ["", *_questions(wording, group[0])]:
                        yield Landmark(ticked=choices, side=side, section=question)


def _groups(tick: Tick, ticks: Sequence[Tick], wording: Wording) -> Iterator[list[Tick]]:
    """The boxes in its row, those in its column, and the block of both."""
    step = max(tick.box.height, wording.sheet.phrases[0].box.height)
    row = [one for one in ticks if same_row(one.box, tick.box)]
    column = [tick]
    for one in sorted(ticks, key=lambda one: abs(one.box.y0 - tick.box.y0)):
        is_next = any(abs(one.box.y0 - other.box.y0) < NEXT_CHOICE * step for other in column)
        if one is not tick and is_next and abs(one.box.x0 - tick.box.x0) < step:
            column.append(one)
    block = [one for one in ticks if any(same_row(one.box, other.box) for other in column)]
    for group in (row, column, block):
        if len(group) > 1:
            yield sorted(group, key=lambda one: (round(one.box.y0 / step), one.box.x0))


def words_beside(sample: Sample, wording: Wording, tick: Tick, side: Side) -> str:
    """The words that a box on that side belongs to, up to the next box."""
    boxes = [one.box for one in sample.boxes.ticks_on(wording) if same_row(one.box, tick.box)]
    way = 1 if side == "left" else -1
    for phrase in wording.sheet.row_of(tick.box)[::way]:
        beyond = [
            t
            for t in phrase.tokens[::way]
            if way * (t.box.x_mid - tick.box.x_mid) > tick.box.width / 2
        ]

        def is_own(token: Token) -> bool:
            span = Box.around([tick.box, token.box])
            return not any(box != tick.box and span.holds_centre_of(box) for box in boxes)

        if any(token.key for token in beyond):
            own = list(takewhile(is_own, beyond))[:LONGEST_CHOICE][::way]
            return label_of(list(takewhile(lambda t: t.text[0] != "(", own))).rstrip(",;")
    return ""


def _questions(wording: Wording, tick: Tick) -> list[str]:
    """The words before a box, in its line or those above."""
    box = tick.box
    near = wording.sheet.between(box.y0 - 2 * NEXT_CHOICE * box.height, box.y1)
    before = [p for p in near if p.box.x0 < box.x0 - box.width]
    before.sort(
        key=lambda phrase: (not same_row(phrase.box, box), -round(phrase.box.y0), phrase.box.x0)
    )
    return [label for phrase in before[:QUESTIONS_TRIED] for label in labels_in(phrase.tokens)[-1:]]
