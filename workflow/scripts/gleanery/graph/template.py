"""Text with `{placeholders}`, as a mapping writes it."""

from __future__ import annotations

import re
from dataclasses import dataclass

_TOKEN = re.compile(r"(\{\{|\}\}|\{[^{}]*\}|[{}])")
_PLACEHOLDER = re.compile(
    r"(?P<head>[\w-]+)(?:\.(?P<attribute>[\w-]+))?(?P<filters>(?:\|\w+)*)(?P<optional>\?)?"
)


@dataclass(frozen=True)
class Placeholder:
    """`{head.attribute|filter|filter?}`; with the `?`, a missing value is empty text."""

    head: str
    attribute: str = ""
    filters: tuple[str, ...] = ()
    optional: bool = False

    @classmethod
    def parse(cls, text: str) -> Placeholder:
        match = _PLACEHOLDER.fullmatch(text.replace(" ", ""))
        if not match:
            raise ValueError(f"`{{{text}}}` is no placeholder such as {{title}} or {{date|year}}")
        filters = tuple(match["filters"].split("|")[1:])
        return cls(match["head"], match["attribute"] or "", filters, bool(match["optional"]))

    @property
    def name(self) -> str:
        return f"{self.head}.{self.attribute}" if self.attribute else self.head


@dataclass(frozen=True)
class Template:
    parts: tuple[str | Placeholder, ...]

    @classmethod
    def parse(cls, text: str) -> Template:
        parts: list[str | Placeholder] = []
        for token in filter(None, _TOKEN.split(text)):
            if token in ("{", "}"):
                raise ValueError(f"a `{token}` has no partner; write it twice to get the character")
            if token in ("{{", "}}"):
                parts.append(token[0])
            else:
                parts.append(Placeholder.parse(token[1:-1]) if token[0] == "{" else token)
        return cls(tuple(parts))

    @property
    def placeholders(self) -> list[Placeholder]:
        return [part for part in self.parts if isinstance(part, Placeholder)]

    @property
    def sole(self) -> Placeholder | None:
        """The placeholder that is the whole template; its value keeps its type."""
        only = self.parts[0] if len(self.parts) == 1 else None
        return only if isinstance(only, Placeholder) else None

    @property
    def lead(self) -> str:
        """The fixed text at the start."""
        return self.parts[0] if self.parts and isinstance(self.parts[0], str) else ""
