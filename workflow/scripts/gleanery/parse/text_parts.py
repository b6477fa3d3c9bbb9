"""Which part of a paper or report each block belongs to, by its heading."""

import re
from collections.abc import Sequence
from statistics import median
from typing import Literal

from gleanery.model.document import Block, Document
from gleanery.model.lexicon import lexicon_of

Part = Literal[
    "title", "subtitle", "abstract", "body", "conclusions", "references", "appendix", "end_matter"
]

# A summary within this share of the text is the abstract; a later one draws conclusions.
OPENING = 0.35
LONGEST_HEADING_WORDS = 8
LONGEST_TITLE_WORDS = 30
SHORTEST_ABSTRACT_WORDS = 50
LARGER = 1.1

_WORDS = lexicon_of()
_AND = r"(?:,| <common.and>| &)"
_NAMES: dict[Part | Literal["summary"], str] = {
    "abstract": "parse.abstract",
    "summary": "parse.summary",
    "conclusions": rf"(?:(?:<parse.summary>|<parse.results>){_AND} )?<parse.conclusions>"
    rf"(?:(?:{_AND}| <parse.of>|:| [-–]) .*)?|<parse.summary>{_AND} <parse.outlook>",
    "references": "parse.references",
    "appendix": r"<parse.appendix>(?: ?[:–-].*| (?:[a-z]|[ivx]+|\d+)\b.*)?|<parse.supplement>",
    "end_matter": "parse.end_matter",
}
_NUMBER = re.compile(r"^(?:\d+(?:\.\d+)*\.?|[IVX]+\.?|[A-Z]\.)\s+(?:\|\s*)?")
_CHAPTER = re.compile(r"\d{1,2}\.?\s")
_LETTERED = re.compile(r"[A-H](?:\.\d+)*\.?\s+[A-ZÄÖÜ]")
_RUN_IN = _WORDS.pattern(r"(\w[\w ’']{3,40}?)\s?[:.—–]\s?\S|(?=[A-Z])(<parse.run_in>) [A-Z]")
_AFTER_ABSTRACT = _WORDS.pattern(r"<parse.keywords>|(?:1\.? )?<parse.introduction>$")
_AUTHORS = _WORDS.pattern(
    r"@|[*†‡¹²³]|\b[A-Z]\. |^(?=[a-z])<publication.by> |<publication.degrees>"
    r"|^(?:[A-ZÀ-Ý][\w'’-]+ [A-ZÀ-Ý][\w'’-]+ ?\d?(?:,? <common.and> |, | & | \| |$)){2,}$"
)


def parts_of(document: Document, blocks: Sequence[Block]) -> list[Part]:
    """The part of each of these blocks, which are the document's body in reading order."""
    parts = _by_headings(blocks)
    if (title := _title(document, blocks, parts)) is None:
        return parts
    parts[title] = "title"
    after = title + 1
    if after < len(blocks) and parts[after] == "body" and _is_subtitle(document, blocks, after):
        parts[after], after = "subtitle", after + 1
    if "references" in parts and "abstract" not in parts:
        _mark_unnamed_abstract(blocks, parts, after)
    return parts


def _by_headings(blocks: Sequence[Block]) -> list[Part]:
    length = sum(len(block.text) for block in blocks) or 1
    last_chapter = _last_numbered_heading(blocks)
    parts: list[Part] = []
    part: Part = "body"
    opener, seen = None, 0
    for position, block in enumerate(blocks):
        named = _named_part(block, seen / length < OPENING, part)
        seen += len(block.text)
        is_within = part != "body" and opener is not None and _is_within(block, opener)
        # An appendix or an abstract may have a summary or conclusions of its own; so may a chapter.
        if named in {"abstract", "conclusions"} and (part == "appendix" or is_within):
            named = None
        if named == "conclusions" and position < last_chapter and not _NUMBER.match(block.text):
            named = None
        if named:
            part, opener = named, block
        elif part == "abstract" and _AFTER_ABSTRACT.match(block.text):
            part = "body"
        elif block.kind == "heading" and part != "appendix" and not is_within:
            is_appendix = part in {"references", "end_matter"} and _LETTERED.match(block.text)
            part, opener = "appendix" if is_appendix else "body", block
        parts.append(part)
    return parts


def _last_numbered_heading(blocks: Sequence[Block]) -> int:
    last = 0
    for position, block in enumerate(blocks):
        if block.kind == "heading":
            named = _named_part(block, False, "conclusions")
            if named in {"references", "appendix"} and last:
                break
            if _NUMBER.match(block.text) and not named:
                last = position
    return last


