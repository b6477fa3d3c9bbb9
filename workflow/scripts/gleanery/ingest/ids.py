"""Ids that are safe in any path, wildcard or file system."""

import hashlib
import os
import re
import unicodedata
from pathlib import PurePosixPath

SLUG_LENGTH = 40


def document_id(file: str, name: str | None = None) -> str:
    """A readable stem (of `name`, if given) and a hash of `file`, so no other file changes it."""
    stem = unicodedata.normalize("NFKD", PurePosixPath(name or file).stem.casefold())
    letters = stem.encode("ascii", "ignore").decode()
    slug = re.sub(r"[^a-z0-9]+", "-", letters)[:SLUG_LENGTH].strip("-")
    return f"{slug or 'document'}-{hashlib.sha256(os.fsencode(file)).hexdigest()[:10]}"
