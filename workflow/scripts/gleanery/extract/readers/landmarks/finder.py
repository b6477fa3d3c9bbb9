"""What one landmark finds in one document."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import chain, islice
from typing import TYPE_CHECKING

from gleanery.extract.evidence import words_in_span
from gleanery.extract.geometry.phrase import Phrase, box_of, key_of, same_style, text_of
from gleanery.extract.geometry.sheet import sheet_of
from gleanery.extract.readers.form.doubts import misread_among
from gleanery.extract.readers.landmarks import around
from gleanery.extract.readers.landmarks.around import REACH_DOWN, REACH_SIDEWAYS, Run
from gleanery.extract.readers.landmarks.options import MORE, Landmark
from gleanery.extract.readers.landmarks.picking import (
    NUMERIC,
    Span,
    end_of,
    gist_of,
    is_filler,
    pick,
    unit_after,
)
from gleanery.extract.readers.landmarks.wording import NUMBERING, Hit, Wording, has_digit
from gleanery.extract.spec.model import FieldType
from gleanery.model.box import Box
from gleanery.model.document import Page, Word
from gleanery.model.heartbeat import beat
from gleanery.model.lexicon import lexicon_of
from gleanery.values.dates import parse_date
from gleanery.values.numbers import parse_number

if TYPE_CHECKING:
    from gleanery.pdf.ink import PageInk

UNREADABLE = "in its place cannot be read as its value"
MOST_LINES, MOST_LINES_OF_A_SENTENCE = 12, 3
# In heights of a line.
TYPED_GAP, BESIDE_THE_POINT = 1.6, 1.0


@dataclass(frozen=True, slots=True)
class Found:
    """A value. Without `words` its place is blank, or with a `doubt` holds something else."""

    page: int
    words: Sequence[Word] = ()
    label: Sequence[Word] = ()
    doubt: str = ""
    truth: bool | None = None  # Of a tick box.

    @property
    def text(self) -> str:
        return " ".join([word.text for word in self.words])

    @property
    def is_value(self) -> bool:
        return bool(self.words) or self.truth is not None

    def identity(self, kind: FieldType) -> str:
        return identity(self.text, kind) if self.truth is None else str(self.truth)


@lru_cache(maxsize=1 << 15)
def identity(text: str, kind: FieldType) -> str:
    """Equal for two spellings of one value."""
    if kind == "date" and (date := parse_date(text)):
        return f"{date.day.year} {sorted([date.day.month, date.day.day])}"
    if kind in NUMERIC and (number := parse_number(text)):
        return f"{number.qualifier}{number.scaled.normalize()}"
    return gist_of(text)


@dataclass(eq=False)
class Finder:
    pages: Sequence[Page]
    ink_of: Callable[[int], PageInk] | None = None
    _hits: dict[str, list[Hit]] = field(default_factory=dict, init=False)

    @cached_property
    def wordings(self) -> list[Wording]:
        wordings = []
        for page in self.pages:
            beat()
            wordings.append(Wording(sheet_of(page)))
        return wordings

    def hits(self, words: str, section: str = "") -> list[Hit]:
        if words not in self._hits:
            self._hits[words] = [hit for wording in self.wordings for hit in wording.find(words)]
        if not section:
            return self._hits[words]
        heads = (_first_under(head, self._hits[words]) for head in self.hits(section))
        return list(islice(filter(None, heads), 1))

    def applies(self, landmark: Landmark) -> bool:
        return not landmark.only_with or bool(self.hits(landmark.only_with))

    def find(self, landmark: Landmark, kind: FieldType) -> Found | None:
        """None where the document does not have the landmark."""
        best, others = None, []
        for found in self.everywhere(landmark, kind) if self.applies(landmark) else ():
            if not found.words or found.doubt:
                others.append(found)
            elif landmark.choose == "first":
                return found
            elif best is None or landmark.choose == "last":
                best = found
            elif found.identity(kind) != best.identity(kind):
                return replace(best, doubt=f"it is also given as '{found.text}'")
        return best or max(others, key=lambda one: (bool(one.words), bool(one.doubt)), default=None)

    def everywhere(self, landmark: Landmark, kind: FieldType) -> Iterator[Found]:
        if landmark.words:
            for hit in self.hits(landmark.words, landmark.section):
                if (runs := self._place(hit, landmark, kind)) is not None:
                    found = _read(hit.wording, runs, landmark, kind, hit)
                    # Words amid others may be anything, unless a value follows them.
                    is_amid = landmark.words.startswith(MORE) and hit.tokens[-1].text[-1] != ":"
                    if is_amid and not found.words:
                        continue
                    doubt = found.doubt or _doubt_by(hit, found, landmark, kind)
                    yield replace(found, label=[token.word for token in hit.tokens], doubt=doubt)
        elif landmark.is_by_position:
            phrase = _by_position(first := self.wordings[0], landmark)
            if phrase and (found := _read(first, [phrase.tokens], landmark, kind)).words:
                yield found
        else:
            for wording in self.wordings:
                for phrase in wording.sheet.phrases:
                    for span in _spans_in(phrase.text, landmark, kind):
                        yield Found(wording.page, words_in_span(phrase.words, *span))

    def _place(self, hit: Hit, landmark: Landmark, kind: FieldType) -> list[Run] | None:
        """The run of words that holds the value, and those that follow it on its line."""
        sheet = hit.wording.sheet
        if landmark.after and landmark.under:
            return self._crossing(hit, landmark, kind)
        if landmark.under or landmark.above:
            reach = landmark.within or REACH_DOWN
            head = box_of([*hit.tokens, *hit.rest]) if landmark.words.endswith(MORE) else hit.box
            lines = around.vertically(sheet, head, reach, up=bool(landmark.above))
            passed = list(islice((r for r in lines if not is_filler(r, kind)), landmark.skip + 1))
            if len(passed) <= landmark.skip or _is_stop(passed[0], landmark):
                return []
            return [passed[-1], *around.rightwards(sheet, box_of(passed[-1]))]
        if landmark.before:
            runs = [hit.first.tokens[: hit.start], *around.leftwards(sheet, hit.first.box)]
        else:
            runs = [hit.rest, *around.rightwards(sheet, hit.phrase.box)]
        runs = _with_signs(runs, kind)
        if not runs and landmark.is_in_sentence:
            runs = list(islice(around.running_on(sheet, hit.phrase), 1))
        elif runs and -box_of(runs[0]).x_overlap(hit.box) > _reach(landmark) * hit.box.height:
            return []
        if any(end_of(run, landmark.until) == 0 for run in runs[: landmark.skip]):
            return []
        return runs[landmark.skip :][: 1 if landmark.before else None]

    def _crossing(self, hit: Hit, landmark: Landmark, kind: FieldType) -> list[Run] | None:
        heads = [one for one in hit.wording.find(landmark.under) if one.box.y_mid < hit.box.y0]
        if not heads:
            return None
        head, sheet = heads[-1].box, hit.wording.sheet
        left, right = around.column_of(sheet, head)
        room = Box((left + head.x0) / 2, head.y0, (head.x1 + right) / 2, head.y1)
        cells = _with_signs([hit.rest, *around.rightwards(sheet, hit.phrase.box)], kind)
        inside = [run for run in cells if box_of(run).x_overlap(room) > box_of(run).width / 3]
        inside += [run for run in cells if box_of(run).x_overlap(head) > 0]
        return sorted(inside, key=lambda run: -box_of(run).x_overlap(head))[:1]


def _doubt_by(hit: Hit, found: Found, landmark: Landmark, kind: FieldType) -> str:
    """A blank may be a value that moved."""
    sheet, step = hit.wording.sheet, hit.box.height
    scanned = [word for word in found.words if word.origin == "ocr"]
    if scanned and (misread := next(misread_among(scanned, sheet, step), "")):
        return misread
    if found.words or not landmark.after or landmark.under or landmark.skip:
        return ""
    run = next(around.vertically(sheet, hit.box, 1.0), [])
    if not run or _is_stop(run, landmark) or around.is_label(run):
        return ""
    is_caption = NUMBERING.fullmatch(run[0].text) and len(run) > 1
    is_caption = is_caption or (same_style(run[0], hit.tokens[0]) and not sheet.is_scan)
    is_value = not is_caption and pick(text_of(run), landmark, kind)
    return f"'{text_of(run)}' under its label may be its value" if is_value else ""


def _reach(landmark: Landmark) -> float:
    return landmark.within or REACH_SIDEWAYS


def _with_signs(runs: Iterable[Run], kind: FieldType) -> list[Run]:
    """Without leaders and colons. A minus or currency that stands apart joins its amount."""
    kept: list[Run] = []
    signs: Run = []
    for run in runs:
        if kind in NUMERIC:
            run = run[next((n for n, t in enumerate(run) if t.text.strip(":._…=")), len(run)) :]
        if not is_filler(run, kind):
            kept.append([*signs, *run])
        is_sign = kind in NUMERIC and is_filler(run, kind) and text_of(run) not in "-–—"
        signs = run if is_sign else []
    return kept


def _is_stop(run: Run, landmark: Landmark) -> bool:
    return end_of([token for token in run if token.key], landmark.until) == 0


def _read(
    wording: Wording, runs: list[Run], landmark: Landmark, kind: FieldType, hit: Hit | None = None
) -> Found:
    blank = Found(wording.page)
    if not runs or _is_stop(runs[0], landmark):
        return blank
    is_own = hit is not None and runs[0][-1] is hit.phrase.tokens[-1]
    is_plain = not (landmark.pattern or landmark.nth)
    is_sibling = hit is not None and around.is_like_label(runs[0], hit.tokens[0])
    if is_plain and not is_own and (is_sibling or around.is_label(runs[0])):
        return blank
    line = _line(runs, landmark, kind, wording.sheet.is_scan)
    more, is_sentence = _more_lines(wording, line, landmark, kind, hit)
    tokens = [*line, *chain.from_iterable(more)]
    end = end_of(tokens, landmark.until)
    text = text_of(tokens)[:end].rstrip()
    if landmark.before and is_plain and kind != "text":
        landmark = landmark.model_copy(update={"nth": -1})
    if not (span := pick(text, landmark, kind)):
        shown = text_of(line)[:end]
        is_empty = not key_of(shown) or lexicon_of().has("form.nothing", shown.strip(" :."))
        doubt = f"'{shown}' {UNREADABLE}"
        return blank if is_empty else replace(blank, doubt=doubt)
    found = Found(wording.page, words_in_span([token.word for token in tokens], *span))
    if landmark.unit and (unit := unit_after(text, span[1])) not in ("", landmark.unit):
        return replace(found, doubt=f"'{found.text}' is in {unit}, not in {landmark.unit}")
    if kind != "text" or landmark.pattern:
        return found
    if is_sentence and end is None:
        return replace(found, doubt="nothing shows where it ends")
    if len(found.words) > 1 and around.is_label(tokens[: len(found.words)]):
        return replace(found, doubt=f"'{found.text}' may run into another label")
    return found


def _line(runs: list[Run], landmark: Landmark, kind: FieldType, is_scan: bool) -> Run:
    """A typewriter's spaces are so wide that they part a name or a date."""
    line = list(runs[0])
    for run in runs[1:]:
        is_near = run[0].box.x0 - line[-1].box.x1 < TYPED_GAP * box_of(line).height
        is_typed = is_scan and is_near and kind not in NUMERIC
        if not (landmark.wide or is_typed) or around.is_label(run):
            break
        line += run
    return line


