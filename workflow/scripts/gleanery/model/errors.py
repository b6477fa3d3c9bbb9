"""Errors whose message is meant for the user."""

from collections.abc import Iterable
from difflib import get_close_matches


class GleaneryError(Exception):
    """A problem that the user can mend; shown without a traceback."""


class RejectedError(GleaneryError):
    """One document cannot be read; the message is the `reason` in `documents.csv`."""


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The choice most like a misspelt word."""
    matches = get_close_matches(word.lower(), list(choices), n=1, cutoff=0)
    return matches[0] if matches else None
