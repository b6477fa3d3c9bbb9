"""Add an answer to the corpus, or take one out. What a person wrote into the file stays."""

from __future__ import annotations

import datetime
import io
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from pathlib import Path
from typing import Any

from filelock import FileLock
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import DoubleQuotedScalarString
from yaml import safe_dump

from gleanery.extract.spec.answers import ANSWERS_FILE, FORMAT_VERSION, Answer, read_answers
from gleanery.extract.spec.load import load_spec, with_answer
from gleanery.model.errors import GleaneryError
from gleanery.model.files import write_bytes
from gleanery.model.settings.root import Settings
from gleanery.model.yaml_file import as_saved
from gleanery.ui.project import own_corpus, with_own_corpus

START = f"""\
# What reviewers have said about many records at once. Edit it freely; to undo an answer, delete it.
format_version: {FORMAT_VERSION}
"""


def own_answers(settings: Settings) -> list[Answer]:
    """Those that can be undone here: not those of a corpus that this one extends."""
    path = as_saved(with_own_corpus(settings).corpus_folders[0] / ANSWERS_FILE)
    return [answer for _, answer in read_answers([path] if path.exists() else [])]


def add_answer(settings: Settings, answer: Answer, by: str) -> None:
    said = answer.model_dump(exclude_unset=True) | {"by": by, "date": datetime.date.today()}
    with _opened(settings) as (path, text):
        with_answer(load_spec(with_own_corpus(settings)), answer)
        # A file of nothing but comments has no node to hang them on.
        data = _yaml().load(text) or _yaml().load(f"{text.rstrip()}\n{START}".lstrip())
        if not data.get("answers"):
            data["answers"] = CommentedSeq()
        data["answers"].append(CommentedMap((key, _styled(value)) for key, value in said.items()))
        write_bytes(path, _dumped(data).encode())


def remove_answer(settings: Settings, answer: Answer) -> None:
    with _opened(settings) as (path, text):
        if answer not in (answers := own_answers(settings)):
            raise GleaneryError(f"{path} no longer has this answer.")
        write_bytes(path, _without(text, answers.index(answer)).encode())


def _without(text: str, number: int) -> str:
    """By lines, since ruamel would drop the comment above the next answer along with this one."""
    data = _yaml().load(text)
    if data["answers"].fa.flow_style():
        del data["answers"][number]
        return _dumped(data)
    lines = text.split("\n")
    first = data["answers"].lc.item(number)[0]
    first = next(n for n in range(first, -1, -1) if lines[n].lstrip().startswith("-"))
    depth, kept = _depth(lines[first]), lines[:first]
    for place, line in enumerate(lines[first + 1 :], first + 1):
        if line.lstrip()[:1] in ("", "#"):
            kept.append(line)
        elif _depth(line) <= depth:
            return "\n".join([*kept, *lines[place:]])
    return "\n".join(kept)


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip())


@contextmanager
def _opened(settings: Settings) -> Iterator[tuple[Path, str]]:
    with FileLock(settings.store / "answers.lock"):
        path = as_saved(own_corpus(settings) / ANSWERS_FILE)
        own_answers(settings)  # A fault in the file is named with its line.
        try:
            text = path.read_text("utf-8-sig") if path.exists() else ""
        except UnicodeError:
            raise GleaneryError(f"Save {path} as UTF-8.") from None
        yield path, text


def _yaml() -> YAML:
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 1000
    yaml.indent(mapping=2, sequence=4, offset=2)
    return yaml


def _dumped(data: Any) -> str:
    _yaml().dump(data, stream := io.StringIO())
    return stream.getvalue()


def _styled(value: Any) -> Any:
    if isinstance(value, dict):
        mapping = CommentedMap((_styled(key), _styled(inner)) for key, inner in value.items())
        mapping.fa.set_flow_style()
        return mapping
    if isinstance(value, list):
        return [*map(_styled, value)]
    if isinstance(value, tuple):
        numbers = CommentedSeq(map(round, value))
        numbers.fa.set_flow_style()
        return numbers
    if isinstance(value, Decimal):
        return int(value) if value == int(value) else f"{value:f}"
    # The file is read as YAML 1.1, in which `No` and `12:30` are no text.
    is_misread = isinstance(value, str) and safe_dump(value, allow_unicode=True)[0] in "'\""
    return DoubleQuotedScalarString(value) if is_misread else value
