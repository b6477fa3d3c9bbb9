"""Serve the app to this machine alone, and there to those who have its token."""

import signal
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

from gleanery.ui.access import TokenGuard, is_same_origin
from gleanery.ui.app.desk import Desk
from gleanery.ui.app.main import draw

HOST = "127.0.0.1"
SECONDS_TO_SHUT_DOWN = 2
# Dropped files pass through memory. Larger ones are read from their folder.
UPLOAD_MB = 500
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
    "server.maxUploadSize": UPLOAD_MB,
    "theme.base": "light",
    "theme.baseFontSize": 15,
    "theme.primaryColor": "#0072B2",
}


def serve(desk: Desk, listener: socket.socket, token: str) -> None:
    def main() -> None:
        draw(desk)

    app = TokenGuard(st.App(main, middleware=[Middleware(OwnPagesOnly)]), token)
    load_config_options(OPTIONS)
    config = uvicorn.Config(
        app, log_level="warning", timeout_graceful_shutdown=SECONDS_TO_SHUT_DOWN
    )
    # Uvicorn raises the signal again once it has shut down, which would leave a run behind.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
    desk.runner.stop()


class OwnPagesOnly:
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

        if scope["type"] == "lifespan" or is_same_origin(HTTPConnection(scope)):
            await self._app(scope, receive, send_with_policy)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            refusal = PlainTextResponse("The app answers its own pages only.", 403)
            await refusal(scope, receive, send)
