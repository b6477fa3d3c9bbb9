"""`run.json`: the versions, settings, models and inputs that the results were made from."""

import platform
import resource
from collections import defaultdict
from collections.abc import Collection

import msgspec

from gleanery.index.layout import Layout
from gleanery.jobs.fingerprint import code_digest, content_digest, library_version
from gleanery.jobs.job import Job
from gleanery.model.catalog import read_catalog
from gleanery.model.files import write_bytes, write_if_changed
from gleanery.model.paths import Paths
from gleanery.model.settings.models import Role
from gleanery.model.settings.root import Settings

FORMAT_VERSION = 1
# They change no result, and an address may hold a token.
UNRECORDED_SETTINGS = {"export", "cluster"}


class Software(msgspec.Struct):
    """As a job found it, which in a conda environment is not as the launcher has it."""

    fingerprint: str
    python: str
    libraries: dict[str, str]


class JobRecord(msgspec.Struct):
    stage: str
    software: Software
    cpu_seconds: float
    peak_mb: float


def record_job(job: Job) -> None:
    """Called at the end of the job's process, whose children count too."""
    usage = [resource.getrusage(who) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)]
    libraries = {name: library_version(name) for name in job.ticket.libraries}
    unit = 1e6 if platform.system() == "Darwin" else 1e6 / 1024
    record = JobRecord(
        stage=job.ticket.stage,
        software=Software(job.fingerprint, platform.python_version(), libraries),
        cpu_seconds=sum(used.ru_utime + used.ru_stime for used in usage),
        peak_mb=max(used.ru_maxrss for used in usage) / unit,
    )
    write_bytes(job.paths.job_records / f"{job.name}.json", msgspec.json.encode(record))


def job_records(paths: Paths) -> dict[str, JobRecord]:
    files = sorted(paths.job_records.glob("*.json"))
    return {file.stem: msgspec.json.decode(file.read_bytes(), type=JobRecord) for file in files}


def record_run(settings: Settings, targets: list[str], rules: Collection[str]) -> None:
    """It holds no time, so that two runs of the same things write the same bytes."""
    paths = settings.paths
    for file in paths.job_records.glob("*"):
        if file.stem not in rules:
            file.unlink()
    record = {
        "format_version": FORMAT_VERSION,
        "targets": targets,
        "versions": {
            "gleanery": library_version("gleanery"),
            "code": code_digest("."),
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
    for job in job_records(paths).values():
        if job.software not in stages[job.stage]:
            stages[job.stage].append(job.software)
    return stages


def _corpus_files(settings: Settings) -> dict[str, str]:
    return {
        f"{folder.name}/{file.name}": content_digest([file])
        for folder in settings.corpus_folders
        for file in sorted([*folder.glob("*.yaml"), *folder.glob("prompts")])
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
