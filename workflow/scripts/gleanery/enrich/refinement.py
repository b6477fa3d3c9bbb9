"""Show a model the outline, a window at a time, and do the edits that fit."""

import json
from collections.abc import Iterator
from dataclasses import dataclass

from gleanery.enrich.bibliography import is_bibliography, read_references
from gleanery.enrich.outline import LONGEST_HEADING, Outline, RefusedError
from gleanery.enrich.replies import Schema, list_of, one_of, record, text
from gleanery.llm.messages import Request
from gleanery.llm.model import Conversation
from gleanery.model.document import Block, Document, Figure, Table
from gleanery.model.enriched import Change, Enriched

ACTIONS = ("keep", "merge", "split", "drop", "retitle", "caption", "bibliography")
BLOCKS_PER_WINDOW = 48
BLOCKS_OF_CONTEXT = 4
BLOCKS_PER_EDIT = 2
TOKENS_PER_EDIT = 60


@dataclass(frozen=True)
class Window:
    """`before` overlaps the last window, and is shown but cannot be edited."""

    before: list[Block]
    blocks: list[Block]


def refine(document: Enriched, outline_prompt: str, bibliography_prompt: str) -> Conversation[None]:
    """All windows show the parse, so that they are asked at once and no reply changes another."""
    windows = [*windows_of(document)]
    items: list[Table | Figure] = [*document.tables, *document.figures]
    owners = {item.caption: item.id for item in items}
    answers = yield [_request(window, owners, outline_prompt) for window in windows]
    outline = Outline(document)
    for window, answer in zip(windows, answers, strict=True):
        if answer.problem:
            page = window.blocks[0].page
            document.problems.append(f"page {page}: the outline was not refined: {answer.problem}")
        else:
            edits = (edit for edit in answer.data["edits"] if edit["action"] != "keep")
            document.changes += (_tried(outline, **edit) for edit in edits)
    outline.settle()
    named = {c.target for c in document.changes if c.action == "bibliography" and not c.refusal}
    lists = [s for s in document.sections if s.heading in named or is_bibliography(s.title)]
    yield from read_references(document, lists, bibliography_prompt)


def windows_of(document: Document) -> Iterator[Window]:
    """Whole sections while they fit; a longer one fills several windows."""
    blocks = {block.id: block for block in document.blocks}
    runs: list[list[Block]] = [[]]
    for section in document.sections:
        own = [blocks[name] for name in (section.heading, *section.blocks) if name]
        for start in range(0, len(own), BLOCKS_PER_WINDOW):
            part = own[start : start + BLOCKS_PER_WINDOW]
            if len(runs[-1]) + len(part) > BLOCKS_PER_WINDOW:
                runs.append([])
            runs[-1] += part
    for before, run in zip([[], *runs], runs, strict=False):
        if run:
            yield Window(before[-BLOCKS_OF_CONTEXT:], run)


def _request(window: Window, owners: dict[str, str], prompt: str) -> Request:
    def line(block: Block) -> str:
        shown = {"block": block.id, "page": block.page, "kind": block.kind}
        more = {"level": block.level, "item": block.item, "caption_of": owners.get(block.id)}
        cut = block.text[:LONGEST_HEADING] + "…" * (len(block.text) > LONGEST_HEADING)
        shown |= {name: value for name, value in (more | {"text": cut}).items() if value}
        return json.dumps(shown, ensure_ascii=False)

    lines = ["Before:", *map(line, window.before)] if window.before else []
    lines += ["Blocks:", *map(line, window.blocks)]
    schema = edits_schema([block.id for block in window.blocks])
    tokens = _most_edits(len(window.blocks)) * TOKENS_PER_EDIT
    return Request(prompt, "\n".join(lines), schema, max_tokens=tokens)


def edits_schema(blocks: list[str]) -> Schema:
    edit = record(action=one_of(ACTIONS), block=one_of(blocks), value=text(LONGEST_HEADING))
    return record(edits=list_of(edit, _most_edits(len(blocks))))


def _most_edits(blocks: int) -> int:
    return blocks // BLOCKS_PER_EDIT + 2


def _tried(outline: Outline, action: str, block: str, value: str) -> Change:
    try:
        match action:
            case "merge":
                outline.merge(block)
            case "split":
                outline.split(block)
            case "drop":
                outline.drop(block)
            case "retitle":
                outline.retitle(block, value)
            case "caption":
                outline.caption(block, value.strip())
            case "bibliography":
                outline.section_under(block)
    except RefusedError as refusal:
        return Change(action, block, str(refusal))
    return Change(action, block)
