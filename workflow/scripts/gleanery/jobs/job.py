"""What a job is told, and how it reads that."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import msgspec

from gleanery.jobs.fingerprint import digest, library_version
from gleanery.model.catalog import Catalog, Entry, read_catalog, write_catalog
from gleanery.model.paths import Paths
from gleanery.model.settings.root import Settings


class Ticket(msgspec.Struct):
    """A job's input file. It is rewritten only when the job has something new to do."""

    stage: str
    fingerprint: str
    libraries: dict[str, str]
    shard: str = ""
    entries: list[Entry] = []
    environments: str = ""


@dataclass(frozen=True)
class Job:
    settings: Settings
    ticket: Ticket
    threads: int = 1

    @classmethod
    def load(cls, ticket: Path, threads: int) -> Job:
        # Tickets lie in work/tickets/<stage>/, settings in work/.
        settings = ticket.parents[2] / Paths(Path()).settings.name
        return cls(
            Settings.model_validate_json(settings.read_bytes()),
            msgspec.json.decode(ticket.read_bytes(), type=Ticket),
            threads,
        )

    @property
    def name(self) -> str:
        return "_".join(filter(None, (self.ticket.stage, self.ticket.shard)))

    @property
    def paths(self) -> Paths:
        return self.settings.paths

    @cached_property
    def fingerprint(self) -> str:
        """The stage's code and settings, with the libraries that this job really runs on."""
        return digest(self.ticket.fingerprint, [*map(library_version, self.ticket.libraries)])

    def entries_after(self, stage: str) -> list[Entry]:
        """This shard's documents as an earlier stage left them."""
        return read_catalog(self.paths.receipt(stage, self.ticket.shard)).entries

    def write_receipt(self, entries: list[Entry]) -> None:
        receipt = self.paths.receipt(self.ticket.stage, self.ticket.shard)
        write_catalog(receipt, Catalog(entries=entries))

    def catalog(self) -> Catalog:
        """All documents, parsed. The rule must have `CATALOG` among its inputs."""
        return read_catalog(self.paths.catalog)