def _is_within(heading: Block, opener: Block) -> bool:
    """Whether a heading is below the one that opened a part. Numbers outrank fonts."""
    if heading.kind != "heading" or opener.kind != "heading":
        return False
    if _CHAPTER.match(heading.text):
        return False
    if _CHAPTER.match(opener.text) and not _LETTERED.match(heading.text):
        return True
    return heading.level > opener.level


def _named_part(block: Block, is_opening: bool, current: Part) -> Part | None:
    is_heading = block.kind in {"heading", "title"}
    if not is_heading and block.kind != "paragraph":
        return None
    name = block.text
    if not is_heading and (len(name.split()) > LONGEST_HEADING_WORDS or name.endswith(".")):
        run_in = _RUN_IN.match(name)
        part = _part_named(run_in[1] or run_in[2], is_opening) if run_in else None
        is_in_place = current in {"conclusions", "references", "end_matter"}
        return part if part == "abstract" or (part == "end_matter" and is_in_place) else None
    part = _part_named(_NUMBER.sub("", name), is_opening)
    number = _NUMBER.match(name)
    # "3.4 Conclusions" ends a chapter, not the document, and "5 Funding" is a chapter.
    if number and re.search(r"\d\.\d", number[0]) and part != "appendix":
        return None
    if part == "end_matter" and (is_opening or (number and current == "body")):
        return None
    return part


def _part_named(name: str, is_opening: bool) -> Part | None:
    name = " ".join(name.lower().split()).rstrip(":.")
    if re.fullmatch(r"(?:\w )+\w", name):  # A B S T R A C T
        name = name.replace(" ", "")
    for part, names in _NAMES.items():
        if _WORDS.pattern(names).fullmatch(name):
            return ("abstract" if is_opening else "conclusions") if part == "summary" else part
    return None


def _title(document: Document, blocks: Sequence[Block], parts: Sequence[Part]) -> int | None:
    """The block that the parser calls so, or else the largest print of the first page."""
    candidates = [
        position
        for position, block in enumerate(blocks)
        if block.page == blocks[0].page
        and block.kind in {"title", "heading", "paragraph"}
        and not _named_part(block, True, "body")
        and 0 < len(block.text.split()) <= LONGEST_TITLE_WORDS
    ]
    if not candidates:
        return None
    best = max(candidates, key=lambda n: (blocks[n].kind == "title", _size(document, blocks[n])))
    block = blocks[best]
    stands_out = block.kind == "heading" or _size(document, block) > LARGER * _body_size(document)
    is_chapter = _CHAPTER.match(block.text) and block.kind == "heading"
    return best if block.kind == "title" or (stands_out and not is_chapter) else None


def _is_subtitle(document: Document, blocks: Sequence[Block], position: int) -> bool:
    title, block, *rest = blocks[position - 1 : position + 2]
    if block.page != title.page or block.kind not in {"title", "heading", "paragraph"}:
        return False
    text = block.text
    if _NUMBER.match(text) or _AUTHORS.search(text) or _AFTER_ABSTRACT.match(text):
        return False
    size = _size(document, block)
    # The first chapter's heading stands nearer to its text than to the title.
    belongs_to_next = any(
        below.page == block.page
        and below.kind == "paragraph"
        and len(below.text.split()) > LONGEST_TITLE_WORDS
        and below.box.y0 - block.box.y1 < block.box.y0 - title.box.y1
        for below in rest
    )
    is_display = size > LARGER * _body_size(document) or block.kind != "paragraph"
    return is_display and not belongs_to_next and len(text.split()) <= LONGEST_TITLE_WORDS


def _mark_unnamed_abstract(blocks: Sequence[Block], parts: list[Part], start: int) -> None:
    """Some journals print the abstract as the one long paragraph before the first heading."""
    long: list[int] = []
    for position, block in enumerate(blocks[start:], start):
        if block.kind == "heading" and long:
            break
        if block.kind == "paragraph" and len(block.text.split()) >= SHORTEST_ABSTRACT_WORDS:
            long.append(position)
    if len(long) == 1 and blocks[long[0]].page == blocks[0].page:
        is_under_heading = blocks[long[0] - 1].kind == "heading" and long[0] > start
        parts[long[0]] = parts[long[0]] if is_under_heading else "abstract"


def _size(document: Document, block: Block) -> float:
    return median([word.size for word in document.words_of(block)] or [0.0])


def _body_size(document: Document) -> float:
    return median([word.size for page in document.pages[:10] for word in page.words] or [0.0])
