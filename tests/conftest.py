import os
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

ROOT = Path(__file__).parents[1]

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


def run_snakemake(folder, *arguments, check=True, env=None, **config):
    command = [Path(sys.executable).with_name("snakemake"), "-s", ROOT / "Snakefile", "-c2"]
    command += arguments
    if config:
        command += ["--config", *(f"{key}={value}" for key, value in config.items())]
    run = subprocess.run(
        command,
        cwd=folder,
        env=os.environ | (env or {}),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )
    assert not check or run.returncode == 0, run.stdout
    return run


@pytest.fixture(scope="session")
def snakemake():
    """`snakemake(folder, "records", corpus="kwp")` runs the real workflow in that folder."""
    return run_snakemake


@pytest.fixture(scope="session")
def need():
    """`need(found, "what")` skips a test that lacks a program; in CI it fails instead."""

    def require(found, what):
        if not found:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")
        return found

    return require


@pytest.fixture(scope="session")
def example_results(tmp_path_factory):
    """The example corpus, run once for all test processes. Tests must not change it."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "example"
    folder.mkdir(exist_ok=True)
    with FileLock(folder / "lock"):
        if not (folder / "done").exists():
            run_snakemake(folder)
            (folder / "done").touch()
    return folder / "results/example"
