"""Which of the jobs `refine` and `visuals` a run has, and what each does."""

from __future__ import annotations

import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from gleanery.llm.prompts import prompt_file
from gleanery.model.catalog import Catalog
from gleanery.model.paths import DOCUMENT_JSON, ENRICHED_JSON, REFERENCES_BIB
from gleanery.model.settings.models import Role
from gleanery.model.settings.root import Settings

if TYPE_CHECKING:
    from gleanery.jobs.plan import Plan
    from gleanery.jobs.shards import Shard

STAGES = ("refine", "visuals")


@dataclass(frozen=True)
class Enrichment:
    """One job. Each of its `tasks` is named like a prompt."""

    stage: str
    role: Role
    tasks: tuple[str, ...]
    settings: Settings
    is_first: bool = True
    is_last: bool = True

    @property
    def refines(self) -> bool:
        return "outline" in self.tasks

    def source(self, document_id: str) -> Path:
        paths = self.settings.paths
        return paths.document(document_id) if self.is_first else paths.refined(document_id)

    def outputs(self, document_id: str) -> list[Path]:
        """The document, then its bibliography if this job reads that."""
        paths = self.settings.paths
        document = paths.enriched(document_id) if self.is_last else paths.refined(document_id)
        return [document, paths.folder(document_id) / REFERENCES_BIB][: 1 + self.refines]

    def sources(self, catalog: Catalog) -> list[Path]:
        return [self.source(entry.id) for entry in catalog.entries]

    def targets(self, catalog: Catalog) -> list[Path]:
        return [path for entry in catalog.entries for path in self.outputs(entry.id)]

    def ticket(self, plan: Plan) -> Path:
        return plan.stage(
            self.stage,
            code=["enrich", "pdf", "jobs/enrichment.py", "jobs/crops.py", "model/enriched.py"],
            settings=[self.role.identity(), self.tasks],
            files=[prompt_file(self.settings, task) for task in self.tasks],
            libraries=["pymupdf"],
        ).ticket()


def enrichments(settings: Settings) -> dict[str, Enrichment]:
    """By stage, in order. Where one model does everything, it is loaded once, by `visuals`."""
    text, vision, wanted = settings.models.text, settings.models.vision, settings.enrich
    reading = ("outline", "bibliography") if wanted.refine else ()
    looking = ("table",) * wanted.tables + ("figure",) * wanted.figures if vision.model else ()
    if not looking:
        jobs = [Enrichment("refine", text, reading, settings)] if reading else []
    elif not reading or _place(text) == _place(vision):
        jobs = [Enrichment("visuals", vision, reading + looking, settings)]
    else:
        jobs = [
            Enrichment("refine", text, reading, settings, is_last=False),
            Enrichment("visuals", vision, looking, settings, is_first=False),
        ]
    return {job.stage: job for job in jobs}


def final_documents(shard: Shard, name: str) -> list[str]:
    """As inputs of the later stages. Only parsing leaves a receipt that can stand for them."""
    if name == DOCUMENT_JSON:
        return shard.made_by("parse", name)
    return [*shard.made_by("parse"), *shard.files(name)]


def _place(role: Role) -> object:
    return role.provider, role.url, role.concurrency, role.requests_per_minute, role.identity()


def forget_other_enrichments(settings: Settings) -> None:
    """Later stages read `enriched.json` if it is there, so it must go with the job that made it."""
    paths, jobs = settings.paths, enrichments(settings)
    for stage in (stage for stage in STAGES if stage not in jobs):
        if not (ticket := paths.ticket(stage, "all")).exists():
            continue
        for name in (ENRICHED_JSON, REFERENCES_BIB):
            for path in paths.documents.glob(f"*/{name}"):
                path.unlink()
        shutil.rmtree(paths.refined("").parent, ignore_errors=True)
        for path in (paths.notes / f"{stage}.txt", paths.usage(stage), ticket):
            path.unlink(missing_ok=True)
