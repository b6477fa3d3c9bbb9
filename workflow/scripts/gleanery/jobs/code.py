"""The code that a module imports, with its data files and libraries. Snakemake sees none of it."""

import re
import sys
from collections.abc import Iterator
from functools import cache
from importlib import metadata, util
from pathlib import Path

from gleanery.model.digests import content_digest, digest
from gleanery.model.paths import PACKAGE
from gleanery.model.start_up import entry_points

# Parsing the whole package would add seconds to every start. A test holds this to the parser.
IMPORT = re.compile(
    r'^[ "]*(?:from (?P<source>[\w.]+) import (?P<names>\([^)]*\)|.*)|import (?P<module>[\w.]+))'
    r'|(?:files|import_module|client_from)\(\s*f?"(?P<by_name>[\w.]+)',
    re.MULTILINE,
)
# Rules declare the values of their settings, so a new setting is no change to the others.
SETTINGS = "gleanery.model.settings.root"
# For each module that loads others by name: their files here, and their entry points elsewhere.
PLUGGED = {
    "gleanery.extract.readers": (["*/reader.py", "*/options.py"], "gleanery.readers"),
    "gleanery.model.lexicon": (["../languages/*.yaml"], "gleanery.languages"),
    "gleanery.model.glossary": (["../glossaries/*.yaml"], ""),
    "gleanery.llm.connect": (["providers/*.py", "embedding/*.py"], ""),
}
DISTRIBUTIONS = {
    "bs4": ["beautifulsoup4"],
    "cv2": ["opencv-python-headless"],
    "faiss": ["faiss-cpu"],
    "google": ["google-genai"],
    "HanTa": ["hanta"],
    "PIL": ["pillow"],
    "pymupdf": ["pymupdf", "pymupdf-layout"],
    "ruamel": ["ruamel.yaml"],
    "stdnum": ["python-stdnum"],
    "Stemmer": ["pystemmer"],
    "yaml": ["pyyaml"],
}


@cache
def code_of(*starts: Path) -> str:
    """Changes with these modules or notebooks, and with all that they import."""
    return digest([*map(_content, files_behind(*starts))], libraries_behind(*starts))


def stage_file(stage: str) -> Path:
    return PACKAGE / "jobs" / f"{stage}.py"


@cache
def files_behind(*starts: Path) -> list[Path]:
    found, waiting = {*starts}, [*starts]
    while waiting:
        new = {file for name in _imports(waiting.pop()) for file in _files_of(name)} - found
        found |= new
        waiting += new
    return sorted(found)


def libraries_behind(*starts: Path) -> dict[str, str]:
    """With their versions. Those that only run the job, such as its locks, change no result."""
    files = (file for file in files_behind(*starts) if file.parent != PACKAGE / "jobs")
    names = {name.partition(".")[0] for file in files for name in _imports(file)}
    names -= {"", "gleanery", *sys.stdlib_module_names}
    libraries = sorted(each for name in names for each in DISTRIBUTIONS.get(name, [name]))
    return {name: version for name in libraries if (version := library_version(name))}


@cache
def library_version(name: str) -> str:
    try:
        return metadata.version(name)
    except metadata.PackageNotFoundError:
        return ""


@cache
def _imports(file: Path) -> set[str]:
    if file.suffix not in (".py", ".ipynb") or file.is_dir():
        return set()
    found = set()
    for match in IMPORT.finditer(file.read_text(encoding="utf-8")):
        module = match["source"] or match["module"] or match["by_name"]
        found |= {module, *(f"{module}.{n}" for n in re.findall(r"\w+", match["names"] or ""))}
    return found


@cache
def _files_of(module: str) -> list[Path]:
    package, *parts = module.split(".")
    if package != "gleanery" or module == SETTINGS:
        return []
    place = PACKAGE.joinpath(*parts)
    file = place / "__init__.py" if place.is_dir() else place.with_suffix(".py")
    if not file.is_file():
        return []
    patterns, group = PLUGGED.get(module, ([], ""))
    plugged = [path.resolve() for pattern in patterns for path in file.parent.glob(pattern)]
    return [file, *_data_beside(file), *plugged, *_plugin_files(group)]


def _data_beside(module: Path) -> Iterator[Path]:
    text = module.read_text(encoding="utf-8")
    names = re.findall(r'"([\w.-]+\.\w+)"', text) if "__file__" in text else []
    return filter(Path.is_file, map(module.with_name, names))


def _plugin_files(group: str) -> Iterator[Path]:
    for point in entry_points(group=group) if group else ():
        if found := util.find_spec(point.module.partition(".")[0]):
            yield from map(Path, found.submodule_search_locations or [str(found.origin)])


@cache
def _content(file: Path) -> str:
    return content_digest([file])
