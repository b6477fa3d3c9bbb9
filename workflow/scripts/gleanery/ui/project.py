"""Lay out a folder to work in."""

import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from gleanery.model.errors import GleaneryError
from gleanery.model.paths import WORKFLOW
from gleanery.model.settings.load import CORPORA, CORPUS_FILE, PROJECT_CONFIG
from gleanery.model.yaml_file import as_saved

STARTER_SPEC = """\
# What to read from the documents. config/corpora/example/spec.yaml shows every reader.
#
# records:
#   invoice:
#     read: form
#     fields:
#       number: {type: text, labels: [Invoice number]}
#       total: {type: money, labels: [Total, Amount due]}
"""


def require_new(folder: Path) -> None:
    if (config := as_saved(folder / PROJECT_CONFIG)).exists():
        raise GleaneryError(f"{config} exists already. Edit it, or name another folder.")


def source_in(folder: Path, pdfs: str | None) -> str:
    """The documents as the project's settings name them, since runs start in `folder`."""
    if pdfs is None:
        return "pdfs" if (folder / "pdfs").is_dir() else ""
    if "://" in pdfs:
        return pdfs
    source, project = Path(pdfs).resolve(), folder.resolve()
    return str(source.relative_to(project) if source.is_relative_to(project) else source)


def create_project(folder: Path, settings: Mapping[str, Any]) -> list[Path]:
    """Write the settings, the notebooks and an editable example; overwrite nothing."""
    config = folder / PROJECT_CONFIG
    config.parent.mkdir(parents=True, exist_ok=True)
    chosen = yaml.safe_dump(dict(settings), allow_unicode=True) if settings else ""
    config.write_bytes((WORKFLOW / PROJECT_CONFIG).read_bytes() + chosen.encode())
    created = [config]
    if not (example := folder / CORPORA / "example").exists():
        created.append(Path(shutil.copytree(WORKFLOW / CORPORA / "example", example)))
    for notebook in sorted((WORKFLOW / "notebooks").glob("*.ipynb")):
        if not (copy := folder / "notebooks" / notebook.name).exists():
            copy.parent.mkdir(exist_ok=True)
            created.append(Path(shutil.copyfile(notebook, copy)))
    return created


def create_corpus(folder: Path) -> None:
    folder.mkdir(parents=True)
    (folder / CORPUS_FILE).write_text("extends: default\n", encoding="utf-8")
    (folder / "spec.yaml").write_text(STARTER_SPEC, encoding="utf-8")
