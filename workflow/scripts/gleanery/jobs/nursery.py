"""Local jobs are forked from a process that made their imports while Snakemake was starting.

A rule's own process hands over its streams and environment, and stands for the job until that ends.
This module loads no library, since every such process imports it.
"""

import gc
import importlib
import json
import os
import select
import shutil
import signal
import socket
import sys
import tempfile
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

ADDRESS_VARIABLE = "GLEANERY_NURSERY"
# The way from a file to its tables. None of these takes a number of threads from the environment.
STAGES = ("parse", "harvest", "list_documents", "list_chart_points", "build_tables", "summarise")
# Not every run needs these, so each is prepared when its first job comes, with what that imports.
LATER_STAGES = {
    "build_graph": (),
    "report": ("pandas", "matplotlib.figure", "matplotlib.backends.backend_agg"),
}
STREAMS = (0, 1, 2)
SOCKETS = "/tmp"  # A socket's path has about 100 characters; TMPDIR can be longer.
NAME_LENGTH = 32
KILLED = 137


def run_in_nursery(arguments: list[str]) -> int | None:
    """The job's exit code, or None if it has to run in this process."""
    python, _, address = os.environ.get(ADDRESS_VARIABLE, "").rpartition(" ")
    stage = json.loads(arguments[0])["stage"]
    if python != _place() or stage not in (*STAGES, *LATER_STAGES):
        return None
    with socket.socket(socket.AF_UNIX) as line:
        try:
            line.connect(address)
            line.sendall(stage.ljust(NAME_LENGTH).encode())
            socket.send_fds(line, [b"."], STREAMS)
            line.sendall(
                json.dumps([arguments, dict(os.environ), str(Path.cwd())]).encode() + b"\n"
            )
            answers = line.makefile()
            job = int(answers.readline())
        except (OSError, ValueError):
            return None
        signal.signal(signal.SIGTERM, lambda number, _: os.kill(job, number))
        line.sendall(b".")  # Only now may it begin, so that no job is run twice or left running.
        return int(answers.readline() or KILLED)


def _place() -> str:
    """A job in a conda environment or in an allocation of its own must stay there."""
    return f"{sys.prefix} {os.environ.get('SLURM_JOB_ID', '')}"


@contextmanager
def nursery(run_job: Callable[..., None]) -> Iterator[None]:
    """Enter before any thread starts. Where it cannot be set up, jobs start by themselves."""
    try:
        address = Path(tempfile.mkdtemp(prefix="gleanery-", dir=SOCKETS), "jobs")
        door = socket.create_server(str(address), family=socket.AF_UNIX)
    except OSError:
        address = None
    if not address:
        yield
        return
    launcher_ended, launcher_lives = os.pipe()
    if not (child := os.fork()):
        try:
            os.close(launcher_lives)
            _serve(door, launcher_ended, run_job)
        finally:
            shutil.rmtree(address.parent, ignore_errors=True)
            os._exit(0)
    door.close()
    os.environ[ADDRESS_VARIABLE] = f"{_place()} {address}"
    try:
        yield
    finally:
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        shutil.rmtree(address.parent, ignore_errors=True)


def _serve(door: socket.socket, launcher_ended: int, run_job: Callable[..., None]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    _prepare("execute", *STAGES)
    signal.signal(signal.SIGCHLD, _collect_children)
    while launcher_ended not in select.select([door.fileno(), launcher_ended], [], [])[0]:
        with door.accept()[0] as line:
            if (stage := line.recv(NAME_LENGTH).decode().strip()) in LATER_STAGES:
                _prepare(stage)
            if not os.fork():
                try:
                    door.close()
                    line.sendall(b"%d\n" % _become_job(line, run_job))
                finally:
                    os._exit(0)


@cache
def _prepare(*stages: str) -> None:
    from gleanery.jobs.code import code_of, stage_file
    from gleanery.model.start_up import compile_lazy_patterns

    for stage in stages:
        for module in f"gleanery.jobs.{stage}", *LATER_STAGES.get(stage, ()):
            importlib.import_module(module)
        code_of(stage_file(stage))
    compile_lazy_patterns()
    gc.freeze()


def _collect_children(*_: object) -> None:
    """Only so does their CPU time count as the run's."""
    with suppress(ChildProcessError):
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass


def _become_job(line: socket.socket, run_job: Callable[..., None]) -> int:
    from gleanery.model import heartbeat

    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    for given, own in zip(socket.recv_fds(line, 1, len(STREAMS))[1], STREAMS, strict=True):
        os.dup2(given, own)
        os.close(given)
    arguments, environment, folder = json.loads(line.makefile().readline())
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    heartbeat.renew()
    line.sendall(b"%d\n" % os.getpid())
    if not line.recv(1):
        return KILLED
    threading.Thread(target=_end_with_rule, args=(line,), daemon=True).start()
    try:
        run_job(*arguments)
    except SystemExit as stop:
        print(stop, file=sys.stderr)
        return stop.code if isinstance(stop.code, int) else 1
    except (Exception, KeyboardInterrupt):
        traceback.print_exc()
        return 1
    finally:
        sys.stdout.flush()
        sys.stderr.flush()
    return 0


def _end_with_rule(line: socket.socket) -> None:
    with suppress(OSError):
        line.recv(1)
    os._exit(1)
