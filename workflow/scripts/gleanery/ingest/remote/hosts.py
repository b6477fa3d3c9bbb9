"""How much is asked of one server."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from gleanery.ingest.remote.store import DownloadError

SECONDS_BETWEEN_REQUESTS = 0.1
# Past this many failed connections in a row, the host's other links wait for the next run.
FAILURES_UNTIL_DOWN = 9


class Host:
    def __init__(self, connections: int, stop: threading.Event) -> None:
        self._slots = threading.Semaphore(connections)
        self._stop = stop
        self._lock = threading.Lock()
        self._next_request = 0.0
        self._failures = 0
        self._last_failure = ""

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Wait until another request is welcome."""
        with self._slots:
            while (wait := self._claim_start()) > 0 and not self._stop.wait(wait):
                pass
            if self._failures >= FAILURES_UNTIL_DOWN:
                raise DownloadError(self._last_failure)
            yield

    def pause(self, seconds: float) -> None:
        """`Retry-After` holds for the whole server, not for one link."""
        with self._lock:
            self._next_request = max(self._next_request, time.monotonic() + seconds)

    def note_answer(self) -> None:
        self._failures = 0

    def note_no_connection(self, reason: str) -> None:
        with self._lock:
            self._last_failure = reason
            self._failures += 1

    def _claim_start(self) -> float:
        """Take the next start if it is due; otherwise the seconds until it is."""
        with self._lock:
            now = time.monotonic()
            if now < self._next_request:
                return self._next_request - now
            self._next_request = now + SECONDS_BETWEEN_REQUESTS
            return 0
