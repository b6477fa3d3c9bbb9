"""A job's output: what it was asked, which files it wrote, and what it ran on."""

import os
from pathlib import Path

import msgspec

from gleanery.model.catalog import FORMAT_VERSION, Entry
from gleanery.model.files import require_known_version
from gleanery.model.paths import Paths


class Software(msgspec.Struct):
    """As a job found it, which in a conda environment is not as the launcher has it."""

    fingerprint: str = ""
    python: str = ""
    libraries: dict[str, str] = {}


class Manifest(msgspec.Struct, kw_only=True):
    format_version: int = FORMAT_VERSION
    params: str = ""
    """A digest of its rule's `params`."""
    sizes: dict[str, int] = {}
    """Of the files that are no outputs of the rule, by their path in the results."""
    entries: list[Entry] = []
    software: Software = msgspec.field(default_factory=Software)
    cpu_seconds: float = 0
    peak_mb: float = 0

    def is_intact(self, paths: Paths) -> bool:
        try:
            # Text is far quicker than `Path`, and there are several files for each document.
            found = (os.stat(f"{paths.root}/{name}").st_size for name in self.sizes)  # noqa: PTH116
            return [*found] == [*self.sizes.values()]
        except OSError:
            return False


def read_manifest(path: Path) -> Manifest:
    """An empty one if it is missing or damaged."""
    try:
        manifest = msgspec.json.decode(path.read_bytes(), type=Manifest)
    except (FileNotFoundError, msgspec.DecodeError):
        return Manifest()
    require_known_version(path, manifest.format_version, FORMAT_VERSION)
    return manifest


def manifests(paths: Paths, stage: str = "*") -> dict[Path, Manifest]:
    return {path: read_manifest(path) for path in sorted(paths.manifests.glob(f"{stage}/*.json"))}
