"""Call a service at its rate, and try again where that can help."""

import os
import threading
import time
from collections.abc import Callable
from typing import TypeVar

import tenacity

from gleanery.llm.messages import ModelError, ServiceError
from gleanery.model.settings.models import Role

Result = TypeVar("Result")

USUAL_KEY_VARIABLES = {
    "openai": "OPENAI_API_KEY",
    "anthropic": "ANTHROPIC_API_KEY",
    "gemini": "GEMINI_API_KEY",
}
LONGEST_PAUSE_SECONDS = 120
_backoff = tenacity.wait_exponential_jitter(initial=1, max=60)


def key_variable(role: Role) -> str:
    """A server of one's own is sent a key only if the settings name its variable."""
    return role.key_variable or USUAL_KEY_VARIABLES.get(role.provider, "")


def key_of(role: Role) -> str:
    variable = key_variable(role)
    key = os.environ.get(variable, "").strip() if variable else ""
    if variable and not key:
        raise ModelError(f"{role.model} needs a key in the environment variable {variable}.")
    return key


class Caller:
    """One per role and job, shared by its threads.

    The jobs of a run that share a role run one after another. One that `follows` another lets
    an interval pass first, so that the rate holds across both.
    """

    def __init__(self, role: Role, *, follows: bool = False) -> None:
        self._role = role
        self._lock = threading.Lock()
        self._interval = 60 / role.requests_per_minute if role.requests_per_minute else 0
        self._next_start = time.monotonic() + self._interval * follows
        self._given_up = threading.Event()

    def call(self, attempt: Callable[[], Result]) -> Result:
        """Raise `ModelError`, free of the key, if the service keeps failing or says no."""
        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception(_may_pass),
            stop=tenacity.stop_after_attempt(self._role.retries + 1),
            wait=_pause,
            sleep=self._sleep,
            reraise=True,
        )
        try:
            return retrying(self._in_turn, attempt)
        except ServiceError as error:
            what = f"HTTP {error.status}" if error.status else "no reply"
            cause = (
                f"{self._role.model} at {self._role.url or self._role.provider}: {what}: {error}"
            )
            status = error.status
        if key := key_of(self._role):
            cause = cause.replace(key, "[key]")
        # Raised out here, so that no traceback shows the service's own error with the key in it.
        failure = ModelError(f"{cause}. Replies so far are kept; the next run sends only the rest.")
        failure.cause, failure.status = cause, status
        raise failure

    def give_up(self) -> None:
        """End the calls that are waiting; those under way still deliver."""
        self._given_up.set()

    def _in_turn(self, attempt: Callable[[], Result]) -> Result:
        with self._lock:
            start = max(self._next_start, time.monotonic())
            self._next_start = start + self._interval
        self._sleep(start - time.monotonic())
        return attempt()

    def _sleep(self, seconds: float) -> None:
        if self._given_up.wait(max(seconds, 0)):
            raise ModelError("the job is ending")


def _may_pass(error: BaseException) -> bool:
    if not isinstance(error, ServiceError):
        return False
    return error.status is None or error.status in (408, 409, 429) or error.status >= 500


def _pause(state: tenacity.RetryCallState) -> float:
    error = state.outcome.exception() if state.outcome else None
    if isinstance(error, ServiceError) and error.retry_after.isdecimal():
        return min(int(error.retry_after), LONGEST_PAUSE_SECONDS)
    return _backoff(state)
