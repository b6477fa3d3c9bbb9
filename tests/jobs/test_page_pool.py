"""Pages spread over processes, kept across a kill, and counted."""

import os
import pickle
import time

import pymupdf
import pytest

from gleanery.jobs import page_pool, progress
from gleanery.jobs.page_pool import PagePool, PooledPages
from gleanery.jobs.worker import CrashError
from gleanery.model.catalog import Entry
from gleanery.model.errors import RejectedError
from gleanery.model.paths import WORKFLOW, Paths
from gleanery.model.settings.load import load_settings
from gleanery.parse.read import parse_file, write_artefacts
from scanned_pages import ruled_table, scan_of

SETTINGS = load_settings({"pdfs": ".", "parse": {"preset": "fast"}})


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(page_pool, "PATIENCE_SECONDS", 0)


@pytest.fixture
def pool():
    pool = PagePool(2)
    yield pool
    if pool._executor:
        pool._executor.shutdown()


@pytest.fixture
def path(tmp_path):
    pdf = pymupdf.open(WORKFLOW / "config/corpora/example/pdfs/heat_plan.pdf")
    pdf.insert_pdf(scan_of(ruled_table()).parent)
    pdf.save(tmp_path / "mixed.pdf")
    return tmp_path / "mixed.pdf"


def written(path, folder, *how):
    write_artefacts(parse_file(path, "", SETTINGS, None, *how), folder)
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def pages_of(path, pool, report=lambda *_: None):
    return PooledPages(pool, path, path.with_name("kept"), report)


def test_two_cores_write_the_same_bytes_as_one(path, pool, tmp_path):
    assert written(path, tmp_path / "two", pages_of(path, pool)) == written(path, tmp_path / "one")
    assert len(pool._executor._processes) == 2


def test_a_killed_job_goes_on_after_its_last_page(path, tmp_path):
    def kill_after_two(done, *_):
        if done == 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        written(path, tmp_path / "killed", pages_of(path, PagePool(1), kill_after_two))
    told = []
    resumed = written(path, tmp_path / "b", pages_of(path, PagePool(1), lambda *a: told.append(a)))

    assert [is_kept for *_, is_kept in told] == [True, True] + [False] * (len(told) - 2)
    assert resumed == written(path, tmp_path / "whole")


def number_of(page):
    return page.number + 1


@pytest.mark.parametrize("content", [b"", pickle.dumps(7)[:-2], pickle.dumps(os.getpid)])
def test_a_kept_page_that_is_damaged_or_no_data_is_read_again(path, content):
    (folder := path.with_name("kept") / "number_of").mkdir(parents=True)
    (folder / "1").write_bytes(content)

    assert pages_of(path, PagePool(1))(pymupdf.open(path), number_of, {1: ()}) == {1: 1}


def failing(page):
    time.sleep(0.1 * (page.number == 0))
    raise RejectedError(f"page {page.number + 1}")


def crashing(page):
    os._exit(1)


def test_the_pool_outlives_a_crash_and_names_the_first_bad_page(path, pool):
    each_page, pdf, tasks = pages_of(path, pool), pymupdf.open(path), {1: (), 2: ()}

    with pytest.raises(CrashError):
        each_page(pdf, crashing, tasks)
    with pytest.raises(RejectedError, match="page 1"):
        each_page(pdf, failing, tasks)
    assert each_page(pdf, number_of, tasks) == {1: 1, 2: 2}


def entry(size):
    return Entry(id=f"d{size}", file=f"{size}.pdf", path="", size=size)


def test_time_left_counts_pages_and_not_what_came_from_the_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(progress, "SECONDS_BETWEEN_NOTES", -1)
    paths, cached, scan = Paths(tmp_path), entry(9000), entry(1000)
    progress.announce(paths, {"parse": [cached, scan]})
    counter = progress.PageProgress(paths, "parse", "000")
    os.utime(paths.progress / "parse.begun", (0, time.time() - 60))
    counter.restore(cached)
    counter.advance()
    for page in range(1, 11):
        counter.read_page(scan, page, 40, False)

    [status] = progress.read_progress(paths)
    assert str(status) == "parse: 1 of 2 documents, 10 pages, about 3 min left"
