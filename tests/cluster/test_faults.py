"""After each fault, the same command again ends with the results of an undisturbed run."""

import errno
import os
import random
import shutil
import subprocess
import time
from dataclasses import replace

import pytest
from benchmarks.scale.comparison import contents, half_written
from benchmarks.scale.documents import write_log, write_logs
from benchmarks.scale.runs import Run

from gleanery.jobs.claim import lock_job
from gleanery.model.paths import Paths

pytestmark = pytest.mark.system

DOCUMENTS = range(6)
# Reports and vectors would take most of the time; `benchmarks/scale/kills.py` has them too.
TARGETS = ["records", "index", "graph"]


def fresh_run(folder, *settings, cores=2):
    write_logs(folder / "pdfs", DOCUMENTS)
    return Run(folder, TARGETS, ["vectors=false", *settings], cores)


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory):
    run = fresh_run(tmp_path_factory.mktemp("undisturbed"), cores=1)
    run.finish()
    assert len((run.results / "records/incident.csv").read_text().splitlines()) == 1 + 6 * 12
    return run


def wait_for(path, snakemake):
    while not path.exists():
        assert snakemake.poll() is None
        time.sleep(0.02)


def test_results_do_not_depend_on_cores_or_shards(tmp_path, undisturbed):
    run = fresh_run(tmp_path, "cluster={shard_documents: 2}")
    run.finish()
    assert len(list(run.results.glob("logs/parse_*"))) > 1
    assert contents(run.results) == contents(undisturbed.results)


def test_kills_leave_no_half_file_and_no_lock(tmp_path, undisturbed):
    run, chance = fresh_run(tmp_path), random.Random(8)
    delays = {job: chance.uniform(0, 0.6) for job in ("parse_000", "harvest_000", "build_tables")}
    for job, seconds in delays.items():
        assert run.kill_during({job: seconds})
        assert not half_written(run.results, undisturbed.results)
    run.finish()
    assert contents(run.results) == contents(undisturbed.results)
    assert (run.results / "run.json").exists()


def test_moved_results_with_a_damaged_cache_are_mended(tmp_path, undisturbed):
    run = replace(undisturbed, folder=tmp_path / "moved")
    shutil.copytree(undisturbed.folder, run.folder)
    for number, entry in enumerate(run.results.glob(".cache/*/*/*.zip")):
        whole = entry.read_bytes()
        entry.write_bytes(
            [b"", whole[: len(whole) // 2], whole[:80] + b"?" + whole[81:]][number % 3]
        )
    run.finish()
    assert "built" in (run.results / "logs/parse_000.log").read_text()
    assert contents(run.results) == contents(undisturbed.results)


def test_only_new_and_changed_documents_are_worked_on(tmp_path, undisturbed):
    run = fresh_run(tmp_path)
    write_log(tmp_path / "pdfs/log_000001.pdf", 99)
    (tmp_path / "pdfs/log_000003.pdf").rename(tmp_path / "pdfs/other_name.pdf")
    run.finish()
    shutil.rmtree(tmp_path / "pdfs")
    write_logs(tmp_path / "pdfs", DOCUMENTS)
    run.finish()
    jobs = ("parse_000", "build_graph")
    built = [Paths(run.results).log(job).read_text().count("built ") for job in jobs]
    assert built == [1, 2]
    assert contents(run.results) == contents(undisturbed.results)

    # Nothing is copied from a damaged database, and a deleted harvest comes back for the graph.
    database = Paths(run.results).records_database
    database.write_bytes(database.read_bytes().replace(b"OK0140200", b"XX0140200"))
    next(run.results.glob("documents/*/harvest.jsonl")).unlink()
    run.finish()
    assert contents(run.results) == contents(undisturbed.results)


def test_a_pdf_that_changes_during_a_run_and_a_second_run(tmp_path, undisturbed):
    run = fresh_run(tmp_path)
    paths, pdf = Paths(run.results), tmp_path / "pdfs/log_000003.pdf"
    with lock_job(paths, "harvest_000"):
        first = run.start()
        wait_for(paths.log("harvest_000"), first)
        write_log(pdf, 99)
        with pytest.raises(RuntimeError, match="Another run is writing"):
            run.finish()
    assert first.wait() == 0
    assert "the file changed while it was read" in run.output.read_text()

    # With the old bytes back, anything cached from the new ones would show.
    write_log(pdf, 3)
    run.finish()
    assert contents(run.results) == contents(undisturbed.results)


@pytest.fixture
def small_disk(tmp_path, need):
    (disk := tmp_path / "disk").mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=8m", "tmpfs", disk]
    need(shutil.which("mount") and not subprocess.run(mount).returncode, "the right to mount")
    yield disk
    subprocess.run(["umount", "--lazy", disk], check=True)


def fill(disk):
    with pytest.raises(OSError, match=os.strerror(errno.ENOSPC)):
        (disk / "ballast").write_bytes(bytes(9_000_000))


def test_a_full_disk_stops_the_run_and_spoils_nothing(tmp_path, small_disk, undisturbed):
    run = fresh_run(tmp_path)
    run.results.symlink_to(small_disk)
    paths = Paths(run.results)
    with lock_job(paths, "harvest_000"):
        snakemake = run.start()
        wait_for(paths.log("harvest_000"), snakemake)
        fill(small_disk)
    assert snakemake.wait() == 1
    assert os.strerror(errno.ENOSPC) in run.output.read_text()

    (small_disk / "ballast").unlink()
    assert not half_written(run.results, undisturbed.results)
    assert not paths.run_record.exists()
    run.finish()
    assert contents(run.results) == contents(undisturbed.results)
