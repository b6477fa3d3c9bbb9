"""The workflow with real models. They are tiny, so these show the plumbing and not the quality."""

import json
import os
import shutil
import subprocess
from importlib.util import find_spec
from pathlib import Path

import pytest

import gleanery
from enrich_runs import report
from gleanery.model.document import read_document
from gleanery.model.enriched import read_enriched
from gleanery.model.paths import Paths

pytestmark = pytest.mark.system

EXAMPLE = Path(__file__).parents[2] / "config/corpora/example/pdfs/heat_plan.pdf"
CONFIG = {"pdfs": "pdfs", "results": "results", "ocr": "never", "parse": "{preset: fast}"}


@pytest.fixture
def paths(tmp_path):
    (tmp_path / "pdfs").mkdir()
    (tmp_path / "pdfs" / "a.pdf").write_bytes(report())
    (tmp_path / "pdfs" / "empty.pdf").write_bytes(b"")
    return Paths(tmp_path / "results")


@pytest.fixture
def torch_python(need):
    return need(os.environ.get("GLEANERY_TORCH_PYTHON"), "GLEANERY_TORCH_PYTHON")


def test_refinement_by_llama_server_then_visuals_by_smolvlm(
    tmp_path, paths, snakemake, need, torch_python
):
    need(shutil.which("llama-server"), "llama-server")
    text = {"provider": "llama_server", "model": need(os.getenv("GLEANERY_GGUF"), "GLEANERY_GGUF")}
    text |= {"concurrency": 1, "arguments": ["--threads", "1", "--ctx-size", "4096"]}
    vision = {"provider": "transformers", "model": "HuggingFaceTB/SmolVLM-256M-Instruct"}
    vision["options"] = {"processor_kwargs": {"do_image_splitting": False}}
    (tmp_path / "models.json").write_text(
        json.dumps({"models": {"text": text, "vision": vision}, "enrich": {"refine": True}})
    )

    snakemake(tmp_path, "enrich", "--configfile", "models.json", **CONFIG)

    (name,) = gleanery.open(paths.root).documents.query("state == 'ok'")["id"]
    parsed, enriched = read_document(paths.document(name)), read_enriched(paths.enriched(name))
    before, after = ([(b.id, b.text, b.box) for b in d.blocks] for d in (parsed, enriched))
    assert after == before
    assert not [problem for problem in enriched.problems if "outline" in problem]
    assert "transcribe" in {change.action for change in enriched.changes}
    added = enriched.page(1).words[len(parsed.page(1).words) :]
    assert all(word.origin == "model" for word in added)
    assert gleanery.open(paths.root).document("a.pdf").figures[-1].generated_description
    assert (paths.folder(name) / "references.bib").exists()
    for stage in ("refine", "visuals"):
        assert json.loads(paths.usage(stage).read_text())["sent"]["output_tokens"] > 0


def test_qwen3_vl_embeds_six_kinds_into_one_index(tmp_path, paths, snakemake, torch_python):
    builder = Path(__file__).parents[1] / "tiny_embedding_model.py"
    subprocess.run([torch_python, builder, tmp_path / "model"], check=True)
    shutil.copy(EXAMPLE, tmp_path / "pdfs")
    role = json.dumps({"embedding": {"provider": "transformers", "model": str(tmp_path / "model")}})

    snakemake(tmp_path, "index", models=role, **CONFIG)

    corpus = gleanery.open(paths.root)
    kinds = corpus.sql("SELECT DISTINCT kind FROM passages JOIN embeddings ON passage_id = id")
    assert len(kinds) == 6
    if not find_spec("torch"):
        with pytest.raises(gleanery.GleaneryError, match=r"needs torch.*`words`"):
            corpus.search("heat")
