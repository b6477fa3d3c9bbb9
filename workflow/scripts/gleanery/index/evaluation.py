"""How often search finds the page that answers a question, beside plain BM25 over pages."""

import csv
import re
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pandas as pd

from gleanery.index.facts import read_facts
from gleanery.index.layout import Layout
from gleanery.index.search import Mode, Searcher
from gleanery.model.document import read_document
from gleanery.model.errors import GleaneryError
from gleanery.model.paths import Paths

TOP = 5
BASELINE = "page BM25"
COLUMNS = ("question", "file", "pages")
OUTCOME_COLUMNS = ("question", "file", "scope", "method", "rank", "answered")

Found = list[tuple[str, int, bool]]
"""File, page, and whether the method holds the page to be relevant."""
Method = Callable[[str, str | None], Found]


@dataclass(frozen=True)
class Question:
    text: str
    file: str  # Empty if the corpus has no answer.
    pages: frozenset[int]
    labels: dict[str, str]  # Any further columns, to group the results by.


def read_questions(path: Path) -> list[Question]:
    """A CSV file with the columns question, file and pages."""
    try:
        lines = path.read_text(encoding="utf-8-sig").strip().splitlines(keepends=True) or [""]
    except UnicodeDecodeError as error:
        raise GleaneryError(f"{path} is not UTF-8. Save it as CSV UTF-8.") from error
    reader = csv.DictReader(lines, delimiter=max(",;\t", key=lines[0].count), restval="")
    reader.fieldnames = [name.strip().lower() for name in reader.fieldnames or []]
    if not {*COLUMNS} <= {*reader.fieldnames}:
        raise GleaneryError(f"The first line of {path} must name the columns {', '.join(COLUMNS)}.")
    rows = ((row, f"{path}, line {reader.line_num}") for row in reader)
    questions = [_question(row, place) for row, place in rows if row["question"].strip()]
    if not any(question.file for question in questions):
        raise GleaneryError(f"{path} has no question with a file and pages.")
    return questions


def _question(row: dict[str, str], place: str) -> Question:
    if None in row:
        raise GleaneryError(f"{place} has more cells than the header. Put the question in quotes.")
    text, file, pages = (row.pop(column).strip() for column in COLUMNS)
    if not re.fullmatch(r"\d+([\s,;]+\d+)*" if file else "", pages):
        raise GleaneryError(f"{place}: give a file with its pages, such as `3 4`, or neither.")
    return Question(text, file, frozenset(map(int, re.findall(r"\d+", pages))), row)


def measure(results: Path, questions: Sequence[Question], reranker: str = "") -> pd.DataFrame:
    """One row for each question, scope and method. `rank` is empty for a miss."""
    searcher = Searcher(results)
    with closing(sqlite3.connect(Layout(Paths(results)).readable_database)) as database:
        facts = read_facts(database)
        files = dict(database.execute("SELECT id, file FROM documents WHERE state = 'ok'"))
    if unknown := {question.file for question in questions} - {"", *files.values()}:
        raise GleaneryError(f"The questions name {min(unknown)}, which is not in the index.")

    def search(mode: Mode, reranker: str | None, query: str, file: str | None) -> Found:
        hits = searcher.search(query, file=file, top=TOP, mode=mode, reranker=reranker)
        return [(hit.file, hit.page, hit.relevant) for hit in hits]

    modes: list[Mode] = ["words", "vectors", "default"] if facts.model else ["words", "default"]
    methods: dict[str, Method] = {BASELINE: _page_bm25(Paths(results), files)}
    methods.update({mode: partial(search, mode, None) for mode in modes})
    if reranker:
        methods["reranked"] = partial(search, "default", reranker)
    return pd.DataFrame(row for question in questions for row in _outcomes(question, methods))


def _outcomes(question: Question, methods: dict[str, Method]) -> Iterator[dict[str, object]]:
    scopes = {"corpus": None} | ({"document": question.file} if question.file else {})
    for scope, only in scopes.items():
        for name, method in methods.items():
            found = method(question.text, only)
            right = [file == question.file and page in question.pages for file, page, _ in found]
            yield {
                **question.labels,
                "question": question.text,
                "file": question.file,
                "scope": scope,
                "method": name,
                "rank": right.index(True) + 1 if any(right) else None,
                "answered": any(relevant for *_, relevant in found),
            }


def hit_rates(outcomes: pd.DataFrame, by: Sequence[str] = ("scope",)) -> pd.DataFrame:
    """The share of questions with a right page among the first five, by method."""
    answerable = outcomes[outcomes["file"] != ""]
    hits = answerable.assign(hit=answerable["rank"].notna())
    rates = hits.pivot_table("hit", [*by], "method")[hits["method"].unique()]
    rates.insert(0, "questions", hits[hits["method"] == BASELINE].groupby([*by]).size())
    return rates.rename_axis(columns=None)


def _page_bm25(paths: Paths, files: dict[str, str]) -> Method:
    """SQLite's own BM25 over the words of each page, with nothing of gleanery's search in it."""
    database = sqlite3.connect(":memory:")
    database.execute("CREATE VIRTUAL TABLE pages USING fts5 (file UNINDEXED, page UNINDEXED, text)")
    for document_id, file in files.items():
        for page in read_document(paths.document(document_id)).pages:
            text = " ".join(word.text for word in page.words)
            database.execute("INSERT INTO pages VALUES (?, ?, ?)", (file, page.number, text))

    def search(query: str, file: str | None) -> Found:
        any_word = " OR ".join(f'"{word}"' for word in re.findall(r"\w+", query)) or '""'
        return database.execute(
            "SELECT file, page, true FROM pages WHERE pages MATCH ? AND file = coalesce(?, file) "
            "ORDER BY rank LIMIT ?",
            (any_word, file, TOP),
        ).fetchall()

    return search
