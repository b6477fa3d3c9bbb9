"""`gleanery serve`"""

from contextlib import suppress
from typing import Any

import click

from gleanery.ui.chosen_results import results_of
from gleanery.ui.options import settings_options


@click.command(short_help="Serve the results over HTTP and MCP.")
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    help="The address to listen on.",
)
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--stdio", is_flag=True, help="Speak MCP on standard input and output instead.")
@settings_options
def command(host: str, port: int, stdio: bool, overrides: dict[str, Any]) -> None:
    """Serve the results, read-only: an HTTP API under /v1 and MCP under /mcp.

    Every request needs the printed token, which is new each time unless GLEANERY_TOKEN sets one.
    """
    import uvicorn

    from gleanery.ui.access import link, listen, own_token
    from gleanery.ui.serve.routes import create_app
    from gleanery.ui.serve.service import Service
    from gleanery.ui.serve.tools import mcp_server

    service = Service(results_of(overrides).root)
    if stdio:
        mcp_server(service).run()
        return
    token = own_token()
    with listen(host, port) as listener, suppress(KeyboardInterrupt):
        click.echo(f"HTTP API: {link(listener, '/docs', token)}")
        click.echo(f"MCP:      {link(listener, '/mcp', token)}")
        # An access log would repeat the token.
        config = uvicorn.Config(create_app(service, token), log_level="warning")
        uvicorn.Server(config).run([listener])
