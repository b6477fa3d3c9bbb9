"""What would slow the start of every job, and is therefore put off, done once or left out."""

import os
import re
import sys
from functools import lru_cache
from importlib import metadata
from typing import Any, cast

# pydantic parses a class's source for the docstrings of its fields, which only manuals show.
WITH_DOCSTRINGS = "GLEANERY_UNATTENDED" not in os.environ


class _LazyPattern:
    def __init__(self, expression: str, flags: int) -> None:
        self._given = expression, flags

    def __getattr__(self, name: str) -> Any:
        found = vars(self)[name] = getattr(re.compile(*self._given), name)
        return found


def lazy_pattern(expression: str, flags: int = 0) -> re.Pattern[str]:
    """For one that lists the words of all languages. The functions of `re` do not take it."""
    return cast(re.Pattern[str], _LazyPattern(expression, flags))


def entry_points(*, group: str) -> metadata.EntryPoints:
    return _entry_points(tuple(sys.path)).select(group=group)


@lru_cache(maxsize=1)
def _entry_points(_folders: tuple[str, ...]) -> Any:
    """Finding them opens a file of every installed package."""
    return metadata.entry_points()
