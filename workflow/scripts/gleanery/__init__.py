"""Read PDF collections into tables, a search index and a knowledge graph.

The public Python interface is `open`, `preview`, what they return, and `GleaneryError`.
Submodules are internal.
"""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from gleanery.model.errors import GleaneryError

if TYPE_CHECKING:
    from gleanery.ui.corpus import Corpus
    from gleanery.ui.preview import Preview

__all__ = ["GleaneryError", "open", "preview"]


def open(results: str | os.PathLike[str]) -> Corpus:
    """Open the results folder of a run."""
    # Every job imports this package; only notebooks should pay for pandas.
    from gleanery.ui.corpus import Corpus

    return Corpus(results)


def preview(pdf: str | os.PathLike[str], spec: str | os.PathLike[str]) -> Preview:
    """Try a spec on one PDF, without a run. The parse is kept for the next call.

    `spec` is YAML text, or a corpus: its name, its folder or its `spec.yaml`.
    """
    from gleanery.ui.preview import preview

    return preview(pdf, spec)
