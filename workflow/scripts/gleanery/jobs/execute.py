"""Run one job, and write its manifest."""

import gc
import importlib
import os
import platform
import resource
import sys
from pathlib import Path

import msgspec

from gleanery.jobs.cache import using_cache
from gleanery.jobs.claim import lock_job
from gleanery.jobs.code import libraries_behind, stage_file
from gleanery.jobs.job import RESULTS_VARIABLE, Job, Order
from gleanery.jobs.manifest import Manifest, Software
from gleanery.model.files import write_bytes
from gleanery.model.paths import Paths
from gleanery.model.settings.recorded import recorded_settings


def job_of(order: str, threads: int) -> Job:
    if not (results := os.environ.get(RESULTS_VARIABLE)):
        sys.exit("gleanery: jobs need the Snakefile's `onstart`. Leave out --no-hooks.")
    settings = recorded_settings(Paths(Path(results)))
    return Job(settings, msgspec.json.decode(order, type=Order), threads)


def execute(job: Job) -> None:
    """A stage's `run` may return documents, to say what became of them."""
    stage, keys = job.order.stage, job.manifest.with_suffix(".keys")
    with lock_job(job.paths, job.name), using_cache(job.settings.cache, job.paths, keys):
        libraries = libraries_behind(stage_file(stage))
        software = Software(job.fingerprint, platform.python_version(), libraries)
        module = importlib.import_module(f"gleanery.jobs.{stage}")
        gc.freeze()
        gc.enable()
        entries = module.run(job)
        usage = [*map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))]
        unit = 1e6 if platform.system() == "Darwin" else 1e6 / 1024
        manifest = Manifest(
            params=job.order.params,
            sizes=job.sizes,
            entries=entries or [],
            software=software,
            cpu_seconds=sum(used.ru_utime + used.ru_stime for used in usage),
            peak_mb=max(used.ru_maxrss for used in usage) / unit,
        )
        write_bytes(job.manifest, msgspec.json.encode(manifest))
