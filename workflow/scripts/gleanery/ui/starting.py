"""Start a collection of documents without a terminal: its files, and a corpus that names them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path, PureWindowsPath
from typing import Any

from gleanery.ingest.formats import is_document_name
from gleanery.model.errors import GleaneryError
from gleanery.model.files import write_bytes
from gleanery.model.paths import Paths
from gleanery.model.settings.load import CORPORA, CORPUS_FILE, known_corpora
from gleanery.model.yaml_file import YamlFile, as_saved
from gleanery.ui.project import create_corpus

NAME = re.compile(r"[^\W_][\w-]{0,59}")
LONGEST_FILE_NAME = 200


def earlier_results() -> list[Path]:
    return [path for path in sorted(Path("results").glob("*")) if Paths(path).catalog.exists()]


def ready_corpora() -> dict[str, str]:
    """Those that read records, each with the first sentence of the comment that opens it."""
    found = {}
    for name, folder in known_corpora().items():
        with suppress(GleaneryError):
            if name != "example" and YamlFile.read(as_saved(folder / "spec.yaml")).data:
                path = as_saved(folder / CORPUS_FILE)
                text = path.read_text("utf-8", errors="replace") if path.exists() else ""
                found[name] = said[1] if (said := re.match(r"# ([^.\n]+)", text)) else ""
    return found


def free_name(wanted: str, source: Path | None = None) -> str:
    """Like `wanted`. The collection that already reads this source keeps its name."""
    stem = "-".join(re.findall(r"[^\W_]+", wanted.lower()))[:50] or "documents"
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(n for n in names if not _is_taken(n) or (source and _source_of(n) == source))


def uploads_of(name: str) -> Path:
    """In the store, since nothing can bring dropped files back."""
    return Path("store", name, "uploads").resolve()


def start_collection(name: str, source: Path, extends: str) -> dict[str, Any]:
    """Make its corpus, unless that is there, and give the settings of its run."""
    if not NAME.fullmatch(name):
        raise GleaneryError("A name consists of up to 60 letters, digits, - and _.")
    if not _is_taken(name):
        create_corpus(CORPORA / name, {"extends": extends, "pdfs": str(source)})
    elif _source_of(name) != source:
        raise GleaneryError(f"The name {name} is taken by other documents. Choose another.")
    elif (before := _settings_of(name).get("extends", "default")) != extends:
        kind = "fields of your own" if before == "default" else before
        raise GleaneryError(f"{name} reads these as {kind}. Choose that, or another name.")
    places = {"results": Path("results", name), "store": Path("store", name), "pdfs": source}
    return {"corpus": name} | {key: str(path) for key, path in places.items()}


def keep_uploads(files: Iterable[tuple[str, bytes]], folder: Path) -> None:
    """No file replaces another: one of the same name and other content gets a number."""
    for given, content in files:
        name = Path(PureWindowsPath(given).name.replace("\0", ""))
        if not is_document_name(name.name):
            raise GleaneryError(f"{given} is neither a PDF nor a picture.")
        stem = name.stem.encode()[:LONGEST_FILE_NAME].decode(errors="ignore")
        paths = (folder / f"{stem}{f' ({n})' * (n > 1)}{name.suffix}" for n in count(1))
        path = next(p for p in paths if not p.exists() or p.read_bytes() == content)
        if not path.exists():
            write_bytes(path, content)


def _is_taken(name: str) -> bool:
    return name in known_corpora() or (CORPORA / name).exists() or Path("results", name).exists()


def _settings_of(name: str) -> dict[str, Any]:
    path = as_saved(CORPORA / name / CORPUS_FILE)
    return YamlFile.read(path).data if path.exists() else {}


def _source_of(name: str) -> Path | None:
    source = _settings_of(name).get("pdfs")
    return (CORPORA / name / str(source)).resolve() if source else None
