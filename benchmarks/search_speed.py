"""Time search and indexing at 100,000 passages, and measure the approximate index's recall.

    python benchmarks/search_speed.py RESULTS SCRATCH

The documents of RESULTS are copied until there are enough passages. The copies' vectors are
synthetic: each is the real one, blended with that of a random other passage and with noise.
"""

import math
import os
import sqlite3
import sys
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import faiss
import numpy as np

from gleanery.index.build import Build
from gleanery.index.embeddings import write_embeddings
from gleanery.index.evaluation import read_questions
from gleanery.index.facts import read_facts
from gleanery.index.layout import Layout
from gleanery.index.models.embedder import load_embedder
from gleanery.index.search import Searcher
from gleanery.model.catalog import Catalog, Entry, create_catalog_tables
from gleanery.model.paths import Paths
from gleanery.model.settings.index import IndexSettings

PASSAGES = 100_000
QUESTIONS = Path(__file__).with_name("retrieval_questions.csv")
SPACE = "synthetic"


def multiply(source: Paths, layout: Layout) -> list[Entry]:
    originals = {}
    for path in sorted(Layout(source).embeddings.glob("*/*.npz")):
        with np.load(path) as stored:
            originals[path.parent.name] = (stored["keys"].astype(str).tolist(), stored["vectors"])
    pool = np.concatenate([vectors for _, vectors in originals.values()]).astype(np.float32)
    random, entries = np.random.default_rng(0), []
    for copy in range(math.ceil(PASSAGES / len(pool))):
        for name, (keys, vectors) in originals.items():
            entries.append(entry := Entry(id=f"{name}-{copy}", file=f"{copy}/{name}.pdf"))
            layout.paths.folder(entry.id).mkdir(parents=True)
            layout.paths.document(entry.id).symlink_to(source.document(name).resolve())
            others = pool[random.integers(len(pool), size=len(keys))]
            blend = vectors + 0.7 * others + random.normal(0, 0.02, others.shape)
            blend /= np.linalg.norm(blend, axis=1, keepdims=True)
            write_embeddings(
                layout.embeddings_of(entry.id), SPACE, dict(zip(keys, blend, strict=True))
            )
    return entries


def seconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def main(source: Paths, layout: Layout) -> None:
    faiss.omp_set_num_threads(1)
    paths, entries = layout.paths, multiply(source, layout)
    with closing(sqlite3.connect(source.database)) as database:
        model = read_facts(database).model

    def build(listed: list[Entry], approximate_above: int = 10 * PASSAGES) -> None:
        paths.records_database.unlink(missing_ok=True)
        with closing(sqlite3.connect(paths.records_database)) as database, database:
            create_catalog_tables(database, Catalog(entries=listed))
        settings = IndexSettings(approximate_above=approximate_above)
        Build(layout, settings, "benchmark", model, SPACE).run(paths.records_database)

    print(f"Index {len(entries) - 1} documents: {seconds(build, entries[:-1]):.1f} s")
    print(f"Add one: {seconds(build, entries):.1f} s")
    exact = faiss.read_index(os.fspath(paths.vectors))
    sizes = (path.stat().st_size / 1e6 for path in (paths.database, paths.vectors))
    print("{:,} passages, database {:.0f} MB, vectors {:.0f} MB".format(exact.ntotal, *sizes))

    embedder, searcher = load_embedder(model), Searcher(paths.root)
    queries = [question.text for question in read_questions(QUESTIONS)]

    def bare(query: str) -> np.ndarray:
        return exact.search(embedder.embed_query(query)[None], 10)[1][0]

    print(f"First search: {seconds(searcher.search, 'Wärmenetz costs'):.1f} s")
    # Each question is asked once, so none is answered from a cache.
    times = np.array([[seconds(bare, q), seconds(searcher.search, q)] for q in queries]) * 1000
    for name, (of_bare, ours) in {"mean": times.mean(0), "median": np.median(times, 0)}.items():
        print(f"Warm, {name}: bare {of_bare:.1f} ms, gleanery {ours:.1f} ms, {ours / of_bare:.2f}x")
    print(f"Warm, slowest: {times[:, 1].max():.0f} ms")
    print(f"First to need all statements: {seconds(searcher.search, 'ROA and capex'):.2f} s")

    print(f"Make it approximate: {seconds(build, entries, 1):.1f} s")
    approximate = faiss.read_index(os.fspath(paths.vectors))
    found = approximate.search(np.array([*map(embedder.embed_query, queries)]), 10)[1]
    recall = np.mean([np.isin(bare(q), ids).mean() for q, ids in zip(queries, found, strict=True)])
    print(f"Recall at 10: {recall:.3f}, vectors {paths.vectors.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main(Paths(Path(sys.argv[1])), Layout(Paths(Path(sys.argv[2]))))
