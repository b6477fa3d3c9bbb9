"""Start the real workflow in a folder that holds `pdfs/`, and measure or kill it."""

import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from gleanery.model.paths import WORKFLOW, Paths


def job_name(manifest: Path) -> str:
    return f"{manifest.parent.name}_{manifest.stem}".removesuffix("_all")


@dataclass(frozen=True)
class Cost:
    """Of Snakemake and all its jobs. The peak is that of the largest single process."""

    cpu_seconds: float
    wall_seconds: float
    peak_mb: float


@dataclass(frozen=True)
class Run:
    folder: Path
    targets: Sequence[str] = ()
    settings: Sequence[str] = ()
    cores: int = 2

    @property
    def results(self) -> Path:
        return self.folder / "results"

    @property
    def output(self) -> Path:
        return self.folder / "snakemake.log"

    def start(self) -> subprocess.Popen[bytes]:
        command = [sys.executable, "-m", "snakemake", *self.targets, f"--cores={self.cores}"]
        command += [f"--snakefile={WORKFLOW / 'Snakefile'}", "--config", "corpus=incidents"]
        command += ["pdfs=pdfs", f"results={self.results.name}", *self.settings]
        with self.output.open("ab") as log:
            return subprocess.Popen(
                command, cwd=self.folder, stdout=log, stderr=log, process_group=0
            )

    def finish(self) -> Cost:
        began, snakemake = time.monotonic(), self.start()
        _, status, usage = os.wait4(snakemake.pid, 0)
        snakemake.returncode = os.waitstatus_to_exitcode(status)
        if snakemake.returncode:
            raise RuntimeError(self.output.read_text())
        cpu_seconds = usage.ru_utime + usage.ru_stime
        return Cost(cpu_seconds, time.monotonic() - began, usage.ru_maxrss * 1024 / 1e6)

    def kill_during(self, delays: Mapping[str, float]) -> str | None:
        """SIGKILL a whole run, so many seconds into the first of these jobs; name that job."""
        paths = Paths(self.results)
        shutil.rmtree(paths.log("").parent, ignore_errors=True)
        snakemake, job = self.start(), None
        while snakemake.poll() is None and job is None:
            time.sleep(0.02)
            job = next((job for job in delays if paths.log(job).exists()), None)
        with suppress(subprocess.TimeoutExpired):
            snakemake.wait(delays[job] if job else 0)
            return None
        os.killpg(snakemake.pid, signal.SIGKILL)
        snakemake.wait()
        return job
