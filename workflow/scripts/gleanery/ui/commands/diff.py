"""`gleanery diff`"""

from collections import Counter
from pathlib import Path

import click

from gleanery.ui.terminal import format_table

CHANGES_SHOWN = 50


@click.command(short_help="List the records that differ between two results.")
@click.argument("old", type=click.Path(path_type=Path))
@click.argument("new", type=click.Path(path_type=Path))
@click.option(
    "--output", type=click.Path(path_type=Path), help="Write all differences to this CSV file."
)
def command(old: Path, new: Path, output: Path | None) -> None:
    """List the records that differ between the results folders OLD and NEW."""
    from gleanery.model.files import write_csv
    from gleanery.ui.comparison import CHANGE_COLUMNS, compare

    rows = list(compare(old, new))
    if output:
        write_csv(output, CHANGE_COLUMNS, rows)
    elif rows:
        click.echo(format_table(CHANGE_COLUMNS, rows[:CHANGES_SHOWN]))
        if len(rows) > CHANGES_SHOWN:
            click.echo(f"and {len(rows) - CHANGES_SHOWN:,} more; --output writes them all")
    records = {(file, change, record) for file, change, _, _, record, *_ in rows}
    counts = Counter(change for _, change, _ in records)
    click.echo(", ".join(f"{counts[kind]:,} {kind}" for kind in ("added", "removed", "changed")))
