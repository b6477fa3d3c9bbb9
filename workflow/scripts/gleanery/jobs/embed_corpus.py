"""Embed all documents with `models.embedding`: one job, which owns the model or its rate limit."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

import msgspec

from gleanery.index.additions import all_passages
from gleanery.index.embeddings import write_embeddings
from gleanery.index.layout import Layout
from gleanery.index.models.provided import provided_model
from gleanery.index.passage import Passage
from gleanery.jobs.crops import draw_crops
from gleanery.jobs.embed import read_model
from gleanery.jobs.job import Job
from gleanery.jobs.progress import Progress
from gleanery.llm.embedding.model import EmbeddingModel, as_request, batches
from gleanery.llm.embedding.service import TEXTS_PER_REQUEST, Item
from gleanery.llm.embedding.store import VectorStore
from gleanery.llm.messages import ModelError
from gleanery.llm.model import Conversation
from gleanery.llm.usage import Ledger
from gleanery.model.catalog import Entry
from gleanery.model.document import Region
from gleanery.model.enriched import read_enriched
from gleanery.model.errors import RejectedError
from gleanery.model.files import write_bytes
from gleanery.model.settings.models import Role
from gleanery.model.settings.root import Settings

# Enough to fill batches of like length, and few enough to hold their pictures in memory.
ITEMS_PER_ROUND = 2048


@dataclass
class _Round:
    """Some documents, with the keys of their passages or the reason that they have none."""

    keys: dict[str, list[str]] = field(default_factory=dict)
    failures: dict[str, str] = field(default_factory=dict)
    missing: dict[str, Item] = field(default_factory=dict)


def run(job: Job) -> None:
    settings, layout = job.settings, Layout(job.paths)
    entries, space = job.catalog().entries, read_model(layout)[1]
    store, progress = _store(settings), Progress(job.paths, job.order.stage)
    ledger = Ledger(job.paths.progress / "spent.jsonl", settings.models.budget)
    model = EmbeddingModel(settings.models.embedding, ledger)
    failures: list[str] = []
    try:
        with model:
            for work in _rounds(settings, entries):
                if work.missing and settings.models.replay:
                    raise ModelError(f"{store.path} lacks vectors, and `models.replay` is set.")
                model.embed_into(store, work.missing)
                for name, keys in work.keys.items():
                    write_embeddings(layout.embeddings_of(name), space, store.get(keys))
                    job.wrote(layout.embeddings_of(name))
                    progress.advance()
                for name, failure in work.failures.items():
                    layout.embeddings_of(name).unlink(missing_ok=True)
                    failures.append(failure)
                    progress.advance()
    finally:
        write_bytes(job.paths.usage(job.order.stage), msgspec.json.encode(model.tally))
    write_bytes(job.paths.notes / "embed_corpus.txt", "\n".join(failures).encode())


def ahead(
    settings: Settings, entries: Sequence[Entry]
) -> tuple[Role, Iterable[Conversation[object]]] | None:
    if not (settings.vectors and settings.models.embedding.model):
        return None

    def conversation(missing: dict[str, Item]) -> Conversation[object]:
        groups = batches(missing, TEXTS_PER_REQUEST)
        return (yield [as_request([missing[key] for key in keys]) for keys in groups])

    rounds = _rounds(settings, entries)
    return settings.models.embedding, (conversation(work.missing) for work in rounds)


def _store(settings: Settings) -> VectorStore:
    return VectorStore(settings.store, settings.models.embedding, settings.index.passage_prefix)


def _rounds(settings: Settings, entries: Sequence[Entry]) -> Iterator[_Round]:
    model, store, work = provided_model(settings), _store(settings), _Round()
    for entry in entries:
        document = read_enriched(settings.paths.final_document(entry.id))
        passages = {passage.key: passage for passage in all_passages(document, model)}
        known = store.get(passages)
        try:
            work.missing |= _items(
                settings, entry, [passages[k] for k in passages if k not in known]
            )
            work.keys[entry.id] = [*passages]
        except RejectedError as error:
            work.failures[entry.id] = f"{entry.file} can be found by its words only, since {error}"
        if not 0 < len(work.missing) < ITEMS_PER_ROUND:
            yield work
            work = _Round()
    yield work


def _items(settings: Settings, entry: Entry, passages: list[Passage]) -> dict[str, Item]:
    regions = [Region(passage.page, passage.box) for passage in passages if passage.pictured_in]
    pictures = iter(draw_crops(entry, settings.limits, regions))
    prefix = settings.index.passage_prefix
    return {
        passage.key: Item(prefix + passage.gist, next(pictures) if passage.pictured_in else b"")
        for passage in passages
    }
