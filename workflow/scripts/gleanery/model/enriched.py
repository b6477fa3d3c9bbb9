"""What `enriched.json` holds: a document, and what models added to it.

Generated text stands apart from the blocks, so that no reader can take it for print.
"""

from pathlib import Path

import msgspec

from gleanery.model.document import FORMAT_VERSION, Document
from gleanery.model.files import require_known_version


class Change(msgspec.Struct, omit_defaults=True):
    """What a model proposed for a block, table or figure, and why it was not done, if not."""

    action: str
    target: str
    refusal: str = ""


class Description(msgspec.Struct, omit_defaults=True):
    """A model's words about a figure. It gets a caption only if it has no printed one."""

    figure: str
    generated_text: str
    generated_caption: str = ""


class Reference(msgspec.Struct, omit_defaults=True):
    """An entry of a bibliography. `fields` has BibTeX's names and the printed characters."""

    blocks: list[str]
    type: str
    authors: list[str]
    fields: dict[str, str]


class Enriched(Document, kw_only=True):
    changes: list[Change] = []
    descriptions: list[Description] = []
    references: list[Reference] = []
    problems: list[str] = []  # What stayed as parsed for want of a usable reply or picture.


def read_enriched(path: Path) -> Enriched:
    """Reads a `document.json` too, as a document to which nothing was added."""
    document = msgspec.json.decode(path.read_bytes(), type=Enriched)
    require_known_version(path, document.format_version, FORMAT_VERSION)
    return document
