"""`python -m benchmarks.scale.cores FOLDER 1000 PDFS`: the target `parse` on one core and two."""

import shutil
from pathlib import Path

import click
from benchmarks.scale.documents import fill
from benchmarks.scale.runs import Run


def wall_seconds(run: Run, source: str) -> float:
    shutil.rmtree(run.folder, ignore_errors=True)
    fill(run.folder / "pdfs", source)
    return run.finish().wall_seconds


@click.command()
@click.argument("folder", type=click.Path(path_type=Path, resolve_path=True))
@click.argument("sources", nargs=-1)
@click.option("--set", "settings", multiple=True, help="A setting, such as ocr=never.")
def main(folder: Path, sources: tuple[str, ...], settings: tuple[str, ...]) -> None:
    """A source is a number of documents to generate, or a folder of PDFs."""
    for source in sources:
        runs = (Run(folder / "cores", ["parse"], settings, cores) for cores in (1, 2))
        one, two = (wall_seconds(run, source) for run in runs)
        click.echo(f"{source}: {one:.1f} s on one core, {two:.1f} s on two: {one / two:.2f} times")


if __name__ == "__main__":
    main()
