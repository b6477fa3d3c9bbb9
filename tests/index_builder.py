"""Small documents and results folders for the tests of the index."""

import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from gleanery.index.build import Build
from gleanery.index.embeddings import embed_missing, read_embeddings, write_embeddings
from gleanery.index.layout import Layout
from gleanery.index.models.embedder import Model, load_embedder
from gleanery.index.models.hub import model_folder, revision_of
from gleanery.index.passages import passages_of
from gleanery.index.search import Searcher
from gleanery.model.box import Box
from gleanery.model.catalog import Catalog, Entry, create_catalog_tables
from gleanery.model.document import (
    Block,
    Cell,
    Document,
    Page,
    Region,
    Section,
    Table,
    write_document,
)
from gleanery.model.paths import Paths
from gleanery.model.settings.index import IndexSettings
from tiny_bert import write_model

SMALL_MODEL = "Xenova/all-MiniLM-L6-v2"
embedder_of = cache(load_embedder)
_scratch = TemporaryDirectory()


@cache
def tiny_model():
    return write_model(Path(_scratch.name))


def model_named(name=None, **prefixes):
    """By default the tiny one, which knows words but not their meaning."""
    name = name or str(tiny_model())
    return Model(name, revision_of(name, model_folder(name)), **prefixes)


def document(*pages, language="en"):
    """A page is a text or a list of parts: `# heading`, a paragraph, or rows under a header."""
    built = Document(sha256="", language=language, sections=[Section("s0", "", 0, [], [])])
    for number, parts in enumerate(pages, 1):
        built.pages.append(Page(number, 595, 842))
        for place, part in enumerate([parts] if isinstance(parts, str) else parts):
            _add(built, part, number, Box(50, 100 * place + 50, 500, 100 * place + 120))
    return built


def _add(built, part, page, box):
    block = Block(f"b{len(built.blocks)}", "paragraph", page, box)
    built.blocks.append(block)
    if isinstance(part, str) and part.startswith("# "):
        block.kind, block.text = "heading", part[2:]
        built.sections.append(
            Section(f"s{len(built.sections)}", block.text, 1, [page], [], block.id)
        )
        return
    built.sections[-1].blocks.append(block.id)
    built.sections[-1].pages.append(page)
    if isinstance(part, str):
        block.text = part
        return
    block.kind, block.item = "table", f"t{len(built.tables)}"
    cells = [
        Cell(row, column, page, Box(50 * column, 10 * row, 50 * column + 50, 10 * row + 10), text)
        for row, texts in enumerate(part)
        for column, text in enumerate(texts)
    ]
    built.tables.append(Table(block.item, [Region(page, box)], len(part), len(part[0]), cells, 1))


class Results:
    """A results folder that is indexed as the jobs would, without the workflow."""

    def __init__(self, root):
        self.paths = Paths(root)
        self.layout = Layout(self.paths)
        self.searcher = Searcher(root)
        self.paths.work.mkdir(parents=True)

    def index(self, documents, model=None, entries=None, sql="", **settings):
        listed = [
            Entry(**{"id": name, "file": f"{name}.pdf"} | (entries or {}).get(name, {}))
            for name in documents
        ]
        for name, parsed in documents.items():
            write_document(self.paths.document(name), parsed)
            if model:
                path = self.layout.embeddings_of(name)
                known = read_embeddings(path, str(model))
                vectors = embed_missing(passages_of(parsed), known, lambda: embedder_of(model))
                write_embeddings(path, str(model), vectors)
        records = self.paths.records_database
        records.unlink(missing_ok=True)
        with closing(sqlite3.connect(records)) as database, database:
            create_catalog_tables(database, Catalog(entries=listed))
            database.executescript(sql)
        Build(self.layout, IndexSettings(**settings), str(model), model, str(model)).run(records)
        return self

    def sql(self, query):
        with closing(sqlite3.connect(self.paths.database)) as database, database:
            return database.execute(query).fetchall()

    def found(self, query, **options):
        return [(hit.document_id, hit.page) for hit in self.searcher.search(query, **options)]
