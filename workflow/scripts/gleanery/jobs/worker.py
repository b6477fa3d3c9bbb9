"""Run work on one document in a child that can hang, swell or crash without harm."""

from __future__ import annotations

import errno
import multiprocessing
import os
import signal
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any

import psutil

from gleanery.model import heartbeat
from gleanery.model.errors import GleaneryError, RejectedError
from gleanery.model.settings.limits import Limits

POLL_SECONDS = 0.05
SECONDS_BETWEEN_SEARCHES = 1.0
DISK_FULL = {errno.ENOSPC, errno.EDQUOT}


class CrashError(RejectedError):
    """The child died, which may or may not be the document's fault."""


class Worker:
    """One forked child serves many calls, so that models load once; a dead one is replaced."""

    def __init__(self, work: Callable[..., None], limits: Limits) -> None:
        self._work = work
        self._limits = limits
        self._child: tuple[BaseProcess, Connection] | None = None
        self._helpers: list[psutil.Process] = []
        self._helpers_found_at = time.monotonic()

    def __enter__(self) -> Worker:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()

    def call(self, *arguments: Any) -> None:
        """Raise `RejectedError` for a fault of this document; any other error ends the job."""
        try:
            self._call_once(arguments)
        except CrashError:
            self._stop()
            # A fresh child rules out what earlier documents left behind, and a kill from outside.
            self._call_once(arguments)

    def _call_once(self, arguments: tuple[Any, ...]) -> None:
        process, pipe = self._child or self._start()
        heartbeat.beat()
        try:
            pipe.send(arguments)
            while not pipe.poll(POLL_SECONDS):
                self._enforce_limits(process)
            error = pipe.recv()
        except (EOFError, ConnectionError):
            self._stop()
            raise CrashError(f"the reader crashed on this file ({_cause(process)})") from None
        except RejectedError:
            self._stop()
            raise
        if error:
            raise error

    def _enforce_limits(self, process: BaseProcess) -> None:
        limits = self._limits
        if heartbeat.seconds_since_beat() > limits.page_seconds:
            raise RejectedError(
                f"one page took more than {limits.page_seconds:g} seconds (limits.page_seconds)"
            )
        # Resident memory, since ONNX Runtime reserves far more address space than it uses.
        if self._largest_memory(process) > limits.memory_mb * 1e6:
            raise RejectedError(
                f"reading it took more than {limits.memory_mb} MB of memory (limits.memory_mb)"
            )

    def _largest_memory(self, process: BaseProcess) -> int:
        """Of the child and its helpers. Finding those is dear, and so is done now and then."""
        child = psutil.Process(process.pid)
        if time.monotonic() - self._helpers_found_at > SECONDS_BETWEEN_SEARCHES:
            self._helpers, self._helpers_found_at = child.children(), time.monotonic()
        sizes = [child.memory_info().rss]
        for helper in self._helpers:
            with suppress(psutil.NoSuchProcess):
                sizes.append(helper.memory_info().rss)
        return max(sizes)

    def _start(self) -> tuple[BaseProcess, Connection]:
        context = multiprocessing.get_context("fork")
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(self._work, theirs))
        process.start()
        theirs.close()
        self._child = process, ours
        return self._child

    def _stop(self) -> None:
        if self._child is None:
            return
        process, pipe = self._child
        self._child = None
        with suppress(psutil.NoSuchProcess):
            helpers = psutil.Process(process.pid).children(recursive=True)
            for helper in helpers:
                with suppress(psutil.NoSuchProcess):
                    helper.kill()
            # Their CPU time counts as the job's only if the child has seen them end.
            psutil.wait_procs(helpers, timeout=0.5)
        process.kill()
        process.join()
        pipe.close()


def _cause(process: BaseProcess) -> str:
    code = process.exitcode or 0
    return str(signal.strsignal(-code)).lower() if code < 0 else f"exit code {code}"


def _serve(work: Callable[..., None], pipe: Connection) -> None:
    follow_parent()
    while True:
        pipe.send(_outcome(work, pipe.recv()))


def follow_parent() -> None:
    """Make this child end when its parent does, even if that is killed."""
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        wait([parent.sentinel])
        os._exit(1)


def _outcome(work: Callable[..., None], arguments: tuple[Any, ...]) -> GleaneryError | None:
    try:
        work(*arguments)
    except GleaneryError as error:
        return error
    except Exception as error:
        traceback.print_exc()
        is_disk_full = isinstance(error, OSError) and error.errno in DISK_FULL
        if is_disk_full or isinstance(error, ImportError):
            return GleaneryError(str(error))
        return RejectedError(f"the reader failed on this file ({type(error).__name__}: {error})")
    return None
