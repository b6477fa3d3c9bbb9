"""YAML that people write, validated with messages that name the file, line and key."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any, TypeVar, get_args

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from gleanery.model.errors import GleaneryError, nearest

Model = TypeVar("Model", bound=BaseModel)
KeyPath = Sequence[str | int]


class _Loader(yaml.SafeLoader):
    def construct_yaml_int(self, node: yaml.ScalarNode) -> Any:
        """Nobody means the key `06611000` as an octal number, or `12:30` as 750."""
        if re.match(r"[-+]?0\d|.*:", node.value):
            return node.value
        return super().construct_yaml_int(node)


_Loader.add_constructor("tag:yaml.org,2002:int", _Loader.construct_yaml_int)


def as_saved(path: Path) -> Path:
    """`spec.yml` stands in for a `spec.yaml` that is not there."""
    if path.suffix == ".yaml" and not path.exists() and path.with_suffix(".yml").exists():
        return path.with_suffix(".yml")
    return path


@dataclass(frozen=True)
class YamlFile:
    """Keys and values, and where they came from."""

    name: str
    data: dict[str, Any]
    tree: yaml.Node | None = None

    @classmethod
    def read(cls, path: Path) -> YamlFile:
        try:
            return cls.parse(path.read_bytes(), str(path))
        except OSError as error:
            raise GleaneryError(f"{path} cannot be read: {error.strerror}.") from error

    @classmethod
    def parse(cls, content: bytes | str, name: str) -> YamlFile:
        try:
            tree = yaml.compose(content, yaml.SafeLoader)
            data = yaml.load(content, _Loader)
        except yaml.MarkedYAMLError as error:
            line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
            raise GleaneryError(f"{name}{line}: not valid YAML: {_cause(error)}.") from error
        except (yaml.YAMLError, ValueError, RecursionError) as error:
            raise GleaneryError(f"{name}: not valid YAML in UTF-8: {error}") from error
        if not isinstance(data, dict | None):
            raise GleaneryError(f"{name}: expected lines of `key: value`.")
        for key in _repeated_keys(tree, set()):
            raise GleaneryError(
                f"{name}, line {key.start_mark.line + 1}: `{key.value}` is set twice."
            )
        return cls(name, data or {}, tree)

    def where(self, keys: KeyPath) -> str:
        """The file, and the line of the deepest of these keys that it has."""
        node, line = self.tree, None
        for key in keys:
            if isinstance(node, yaml.MappingNode):
                for name, value in node.value:
                    if name.value == str(key):
                        node, line = value, name.start_mark.line
            elif isinstance(node, yaml.SequenceNode) and key in range(len(node.value)):
                node = node.value[key]
                line = node.start_mark.line
        return self.name if line is None else f"{self.name}, line {line + 1}"

    def validate(self, model: type[Model], context: Mapping[str, Any] | None = None) -> Model:
        try:
            return model.model_validate(self.data, context=context)
        except ValidationError as error:
            problems = (
                f"{self.where(detail['loc'])}: {_describe(detail, model)}"
                for detail in error.errors()
            )
            raise GleaneryError("\n".join(problems)) from None


def _cause(error: yaml.MarkedYAMLError) -> str:
    """PyYAML's own words do not point at what cannot be seen."""
    text = (error.problem_mark and error.problem_mark.buffer) or ""
    if "'\\t'" in str(error.problem):
        return "indent with spaces, not with tabs"
    if unseen := re.search(r"(\w*):\xa0", text):
        return f"`{unseen[1]}:` has a no-break space after it; type a plain one"
    return str(error.problem)


def where_among(files: Sequence[YamlFile], keys: KeyPath) -> str:
    """Of files that override each other, the place in the one that has most of these keys."""
    return max(files, key=lambda file: _depth(file.data, keys)).where(keys)


def _depth(data: object, keys: KeyPath) -> int:
    if keys and isinstance(data, dict) and keys[0] in data:
        return 1 + _depth(data[keys[0]], keys[1:])
    return 0


def _repeated_keys(node: yaml.Node | None, visited: set[int]) -> Iterator[yaml.Node]:
    if not isinstance(node, yaml.CollectionNode) or id(node) in visited:
        return
    visited.add(id(node))
    children = node.value
    if isinstance(node, yaml.MappingNode):
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                yield key
            seen.add(str(key.value))
        children = [value for _, value in node.value]
    for child in children:
        yield from _repeated_keys(child, visited)


def _describe(detail: ErrorDetails, model: type[BaseModel]) -> str:
    *parents, last = detail["loc"] or ("",)
    key = ".".join(map(str, detail["loc"]))
    if detail["type"] == "extra_forbidden":
        guess = nearest(str(last), _keys_under(model, parents))
        hint = f" Did you mean `{'.'.join(map(str, [*parents, guess]))}`?" if guess else ""
        return f"unknown key `{key}`.{hint}"
    if detail["type"] == "missing":
        return f"`{key}` is missing."
    if detail["input"] is None:
        return f"`{key}` has no value. Give it one, or remove it."
    if detail["type"] == "string_type" and (reading := _misread(detail["input"])):
        return f"`{key}`: YAML reads {reading}. Put the text in quotes."
    message = detail["msg"].removeprefix("Value error, ").rstrip(".")
    given = "" if isinstance(detail["input"], dict | list) else f" (got {detail['input']!r})"
    return f"`{key}`: {message}{given}." if key else f"{message}."


def _misread(value: object) -> str:
    if isinstance(value, bool):
        words = "Yes, On and True" if value else "No, Off and False"
        return f"{words} as {str(value).lower()}, not as text"
    return f"{value} as a date, not as text" if isinstance(value, date) else ""


def _keys_under(model: type[BaseModel], parents: KeyPath) -> list[str]:
    """The valid keys at a place. Steps that name no field are list or dictionary keys."""
    fields = _fields_of(model)
    for parent in parents:
        if parent in fields:
            fields = _fields_of(fields[str(parent)])
    return list(fields)


def _fields_of(annotation: Any) -> dict[str, Any]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        fields = annotation.model_fields.items()
        return {field.alias or name: field.annotation for name, field in fields}
    return {
        name: inner for part in get_args(annotation) for name, inner in _fields_of(part).items()
    }
