"""What a layout engine is: it points at regions, and the page's own words fill them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

import pymupdf

from gleanery.model.box import Box
from gleanery.model.document import BlockKind, Page


@dataclass
class Grid:
    """The borders of a table's columns and rows, the outer ones included."""

    xs: list[float]
    ys: list[float]


@dataclass
class Proposal:
    """A region of a page. A table without a grid gets one from its words and rules."""

    kind: BlockKind
    box: Box
    confidence: float = 1.0
    grid: Grid | Callable[[], Grid] | None = None  # A function is called only if need be.


class Engine(Protocol):
    name: str

    def propose(self, pdf_page: pymupdf.Page, page: Page) -> list[Proposal]:
        """The regions of one page in the coordinates of a viewer, in any order."""
