"""Read PDF collections into tables, a search index and a knowledge graph.

The public Python interface is `open`, the `Corpus` it returns, and `GleaneryError`.
Submodules are internal.
"""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from gleanery.model.errors import GleaneryError

if TYPE_CHECKING:
    from gleanery.ui.corpus import Corpus

__all__ = ["GleaneryError", "open"]


def open(results: str | os.PathLike[str]) -> Corpus:
    """Open the results folder of a run."""
    # Every job imports this package; only notebooks should pay for pandas.
    from gleanery.ui.corpus import Corpus

    return Corpus(results)
