"""Divide a sheet into tables, figures and paragraphs, with or without an engine's proposals."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from gleanery.model.box import Box
from gleanery.parse.engine import Proposal
from gleanery.parse.layout.clusters import share_within, touching
from gleanery.parse.layout.figures import find_figures, labels_of
from gleanery.parse.layout.lines import Row, lines_of, rows_of
from gleanery.parse.layout.paragraphs import Paragraph, paragraphs_of, styles_of
from gleanery.parse.layout.sheet import Sheet, Token, tokens_in, without
from gleanery.parse.tables.aligned import aligned_regions
from gleanery.parse.tables.choice import is_convincing, is_possible, proposed_table
from gleanery.parse.tables.grid import Layout, lay_out
from gleanery.parse.tables.ruled import ruled_tables
from gleanery.parse.tables.ruling import Ruling

# A proposed table that is mostly ruled tables adds nothing to them.
MAX_KNOWN_SHARE = 0.7


@dataclass
class Picture:
    box: Box
    tokens: list[Token]


@dataclass
class Analysis:
    """`unruled` are the aligned regions that may be tables, whether accepted or not."""

    sheet: Sheet
    ruling: Ruling
    tables: list[Layout] = field(default_factory=list)
    pictures: list[Picture] = field(default_factory=list)
    paragraphs: list[Paragraph] = field(default_factory=list)
    unruled: list[Layout] = field(default_factory=list)
    proposals: Sequence[Proposal] = ()

    @property
    def placed(self) -> list[Token]:
        holders: list[Layout | Picture | Paragraph] = [
            *self.tables,
            *self.pictures,
            *self.paragraphs,
        ]
        return [token for holder in holders for token in holder.tokens]


def analyse(sheet: Sheet, proposals: Sequence[Proposal] = ()) -> Analysis:
    """Turned words that lie in no table or figure are left for a sheet of their own."""
    found = Analysis(sheet, Ruling.of(sheet), proposals=proposals)
    found.tables = ruled_tables(sheet, sheet.tokens, found.ruling)
    for proposal in proposals:
        if proposal.kind == "table":
            _add_proposed(found, proposal)
    rows = _read_paragraphs(found)
    figures = _figure_areas(found)
    if _add_aligned(found, rows, figures):
        _read_paragraphs(found)
        figures = _figure_areas(found)
    _add_pictures(found, figures)
    return found


def _free(found: Analysis) -> list[Token]:
    return without(found.sheet.tokens, (t for table in found.tables for t in table.tokens))


def _read_paragraphs(found: Analysis) -> list[Row]:
    upright = [token for token in _free(found) if token.upright]
    rows = lines_of(rows_of(upright, found.ruling.walls), found.ruling.walls)
    found.paragraphs = paragraphs_of(rows, found.ruling.across)
    return rows


def _add_proposed(found: Analysis, proposal: Proposal) -> None:
    inside = tokens_in(found.sheet.tokens, proposal.box)
    known = [table for table in found.tables if table.box.shared_area(proposal.box) > 0]
    unknown = without(inside, (token for table in known for token in table.tokens))
    if len(unknown) <= (1 - MAX_KNOWN_SHARE) * len(inside):
        return
    box = Box.around([proposal.box, *(table.box for table in known)])
    others = [table for table in found.tables if table not in known]
    free = without(found.sheet.tokens, (token for table in others for token in table.tokens))
    if table := proposed_table(tokens_in(free, box), box, proposal.grid, found.ruling):
        found.tables = [*others, table]


def _add_aligned(found: Analysis, rows: list[Row], figures: list[Box]) -> bool:
    free, count = _free(found), len(found.tables)
    vetoes = [p.box for p in found.proposals if p.kind in ("formula", "list_item", "figure")]
    for box in aligned_regions(rows, found.paragraphs, found.ruling):
        if any(table.box.shared_area(box) > 0 for table in found.tables):
            continue
        table = lay_out(tokens_in(free, box), box, found.ruling)
        if not table or not is_possible(table, found.sheet, figures):
            continue
        found.unruled.append(table)
        if is_convincing(table) and sum(share_within(box, veto) for veto in vetoes) < 0.4:
            found.tables.append(table)
    return len(found.tables) > count


def _figure_areas(found: Analysis) -> list[Box]:
    taken = [table.box for table in found.tables]
    areas = find_figures(found.sheet, found.paragraphs, taken)
    prose = [paragraph.box for paragraph in found.paragraphs if paragraph.is_prose]
    areas += [
        proposal.box
        for proposal in found.proposals
        if proposal.kind == "figure"
        and min(proposal.box.width, proposal.box.height) > 36
        and not any(share_within(other, proposal.box) > 0.5 for other in taken + prose)
    ]
    return [Box.around(group) for group in touching(areas, -2)]


def _add_pictures(found: Analysis, figures: list[Box]) -> None:
    if not figures:
        return
    styles = styles_of([token for p in found.paragraphs if p.is_prose for token in p.tokens])
    body_size = styles.most_common(1)[0][0].size if styles else 0.0
    turned = [token for token in _free(found) if not token.upright]
    for box in figures:
        labels = labels_of(box, found.paragraphs, body_size)
        found.paragraphs = [paragraph for paragraph in found.paragraphs if paragraph not in labels]
        box = Box.around([box, *(label.box for label in labels)])
        tokens = [token for label in labels for token in label.tokens]
        tokens += tokens_in(turned, box.padded(20))
        turned = without(turned, tokens)
        found.pictures.append(Picture(Box.around([box, *(t.box for t in tokens)]), tokens))
