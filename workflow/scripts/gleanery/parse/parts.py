"""The blocks of one page in reading order, with what later steps need to know of their looks."""

from collections.abc import Sequence
from dataclasses import dataclass

from gleanery.model.box import Box
from gleanery.model.document import Block, BlockKind, Table
from gleanery.parse.engine import Proposal
from gleanery.parse.layout.analysis import Analysis, Picture
from gleanery.parse.layout.lines import reading
from gleanery.parse.layout.order import reading_order
from gleanery.parse.layout.paragraphs import Paragraph, Style, styles_of
from gleanery.parse.layout.sheet import NO_FACE, Sheet, Token, spelled
from gleanery.parse.patterns import caption_label, is_marker
from gleanery.parse.tables.cells import table_of
from gleanery.parse.tables.grid import Layout

NO_STYLE = Style(0.0, False, False, NO_FACE)
MAX_FOOTNOTE_SIZE = 0.93
FOOTNOTE_ZONE = 0.55
MARGIN_ZONE = 0.1


@dataclass(eq=False, slots=True)
class Part:
    """`box` is on the sheet, where the text is upright. `hint` is what an engine took it for."""

    block: Block
    box: Box
    style: Style = NO_STYLE
    style_share: float = 0.0
    lines: int = 0
    is_prose: bool = False
    is_turned: bool = False
    hint: BlockKind | None = None
    table: Table | None = None
    caption: "Part | None" = None
    notes: Sequence["Part"] = ()


def parts_of(found: Analysis) -> list[Part]:
    sheet = found.sheet
    texts = [_text_part(sheet, paragraph, found.proposals) for paragraph in found.paragraphs]
    _mark_footnotes(texts, found)
    parts = texts + [_table_part(sheet, table) for table in found.tables]
    parts += [_figure_part(sheet, picture) for picture in found.pictures]
    zones: list[list[Part]] = [[], [], [], []]
    top = min((part.box.y1 for part in parts), default=0)
    bottom = max((part.box.y0 for part in parts), default=0)
    for part in parts:
        is_short = part.lines in (1, 2)
        if is_short and part.box.y0 < top and part.box.y1 < MARGIN_ZONE * sheet.height:
            zones[0].append(part)
        elif part.block.kind == "footnote":
            zones[2].append(part)
        elif is_short and part.box.y1 > bottom and part.box.y0 > (1 - MARGIN_ZONE) * sheet.height:
            zones[3].append(part)
        else:
            zones[1].append(part)
    return [zone[n] for zone in zones for n in reading_order([part.box for part in zone])]


def _block(sheet: Sheet, kind: BlockKind, box: Box, tokens: Sequence[Token]) -> Block:
    words = [token.index for token in tokens]
    return Block("", kind, sheet.page.number, sheet.on_page(box), spelled(tokens), words)


def _text_part(sheet: Sheet, paragraph: Paragraph, proposals: Sequence[Proposal]) -> Part:
    tokens = paragraph.tokens
    box = Box.around(token.box for token in tokens)
    block = _block(sheet, "paragraph", box, tokens)
    styles = styles_of([token for token in tokens if token.text[0].isalpha()] or tokens)
    style, count = styles.most_common(1)[0]
    part = Part(block, box, style, count / styles.total(), len(paragraph.lines), paragraph.is_prose)
    proposal = max(proposals, key=lambda proposal: proposal.box.shared_area(box), default=None)
    if proposal and proposal.box.shared_area(box) > 0.4 * box.area:
        part.hint, block.confidence = proposal.kind, round(proposal.confidence, 2)
    if caption_label(block.text):
        block.kind = "caption"
    elif len(tokens) > 1 and is_marker(tokens[0].text):
        block.kind = "list_item"
    elif part.hint == "formula":
        block.kind = "formula"
    return part


def _table_part(sheet: Sheet, layout: Layout) -> Part:
    block = _block(sheet, "table", layout.box, ())
    return Part(block, layout.box, table=table_of(layout, sheet))


def _figure_part(sheet: Sheet, picture: Picture) -> Part:
    return Part(_block(sheet, "figure", picture.box, reading(picture.tokens)), picture.box)


def _mark_footnotes(texts: list[Part], found: Analysis) -> None:
    """Small print that begins with a mark, low on the page, with no larger text under it."""
    body = max((part.style.size for part in texts if part.is_prose), default=0.0)
    height = found.sheet.height
    large = [p.box for p in texts if p.is_prose and p.style.size > MAX_FOOTNOTE_SIZE * body]
    large += [item.box for item in (*found.tables, *found.pictures)]
    notes: list[Box] = []
    for part, paragraph in sorted(
        zip(texts, found.paragraphs, strict=True), key=lambda p: p[0].box.y0
    ):
        box, first = part.box, paragraph.tokens[0]
        if part.style.size > MAX_FOOTNOTE_SIZE * body or box.y1 < FOOTNOTE_ZONE * height:
            continue
        if any(other.y0 > box.y0 and other.x_overlap(box) > 0 for other in large):
            continue
        is_marked = first.word.raised or (
            first.text.rstrip(".").isdecimal() and len(first.text) < 5
        )
        follows = any(note.x_overlap(box) > 0 and box.y0 - note.y1 < first.size for note in notes)
        if (
            (
                is_marked
                and len(paragraph.tokens) > 1
                and (part.box.y1 < 0.92 * height or first.word.raised)
            )
            or follows
            or part.hint == "footnote"
        ):
            part.block.kind = "footnote"
            notes.append(box)
