"""`gleanery preflight`"""

from typing import Any

import click

from gleanery.ui.options import settings_options


@click.command(short_help="Check a corpus's files before a long run.")
@settings_options
def command(overrides: dict[str, Any]) -> None:
    """Check a corpus's spec, prompts, mapping and shapes before a long run. Reads no PDF."""
    from gleanery.model.settings.load import load_settings
    from gleanery.ui.preflight import preflight

    settings = load_settings(overrides)
    findings = list(preflight(settings))
    for finding in findings:
        text = finding.text.replace("\n", "\n" + " " * 20)
        click.echo(f"{finding.level:<9}{finding.subject:<11}{text}")
    if any(finding.level == "error" for finding in findings):
        raise click.ClickException(f"The corpus `{settings.corpus}` is not ready.")
    click.echo(f"The corpus `{settings.corpus}` is ready.")
