"""What the Snakefile needs to know before it can declare its rules."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path

import msgspec

from gleanery.ingest.collect import collect
from gleanery.jobs.claim import claim_results, lock_results
from gleanery.jobs.cleaning import remove_half_written
from gleanery.jobs.fingerprint import code_digest, content_digest, digest, library_version
from gleanery.jobs.job import Ticket
from gleanery.jobs.shards import Shard, make_shards
from gleanery.model.catalog import Catalog, Entry, read_catalog
from gleanery.model.errors import GleaneryError
from gleanery.model.files import write_if_changed
from gleanery.model.paths import WORKFLOW, Paths
from gleanery.model.settings.root import Settings

WHOLE_CORPUS = "all"


@dataclass(frozen=True)
class Plan:
    settings: Settings
    catalog: Catalog
    shards: list[Shard]
    is_launcher: bool
    environments: str = ""
    """A digest of the pins, if jobs run in conda environments."""

    @classmethod
    def make(cls, settings: Settings, *, dry_run: bool, uses_conda: bool = False) -> Plan:
        """List the documents, and leave the list and the settings where jobs find them."""
        paths = settings.paths
        with claim_results(settings, dry_run=dry_run):
            catalog = collect(settings, fetch=not dry_run)
            lock_results(paths)
        write_if_changed(paths.inputs, msgspec.json.encode(catalog))
        shards = make_shards(catalog.entries, settings)
        if not dry_run:
            _record_settings(settings)
            _forget_other_shards(paths, shards)
            remove_half_written(paths)
        pins = content_digest([WORKFLOW / "envs"]) if uses_conda else ""
        return cls(settings, catalog, shards, is_launcher=True, environments=pins)

    @classmethod
    def resume(cls, results: Path, rules: Collection[str]) -> Plan:
        """The launcher's plan, for a cluster job that loads the Snakefile again to run `rules`."""
        settings = recorded_settings(Paths(results))
        catalog = read_catalog(settings.paths.inputs)
        shards = make_shards(catalog.entries, settings)
        # Declaring the other shards' files would make each job pay for the whole corpus.
        own = [shard for shard in shards if any(map(shard.is_read_by, rules))]
        return cls(settings, catalog, own or shards, is_launcher=False)

    def stage(
        self,
        name: str,
        *,
        code: Iterable[str],
        settings: object = None,
        files: Iterable[Path] = (),
        libraries: Iterable[str] = (),
    ) -> Stage:
        """Declare all that a stage's results depend on, besides its input files.

        `name` is a module of `gleanery.jobs`; `code` names further parts of the package.
        """
        modules = [code_digest(module) for module in (f"jobs/{name}.py", *code)]
        fingerprint = digest(modules, settings, content_digest(files))
        return Stage(self, name, fingerprint, {name: library_version(name) for name in libraries})

    def made_by(self, stage: str, *names: str) -> list[str]:
        """The inputs that stand for the artefacts of these names, for every document."""
        return [path for shard in self.shards for path in shard.made_by(stage, *names)]

    def receipts(self, stage: str) -> list[Path]:
        return [shard.receipt(stage) for shard in self.shards]


@dataclass(frozen=True)
class Stage:
    plan: Plan
    name: str
    fingerprint: str
    libraries: dict[str, str]

    def ticket(self, shard: Shard | None = None) -> Path:
        """The input file of this stage's job, or of its job for one shard.

        A file's age holds in any working directory; Snakemake's record of `params` does not.
        """
        if shard is None:
            return self._issue("", [])
        return self._issue(shard.name, [*map(_file_only, shard.entries)])

    def ticket_for(self, task: str) -> Path:
        """The input file of one of this stage's several jobs over the whole corpus."""
        return self._issue(task, [])

    def _issue(self, shard: str, entries: list[Entry]) -> Path:
        path = self.plan.settings.paths.ticket(self.name, shard or WHOLE_CORPUS)
        if self.plan.is_launcher:
            ticket = Ticket(
                self.name, self.fingerprint, self.libraries, shard, entries, self.plan.environments
            )
            write_if_changed(path, msgspec.json.encode(ticket))
        return path


def recorded_settings(paths: Paths) -> Settings:
    """Those of the last run. A cache inside the results has moved with them."""
    if not paths.settings.exists():
        raise GleaneryError(f"There are no results in {paths.root}. Start with `gleanery run`.")
    settings = Settings.model_validate_json(paths.settings.read_bytes())
    cache = settings.cache
    if cache.is_relative_to(settings.results):
        cache = paths.root / cache.relative_to(settings.results)
    return settings.model_copy(update={"results": paths.root, "cache": cache})


def _record_settings(settings: Settings) -> None:
    """With whole paths, since notebooks and the app read them from other folders."""
    folders = {name: getattr(settings, name).resolve() for name in ("results", "store", "cache")}
    text = settings.model_copy(update=folders).model_dump_json(by_alias=True)
    write_if_changed(settings.paths.settings, text.encode())


def _forget_other_shards(paths: Paths, shards: list[Shard]) -> None:
    """Their receipts speak of documents that have left, or moved to another shard."""
    names = {WHOLE_CORPUS, *(shard.name for shard in shards)}
    for receipt in paths.receipt("", "").parent.glob("*/*.json"):
        if receipt.stem not in names:
            receipt.unlink()


def _file_only(entry: Entry) -> Entry:
    """Without what a register says, so that editing the register reruns no shard."""
    return Entry(
        id=entry.id,
        file=entry.file,
        path=entry.path,
        size=entry.size,
        stamp=entry.stamp,
        state=entry.state,
        reason=entry.reason,
    )