def _more_lines(
    wording: Wording, line: Run, landmark: Landmark, kind: FieldType, hit: Hit | None
) -> tuple[list[Run], bool]:
    """The further lines of a value, and whether they are those of a sentence."""
    sheet = wording.sheet
    if hit and landmark.is_in_sentence and landmark.lines != 1:
        own = next((p for p in sheet.row_of(line[0].box) if line[0] in p.tokens), hit.phrase)
        most = landmark.lines or MOST_LINES_OF_A_SENTENCE
        return list(islice(around.running_on(sheet, own), most - 1)), True
    if kind != "text" or landmark.before or landmark.above:
        return [], False
    label = hit.box if hit and landmark.after else None
    return list(
        islice(around.wrapped(sheet, line, label), (landmark.lines or MOST_LINES) - 1)
    ), False


def _first_under(head: Hit, hits: Sequence[Hit]) -> Hit | None:
    """Of those in the next line that has any, the one that starts most nearly under the heading."""
    place = (head.wording.page, head.box.y0)
    later = [h for h in hits if (h.wording.page, h.box.y_mid) > place and h.tokens != head.tokens]
    left, right = around.column_of(head.wording.sheet, head.first.box)
    own = [h for h in later if h.box.x1 > left and (h.box.x0 < right - 1 or h.box.y0 < head.box.y1)]
    level = [h for h in own if h.wording is own[0].wording and h.box.y0 < own[0].box.y_mid]
    return min(level, key=lambda hit: abs(hit.box.x0 - head.box.x0), default=None)


