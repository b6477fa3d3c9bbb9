"""Write docs/reference.md from the code. A test keeps it current."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, get_args, get_origin

import click
from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from gleanery.model.settings.root import Layer
from gleanery.ui.cli import main

PAGE = Path(__file__).with_suffix(".md")
MARKER = "<!-- The rest is written by `make docs`. -->\n"


def settings_reference(
    section: type[BaseModel], prefix: str, seen: dict[type[BaseModel], str]
) -> Iterator[str]:
    yield f"\n### `{prefix.rstrip('.')}`\n" if prefix else "\n## Settings\n"
    if prefix:
        yield f"{_one_line(section.__doc__)}\n"
    yield "| Key | Default | Meaning |\n|---|---|---|"
    inner = []
    for name, field in section.model_fields.items():
        key, meaning = field.alias or name, _one_line(field.description)
        if part := _section_in(field.annotation):
            if part not in seen:
                seen[part] = f"{prefix}{key}"
                inner.append((part, f"{prefix}{key}."))
            meaning += f" See [`{seen[part]}`](#{seen[part].replace('.', '')})."
        elif choices := _choices(field.annotation):
            meaning += f" One of {', '.join(f'`{choice}`' for choice in choices)}."
        default = "" if part else _spelt(field.get_default(call_default_factory=True))
        yield f"| `{key}` | {default} | {meaning.strip()} |"
    for part, name in inner:
        yield from settings_reference(part, name, seen)


def commands_reference() -> Iterator[str]:
    yield "\n## Commands"
    root = main.make_context("gleanery", [], resilient_parsing=True, terminal_width=96)
    for name in main.list_commands(root):
        if command := main.get_command(root, name):
            usage = command.get_help(click.Context(command, root, info_name=name))
            yield f"\n### `gleanery {name}`\n\n```text\n{usage}\n```"


def page() -> str:
    introduction = PAGE.read_text("utf-8").partition(MARKER)[0]
    lines = [*settings_reference(Layer, "", {}), *commands_reference()]
    return introduction + MARKER + "\n".join(lines) + "\n"


def _section_in(annotation: object) -> type[BaseModel] | None:
    if get_origin(annotation) is not None:
        return next(filter(None, map(_section_in, get_args(annotation))), None)
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return None


def _choices(annotation: object) -> list[object]:
    if get_origin(annotation) is Literal:
        return list(get_args(annotation))
    return [choice for part in get_args(annotation) for choice in _choices(part)]


def _spelt(default: object) -> str:
    if default in (None, "", [], {}, ()):
        return ""
    text = json.dumps(to_jsonable_python(default), ensure_ascii=False).strip('"')
    return f"`{text}`"


def _one_line(text: str | None) -> str:
    return " ".join((text or "").split()).replace("|", "\\|")


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
