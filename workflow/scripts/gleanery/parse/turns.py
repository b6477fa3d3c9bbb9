"""Work on the pages of a file. No page's work depends on another's, so any process may do it."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol, TypeVar

import pymupdf

from gleanery.model.collector import collector_paused
from gleanery.model.heartbeat import beat
from gleanery.pdf.files import load_page

Result = TypeVar("Result")
Tasks = Mapping[int, tuple[Any, ...]]
"""By page number, the arguments that the work takes after the page itself."""


class EachPage(Protocol):
    def __call__(
        self, pdf: pymupdf.Document, work: Callable[..., Result], tasks: Tasks
    ) -> dict[int, Result]:
        """The results in the order of `tasks`. The work may be given copies of its arguments."""


def in_turn(pdf: pymupdf.Document, work: Callable[..., Result], tasks: Tasks) -> dict[int, Result]:
    return {number: on_page(pdf, work, number, given) for number, given in tasks.items()}


def on_page(
    pdf: pymupdf.Document, work: Callable[..., Result], number: int, given: tuple[Any, ...]
) -> Result:
    with collector_paused():  # A page makes an object for every character.
        result = work(load_page(pdf, number), *given)
    beat()
    return result
