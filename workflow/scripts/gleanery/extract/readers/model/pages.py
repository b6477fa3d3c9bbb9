"""Ask about the parts of a bundle whose type or pages the splitter doubts."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from gleanery.extract.bundles.document_type import DocumentType
from gleanery.extract.bundles.split import DEFAULT_TYPE
from gleanery.extract.readers.model.excerpts import Excerpt, Excerpts, Sheet, Span
from gleanery.extract.readers.model.pointers import TOKENS_PER_POINTER, Schema, object_of
from gleanery.extract.readers.model.task import Prompts
from gleanery.extract.values.vocabulary import fold
from gleanery.llm.messages import Answer, Request
from gleanery.model.document import Document
from gleanery.model.record import Part

# A longer part is left to a person.
MOST_PAGES = 12
# In characters: how much of the top of each page is shown.
PAGE_OPENING = 600
WORDS_SHOWN = 6

Types = Mapping[str, DocumentType]


class PartQuestion:
    """Shows a part between its two neighbouring pages, and asks what each page is."""

    def __init__(self, part: Part, document: Document, types: Types, cutter: Excerpts) -> None:
        self._part, self._types = part, types
        last = min(part.last_page + 1, len(document.pages))
        pages = range(max(part.first_page - 1, 1), last + 1)
        tops = {page: _top(cutter.of_pages(range(page, page + 1))) for page in pages}
        self._sheets = {page: Sheet([Excerpt(0, top, [])]) for page, top in tops.items() if top}
        self._own = [page for page in self._sheets if part.first_page <= page <= part.last_page]

    @property
    def can_be_asked(self) -> bool:
        return 0 < len(self._own) <= MOST_PAGES

    def request(self, prompts: Prompts) -> Request:
        kinds = (
            f"- {name}: {', '.join((kind.titles + kind.words)[:WORDS_SHOWN])}"
            for name, kind in self._types.items()
        )
        return Request(
            "\n\n".join([prompts.pages, "\n".join([*kinds, f"- {DEFAULT_TYPE}: anything else"])]),
            "\n\n".join(f"page_{n}:\n{sheet.render()}" for n, sheet in self._sheets.items()),
            pages_schema([*self._sheets], self._types),
            max_tokens=TOKENS_PER_POINTER * (len(self._sheets) + 1),
        )

    def parts(self, answer: Answer) -> list[Part]:
        """Agreement settles a part. One of no known type takes the model's, still for review."""
        part = self._part
        if answer.problem:
            return [part]
        said = {page: answer.data[f"page_{page}"] for page in self._sheets}
        starts = [page for page in self._own if said[page]["starts"] or page == self._own[0]]
        if not all(self._is_backed(page, said[page]) for page in starts):
            return [part]
        ends_hold = all(said[n]["starts"] for n in said if n == starts[0] or n > part.last_page)
        if ends_hold and len(starts) == 1 and all(said[n]["type"] == part.type for n in self._own):
            return [replace(part, needs_review=False)]
        if part.type != DEFAULT_TYPE:
            return [part]
        firsts, lasts = (
            [part.first_page, *starts[1:]],
            [*(n - 1 for n in starts[1:]), part.last_page],
        )
        return [
            replace(part, type=said[start]["type"], first_page=first, last_page=last)
            for start, first, last in zip(starts, firsts, lasts, strict=True)
        ]

    def _is_backed(self, page: int, said: Mapping[str, Any]) -> bool:
        """The span must print one of the type's titles or words."""
        span, kind = self._sheets[page].span(int(said["span"])), self._types.get(said["type"])
        signs = (
            [fold(sign.removesuffix("...")) for sign in kind.titles + kind.words] if kind else []
        )
        return span is not None and (not signs or any(sign in fold(span.text) for sign in signs))


def pages_schema(numbers: Sequence[int], types: Types) -> Schema:
    page = {
        "span": {"type": "integer"},
        "type": {"type": "string", "enum": list(dict.fromkeys([*types, DEFAULT_TYPE]))},
        "starts": {"type": "boolean"},
    }
    pages = {f"page_{number}": {"$ref": "#/$defs/page"} for number in numbers}
    return object_of(pages) | {"$defs": {"page": object_of(page)}}


def _top(excerpts: Sequence[Excerpt]) -> list[Span]:
    spans: list[Span] = []
    room = PAGE_OPENING
    for span in dict.fromkeys(span for e in excerpts for span in (*e.around, *e.body)):
        if room > 0:
            spans.append(
                Span(
                    span.passage,
                    span.start,
                    min(span.end, span.start + PAGE_OPENING),
                    "sentence",
                    span.page,
                )
            )
            room -= span.end - span.start
    return spans
