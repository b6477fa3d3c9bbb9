"""Put the answer to a question together."""

from collections.abc import Sequence
from typing import Any

import pandas as pd
from msgspec.structs import asdict

from gleanery.extract.spec.load import load_spec
from gleanery.extract.spec.model import Spec
from gleanery.index.hit import Hit
from gleanery.index.search import Searcher
from gleanery.llm.model import Model
from gleanery.llm.prompts import read_prompt
from gleanery.model.box import Box
from gleanery.model.catalog import Entry
from gleanery.model.document import Document, Word, read_document
from gleanery.model.errors import GleaneryError
from gleanery.model.lexicon import lexicon_of
from gleanery.model.settings.root import Settings
from gleanery.ui.questions import calculating, citations
from gleanery.ui.questions.choosing import Candidate, Choice
from gleanery.ui.questions.derived import calculations
from gleanery.ui.questions.question import Question
from gleanery.ui.questions.response import Response
from gleanery.ui.questions.wording import describe
from gleanery.ui.results import Results

PASSAGES_SHOWN = 5
PASSAGES_PER_FILE = 2
RECORDS_PER_FILE = 10
# Records are looked for in the documents of this many hits.
HITS_SEARCHED = 20
FILES_CALCULATED = 3
PLACE = ["file", "page", "text"]


def answer(
    results: Results,
    searcher: Searcher,
    question: str,
    file: str | Sequence[str] | None = None,
    settings: Settings | None = None,
) -> Response:
    """Several files are searched one by one, so that each has its say."""
    settings = settings or results.settings()
    if file is None or isinstance(file, str):
        hits = searcher.search(question, file=file, top=HITS_SEARCHED)
        entries = results.chosen(file or [*dict.fromkeys(hit.document_id for hit in hits)])
        passages = [hit for hit in hits if hit.relevant][:PASSAGES_SHOWN]
    else:
        entries = results.chosen(file)
        hits = [
            h for e in entries for h in searcher.search(question, file=e.id, top=PASSAGES_PER_FILE)
        ]
        passages = [hit for hit in hits if hit.relevant]
    named = map(results.entry, [file] if isinstance(file, str) else file or ())
    notes = [f"{e.file} is {e.state}: {e.reason}." for e in named if e.state != "ok"]
    compares = not isinstance(file, str | None)
    spec = load_spec(settings)
    nearest = entries if compares else entries[:FILES_CALCULATED]
    calculated = calculations(results, searcher, spec, question, nearest, notes)
    # That no record has the measure itself goes without saying.
    unmatched = [] if calculated else notes
    records = _records(results, spec, question, entries, unmatched, compares=compares)
    statements = _statements(results, settings, question, passages, notes)
    if compares:
        answering = {row["file"] for row in records + calculated} | {hit.file for hit in passages}
        notes += [f"{e.file} does not answer this." for e in entries if e.file not in answering]
    return Response(
        question,
        pd.DataFrame(records, columns=[*PLACE, "type", "trust", "document_id", "record_id"]),
        pd.DataFrame(statements, columns=[*PLACE, "quote", "box", "document_id"]),
        pd.DataFrame(map(_row, passages), columns=[*PLACE, "heading", "box", "document_id"]),
        notes,
        pd.DataFrame(calculated, columns=calculating.COLUMNS),
    )


def _row(hit: Hit) -> dict[str, Any]:
    return asdict(hit) | {"box": [*hit.box]}


def _records(
    results: Results,
    spec: Spec,
    text: str,
    entries: list[Entry],
    notes: list[str],
    *,
    compares: bool,
) -> list[dict[str, Any]]:
    if not spec.records:
        return []
    question = Question.read(text, lexicon_of("", spec.overlays))
    choice = Choice(question, spec, (Candidate.read(results, entry) for entry in entries))
    rows = []
    for entry in entries:
        best = choice.best(entry) or (choice.counterparts(entry) if compares else [])
        if len(best) > RECORDS_PER_FILE:
            notes.append(
                f"{len(best) - RECORDS_PER_FILE:,} more records of {entry.file} fit as well."
            )
        if not best and choice.best(entry, "review"):
            notes.append(f"A record of {entry.file} would answer this, but it waits for review.")
        rows += [
            {"file": entry.file, "page": record.page, "text": describe(record, spec)}
            | {"type": record.type, "trust": record.trust}
            | {"document_id": entry.id, "record_id": record.id}
            for record in best[:RECORDS_PER_FILE]
        ]
    if not rows and (lacking := choice.lacking()):
        quoted = ", ".join(f"“{word}”" for word in lacking)
        notes.append(f"No verified record matches the whole question. The nearest lacks {quoted}.")
    return rows


def _statements(
    results: Results, settings: Settings, question: str, passages: list[Hit], notes: list[str]
) -> list[dict[str, Any]]:
    if not passages or not settings.models.text.model:
        return []
    request = citations.request_for(read_prompt(settings, "answer"), question, passages)
    try:
        with Model(settings.models.text, settings) as model:
            reply = model.ask(request)
    except GleaneryError as error:
        notes.append(f"The model gave no answer: {error}")
        return []
    if reply.data is None or not reply.data["statements"]:
        notes.append(
            f"The model gave no answer: {reply.problem or 'it finds none in the passages'}."
        )
        return []
    rows = []
    for statement in reply.data["statements"]:
        hit = passages[int(statement["passage"]) - 1]
        document = read_document(results.paths.final_document(hit.document_id))
        words = citations.locate(statement["quote"], hit, document.page(hit.page).words)
        words = words or citations.locate(statement["quote"], hit, _charted(document, hit.page))
        quote = " ".join(word.text for word in words)
        if words and citations.is_borne_out(statement["text"], quote, hit, question):
            box = Box.around(word.box for word in words)
            rows.append(_row(hit) | {"text": statement["text"], "quote": quote, "box": [*box]})
    if dropped := len(reply.data["statements"]) - len(rows):
        notes.append(
            f"Left out: {dropped} of the model's statements, which the page does not bear out."
        )
    return rows


def _charted(document: Document, page: int) -> list[Word]:
    """The words of a page's charts, in the order in which their tables show them."""
    cells = (cell for table in document.tables if table.figure for cell in table.cells)
    return [word for cell in cells if cell.page == page for word in document.words_of(cell)]
