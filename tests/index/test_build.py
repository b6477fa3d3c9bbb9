import shutil

import faiss
import numpy as np
import pytest

from gleanery.index import build
from gleanery.index.embeddings import embed_missing
from gleanery.index.passages import passages_of
from gleanery.index.search import Searcher
from gleanery.index.vectors import VectorIndex, lists_for
from gleanery.model.errors import GleaneryError
from index_builder import Results, document, embedder_of, model_named

BEES = document(["# Hives", "Bees make honey.", [["Hive", "Yield"], ["North", "12"]]], "Wax melts.")
SHIPS = document("Ships cross the zanzibar channel.")
TRAINS = document("Trains leave at noon.")


@pytest.fixture
def results(tmp_path):
    return Results(tmp_path / "results").index({"bees": BEES, "ships": SHIPS}, model_named())


def vector_ids(results):
    index = faiss.read_index(str(results.paths.vectors))
    return sorted(faiss.vector_to_array(index.id_map))


def assert_consistent(results):
    assert results.sql("PRAGMA foreign_key_check") == []
    ids = [passage for (passage,) in results.sql("SELECT id FROM passages ORDER BY id")]
    assert vector_ids(results) == ids
    assert results.sql("SELECT rowid FROM passage_terms") == [(passage,) for passage in ids]


def test_database_holds_the_structure_of_a_document(results):
    assert_consistent(results)
    of_bees = "WHERE document_id = 'bees'"
    assert results.sql(f"SELECT kind, section_id, page, y0 FROM segments {of_bees}") == [
        ("heading", "s1", 1, 50),
        ("paragraph", "s1", 1, 150),
        ("table", "s1", 1, 250),
        ("paragraph", "s1", 2, 50),
    ]
    assert results.sql(f"SELECT page FROM section_pages {of_bees}") == [(1,), (2,)]
    assert results.sql("SELECT cells ->> '$[1][1]' FROM tables") == [("12",)]
    assert results.sql("SELECT value FROM index_facts WHERE name = 'format_version'") == [("1",)]


@pytest.mark.parametrize("ships", [{}, {"ships": TRAINS}], ids=["removed", "changed"])
def test_nothing_stale_stays(results, ships):
    assert results.found("zanzibar", mode="words") == [("ships", 1)]
    results.index({"bees": BEES} | ships, model_named())
    assert_consistent(results)
    assert results.found("zanzibar", mode="words") == []
    assert b"zanzibar" not in results.paths.database.read_bytes()
    assert len([*results.layout.kept.glob("*.faiss")]) == 1


def test_new_document_leaves_the_others_alone(results, capsys):
    before = results.sql("SELECT * FROM passages")
    results.index({"a": TRAINS, "bees": BEES, "ships": SHIPS}, model_named())
    assert "1 added, 0 removed, 2 kept" in capsys.readouterr().err
    assert results.sql("SELECT * FROM passages")[:-1] == before
    assert results.found("trains", mode="vectors")[0] == ("a", 1)
    assert_consistent(results)


def test_only_new_passages_are_embedded():
    embedder = embedder_of(model_named())
    known = embed_missing(passages_of(document("One.", "Two.")), {}, lambda: embedder)
    marked = {key: np.zeros(384, np.float16) for key in known}
    vectors = embed_missing(passages_of(document("New.", "Two.")), marked, lambda: embedder)
    assert [vector.any() for vector in vectors.values()] == [True, False]


def test_another_model_replaces_every_vector(results):
    def first_vector():
        index = faiss.read_index(str(results.paths.vectors))
        return faiss.downcast_index(index.index).reconstruct(0)

    before = first_vector()
    results.index({"bees": BEES, "ships": SHIPS}, model_named(passage_prefix="passage: "))
    assert before @ first_vector() < 0.99
    assert_consistent(results)


def test_turning_vectors_off_removes_them(results):
    results.index({"bees": BEES})
    assert not results.paths.vectors.exists()
    assert results.sql("SELECT * FROM embeddings") == []
    assert results.found("honey") == [("bees", 1)]
    with pytest.raises(GleaneryError, match="vectors=false"):
        results.found("honey", mode="vectors")


