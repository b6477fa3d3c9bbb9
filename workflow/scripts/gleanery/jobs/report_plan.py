"""Which reports a corpus has."""

from pathlib import Path

from gleanery.index.layout import QUESTIONS_FILE
from gleanery.model.paths import REPORTS, audit_files
from gleanery.model.settings.root import Settings


def questions_file(settings: Settings) -> Path:
    """Questions name the files of one corpus, so they are not inherited."""
    return settings.corpus_folders[0] / QUESTIONS_FILE


def notebooks(settings: Settings) -> dict[str, Path]:
    """By name. A corpus's own, in its folder `reports`, come before those of the same name."""
    names = ["overview", "coverage", "cost", *["retrieval"] * questions_file(settings).exists()]
    folders = reversed(settings.corpus_files("reports"))
    own = [path for folder in folders for path in sorted(folder.glob("[!.]*.ipynb"))]
    return {name: REPORTS / f"{name}.ipynb" for name in names} | {path.stem: path for path in own}


def report_files(settings: Settings, name: str) -> list[Path]:
    others = {"retrieval": [questions_file(settings)], "overview": audit_files(settings.store)}
    return [notebooks(settings)[name], *others.get(name, [])]
