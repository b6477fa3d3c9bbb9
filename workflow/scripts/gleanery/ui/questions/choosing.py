"""Choose the records that answer a question, or say what the nearest ones lack."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass

from gleanery.extract.spec.model import Spec
from gleanery.model.catalog import Entry
from gleanery.model.document import Block, Document, read_document
from gleanery.model.record import Record, decode_record
from gleanery.ui.questions.matching import Fit, Matcher, Subject
from gleanery.ui.questions.question import Part, Question, Terms, terms_of
from gleanery.ui.results import Results

# So many short blocks at the top of a page say whose it is.
LETTERHEAD_BLOCKS = 4
LETTERHEAD_WORDS = 14


@dataclass(frozen=True)
class Candidate:
    """A document's records, and the words that say whose each part is, by its first page."""

    entry: Entry
    records: Sequence[Record]
    letterheads: Mapping[int, str]
    headings: Sequence[Block] = ()

    @classmethod
    def read(cls, results: Results, entry: Entry, document: Document | None = None) -> "Candidate":
        standing = "SELECT record FROM records WHERE document_id = ? AND status <> 'refused'"
        parts = "SELECT first_page FROM parts WHERE document_id = ?"
        with closing(results.connect_records()) as database:
            found = database.execute(f"{standing} ORDER BY rowid", [entry.id])
            records = [decode_record(text) for (text,) in found]
            first_pages = [page for (page,) in database.execute(parts, [entry.id])]
        document = document or read_document(results.paths.final_document(entry.id))
        return cls.of(entry, document, records, first_pages)

    @classmethod
    def of(
        cls, entry: Entry, document: Document, records: Sequence[Record], first_pages: Sequence[int]
    ) -> "Candidate":
        texts = {page: list[str]() for page in first_pages or [1]}
        for block in document.blocks:
            if block.page in texts and len(texts[block.page]) < LETTERHEAD_BLOCKS:
                texts[block.page].append(block.text if len(block.words) <= LETTERHEAD_WORDS else "")
        title = document.meta.get("title", "") if len(texts) == 1 else ""
        letterheads = {page: " ".join([title, *top]) for page, top in texts.items()}
        headings = [block for block in document.blocks if block.kind == "heading"]
        return cls(entry, records, letterheads, headings)

    def heading_over(self, record: Record) -> str:
        if (place := record.location) is None:
            return ""
        above = (
            h for h in reversed(self.headings) if h.page == place.page and h.box.y1 < place.box.y1
        )
        return next((heading.text for heading in above), "")


@dataclass(frozen=True)
class _Fitted:
    entry: Entry
    record: Record
    fit: Fit


class Choice:
    def __init__(self, question: Question, spec: Spec, candidates: Iterable[Candidate]) -> None:
        self._question = question
        self._matchers = {name: Matcher(question, name, spec) for name in spec.records}
        fitted = [each for candidate in candidates for each in self._fitted(candidate)]
        self._fits = [each for each in fitted if each.fit.is_apt and question.parts]
        self._names = {part for each in fitted for part in each.fit.names}

    def best(self, entry: Entry, status: str = "accepted") -> list[Record]:
        """A document's records that match every part of the question, and fit it most closely."""
        whole = [
            each
            for each in self._fits
            if each.entry is entry and each.record.status == status and not self._lacks(each.fit)
        ]
        return _closest(whole)

    def counterparts(self, entry: Entry) -> list[Record]:
        """For a comparison: its own answer to a question that names another of the documents."""
        answers = (each for each in self._fits if not self._lacks(each.fit))
        names = {(each.record.type, part) for each in answers for part in each.fit.names}
        own = (e for e in self._fits if e.entry is entry and e.record.status == "accepted")
        return _closest([e for e in own if {(e.record.type, p) for p in e.fit.lacks} <= names])

    def lacking(self) -> list[str]:
        """The words of the question that the nearest record lacks, if any comes near."""
        fits = (each.fit for each in self._fits)
        fewest = min(map(self._lacks, fits), key=len, default=[])
        is_near = 2 * len(fewest) <= len(self._question.parts)
        return [part.text for part in fewest] if is_near else []

    def _lacks(self, fit: Fit) -> list[Part]:
        """Of `Ulm and Au`, a document need be only one."""
        is_one_of_several = fit.names and self._question.has_alternatives
        return [part for part in fit.lacks if not (is_one_of_several and part in self._names)]

    def _fitted(self, candidate: Candidate) -> Iterator[_Fitted]:
        def start_of(record: Record) -> int:
            return max((n for n in candidate.letterheads if n <= (record.page or 1)), default=1)

        counts = Counter((record.type, start_of(record)) for record in candidate.records)
        subjects = {start: self._subject(candidate, start) for _, start in counts}
        for record in candidate.records:
            start = start_of(record)
            is_alone = counts[record.type, start] == 1
            subject = Subject(*subjects[start], is_alone, candidate.heading_over(record))
            yield _Fitted(candidate.entry, record, self._matchers[record.type].fit(record, subject))

    def _subject(self, candidate: Candidate, page: int) -> tuple[Terms, Terms]:
        entry = candidate.entry
        texts = [entry.file.rpartition(".")[0] or entry.file, *map(str, entry.metadata.values())]
        texts.append(candidate.letterheads.get(page, ""))
        text, lexicon = " ".join(texts), self._question.lexicon
        kinds = "|".join(map(re.escape, lexicon.words("question.documents")))
        topics = re.findall(rf"(?i)\b([^\W\d_]{{3,}}?)[ -]?(?:{kinds})\b", text)
        return terms_of(text, lexicon), terms_of(" ".join(topics), lexicon)


def _closest(fits: Sequence[_Fitted]) -> list[Record]:
    ranks = {each.record.type: each.fit.rank for each in sorted(fits, key=_rank)}
    return [each.record for each in fits if each.fit.rank == ranks[each.record.type]]


def _rank(fitted: _Fitted) -> tuple[float, ...]:
    return fitted.fit.rank
