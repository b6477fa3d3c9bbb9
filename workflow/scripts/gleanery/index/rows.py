"""Write and remove the rows of `corpus.sqlite`."""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path

from gleanery.index.passage import Passage
from gleanery.index.passages import text_of
from gleanery.index.terms import terms_in
from gleanery.model.document import Document, Table
from gleanery.model.errors import GleaneryError

SCHEMA = Path(__file__).with_name("schema.sql")
# Children before their parents.
DOCUMENT_TABLES = (
    *("passages", "figures", "tables", "segments", "section_pages", "sections", "pages"),
    "index_sources",
)
SHORTEST_COMPOUND = 6


def insert_structure(database: sqlite3.Connection, document_id: str, document: Document) -> None:
    def insert(table: str, rows: Iterable[Sequence[object]]) -> None:
        for row in rows:
            database.execute(
                f"INSERT INTO {table} VALUES (?{', ?' * len(row)})", (document_id, *row)
            )

    sections = document.sections
    section_of = {block: s.id for s in sections for block in (s.heading, *s.blocks)}
    texts = {block.id: text_of(document, block) for block in document.blocks}
    insert("pages", ((page.number, page.width, page.height) for page in document.pages))
    insert(
        "sections", ((s.id, n, s.parent or None, s.level, s.title) for n, s in enumerate(sections))
    )
    insert("section_pages", ((s.id, page) for s in sections for page in sorted({*s.pages})))
    insert(
        "segments",
        (
            (n, b.id, section_of.get(b.id), b.kind, b.item or None, b.page, *b.box, texts[b.id])
            for n, b in enumerate(document.blocks)
        ),
    )
    insert("tables", (_table_row(table, texts.get(table.caption, "")) for table in document.tables))
    insert("figures", ((f.id, f.page, *f.box, texts.get(f.caption, "")) for f in document.figures))


def _table_row(table: Table, caption: str) -> tuple[object, ...]:
    grid = [[""] * table.columns for _ in range(table.rows)]
    for cell in table.cells:
        grid[cell.row][cell.column] = cell.text
    first, last = table.regions[0], table.regions[-1]
    cells = json.dumps(grid, ensure_ascii=False)
    return (table.id, first.page, last.page, *first.box, caption, table.header_rows, cells)


def insert_passage(
    database: sqlite3.Connection, document_id: str, passage: Passage, language: str, embedded: bool
) -> None:
    # A picture's caption is found through the text of its table or figure.
    terms = [] if passage.pictured_in else terms_in(f"{passage.heading} {passage.text}", language)
    place = (document_id, passage.section or None, passage.kind, passage.item or None, passage.page)
    passage_id = database.execute(
        "INSERT INTO passages VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (*place, *passage.box, len(terms), passage.heading, passage.text),
    ).lastrowid
    row = (passage_id, " ".join(terms))
    database.execute("INSERT INTO passage_terms (rowid, terms) VALUES (?, ?)", row)
    if embedded:
        database.execute("INSERT INTO embeddings VALUES (?, ?)", (passage_id, passage.key))


def delete_document(database: sqlite3.Connection, document_id: str) -> list[int]:
    """Return the ids that its passages had."""
    ids = database.execute(
        "SELECT id FROM passages WHERE document_id = ?", [document_id]
    ).fetchall()
    database.executemany("DELETE FROM passage_terms WHERE rowid = ?", ids)
    database.executemany("DELETE FROM embeddings WHERE passage_id = ?", ids)
    for table in DOCUMENT_TABLES:
        database.execute(f"DELETE FROM {table} WHERE document_id = ?", [document_id])
    return [passage_id for (passage_id,) in ids]


def tidy_terms(database: sqlite3.Connection) -> None:
    """Merge the word index, which drops what deleted passages left in it, and list its terms."""
    database.execute("INSERT INTO passage_terms (passage_terms) VALUES ('optimize')")
    database.execute("CREATE VIRTUAL TABLE temp.terms USING fts5vocab(main, passage_terms, row)")
    database.execute("DELETE FROM long_terms")
    database.execute(
        "INSERT INTO long_terms SELECT term, doc FROM temp.terms "
        "WHERE length(term) >= ? AND term NOT GLOB '*[0-9]*'",
        [SHORTEST_COMPOUND],
    )


def copy_tables(database: sqlite3.Connection, source: Path) -> None:
    """Replace all that is not the index's own by the tables, indexes and views of `source`."""
    with closing(sqlite3.connect(":memory:")) as blank:
        blank.executescript(SCHEMA.read_text(encoding="utf-8"))
        own = {name for _, name, _ in _objects(blank, "main")}
    for kind, name, _ in _objects(database, "main"):
        if name not in own:
            database.execute(f"DROP {kind} IF EXISTS {_quoted(name)}")
    database.execute("ATTACH ? AS source", [str(source)])
    for kind, name, statement in _objects(database, "source"):
        if name.lower() in own:
            raise GleaneryError(
                f"The record type `{name}` is named like a table of the index. Rename it."
            )
        database.execute(statement)
        if kind == "table":
            database.execute(
                f"INSERT INTO main.{_quoted(name)} SELECT * FROM source.{_quoted(name)}"
            )


def _objects(database: sqlite3.Connection, schema: str) -> list[tuple[str, str, str]]:
    return database.execute(
        f"SELECT type, name, sql FROM {schema}.sqlite_master "
        "WHERE name NOT GLOB 'sqlite_*' ORDER BY rowid"
    ).fetchall()


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
