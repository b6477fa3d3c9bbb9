"""Every reply, kept under its whole request."""

import hashlib
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from gleanery.llm.messages import Reply, Request
from gleanery.model.files import replacing, require_known_version
from gleanery.model.settings.models import Role

FORMAT_VERSION = 1


class Exchange(msgspec.Struct):
    format_version: int
    request: dict[str, Any]
    reply: Reply


@dataclass(frozen=True)
class ReplyStore:
    """One file per request. The address of the server is no part of it, since ports change."""

    folder: Path
    role: Role

    def key(self, request: Request) -> str:
        return hashlib.sha256(msgspec.json.encode(self._described(request))).hexdigest()

    def get(self, request: Request) -> Reply | None:
        path = self._path(request)
        try:
            exchange = msgspec.json.decode(path.read_bytes(), type=Exchange)
        except (FileNotFoundError, msgspec.DecodeError):
            return None
        require_known_version(path, exchange.format_version, FORMAT_VERSION)
        return exchange.reply

    def put(self, request: Request, reply: Reply) -> None:
        exchange = Exchange(FORMAT_VERSION, self._described(request), reply)
        with replacing(self._path(request)) as partial, partial.open("wb") as file:
            file.write(msgspec.json.encode(exchange))
            file.flush()
            os.fsync(file.fileno())

    def _path(self, request: Request) -> Path:
        key = self.key(request)
        return self.folder / key[:2] / f"{key}.json"

    def _described(self, request: Request) -> dict[str, Any]:
        images = [hashlib.sha256(image).hexdigest() for image in request.images]
        return self.role.identity() | msgspec.structs.asdict(request) | {"images": images}
