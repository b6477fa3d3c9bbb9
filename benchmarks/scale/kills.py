"""`python -m benchmarks.scale.kills FOLDER`: SIGKILL whole runs in every stage, and compare."""

import random
import shutil
import sys
from itertools import cycle, pairwise
from pathlib import Path

import click
from benchmarks.scale.comparison import contents, half_written
from benchmarks.scale.documents import write_logs
from benchmarks.scale.runs import Run, job_name

from gleanery.model.paths import Paths

DOCUMENTS = range(3)
# Reports take half of a run, so only the runs that are killed in one have them.
ALL, UNDRAWN = ("all",), ("records", "index", "graph")


def fresh_run(folder: Path, targets: tuple[str, ...]) -> Run:
    shutil.rmtree(folder, ignore_errors=True)
    write_logs(folder / "pdfs", DOCUMENTS)
    return Run(folder, targets, cores=1)


def job_seconds(run: Run) -> dict[str, float]:
    """How long each job of a run on one core took: from the end of the job before it."""
    paths = Paths(run.results)
    ends = [(file.stat().st_mtime, job_name(file)) for file in paths.manifests.glob("*/*.json")]
    ends = [(paths.settings.stat().st_mtime, ""), *sorted(ends)]
    return {job: end - start for (start, _), (end, job) in pairwise(ends)}


@click.command()
@click.argument("folder", type=click.Path(path_type=Path, resolve_path=True))
@click.option("--kills", default=30)
@click.option("--seed", default=0)
def main(folder: Path, kills: int, seed: int) -> None:
    """Each run is killed once, in the jobs by turns, then started again and left to finish."""
    undisturbed = {targets: fresh_run(folder / targets[0], targets) for targets in (ALL, UNDRAWN)}
    for run in undisturbed.values():
        run.finish()
    jobs = cycle(job_seconds(undisturbed[ALL]).items())
    chance, done, faults = random.Random(seed), 0, 0
    while done < kills:
        job, seconds = next(jobs)
        targets = ALL if job.startswith("report") else UNDRAWN
        run, expected = fresh_run(folder / "killed", targets), undisturbed[targets].results
        if not run.kill_during({job: chance.uniform(0, seconds)}):
            continue
        done += 1
        broken = half_written(run.results, expected)
        run.finish()
        is_same = contents(run.results) == contents(expected)
        faults += len(broken) + (not is_same)
        verdict = "identical" if is_same else "DIFFERENT"
        click.echo(f"kill {done}, {job}: {verdict}; half written: {broken or 'nothing'}")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
