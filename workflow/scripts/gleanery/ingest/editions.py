"""Documents with one group key are editions of one work."""

from collections import defaultdict
from itertools import pairwise

from gleanery.ingest.links import caseless
from gleanery.model.catalog import Entry


def chain_editions(entries: list[Entry]) -> list[Entry]:
    """Set `is_current` and `supersedes`. Of two equally new editions, the later listed wins."""
    groups = defaultdict(list)
    for entry in entries:
        if entry.group_key:
            groups[caseless(entry.group_key)].append(entry)
    for editions in groups.values():
        spelling = min(entry.group_key for entry in editions)
        for entry in editions:
            entry.group_key = spelling
        editions.sort(key=lambda entry: (entry.published, entry.state == "ok"))
        for older, newer in pairwise(editions):
            older.is_current, newer.supersedes = False, older.id
            if older.file != newer.file and older.published in ("", newer.published):
                older.warnings.append(f"no date tells whether this or {newer.file} is the newer")
    return entries
