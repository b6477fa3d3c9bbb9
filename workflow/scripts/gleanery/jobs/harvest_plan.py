"""What a harvest depends on, at the finest grain at which it can be redone."""

import os
from pathlib import Path

from gleanery.extract.spec.answers import ANSWERS_FILE
from gleanery.extract.spec.load import SPEC_FILE
from gleanery.extract.spec.model import Spec
from gleanery.model.digests import content_digest, digest
from gleanery.model.errors import GleaneryError
from gleanery.model.files import sha256_of
from gleanery.model.settings.declared import keys_under
from gleanery.model.settings.root import Settings


def harvest_settings(settings: Settings) -> list[str]:
    return [*keys_under(settings, "records", but="summary_seconds"), "limits"]


def asks_model(settings: Settings, spec: Spec) -> bool:
    return bool(settings.models.text.model and (spec.records or spec.documents))


def questions_digest(spec: Spec) -> str:
    """All of the spec that the model reader sees."""
    return digest(dict(spec.records), dict(spec.vocabularies), parts_digest(spec))


def reader_prompts(settings: Settings) -> list[Path]:
    return sorted(
        p for folder in settings.corpus_files("prompts") for p in folder.glob("model_*.md")
    )


def spec_files(settings: Settings) -> list[Path]:
    words = [path for each in settings.corpus_files("language") for path in each.glob("[!.]*")]
    return [*settings.corpus_files(SPEC_FILE), *settings.corpus_files(ANSWERS_FILE), *sorted(words)]


def decisions_digest(files: list[Path]) -> str:
    """By content too, since a damaged one may be put right."""
    return digest([(file.name, os.access(file, os.R_OK) and sha256_of(file)) for file in files])


def example_files(spec: Spec) -> list[Path]:
    examples = [Path(path) for kind in spec.documents.values() for path in kind.examples]
    for path in examples:
        if not path.is_file():
            raise GleaneryError(f"The spec names the example {path}, which is no file.")
    return examples


def parts_digest(spec: Spec) -> str:
    kinds = {name: kind.model_dump(exclude={"examples"}) for name, kind in spec.documents.items()}
    counts = [len(kind.examples) for kind in spec.documents.values()]
    return digest(kinds, counts, content_digest(example_files(spec)), spec.overlays)


def type_digests(spec: Spec) -> dict[str, str]:
    """For each record type, all of the spec that its readers see. They do not see questions."""
    digests: dict[str, str] = {}
    for name, kind in spec.records.items():
        definition = kind.model_dump(mode="json", exclude={"fields": {"__all__": {"question"}}})
        parent = digests.get(kind.parent or "")
        digests[name] = digest(name, definition, spec.vocabularies_of(kind), spec.overlays, parent)
    return digests
