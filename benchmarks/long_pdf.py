"""Time and memory of parsing one long PDF, made by repeating the pages of a short one.

python benchmarks/long_pdf.py REPORT.pdf 500 2000
"""

import argparse
import resource
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import pymupdf

from gleanery.model.settings.load import load_settings
from gleanery.parse.read import parse_file, write_artefacts


def repeat(source: Path, pages: int, target: Path) -> None:
    with pymupdf.open(source) as short, pymupdf.open() as long:
        while (missing := pages - long.page_count) > 0:
            long.insert_pdf(short, to_page=min(missing, short.page_count) - 1, links=False)
        long.save(target)


def measure(path: Path) -> tuple[float, float]:
    """CPU seconds and peak megabytes."""
    settings = load_settings({"pdfs": ".", "ocr": "never"})
    start = time.process_time()
    write_artefacts(parse_file(path, "", settings), path.parent)
    return time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path)
    parser.add_argument("pages", type=int, nargs="+")
    arguments = parser.parse_args()
    print("| Pages | CPU seconds | Milliseconds a page | Peak MB |\n|---|---|---|---|")
    # Each step has a process of its own, since a peak is never forgotten.
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for pages in arguments.pages:
            with tempfile.TemporaryDirectory() as folder:
                path = Path(folder) / "long.pdf"
                pool.submit(repeat, arguments.source, pages, path).result()
                seconds, megabytes = pool.submit(measure, path).result()
            per_page = 1000 * seconds / pages
            print(f"| {pages} | {seconds:.0f} | {per_page:.0f} | {megabytes:.0f} |", flush=True)


if __name__ == "__main__":
    main()
