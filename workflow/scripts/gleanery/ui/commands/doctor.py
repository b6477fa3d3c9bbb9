"""`gleanery doctor`"""

import sys
from typing import Any

import click

from gleanery.ui.options import settings_options


@click.command()
@settings_options
def command(overrides: dict[str, Any]) -> None:
    """Say what each stage lacks on this machine, and how to get it.

    Exits with 1 if the settings ask for something that is missing.
    """
    from gleanery.model.settings.load import load_settings
    from gleanery.ui.checks import examine

    findings = list(examine(load_settings(overrides)))
    for finding in findings:
        click.echo(f"{finding.verdict:<9}{finding.stage:<9}{finding.text}")
    sys.exit(any(finding.verdict == "missing" for finding in findings))
