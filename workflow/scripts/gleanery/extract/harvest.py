"""Run a spec on one parsed document."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element

from gleanery.extract.bundles.classify import Example
from gleanery.extract.bundles.split import split_document
from gleanery.extract.gate.attached import compare_with_attached
from gleanery.extract.gate.conflicts import settle_conflicts
from gleanery.extract.gate.identity import assign_ids, link_parents
from gleanery.extract.gate.judge import Gate
from gleanery.extract.gate.places import Places
from gleanery.extract.gate.verify import Verifier
from gleanery.extract.proposal import Source
from gleanery.extract.registry import known_readers
from gleanery.extract.spec.model import Spec
from gleanery.model.collector import rare_collections
from gleanery.model.document import Document
from gleanery.model.record import Part, Record
from gleanery.model.settings.records import RecordSettings
from gleanery.pdf.attachments import attached_xml
from gleanery.pdf.characters import PageCharacters
from gleanery.pdf.files import load_page, open_pdf

if TYPE_CHECKING:
    import pymupdf

    from gleanery.pdf.ink import PageInk

WHOLE_FILE = "document"

Recall = Callable[[str, Callable[[], list[Record]]], list[Record]]
"""Gives a record type's records from an earlier run, or else calls the function to read them."""


def harvest_document(
    document: Document,
    spec: Spec,
    *,
    pdf: Path,
    settings: RecordSettings | None = None,
    parts: Sequence[Part] | None = None,
    recall: Recall = lambda _, read: read(),
) -> list[Record]:
    """The records of every type and status. `pdf` is the file that `document` was parsed from."""
    if not document.pages or not spec.records:
        return []
    settings = settings or RecordSettings()
    parts = find_parts(document, spec, settings) if parts is None else parts
    found: dict[str, list[Record]] = {}
    # The gate makes an object for each character.
    with rare_collections(), open_pdf(pdf) as opened:
        verifier = Verifier(lambda number: PageCharacters(load_page(opened, number)))
        ink_of = lru_cache(maxsize=2)(partial(_ink, opened, document))
        harvest = _Harvest(
            document, spec, parts, verifier, ink_of, settings, found, partial(attached_xml, opened)
        )
        for name in spec.records:
            found[name] = recall(name, partial(harvest.read, name))
    return [record for records in found.values() for record in records]


def find_parts(
    document: Document,
    spec: Spec,
    settings: RecordSettings,
    *,
    examples: Iterable[Example] = (),
    decided: Iterable[Part] = (),
) -> list[Part]:
    """The documents inside a file. A spec without document types takes each file as one."""
    if not spec.documents:
        return [Part(WHOLE_FILE, 1, len(document.pages))] if document.pages else []
    return split_document(
        document, spec.documents, examples=examples, decided=decided, threshold=settings.confidence
    )


def _ink(pdf: pymupdf.Document, document: Document, number: int) -> PageInk:
    """Few readers look at a page's picture, so OpenCV is imported only when one does."""
    from gleanery.pdf.ink import PageInk

    return PageInk(load_page(pdf, number), document.page(number).words)


@dataclass
class _Harvest:
    document: Document
    spec: Spec
    parts: Sequence[Part]
    verifier: Verifier
    ink_of: Callable[[int], PageInk]
    settings: RecordSettings
    found: Mapping[str, list[Record]]
    attachments: Callable[[], Iterable[tuple[str, Element]]]

    @cached_property
    def places(self) -> Places:
        return Places(self.document)

    def read(self, name: str) -> list[Record]:
        kind = self.spec.records[name]
        records = []
        for part in self.parts:
            if part.type and (not kind.document or part.type in kind.document):
                records += self._read_part(name, part)
        # Of several records in a file, it is not known which one an attachment is about.
        if len(records) == 1 and any(field.attached for field in kind.fields.values()):
            compare_with_attached(records[0], kind, list(self.attachments()))
        assign_ids(records)
        return records

    def _read_part(self, name: str, part: Part) -> list[Record]:
        kind = self.spec.records[name]
        pages = range(part.first_page, part.last_page + 1)
        parents = [
            record
            for record in self.found.get(kind.parent or "", [])
            if record.page in pages and record.status != "refused"
        ]
        source = Source(
            self.document,
            [self.document.page(number) for number in pages],
            part.type,
            kind,
            self.spec.vocabularies_of(kind),
            parents,
            self.spec.overlays,
            self.ink_of,
        )
        gate = Gate(name, source, self.verifier, self.places, self.settings)
        records = []
        for reader in kind.readers():
            for proposal in known_readers()[reader].read(source):
                if part.needs_review:
                    proposal.doubts.append("the type or the pages of its document are uncertain")
                records.append(gate.judge(proposal, reader))
        link_parents(records, parents)
        return settle_conflicts(records, kind)
