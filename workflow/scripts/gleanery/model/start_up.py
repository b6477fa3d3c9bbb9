"""What would slow the start of every job, and is therefore put off, done once or left out."""

import os
import re
import sys
from functools import cached_property, lru_cache
from importlib import metadata
from typing import Any, cast

# pydantic parses a class's source for the docstrings of its fields, which only manuals show.
WITH_DOCSTRINGS = "GLEANERY_UNATTENDED" not in os.environ

_lazy_patterns: list[re.Pattern[str]] = []


class _LazyPattern:
    def __init__(self, expression: str, flags: int) -> None:
        self._given = expression, flags

    def __getattr__(self, name: str) -> Any:
        found = vars(self)[name] = getattr(self._compiled, name)
        return found

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        return re.compile(*self._given)


def lazy_pattern(expression: str, flags: int = 0) -> re.Pattern[str]:
    """For one that lists the words of all languages. The functions of `re` do not take it."""
    _lazy_patterns.append(pattern := cast(re.Pattern[str], _LazyPattern(expression, flags)))
    return pattern


def compile_lazy_patterns() -> None:
    for pattern in _lazy_patterns:
        pattern.search("")


def entry_points(*, group: str) -> metadata.EntryPoints:
    return _entry_points(tuple(sys.path)).select(group=group)


@lru_cache(maxsize=1)
def _entry_points(_folders: tuple[str, ...]) -> Any:
    """Finding them opens a file of every installed package."""
    return metadata.entry_points()
