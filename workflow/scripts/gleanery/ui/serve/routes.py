"""The HTTP API, with MCP under /mcp."""

from importlib.metadata import version
from typing import Annotated, Any

from fastapi import APIRouter, Depends, FastAPI, Query, Request, Response
from fastapi.responses import JSONResponse
from fastapi.security import HTTPBearer
from mcp.server.transport_security import TransportSecuritySettings

from gleanery.model.errors import GleaneryError
from gleanery.ui.access import TokenGuard
from gleanery.ui.serve.service import Service
from gleanery.ui.serve.shapes import Problem
from gleanery.ui.serve.tools import mcp_server

PROBLEMS: dict[int | str, dict[str, Any]] = {
    401: {"model": Problem, "description": "The token is missing or wrong"},
    404: {"model": Problem, "description": "The corpus has no such thing, or not yet"},
}


def create_app(service: Service, token: str) -> FastAPI:
    mcp = mcp_server(service).streamable_http_app(
        stateless_http=True,
        json_response=True,
        # A page that points a name of its own at this machine has no token.
        transport_security=TransportSecuritySettings(enable_dns_rebinding_protection=False),
    )
    app = FastAPI(
        title="gleanery", version=version("gleanery"), lifespan=mcp.router.lifespan_context
    )
    documented = [Depends(HTTPBearer(auto_error=False))]
    app.include_router(_routes(service), prefix="/v1", responses=PROBLEMS, dependencies=documented)
    app.router.routes.extend(mcp.routes)
    app.add_exception_handler(GleaneryError, _not_found)
    app.add_middleware(TokenGuard, token=token)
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


def _not_found(_: Request, error: Exception) -> Response:
    return JSONResponse({"detail": str(error)}, 404)
