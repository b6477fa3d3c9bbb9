"""`gleanery app`"""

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
    """Search, ask, browse and review the results in a browser.

    Only the printed link opens it, whose token is new each time unless GLEANERY_TOKEN sets one.
    Reach it from another machine through `ssh -L 8501:127.0.0.1:8501 HOST`.
    """
    from gleanery.model.settings.load import load_settings
    from gleanery.ui.access import link, listen, own_token
    from gleanery.ui.app.server import HOST, serve
    from gleanery.ui.app.workspace import Workspace
    from gleanery.ui.last_run import last_run

    results, wanted = last_run(overrides)
    # What is not changed here goes on following later runs.
    is_changed = wanted.models != results.settings().models
    changes: dict[str, Any] = {"models": wanted.models} if is_changed else {}
    if "store" in overrides:
        changes["store"] = load_settings(overrides).store
    workspace = Workspace(results.paths.root, changes)
    token = own_token()
    with listen(HOST, port) as listener:
        click.echo(f"Open {link(listener, '/', token)} in a browser. Ctrl+C ends the app.")
        serve(workspace, listener, token)
