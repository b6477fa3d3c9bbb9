"""`gleanery status`"""

from typing import Any

import click

from gleanery.ui.chosen_results import results_of
from gleanery.ui.options import settings_options
from gleanery.ui.terminal import format_table


@click.command(short_help="Show how far each document has come.")
@settings_options
def command(overrides: dict[str, Any]) -> None:
    """Show how far each document has come, also while a run is going on."""
    from gleanery.ui.stages import STAGES, stages_by_document
    from gleanery.ui.summary import summarise

    paths = results_of(overrides)
    click.echo(format_table(["file", "pages", *STAGES], stages_by_document(paths)))
    click.echo(f"\n{summarise(paths)}")
