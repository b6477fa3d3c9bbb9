"""From lines to paragraphs. Distances are in font sizes."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

import msgspec

from gleanery.model.box import Box
from gleanery.parse.layout.lines import MIN_PROSE_WORDS, Phrase, Row, tokens_of
from gleanery.parse.layout.sheet import Face, Token
from gleanery.parse.patterns import BULLET, CAPTION, SECTION_NUMBER, caption_label, is_marker

MAX_PITCH = 2.3
USUAL_PITCH = 1.25
PITCH_SLACK = 0.22
SIZE_SLACK = 0.08
MAX_SCANNED_SIZE_SLACK = 0.25
MIN_INDENT = 0.6
SENTENCE_ENDS = tuple('.:!?”"')


class Style(msgspec.Struct, frozen=True, gc=False):
    size: float
    bold: bool
    italic: bool
    face: Face


def styles_of(tokens: Sequence[Token]) -> Counter[Style]:
    """How many characters are set in each style."""
    counts: dict[tuple[float, bool, bool, Face], int] = {}
    for token in tokens:
        key = token.size, token.word.bold, token.word.italic, token.face
        counts[key] = counts.get(key, 0) + len(token.text)
    styles: Counter[Style] = Counter()
    for (size, bold, italic, face), count in counts.items():
        styles[Style(round(size * 2) / 2, bold, italic, face)] += count
    return styles


class Paragraph:
    def __init__(self, lines: list[Phrase]) -> None:
        self.lines = lines

    @cached_property
    def tokens(self) -> list[Token]:
        return tokens_of(self.lines)

    @cached_property
    def box(self) -> Box:
        return Box.around(line.box for line in self.lines)

    @cached_property
    def is_prose(self) -> bool:
        words = sum(token.text[0].isalpha() for token in self.tokens)
        return len(self.lines) > 1 and words >= MIN_PROSE_WORDS * max(len(self.lines) - 0.7, 2)


def paragraphs_of(rows: list[Row], across: Sequence[Box] = ()) -> list[Paragraph]:
    stacks = _stacks(rows, across)
    pitches = Counter(
        (round(upper.size), round((lower.y - upper.y) / upper.size, 1))
        for stack in stacks
        for upper, lower in pairwise(stack)
        if not upper.text.endswith(SENTENCE_ENDS)
        and (lower.text[0].islower() or _are_justified(upper, lower))
    )
    usual = {size: pitch for (size, pitch), _ in reversed(pitches.most_common())}
    return [Paragraph(lines) for stack in stacks for lines in _split(stack, usual)]


def _are_justified(upper: Phrase, lower: Phrase) -> bool:
    """In German, most lines begin with a capital."""
    is_flush = abs(upper.x0 - lower.x0) < 0.5 and abs(upper.x1 - lower.x1) < 0.5
    return is_flush and len(upper.tokens) > MIN_PROSE_WORDS and upper.text[-1].isalpha()


def _stacks(rows: list[Row], across: Sequence[Box]) -> list[list[Phrase]]:
    """Lines of one size that stand under each other, one to one."""
    stacks: list[list[Phrase]] = []
    reachable: list[list[Phrase]] = []
    for row in rows:
        reachable = [s for s in reachable if row[0].y - s[-1].y < MAX_PITCH * s[-1].size]
        above = [[s for s in reachable if s[-1].x0 < n.x1 and n.x0 < s[-1].x1] for n in row]
        claims = Counter(id(stack) for found in above for stack in found)
        reachable = [stack for stack in reachable if id(stack) not in claims]
        for line, found in zip(row, above, strict=True):
            if len(found) == 1 and claims[id(found[0])] == 1 and _fits(found[0][-1], line, across):
                stack = found[0]
            else:
                stacks.append(stack := [])
            stack.append(line)
            reachable.append(stack)
    return stacks


def _fits(upper: Phrase, lower: Phrase, across: Sequence[Box]) -> bool:
    slack = SIZE_SLACK if lower.tokens[0].word.origin == "text" else MAX_SCANNED_SIZE_SLACK
    if abs(upper.size - lower.size) > slack * upper.size and not _share_a_size(upper, lower):
        return False
    return not any(
        upper.y1 + 0.5 < rule.y0 < lower.y and rule.x0 < lower.x0 + 2 and rule.x1 > lower.x1 - 2
        for rule in across
    )


def _share_a_size(upper: Phrase, lower: Phrase) -> bool:
    sizes = {token.size for token in upper.tokens if len(token.text) > 2}
    return any(token.size in sizes for token in lower.tokens)


def _split(stack: list[Phrase], usual: dict[int, float]) -> list[list[Phrase]]:
    parts = [[stack[0]]]
    for position in range(1, len(stack)):
        upper, line = stack[position - 1], stack[position]
        right_edge = max(other.x1 for other in stack[max(position - 3, 0) : position + 3])
        had_room = right_edge - upper.x1 > line.tokens[0].box.width + line.size
        pitch = usual.get(round(upper.size), USUAL_PITCH)
        is_apart = (line.y - upper.y) / upper.size > max(pitch, 1.1) + PITCH_SLACK
        if is_apart and not had_room and _runs_on(upper, line):
            is_apart = False
        is_label = len(upper.tokens) <= 2 and CAPTION.fullmatch(upper.text.rstrip(":"))
        if is_apart or (not is_label and _starts_paragraph(parts[-1], line, had_room=had_room)):
            parts.append([])
        parts[-1].append(line)
    return parts


def _runs_on(upper: Phrase, lower: Phrase) -> bool:
    is_open = len(upper.tokens) > MIN_PROSE_WORDS and not upper.text.endswith(SENTENCE_ENDS)
    return is_open and lower.text[0].islower() and not is_marker(lower.tokens[0].text)


def _starts_paragraph(lines: list[Phrase], line: Phrase, *, had_room: bool) -> bool:
    upper, first = lines[-1], line.tokens[0]
    is_closed = upper.text.endswith(SENTENCE_ENDS)
    if BULLET.fullmatch(first.text) and (first.text not in "-–—−o" or had_room or is_closed):
        return True
    is_numbered = is_marker(first.text) or SECTION_NUMBER.fullmatch(first.text) or first.word.raised
    is_outdented = line.x0 < upper.x0 - MIN_INDENT * line.size
    if is_numbered and len(line.tokens) > 1:
        in_list = is_marker(lines[0].tokens[0].text) and is_marker(first.text)
        if had_room or is_closed or in_list or (is_outdented and len(lines) > 1):
            return True
    if (had_room or is_closed) and caption_label(line.text):
        return True
    if _changes_style(upper, line) and (had_room or is_closed or not first.text[0].islower()):
        return had_room or is_closed or len(lines) <= 2
    is_indented = line.x0 > upper.x0 + MIN_INDENT * line.size
    hangs = len(lines) == 1 and not had_room
    return is_closed and not first.text[0].islower() and ((is_indented and not hangs) or had_room)


def _changes_style(upper: Phrase, lower: Phrase) -> bool:
    """Whether no style runs on from one line into the next."""

    def looks(tokens: list[Token]) -> set[tuple[bool, Face]]:
        return {(t.word.bold, t.face) for t in tokens if t.text[0].isalpha()}

    last, first = upper.tokens[-1], lower.tokens[0]
    if last.face == first.face and last.word.bold == first.word.bold and upper.bold == lower.bold:
        return False
    above, below = looks(upper.tokens), looks(lower.tokens)
    return bool(above and below) and not above & below
