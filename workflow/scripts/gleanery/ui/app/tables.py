"""A table from which one row is picked."""

import pandas as pd
import streamlit as st

from gleanery.model.digests import digest

ROW_PIXELS = 33


def pick_row(table: pd.DataFrame, contents: object, most_rows: int = 7) -> int:
    """The position of the picked row. The first is picked again when `contents` changes."""
    # Streamlit would round decimals and show a time with every date.
    formats = {
        name: st.column_config.NumberColumn(format="%.15g") for name in table.select_dtypes("float")
    }
    dates = {name: column.astype(str) for name, column in table.select_dtypes("datetime").items()}
    picked = st.dataframe(
        table.assign(**dates),
        key=f"table-{digest(contents)}",
        hide_index=True,
        column_config=formats,
        height=ROW_PIXELS * (min(len(table), most_rows) + 1) + 3,
        row_height=ROW_PIXELS,
        placeholder="",
        on_select="rerun",
        selection_mode="single-row-required",
    )
    return next((row for row in picked.selection.rows if row < len(table)), 0)
