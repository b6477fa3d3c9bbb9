"""`python -m benchmarks.scale.measure FOLDER 100 1000 PDFS`: measure each, then draw the report."""

import json
import shutil
from dataclasses import asdict
from pathlib import Path

import click
import papermill
from benchmarks.scale.documents import fill, write_log
from benchmarks.scale.runs import Run, job_name

from gleanery.jobs.manifest import manifests
from gleanery.model.catalog import read_catalog
from gleanery.model.paths import Paths


def measure(run: Run, source: str) -> dict[str, object]:
    shutil.rmtree(run.folder, ignore_errors=True)
    fill(run.folder / "pdfs", source)
    first = run.finish()
    jobs, disk = _jobs(run), _disk_bytes(run.results)
    entries = read_catalog(Paths(run.results).catalog).entries
    nothing_to_do = run.finish()
    write_log(run.folder / "pdfs/added.pdf", len(entries))
    shutil.rmtree(run.results / "logs")
    one_added = run.finish()
    logs = [log.read_text() for log in run.results.glob("logs/parse_*.log")]
    return {
        "documents": len(entries),
        "pages": sum(entry.pages for entry in entries),
        "first": asdict(first),
        "nothing_to_do": asdict(nothing_to_do),
        "one_added": asdict(one_added),
        "parsed_again": sum(log.count("built ") for log in logs),
        "jobs": {"first": jobs, "one_added": _jobs(run)},
        "disk_bytes": disk,
    }


def _jobs(run: Run) -> list[dict[str, object]]:
    """The jobs of the last run, which are those with a log."""
    paths = Paths(run.results)
    return [
        {"stage": path.parent.name, "cpu_seconds": job.cpu_seconds, "peak_mb": job.peak_mb}
        for path, job in manifests(paths).items()
        if paths.log(job_name(path)).exists()
    ]


def _disk_bytes(folder: Path) -> int:
    """Whole blocks, and a file with two names once."""
    files = [path.lstat() for path in folder.rglob("*")]
    return sum({file.st_ino: file.st_blocks * 512 for file in files}.values())


@click.command()
@click.argument("folder", type=click.Path(path_type=Path, resolve_path=True))
@click.argument("sources", nargs=-1)
@click.option("--set", "settings", multiple=True, help="A setting, such as vectors=false.")
@click.option("--cores", default=2)
def main(folder: Path, sources: tuple[str, ...], settings: tuple[str, ...], cores: int) -> None:
    """A source is a number of documents to generate, or a folder of PDFs."""
    for source in sources:
        name = Path(source).name
        figures = measure(Run(folder / name, settings=settings, cores=cores), source)
        (folder / f"{name}.json").write_text(json.dumps(figures))
    report = Path(__file__).with_name("report.ipynb")
    papermill.execute_notebook(report, folder / report.name, {"folder": str(folder)})


if __name__ == "__main__":
    main()
