"""Have a model point out the parts of each printed reference."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from gleanery.enrich.replies import Schema, as_printed, list_of, one_of, record, text
from gleanery.llm.messages import Request
from gleanery.llm.model import Conversation
from gleanery.model.document import Block, Section
from gleanery.model.enriched import Change, Enriched, Reference
from gleanery.model.lexicon import lexicon_of

# BibTeX's name, in each type of entry, for what the entry appeared in or came from.
SOURCE_FIELDS = {
    "article": "journal",
    "book": "publisher",
    "incollection": "booktitle",
    "inproceedings": "booktitle",
    "techreport": "institution",
    "phdthesis": "school",
    "misc": "howpublished",
}
PLAIN_FIELDS = ("title", "year", "volume", "number", "pages", "doi", "url")
ENTRIES_PER_REQUEST = 8
LONGEST_ENTRY = 3000
LONGEST_FIELD = 400
MOST_AUTHORS = 60
# The parser may have run several short references together.
CHARACTERS_PER_REFERENCE = 80
TOKENS_PER_REFERENCE = 180
_YEAR = re.compile(r"(1[5-9]|20)\d\d")
_TITLE = lexicon_of().pattern(r"[\dIVX. ]*<parse.references>")

Entry = list[Block]


def is_bibliography(title: str) -> bool:
    return bool(_TITLE.fullmatch(title))


def read_references(
    document: Enriched, sections: Sequence[Section], prompt: str
) -> Conversation[None]:
    listed = {name for section in sections for name in section.blocks}
    entries = [*_entries([b for b in document.blocks if b.id in listed and not b.item and b.text])]
    batches = [
        {entry[0].id: entry for entry in entries[start : start + ENTRIES_PER_REQUEST]}
        for start in range(0, len(entries), ENTRIES_PER_REQUEST)
    ]
    answers = yield [_request(batch, prompt) for batch in batches]
    for batch, answer in zip(batches, answers, strict=True):
        if answer.problem:
            page = next(iter(batch.values()))[0].page
            document.problems.append(f"page {page}: references were not read: {answer.problem}")
            continue
        for said in answer.data["references"]:
            reference = _checked(said, batch[said["block"]])
            if "title" not in reference.fields:
                refusal = "the title is not printed there"
                document.changes.append(Change("reference", said["block"], refusal))
            elif reference not in document.references:
                document.references.append(reference)


def _entries(blocks: list[Block]) -> Iterator[Entry]:
    """A reference may run on into the next column or page."""
    entry: Entry = []
    for block in blocks:
        if entry and not _runs_on(entry[-1], block):
            yield entry
            entry = []
        entry.append(block)
    if entry:
        yield entry


def _runs_on(last: Block, block: Block) -> bool:
    follows_break = block.page > last.page or block.box.y0 < last.box.y0
    is_open = last.text[-1] in ",:;-&" or block.text[0].islower()
    return follows_break and is_open


def _printed(entry: Entry) -> str:
    return " ".join(block.text for block in entry)[:LONGEST_ENTRY]


def _request(batch: dict[str, Entry], prompt: str) -> Request:
    lines = [{"block": name, "text": _printed(entry)} for name, entry in batch.items()]
    user = "\n".join(json.dumps(line, ensure_ascii=False) for line in lines)
    most = sum(len(line["text"]) // CHARACTERS_PER_REFERENCE or 1 for line in lines)
    schema = references_schema([*batch], most)
    return Request(prompt, user, schema, max_tokens=len(user) // 2 + most * TOKENS_PER_REFERENCE)


def references_schema(blocks: list[str], most: int) -> Schema:
    reference = record(
        block=one_of(blocks),
        type=one_of(SOURCE_FIELDS),
        authors=list_of(text(LONGEST_FIELD), MOST_AUTHORS),
        **dict.fromkeys((*PLAIN_FIELDS, "source"), text(LONGEST_FIELD)),
    )
    return record(references=list_of(reference, most))


def _checked(said: dict[str, Any], entry: Entry) -> Reference:
    """Each field becomes the entry's own characters, or is left out."""
    printed = _printed(entry)
    fields = {name: as_printed(said[name], printed) for name in PLAIN_FIELDS}
    fields[SOURCE_FIELDS[said["type"]]] = as_printed(said["source"], printed)
    year = _YEAR.match(said["year"])
    is_printed = year and re.search(rf"(?<!\d){year[0]}(?!\d)", printed)
    fields["year"] = year[0] if year and is_printed else ""
    authors = filter(None, (_name(name, printed) for name in said["authors"]))
    kept = {name: value for name, value in fields.items() if value}
    return Reference([block.id for block in entry], said["type"], [*dict.fromkeys(authors)], kept)


def _name(said: str, printed: str) -> str:
    """With the point after its last initial. Models like to turn `Meyer, A.` into `A. Meyer`."""
    parts = said.split()
    turns = (" ".join(parts[cut:] + parts[:cut]) for cut in range(len(parts)))
    name = next(filter(None, (as_printed(turn, printed) for turn in turns)), "")
    return f"{name}." if re.search(r"\b[^\W\d]$", name) and f"{name}." in printed else name
