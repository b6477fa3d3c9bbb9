"""The landmarks that might explain why a value stands where it does."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import Any

from gleanery.extract.geometry.phrase import box_of, key_of, text_of
from gleanery.extract.readers.landmarks import around
from gleanery.extract.readers.landmarks.around import REACH_DOWN, REACH_SIDEWAYS, Run
from gleanery.extract.readers.landmarks.options import MORE, Landmark
from gleanery.extract.readers.landmarks.picking import is_filler
from gleanery.extract.readers.landmarks.wording import NUMBERING, Hit, has_digit
from gleanery.extract.spec.model import FieldType
from gleanery.teach.likeness import label_likeness
from gleanery.teach.shapes import code_pattern, escaped, outline
from gleanery.teach.spots import Spot

Refinement = dict[str, Any]

LONGEST_LABEL, LONGEST_CUE = 9, 3  # Words.
MOST_SKIPPED, FARTHEST_HEADER, SECTIONS_TRIED = 3, 25, 12
TOP_LINES = 4
FARTHEST = 12.0  # Heights of a line.
_LEADER_BACKWARDS = re.compile(r"^(?:\.{2,}|[-–.]\s|[\s:_=…])++")
WHOLE_CODE = r"(?<![\w/.-]){}(?![\w/-]|\.\w)"


def label_of(run: Sequence[Any]) -> str:
    """The words of a label, without its number, its colon and its leader."""
    tokens = list(run)
    while tokens and (
        not tokens[0].key or (len(tokens) > 1 and NUMBERING.fullmatch(tokens[0].text))
    ):
        tokens.pop(0)
    text = _LEADER_BACKWARDS.sub("", text_of(tokens)[::-1])[::-1]
    return text if any(map(str.isalpha, text)) or "#" in text else ""


def labels_in(run: Run) -> list[str]:
    """The labels that a run of words may be, or start with."""
    colon = next((n + 1 for n, token in enumerate(run) if token.text[-1] in ":?"), len(run))
    figure = next(
        (
            n
            for n, t in enumerate(run)
            if n > 1 or not NUMBERING.fullmatch(t.text)
            if has_digit(t.text) or t.text[0] == "("
        ),
        len(run),
    )
    ends = [
        end for end in dict.fromkeys([min(colon, figure) or colon, colon]) if end <= LONGEST_LABEL
    ]
    labels = [*filter(None, (label_of(run[:end]) for end in ends))]
    if len(run) > LONGEST_CUE + 1 and (start := label_of(run[: LONGEST_CUE + 2])):
        labels.append(start + MORE)
    return labels


def places_of(spot: Spot, kind: FieldType) -> Iterator[Landmark]:
    """Many of them fail when they are tried."""
    lefts = _left_of(spot, kind)
    yield from lefts
    yield from _in_sentence(spot)
    yield from _vertical(spot, kind, lefts)
    for run in around.rightwards(spot.wording.sheet, spot.last.box)[:1]:
        yield from (Landmark(before=label) for label in labels_in(run))
    if spot.wording.page == 1:
        page, box = spot.wording.sheet.box, spot.phrase.box
        for x in (box.x0 + box.height / 2, box.x_mid, box.x1 - box.height / 2):
            yield Landmark(
                at=(round(100 * x / page.width, 1), round(100 * box.y_mid / page.height, 1))
            )
        yield from (Landmark(largest=rank) for rank in (1, 2, 3))
        yield from (Landmark(line=number) for number in range(1, TOP_LINES + 1))


def anywhere(texts: Sequence[str], kind: FieldType) -> Iterator[Landmark]:
    """A code may be known by its build, a shared name by itself, and a date as the only one."""
    if kind == "date":
        yield Landmark(nth=1)
    if kind == "text":
        for group in [texts, *([text] for text in texts)]:
            if len(outline(group[0])) > 1 and (pattern := code_pattern(group)):
                yield Landmark(pattern=WHOLE_CODE.format(pattern))
        names = (text for text in texts if not has_digit(text) and len(text) > LONGEST_CUE)
        yield from (Landmark(pattern=rf"\b{escaped(text)}(?!\w)") for text in names)


def _left_of(spot: Spot, kind: FieldType) -> list[Landmark]:
    own, found = spot.phrase.tokens[: spot.range.start], []
    runs = [own, *around.leftwards(spot.wording.sheet, spot.phrase.box)]
    for passed, run in enumerate(
        [run for run in runs if not is_filler(run, kind)][: MOST_SKIPPED + 1]
    ):
        gap = (spot.box.x0 - run[-1].box.x1) / run[-1].box.height
        within = math.ceil(1.5 * gap) if 1.5 * gap > REACH_SIDEWAYS else 0
        labels = labels_in(run)
        for end in {len(run), *(n + 1 for n, token in enumerate(run) if token.text[-1] == ":")}:
            tails = (label_of(run[start:end]) for start in range(max(end - 4, 1), end))
            is_ended = run is not own or run[end - 1].text[-1] == ":"
            labels += (form for tail in tails if tail for form in (tail, MORE * is_ended + tail))
        labels += [label + MORE for label in [label_of(run)] if label and run is own]
        for label, skip in product(dict.fromkeys(labels), range(max(passed - 1, 0), passed + 1)):
            found.append(Landmark(after=label, skip=skip, within=within))
    return found


def _in_sentence(spot: Spot) -> Iterator[Landmark]:
    above = islice(around.vertically(spot.wording.sheet, spot.phrase.box, 1.6, up=True), 1)
    earlier = [*next(above, []), *spot.phrase.tokens[: spot.range.start]]
    is_prose = len(earlier) > LONGEST_CUE or spot.range.start
    later = [token for token in spot.last.tokens if token not in spot.tokens[: spot.range.stop]]
    for count in range(1, LONGEST_CUE + 2):
        if is_prose and not has_digit(cue := text_of(earlier[-count:])) and key_of(cue):
            yield Landmark(after=f"{MORE}{cue.strip('.:')}{MORE}")
        if not has_digit(cue := text_of(later[:count])) and key_of(cue):
            yield Landmark(before=f"{MORE}{cue.strip('.:')}{MORE}")


def _vertical(spot: Spot, kind: FieldType, lefts: Sequence[Landmark]) -> Iterator[Landmark]:
    sheet = spot.wording.sheet
    rows = [one for one in lefts if not one.after.startswith(MORE)][:: max(len(lefts) // 4, 1)]
    for key, start in (("under", spot.phrase.box), ("under", spot.box), ("above", spot.last.box)):
        lines = around.vertically(sheet, start, FARTHEST, up=key == "under")
        edge, widest, headers = start, 0.0, 0
        for skip, run in enumerate(islice(lines, FARTHEST_HEADER)):
            box = box_of(run)
            edge, widest = box, max(widest, -box.y_overlap(edge) / box.height)
            within = math.ceil(1.5 * widest) if 1.2 * widest > REACH_DOWN else 0
            over = [token for token in run if token.box.x_overlap(start.padded(2)) > 0]
            labels = [
                *labels_in(run),
                *(MORE + label + MORE for label in [label_of(over)] if label),
            ]
            if skip <= (MOST_SKIPPED if key == "under" else 1):
                for label in labels:
                    yield Landmark.model_validate({key: label, "skip": skip, "within": within})
            is_header = len(sheet.row_of(box)) > 1 and not has_digit(text_of(run))
            if key == "under" and labels and is_header and headers < 2:
                headers += 1
                yield from (Landmark(after=row.after, under=labels[0]) for row in rows)


def refinements_of(spot: Spot, kind: FieldType, texts: Sequence[str]) -> Iterator[Refinement]:
    """Ways to take the value from a place that holds more. `texts` are the field's values."""
    if kind not in ("text", "boolean"):
        yield from ({"nth": nth} for nth in (1, 2, -1, 3))
        yield {"nth": 1, "wide": True}
        if kind != "date" and re.search(r"[-−(\w]$", spot.before):
            yield {"pattern": r"\d[\d.,']*\d|\d"}
        return
    lines = len({round(token.box.y_mid / token.box.height) for token in spot.own})
    stops = list(_stops_after(spot))
    yield {"lines": 1}
    yield from ({"until": (stop,), **more} for stop in stops for more in ({}, {"lines": 1}))
    yield from ({"lines": count} for count in range(2, lines + 1))
    if spot.last is not spot.phrase:
        yield {"wide": True}
        yield {"wide": True, "lines": 1}
    if key_of(spot.before) or key_of(spot.after):
        yield from ({"pattern": pattern, "lines": 1} for pattern in patterns_of(spot, texts))


