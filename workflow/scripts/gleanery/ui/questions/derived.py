"""Whether a question asks for a derived measure, and of which documents."""

import re
from collections.abc import Iterable
from itertools import islice

from gleanery.extract.spec.model import Spec
from gleanery.extract.values.vocabulary import fold
from gleanery.index.query import with_whole_years, without_instructions
from gleanery.index.search import Searcher
from gleanery.model.catalog import Entry
from gleanery.model.document import Document, read_document
from gleanery.model.lexicon import lexicon_of
from gleanery.ui.questions.calculating import Calculation, Row
from gleanery.ui.questions.choosing import Candidate
from gleanery.ui.questions.ingredients import Ingredients
from gleanery.ui.questions.question import Question
from gleanery.ui.results import Results

COVER_PAGES = 2


def calculations(
    results: Results,
    searcher: Searcher,
    spec: Spec,
    typed: str,
    entries: Iterable[Entry],
    notes: list[str],
) -> list[Row]:
    glossary, lexicon = searcher.glossary(), lexicon_of("", spec.overlays)
    text = without_instructions(with_whole_years(typed))
    mentions = [*glossary.mentions(text)]
    measures = [*dict.fromkeys(m.term for m in mentions if glossary.terms[m.term].parts)]
    for mention in reversed(mentions):
        text = text[: mention.start] + text[mention.end :]
    if not measures or lexicon.find("question.narrowing", text):
        return []
    question, rows = Question.read(text, lexicon), []
    for entry in (entry for entry in entries if entry.state == "ok"):
        document = read_document(results.paths.final_document(entry.id))
        candidate = Candidate.read(results, entry, document)
        ingredients = Ingredients(results, searcher, spec, candidate, document, question)
        for measure in measures:
            calculation = Calculation(measure, ingredients)
            found = calculation.rows()
            is_from_tables = any(glossary.terms[row["term"]].table for row in found)
            if is_from_tables and (strangers := _strangers(question, found, entry, document)):
                name = glossary.terms[measure].names[0]
                notes.append(f"The statements of {entry.file} give no {name} for {strangers}.")
                continue
            rows += found
            if found and glossary.terms[measure].formula and (lacking := calculation.lacking()):
                notes.append(f"Not calculated: {entry.file} has no verified {', '.join(lacking)}.")
    return rows


def _strangers(question: Question, rows: list[Row], entry: Entry, document: Document) -> str:
    """The question's names and years that neither the document's cover nor the rows have."""
    cover = (word.text for page in islice(document.pages, COVER_PAGES) for word in page.words)
    own = fold(" ".join([entry.file, *map(str, entry.metadata.values()), *cover]))
    periods = " ".join(row["text"] for row in rows)
    names = (p for p in question.parts if p.kind == "word" and p.text[0].isupper())
    inside = (p for p in names if re.search(r"[\w,(]\s*$", question.text[: p.start]))
    strangers = [p.text for p in inside if fold(p.text) not in own]
    strangers += (p.text for p in question.parts if p.kind == "year" and p.text not in periods)
    return ", ".join(f"“{word}”" for word in strangers)
