"""A model as the stages use it: asked through the store, many documents at a time."""

from __future__ import annotations

from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Generic, TypeVar

from msgspec.structs import replace

from gleanery.llm.answers import answer_of, ended_in_thought, reply_to
from gleanery.llm.calls import Caller
from gleanery.llm.connect import connect
from gleanery.llm.messages import Answer, ModelError, Provider, Reply, Request
from gleanery.llm.store import ReplyStore
from gleanery.llm.usage import Ledger, Tally, Usage
from gleanery.model.settings.models import Role
from gleanery.model.settings.root import Settings

Result = TypeVar("Result")
Conversation = Generator[list[Request], list[Answer], Result]
"""Work on one document: `answers = yield requests` as often as it likes, then its result."""

# Times `max_tokens`: at first, and after each reply that was cut off.
ROOMS = (1, 3, 9)
TRIES_IF_CUT_OFF = 2
# Each conversation holds a parsed document in memory.
MOST_OPEN_CONVERSATIONS = 64


@dataclass(eq=False)
class _Open(Generic[Result]):
    conversation: Conversation[Result]
    replies: list[Future[Answer]] = field(default_factory=list)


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
        self._store = ReplyStore(settings.store, role)
        self._ledger = Ledger(ledger, settings.models.budget)
        self._caller = Caller(role, follows=ledger is not None and ledger.exists())
        self._pool = ThreadPoolExecutor(role.concurrency)
        self._under_way: dict[str, Future[Answer]] = {}
        self._failed: dict[str, Answer] = {}
        self._thinks = role.is_hosted
        self._sent: list[Usage] = []
        self._resources = ExitStack()

    def __enter__(self) -> Model:
        return self

    def __exit__(self, *_: object) -> None:
        self._caller.give_up()
        with self._resources:
            self._pool.shutdown(cancel_futures=True)
            self._count_sent()
            self.tally.unanswered = sorted(self._failed)
            self.tally.unusable = len(self._failed)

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
            try:
                requests = next(talk.conversation) if is_new else self._deliver(talk)
            except StopIteration as end:
                yield end.value
                return
            is_new = False
            talk = _Open(talk.conversation, [*map(self._submit, requests)])
        active.append(talk)

    def _deliver(self, talk: _Open[Result]) -> list[Request]:
        self._count_sent()
        return talk.conversation.send([reply.result() for reply in talk.replies])

    def _collect(self) -> None:
        for key, reply in list(self._under_way.items()):
            if reply.done():
                del self._under_way[key]
                reply.result()  # One failure ends the job at once.

    def _count_sent(self) -> None:
        while self._sent:
            self.tally.sent += self._sent.pop()

    def _submit(self, request: Request) -> Future[Answer]:
        key = self._store.key(request)
        if key in self._under_way:
            return self._under_way[key]
        if (answer := self._failed.get(key) or self._known(request, key)) is None:
            self._under_way[key] = self._pool.submit(self._fetch, self._provider, request, key)
            return self._under_way[key]
        known: Future[Answer] = Future()
        known.set_result(answer)
        return known

    def _known(self, request: Request, key: str) -> Answer | None:
        """None if the model is to be asked."""
        failures: list[Reply] = []
        for room in ROOMS:
            if reply := self._store.get(_with_room(request, room)):
                if not (answer := answer_of(request, reply)).problem:
                    self.tally.stored += Usage.of(reply, self.role)
                    return answer
                failures.append(reply)
        failures += self._store.failures(key)
        if failures and (self._replay or self._store.is_given_up(key)):
            return self._failed.setdefault(key, answer_of(request, failures[-1]))
        if self._estimating:
            self.tally.ahead += Usage.expected(request, self.role)
            return Answer(problem="not asked yet")
        if self._replay:
            raise ModelError(
                f"{self._store.folder} has no reply of {self.role.model} to one of the requests, "
                "and `models.replay` forbids asking. A document, prompt or question has changed."
            )
        return None

    @cached_property
    def _provider(self) -> Provider:
        return self._resources.enter_context(connect(self.role))

    def _fetch(self, provider: Provider, request: Request, key: str) -> Answer:
        """A reply that is cut off is asked for once more now; any other waits for the next run."""
        for _ in range(TRIES_IF_CUT_OFF):
            cut_off = sum(failure.finish == "cut_off" for failure in self._store.failures(key))
            roomy = _with_room(request, ROOMS[min(cut_off, len(ROOMS) - 1)])
            reply = self._send(provider, roomy)
            if not (answer := answer_of(request, reply)).problem:
                self._store.put(roomy, reply)
                return answer
            self._store.put_failure(request, reply)
            if reply.finish != "cut_off" or self._store.is_given_up(key):
                break
        return self._failed.setdefault(key, answer)

    def _send(self, provider: Provider, request: Request) -> Reply:
        expected, actual = Usage.expected(request, self.role), Usage()
        tokens = request.max_tokens + self.role.thinking_tokens * self._thinks
        sent = replace(request, max_tokens=min(tokens, self.role.reply_tokens))
        self._ledger.reserve(expected)
        try:
            reply = self._caller.call(lambda: reply_to(sent, provider))
            self._sent.append(actual := Usage.of(reply, self.role))
        finally:
            self._ledger.settle(expected, actual)
        if ended_in_thought(reply):
            self._thinks = True
        return reply


def _with_room(request: Request, room: int) -> Request:
    return replace(request, max_tokens=request.max_tokens * room)
