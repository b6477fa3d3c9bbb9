"""The blocks of one page in reading order, with what later steps need to know of their looks."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from gleanery.model.box import Box
from gleanery.model.document import Block, BlockKind, Table
from gleanery.parse.engine import Proposal
from gleanery.parse.layout.analysis import Analysis, Picture
from gleanery.parse.layout.lines import Phrase, reading
from gleanery.parse.layout.order import reading_order
from gleanery.parse.layout.paragraphs import Paragraph, Style, styles_of
from gleanery.parse.layout.sheet import NO_FACE, Sheet, Token, box_of, spelled
from gleanery.parse.patterns import caption_label, is_marker
from gleanery.parse.tables.cells import table_of
from gleanery.parse.tables.grid import Layout

NO_STYLE = Style(0.0, False, False, NO_FACE)
MAX_FOOTNOTE_SIZE = 0.93
MAX_HEADLINE_LINES = 3
USUAL_SIZE = 12.0
LARGER = 1.12
MIN_BODY_SHARE = 0.25
FOOTNOTE_ZONE = 0.55
MARGIN_ZONE = 0.1

_LEADER = re.compile(r" ?(?:[.…] ?){4,}")


@dataclass(eq=False, slots=True)
class Part:
    """`box` is on the sheet, where the text is upright. `hint` is what an engine took it for."""

    block: Block
    box: Box
    style: Style = NO_STYLE
    style_share: float = 0.0
    lines: int = 0
    is_prose: bool = False
    bold_share: float = 0.0
    is_turned: bool = False
    is_pictured: bool = False  # Read from an image on a page of text.
    is_entry: bool = False  # Of a table of contents.
    hint: BlockKind | None = None
    table: Table | None = None
    caption: "Part | None" = None
    notes: Sequence["Part"] = ()

    def absorb(self, other: "Part") -> None:
        self.block.text += f" {other.block.text}"
        self.block.words += other.block.words
        self.block.box = Box.around([self.block.box, other.block.box])
        self.box = Box.around([self.box, other.box])
        self.lines += other.lines


def parts_of(found: Analysis) -> list[Part]:
    sheet = found.sheet
    texts = [_text_part(sheet, paragraph, found.proposals) for paragraph in found.paragraphs]
    starred = [part for part in texts if part.block.text.startswith("* ")]
    if len(starred) == 1:  # It is a note, and keeps its star.
        starred[0].block.kind = "paragraph"
    _mark_footnotes(texts, found)
    parts = texts + [_table_part(sheet, table) for table in found.tables]
    parts += [_entry_part(sheet, line) for line in found.entries]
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
    box = box_of(tokens)
    block = _block(sheet, "paragraph", box, tokens)
    styles = styles_of([token for token in tokens if token.text[0].isalpha()] or tokens)
    style, count = styles.most_common(1)[0]
    part = Part(block, box, style, count / styles.total(), len(paragraph.lines), paragraph.is_prose)
    part.bold_share = sum(n for own, n in styles.items() if own.bold) / styles.total()
    part.is_pictured = tokens[0].word.origin != "text" and sheet.has_own_text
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


def _entry_part(sheet: Sheet, line: Phrase) -> Part:
    block = _block(sheet, "paragraph", line.box, line.tokens)
    block.text = _LEADER.sub(" ", block.text).strip() or block.text
    return Part(block, line.box, lines=1, is_entry=True)


def _table_part(sheet: Sheet, layout: Layout) -> Part:
    block = _block(sheet, "table", layout.box, ())
    return Part(block, layout.box, table=table_of(layout, sheet))


def _figure_part(sheet: Sheet, picture: Picture) -> Part:
    return Part(_block(sheet, "figure", picture.box, reading(picture.tokens)), picture.box)


def body_style(parts: list[Part]) -> Style:
    """The largest of the styles in which much of the prose is set; footnotes can outweigh it."""
    texts = [part for part in parts if part.style.size and part.hint not in ("title", "heading")]
    headlines = _headlines(texts)
    texts = [part for part in texts if part not in headlines and not part.is_pictured]
    texts = [part for part in texts if part.is_prose] or texts
    counts: Counter[Style] = Counter()
    for part in texts:
        counts[part.style] += len(part.block.text)
    ranked = counts.most_common()
    common = [style for style, count in ranked if count >= MIN_BODY_SHARE * counts.total()]
    plain = [style for style in common if not style.bold] or [style for style, _ in ranked[:1]]
    return max(
        plain, key=lambda style: style.size, default=Style(USUAL_SIZE, False, False, NO_FACE)
    )


def _headlines(texts: list[Part]) -> set[Part]:
    """The title of a slide or cover may be its longest text: a few lines in the largest type."""
    found: set[Part] = set()
    for on_page in (list(own) for _, own in groupby(texts, key=lambda part: part.block.page)):
        size = max(part.style.size for part in on_page)
        largest = [part for part in on_page if LARGER * part.style.size >= size]
        if (
            (len(largest) < len(on_page) or size > LARGER * USUAL_SIZE)
            and sum(part.lines for part in largest) <= MAX_HEADLINE_LINES
            and not any(p.block.kind == "list_item" or p.block.text[-1] == "." for p in largest)
        ):
            found.update(largest)
    return found


def _mark_footnotes(texts: list[Part], found: Analysis) -> None:
    """Small print that begins with a mark, low on the page, with no larger text under it."""
    limit = MAX_FOOTNOTE_SIZE * body_style(texts).size
    height, words = found.sheet.height, found.sheet.page.words
    large = [part.box for part in texts if part.is_prose and part.style.size > limit]
    large += [table.box for table in found.tables] + [picture.box for picture in found.pictures]
    low = [
        part
        for part in texts
        if (part.style.size <= limit or words[part.block.words[0]].raised)
        and part.box.y1 > FOOTNOTE_ZONE * height
        and part.block.kind != "caption"
        and not any(box.y0 > part.box.y0 and box.x_overlap(part.box) > 0 for box in large)
    ]

    def is_marked(part: Part) -> bool:
        first = words[part.block.words[0]]
        is_numbered = first.text.rstrip(".").isdecimal() and len(first.text) <= 3
        in_footer = part.lines == 1 and part.box.y0 > (1 - MARGIN_ZONE) * height
        return len(part.block.words) > 1 and (first.raised or (is_numbered and not in_footer))

    marked = [part for part in low if is_marked(part) or part.hint == "footnote"]
    for part in sorted(low, key=lambda part: part.box.y0):
        # The rest of a note has no mark.
        if any(
            note.style.size == part.style.size
            and note.box.x_overlap(part.box) > 0
            and note.box.y_overlap(part.box) > -part.style.size
            for note in marked
        ):
            part.block.kind = "footnote"
            marked.append(part)
