"""`gleanery learn`"""

import sys
from pathlib import Path
from typing import Any

import click

from gleanery.ui.options import settings_options, source_setting


@click.command(short_help="Learn a corpus's spec from a table of examples.")
@click.argument("examples", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--pdfs", help="The documents.  [default: those of the project]")
@click.option("--cores", "-c", type=click.IntRange(min=1), help="Cores to use.  [default: all]")
@settings_options
def command(examples: Path, pdfs: str | None, cores: int | None, overrides: dict[str, Any]) -> None:
    """Learn what to read from EXAMPLES, a CSV file or workbook, and write the corpus's spec.

    It has a column `file` and one for each field, with the values of about three documents as you
    would type them. Several rows for one file are the rows of a table in it.
    """
    from gleanery.ui.teaching.tables import learn_from_table, report

    overrides |= source_setting(pdfs) if pdfs else {}
    course, outcome = learn_from_table(examples, overrides, cores)
    click.echo("\n".join(report(course, outcome)))
    if not any(keys["landmarks"] for keys in outcome.learnt.record_type["fields"].values()):
        sys.exit(1)
