"""How long work shows that it is not hanging."""

import multiprocessing
import time

# Shared with forked children. They work on one document at a time.
_last_beat = multiprocessing.RawValue("d", 0.0)


def renew() -> None:
    """For a forked job, whose work is not that of its siblings."""
    global _last_beat
    _last_beat = multiprocessing.RawValue("d", 0.0)


def beat() -> None:
    """Call after each page: `limits.page_seconds` counts from the last call."""
    _last_beat.value = time.monotonic()


def seconds_since_beat() -> float:
    return time.monotonic() - _last_beat.value
