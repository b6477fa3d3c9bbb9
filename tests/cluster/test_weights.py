import re
import subprocess
import sys

from gleanery.model.paths import WORKFLOW


def test_a_presets_models_are_fetched_before_the_jobs_that_load_them(tmp_path):
    command = [sys.executable, "-m", "snakemake", "index", "--snakefile", WORKFLOW / "Snakefile"]
    command += ["--rulegraph", "--config", "corpus=example", "models={preset: one_80gb_card}"]
    graph = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout

    names = dict(re.findall(r'(\d+)\[label = "(\w+)"', graph))
    edges = {(names[first], names[then]) for first, then in re.findall(r"(\d+) -> (\d+)", graph)}
    assert {
        ("fetch_text_weights", "ask_model"),
        ("fetch_vision_weights", "visuals"),
        ("fetch_embedding_weights", "embed_corpus"),
    } <= edges
