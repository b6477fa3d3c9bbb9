"""`gleanery app`"""

from pathlib import Path
from typing import Any

import click

from gleanery.ui.options import settings_options


@click.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8501,
    show_default=True,
    help="0 takes any free one.",
)
@settings_options
def command(port: int, overrides: dict[str, Any]) -> None:
    """Read, teach, search and review in a browser.

    Only the printed link opens it, whose token is new each time unless GLEANERY_TOKEN sets one.
    Reach it from another machine through `ssh -L 8501:127.0.0.1:8501 HOST`.
    """
    from gleanery.ui.access import link, listen, own_token
    from gleanery.ui.app.desk import Desk
    from gleanery.ui.app.server import HOST, serve

    desk, token = Desk(overrides), own_token()
    if found := _earlier_results(overrides):
        desk.open(*found)
    with listen(HOST, port) as listener:
        click.echo(f"Open {link(listener, '/', token)} in a browser. Ctrl+C ends the app.")
        serve(desk, listener, token)


def _earlier_results(overrides: dict[str, Any]) -> tuple[Path, dict[str, Any]] | None:
    """Their folder, and the settings that are to differ from those of their last run."""
    from gleanery.model.errors import GleaneryError
    from gleanery.model.settings.load import load_settings
    from gleanery.ui.last_run import last_run

    settings = load_settings(overrides)
    try:
        results, wanted = last_run(overrides)
    except GleaneryError:
        if settings.paths.catalog.exists():
            raise
        click.echo("There are no such results yet, so the app opens on Start.", err=True)
        return None
    # What is not changed here goes on following later runs.
    is_changed = wanted.models != results.settings().models
    changes: dict[str, Any] = {"models": wanted.models} if is_changed else {}
    if "store" in overrides:
        changes["store"] = settings.store
    return results.paths.root, changes
