"""A whole run follows its documents and its spec, and leaves nothing stale."""

import shutil
from pathlib import Path

import faiss
import pymupdf
import pytest

import gleanery

EXAMPLE = Path(__file__).parents[2] / "config/corpora/example"
TARGETS = ["records", "index", "graph"]
pytestmark = pytest.mark.system


def test_changed_and_removed_documents_and_a_changed_spec(tmp_path, snakemake):
    corpus_folder = shutil.copytree(EXAMPLE, tmp_path / "config/corpora/example")
    results = tmp_path / "results/example"
    snakemake(tmp_path, *TARGETS)
    corpus = gleanery.open(results)
    assert all(name in (results / "graph.ttl").read_text() for name in ("F-25001", "88412"))
    vectors = faiss.read_index(str(results / "vectors.faiss")).ntotal
    assert "Nothing to be done" in snakemake(tmp_path, *TARGETS).stdout

    (corpus_folder / "pdfs/fault_log.pdf").unlink()
    with pymupdf.open(EXAMPLE / "pdfs/invoices.pdf") as invoices:
        invoices.delete_page(1)
        invoices.save(corpus_folder / "pdfs/invoices.pdf")
    snakemake(tmp_path, *TARGETS)

    stored = "\n".join(
        path.read_text()
        for pattern in ("*.ttl", "*.csv", "*/*.csv")
        for path in results.glob(pattern)
    )
    assert "WP-2025-0117" in stored
    assert not any(gone in stored for gone in ("F-25001", "88412", "fault_log"))
    assert corpus.sql("SELECT number FROM invoice")["number"].tolist() == ["WP-2025-0117"]
    assert corpus.sql("PRAGMA foreign_key_check").empty
    assert corpus.search("Larchfield", mode="words").empty
    left = faiss.read_index(str(results / "vectors.faiss")).ntotal
    assert vectors > left == len(corpus.sql("SELECT * FROM embeddings"))

    parsed = {path: path.stat().st_mtime_ns for path in results.glob("documents/*/document.json")}
    spec = corpus_folder / "spec.yaml"
    spec.write_text(spec.read_text().replace("[Invoice date, Date]", "[Due date]"))
    snakemake(tmp_path, *TARGETS)
    assert corpus.sql("SELECT date FROM invoice")["date"].tolist() == ["2025-03-05"]
    assert parsed == {path: path.stat().st_mtime_ns for path in parsed}
