"""Which of the jobs `refine` and `visuals` a run has, and what each does."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from gleanery.llm.prompts import prompt_file
from gleanery.model.paths import REFERENCES_BIB
from gleanery.model.settings.models import Role
from gleanery.model.settings.root import Settings


@dataclass(frozen=True)
class Enrichment:
    """One job. Each of its `tasks` is named like a prompt."""

    stage: str
    role_name: str
    tasks: tuple[str, ...]
    settings: Settings
    is_first: bool = True
    is_last: bool = True

    @property
    def role(self) -> Role:
        return getattr(self.settings.models, self.role_name)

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

    def prompts(self) -> list[Path]:
        return [prompt_file(self.settings, task) for task in self.tasks]


def enrichments(settings: Settings) -> dict[str, Enrichment]:
    """By stage, in order. Where one model does everything, it is loaded once, by `visuals`."""
    text, vision, wanted = settings.models.text, settings.models.vision, settings.enrich
    reading = ("outline", "bibliography") if wanted.refine else ()
    looking = ("table",) * wanted.tables + ("figure",) * wanted.figures + ("chart",) * wanted.charts
    if not (looking and vision.model):
        jobs = [Enrichment("refine", "text", reading, settings)] if reading else []
    elif not reading or _place(text) == _place(vision):
        jobs = [Enrichment("visuals", "vision", reading + looking, settings)]
    else:
        jobs = [
            Enrichment("refine", "text", reading, settings, is_last=False),
            Enrichment("visuals", "vision", looking, settings, is_first=False),
        ]
    return {job.stage: job for job in jobs}


def _place(role: Role) -> object:
    return role.provider, role.url, role.concurrency, role.requests_per_minute, role.identity()
