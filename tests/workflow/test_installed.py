"""The product as users get it: installed outside the checkout, or with conda environments."""

import csv
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.system


def call(*command, cwd):
    run = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr
    return run.stdout


def assert_example_results(results):
    with (results / "records/fault.csv").open(encoding="utf-8") as file:
        assert len(list(csv.DictReader(file))) == 30
    for name in ("corpus.sqlite", "vectors.faiss", "graph.valid.ttl", "reports/overview.html"):
        assert (results / name).stat().st_size > 1000


@pytest.fixture(scope="module")
def uv(need):
    search = f"{ROOT / '.bootstrap/bin'}{os.pathsep}{os.environ['PATH']}"
    return need(shutil.which("uv", path=search), "uv")


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_package_does_the_main_job(source, uv, tmp_path):
    if source == "wheel":
        call(uv, "build", "--wheel", "--out-dir", tmp_path, cwd=ROOT)
        (package,) = tmp_path.glob("*.whl")
    else:
        package = f"git+{ROOT.as_uri()}"
    pins = tmp_path / "pins.txt"
    pins.write_text(call(uv, "export", "--frozen", "--no-hashes", "--no-emit-project", cwd=ROOT))
    call(uv, "venv", "--python", sys.executable, cwd=tmp_path)
    call(uv, "pip", "install", "--python", ".venv", "--constraint", pins, package, cwd=tmp_path)

    gleanery = tmp_path / ".venv/bin/gleanery"
    (project := tmp_path / "my project").mkdir()
    call(gleanery, "init", cwd=project)
    assert "Read 4 of 4 documents" in call(gleanery, "run", cwd=project)
    assert_example_results(project / "results/example")
    assert "heat_plan.pdf" in call(gleanery, "search", "river heat pump", cwd=project)


def test_the_example_runs_in_conda_environments(tmp_path, snakemake, need):
    need(shutil.which("conda"), "conda")
    snakemake(tmp_path, "--sdm", "conda")
    assert_example_results(tmp_path / "results/example")
    assert list(tmp_path.glob(".snakemake/conda/*/bin/python"))
