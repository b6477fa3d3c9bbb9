"""What a harvest depends on, at the finest grain at which it can be redone."""

import sys
from pathlib import Path

from gleanery.extract.notes import NOTES
from gleanery.extract.review.decisions import DecisionStore
from gleanery.extract.spec.load import load_spec
from gleanery.extract.spec.model import Spec
from gleanery.jobs.fingerprint import content_digest, digest
from gleanery.jobs.plan import Plan
from gleanery.jobs.shards import Shard
from gleanery.model.errors import GleaneryError
from gleanery.model.files import write_if_changed
from gleanery.model.paths import HARVEST, Paths
from gleanery.model.settings.root import Settings


def planned_spec(plan: Plan) -> Spec:
    """The corpus's spec, or the end of the run with a message and no traceback."""
    try:
        spec = load_spec(plan.settings)
        parts_digest(spec)
    except GleaneryError as error:
        sys.exit(f"gleanery: {error}")
    return spec


def harvest_stamp(plan: Plan, spec: Spec, document_file: str) -> Path:
    """An input file that changes with the spec and with the review decisions.

    They are not in the stage's fingerprint, which is in every cache key: a new decision or field
    starts the jobs again, but these restore all that it does not touch.
    """
    path = plan.settings.paths.work / "harvest.stamp"
    if plan.is_launcher:
        decisions = [file.name for file in DecisionStore(plan.settings.store).files()]
        is_draft = asks_model(plan.settings, spec)
        stamp = digest(parts_digest(spec), type_digests(spec), decisions, is_draft, document_file)
        write_if_changed(path, stamp.encode())
    return path


def asks_model(settings: Settings, spec: Spec) -> bool:
    return bool(settings.models.text.model and (spec.records or spec.documents))


def draft_folder(paths: Paths, document_id: str) -> Path:
    """Where the spec readers' harvest waits for the model reader."""
    return paths.work / "before_model" / document_id


def harvest_outputs(shard: Shard, *, is_draft: bool) -> list[str]:
    if not is_draft:
        return shard.outputs("harvest", HARVEST, NOTES)
    folders = (draft_folder(shard.paths, entry.id) for entry in shard.entries)
    return [str(folder / name) for folder in folders for name in (HARVEST, NOTES)]


def questions_digest(spec: Spec) -> str:
    """All of the spec that the model reader sees."""
    return digest(dict(spec.records), dict(spec.vocabularies), parts_digest(spec))


def reader_prompts(settings: Settings) -> list[Path]:
    return sorted(
        p for folder in settings.corpus_files("prompts") for p in folder.glob("model_*.md")
    )


def parts_digest(spec: Spec) -> str:
    examples = [Path(path) for kind in spec.documents.values() for path in kind.examples]
    for path in examples:
        if not path.is_file():
            raise GleaneryError(f"The spec names the example {path}, which is no file.")
    kinds = {name: kind.model_dump(exclude={"examples"}) for name, kind in spec.documents.items()}
    counts = [len(kind.examples) for kind in spec.documents.values()]
    return digest(kinds, counts, content_digest(examples), spec.overlays)


def type_digests(spec: Spec) -> dict[str, str]:
    """For each record type, all of the spec that its readers see. They do not see questions."""
    digests: dict[str, str] = {}
    for name, kind in spec.records.items():
        definition = kind.model_dump(mode="json", exclude={"fields": {"__all__": {"question"}}})
        parent = digests.get(kind.parent or "")
        digests[name] = digest(name, definition, spec.vocabularies_of(kind), spec.overlays, parent)
    return digests
