"""`models.embedding` against scripted services."""

import sqlite3
import zlib
from contextlib import closing

import numpy as np
import pytest

from enrich_runs import job_of, parsed_results
from gleanery.index.search import Searcher
from gleanery.jobs import build_index, embed_corpus, fetch_model
from gleanery.llm.embedding.model import EmbeddingModel
from gleanery.llm.embedding.service import Item
from gleanery.llm.embedding.store import VectorStore
from gleanery.llm.messages import ModelError
from gleanery.model.catalog import create_catalog_tables
from gleanery.model.errors import GleaneryError
from gleanery.model.settings.models import Role
from model_server import ModelServer

ITEMS = {str(number): Item("word " * number + f"n{number}") for number in range(150)}


def bag_of_words(text):
    words = [zlib.crc32(word.strip(".,").encode()) % 256 for word in text.lower().split()]
    return np.bincount(words, minlength=256).astype(float).tolist()


def openai(body):
    rows = [{"index": n, "embedding": bag_of_words(text)} for n, text in enumerate(body["input"])]
    return {"data": rows[::-1], "usage": {"prompt_tokens": 7, "total_tokens": 7}}


def gemini(body):
    texts = [request["content"]["parts"][0]["text"] for request in body["requests"]]
    return {"embeddings": [{"values": bag_of_words(text)} for text in texts]}


def embed(store_folder, server, items=ITEMS, **role):
    role = Role(**{"model": "m", "url": server.url, "retries": 0, "concurrency": 1} | role)
    store = VectorStore(store_folder, role, "")
    known = store.get(items)
    with EmbeddingModel(role) as model:
        model.embed_into(store, {key: item for key, item in items.items() if key not in known})
    return store.get(items)


@pytest.mark.parametrize(
    ("provider", "model", "script"),
    [("openai", "text-embedding-3-small", openai), ("gemini", "gemini-embedding-2", gemini)],
)
def test_each_item_gets_its_own_unit_vector(provider, model, script, tmp_path, monkeypatch):
    monkeypatch.setenv(f"{provider.upper()}_API_KEY", "the-key")
    with ModelServer(script) as server:
        vectors = embed(tmp_path, server, provider=provider, model=model)
    assert len(server.bodies) == 3
    for key, item in ITEMS.items():
        expected = np.array(bag_of_words(item.text))
        assert vectors[key] == pytest.approx(expected / np.linalg.norm(expected), abs=1e-3)


@pytest.mark.parametrize("fault", [(503, {}, {}), {"data": []}, {}])
def test_a_failed_batch_loses_no_other(fault, tmp_path):
    def failing(body):
        return fault if ITEMS["149"].text in body["input"] else openai(body)

    with ModelServer(failing) as server:
        with pytest.raises(ModelError):
            embed(tmp_path, server)
        server.script = openai
        assert len(embed(tmp_path, server)) == len(ITEMS)
    assert [len(body["input"]) for body in server.bodies] == [64, 64, 22, 22]


def test_a_text_beyond_the_models_context_is_cut(tmp_path):
    def narrow(body):
        error = (400, {"error": {"message": "maximum context length is 60 tokens"}}, {})
        return error if max(map(len, body["input"])) > 300 else openai(body)

    with ModelServer(narrow) as server:
        assert len(embed(tmp_path, server, {key: ITEMS[key] for key in ("1", "2", "149")})) == 3


def test_the_index_is_searched_with_the_same_model_or_says_what_it_lacks(tmp_path):
    with ModelServer(openai) as server:
        role = {"model": "m", "url": server.url, "retries": 0}
        settings = parsed_results(tmp_path, ["a", "b"], **{"models.embedding": role})
        job = job_of(settings, "embed_corpus")
        with closing(sqlite3.connect(settings.paths.records_database)) as database, database:
            create_catalog_tables(database, job.catalog())
        for module in (fetch_model, embed_corpus, embed_corpus, build_index):
            module.run(job)
        assert len(server.bodies) == 1
        searcher = Searcher(settings.results)
        (hit,) = searcher.search("2 references", file="a.pdf", mode="vectors")
        assert (hit.kind, hit.text) == ("section_title", "2 References")
        server.script = lambda _: (401, {"error": {"message": "wrong key"}}, {})
        with pytest.raises(GleaneryError, match=r"wrong key.*`words`"):
            searcher.search("heat")
    assert searcher.search("heat", mode="words")
