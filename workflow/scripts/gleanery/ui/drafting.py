"""Write the draft of a corpus from SHACL shapes."""

import os
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from gleanery.extract.spec.load import RESERVED_COLUMNS, RESERVED_TABLES, SPEC_FILE
from gleanery.graph.draft import BUILT_IN_SHAPES, Draft
from gleanery.graph.labels import labels_in, read_labels
from gleanery.graph.shapes import read_rdf
from gleanery.model.errors import GleaneryError
from gleanery.model.files import write_bytes
from gleanery.model.settings.graph import MAPPING_FILE
from gleanery.model.settings.load import CORPUS_FILE
from gleanery.model.yaml_file import as_saved

HEAD = "# Drafted from SHACL shapes. It is refused until `todo` in graph.yaml is gone.\n\n"


def draft_corpus(folder: Path, shapes: Sequence[str], ontologies: Sequence[str] = ()) -> list[str]:
    """Write spec.yaml and graph.yaml, and corpus.yaml if there is none; return the open points."""
    for name in (SPEC_FILE, MAPPING_FILE):
        if (path := as_saved(folder / name)).exists():
            raise GleaneryError(f"{path} exists already. Name another folder.")
    with tempfile.TemporaryDirectory() as store:
        graph = read_rdf(shapes or [str(BUILT_IN_SHAPES)], Path(store))
        labels = labels_in(graph) | read_labels(ontologies, Path(store))
    draft = Draft(graph, labels, [*RESERVED_COLUMNS, *RESERVED_TABLES])
    _write(folder / SPEC_FILE, draft.spec, HEAD)
    _write(folder / MAPPING_FILE, draft.mapping, HEAD)
    if not as_saved(folder / CORPUS_FILE).exists():
        if not shapes:
            shapes = [str(shutil.copyfile(BUILT_IN_SHAPES, folder / "shapes.ttl"))]
        settings: dict[str, Any] = {"shapes": [_from(folder, each) for each in shapes]}
        if ontologies:
            settings["graph"] = {"ontologies": [_from(folder, each) for each in ontologies]}
        _write(folder / CORPUS_FILE, settings)
    return draft.open_points


def _from(folder: Path, location: str) -> str:
    """A file inside the project moves with it."""
    if "://" in location:
        return location
    path = Path(location).resolve()
    is_near = path.is_relative_to(Path.cwd()) or path.is_relative_to(folder.resolve())
    return os.path.relpath(path, folder.resolve()) if is_near else str(path)


def _write(path: Path, data: dict[str, Any], head: str = "") -> None:
    blocks = (
        yaml.safe_dump(
            {key: value},
            allow_unicode=True,
            sort_keys=False,
            # Lists of sentences and prefixes read better one to a line.
            default_flow_style=False if key in ("todo", "base", "prefixes", "shapes") else None,
            width=1000,
        )
        for key, value in data.items()
    )
    write_bytes(path, (head + "\n".join(blocks)).encode())
