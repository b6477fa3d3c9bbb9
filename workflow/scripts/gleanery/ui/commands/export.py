"""`gleanery export`"""

from pathlib import Path
from typing import Any

import click

from gleanery.ui.chosen_results import results_of
from gleanery.ui.options import settings_options


@click.command(short_help="Write records as CSV, Parquet, Excel or JSON Lines.")
@click.argument("folder", default="export", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--format",
    "file_format",
    type=click.Choice(["csv", "parquet", "xlsx", "jsonl"], case_sensitive=False),
    default="csv",
    show_default=True,
)
@click.option("--type", "types", multiple=True, help="A record type.  [default: all]")
@click.option(
    "--status",
    "statuses",
    multiple=True,
    type=click.Choice(["accepted", "review", "refused"]),
    default=["accepted", "review"],
    show_default=True,
)
@click.option("--editions", type=click.Choice(["all", "current"]), default="all", show_default=True)
@settings_options
def command(
    folder: Path,
    file_format: Any,
    types: tuple[str, ...],
    statuses: tuple[str, ...],
    editions: Any,
    overrides: dict[str, Any],
) -> None:
    """Write each record type to a file in FOLDER, with the evidence of each field."""
    from gleanery.ui.corpus import Corpus

    corpus = Corpus(results_of(overrides).root)
    written = corpus.export(folder, file_format, types=types, status=statuses, editions=editions)
    if not written:
        raise click.ClickException("This corpus's spec asks for no records.")
    for path in written:
        click.echo(f"Wrote {path}")
