"""Show a vision model the doubtful tables and the figures of a document."""

import json
from collections.abc import Callable, Sequence

from gleanery.enrich.replies import Schema, record, text, tidy
from gleanery.enrich.tables.doubted import doubted_tables
from gleanery.enrich.tables.transcription import transcribe
from gleanery.llm.messages import Request
from gleanery.llm.model import Conversation
from gleanery.model.document import Region
from gleanery.model.enriched import Description, Enriched

Draw = Callable[[Sequence[Region]], list[bytes]]
"""A PNG of each region."""

# In points. Anything smaller is an icon or a logo.
SHORTEST_FIGURE_SIDE = 48
LONGEST_DESCRIPTION = 800
LONGEST_CAPTION = 160
DESCRIPTION_TOKENS = 400


def transcribe_tables(document: Enriched, draw: Draw, prompt: str) -> Conversation[None]:
    tables = doubted_tables(document)
    regions = [region for table in tables for region in table.regions]
    yield from transcribe(document, tables, draw(regions), prompt)


def describe_figures(document: Enriched, draw: Draw, prompt: str) -> Conversation[None]:
    figures = [
        figure
        for figure in document.figures
        if min(figure.box.width, figure.box.height) >= SHORTEST_FIGURE_SIDE
    ]
    texts = {block.id: block.text for block in document.blocks}
    pictures = draw([Region(figure.page, figure.box) for figure in figures])
    answers = yield [
        _request(texts.get(figure.caption, ""), document.language, png, prompt)
        for figure, png in zip(figures, pictures, strict=True)
    ]
    for figure, answer in zip(figures, answers, strict=True):
        if answer.problem:
            document.problems.append(
                f"page {figure.page}: a figure was not described: {answer.problem}"
            )
        elif said := tidy(answer.data["description"]):
            caption = tidy(answer.data.get("caption", ""))
            document.descriptions.append(Description(figure.id, said, caption))


def _request(caption: str, language: str, png: bytes, prompt: str) -> Request:
    known = {"language": language or "en", "printed_caption": caption or None}
    user = json.dumps(known, ensure_ascii=False)
    schema = description_schema(has_caption=bool(caption))
    return Request(prompt, user, schema, (png,), DESCRIPTION_TOKENS)


def description_schema(*, has_caption: bool) -> Schema:
    caption = {} if has_caption else {"caption": text(LONGEST_CAPTION)}
    return record(description=text(LONGEST_DESCRIPTION), **caption)
