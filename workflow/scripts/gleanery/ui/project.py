"""Lay out a folder to work in."""

import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from gleanery.model.errors import GleaneryError
from gleanery.model.files import write_bytes
from gleanery.model.paths import WORKFLOW
from gleanery.model.settings.load import CORPORA, CORPUS_FILE, PROJECT_CONFIG, is_corpus
from gleanery.model.settings.root import Settings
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


def create_corpus(folder: Path, settings: Mapping[str, str] | None = None) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    chosen = {"extends": "default", **(settings or {})}
    write_bytes(folder / CORPUS_FILE, yaml.safe_dump(chosen, allow_unicode=True).encode())
    if chosen["extends"] == "default":
        write_bytes(folder / "spec.yaml", STARTER_SPEC.encode())


def own_corpus(settings: Settings) -> Path:
    """The corpus's folder to write into. For an installed one, the project's that extends it."""
    folder = settings.corpus_folders[0]
    if (own := _extending(settings)) != folder and not is_corpus(own):
        # Only a shipped corpus can be extended under its own name.
        is_shipped = folder.parent == WORKFLOW / CORPORA
        create_corpus(own, {"extends": folder.name if is_shipped else str(folder)})
    return own


def with_own_corpus(settings: Settings) -> Settings:
    """The settings of an earlier run, if the project has extended their corpus since."""
    if (own := _extending(settings)) in settings.corpus_folders or not is_corpus(own):
        return settings
    return settings.model_copy(update={"corpus_folders": [own, *settings.corpus_folders]})


def _extending(settings: Settings) -> Path:
    """In a checkout, the shipped corpora are the project's own."""
    corpus, results = settings.corpus_folders[0], settings.results.resolve()
    if corpus.parent != WORKFLOW / CORPORA and "site-packages" not in corpus.parts:
        return corpus
    # A notebook does not lie in the project's folder, but the results do.
    project = results.parents[1] if results.parent.name == "results" else Path.cwd()
    return project / CORPORA / corpus.name
