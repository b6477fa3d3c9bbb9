"""The look that all reports share."""

import io
from html import escape

import matplotlib
import pandas as pd
from IPython.display import HTML
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from gleanery.ui.drawing import Picture

ROWS_SHOWN = 100
LABEL_LENGTH = 42
STATUS_COLOURS = {"accepted": "#0072B2", "review": "#E69F00", "refused": "#BBBBBB"}

matplotlib.rcParams.update(
    {
        "font.size": 9,
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.titlelocation": "left",
        "axes.titleweight": "bold",
        "axes.titlesize": 10,
        "legend.frameon": False,
        "text.parse_math": False,  # A `$` in a document is money.
    }
)


def new_chart(height: float, title: str = "") -> tuple[Figure, Axes]:
    figure = Figure(figsize=(7.5, height), dpi=120, layout="constrained")
    return figure, figure.add_subplot(title=title)


def as_picture(figure: Figure, caption: str = "") -> Picture:
    buffer = io.BytesIO()
    figure.savefig(buffer, format="png")
    return Picture(buffer.getvalue(), caption)


def bar_chart(counts: pd.DataFrame, title: str, colours: dict[str, str] | None = None) -> Picture:
    """A bar for each row, stacked from its columns and labelled with their sum."""
    figure, axes = new_chart(0.9 + 0.26 * len(counts), title)
    start, places = pd.Series(0, counts.index), range(len(counts))
    for name, column in counts.items():
        colour = (colours or {}).get(str(name), STATUS_COLOURS["accepted"])
        bars = axes.barh(places, column, left=start, label=str(name), color=colour)
        start = start + column
    axes.bar_label(bars, [f"{total:,.10g}" for total in start], padding=3)
    axes.set_yticks(places, [shortened(str(label)) for label in counts.index])
    axes.set(xticks=[], ylim=(len(counts) - 0.4, -0.6))
    axes.set_xlim(min(start.min(), 0) * 1.15, max(start.max(), 0) * 1.12 or 1)
    axes.spines["bottom"].set_visible(False)
    if len(counts.columns) > 1:
        figure.legend(loc="outside lower left", ncols=len(counts.columns))
    return as_picture(figure, title)


def shortened(label: str) -> str:
    half = LABEL_LENGTH // 2
    return label if len(label) <= LABEL_LENGTH else f"{label[:half]}…{label[-half:]}"


def paragraph(text: str) -> HTML:
    return HTML(f"<p>{escape(text)}</p>")


def heading(text: str) -> HTML:
    return HTML(f"<h3>{escape(text)}</h3>")


def table(frame: pd.DataFrame, if_empty: str = "None.") -> HTML:
    if frame.empty:
        return paragraph(if_empty)
    shown = frame.head(ROWS_SHOWN).astype(object)
    html = shown.where(shown.notna(), "").to_html(index=False, border=0, justify="left")
    rest = len(frame) - len(shown)
    return HTML(html + (f"<p>and {rest:,} more rows</p>" if rest else ""))
