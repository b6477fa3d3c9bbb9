"""Show text as text.

Most Streamlit elements read Markdown, which loads images and typesets `$`. So whatever comes from
a PDF, a file name, a register, a person or a model reaches the screen through this module, as an
option of a list, or as a cell of a table.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from typing import Literal

import streamlit as st

from gleanery.model.errors import GleaneryError

Style = Literal["body", "title", "section", "faint", "quote", "note", "warning", "done"]


def block(text: object, style: Style = "body") -> str:
    return f'<div class="text {style}">{escape(str(text))}</div>'


def say(text: object, style: Style = "body") -> None:
    st.html(block(text, style))


def label(text: str) -> str:
    """For a widget, which takes only Markdown. Nothing is interpreted inside a code span."""
    return f"`{' '.join(text.replace('`', ' ').split())}`"


@contextmanager
def errors_shown() -> Iterator[None]:
    """What the user can mend ends this part of the screen with its message."""
    try:
        yield
    except (GleaneryError, OSError) as error:
        say(error, "warning")
