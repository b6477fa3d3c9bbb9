"""The scale of the tables that state none, from the rest of the document."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from gleanery.extract.proposal import Claim
from gleanery.extract.readers.statement.figures import Figure, usual_decimals
from gleanery.extract.readers.statement.measures import MORE_DECIMALS, UNSCALED
from gleanery.extract.readers.statement.notes import Notes
from gleanery.extract.readers.statement.statement import Statement
from gleanery.model.record import Witness

# Amounts with fewer digits are printed twice by chance.
TELLING_DIGITS = 4

# What may be a scale in a spelling that nobody has listed.
_LIKE_A_SCALE = re.compile(
    r"(?<![\d.,])(?<!\d[ '’])000(?![.,]?\d)|(?:^|(?<=[ (]))[kKmMT]{1,2}(?=\)?$| ?[$€£]| [A-Z]{3}\b)"
)


def financial(tables: Sequence[Statement]) -> list[Statement]:
    """Those that show themselves to hold money, or that repeat the amounts of such."""
    shown = {table: table.shows_money() for table in tables}
    sure = [figure for table in tables if shown[table] == "surely" for figure in table.figures]
    known = {
        abs(figure.value) for figure in sure if figure.kind == "money" and _is_telling(figure.value)
    }
    has_currency = any(figure.currency for figure in sure)
    for table in (table for table in tables if shown[table] != "surely"):
        own = {abs(figure.value) for figure in table.figures}
        if len(own & known) >= max(2, len(own) / 5):
            shown[table] = "surely"
        elif has_currency:
            table.doubts.append("has no currency, so it may hold something else than money")
    return [table for table in tables if shown[table] != "no"]


def settle_scales(statements: Sequence[Statement], notes: Notes) -> None:
    """An amount that is printed again decides, then a note for the whole document."""
    stated = [f for each in statements for f in each.figures if f.scale and f.kind == "money"]
    known = {abs(figure.value): figure for figure in stated if _is_telling(figure.value)}
    usual = _usual_currency(statements)
    scaled = [figure for figure in stated if figure.scale and figure.scale.value != 1]
    for statement in statements:
        general = notes.general(statement.rows[0].page)
        _question(statement, notes)
        for figure in (f for f in statement.figures if f.kind in ("money", "per_share")):
            figure.currency = figure.currency or (general.currency if general else None) or usual
        bare = [f for f in statement.figures if f.kind == "money" and not f.scale]
        if twin := _twin(bare, known):
            note = "an amount of its table is printed again at this scale"
            witness = Witness("repeat", note, tuple(twin.entry.evidence()))
            for figure in bare:
                figure.scale = twin.scale and replace(twin.scale, witnesses=[witness])
                figure.currency = figure.currency or twin.currency
        elif bare:
            _scale_as_a_whole(statement, bare, general.scale if general else None, scaled)


def _scale_as_a_whole(
    statement: Statement, bare: list[Figure], general: Claim | None, scaled: list[Figure]
) -> None:
    """Two decimals are cents, unless the scaled tables have them too."""
    decimals = usual_decimals(statement.figures)
    is_exact = decimals == 2 != usual_decimals(scaled)
    scale = None if is_exact else general
    for figure in bare:
        figure.scale = scale or UNSCALED
        figure.suspicions += [MORE_DECIMALS] * bool(scale and figure.decimals > decimals)
    if not scale and (decimals == 1 or (scaled and not is_exact)):
        why = "other statements do" if scaled else "its figures look rounded"
        is_all = len(bare) == sum(figure.kind == "money" for figure in statement.figures)
        for doubts in [statement.doubts] if is_all else [f.column_doubts for f in bare]:
            doubts.append(f"states no scale, though {why}")


def _usual_currency(statements: Sequence[Statement]) -> Claim | None:
    """The currency of the other tables, if they all have the same."""
    claims = [f.currency for each in statements for f in each.figures if f.currency]
    return claims[0] if len({claim.value for claim in claims}) == 1 else None


def _is_telling(value: Decimal) -> bool:
    return len(value.normalize().as_tuple().digits) >= TELLING_DIGITS


def _twin(figures: Sequence[Figure], known: dict[Decimal, Figure]) -> Figure | None:
    """A figure of another table, if at least two recur there and all at one scale."""
    twins = [known[value] for value in {abs(figure.value) for figure in figures} if value in known]
    scales = Counter(twin.scale.value for twin in twins if twin.scale)
    return (
        min(twins, key=lambda twin: abs(twin.value))
        if len(twins) >= max(2, len(figures) / 20) and len(scales) == 1
        else None
    )


def _question(statement: Statement, notes: Notes) -> None:
    """What stands over a table without a scale or a currency may say what it holds."""
    money = [figure for figure in statement.figures if figure.kind == "money"]
    near = [block.text for block in statement.grid.around.above[:2]]
    if near and notes.says("counted", near[0]) and not any(figure.currency for figure in money):
        for figure in money:
            figure.column_doubts.append("has no currency, and may hold numbers of shares")
    if any(figure.scale and figure.scale.value != 1 for figure in money):
        return
    heads = [text for row in statement.grid.rows if row.role == "header" for text in row.texts]
    short = heads + [text for text in near if len(text.split()) < 6]
    hints = [match[0] for text in short if (match := _LIKE_A_SCALE.search(text))]
    hints += filter(notes.says_unknown_unit, short)
    hints += (text[:60] for text in near if notes.says("rounded", text))
    statement.doubts += (f"may have a scale: '{hint}' is not understood" for hint in hints[:1])
