"""The passages that come with enrichment and with `models.embedding`."""

from collections.abc import Iterator

from gleanery.index.models.embedder import Model
from gleanery.index.passage import Kind, Passage
from gleanery.index.passages import CONTEXT_CHARACTERS, passages_of
from gleanery.model.document import Region
from gleanery.model.enriched import Enriched

GENERATED = "[generated]"
# In points. Anything smaller is an icon, a logo or a stray line.
SHORTEST_FIGURE_SIDE = 48


def all_passages(document: Enriched, model: Model | None) -> list[Passage]:
    """In page order."""
    passages = [*passages_of(document), *_descriptions(document)]
    if model and model.provider:
        titled = {passage.section for passage in passages if passage.kind == "section_title"}
        passages += (title for title in _titles(document) if title.section not in titled)
    if model and model.sees:
        passages += _pictures(document)
    return sorted(passages, key=lambda passage: passage.page)


def _descriptions(document: Enriched) -> Iterator[Passage]:
    figures, sections = {figure.id: figure for figure in document.figures}, _sections(document)
    for said in document.descriptions:
        figure = figures[said.figure]
        text = " ".join(filter(None, [GENERATED, said.generated_caption, said.generated_text]))
        yield Passage(
            "figure_text", figure.page, figure.box, text, "", sections.get(figure.id, ""), figure.id
        )


def _titles(document: Enriched) -> Iterator[Passage]:
    blocks = {block.id: block for block in document.blocks}
    for section in document.sections:
        if section.title and (block := blocks.get(section.heading)):
            yield Passage("section_title", block.page, block.box, section.title, "", section.id)


def _pictures(document: Enriched) -> Iterator[Passage]:
    texts, sections = {block.id: block.text for block in document.blocks}, _sections(document)

    def picture(kind: Kind, region: Region, item: str, caption: str) -> Passage:
        text, section = texts.get(caption, "")[:CONTEXT_CHARACTERS], sections.get(item, "")
        return Passage(kind, region.page, region.box, text, "", section, item, document.sha256)

    for table in document.tables:
        yield from (picture("table_image", r, table.id, table.caption) for r in table.regions)
    for figure in document.figures:
        if min(figure.box.width, figure.box.height) >= SHORTEST_FIGURE_SIDE:
            yield picture(
                "figure_image", Region(figure.page, figure.box), figure.id, figure.caption
            )


def _sections(document: Enriched) -> dict[str, str]:
    """The section of each table and figure."""
    items = {block.id: block.item for block in document.blocks}
    return {items[block]: section.id for section in document.sections for block in section.blocks}
