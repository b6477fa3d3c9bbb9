"""Ask for each table until its transcription fits the page."""

from collections.abc import Sequence
from dataclasses import dataclass

from gleanery.enrich.replies import Schema, list_of, record, text, tidy
from gleanery.enrich.tables.alignment import Alignment
from gleanery.enrich.tables.cells import Piece, rebuild
from gleanery.enrich.tables.checks import MisfitError, check
from gleanery.llm.messages import Answer, Request
from gleanery.llm.model import Conversation
from gleanery.model.document import Region, Table, Word
from gleanery.model.enriched import Change, Enriched

TRIES = 3
MOST_WORDS = 1500
MOST_COLUMNS = 40
MOST_HEADER_ROWS = 4
LONGEST_CELL = 600
# For a picture without words: the points that a row, and the square points that a word, takes.
LOWEST_ROW = 6
AREA_OF_WORD = 1000
TOKENS_PER_WORD = 8
SPARE_TOKENS = 100


@dataclass
class _Task:
    """One page's part of a table."""

    region: Region
    png: bytes
    words: dict[int, Word]
    piece: Piece | None = None
    fault: str = ""
    is_open: bool = True

    def request(self, prompt: str, attempt: int) -> Request:
        box = self.region.box
        schema = table_schema(int(box.height / LOWEST_ROW) + 1)
        user = "Transcribe this table."
        if self.fault:
            user += f" Your try number {attempt} was refused, because {self.fault}"
        size = max(len(self.words), int(box.area / AREA_OF_WORD))
        tokens = SPARE_TOKENS + min(size, MOST_WORDS) * TOKENS_PER_WORD
        return Request(prompt, user, schema, (self.png,), tokens)

    def take(self, answer: Answer) -> None:
        if answer.problem:
            self.fault, self.is_open = answer.problem, False
            return
        rows = [[*map(tidy, row)] for row in answer.data["rows"]]
        rows, header_rows = [*filter(any, rows)], int(answer.data["header_rows"])
        try:
            check(rows, header_rows, [*self.words.values()])
            slots = Alignment(rows, header_rows, self.words, self.region.box).slots()
        except MisfitError as misfit:
            self.fault = str(misfit)
        else:
            self.piece, self.fault, self.is_open = Piece(self.region, header_rows, slots), "", False


def table_schema(most_rows: int) -> Schema:
    return record(
        header_rows={"type": "integer", "enum": [*range(MOST_HEADER_ROWS + 1)]},
        rows=list_of(list_of(text(LONGEST_CELL), MOST_COLUMNS), most_rows),
    )


def transcribe(
    document: Enriched, tables: Sequence[Table], pictures: Sequence[bytes], prompt: str
) -> Conversation[None]:
    """`pictures` shows each region of each table. A table that never fits stays as parsed."""
    pngs = iter(pictures)
    tasks = [[_task(document, region, next(pngs)) for region in t.regions] for t in tables]
    for attempt in range(TRIES):
        hopeful = [own for own in tasks if all(task.is_open or task.piece for task in own)]
        asked = [task for own in hopeful for task in own if task.is_open]
        answers = yield [task.request(prompt, attempt) for task in asked]
        for task, answer in zip(asked, answers, strict=True):
            task.take(answer)
    for table, own in zip(tables, tasks, strict=True):
        refusal = next((task.fault for task in own if task.fault), "")
        try:
            if not refusal:
                rebuild(document, table, [task.piece for task in own if task.piece])
        except MisfitError as misfit:
            refusal = str(misfit)
        document.changes.append(Change("transcribe", table.id, refusal))
        if refusal:
            page = table.regions[0].page
            document.problems.append(f"page {page}: a table stays as parsed: {refusal}")


def _task(document: Enriched, region: Region, png: bytes) -> _Task:
    on_page = enumerate(document.page(region.page).words)
    words = {position: word for position, word in on_page if region.box.holds_centre_of(word.box)}
    fault = ""
    if len(words) > MOST_WORDS:
        fault = f"it has more than {MOST_WORDS:,} words on one page"
    elif sum(bool(word.angle) for word in words.values()) > len(words) / 2:
        fault = "it is printed sideways"
    return _Task(region, png, words, fault=fault, is_open=not fault)