def _stops_after(spot: Spot) -> Iterator[str]:
    rest = spot.after.strip()
    if rest and not rest[0].isalnum():
        yield rest[0]
    below = next(around.running_on(spot.wording.sheet, spot.last), [])
    words = rest.split() or [token.text for token in below]
    for count in range(1, LONGEST_CUE + 1):
        if key_of(cue := " ".join(words[:count])) and not has_digit(cue):
            yield cue[:-1] if cue.endswith(":") else f"{MORE * bool(rest)}{cue.strip('.')}{MORE}"


def patterns_of(spot: Spot, texts: Sequence[str]) -> Iterator[str]:
    for is_exact in (False, True):
        if code := code_pattern(texts, is_exact=is_exact) or code_pattern(
            [spot.text], is_exact=is_exact
        ):
            yield WHOLE_CODE.format(code)
    before, after = spot.before.rpartition(": ")[2].strip(), spot.after.strip()
    starts, ends = ["^"], ["$"] if not key_of(after) else []
    if before and not before[-1].isalnum():
        starts += [rf"{escaped(before[-1])}\s*", rf".*{escaped(before[-1])}\s*"]
    elif before:
        starts += [r".*\d\s+"] * before[-1].isdigit()
        starts.append("^" + r"\S+\s+" * len(before.split()) if len(before.split()) < 3 else r".*\s")
    if after and not after[0].isalnum():
        ends.append(rf"\s{'+' if spot.after[0] == ' ' else '*'}{escaped(after[0])}|$")
    elif after:
        ends += [r"\s+\d|$"] * after[0].isdigit() + [r"\s|$"] * (" " not in spot.text)
        ends += [r"\s+\S+" * len(after.split()) + "$"] * (len(after.split()) < 3)
    for start, end in product(starts, ends):
        if (start, end) != ("^", "$"):
            yield f"{start}(.+)" if end == "$" else f"{start}(.+?)(?:{end})"


