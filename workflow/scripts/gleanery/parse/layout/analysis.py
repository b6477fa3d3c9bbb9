"""Divide a sheet into tables, figures and paragraphs, with or without an engine's proposals."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from gleanery.model.box import Box
from gleanery.parse.engine import Proposal
from gleanery.parse.layout.charts import find_charts
from gleanery.parse.layout.clusters import share_within, touching
from gleanery.parse.layout.entries import contents_lines
from gleanery.parse.layout.figures import LABEL_REACH, find_figures, labels_of
from gleanery.parse.layout.lines import Phrase, Row, lines_of, rows_of, tokens_of
from gleanery.parse.layout.paragraphs import Paragraph, paragraphs_of, styles_of
from gleanery.parse.layout.sheet import Sheet, Token, tokens_in, without
from gleanery.parse.tables.accounts import Accounts
from gleanery.parse.tables.aligned import aligned_regions
from gleanery.parse.tables.amounts import is_amount
from gleanery.parse.tables.banded import banded_regions, has_caption
from gleanery.parse.tables.choice import is_convincing, is_dense, is_possible, proposed_table
from gleanery.parse.tables.extent import extended, trimmed
from gleanery.parse.tables.glossaries import glossaries
from gleanery.parse.tables.grid import Layout, lay_out
from gleanery.parse.tables.ruled import ruled_tables
from gleanery.parse.tables.ruling import Ruling
from gleanery.parse.tables.stacked import abutting, joined, parted

# A proposed table that is mostly ruled tables adds nothing to them.
MAX_KNOWN_SHARE = 0.7
MAX_VETOED_SHARE = 0.4
MIN_BOXED_BANDS = 4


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
    charts: list[Box] = field(default_factory=list)
    entries: list[Phrase] = field(default_factory=list)
    proposals: Sequence[Proposal] = ()

    @property
    def taken(self) -> list[Token]:
        """The words of tables and of contents."""
        return [token for table in self.tables for token in table.tokens] + tokens_of(self.entries)


def analyse(sheet: Sheet, proposals: Sequence[Proposal] = ()) -> Analysis:
    """Turned words that lie in no table or figure are left for a sheet of their own."""
    found = Analysis(sheet, Ruling.of(sheet), proposals=proposals)
    found.charts = [*sheet.charts, *find_charts(sheet)]
    charted = [token for chart in found.charts for token in tokens_in(sheet.tokens, chart)]
    found.tables = ruled_tables(sheet, without(sheet.tokens, charted), found.ruling)
    _extend_tables(found, 0)
    ruled = len(found.tables)
    rows = _read_paragraphs(found)
    found.entries = contents_lines(rows)
    count = len(found.taken)
    for proposal in [*proposals, *glossaries(rows)]:
        if proposal.kind == "table" and not _is_charted(found, proposal.box):
            _add_proposed(found, proposal)
    if found.entries or len(found.taken) != count:
        rows = _read_paragraphs(found)
    figures = _figure_areas(found)
    count = len(found.taken)
    _add_banded(found, figures)
    _extend_tables(found, ruled)
    banded = len(found.tables)
    _add_aligned(found, rows, figures)
    _extend_tables(found, banded)
    if len(found.taken) > count:
        _read_paragraphs(found)
        figures = _figure_areas(found)
    unruled = [piece for table in found.tables[ruled:] for piece in parted(table, found.ruling)]
    found.tables = found.tables[:ruled] + unruled
    is_changed = _join_abutting(found)
    found.tables = joined(found.tables, found.paragraphs, found.ruling)
    if _complete_accounts(found, found.tables[:ruled], figures) or is_changed:
        _read_paragraphs(found)
        figures = _figure_areas(found)
    _add_pictures(found, figures)
    return found


def _free(found: Analysis) -> list[Token]:
    taken = found.taken
    return without(found.sheet.tokens, taken) if taken else found.sheet.tokens


def _extend_tables(found: Analysis, first: int) -> None:
    for position in range(first, len(found.tables)):
        found.tables[position] = extended(found.tables[position], _free(found), found.ruling)


def _read_paragraphs(found: Analysis) -> list[Row]:
    upright = [token for token in _free(found) if token.upright]
    rows = lines_of(rows_of(upright, found.ruling.walls), found.ruling.walls, found.sheet.inlays)
    found.paragraphs = paragraphs_of(rows, found.ruling.across)
    return rows


def _add_proposed(found: Analysis, proposal: Proposal) -> None:
    inside = tokens_in(found.sheet.tokens, proposal.box)
    known = [table for table in found.tables if table.box.shared_area(proposal.box) > 0]
    unknown = without(inside, (token for table in known for token in table.tokens))
    unknown = without(unknown, tokens_of(found.entries))
    unknown = [token for token in unknown if token.upright]
    if len(unknown) <= (1 - MAX_KNOWN_SHARE) * len(inside):
        return
    box = Box.around([proposal.box, *(table.box for table in known)])
    others = [table for table in found.tables if table not in known]
    free = without(found.sheet.tokens, (token for table in others for token in table.tokens))
    if table := proposed_table(tokens_in(free, box), box, proposal, found.ruling):
        found.tables = [*others, table]


def _is_charted(found: Analysis, box: Box) -> bool:
    return sum(share_within(box, chart.padded(LABEL_REACH)) for chart in found.charts) > 0.5


def _candidate(found: Analysis, box: Box, figures: list[Box]) -> Layout | None:
    if _is_charted(found, box):
        return None
    if any(table.box.shared_area(box.padded(-1)) > 0 for table in found.tables):
        return None
    table = trimmed(tokens_in(_free(found), box), box, found.ruling)
    return table if table and is_possible(table, found.sheet, figures) else None


def _is_vetoed(found: Analysis, table: Layout) -> bool:
    kinds = {"formula", "figure"} if is_dense(table) else {"formula", "figure", "list_item"}
    vetoes = [proposal.box for proposal in found.proposals if proposal.kind in kinds]
    return sum(share_within(table.box, veto) for veto in vetoes) > MAX_VETOED_SHARE


def _add_banded(found: Analysis, figures: list[Box]) -> None:
    for box, bands in list(banded_regions(found.paragraphs, found.ruling)):
        is_captioned = has_caption(box, found.paragraphs)
        table = _candidate(found, box, figures) if is_captioned or bands > 1 else None
        if not table:
            continue
        is_boxed = bands >= MIN_BOXED_BANDS and len(found.ruling.within(box).down) > 1
        if (is_captioned and len(table.filled) > 2) or (is_boxed and table.rows == bands):
            found.tables.append(table)
        elif bands > 1:
            _weigh(found, table)


def _weigh(found: Analysis, table: Layout) -> None:
    if table.columns > 1:
        found.unruled.append(table)
        if is_convincing(table) and not _is_vetoed(found, table):
            found.tables.append(table)


def _add_aligned(found: Analysis, rows: list[Row], figures: list[Box]) -> None:
    for box in aligned_regions(rows, found.paragraphs, found.ruling):
        if table := _candidate(found, box, figures):
            _weigh(found, table)


def _join_abutting(found: Analysis) -> bool:
    """Whether any were joined."""
    is_joined = False
    while box := next(abutting(found.tables), None):
        others = [table for table in found.tables if share_within(table.box, box) < 0.5]
        free = without(found.sheet.tokens, (token for table in others for token in table.tokens))
        if not (table := lay_out(tokens_in(free, box), box, found.ruling)):
            break
        found.tables, is_joined = [*others, table], True
        found.unruled = [t for t in found.unruled if share_within(t.box, box) < 0.5] + [table]
    return is_joined


def _complete_accounts(found: Analysis, ruled: list[Layout], figures: list[Box]) -> bool:
    """Whether any table has changed."""
    lines = [line for paragraph in found.paragraphs for line in paragraph.lines]
    if not found.tables and sum(is_amount(line.tokens[-1].text) for line in lines) < 2:
        return False
    before = list(found.tables)
    drawn = [
        token for box in figures for token in tokens_in(found.sheet.tokens, box.padded(LABEL_REACH))
    ]
    prose = {token.index for p in found.paragraphs if p.is_prose for token in p.tokens}
    accounts = Accounts(found.tables, ruled, without(_free(found), drawn), found.ruling)
    accounts.complete(prose, found.sheet.height)
    return found.tables != before


def _figure_areas(found: Analysis) -> list[Box]:
    taken = [table.box for table in found.tables]
    areas = find_figures(found.sheet, found.paragraphs, taken)
    prose = [paragraph.box for paragraph in found.paragraphs if paragraph.is_prose]
    areas += found.charts
    areas += [
        proposal.box
        for proposal in found.proposals
        if proposal.kind == "figure"
        and not _is_sideways(tokens_in(found.sheet.tokens, proposal.box))
        and min(proposal.box.width, proposal.box.height) > 36
        and not any(share_within(other, proposal.box) > 0.5 for other in taken + prose)
    ]
    return [Box.around(group) for group in touching(areas, -2)]


def _is_sideways(tokens: list[Token]) -> bool:
    return bool(tokens) and not any(token.upright for token in tokens)


def _add_pictures(found: Analysis, figures: list[Box]) -> None:
    if not figures:
        return
    texts = [paragraph for paragraph in found.paragraphs if paragraph.is_prose] or found.paragraphs
    styles = styles_of([token for paragraph in texts for token in paragraph.tokens])
    body_size = styles.most_common(1)[0][0].size if styles else 0.0
    turned = [token for token in _free(found) if not token.upright]
    for box in figures:
        is_chart = any(share_within(chart, box) > 0.9 for chart in found.charts)
        labels = labels_of(box, found.paragraphs, body_size, found.sheet, is_chart=is_chart)
        found.paragraphs = [paragraph for paragraph in found.paragraphs if paragraph not in labels]
        box = Box.around([box, *(label.box for label in labels)])
        tokens = [token for label in labels for token in label.tokens]
        tokens += tokens_in(turned, box.padded(20))
        turned = without(turned, tokens)
        found.pictures.append(Picture(Box.around([box, *(t.box for t in tokens)]), tokens))
