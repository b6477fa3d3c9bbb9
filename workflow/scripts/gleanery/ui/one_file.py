"""Parse one file without a run."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import asdict

from gleanery.model.enriched import Enriched
from gleanery.model.errors import GleaneryError
from gleanery.model.files import sha256_of
from gleanery.model.settings.load import load_settings
from gleanery.parse.engine import Engine
from gleanery.parse.markdown import markdown_of
from gleanery.parse.read import parse_file
from gleanery.ui.options import plain_settings
from gleanery.ui.views import Document


def existing_file(pdf: str | os.PathLike[str]) -> Path:
    path = Path(pdf).expanduser().resolve()
    if not path.is_file():
        raise GleaneryError(f"There is no file {path}.")
    return path


def parse_one(
    pdf: str | os.PathLike[str], overrides: Mapping[str, Any], engine: Engine | None
) -> Document:
    path, settings = existing_file(pdf), load_settings(plain_settings(overrides))
    if settings.ocr == "redo" or (settings.parse.engine == "doclayout" and not engine):
        raise GleaneryError(
            "`ocr=redo` and `parse.engine=doclayout` work in jobs of their own: use `gleanery.run`."
        )
    document = parse_file(path, sha256_of(path), settings, engine)
    return Document(path.name, Enriched(**asdict(document)), markdown_of(document), path)
