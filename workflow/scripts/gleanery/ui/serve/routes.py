"""The HTTP API, with MCP under /mcp."""

import secrets
from collections.abc import Awaitable, Callable
from importlib.metadata import version
from typing import Annotated, Any

from fastapi import APIRouter, Depends, FastAPI, Query, Request, Response
from fastapi.responses import JSONResponse
from fastapi.security import HTTPBearer
from mcp.server.transport_security import TransportSecuritySettings

from gleanery.model.errors import GleaneryError
from gleanery.ui.network import is_loopback
from gleanery.ui.serve.service import Service
from gleanery.ui.serve.shapes import Problem
from gleanery.ui.serve.tools import mcp_server

PROBLEMS: dict[int | str, dict[str, Any]] = {
    401: {"model": Problem, "description": "The token is missing or wrong"},
    404: {"model": Problem, "description": "The corpus has no such thing, or not yet"},
}


def create_app(service: Service, token: str) -> FastAPI:
    """With no token, only requests addressed to this machine are answered."""
    mcp = mcp_server(service).streamable_http_app(
        stateless_http=True,
        json_response=True,
        # `guard` does this for every route.
        transport_security=TransportSecuritySettings(enable_dns_rebinding_protection=False),
    )
    app = FastAPI(
        title="gleanery", version=version("gleanery"), lifespan=mcp.router.lifespan_context
    )
    documented = [Depends(HTTPBearer(auto_error=False))] if token else []
    app.include_router(_routes(service), prefix="/v1", responses=PROBLEMS, dependencies=documented)
    app.router.routes.extend(mcp.routes)
    app.add_exception_handler(GleaneryError, lambda _, error: _problem(404, str(error)))

    @app.middleware("http")
    async def guard(
        request: Request, proceed: Callable[[Request], Awaitable[Response]]
    ) -> Response:
        return _refusal(request, token) or await proceed(request)

    return app


def _routes(service: Service) -> APIRouter:
    router = APIRouter()
    router.get("/documents")(service.list_documents)
    router.get("/documents/{document}")(service.get_document)
    router.get("/record-types")(service.list_record_types)
    router.get("/records/{type}")(service.list_records)
    router.get("/coverage")(service.get_coverage)
    router.get("/search")(service.search)

    @router.get(
        "/documents/{document}/pages/{page}",
        response_class=Response,
        responses={
            200: {"content": {"image/png": {}}},
            **{status: {"content": {"application/json": {}}} for status in PROBLEMS},
        },
    )
    def get_page_image(
        document: str, page: int, dpi: Annotated[int, Query(ge=36, le=300)] = 110
    ) -> Response:
        """A picture of one page. Pages count from 1."""
        return Response(service.page_png(document, page, dpi), media_type="image/png")

    return router


def _refusal(request: Request, token: str) -> Response | None:
    if token:
        offered = request.headers.get("authorization", "").encode()
        if not secrets.compare_digest(offered, f"Bearer {token}".encode()):
            return _problem(401, "A bearer token is needed.", {"WWW-Authenticate": "Bearer"})
    elif not is_loopback(request.url.hostname or ""):
        # A web page can point a name of its own at 127.0.0.1.
        return _problem(421, "Without a token, this server answers to localhost only.")
    return None


def _problem(status: int, detail: str, headers: dict[str, str] | None = None) -> Response:
    return JSONResponse({"detail": detail}, status, headers)
