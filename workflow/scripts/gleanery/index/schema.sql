-- The index's part of corpus.sqlite. `documents` and the records are copied in beside it.
-- Pages count from 1; x0, y0, x1, y1 are points from the top left of the page.

CREATE TABLE index_facts (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL  -- JSON
) WITHOUT ROWID;

-- What each document's rows were made from, so that a run touches only what changed.
CREATE TABLE index_sources (
    document_id TEXT PRIMARY KEY REFERENCES documents (id),
    digest TEXT NOT NULL,
    language TEXT NOT NULL,  -- Of its stemmer.
    title TEXT NOT NULL  -- The short lines of its first page.
) WITHOUT ROWID;

CREATE TABLE pages (
    document_id TEXT NOT NULL REFERENCES documents (id),
    page INTEGER NOT NULL,
    width REAL NOT NULL,
    height REAL NOT NULL,
    PRIMARY KEY (document_id, page)
) WITHOUT ROWID;

CREATE TABLE sections (
    document_id TEXT NOT NULL REFERENCES documents (id),
    id TEXT NOT NULL,
    position INTEGER NOT NULL,
    parent_id TEXT,
    level INTEGER NOT NULL,
    title TEXT NOT NULL,
    PRIMARY KEY (document_id, id),
    FOREIGN KEY (document_id, parent_id) REFERENCES sections (document_id, id)
);

CREATE TABLE section_pages (
    document_id TEXT NOT NULL,
    section_id TEXT NOT NULL,
    page INTEGER NOT NULL,
    PRIMARY KEY (document_id, section_id, page),
    FOREIGN KEY (document_id, section_id) REFERENCES sections (document_id, id),
    FOREIGN KEY (document_id, page) REFERENCES pages (document_id, page)
) WITHOUT ROWID;

-- The blocks of document.json; `position` is the reading order.
CREATE TABLE segments (
    document_id TEXT NOT NULL,
    position INTEGER NOT NULL,
    id TEXT NOT NULL,
    section_id TEXT,
    kind TEXT NOT NULL,
    item_id TEXT,  -- The table or figure that it stands for.
    page INTEGER NOT NULL,
    x0 REAL NOT NULL, y0 REAL NOT NULL, x1 REAL NOT NULL, y1 REAL NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (document_id, position),
    FOREIGN KEY (document_id, section_id) REFERENCES sections (document_id, id),
    FOREIGN KEY (document_id, page) REFERENCES pages (document_id, page)
);

-- The box is that on the first page.
CREATE TABLE tables (
    document_id TEXT NOT NULL,
    id TEXT NOT NULL,
    page INTEGER NOT NULL,
    last_page INTEGER NOT NULL,
    x0 REAL NOT NULL, y0 REAL NOT NULL, x1 REAL NOT NULL, y1 REAL NOT NULL,
    caption TEXT NOT NULL,
    header_rows INTEGER NOT NULL,
    cells TEXT NOT NULL,  -- JSON: a list of rows, each a list of texts.
    PRIMARY KEY (document_id, id),
    FOREIGN KEY (document_id, page) REFERENCES pages (document_id, page)
);

CREATE TABLE figures (
    document_id TEXT NOT NULL,
    id TEXT NOT NULL,
    page INTEGER NOT NULL,
    x0 REAL NOT NULL, y0 REAL NOT NULL, x1 REAL NOT NULL, y1 REAL NOT NULL,
    caption TEXT NOT NULL,
    PRIMARY KEY (document_id, id),
    FOREIGN KEY (document_id, page) REFERENCES pages (document_id, page)
);

-- An id is never used twice, and those of one document follow each other in page order.
CREATE TABLE passages (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    document_id TEXT NOT NULL,
    section_id TEXT,
    kind TEXT NOT NULL,
    item_id TEXT,
    page INTEGER NOT NULL,
    x0 REAL NOT NULL, y0 REAL NOT NULL, x1 REAL NOT NULL, y1 REAL NOT NULL,
    term_count INTEGER NOT NULL,
    heading TEXT NOT NULL,
    text TEXT NOT NULL,
    FOREIGN KEY (document_id, section_id) REFERENCES sections (document_id, id),
    FOREIGN KEY (document_id, page) REFERENCES pages (document_id, page)
);
CREATE INDEX passages_by_document ON passages (document_id, page, kind, term_count);

-- `passage_id` is also the vector's id in vectors.faiss.
CREATE TABLE embeddings (
    passage_id INTEGER PRIMARY KEY REFERENCES passages (id),
    key TEXT NOT NULL  -- A digest of what was embedded.
);

-- The stems of each passage; `rowid` is the passage's id.
CREATE VIRTUAL TABLE passage_terms USING fts5 (terms, tokenize = 'ascii', columnsize = 0);

-- The terms that are long enough to be compounds.
CREATE TABLE long_terms (term TEXT PRIMARY KEY, passages INTEGER NOT NULL) WITHOUT ROWID;
