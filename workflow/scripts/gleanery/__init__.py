"""Read PDF collections into tables, a search index and a knowledge graph.

The public interface is what this module and `gleanery.plugins` name; see docs/python.md.
Every job imports this package, so each name loads its libraries only when it is used.
"""

from __future__ import annotations

import importlib
import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from gleanery.model.errors import GleaneryError

if TYPE_CHECKING:
    from gleanery.model.box import Box
    from gleanery.model.record import Evidence
    from gleanery.parse.engine import Engine
    from gleanery.ui.corpus import Corpus
    from gleanery.ui.preview import Preview
    from gleanery.ui.views import Document, Record

__all__ = [
    "Box",
    "Corpus",
    "Document",
    "Evidence",
    "GleaneryError",
    "Record",
    "open",
    "parse",
    "preview",
    "run",
]

_HOMES = {
    "Box": "model.box",
    "Corpus": "ui.corpus",
    "Document": "ui.views",
    "Evidence": "model.record",
    "Record": "ui.views",
}

# Python binds a subpackage's name when it first loads it. Loaded later, it would replace `parse`.
importlib.import_module(".parse", __name__)


def open(results: str | os.PathLike[str]) -> Corpus:
    """Open the results folder of a run."""
    from gleanery.ui.corpus import Corpus

    return Corpus(results)


def run(
    source: str | os.PathLike[str] | None = None,
    *,
    targets: str | Sequence[str] = (),
    cores: int | None = None,
    profile: str | None = None,
    **settings: Any,
) -> Corpus:
    """Do what `gleanery run` does, in the current folder, and open the results.

    `source` is a folder, a file, a URL or a register. Every other keyword is a setting:
    `corpus="invoices"`, `limits={"pages": 500}`.
    """
    from gleanery.ui.running import run_and_open

    return run_and_open(source, targets, cores, profile, settings)


def parse(
    pdf: str | os.PathLike[str], *, engine: Engine | None = None, **settings: Any
) -> Document:
    """Parse one file in this process, and write nothing.

    Keywords are settings: `ocr="never"`, `parse={"preset": "fast"}`.
    """
    from gleanery.ui.one_file import parse_one

    return parse_one(pdf, settings, engine)


def preview(pdf: str | os.PathLike[str], spec: str | os.PathLike[str]) -> Preview:
    """Try a spec on one PDF, without a run. The parse is kept for the next call.

    `spec` is YAML text, or a corpus: its name, its folder or its `spec.yaml`.
    """
    from gleanery.ui.preview import preview

    return preview(pdf, spec)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
