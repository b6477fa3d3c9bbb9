"""Find the regions on every page of one shard with PP-DocLayoutV3."""

import importlib.util
from functools import partial
from pathlib import Path

from gleanery.jobs.hashing import hashed_members
from gleanery.jobs.job import Job
from gleanery.jobs.runner import Step, run_step
from gleanery.model.catalog import Entry
from gleanery.model.digests import content_digest
from gleanery.model.errors import GleaneryError
from gleanery.parse.doclayout.layout import LAYOUT_JSON, Layout, layout_folder, write_layout


def run(job: Job) -> None:
    _load_torch()
    from gleanery.parse.doclayout.detector import Detector
    from gleanery.pdf.files import open_pdf

    detector = Detector(job.settings.parse.doclayout)
    weights = content_digest([detector.folder])

    def detect(entry: Entry, folder: Path) -> None:
        if entry.state != "ok":
            write_layout(folder, Layout(failure=entry.reason))
            return
        with open_pdf(Path(entry.path), job.settings.limits.pages) as pdf:
            write_layout(folder, detector.detect(pdf))

    step = Step(
        key=lambda entry: (weights, entry.sha256, entry.state, entry.reason),
        build=detect,
        fail=lambda _, folder, reason: write_layout(folder, Layout(failure=reason)),
        owns=[LAYOUT_JSON],
    )
    run_step(job, hashed_members(job), step, into=partial(layout_folder, job.paths))


def _load_torch() -> None:
    """Before PyMuPDF, which would load the system's C++ library, too old for conda's torch."""
    if not all(map(importlib.util.find_spec, ("torch", "torchvision", "transformers"))):
        raise GleaneryError(
            "parse.engine=doclayout needs torch, torchvision and transformers. Add `--sdm conda`, "
            "or set GLEANERY_TORCH_PYTHON to the Python of an environment from envs/torch.yaml."
        )
    importlib.import_module("torch")
