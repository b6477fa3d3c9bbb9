"""`run.json`: the versions, settings, models and inputs that the results were made from."""

from collections import defaultdict

import msgspec

from gleanery.index.layout import Layout
from gleanery.jobs.code import library_version
from gleanery.jobs.manifest import Software, manifests
from gleanery.model.catalog import read_catalog
from gleanery.model.digests import content_digest
from gleanery.model.files import write_if_changed
from gleanery.model.paths import PACKAGE, Paths
from gleanery.model.settings.models import Role
from gleanery.model.settings.root import Settings

FORMAT_VERSION = 1
# They change no result, and an address may hold a token.
UNRECORDED_SETTINGS = {"export", "cluster"}


def record_run(settings: Settings, targets: list[str]) -> None:
    """It holds no time, so that two runs of the same things write the same bytes."""
    paths = settings.paths
    record = {
        "format_version": FORMAT_VERSION,
        "targets": targets,
        "versions": {
            "gleanery": library_version("gleanery"),
            "code": content_digest([PACKAGE]),
            "snakemake": library_version("snakemake"),
        },
        "stages": _software_by_stage(paths),
        "settings": settings.model_dump(mode="json", by_alias=True, exclude=UNRECORDED_SETTINGS),
        "corpus_files": _corpus_files(settings),
        "models": _models(settings),
        "inputs": _inputs(paths),
    }
    write_if_changed(paths.run_record, msgspec.json.format(msgspec.json.encode(record)) + b"\n")


def _software_by_stage(paths: Paths) -> dict[str, list[Software]]:
    """A stage has more than one only if its shards ran on different software."""
    stages: dict[str, list[Software]] = defaultdict(list)
    for path, manifest in manifests(paths).items():
        if manifest.software not in stages[path.parent.name]:
            stages[path.parent.name].append(manifest.software)
    return stages


def _corpus_files(settings: Settings) -> dict[str, str]:
    return {
        f"{folder.name}/{file.name}": content_digest([file])
        for folder in settings.corpus_folders
        for file in sorted(
            [*folder.glob("*.yaml"), *folder.glob("prompts"), *folder.glob("language")]
        )
    }


def _models(settings: Settings) -> dict[str, object]:
    models: dict[str, object] = {
        name: {"name": role.model, "provider": role.provider}
        for name, role in settings.models
        if isinstance(role, Role) and role.model
    }
    if settings.vectors and (fixed := Layout(settings.paths).model).exists():
        models["index"] = msgspec.json.decode(fixed.read_bytes())
    if settings.parse.engine == "doclayout":
        layout = settings.parse.doclayout
        revision = {"revision": content_digest([layout.folder])} if layout.folder else {}
        models["layout"] = {"name": layout.model, **revision}
    return models


def _inputs(paths: Paths) -> list[dict[str, str]]:
    entries = read_catalog(paths.catalog).entries if paths.catalog.exists() else []
    return [{"id": entry.id, "file": entry.file, "sha256": entry.sha256} for entry in entries]
