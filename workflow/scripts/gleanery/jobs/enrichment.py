"""What the jobs `refine` and `visuals` do: take every document through one model."""

import sys
import traceback
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from gleanery.enrich.bibtex import bibtex_of
from gleanery.enrich.charts import propose_points
from gleanery.enrich.plan import Enrichment, enrichments
from gleanery.enrich.refinement import refine
from gleanery.enrich.visuals import describe_figures, transcribe_tables
from gleanery.jobs.cache import Cache
from gleanery.jobs.crops import draw_crops
from gleanery.jobs.job import Job
from gleanery.jobs.model_jobs import model_for
from gleanery.jobs.progress import Progress
from gleanery.llm.conversations import with_completeness
from gleanery.llm.model import Conversation
from gleanery.llm.prompts import read_prompt
from gleanery.model.catalog import Entry
from gleanery.model.digests import digest
from gleanery.model.document import write_document
from gleanery.model.enriched import Enriched, read_enriched
from gleanery.model.errors import GleaneryError, RejectedError
from gleanery.model.files import sha256_of, write_bytes
from gleanery.model.paths import ENRICHED_JSON, REFERENCES_BIB
from gleanery.model.settings.models import Role
from gleanery.model.settings.root import Settings
from gleanery.model.text import PROBLEMS_SHOWN, counted

Ahead = tuple[Role, Iterable[Conversation[object]]] | None


def run_enrichment(job: Job) -> None:
    work = enrichments(job.settings)[job.order.stage]
    prompts, cache = _prompts(work), job.cache()
    progress, summary = Progress(job.paths, work.stage), _Summary()

    def conversation(entry: Entry) -> Conversation[None]:
        source = work.source(entry.id)
        key = digest(job.fingerprint, prompts, sha256_of(source))
        if (document := _restored(cache, key)) is None:
            try:
                enriching = _enriched(work, prompts, entry, source)
                document, is_complete = yield from with_completeness(enriching)
                if is_complete:
                    _keep(cache, key, document)
            except Exception as error:
                if _ends_the_job(error):
                    raise
                traceback.print_exc(file=sys.stderr)
                document = read_enriched(source)
                document.problems.append(f"it was not enriched: {error}")
        document_file, *bibliography = work.outputs(entry.id)
        write_document(document_file, document)
        if work.is_first:
            (job.paths.folder(entry.id) / REFERENCES_BIB).unlink(missing_ok=True)
        for path in bibliography:
            write_bytes(path, bibtex_of(document.references).encode())
        job.wrote(document_file, *bibliography)
        summary.add(entry, document)

    with model_for(job, work.role) as model:
        for _ in model.converse(map(conversation, job.catalog().entries)):
            progress.advance()
    if not work.is_first:
        (job.paths.notes / "refine.txt").unlink(missing_ok=True)  # These notes cover both jobs.
    write_bytes(job.paths.notes / f"{work.stage}.txt", "\n".join(summary.lines()).encode())


def conversations_ahead(stage: str, settings: Settings, entries: Sequence[Entry]) -> Ahead:
    if (work := enrichments(settings).get(stage)) is None:
        return None
    prompts = _prompts(work)

    def conversation(entry: Entry) -> Conversation[object]:
        source = work.source(entry.id)
        try:
            parsed = source if source.exists() else settings.paths.document(entry.id)
            return (yield from _enriched(work, prompts, entry, parsed))
        except RejectedError:
            return None

    return work.role, map(conversation, entries)


def _prompts(work: Enrichment) -> dict[str, str]:
    return {task: read_prompt(work.settings, task) for task in work.tasks}


def _enriched(
    work: Enrichment, prompts: dict[str, str], entry: Entry, source: Path
) -> Conversation[Enriched]:
    document = read_enriched(source)
    draw = partial(draw_crops, entry, work.settings.limits)
    if work.refines:
        yield from refine(document, prompts["outline"], prompts["bibliography"])
    if "table" in prompts:
        yield from transcribe_tables(document, draw, prompts["table"])
    if "figure" in prompts:
        yield from describe_figures(document, draw, prompts["figure"])
    if "chart" in prompts:
        yield from propose_points(document, draw, prompts["chart"])
    return document


def _ends_the_job(error: Exception) -> bool:
    """A full disk or a missing library is no fault of one document."""
    is_general = isinstance(error, GleaneryError | OSError | ImportError)
    return is_general and not isinstance(error, RejectedError)


def _restored(cache: Cache, key: str) -> Enriched | None:
    with TemporaryDirectory() as folder:
        is_kept = cache.restore(key, Path(folder))
        return read_enriched(Path(folder, ENRICHED_JSON)) if is_kept else None


def _keep(cache: Cache, key: str, document: Enriched) -> None:
    with TemporaryDirectory() as folder:
        write_document(Path(folder, ENRICHED_JSON), document)
        cache.keep(key, Path(folder))


@dataclass
class _Summary:
    counts: Counter[str] = field(default_factory=Counter)
    problems: dict[str, list[str]] = field(default_factory=dict)

    def add(self, entry: Entry, document: Enriched) -> None:
        done = Counter(change.action for change in document.changes if not change.refusal)
        self.counts["outline edit"] += done.total() - done["transcribe"] - done["bibliography"]
        self.counts["reference"] += len(document.references)
        self.counts["transcribed table"] += done["transcribe"]
        self.counts["described figure"] += len(document.descriptions)
        self.problems[entry.file] = document.problems

    def lines(self) -> Iterator[str]:
        made = [counted(count, noun) for noun, count in self.counts.items() if count]
        yield f"Enrichment: {', '.join(made) or 'nothing changed'}."
        problems = [f"{file}: {one}" for file, own in sorted(self.problems.items()) for one in own]
        yield from (f"  warning: {problem}" for problem in problems[:PROBLEMS_SHOWN])
        if (more := len(problems) - PROBLEMS_SHOWN) > 0:
            yield f"  and {more:,} more, under `problems` in each {ENRICHED_JSON}"
