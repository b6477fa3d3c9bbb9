"""From a register to the catalog."""

import os
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from gleanery.ingest.editions import chain_editions
from gleanery.ingest.folder import file_entry
from gleanery.ingest.links import file_name, without_login
from gleanery.ingest.register.groups import described, in_order
from gleanery.ingest.register.lines import LINK
from gleanery.ingest.register.memory import recall
from gleanery.ingest.register.notes import Notes
from gleanery.ingest.register.places import Place, Places
from gleanery.ingest.register.rows import Row, read_rows, rows_as_json
from gleanery.ingest.remote.web import linked_entries
from gleanery.ingest.tables import derive_tables
from gleanery.model.catalog import Catalog, Entry, Scalar
from gleanery.model.errors import GleaneryError, nearest
from gleanery.model.settings.ingest import IngestSettings
from gleanery.model.settings.root import Settings


@dataclass
class _Document:
    place: Place
    rows: list[Row]
    is_listed: bool
    """False for an edition that only an earlier export of the register names."""
    versions: list[Entry] = field(default_factory=list)


def collect_register(path: Path, settings: Settings, *, fetch: bool) -> Catalog:
    ingest, notes = settings.ingest, Notes()
    rows = read_rows(path, settings, notes)
    _require_known_columns(ingest, rows)
    places = Places(path, ingest)
    placed = _rows_that_count(rows, places, notes)
    if not placed:
        raise GleaneryError(
            "\n".join([f"The register {path} lists no document.", *notes.summary()])
        )
    earlier = []
    if ingest.key:
        earlier = recall([row for _, row in placed], ingest.key, settings.store, notes, save=fetch)
    recalled = [(place, row) for row in earlier if (place := places.named(row))]
    documents = _documents(placed, recalled, ingest)
    _locate(documents, settings, fetch=fetch)
    documents = _without_empty_editions(documents)
    entries = [
        entry
        for document in documents
        for entry in described(document.versions, document.rows, ingest, notes)
    ]
    tables = derive_tables(
        ingest, _table_rows(documents), lambda file: rows_as_json(path.parent / file, settings)
    )
    if fetch:
        notes.report(settings.paths)
    return Catalog(entries=chain_editions(entries), tables=tables)


def _require_known_columns(settings: IngestSettings, rows: list[Row]) -> None:
    known = {"group", *settings.columns, *(rows[0].values if rows else ())}
    named: dict[str, Sequence[str | None]] = {
        "key": [settings.key],
        "joint": [settings.joint],
        "group_by": settings.group_by,
    }
    for setting, names in named.items():
        for name in names:
            if name and name not in known:
                raise GleaneryError(
                    f"`ingest.{setting}`: there is no column `{name}`. "
                    f"Did you mean `{nearest(name, known)}`?"
                )


def _rows_that_count(rows: list[Row], places: Places, notes: Notes) -> list[tuple[Place, Row]]:
    placed = []
    for row in rows:
        if override := places.override(row):
            row.unmet.pop(LINK, None)
        if row.unmet:
            notes.leave_out(row.line, next(iter(row.unmet.values())))
        elif place := override or places.named(row):
            if link := row.values.get(LINK):
                row.values[LINK] = without_login(str(link))
            placed.append((place, row))
            for fault in row.faults:
                notes.warn(row.line, fault)
        else:
            notes.leave_out(row.line, "it names no document")
    for name in sorted(places.unused_overrides):
        notes.remark(f"the override for {name} matches no row")
    return placed


def _documents(
    placed: list[tuple[Place, Row]], recalled: list[tuple[Place, Row]], settings: IngestSettings
) -> list[_Document]:
    listed = {place.identity for place, _ in placed}
    sharing = defaultdict(list)
    for place, row in placed + recalled:
        sharing[place.identity].append((place, row))
    return [
        _Document(
            place=min((place for place, _ in members), key=lambda place: place.file),
            rows=in_order([row for _, row in members], settings),
            is_listed=identity in listed,
        )
        for identity, members in sorted(sharing.items(), key=lambda item: item[0])
    ]


def _locate(documents: list[_Document], settings: Settings, *, fetch: bool) -> None:
    remote = [document for document in documents if document.place.path is None]
    listed = [document.place.file for document in remote if document.is_listed]
    replaced = [document.place.file for document in remote if not document.is_listed]
    versions = linked_entries(listed, settings, fetch=fetch)
    versions |= linked_entries(replaced, settings, fetch=False)
    for document in documents:
        place = document.place
        if place.path is None:
            document.versions = versions[place.file]
            continue
        entry = file_entry(place.path, place.file, settings.paths, save=fetch)
        if not os.path.lexists(place.path):
            entry = replace(entry, state="unreachable", reason="there is no such file")
        document.versions = [entry]


def _without_empty_editions(documents: list[_Document]) -> list[_Document]:
    """A replaced link stays only if it left a file that no listed link gives."""
    listed = {"", *(entry.path for one in documents if one.is_listed for entry in one.versions)}
    return [one for one in documents if one.is_listed or one.versions[-1].path not in listed]


def _table_rows(documents: list[_Document]) -> list[dict[str, Scalar]]:
    return [
        {"document_id": entry.id, "file_name": file_name(entry.file), **row.values}
        for document in documents
        for entry in document.versions
        for row in document.rows
    ]
