"""Count requests, tokens and money, and stop at the budget."""

from __future__ import annotations

import threading
from pathlib import Path

import msgspec

from gleanery.llm.messages import ModelError, Reply, Request
from gleanery.model.settings.models import Budget, Role

# Rough figures, for requests that have not been sent.
CHARACTERS_PER_TOKEN = 3.2
TOKENS_PER_IMAGE = 1100
SHARE_OF_MAX_TOKENS = 0.4


class Usage(msgspec.Struct, frozen=True):
    requests: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    price: float = 0.0

    @classmethod
    def of(cls, reply: Reply, role: Role) -> Usage:
        return cls(1, reply.input_tokens, reply.output_tokens).at_prices_of(role)

    def at_prices_of(self, role: Role) -> Usage:
        price = self.input_tokens * role.input_price + self.output_tokens * role.output_price
        return Usage(self.requests, self.input_tokens, self.output_tokens, price / 1e6)

    @classmethod
    def expected(cls, request: Request, role: Role) -> Usage:
        sent = (len(request.system) + len(request.user)) / CHARACTERS_PER_TOKEN
        sent += len(request.images) * TOKENS_PER_IMAGE
        received = request.max_tokens * SHARE_OF_MAX_TOKENS
        return cls.of(Reply("", "complete", round(sent), round(received)), role)

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens

    def __add__(self, other: Usage) -> Usage:
        return Usage(
            self.requests + other.requests,
            self.input_tokens + other.input_tokens,
            self.output_tokens + other.output_tokens,
            self.price + other.price,
        )


class Tally(msgspec.Struct):
    """What one stage asked of one model."""

    model: str
    sent: Usage = Usage()
    stored: Usage = Usage()  # Answered from the store.
    ahead: Usage = Usage()  # Only counted, by an estimate.
    unusable: int = 0  # Requests whose last reply was cut off, refused or malformed.
    unanswered: list[str] = []  # Their keys in the store.


class Ledger:
    """What the run has spent. Its jobs share it through a file, one line per request."""

    def __init__(self, path: Path | None, budget: Budget) -> None:
        self._path = path
        self._budget = budget
        self._lock = threading.Lock()
        self._spent = Usage()
        self._read_up_to = 0
        self._reserved: list[Usage] = []

    def reserve(self, expected: Usage) -> None:
        """Requests under way count at their expected size, so that many cannot overshoot."""
        with self._lock:
            self._catch_up()
            total = sum(self._reserved, self._spent + expected)
            for measure, limit in self._budget:
                if limit is not None and getattr(total, measure) > limit:
                    raise ModelError(
                        f"the budget of {limit:g} is used up (models.budget.{measure}). "
                        "All replies are kept; the next run goes on from here."
                    )
            self._reserved.append(expected)

    def settle(self, expected: Usage, actual: Usage) -> None:
        with self._lock:
            self._reserved.remove(expected)
            if self._path is None:
                self._spent += actual
                return
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("ab") as file:
                file.write(msgspec.json.encode(actual) + b"\n")

    def _catch_up(self) -> None:
        if self._path is None or not self._path.exists():
            return
        with self._path.open("rb") as file:
            file.seek(self._read_up_to)
            for line in file:
                if line.endswith(b"\n"):
                    self._spent += msgspec.json.decode(line, type=Usage)
                    self._read_up_to += len(line)
