"""`gleanery doctor`"""

import sys
from typing import Any

import click

from gleanery.ui.options import settings_options


@click.command()
@click.option("--offline", is_flag=True, help="Send no request to a model.")
@settings_options
def command(offline: bool, overrides: dict[str, Any]) -> None:
    """Say what each stage lacks on this machine, and how to get it.

    Each model that is set gets one tiny request of every shape that a run will send it.
    Exits with 1 if one fails, or if the settings ask for something that is missing.
    """
    from gleanery.model.settings.load import load_settings
    from gleanery.ui.checks import examine

    verdicts = set()
    for finding in examine(load_settings(overrides), asks_models=not offline):
        click.echo(f"{finding.verdict:<9}{finding.stage:<9}{finding.text}")
        verdicts.add(finding.verdict)
    sys.exit(bool(verdicts & {"missing", "failed"}))
