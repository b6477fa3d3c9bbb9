"""Wall time of whole runs from the command line. The machine should be idle.

    python -m benchmarks.parsing.wall_time SCANS SHORT_PDF [--corpus statements]

The PDFs under SCANS are joined into one of 40 pages, which is parsed on one core and on two.
SHORT_PDF is read three times to its tables and three times to every result, with an empty cache.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from statistics import median

import psutil
import pymupdf

PAGES = 40
SHORT_RUNS = 3
SECONDS_BETWEEN_LOOKS = 0.5


def _memory_mb(process: psutil.Process) -> float:
    """Of all its processes together; a page that several share counts once."""
    total = 0
    with suppress(psutil.Error):
        for each in (process, *process.children(recursive=True)):
            total += each.memory_full_info().pss
    return total / 1e6


def _run(pdf: Path, *options: str) -> tuple[float, float, list[bytes]]:
    """Seconds, peak MB and the parsed documents."""
    with tempfile.TemporaryDirectory() as folder:
        command = [Path(sys.executable).with_name("gleanery"), "run", pdf.resolve(), *options]
        start, peak = time.monotonic(), 0.0
        run = psutil.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
        while run.poll() is None:
            peak = max(peak, _memory_mb(run))
            with suppress(subprocess.TimeoutExpired):
                run.communicate(timeout=SECONDS_BETWEEN_LOOKS)
        if run.returncode:
            sys.exit(f"The run on {pdf} failed.")
        seconds = time.monotonic() - start
        return seconds, peak, [path.read_bytes() for path in Path(folder).rglob("document.json")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scans", type=Path)
    parser.add_argument("short_pdf", type=Path)
    parser.add_argument("--corpus", default="statements")
    parser.add_argument("--pages", type=int, default=PAGES)
    given = parser.parse_args()

    for goal, target in ("its tables", "records"), ("every result", "all"):
        options = "--corpus", given.corpus, "--target", target
        seconds = median(_run(given.short_pdf, *options)[0] for _ in range(SHORT_RUNS))
        print(f"{given.short_pdf.name} to {goal}: {seconds:.1f} s, median of {SHORT_RUNS}")
    with tempfile.TemporaryDirectory() as folder, pymupdf.open() as joined:
        for scan in islice(cycle(sorted(given.scans.rglob("*.pdf"))), given.pages):
            joined.insert_pdf(pymupdf.open(scan), to_page=0)
        joined.save(path := Path(folder, "scan.pdf"))
        one, two = (_run(path, "--target", "parse", "--cores", cores) for cores in "12")
    for name, (wall, peak, _) in ("one core", one), ("two cores", two):
        print(f"{given.pages} scanned pages on {name}: {wall:.1f} s, {peak:.0f} MB")
    print(f"{one[0] / two[0]:.2f} times as fast; the same bytes: {one[2] == two[2]}")


if __name__ == "__main__":
    main()
