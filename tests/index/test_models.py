import shutil

import huggingface_hub
import numpy as np
import pytest

from gleanery.index.models.embedder import Model, load_embedder
from gleanery.index.models.hub import model_folder, revision_of
from gleanery.model.errors import GleaneryError
from gleanery.model.settings.index import IndexSettings
from index_builder import SMALL_MODEL, Results, document, embedder_of, model_named, tiny_model
from tiny_bert import WIDTH

RERANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"


@pytest.mark.system
def test_graph_built_from_weights_agrees_with_the_published_onnx_file():
    built = embedder_of(model_named("sentence-transformers/all-MiniLM-L6-v2"))
    published = embedder_of(model_named(SMALL_MODEL))
    for text in ("Households burn natural gas.", "A very long text. " * 200):
        assert built.embed_query(text) @ published.embed_query(text) > 0.98


@pytest.mark.system
def test_default_model_joins_german_and_english():
    embedder = embedder_of(model_named(IndexSettings().model))
    question, answer, other = map(
        embedder.embed_query,
        [
            "Wie viel Erdgas verbrauchen die Haushalte?",
            "Households burn natural gas for heating.",
            "The cat sat on the mat.",
        ],
    )
    assert np.array([answer, other]) @ question == pytest.approx([0.78, 0.43], abs=0.03)


def test_ordinary_tests_find_no_published_model():
    with pytest.raises(GleaneryError, match=r"could not be fetched.*disabled"):
        model_folder(SMALL_MODEL)


@pytest.mark.system
def test_cached_model_needs_no_network(monkeypatch):
    folder = model_folder(SMALL_MODEL)
    monkeypatch.setattr(huggingface_hub, "snapshot_download", None)
    assert model_folder(SMALL_MODEL) == model_folder(f"{SMALL_MODEL}@{folder.name}") == folder


def test_folder_is_a_model_until_it_changes(tmp_path):
    folder = shutil.copytree(tiny_model(), tmp_path / "model")
    model = Model(str(folder), revision_of(str(folder), folder))
    assert load_embedder(model).embed_query("gas").shape == (WIDTH,)
    (folder / "config.json").write_text("{}")
    with pytest.raises(GleaneryError, match="no longer the one that the index was made with"):
        load_embedder(model)
    (folder / "tokenizer.json").unlink()
    with pytest.raises(GleaneryError, match="lacks a file"):
        load_embedder(model)


@pytest.mark.system
def test_reranker_puts_the_answer_above_the_echo(tmp_path):
    pages = document(
        "Many ask how many people live in Berlin.", "Berlin has 3,520,031 inhabitants."
    )
    results = Results(tmp_path).index({"a": pages}, reranker=RERANKER)
    assert results.found("How many people live in Berlin?", reranker="") == [("a", 1), ("a", 2)]
    assert results.found("How many people live in Berlin?", top=1) == [("a", 2)]
    with pytest.raises(GleaneryError, match="no cross-encoder"):
        results.found("Berlin", reranker=SMALL_MODEL)