def sections_of(hit: Hit) -> Iterator[str]:
    """Headings that come before some words, the nearest first."""
    sheet = hit.wording.sheet
    earlier = [p for p in sheet.between(0, hit.box.y1) if p is not hit.first]
    earlier = [p for p in earlier if p.box.x0 < hit.box.x1 or p.box.y1 < hit.box.y0]
    for phrase in sorted(earlier[-SECTIONS_TRIED * 3 :], key=lambda p: (not p.bold, -p.box.y0))[
        :SECTIONS_TRIED
    ]:
        yield from labels_in(phrase.tokens)[:1]


def plainness(landmark: Landmark, name: str) -> float:
    """How likely a landmark that fits the examples is to be what the document's author meant."""
    words = landmark.words
    cue = len(words.split())
    if landmark.after and landmark.under:
        weight = 0.75
    elif words.startswith(MORE) and words.endswith(MORE):
        weight = (0.7 if landmark.after else 0.5) * {1: 0.7, 2: 1.0, 3: 0.98}.get(cue, 0.9)
    elif words:
        weight = 1.0 if landmark.after or landmark.box else 0.85 if landmark.under else 0.5
        weight *= (
            (0.75 if cue > 1 else 0.55)
            if words.startswith(MORE)
            else 0.9
            if words.endswith(MORE)
            else 1.0
        )
    elif landmark.ticked:
        weight = 3.0
    else:
        weight = 0.6 if 1 in (landmark.largest, landmark.line) else 0.35 if landmark.at else 0.3
    costs = [
        (landmark.skip, 0.6 * 0.9**landmark.skip),
        (landmark.within, 0.9),
        (landmark.pattern and words, 0.85),
        (landmark.nth, 0.9 if words or landmark.is_by_position else 1.5),
        (landmark.wide, 0.95),
        (landmark.lines, 0.99 if landmark.lines == 1 else 0.9),
        (landmark.until, 0.98 if all(map(key_of, landmark.until)) else 0.95),
        (landmark.section, 0.75 if landmark.section.endswith(MORE) else 0.9),
        (landmark.choose != "only", 0.8),
        (landmark.only_with, 0.8),
        (has_digit(words), 0.7 if sum(map(str.isdigit, words)) < 3 else 0.4),
    ]
    weight *= math.prod(cost for applies, cost in costs if applies)
    # Part of a label is no more its name for leaving out the other words.
    is_part = words.startswith(MORE) and not landmark.is_in_sentence
    return weight * (1 + (not is_part) * label_likeness(f"{landmark.section} {words}", name) / 2)
