"""`gleanery run`"""

import csv
import sys
from pathlib import Path
from typing import Any

import click

from gleanery.ui.options import settings_options, source_setting
from gleanery.ui.terminal import format_table

SUMMARY_ROWS_SHOWN = 200


class PassingOn(click.Command):
    """Hands what follows `--` to Snakemake."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        split = args.index("--") if "--" in args else len(args)
        ctx.obj = args[split + 1 :]
        return super().parse_args(ctx, args[:split])


@click.command(cls=PassingOn)
@click.argument("source", required=False)
@click.option(
    "--target",
    "-t",
    "targets",
    multiple=True,
    help="parse, enrich, records, index, graph, reports or an artefact's path.  [default: all]",
)
@click.option("--cores", "-c", type=click.IntRange(min=1), help="Cores to use.  [default: all]")
@click.option("--profile", help="`slurm`, or a Snakemake profile of your own.")
@click.option("--dry-run", "-n", is_flag=True, help="List the jobs that would run.")
@settings_options
@click.pass_obj
def command(
    snakemake_options: list[str],
    source: str | None,
    targets: tuple[str, ...],
    cores: int | None,
    profile: str | None,
    dry_run: bool,
    overrides: dict[str, Any],
) -> None:
    """Read documents into tables, an index, a graph and a report.

    SOURCE is a folder, a file, a URL or a register. Options after `--` go to Snakemake.
    """
    from gleanery.jobs.summary import summarise
    from gleanery.model.settings.load import load_settings
    from gleanery.ui.workflow import run_workflow

    overrides |= source_setting(source) if source else {}
    paths = load_settings(overrides).paths
    options = [*snakemake_options, "--dry-run"] if dry_run else snakemake_options
    if exit_code := run_workflow(overrides, targets, cores, options, profile):
        sys.exit(exit_code)
    if not dry_run:
        for summary in sorted(paths.summary_csv("").parent.glob("*.csv")):
            _print_summary(summary)
        click.echo(f"\n{summarise(paths)}")


def _print_summary(path: Path) -> None:
    with path.open(encoding="utf-8", newline="") as file:
        header, *rows = csv.reader(file)
    click.echo(f"\n{format_table(header, rows[:SUMMARY_ROWS_SHOWN])}")
    if len(rows) > SUMMARY_ROWS_SHOWN:
        click.echo(f"and {len(rows) - SUMMARY_ROWS_SHOWN:,} more rows in {path}")
