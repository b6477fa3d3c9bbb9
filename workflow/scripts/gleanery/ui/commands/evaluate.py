"""`gleanery evaluate`"""

from pathlib import Path
from typing import Any

import click

from gleanery.model.text import printable
from gleanery.ui.chosen_results import results_of
from gleanery.ui.options import settings_options
from gleanery.ui.terminal import format_table

ERRORS_SHOWN = 10


@click.command(short_help="Score the records against known answers.")
@click.argument("truths", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--type", "record_type", help="The record type; by default the one that fits.")
@click.option("--with-review", is_flag=True, help="Count records that wait for review as read.")
@click.option("--sample", is_flag=True, help="The truth lists only some of the records.")
@click.option("--report/--no-report", default=True, help="Draw the errors in an HTML report.")
@settings_options
def command(
    truths: tuple[Path, ...], report: bool, overrides: dict[str, Any], **options: Any
) -> None:
    """Score each field against TRUTHS (CSV or Excel files), or against the review decisions."""
    from gleanery.model.files import write_csv
    from gleanery.ui.evaluation import ERROR_COLUMNS, SCORE_COLUMNS, error_rows, evaluate

    paths = results_of(overrides)
    options["store"] = overrides.get("store")
    evaluated = evaluate(paths.root, truths, **options)
    errors = [row for pair in evaluated.errors for row in error_rows(pair)]
    write_csv(paths.report("evaluation", ".csv"), SCORE_COLUMNS, evaluated.score_rows())
    errors_csv = paths.report("evaluation.errors", ".csv")
    write_csv(errors_csv, ERROR_COLUMNS, errors)
    for remark in evaluated.remarks:
        click.echo(printable(remark), err=True)
    click.echo(format_table(SCORE_COLUMNS, evaluated.score_rows()))
    if errors:
        click.echo("\n" + format_table(ERROR_COLUMNS[:-1], (e[:-1] for e in errors[:ERRORS_SHOWN])))
    if (rest := len(errors) - ERRORS_SHOWN) > 0:
        click.echo(f"and {rest:,} more in {errors_csv}")
    if report:
        from gleanery.export.notebook import render_report
        from gleanery.model.paths import REPORTS

        parameters = {"results": str(paths.root), "truths": [*map(str, truths)], "options": options}
        render_report(REPORTS / "evaluation.ipynb", paths.report("evaluation"), parameters)
        click.echo(f"\nReport: {paths.report('evaluation')}")
