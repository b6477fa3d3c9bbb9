"""`python -m benchmarks.scale.kills FOLDER`: SIGKILL whole runs in every stage, and compare."""

import random
import shutil
import sys
from itertools import pairwise
from pathlib import Path

import click
from benchmarks.scale.comparison import contents, half_written
from benchmarks.scale.documents import write_logs
from benchmarks.scale.runs import Run

from gleanery.model.paths import Paths

DOCUMENTS = range(3)


def fresh_run(folder: Path) -> Run:
    shutil.rmtree(folder, ignore_errors=True)
    write_logs(folder / "pdfs", DOCUMENTS)
    return Run(folder, cores=1)


def job_seconds(run: Run) -> dict[str, float]:
    """How long each job of a run on one core took: from the end of the job before it."""
    paths = Paths(run.results)
    ends = [(file.stat().st_mtime, file.stem) for file in paths.job_records.glob("*.json")]
    ends = [(paths.settings.stat().st_mtime, ""), *sorted(ends)]
    return {job: end - start for (start, _), (end, job) in pairwise(ends)}


@click.command()
@click.argument("folder", type=click.Path(path_type=Path, resolve_path=True))
@click.option("--kills", default=30)
@click.option("--seed", default=0)
def main(folder: Path, kills: int, seed: int) -> None:
    """Each run is killed once in each job, started again each time, and then left to finish."""
    undisturbed = fresh_run(folder / "undisturbed")
    undisturbed.finish()
    chance, done, faults = random.Random(seed), 0, 0
    while done < kills:
        run = fresh_run(folder / "killed")
        delays = {job: chance.uniform(0, most) for job, most in job_seconds(undisturbed).items()}
        while done < kills and delays and (job := run.kill_during(delays)):
            del delays[job]
            done += 1
            broken = half_written(run.results, undisturbed.results)
            faults += len(broken)
            click.echo(f"kill {done}, {job}: {len(broken)} files half written {broken or ''}")
        run.finish()
        is_same = contents(run.results) == contents(undisturbed.results)
        faults += not is_same
        click.echo(f"after {done} kills: results {'identical' if is_same else 'DIFFER'}")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
