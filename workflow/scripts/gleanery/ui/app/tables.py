"""A table from which one row is picked.

Streamlit's own table lights a cell without picking its row, and cuts long text.
"""

from pathlib import Path

import pandas as pd
import streamlit as st

from gleanery.model.digests import digest

ROW_PIXELS = 33
ROWS_SENT = 200
SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


def pick_row(
    table: pd.DataFrame, contents: object, most_rows: int = 7, *, wraps: bool = True
) -> int:
    """The position of the picked row. The first is picked again when `contents` changes."""
    key = f"table-{digest(contents)}"
    view = st.session_state.get(key, {}).get("view") or {}
    table = table.reset_index(drop=True)
    listed = _listed(table, view.get("find", ""), view.get("sort"), view.get("descending", False))
    start = min(view.get("start", 0), max(len(listed) - 1, 0) // ROWS_SENT * ROWS_SENT)
    sent = listed.iloc[start : start + ROWS_SENT]
    choices = sent.index if len(sent) else table.index
    picked = int(view["row"] if view.get("row") in choices else choices[0])
    st.components.v2.component("picked_row", js=SCRIPT, isolate_styles=False)(
        key=key,
        data={
            "columns": [*map(str, table.columns)],
            "numeric": [*map(pd.api.types.is_numeric_dtype, table.dtypes)],
            "rows": [[int(row), [*map(_text, cells)]] for row, *cells in sent.itertuples()],
            "view": view | {"row": picked, "start": start},
            "total": len(listed),
            "step": ROWS_SENT,
            "is_long": len(table) > most_rows,
            "wraps": wraps,
            "height": ROW_PIXELS * (most_rows + 1),
        },
        on_view_change=lambda: None,
    )
    return picked


def _listed(table: pd.DataFrame, find: str, sort: int | None, descending: bool) -> pd.DataFrame:
    if find:
        texts = table.astype(str)
        found = texts.apply(lambda column: column.str.contains(find, case=False, regex=False))
        table = table[found.any(axis=1)]
    if sort is None:
        return table
    column = table.iloc[:, sort]
    column = column.astype(str) if column.dtype == object else column
    return table.loc[column.sort_values(ascending=not descending, kind="stable").index]


def _text(cell: object) -> str:
    if pd.api.types.is_scalar(cell) and pd.isna(cell):
        return ""
    if isinstance(cell, pd.Timestamp):
        return str(cell).removesuffix(" 00:00:00")
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell)
