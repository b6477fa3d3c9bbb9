"""Serve the app to this machine alone."""

import os
import socket
from contextlib import suppress

import streamlit as st
import uvicorn
from starlette.datastructures import MutableHeaders
from starlette.middleware import Middleware
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from streamlit.web.bootstrap import load_config_options

from gleanery.model.errors import GleaneryError
from gleanery.ui.app.main import draw
from gleanery.ui.app.workspace import Workspace
from gleanery.ui.network import is_loopback

HOST = "127.0.0.1"
SECONDS_TO_SHUT_DOWN = 2
# The browser may load nothing from another host, and no other page may frame the app.
CONTENT_POLICY = (
    "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; frame-ancestors 'none'"
)
OPTIONS = {
    "browser.gatherUsageStats": False,
    "client.showErrorLinks": False,
    "client.toolbarMode": "minimal",
    "server.address": HOST,
    "server.baseUrlPath": "",
    "server.fileWatcherType": "none",
    "server.headless": True,
    "theme.base": "light",
    "theme.baseFontSize": 15,
    "theme.primaryColor": "#0072B2",
}


def listen(port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        reason = os.strerror(error.errno or 0)
        raise GleaneryError(f"Port {port}: {reason}. Choose another with --port.") from error


def serve(workspace: Workspace, listener: socket.socket) -> None:
    def main() -> None:
        draw(workspace)

    app = st.App(main, middleware=[Middleware(LocalOnly)])
    load_config_options(OPTIONS)
    config = uvicorn.Config(
        app, log_level="warning", timeout_graceful_shutdown=SECONDS_TO_SHUT_DOWN
    )
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


class LocalOnly:
    """Refuses what a foreign web page could send through the user's browser.

    Streamlit's own check of a foreign origin would ask an outside service for our address.
    """

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message)["Content-Security-Policy"] = CONTENT_POLICY
            await send(message)

        if scope["type"] == "lifespan" or _is_local(HTTPConnection(scope)):
            await self._app(scope, receive, send_with_policy)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            refusal = PlainTextResponse("The app answers to localhost only.", 403)
            await refusal(scope, receive, send)


def _is_local(request: HTTPConnection) -> bool:
    own = f"http://{request.url.netloc}"
    return is_loopback(request.url.hostname or "") and request.headers.get("origin", own) == own
