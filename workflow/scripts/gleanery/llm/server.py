"""Start vLLM or llama-server for one job, and stop it afterwards."""

import ctypes
import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import psutil

from gleanery.llm.messages import ModelError
from gleanery.model.settings.models import Role

PROGRAMS = {"vllm": "vllm", "llama_server": "llama-server"}
HOST = "127.0.0.1"
SECONDS_TO_STOP = 30
PR_SET_PDEATHSIG = 1
# Nothing is sampled at temperature 0, and that sampler would have to be compiled first.
VLLM_DEFAULTS = {"VLLM_USE_FLASHINFER_SAMPLER": "0", "VLLM_NO_USAGE_STATS": "1"}


def find_program(role: Role) -> str | None:
    return shutil.which(PROGRAMS[role.provider], path=_path_with(sys.executable))


def _path_with(program: str) -> str:
    return os.pathsep.join([str(Path(program).parent), os.environ.get("PATH", "")])


def _environment(program: str, key: str) -> dict[str, str]:
    # vLLM looks on the PATH for `ninja`, which is installed beside it.
    own = {"PATH": _path_with(program), "VLLM_API_KEY": key, "LLAMA_API_KEY": key}
    return VLLM_DEFAULTS | os.environ | own


def server_arguments(role: Role, port: int) -> list[str]:
    if role.provider == "vllm":
        own = ["serve", role.model, "--tensor-parallel-size", str(max(role.gpus, 1))]
        # With the default of 1,024, a hybrid model such as Qwen3.5 lacks the cache to start.
        own += ["--max-num-seqs", str(role.concurrency)]
    else:
        own = ["--model", role.model, "--parallel", str(role.concurrency), "--kv-unified"]
    return [*own, *role.arguments, "--host", HOST, "--port", str(port)]


@contextmanager
def serving(role: Role) -> Iterator[tuple[str, str]]:
    """Yield the address, and a key that keeps the node's other users out."""
    program = find_program(role)
    if program is None:
        raise ModelError(
            f"{PROGRAMS[role.provider]} is not installed. Put it on the PATH, "
            "or let Snakemake install it with `--sdm conda`."
        )
    port, key = _free_port(), secrets.token_hex(16)
    server = subprocess.Popen(
        [program, *server_arguments(role, port)],
        env=_environment(program, key),
        stdout=sys.__stderr__,
        preexec_fn=_end_with_parent if sys.platform == "linux" else None,
    )
    try:
        _wait_until_ready(server, f"http://{HOST}:{port}/health", role)
        yield f"http://{HOST}:{port}/v1", key
    finally:
        _stop(server)


def _free_port() -> int:
    with socket.create_server((HOST, 0)) as probe:
        return probe.getsockname()[1]


def _end_with_parent() -> None:
    """A job that is killed outright must not leave a server on the GPU."""
    ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGTERM)


def _wait_until_ready(server: subprocess.Popen[bytes], health: str, role: Role) -> None:
    name = PROGRAMS[role.provider]
    deadline = time.monotonic() + role.startup_seconds
    with httpx.Client(trust_env=False) as client:
        while time.monotonic() < deadline:
            if server.poll() is not None:
                raise ModelError(
                    f"{name} ended with code {server.returncode} while loading {role.model}. "
                    "The job's log has its output."
                )
            with suppress(httpx.TransportError):
                if client.get(health).is_success:
                    return
            time.sleep(0.2)
    raise ModelError(f"{name} was not ready within {role.startup_seconds:g} s (startup_seconds).")


def _stop(server: subprocess.Popen[bytes]) -> None:
    if server.poll() is not None:
        return
    root = psutil.Process(server.pid)
    family = [root, *root.children(recursive=True)]
    server.terminate()
    for survivor in psutil.wait_procs(family, timeout=SECONDS_TO_STOP)[1]:
        with suppress(psutil.NoSuchProcess):
            survivor.kill()
    server.wait()
