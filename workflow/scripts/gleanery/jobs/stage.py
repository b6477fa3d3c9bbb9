"""What a stage depends on, in the forms that a rule takes: inputs, params and resources."""

import os
import shlex
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace
from snakemake.io import ancient

from gleanery.jobs.code import code_of, stage_file
from gleanery.jobs.job import Order
from gleanery.jobs.manifest import read_manifest
from gleanery.jobs.plan import NOW, Plan, ending_run
from gleanery.jobs.resources import TORCH_PYTHON, Demand
from gleanery.llm.retrying import has_more_to_ask
from gleanery.model.catalog import Entry
from gleanery.model.digests import content_digest, digest
from gleanery.model.paths import JOB_SCRIPT
from gleanery.model.settings.declared import values_of
from gleanery.model.settings.models import Role


@dataclass
class Stage:
    plan: Plan
    name: str
    """Its job is `run` in the module of this name."""
    _: KW_ONLY
    task: str = ""
    """Tells apart the rules of one stage, as the wildcard `shard` does its jobs."""
    depends: Sequence[str] = ()
    """The settings that decide its results."""
    uses: Sequence[str] = ()
    """Further settings, which say only where things are or how to reach them. It sees no others."""
    files: Callable[[], Iterable[Path]] = tuple
    """The user's files that it reads. Asked for only if the run needs this stage."""
    also: object = None
    """Whatever else calls for its jobs again."""
    reads_documents: bool = True
    is_due: bool = False
    role: Role | None = None
    gpus: int = 0
    needs_torch: bool = False
    on_launcher: bool = False
    """Whether it runs on the launcher's Python even where rules have conda environments."""
    fetched: Sequence[str] = ()
    """The manifest of the job that downloads its model, which it then loads with no network."""

    def __post_init__(self) -> None:
        self.plan.stages.add(self.name)
        self.settings = values_of(self.plan.settings, self.depends)
        if self.role and has_more_to_ask(self.plan.settings, self.name, self.role):
            self.is_due = True

    def manifest(self, shard: str = "") -> str:
        return str(self.plan.settings.paths.manifest(self.name, shard or self.task))

    def manifests(self, _wildcards: Any) -> list[str]:
        return [*map(self.manifest, self.plan.shards)]

    def code(self, _wildcards: Any) -> str:
        return code_of(stage_file(self.name), *(f for f in self._files if f.suffix == ".ipynb"))

    def members(self, wildcards: Any) -> str:
        """A digest of the documents and files that the job reads."""
        if wildcards.get("shard"):
            return digest([*map(_file_only, self._entries(wildcards))], self._others)
        return digest(self.reads_documents and self.plan.catalog, self._others)

    def inputs(self, wildcards: Any) -> list[object]:
        """Its files, and the present moment if its last job had other params or lost a file.

        Snakemake keeps params in the working folder, and so misses what was done from another.
        """
        paths, shard = self.plan.settings.paths, wildcards.get("shard", self.task)
        with ending_run():
            last = read_manifest(paths.manifest(self.name, shard))
        if self._params(wildcards) == last.params and last.is_intact(paths) and not self.is_due:
            return [*self._files, *self.fetched, ancient(NOW)]
        self.plan.outdated.add((self.name, shard))
        return [*self._files, *self.fetched, NOW]

    def job(self, wildcards: Any, threads: int) -> str:
        """Jobs run this very code: on the launcher's Python, or on their conda environment's."""
        shard, params = wildcards.get("shard", self.task), self._params(wildcards)
        order = Order(self.name, shard, [*self.depends], [*self.uses], params)
        words = ["-P", str(JOB_SCRIPT), msgspec.json.encode(order).decode(), str(threads)]
        python, conda = sys.executable, os.environ.get("CONDA_PREFIX", "")
        if self.on_launcher:
            return shlex.join([python, *words])
        if self.needs_torch or (self.role and self.role.provider == "transformers"):
            python = os.environ.get(TORCH_PYTHON, python)
        is_outside = f'[ "${{CONDA_PREFIX-}}" = {shlex.quote(conda)} ]'
        choice = f"if {is_outside}; then python={shlex.quote(python)}; else python=python; fi"
        offline = 'HF_HUB_OFFLINE="${HF_HUB_OFFLINE-1}" ' if self.fetched else ""
        return f'{choice}; {offline}"$python" {shlex.join(words)}'

    @property
    def resources(self) -> dict[str, object]:
        demand = Demand(self.name, self.plan.settings.cluster, self.role, self.gpus)
        return {
            "mem_mb": lambda wildcards, attempt: demand.memory_mb(
                self._entries(wildcards), attempt
            ),
            "runtime": lambda wildcards, attempt: demand.minutes(self._entries(wildcards), attempt),
            **demand.placement(),
        }

    @cached_property
    def _files(self) -> list[Path]:
        with ending_run():
            return [*self.files()]

    @cached_property
    def _others(self) -> str:
        with ending_run():
            return digest(content_digest(self._files), self.also)

    def _params(self, wildcards: Any) -> str:
        return digest(self.members(wildcards), self.settings, self.code(wildcards))

    def _entries(self, wildcards: Any) -> list[Entry]:
        if shard := wildcards.get("shard"):
            return self.plan.shards[shard]
        return self.plan.listed.entries if self.plan.listed else []


def _file_only(entry: Entry) -> Entry:
    """Without what a register says, so that editing the register reruns no shard."""
    said = {"group_key": "", "published": "", "supersedes": "", "is_current": True}
    return replace(entry, metadata={}, warnings=[], **said)