def test_records_are_copied_and_replaced(results):
    results.index(
        {"bees": BEES}, sql='CREATE TABLE "1099-int" (n); INSERT INTO "1099-int" VALUES (7)'
    )
    assert results.sql('SELECT n FROM "1099-int"') == [(7,)]
    results.index({"bees": BEES})
    assert results.sql("SELECT 1 FROM sqlite_master WHERE name = '1099-int'") == []
    with pytest.raises(GleaneryError, match="`Pages` is named like a table of the index"):
        results.index({"bees": BEES}, sql="CREATE TABLE Pages (n)")


@pytest.mark.parametrize("step", ["write_facts", "_link"])
def test_readers_get_a_whole_index_after_a_crash(results, monkeypatch, step):
    def crash(*_):
        raise KeyboardInterrupt

    results.found("ships")
    for output in (results.paths.database, results.paths.vectors):
        output.unlink()  # As Snakemake does before the job.
    with monkeypatch.context() as patch:
        patch.setattr(build, step, crash)
        with pytest.raises(KeyboardInterrupt):
            results.index({"trains": TRAINS}, model_named())
    expected = SHIPS if step == "write_facts" else TRAINS
    for searcher in (results.searcher, Searcher(results.paths.root)):
        assert searcher.search("ships or trains")[0].text == expected.blocks[0].text
    results.index({"trains": TRAINS}, model_named())
    assert_consistent(results)
    assert results.found("ships or trains") == [("trains", 1)]


def test_two_files_are_enough_but_must_belong_together(results, tmp_path):
    shutil.copy(results.paths.database, tmp_path)
    shutil.copy(results.paths.vectors, tmp_path)
    assert Searcher(tmp_path).search("ships")[0].document_id == "ships"
    shutil.copy(results.index({"bees": BEES}, model_named()).paths.vectors, tmp_path)
    with pytest.raises(GleaneryError, match="belongs to another index"):
        Searcher(tmp_path).search("ships")


@pytest.mark.parametrize("name", ["corpus.sqlite", "vectors.faiss"])
def test_damaged_file_is_built_again(results, name):
    path = results.paths.root / name
    path.write_bytes(path.read_bytes()[:1000])
    results.index({"bees": BEES, "ships": SHIPS}, model_named())
    assert_consistent(results)


def test_edit_to_the_database_does_not_survive_a_run(results):
    results.sql("DELETE FROM segments")
    results.paths.database.unlink()
    results.index({"bees": BEES, "ships": SHIPS}, model_named())
    assert results.sql("SELECT count(*) FROM segments") == [(5,)]


@pytest.mark.parametrize("documents", [{}, {"blank": document([])}], ids=["none", "blank"])
def test_corpus_without_text_has_an_empty_index_that_can_grow(tmp_path, documents):
    results = Results(tmp_path).index(documents, model_named())
    assert results.found("anything") == []
    assert results.index({"ships": SHIPS}, model_named()).found("ships") == [("ships", 1)]


def test_large_index_becomes_approximate_and_stays_up_to_date(results):
    numbers = document(*(f"Lot {n} was sold." for n in range(90)))
    results.index({"lots": numbers, "ships": SHIPS}, model_named(), approximate_above=50)
    assert faiss.read_index(str(results.paths.vectors)).nlist == 2
    assert results.found("ships", mode="vectors")[0] == ("ships", 1)
    results.index({"lots": numbers, "ships": TRAINS}, model_named(), approximate_above=50)
    assert faiss.read_index(str(results.paths.vectors)).ntotal == 91
    assert results.found("Trains leave at noon.", mode="vectors")[0] == ("ships", 1)


def test_approximate_index_misses_nothing_within_one_document():
    vectors = np.random.default_rng(0).normal(size=(6000, 16)).astype(np.float32)
    index = VectorIndex.approximate(lists_for(6000, approximate_above=1), vectors)
    index.add([(np.arange(6000), vectors)])
    found, _ = index.nearest(vectors[0], 30, among=np.arange(100, 130))
    assert sorted(found) == [*range(100, 130)]
