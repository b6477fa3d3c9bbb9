"""Whether a question asks for a derived measure, and of which documents."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice

from gleanery.extract.spec.model import Spec
from gleanery.extract.values.vocabulary import fold
from gleanery.index.query import with_whole_years, without_instructions
from gleanery.index.search import Searcher
from gleanery.model.catalog import Entry
from gleanery.model.document import Document, read_document
from gleanery.model.glossary import LONGEST_CASED, Glossary, Mention
from gleanery.model.lexicon import Lexicon, lexicon_of
from gleanery.ui.questions.calculating import Calculation, Row
from gleanery.ui.questions.choosing import Candidate
from gleanery.ui.questions.ingredients import Ingredients
from gleanery.ui.questions.question import YEAR, Part, Question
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
    typed = with_whole_years(typed)
    text = without_instructions(typed)
    mentions = [*glossary.mentions(text)]
    measures = [*dict.fromkeys(m.term for m in mentions if glossary.terms[m.term].parts)]
    # An instruction names no measure, but it may narrow one.
    rest = _masked(typed, [*glossary.mentions(typed)])
    if not measures or lexicon.find("question.narrowing", rest):
        return []
    question, rows = Question.read(" ".join(_masked(text, mentions).split()), lexicon), []
    names = _names(typed, glossary, lexicon)
    for entry in (entry for entry in entries if entry.state == "ok"):
        document = read_document(results.paths.final_document(entry.id))
        candidate = Candidate.read(results, entry, document)
        ingredients = Ingredients(results, searcher, spec, candidate, document, question)
        for measure in measures:
            calculation = Calculation(measure, ingredients)
            found = calculation.rows()
            name = glossary.terms[measure].names[0]
            others = _other_names(names, entry, document)
            others += _other_periods(typed, found, entry, lexicon)
            if periods := ", ".join(calculation.senseless):
                cause = f"divides by zero or less in {periods}"
                notes.append(f"Not calculated: the {name} of {entry.file} {cause}.")
            if others and any(glossary.terms[row["term"]].table for row in found):
                quoted = ", ".join(f"“{word}”" for word in dict.fromkeys(others))
                notes.append(f"The statements of {entry.file} give no {name} for {quoted}.")
                continue
            rows += found
            if found and glossary.terms[measure].formula and (lacking := calculation.lacking()):
                notes.append(f"Not calculated: {entry.file} has no verified {', '.join(lacking)}.")
    return rows


def _masked(text: str, mentions: Sequence[Mention]) -> str:
    """Without the glossary's terms, and with every other word in its place."""
    for mention in mentions:
        text = text[: mention.start].ljust(mention.end) + text[mention.end :]
    return text


def _names(typed: str, glossary: Glossary, lexicon: Lexicon) -> list[str]:
    """The words that say whose measure is meant."""
    mentions = [*glossary.mentions(typed)]
    measures = [mention for mention in mentions if glossary.terms[mention.term].parts]
    rest = _masked(typed, mentions)
    rest = lexicon.pattern("question.part_of_year").sub(lambda m: " " * len(m[0]), rest)
    leading_over = lexicon.pattern(r"\s+<question.belonging>(?:\s+<question.stop_words>)*\s+")

    def is_name(part: Part) -> bool:
        before = (typed[m.end : part.start] for m in measures)
        if any(map(leading_over.fullmatch, before)) and part.text.isalpha():
            return not lexicon.has("question.itself", part.text)
        after = (typed[part.end : m.start] for m in measures if part.end <= m.start)
        if any(re.match(r"['’]s [\d ]*$", between) for between in after):
            return not lexicon.has("question.itself", part.text)
        if not re.match(r"\d*[A-ZÄÖÜ]", part.text):
            return False
        is_inside = re.search(r"[\w,(]\s*$", typed[: part.start]) is not None
        is_beside = any(re.fullmatch(r"[\d ]+", typed[part.end : m.start]) for m in measures)
        return is_inside or (is_beside and not lexicon.has("question.ordering", part.text))

    parts = Question.read(rest, lexicon).parts
    return [part.text for part in parts if part.kind in ("word", "number") and is_name(part)]


def _other_names(names: Iterable[str], entry: Entry, document: Document) -> list[str]:
    """Those that neither the file's name, its metadata nor its cover has."""
    cover = (word.text for page in islice(document.pages, COVER_PAGES) for word in page.words)
    own = fold(" ".join([entry.file, *map(str, entry.metadata.values()), *cover]))

    def is_own(name: str) -> bool:
        end = "(?![a-z])" * (len(name) <= LONGEST_CASED)
        return re.search(rf"(?<![a-z]){re.escape(fold(name))}{end}", own) is not None

    return [name for name in names if not is_own(name)]


def _other_periods(typed: str, rows: list[Row], entry: Entry, lexicon: Lexicon) -> list[str]:
    """Each year must be among the rows, and one among the results: an average spans two."""
    periods = " ".join(row["text"] for row in rows)
    results = " ".join(row["text"] for row in rows if row["origin"] == "calculated") or periods
    years = [match[0] for match in re.finditer(rf"\b{YEAR.pattern}\b", typed)]
    is_any_answered = any(year in results for year in years)
    others = [year for year in years if year not in periods or not is_any_answered]
    asked = lexicon.find("question.part_of_year", typed)
    if asked and not lexicon.find("question.part_of_year", f"{entry.file} {periods}"):
        others.append(asked[0])
    return others
