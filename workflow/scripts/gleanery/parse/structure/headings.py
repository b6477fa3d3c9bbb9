"""Tell headings from the body by their looks, their numbers and an engine's hint."""

from collections import Counter

from gleanery.model.document import FURNITURE
from gleanery.parse.layout.paragraphs import Style
from gleanery.parse.parts import NO_STYLE, Part
from gleanery.parse.patterns import BULLET, NOTE, SECTION_NUMBER
from gleanery.parse.structure.contents import is_contents_title

MAX_LINES = 3
MAX_WORDS = 24
LARGER = 1.12
MUCH_LARGER = 1.35
MIN_SIZE = 0.9
MIN_STYLE_SHARE = 0.8
MIN_BODY_SHARE = 0.25


def body_style(parts: list[Part]) -> Style:
    """The largest of the styles in which much of the prose is set; footnotes can outweigh it."""
    texts = [part for part in parts if part.is_prose] or [part for part in parts if part.lines]
    counts: Counter[Style] = Counter()
    for part in texts:
        counts[part.style] += len(part.block.text)
    common = [
        style for style, count in counts.most_common() if count >= MIN_BODY_SHARE * counts.total()
    ]
    plain = [style for style in common if not style.bold] or common
    return (
        max(plain, key=lambda style: style.size)
        if plain
        else max(counts, key=counts.__getitem__, default=NO_STYLE)
    )


def section_number(text: str) -> str:
    first, _, rest = text.partition(" ")
    return first if rest and SECTION_NUMBER.fullmatch(first) and not rest[0].islower() else ""


def mark_headings(parts: list[Part], body: Style) -> None:
    flow = [part for part in parts if part.block.kind not in FURNITURE | {"footnote"}]
    for position, part in enumerate(flow):
        before = flow[position - 1] if position else None
        if could_be_heading(part) and _stands_out(
            part, before, flow[position + 1 : position + 4], body
        ):
            part.block.kind = "heading"


def could_be_heading(part: Part) -> bool:
    block, text = part.block, part.block.text
    if block.kind not in ("paragraph", "list_item") or part.is_turned:
        return False
    if part.lines > MAX_LINES or len(block.words) > MAX_WORDS:
        return False
    letters = sum(map(str.isalpha, text))
    return (
        letters >= max(3, 0.45 * len(text))
        and not (text[0].islower() or BULLET.fullmatch(text.split()[0]) or NOTE.match(text))
        and not text.endswith((",", ";"))
        and not any(sign in text for sign in ("=", "@", "://", "...."))
    )


def _stands_out(part: Part, before: Part | None, after: list[Part], body: Style) -> bool:
    style, text = part.style, part.block.text
    if is_contents_title(text):
        return True
    if part.hint in ("heading", "title"):
        return style.size >= MIN_SIZE * body.size
    following = next((other for other in after if other.lines and other.style != style), None)
    is_sentence = text.endswith(".") and len(part.block.words) > 6
    if style.size >= MUCH_LARGER * body.size and not is_sentence:
        return True
    if is_sentence or style.size < MIN_SIZE * body.size or not after or _is_in_margin(part, before):
        return False
    if part.hint in ("caption", "page_header", "page_footer", "figure"):
        return False
    if after[0].style == style and not section_number(after[0].block.text) and not text.isupper():
        return False
    if style.size >= LARGER * body.size:
        return following is None or following.style.size < style.size or style.bold
    is_uniform = part.style_share >= MIN_STYLE_SHARE
    if style.bold and not body.bold and is_uniform:
        return True
    is_set_off = is_uniform and (style.face != body.face or text.isupper())
    if number := section_number(text):
        return (
            not text.endswith(".") and (is_set_off or "." in number.rstrip(".")) and part.lines == 1
        )
    is_short = part.lines == 1 and len(part.block.words) <= 10 and not text.endswith((".", ":"))
    return (
        is_set_off and is_short and after[0].is_prose and _has_space_above(part, before, after[0])
    )


def _is_in_margin(part: Part, before: Part | None) -> bool:
    return part.box.y1 < 50 and part.style.size < 12


def _has_space_above(part: Part, before: Part | None, after: Part) -> bool:
    if before is None or before.block.page != part.block.page or before.box.y0 > part.box.y0:
        return False
    return part.box.y0 - before.box.y1 >= after.box.y0 - part.box.y1
