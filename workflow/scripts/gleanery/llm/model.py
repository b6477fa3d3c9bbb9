"""A model as the stages use it: asked through the store, many documents at a time."""

from __future__ import annotations

import re
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Generic, TypeVar

import jsonschema
import msgspec
from msgspec.structs import replace

from gleanery.llm.calls import Caller
from gleanery.llm.connect import connect
from gleanery.llm.messages import Answer, ModelError, Provider, Reply, Request, ServiceError
from gleanery.llm.store import ReplyStore
from gleanery.llm.usage import Ledger, Tally, Usage
from gleanery.model.settings.models import Role
from gleanery.model.settings.root import Settings

Result = TypeVar("Result")
Conversation = Generator[list[Request], list[Answer], Result]
"""Work on one document: `answers = yield requests` as often as it likes, then its result."""

ROOM_AFTER_CUT_OFF = 3
# Each conversation holds a parsed document in memory.
MOST_OPEN_CONVERSATIONS = 64
# How vLLM, llama-server, OpenAI, Anthropic and Gemini say that one request is too large.
TOO_LONG = re.compile(
    r"context[ _](length|size|window)|maximum model length|too (long|large)|token count", re.I
)
PROBLEMS = {
    "cut_off": "the reply was cut off",
    "refused": "the model refused",
    "too_long": "the request is too long for the model",
}


@dataclass(eq=False)
class _Open(Generic[Result]):
    conversation: Conversation[Result]
    requests: list[Request] = field(default_factory=list)
    replies: list[Future[Reply | None]] = field(default_factory=list)
    is_second_try: set[int] = field(default_factory=set)


