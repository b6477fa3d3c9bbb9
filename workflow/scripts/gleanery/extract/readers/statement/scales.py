"""The scale of the tables that state none, from the rest of the document."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from gleanery.extract.proposal import Claim
from gleanery.extract.readers.statement.figures import Figure, usual_decimals
from gleanery.extract.readers.statement.measures import UNSCALED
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
        figures = [f for f in statement.figures if f.kind == "money"]
        general = notes.general(statement.rows[0].page)
        is_scaled = any(figure.scale and figure.scale.value != 1 for figure in figures)
        if not is_scaled and (hint := _unexplained(statement, notes)):
            statement.doubts.append(f"may have a scale: '{hint}' is not understood")
        lead = statement.grid.around.above[:1]
        if lead and notes.says("counted", lead[0].text) and not any(f.currency for f in figures):
            for figure in figures:
                figure.column_doubts.append("has no currency, and may hold numbers of shares")
        for figure in (f for f in statement.figures if f.kind in ("money", "per_share")):
            figure.currency = figure.currency or (general.currency if general else None) or usual
        if not (bare := [figure for figure in figures if not figure.scale]):
            continue
        if twin := _twin(bare, known):
            scale = twin.scale
            witness = Witness(
                "repeat",
                "an amount of its table is printed again at this scale",
                tuple(twin.entry.evidence()),
            )
            for figure in bare:
                figure.scale, figure.currency = (
                    scale and replace(scale, witnesses=[witness]),
                    figure.currency or twin.currency,
                )
            continue
        # Two decimals are cents, unless the scaled tables have them too.
        is_exact = statement.has_cents and usual_decimals(scaled) != 2
        is_general = bool(general and general.scale) and not is_exact
        for figure in bare:
            figure.scale = (general.scale if general and is_general else None) or UNSCALED
            if is_general and figure.decimals > usual_decimals(figures):
                figure.suspicions.append(
                    "it has more decimals than the other amounts, so its unit may differ"
                )
        is_rounded = usual_decimals(figures) == 1 or (scaled and not is_exact)
        if is_rounded and not is_general:
            why = "other statements do" if scaled else "its figures look rounded"
            if len(bare) == len(figures):
                statement.doubts.append(f"states no scale, though {why}")
            for figure in bare if len(bare) < len(figures) else ():
                figure.column_doubts.append(f"states no scale, though {why}")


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


def _unexplained(statement: Statement, notes: Notes) -> str:
    """What stands over a table without a scale, and may be one."""
    grid = statement.grid
    heads = [entry.text for row in grid.rows if row.role == "header" for entry in row.cells]
    for text in (*heads, *(block.text for block in grid.around.above[:2] if len(block.words) < 6)):
        if match := _LIKE_A_SCALE.search(text):
            return match[0]
        if notes.says_unknown_unit(text):
            return text
    near = (block.text for block in grid.around.above[:2])
    return next((text[:60] for text in near if notes.says("rounded", text)), "")
