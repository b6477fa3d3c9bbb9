"""Files that lie among a corpus's settings and that nothing reads."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path

from gleanery.model.paths import WORKFLOW
from gleanery.model.settings.load import CORPORA, PROJECT_CONFIG
from gleanery.model.settings.root import Settings
from gleanery.model.yaml_file import as_saved

YAML = (".yaml", ".yml")
FILES = ("corpus.yaml", "spec.yaml", "answers.yaml", "graph.yaml", "glossary.yaml", "questions.csv")
KNOWN = (*FILES, "prompts", "language", "reports")
SUFFIXES = {"language": YAML, "reports": (".ipynb",)}
# Those of editors, file managers, version control and Python packages.
OF_NO_CONCERN = re.compile(r"[._~#].*|.*~|(readme|licen[cs]e).*|thumbs\.db|desktop\.ini", re.I)


def unread_files(settings: Settings) -> list[str]:
    """A sentence for each. A misnamed spec would otherwise give no records and no word why."""
    found = [
        pair
        for folder in settings.corpus_folders
        if folder.parent != WORKFLOW / CORPORA
        for pair in (*_in_corpus(folder, settings), *_in_subfolders(folder))
    ]
    if (twin := PROJECT_CONFIG.with_suffix(".yml")).exists() and PROJECT_CONFIG.exists():
        found.append((twin, PROJECT_CONFIG.name))
    return [f"{path} is not read{_hint(path, meant)}" for path, meant in found]


def _hint(path: Path, meant: str) -> str:
    if not meant:
        return ". If that is right, say so in a comment in corpus.yaml."
    if as_saved(path.with_name(meant)).exists():
        return f"; {as_saved(path.with_name(meant)).name} is."
    return f". Did you mean `{meant}`?"


def _in_corpus(folder: Path, settings: Settings) -> Iterator[tuple[Path, str]]:
    known = [path for name in KNOWN if (path := as_saved(folder / name)).exists()]
    texts = [path for path in known if path.suffix in YAML]
    texts += settings.corpus_files(settings.graph.mapping)
    said = " ".join(path.read_text("utf-8", errors="replace") for path in texts)
    said += settings.model_dump_json(exclude={"corpus_folders"}, exclude_defaults=True)
    for path in _entries(folder):
        if any(map(path.samefile, known)):
            continue
        is_named = re.search(rf"(?<![\w.-]){re.escape(path.name)}(?![\w-]|\.\w)", said)
        meant = _meant(path)
        # `languages` in a comment does not excuse a folder of that name.
        if (not is_named or (meant and path.is_dir())) and not _is_input_or_output(path, settings):
            yield path, meant


def _in_subfolders(folder: Path) -> Iterator[tuple[Path, str]]:
    prompts = [path.name for path in _entries(WORKFLOW / CORPORA / "default" / "prompts")]
    for path in _entries(folder / "prompts"):
        if path.name not in prompts:
            yield path, get_close_matches(path.name.lower(), prompts, n=1, cutoff=0)[0]
    for name, suffixes in SUFFIXES.items():
        for path in _entries(folder / name):
            if path.suffix not in suffixes:
                yield path, path.name.partition(".")[0] + suffixes[0]


def _entries(folder: Path) -> list[Path]:
    paths = sorted(folder.glob("*"))
    return [path for path in paths if path.exists() and not OF_NO_CONCERN.fullmatch(path.name)]


def _meant(path: Path) -> str:
    return "".join(get_close_matches(path.name.lower(), KNOWN, n=1, cutoff=0.7))


def _is_input_or_output(path: Path, settings: Settings) -> bool:
    """Documents may lie beside the settings, and so may the folders that a run writes."""
    path = path.resolve()
    source = Path(settings.register_file or settings.pdfs or settings.results).resolve()
    used = (source, settings.results, settings.store, settings.cache, PROJECT_CONFIG)
    if any(other.resolve().is_relative_to(path) for other in used):
        return True
    documents = source.parent if settings.register_file else source
    may_be_settings = path.suffix.lower() in YAML or _meant(path)
    return path.is_relative_to(documents) and not may_be_settings
