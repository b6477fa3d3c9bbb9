import os
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock
from huggingface_hub import constants as hub
from hypothesis import settings

from tiny_bert import write_model

ROOT = Path(__file__).parents[1]

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """Only a `system` test finds a published model, in the cache or on the hub.

    A fixture could not do this, since those of wider scope would be set up before it.
    """
    with pytest.MonkeyPatch.context() as patch:
        if not item.get_closest_marker("system"):
            no_models = str(ROOT / ".no_models_cache")
            for name, value in {"HF_HUB_OFFLINE": True, "HF_HUB_CACHE": no_models}.items():
                patch.setattr(hub, name, value)
                patch.setenv(name, str(value))
        return (yield)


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
    """The example corpus, with a tiny model, run once for all processes. Tests leave it as is."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "example"
    folder.mkdir(exist_ok=True)
    with FileLock(folder / "lock"):
        if not (folder / "done").exists():
            model = write_model(folder / "model")
            (folder / "config").mkdir(exist_ok=True)
            (folder / "config/config.yaml").write_text(f"index: {{model: '{model}'}}")
            run_snakemake(folder)
            (folder / "done").touch()
    return folder / "results/example"
