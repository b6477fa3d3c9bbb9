"""What goes to a model and what comes back, whoever provides it."""

from typing import Any, Literal, Protocol

import msgspec

from gleanery.model.errors import GleaneryError

Finish = Literal["complete", "cut_off", "refused", "too_long"]


class Request(msgspec.Struct, frozen=True):
    """Instructions go in `system`; whatever comes from a document goes in `user`.

    Every provider takes a schema whose objects require all their properties and allow no others.
    """

    system: str
    user: str
    schema: dict[str, Any]
    images: tuple[bytes, ...] = ()  # PNG.
    max_tokens: int = 1024


class Reply(msgspec.Struct, frozen=True):
    text: str
    finish: Finish
    input_tokens: int = 0
    output_tokens: int = 0


class Answer(msgspec.Struct, frozen=True):
    """`data` fits the request's schema. Without it the question is unanswered, not unstated."""

    data: Any = None
    problem: str = ""


class ServiceError(Exception):
    """A request failed: with an HTTP status, or with none for a timeout or a lost connection."""

    def __init__(self, message: str, status: int | None = None, retry_after: str = "") -> None:
        super().__init__(message)
        self.status = status
        self.retry_after = retry_after


class ModelError(GleaneryError):
    """The job cannot go on. Replies so far are in the store."""

    cause = ""
    """What the service said, if it was the service that failed."""
    status: int | None = None


class Provider(Protocol):
    def send(self, request: Request) -> Reply:
        """Try once; raise `ServiceError` on failure. Called from several threads."""
