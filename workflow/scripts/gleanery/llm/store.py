"""Every answer, kept under its whole request, and apart from them the replies that were none."""

import hashlib
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from gleanery.llm.messages import Reply, Request
from gleanery.model.files import replacing, require_known_version
from gleanery.model.settings.models import Role

FORMAT_VERSION = 1
ANSWERS, FAILURES = "replies", "failures"
# A request that has failed this often is not paid for again.
MOST_FAILURES = 4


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
        return _digest(self._described(request))

    def get(self, request: Request) -> Reply | None:
        """Version 0.1.0 also kept here what answered nothing."""
        return _read(self._answer_path(self.key(request)))

    def put(self, request: Request, reply: Reply) -> None:
        self._write(self._answer_path(self.key(request)), request, reply)

    def failures(self, key: str) -> list[Reply]:
        """Under today's settings; others may well succeed."""
        return [*filter(None, map(_read, self._failure_paths(key)))]

    def put_failure(self, request: Request, reply: Reply) -> None:
        free = (path for path in self._failure_paths(self.key(request)) if not _read(path))
        if path := next(free, None):
            self._write(path, request, reply)

    def is_given_up(self, key: str) -> bool:
        return len(self.failures(key)) >= MOST_FAILURES

    def _answer_path(self, key: str) -> Path:
        return self.folder / ANSWERS / key[:2] / f"{key}.json"

    def _failure_paths(self, key: str) -> Iterator[Path]:
        name = _digest([key, self.role.conditions()])
        for number in range(1, MOST_FAILURES + 1):
            yield self.folder / FAILURES / name[:2] / f"{name}.{number}.json"

    def _write(self, path: Path, request: Request, reply: Reply) -> None:
        exchange = Exchange(FORMAT_VERSION, self._described(request), reply)
        with replacing(path) as partial, partial.open("wb") as file:
            file.write(msgspec.json.encode(exchange))
            file.flush()
            os.fsync(file.fileno())

    def _described(self, request: Request) -> dict[str, Any]:
        images = [hashlib.sha256(image).hexdigest() for image in request.images]
        return self.role.identity() | msgspec.structs.asdict(request) | {"images": images}


def exchanges_in(folder: Path) -> Iterator[Exchange]:
    """All that was paid for."""
    for name in (ANSWERS, FAILURES):
        yield from filter(None, map(_exchange, (folder / name).glob("*/*.json")))


def _digest(described: object) -> str:
    return hashlib.sha256(msgspec.json.encode(described)).hexdigest()


def _read(path: Path) -> Reply | None:
    return exchange.reply if (exchange := _exchange(path)) else None


def _exchange(path: Path) -> Exchange | None:
    try:
        exchange = msgspec.json.decode(path.read_bytes(), type=Exchange)
    except (FileNotFoundError, msgspec.DecodeError):
        return None
    require_known_version(path, exchange.format_version, FORMAT_VERSION)
    return exchange
