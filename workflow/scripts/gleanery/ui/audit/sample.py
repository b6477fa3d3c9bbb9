"""Draw a sample of one record type, and keep it.

It lies in the store, since a later run changes what there was to draw from.
"""

from __future__ import annotations

import heapq
from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from pathlib import Path

import msgspec

from gleanery.extract.review.decisions import new_id
from gleanery.model.catalog import Entry
from gleanery.model.digests import digest
from gleanery.model.errors import GleaneryError
from gleanery.model.files import require_known_version, write_bytes
from gleanery.model.paths import audit_files, audits_folder
from gleanery.model.record import Record
from gleanery.ui.standing import Standing

FORMAT_VERSION = 1
SIZE = 100
LARGEST_SIZE = 10_000
DIGEST_LENGTH = 12
SAMPLES_KEPT = 32


class Drawn(msgspec.Struct):
    document_id: str
    file: str
    sha256: str
    record: Record


class Sample(msgspec.Struct, kw_only=True):
    format_version: int = FORMAT_VERSION
    id: str
    """Sorts by time, as those of decisions do."""
    type: str
    seed: int
    drawn: list[Drawn]
    population: dict[str, str]
    """The digest of each accepted record, by its `name_of`."""


def samples_of(standing: Standing) -> dict[str, list[Sample]]:
    """By record type, oldest first."""
    found: dict[str, list[Sample]] = {}
    for sample in map(_read, audit_files(standing.store.store)):
        found.setdefault(sample.type, []).append(sample)
    return found


def next_seed(earlier: Sequence[Sample]) -> int:
    return max((sample.seed for sample in earlier), default=0) + 1


def draw_missing(
    standing: Standing, types: Sequence[str], size: int | None, seed: int | None, new: bool
) -> list[Sample]:
    """For each type that has accepted records and no sample, or none with this seed."""
    earlier, drawn = samples_of(standing), []
    for name in types or standing.results.record_types():
        last = earlier[name][-1] if name in earlier else None
        if last and not new and seed in (None, last.seed):
            if size is not None and min(size, len(last.population)) != len(last.drawn):
                raise GleaneryError(
                    f"The sample of {name} has {len(last.drawn):,} records. --new draws another."
                )
        elif types or any(r.status == "accepted" for _, r in records_of(standing, name)):
            drawn.append(draw(standing, name, SIZE if size is None else size, seed))
    if not (drawn or earlier):
        raise GleaneryError("No record is accepted, so there is nothing to draw.")
    return drawn


def draw(standing: Standing, record_type: str, size: int = SIZE, seed: int | None = None) -> Sample:
    """The records whose hash with the seed is least, so the order of the files plays no part."""
    earlier = samples_of(standing).get(record_type, [])
    seed = next_seed(earlier) if seed is None else seed
    if any(sample.seed == seed for sample in earlier):
        raise GleaneryError(
            f"Seed {seed} has drawn a sample of {record_type} before. It would draw the records "
            "that have since been corrected, and find no errors. Choose another."
        )
    if not 1 <= size <= LARGEST_SIZE:
        raise GleaneryError(f"A sample has between 1 and {LARGEST_SIZE:,} records.")
    sample = Sample(id=new_id(), type=record_type, seed=seed, drawn=[], population={})

    def accepted() -> Iterator[Drawn]:
        for entry, record in records_of(standing, record_type):
            if record.status == "accepted":
                sample.population[name_of(entry.id, record)] = digest_of(record)
                yield Drawn(entry.id, entry.file, entry.sha256, record)

    def rank(one: Drawn) -> str:
        return digest(seed, one.sha256, one.file, one.record.id)

    sample.drawn = heapq.nsmallest(size, accepted(), key=rank)
    if not sample.drawn:
        raise GleaneryError(f"No {record_type} is accepted, so there is nothing to draw.")
    path = audits_folder(standing.store.store) / f"{sample.id}.json"
    write_bytes(path, msgspec.json.Encoder(decimal_format="number").encode(sample))
    return sample


def records_of(standing: Standing, record_type: str) -> Iterator[tuple[Entry, Record]]:
    """With every stored decision applied. Of the others, only those that are accepted."""
    results, touched = standing.results, standing.touched()
    decided = {entry.id for entry in touched}
    with results.select(record_type, "accepted") as selection:
        rows = (row for row in selection.rows() if row.document_id not in decided)
        yield from ((results.entry(row.document_id), row.record) for row in rows)
    for entry in touched:
        records = standing.of(entry).records.values()
        yield from ((entry, record) for record in records if record.type == record_type)


def name_of(document_id: str, record: Record) -> str:
    return f"{document_id}/{record.id}"


def digest_of(record: Record) -> str:
    """Of what a table shows of it."""
    said = [
        (name, _plain(field.value), field.unit, field.qualifier, _plain(field.high))
        for name, field in record.fields.items()
    ]
    return digest(said)[:DIGEST_LENGTH]


def _plain(value: object) -> object:
    """A stored `5` comes back as an integer, and `5.0` as a decimal."""
    is_number = isinstance(value, Decimal | int) and not isinstance(value, bool)
    return f"{Decimal(str(value)).normalize():f}" if is_number else value


@lru_cache(maxsize=SAMPLES_KEPT)
def _read(path: Path) -> Sample:
    try:
        sample = msgspec.json.Decoder(Sample, float_hook=Decimal).decode(path.read_bytes())
    except msgspec.DecodeError as error:
        raise GleaneryError(f"The sample {path} is damaged: {error}.") from error
    require_known_version(path, sample.format_version, FORMAT_VERSION)
    return sample
