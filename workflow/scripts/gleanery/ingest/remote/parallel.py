"""Many downloads at one time, with progress in documents."""

import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed

from gleanery.ingest.remote.store import DownloadError

SECONDS_BETWEEN_LINES = 5


def download_all(
    links: Sequence[str], download: Callable[[str], None], connections: int
) -> dict[str, DownloadError]:
    """Returns the failures by link."""
    failures = {}
    _report(0, len(links), 0)
    shown_at = time.monotonic()
    pool = ThreadPoolExecutor(connections)
    try:
        futures = {pool.submit(download, link): link for link in links}
        for done, future in enumerate(as_completed(futures), 1):
            try:
                future.result()
            except DownloadError as error:
                failures[futures[future]] = error
            if done == len(links) or time.monotonic() - shown_at > SECONDS_BETWEEN_LINES:
                _report(done, len(links), len(failures))
                shown_at = time.monotonic()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
    return failures


def _report(done: int, total: int, failed: int) -> None:
    # Standard output belongs to what Snakemake was asked for, such as `--dag`.
    failures = f", {failed:,} failed" if failed else ""
    print(f"download: {done:,} of {total:,} documents{failures}", file=sys.stderr, flush=True)
