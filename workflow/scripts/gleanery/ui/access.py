"""Who may use the app and the servers: whoever has the token in the printed link."""

import os
import secrets
import socket
from urllib.parse import quote, unquote, urlencode

from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from gleanery.model.errors import GleaneryError

TOKEN_VARIABLE = "GLEANERY_TOKEN"
PARAMETER = "token"
REFUSAL = (
    "The token is missing or wrong. Open the link that gleanery printed when it started, "
    "or send its token as `Authorization: Bearer TOKEN`."
)


def own_token() -> str:
    """Never an argument, which every user of the machine could read."""
    return os.environ.get(TOKEN_VARIABLE, "").strip() or secrets.token_urlsafe(32)


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except OSError as error:
        raise GleaneryError(f"{error.strerror}. Choose another port with --port.") from error


def link(listener: socket.socket, path: str, token: str) -> str:
    host, port = listener.getsockname()[:2]
    host = f"[{host}]" if ":" in host else host
    return f"http://{host}:{port}{path}?{urlencode({PARAMETER: token})}"


class TokenGuard:
    """Lets a request or websocket pass with the token in its address, header or cookie."""

    def __init__(self, app: ASGIApp, token: str) -> None:
        self._app = app
        self._token = token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        request = HTTPConnection(scope)
        if self._fits(request.query_params.get(PARAMETER, "")) and _is_page(request):
            await self._into_cookie(request)(scope, receive, send)
        elif any(map(self._fits, _offered(request))):
            await self._app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await _refusal(request)(scope, receive, send)

    def _fits(self, offered: str) -> bool:
        return bool(offered) and secrets.compare_digest(offered.encode(), self._token.encode())

    def _into_cookie(self, request: HTTPConnection) -> Response:
        """So that the token shows in no address bar or bookmark."""
        response = RedirectResponse(request.url.remove_query_params(PARAMETER), 303)
        response.set_cookie(_cookie_name(request), quote(self._token), httponly=True)
        return response


def _offered(request: HTTPConnection) -> list[str]:
    scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
    offered = [request.query_params.get(PARAMETER, ""), bearer * (scheme.lower() == "bearer")]
    # A browser also sends the cookie on behalf of a page on another port of this host.
    is_own_page = request.headers.get("sec-fetch-site") != "same-site" and is_same_origin(request)
    if is_own_page:
        offered.append(unquote(request.cookies.get(_cookie_name(request), "")))
    return offered


def is_same_origin(request: HTTPConnection) -> bool:
    origin = request.headers.get("origin")
    return origin is None or origin.partition("://")[2] == request.url.netloc


def _cookie_name(request: HTTPConnection) -> str:
    """The ports of one host share their cookies."""
    return f"gleanery-{request.url.port}"


def _is_page(request: HTTPConnection) -> bool:
    return request.scope.get("method") == "GET" and "text/html" in request.headers.get("accept", "")


def _refusal(request: HTTPConnection) -> Response:
    headers = {"WWW-Authenticate": "Bearer"}
    if _is_page(request):
        return PlainTextResponse(REFUSAL, 401, headers)
    return JSONResponse({"detail": REFUSAL}, 401, headers)
