import sqlite3
from contextlib import closing

import faiss
import pymupdf
import pytest

from gleanery.index.search import Searcher
from index_builder import SMALL_MODEL

pytestmark = pytest.mark.system


def write_pdf(path, text):
    path.parent.mkdir(exist_ok=True)
    with pymupdf.open() as pdf:
        pdf.new_page().insert_text((72, 300), text)
        pdf.save(path)


@pytest.fixture
def project(tmp_path):
    write_pdf(tmp_path / "pdfs/bees.pdf", "Bees make honey in the summer.")
    write_pdf(tmp_path / "pdfs/ships.pdf", "Ships cross the channel at night.")
    (tmp_path / "pdfs/empty.pdf").touch()
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/corpus.yaml").write_text(f"pdfs: ../pdfs\nindex: {{model: {SMALL_MODEL}}}")
    return tmp_path


def test_index_follows_the_folder(project, snakemake):
    results, searcher = project / "results/mine", Searcher(project / "results/mine")
    snakemake(project, "index", corpus="mine")
    hit = searcher.search("boats in the dark")[0]
    assert (hit.file, hit.page) == ("ships.pdf", 1)
    assert hit.box.y0 < 300 < hit.box.y1
    assert "Nothing to be done" in snakemake(project, "index", corpus="mine").stdout

    (project / "pdfs/ships.pdf").unlink()
    write_pdf(project / "pdfs/trains.pdf", "Trains leave at noon.")
    (project / "mine/questions.csv").write_text("question,file,pages\nrailway,trains.pdf,1\n")
    (results / "vectors.faiss").unlink()
    snakemake(project, "index", "results/mine/reports/retrieval.html", corpus="mine")
    assert [hit.file for hit in searcher.search("railway")] == ["trains.pdf", "bees.pdf"]
    assert "1 added, 1 removed, 1 kept" in (results / "logs/build_index.log").read_text()
    assert faiss.read_index(str(results / "vectors.faiss")).ntotal == 2
    with closing(sqlite3.connect(results / "corpus.sqlite")) as database:
        assert database.execute("PRAGMA foreign_key_check").fetchall() == []
    report = (results / "reports/retrieval.html").read_text()
    assert "page BM25" in report
    assert "Warning" not in report


def test_model_out_of_reach_names_the_setting_that_does_without(project, snakemake):
    offline = {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(project / "no models")}
    failed = snakemake(project, "index", corpus="mine", env=offline, check=False)
    assert failed.returncode
    assert "could not be fetched" in failed.stdout
    assert "`vectors=false`" in failed.stdout
    snakemake(project, "index", corpus="mine", env=offline, vectors="false")
    assert [hit.file for hit in Searcher(project / "results/mine").search("honey")] == ["bees.pdf"]