def _spans_in(text: str, landmark: Landmark, kind: FieldType) -> Iterable[Span]:
    if landmark.nth:
        return filter(None, [pick(text, landmark, kind)] if has_digit(text) else [])
    return (
        match.span(1 if match.re.groups else 0) for match in re.finditer(landmark.pattern, text)
    )


def _by_position(wording: Wording, landmark: Landmark) -> Phrase | None:
    if landmark.line:
        lines = (row for row in wording.sheet.rows if len(key_of(row[0].text)) > 1)
        return next((row[0] for row in islice(lines, landmark.line - 1, None)), None)
    return _at(wording, landmark.at) if landmark.at else _largest(wording, landmark.largest)


def _at(wording: Wording, point: tuple[float, float]) -> Phrase | None:
    page = wording.sheet.box
    x, y = point[0] * page.width / 100, point[1] * page.height / 100
    near = [
        phrase
        for phrase in wording.sheet.phrases
        if phrase.box.padded(BESIDE_THE_POINT * phrase.box.height / 2).holds_centre_of(
            Box(x, y, x, y)
        )
    ]
    return min(near, key=lambda phrase: abs(phrase.box.y_mid - y), default=None)


def _largest(wording: Wording, rank: int) -> Phrase | None:
    """The first phrase in that size of type."""
    tolerance = around.SAME_SIZE_SCANNED / 2 if wording.sheet.is_scan else around.SAME_SIZE
    left = [phrase for phrase in wording.sheet.phrases if len(key_of(phrase.text)) > 1]
    sized: list[Phrase] = []
    for _ in range(rank):
        least = max((phrase.size for phrase in left), default=0) * (1 - tolerance)
        sized, left = [p for p in left if p.size >= least], [p for p in left if p.size < least]
    return next(iter(sized), None)
