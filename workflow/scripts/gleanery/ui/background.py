"""A run that goes on beside the app, in a process of its own."""

from __future__ import annotations

import json
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from gleanery.model.errors import GleaneryError
from gleanery.model.settings.load import load_settings
from gleanery.model.settings.root import Settings
from gleanery.ui.workflow import run_workflow

LINES_KEPT = 12


class Run:
    def __init__(self, overrides: Mapping[str, Any], targets: Sequence[str]) -> None:
        self.paths = load_settings(overrides).paths
        self.targets, self.is_stopped = targets, False
        self.earlier_progress = _age_of(self.paths.progress)
        self._lines: deque[str] = deque(maxlen=LINES_KEPT)
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        )
        # Not as arguments, which every user of the machine could read.
        order = json.dumps({"overrides": overrides, "targets": targets}, default=str)
        self._follower = threading.Thread(target=self._follow, args=[order], daemon=True)
        self._follower.start()

    def _follow(self, order: str) -> None:
        with self._process as process:
            assert process.stdin and process.stdout  # noqa: PT018
            with process.stdin:
                process.stdin.write(order)
            self._lines.extend(process.stdout)

    @property
    def is_going(self) -> bool:
        return self._follower.is_alive()

    @property
    def has_begun(self) -> bool:
        """Until then, the progress in the results folder is that of an earlier run."""
        return _age_of(self.paths.progress) not in (None, self.earlier_progress)

    @property
    def problem(self) -> str:
        """Of a run that has ended."""
        if not self._process.returncode:
            return ""
        if self.is_stopped:
            return "The run was stopped. The next one goes on from what is finished."
        return f"The run failed.\n{''.join(self._lines).strip()}"

    def wait(self) -> None:
        self._follower.join()

    def stop(self) -> None:
        self.is_stopped = True
        self._process.terminate()


class Runner:
    """Starts one run at a time."""

    def __init__(self) -> None:
        self.last: Run | None = None
        self._lock = threading.Lock()

    @property
    def is_busy(self) -> bool:
        return bool(self.last and self.last.is_going)

    def start(self, overrides: Mapping[str, Any], targets: Sequence[str]) -> Run:
        with self._lock:
            if self.is_busy:
                raise GleaneryError("A run is under way. Wait for it, or stop it.")
            self.last = Run(overrides, targets)
            return self.last

    def stop(self) -> None:
        if self.last and self.last.is_going:
            self.last.stop()
            self.last.wait()


def as_overrides(settings: Settings) -> dict[str, Any]:
    """What makes a run repeat these settings, whatever the project's file says."""
    given = settings.model_dump(mode="json", by_alias=True, exclude={"corpus_folders"})
    stated = {key: value for key, value in given.items() if value is not None}
    return stated | {"corpus": str(settings.corpus_folders[0])}


def _age_of(folder: Path) -> int | None:
    return folder.stat().st_mtime_ns if folder.exists() else None


if __name__ == "__main__":
    sys.exit(run_workflow(**json.load(sys.stdin)))
