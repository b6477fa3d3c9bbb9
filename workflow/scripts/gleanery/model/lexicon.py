"""The words of each language, from `languages/<code>.yaml` and from a corpus's overlays.

A file has sections of lists, named by keys such as `common.total`. A key may instead hold lists
by their meaning, as `values.scales` does. An entry of a list is one of:

    amount due    these words, in any case, with any space between them and with or without accents
    "*summe"      `*` stands for any further letters, or none
    /tota+l/      a regular expression, also in any case unless it says `(?-i:CR)`
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Any

import yaml

from gleanery.model.errors import GleaneryError, nearest
from gleanery.model.start_up import entry_points
from gleanery.model.yaml_file import YamlFile

FORMAT_VERSION = 1
ENTRY_POINT_GROUP = "gleanery.languages"
LANGUAGES = Path(__file__).parents[1] / "languages"
# A parse is shared by all corpora that hold the file, and so is the grammar of values.
SHARED = (
    *("parse", "values", "chart", "common.frequent", "common.after_shortened"),
    *("common.truths", "common.blank_cells", "common.endings"),
)
# Shorter words differ by their accents alone: `du` and `dû`.
MIN_WITHOUT_ACCENTS = 4

# To Python, raised and lowered digits are letters.
LETTER = r"[^\W\d_¹²³⁰-₉]"
_SLOT = re.compile(r"<([a-z_]+(?:\.\w+)+)>")
_VARIANTS = {
    " ": r"\s+",
    "*": f"{LETTER}*",
    "'": "['’‘ʼ´`]",
    "-": "[-‐‑–]",
    "ß": "(?:ß|ss)",
    "ä": "(?:ä|ae?)",
    "ö": "(?:ö|oe?)",
    "ü": "(?:ü|ue?)",
}
# Every scalar stays text, so that `no`, `on` and `null` are words.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(frozen=True)
class WordFile:
    """The lists of one file, each under its full key."""

    language: str
    lists: tuple[tuple[str, tuple[str, ...]], ...]


class Lexicon:
    """The words of one or more languages. Get one from `lexicon_of`, which keeps its patterns."""

    def __init__(self, languages: tuple[str, ...], overlays: tuple[WordFile, ...]) -> None:
        self.languages = languages
        self._overlays = overlays
        self._lists: dict[str, tuple[str, ...]] = {}
        for file in (*installed_files(), *overlays):
            for key, words in file.lists:
                own = words if file.language in languages else ()
                self._lists[key] = tuple(dict.fromkeys((*self._lists.get(key, ()), *own)))
        self.words = cache(self._words)
        """The entries of a list as they are written, or those of all meanings under the key."""
        self.meanings = cache(self._meanings)
        """The entries of each meaning under a key."""
        self.regex = cache(self._regex)
        """A group that matches any entry as whole words, the longest first."""
        self.pattern = cache(self._pattern)
        """A key, or an expression with keys in it, compiled: `<common.page>\\s*\\d+`."""

    def union(self) -> Lexicon:
        """The words of all languages, for text that may be in any."""
        return lexicon_of("", self._overlays)

    def plus(self, *languages: str) -> Lexicon:
        """With the words of further languages, such as the English on foreign invoices."""
        return _lexicon(tuple(dict.fromkeys((*self.languages, *languages))), self._overlays)

    def has(self, key: str, text: str) -> bool:
        """Whether the whole text is an entry."""
        return self.pattern(key).fullmatch(text.strip()) is not None

    def find(self, key: str, text: str) -> re.Match[str] | None:
        """The first entry that stands in the text."""
        return self.pattern(key).search(text)

    def meaning(self, key: str, text: str) -> str | None:
        """The first meaning under the key of which the whole text is an entry."""
        return next((name for name in self.meanings(key) if self.has(f"{key}.{name}", text)), None)

    def find_meanings(self, key: str, text: str) -> Iterator[tuple[str, re.Match[str]]]:
        """Each entry in the text with its meaning, from the left; of two, the longer counts."""
        found = [
            (name, match)
            for name in self.meanings(key)
            for match in self.pattern(f"{key}.{name}").finditer(text)
        ]
        reached = 0
        for name, match in sorted(found, key=lambda one: (one[1].start(), -one[1].end())):
            if match.start() >= reached:
                reached = match.end()
                yield name, match

    def _words(self, key: str) -> tuple[str, ...]:
        lists = [words for name, words in self._lists.items() if f"{name}.".startswith(f"{key}.")]
        if not lists:
            raise KeyError(f"No language has the list `{key}`.")
        return tuple(dict.fromkeys(word for words in lists for word in words))

    def _meanings(self, key: str) -> Mapping[str, tuple[str, ...]]:
        self.words(key)
        under = (name.removeprefix(f"{key}.") for name in self._lists if name.startswith(f"{key}."))
        names = dict.fromkeys(name.partition(".")[0] for name in under)
        return {name: self.words(f"{key}.{name}") for name in names}

    def _regex(self, key: str) -> str:
        entries = sorted(self.words(key), key=len, reverse=True)
        if not entries:
            return "(?!)"
        # An entry neither starts nor ends between two letters. Digits may touch it: `5Mio`.
        edge = f"(?:(?<!{LETTER})|(?!{LETTER}))"
        return f"(?:{edge}(?i:{'|'.join(map(_expression, entries))}){edge})"

    def _pattern(self, template: str) -> re.Pattern[str]:
        if _SLOT.fullmatch(f"<{template}>"):
            return re.compile(self.regex(template))
        return re.compile(_SLOT.sub(lambda slot: self.regex(slot[1]), template))


def lexicon_of(language: str = "", overlays: tuple[WordFile, ...] = ()) -> Lexicon:
    """The words of a language; of all languages where it is unknown or not given."""
    known = tuple(dict.fromkeys(file.language for file in (*installed_files(), *overlays)))
    code = language.partition("-")[0].lower()
    is_installed = any(file.language == code for file in installed_files())
    return _lexicon((code,) if is_installed else known, overlays)


_lexicon = lru_cache(maxsize=64)(Lexicon)


def language_paths() -> list[Path]:
    """The files of this package, English first, and those of packages that add languages."""
    points = sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda point: point.name)
    folders = [LANGUAGES, *(Path(str(files(point.module))) for point in points)]
    paths = [path for folder in folders for path in sorted(folder.glob("*.yaml"))]
    return sorted(paths, key=lambda path: path.stem != "en")


@cache
def installed_files() -> tuple[WordFile, ...]:
    return tuple(_read(path) for path in language_paths())


def read_overlays(folders: Iterable[Path]) -> tuple[WordFile, ...]:
    """The `<code>.yaml` files of corpora. They add words to lists that the languages have."""
    known = {".".join(key.split(".")[:2]) for file in installed_files() for key, _ in file.lists}
    overlays = []
    for path in (path for folder in folders for path in sorted(folder.glob("[!.]*.y*ml"))):
        file = YamlFile.read(path)
        overlays.append(_read(path))
        for key, words in overlays[-1].lists:
            if problem := _problem_of(key, words, known):
                raise GleaneryError(f"{file.where(key.split('.'))}: {problem}")
    return tuple(overlays)


def _problem_of(key: str, words: Iterable[str], known: set[str]) -> str:
    name = ".".join(key.split(".")[:2])
    if name not in known:
        return f"there is no list `{name}`. Did you mean `{nearest(name, known)}`?"
    if name in SHARED or name.partition(".")[0] in SHARED:
        return f"`{name}` is the same for all corpora; only a package of languages adds to it."
    for word in words:
        try:
            re.compile(f"(?i:{_expression(word)})")
        except re.error as error:
            return f"`{word}` is no regular expression: {error.msg}."
    return ""


def _read(path: Path) -> WordFile:
    data = yaml.load(path.read_bytes(), _LOADER) or {}
    if (version := data.pop("version", str(FORMAT_VERSION))) != str(FORMAT_VERSION):
        raise GleaneryError(f"{path} has version {version}; this gleanery reads {FORMAT_VERSION}.")
    return WordFile(path.stem.lower(), tuple(_flattened(data, "", path)))


def _flattened(data: Any, key: str, path: Path) -> Iterator[tuple[str, tuple[str, ...]]]:
    if isinstance(data, dict):
        for name, inner in data.items():
            yield from _flattened(inner, f"{key}.{name}" if key else name, path)
    elif isinstance(data, list) and all(word and isinstance(word, str) for word in data):
        yield key, tuple(unicodedata.normalize("NFC", word) for word in data)
    elif data != "":
        place = YamlFile.read(path).where(key.split("."))
        raise GleaneryError(f"{place}: `{key}` must be a list of words, such as `[one, two]`.")


def _expression(entry: str) -> str:
    if len(entry) > 2 and entry[0] == entry[-1] == "/":
        return f"(?:{entry[1:-1]})"
    return "".join(_spellings(sign, len(entry) >= MIN_WITHOUT_ACCENTS) for sign in entry)


def _spellings(sign: str, may_lose_accent: bool) -> str:
    bare = unicodedata.normalize("NFD", sign)[0]
    if bare != sign and not may_lose_accent:
        return sign
    return _VARIANTS.get(sign.lower()) or (re.escape(sign) if bare == sign else f"[{sign}{bare}]")