class Model:
    """Use it in a `with` block. A server is started only when a reply is not in the store.

    With `estimating`, such requests are counted in `tally.ahead` and stay unanswered.
    `ledger` is the file through which the jobs of a run share one budget and rate.
    """

    def __init__(
        self,
        role: Role,
        settings: Settings,
        *,
        estimating: bool = False,
        ledger: Path | None = None,
    ) -> None:
        self.role = role
        self.tally = Tally(role.model)
        self._estimating = estimating
        self._replay = settings.models.replay
        self._store = ReplyStore(settings.store / "replies", role)
        self._ledger = Ledger(ledger, settings.models.budget)
        self._caller = Caller(role, follows=ledger is not None and ledger.exists())
        self._pool = ThreadPoolExecutor(role.concurrency)
        self._under_way: dict[str, Future[Reply | None]] = {}
        self._sent: list[Usage] = []
        self._resources = ExitStack()

    def __enter__(self) -> Model:
        return self

    def __exit__(self, *_: object) -> None:
        self._caller.give_up()
        with self._resources:
            self._pool.shutdown(cancel_futures=True)
            self._count_sent()

    def ask(self, request: Request) -> Answer:
        def conversation() -> Conversation[Answer]:
            return (yield [request])[0]

        return next(self.converse([conversation()]))

    def converse(self, conversations: Iterable[Conversation[Result]]) -> Iterator[Result]:
        """Yield results as they finish, with enough conversations open to keep the model busy.

        Their code runs in the calling thread, since PyMuPDF allows no other.
        """
        waiting = iter(conversations)
        active: list[_Open[Result]] = []
        while True:
            while self._has_room(active) and (conversation := next(waiting, None)) is not None:
                yield from self._advance(_Open(conversation), active, is_new=True)
            if not active:
                return
            wait(self._under_way.values(), return_when=FIRST_COMPLETED)
            self._collect()
            for talk in [talk for talk in active if all(reply.done() for reply in talk.replies)]:
                active.remove(talk)
                yield from self._advance(talk, active, is_new=False)

    def _has_room(self, active: list[_Open[Result]]) -> bool:
        is_busy = len(self._under_way) >= 2 * self.role.concurrency
        return not active or (not is_busy and len(active) < MOST_OPEN_CONVERSATIONS)

    def _advance(
        self, talk: _Open[Result], active: list[_Open[Result]], *, is_new: bool
    ) -> Iterator[Result]:
        """Run a conversation until it ends, or until it has to wait and joins `active`."""
        while all(reply.done() for reply in talk.replies):
            if self._retry_cut_off(talk):
                continue
            try:
                requests = next(talk.conversation) if is_new else self._deliver(talk)
            except StopIteration as end:
                yield end.value
                return
            is_new = False
            talk = _Open(talk.conversation, requests, [*map(self._submit, requests)])
        active.append(talk)

    def _deliver(self, talk: _Open[Result]) -> list[Request]:
        replies = [reply.result() for reply in talk.replies]
        answers = [*map(_answer, talk.requests, replies)]
        self.tally.unusable += sum(
            bool(answer.problem and reply) for answer, reply in zip(answers, replies, strict=True)
        )
        self._count_sent()
        return talk.conversation.send(answers)

    def _retry_cut_off(self, talk: _Open[Result]) -> bool:
        before = len(talk.is_second_try)
        for position, request in enumerate(talk.requests):
            reply = talk.replies[position].result()
            if reply and reply.finish == "cut_off" and position not in talk.is_second_try:
                roomier = replace(request, max_tokens=request.max_tokens * ROOM_AFTER_CUT_OFF)
                talk.replies[position] = self._submit(roomier)
                talk.is_second_try.add(position)
        return len(talk.is_second_try) > before

    def _collect(self) -> None:
        for key, reply in list(self._under_way.items()):
            if reply.done():
                del self._under_way[key]
                reply.result()  # One failure ends the job at once.

    def _count_sent(self) -> None:
        while self._sent:
            self.tally.sent += self._sent.pop()

    def _submit(self, request: Request) -> Future[Reply | None]:
        key = self._store.key(request)
        if key in self._under_way:
            return self._under_way[key]
        if reply := self._store.get(request):
            self.tally.stored += Usage.of(reply, self.role)
        elif self._estimating:
            self.tally.ahead += Usage.expected(request, self.role)
        elif self._replay:
            raise ModelError(
                f"{self._store.folder} has no reply of {self.role.model} to one of the requests, "
                "and `models.replay` forbids asking. A document, prompt or question has changed."
            )
        else:
            self._under_way[key] = self._pool.submit(self._fetch, self._provider, request)
            return self._under_way[key]
        known: Future[Reply | None] = Future()
        known.set_result(reply)
        return known

    @cached_property
    def _provider(self) -> Provider:
        return self._resources.enter_context(connect(self.role))

    def _fetch(self, provider: Provider, request: Request) -> Reply | None:
        expected, actual = Usage.expected(request, self.role), Usage()
        self._ledger.reserve(expected)
        try:
            reply = self._caller.call(lambda: _send(provider, request))
            self._store.put(request, reply)
            self._sent.append(actual := Usage.of(reply, self.role))
        finally:
            self._ledger.settle(expected, actual)
        return reply


def _send(provider: Provider, request: Request) -> Reply:
    try:
        return provider.send(request)
    except ServiceError as error:
        # That is the fault of one passage, and must not end the run.
        if error.status == 413 or (error.status == 400 and TOO_LONG.search(str(error))):
            return Reply("", "too_long")
        raise


def _answer(request: Request, reply: Reply | None) -> Answer:
    if reply is None:
        return Answer(problem="not asked yet")
    if reply.finish != "complete":
        return Answer(problem=PROBLEMS[reply.finish])
    try:
        # Unlike `json`, this refuses NaN and half characters, which no later step could write.
        data = msgspec.json.decode(reply.text)
        jsonschema.Draft202012Validator(request.schema).validate(data)
    except (msgspec.DecodeError, RecursionError, jsonschema.ValidationError):
        return Answer(problem="the reply does not follow the schema")
    return Answer(data)
