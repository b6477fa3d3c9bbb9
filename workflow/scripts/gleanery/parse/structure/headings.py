"""Tell headings from the body by their looks, their numbers and an engine's hint."""

from collections.abc import Iterator
from dataclasses import dataclass

from gleanery.model.document import FURNITURE
from gleanery.parse.layout.paragraphs import Style
from gleanery.parse.layout.sheet import NO_FACE
from gleanery.parse.parts import LARGER, Part, body_style
from gleanery.parse.patterns import BULLET, CHAPTER, NOTE, SECTION_NUMBER, is_contents_title

MAX_LINES = 3
MAX_WORDS = 24
MAX_PLAIN_WORDS = 10
MIN_SENTENCE_WORDS = 7
# Sizes, as multiples of the body's.
MIN_SIZE, MUCH_LARGER = 0.9, 1.35
MIN_STYLE_SHARE = 0.8
MAX_LINE_GAP = 0.8
# In points.
TOP_MARGIN = 50.0
MIN_TITLE_SIZE = 11.0


@dataclass
class _Candidate:
    part: Part
    before: Part | None
    after: list[Part]
    body: Style


def section_number(text: str) -> str:
    first, _, rest = text.partition(" ")
    return first if rest and SECTION_NUMBER.fullmatch(first) and not rest[0].islower() else ""


def with_headings(parts: list[Part], body: Style) -> list[Part]:
    """The parts, with the headings marked and each in one piece."""
    for candidate in list(_candidates(parts, body)):
        if _is_heading(candidate):
            candidate.part.block.kind = "heading"
    kept: list[Part] = []
    for part in parts:
        if kept and _is_next_line(kept[-1], part):
            kept[-1].absorb(part)
        else:
            kept.append(part)
    return kept


def has_unclear_heading(parts: list[Part]) -> bool:
    """Whether a line stands before text like a heading, while its font does not make it one."""
    return any(
        not _is_heading(candidate)
        and not _is_sentence(candidate)
        and any(part.is_prose or part.table for part in candidate.after[:2])
        and candidate.part.box.y1 > TOP_MARGIN
        for candidate in _candidates(parts, body_style(parts))
    )


def _candidates(parts: list[Part], body: Style) -> Iterator[_Candidate]:
    flow = [part for part in parts if part.block.kind not in FURNITURE | {"footnote"}]
    for position, part in enumerate(flow):
        if _reads_like_heading(part, body):
            before = flow[position - 1] if position else None
            yield _Candidate(part, before, flow[position + 1 : position + 4], body)


def _reads_like_heading(part: Part, body: Style) -> bool:
    block, text = part.block, part.block.text
    # Large type in a narrow column has a word or two on each line.
    is_display = part.style.size >= MUCH_LARGER * body.size and len(block.words) <= 4 * part.lines
    most_lines = MAX_LINES * (1 + is_display)
    if block.kind not in ("paragraph", "list_item") or part.lines > most_lines:
        return False
    if part.is_turned or part.is_entry or part.is_pictured or len(block.words) > MAX_WORDS:
        return False
    name = text.removeprefix(section_number(text)).lstrip()
    return (
        sum(map(str.isalpha, name)) >= max(3, 0.45 * len(name))
        and not (text[0].islower() or BULLET.fullmatch(text.split()[0]) or NOTE.match(text))
        and not text.endswith((",", ";"))
        and not any(sign in text for sign in ("=", "@", "://", "...."))
    )


def _is_sentence(candidate: _Candidate) -> bool:
    part = candidate.part
    is_headline = part.style.bold and part.style.size >= LARGER * candidate.body.size
    is_headline = is_headline or "." in section_number(part.block.text).rstrip(".")
    is_long = len(part.block.words) >= MIN_SENTENCE_WORDS
    return part.block.text.endswith(".") and is_long and not (is_headline and part.lines == 1)


def _is_heading(candidate: _Candidate) -> bool:
    part = candidate.part
    size = part.style.size / (candidate.body.size or 1)
    if is_contents_title(part.block.text):
        return True
    if part.hint in ("heading", "title"):
        return size >= MIN_SIZE
    if _is_sentence(candidate) or size < MIN_SIZE:
        return False
    is_in_margin = part.box.y1 < TOP_MARGIN and (size < LARGER or part.style.size < MIN_TITLE_SIZE)
    if size >= MUCH_LARGER and not is_in_margin:
        return True
    if is_in_margin or part.hint in ("caption", "page_header", "page_footer", "figure"):
        return False
    return bool(CHAPTER.fullmatch(part.block.text)) or _stands_out(candidate, size)


def _stands_out(candidate: _Candidate, size: float) -> bool:
    part, after, body = candidate.part, candidate.after, candidate.body
    style, text = part.style, part.block.text
    if not after:
        return False
    is_one_of_many = after[0].style == style and not section_number(after[0].block.text)
    number = section_number(text).rstrip(".")
    if is_one_of_many and not text.isupper() and "." not in number:
        return False
    if size >= LARGER:
        following = next((other for other in after if other.lines and other.style != style), None)
        return following is None or following.style.size < style.size or style.bold
    is_uniform = part.style_share >= MIN_STYLE_SHARE
    if style.bold and not body.bold and part.bold_share >= MIN_STYLE_SHARE:
        return True
    if part.lines > 1 or text.endswith("."):
        return False
    is_set_off = is_uniform and (style.face != body.face or text.isupper())
    if number:
        return is_set_off or ("." in number and after[0].is_prose)
    is_short = len(part.block.words) <= MAX_PLAIN_WORDS and not text.endswith(":")
    return is_set_off and is_short and after[0].is_prose and _has_space_above(candidate)


def _has_space_above(candidate: _Candidate) -> bool:
    part, before = candidate.part, candidate.before
    if before is None or before.block.page != part.block.page or before.box.y0 > part.box.y0:
        return False
    return part.box.y0 - before.box.y1 >= candidate.after[0].box.y0 - part.box.y1


def _look_alike(one: Style, other: Style) -> bool:
    """OCR knows no font, and only estimates size and weight."""
    is_scanned = one.face == other.face == NO_FACE
    return one == other or (is_scanned and 1 / LARGER < one.size / (other.size or 1) < LARGER)


def _is_next_line(upper: Part, lower: Part) -> bool:
    return (
        upper.block.kind == "heading"
        and lower.block.kind in ("heading", "paragraph")
        and upper.block.page == lower.block.page
        and _look_alike(upper.style, lower.style)
        and upper.lines + lower.lines <= MAX_LINES
        and upper.box.x_overlap(lower.box) > 0
        and 0 < lower.box.y0 - upper.box.y0 < upper.box.height + MAX_LINE_GAP * upper.style.size
        and not section_number(lower.block.text)
        and (lower.block.kind == "heading" or lower.block.text[0].islower())
    )
