"""`gleanery run`"""

import csv
import re
import sys
from itertools import pairwise
from pathlib import Path
from typing import Any

import click

from gleanery.ui.options import run_options, settings_options, source_setting
from gleanery.ui.terminal import format_table

SUMMARY_ROWS_SHOWN, SUMMARY_COLUMNS_SHOWN = 200, 15
SETTING = re.compile(r"[a-z_.]+=")


class PassingOn(click.Command):
    """Hands what follows `--` to Snakemake."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        split = args.index("--") if "--" in args else len(args)
        ctx.obj = args[split + 1 :]
        for before, word in pairwise(["", *args[:split]]):
            # Messages spell settings as Snakemake takes them, and people type what they read.
            if SETTING.match(word) and not before.startswith("--") and not Path(word).exists():
                raise click.UsageError(f"A setting follows --set: --set {word}", ctx)
        return super().parse_args(ctx, args[:split])


@click.command(cls=PassingOn)
@click.argument("source", required=False)
@run_options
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
    from gleanery.model.settings.load import load_settings, own_settings
    from gleanery.ui.summary import summarise
    from gleanery.ui.workflow import run_workflow

    overrides |= source_setting(source) if source else {}
    paths = load_settings(overrides).paths
    if not {"corpus", "pdfs", "register"} & own_settings(overrides).keys():
        click.echo("No documents are named, so the example corpus runs.", err=True)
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
    if len(header) > SUMMARY_COLUMNS_SHOWN:
        click.echo(f"\n{len(rows):,} rows in {path}")
        return
    click.echo(f"\n{format_table(header, rows[:SUMMARY_ROWS_SHOWN])}")
    if len(rows) > SUMMARY_ROWS_SHOWN:
        click.echo(f"and {len(rows) - SUMMARY_ROWS_SHOWN:,} more rows in {path}")
