"""`gleanery serve`"""

import os
from typing import Any

import click

from gleanery.ui.chosen_results import results_of
from gleanery.ui.network import is_loopback
from gleanery.ui.options import settings_options

TOKEN_VARIABLE = "GLEANERY_TOKEN"


@click.command(short_help="Serve the results over HTTP and MCP.")
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    help=f"Any but a loopback address needs a token in {TOKEN_VARIABLE}.",
)
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--stdio", is_flag=True, help="Speak MCP on standard input and output instead.")
@settings_options
def command(host: str, port: int, stdio: bool, overrides: dict[str, Any]) -> None:
    """Serve the results, read-only: an HTTP API under /v1 and MCP under /mcp."""
    token = os.environ.get(TOKEN_VARIABLE, "").strip()
    if not token and not is_loopback(host):
        raise click.ClickException(
            f"Other machines could reach {host}. Put a secret in {TOKEN_VARIABLE} first."
        )

    import uvicorn

    from gleanery.ui.serve.routes import create_app
    from gleanery.ui.serve.service import Service
    from gleanery.ui.serve.tools import mcp_server

    service = Service(results_of(overrides).root)
    if stdio:
        mcp_server(service).run()
    else:
        uvicorn.run(create_app(service, token), host=host, port=port)
