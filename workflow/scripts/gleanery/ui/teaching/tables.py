"""Learn a corpus's spec from a table of examples, and say what came of it."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from gleanery.model.errors import GleaneryError
from gleanery.model.settings.load import CORPORA, known_corpora, load_settings, own_settings
from gleanery.model.settings.root import Settings
from gleanery.model.text import PROBLEMS_SHOWN, counted, printable
from gleanery.teach.course import Course, Outcome, folder_of
from gleanery.teach.examples import read_examples
from gleanery.teach.table import find_header, read_table
from gleanery.ui.project import STARTER_SPEC, create_corpus, own_corpus
from gleanery.ui.results import Results
from gleanery.ui.starting import NAME
from gleanery.ui.terminal import format_table
from gleanery.ui.workflow import run_workflow

DOCUMENTS_OFFERED = 3


def learn_from_table(
    path: Path, overrides: Mapping[str, Any], cores: int | None = None
) -> tuple[Course, Outcome]:
    """A table replaces the examples of earlier tables. Those that were marked on a page stay."""
    settings = _settings(overrides)
    find_header(path, settings)
    if run_workflow(overrides, ["parse"], cores):
        raise GleaneryError("The documents could not be parsed; the cause is printed above.")
    entries = Results(settings.results).entries()
    typed = read_table(path, entries, settings)
    examples = read_examples(settings.store)
    examples.replace_typed(typed)
    folder = folder_of(entries, settings, (one.sha256 for one in examples.documents))
    course = Course(settings, folder, own_corpus(settings), STARTER_SPEC)
    outcome = course.learn(examples)
    course.verify(examples, outcome)
    course.save(examples, outcome)
    return course, outcome


def _settings(overrides: Mapping[str, Any]) -> Settings:
    """A corpus that does not exist yet is started."""
    own = own_settings(overrides)
    if (name := own.get("corpus") or "default") == "default":
        raise GleaneryError("Name a corpus of your own to teach: --corpus NAME.")
    has_source = own.get("pdfs") or own.get("register")
    is_new = name not in known_corpora() and not (CORPORA / name).exists()
    if has_source and is_new and NAME.fullmatch(name):
        # So that `gleanery run --corpus NAME` finds the documents again.
        is_folder = overrides.get("pdfs") and Path(overrides["pdfs"]).exists()
        create_corpus(
            CORPORA / name, {"pdfs": str(Path(overrides["pdfs"]).resolve())} if is_folder else {}
        )
    settings = load_settings(overrides) if has_source or name in known_corpora() else None
    if not settings or not (settings.pdfs or settings.register_file):
        raise GleaneryError("Name the documents that the examples are among: --pdfs FOLDER.")
    return settings


def report(course: Course, outcome: Outcome) -> Iterator[str]:
    yield f"Wrote {course.spec_name}.\n"
    yield format_table(["field", "type", "found", "read in"], _fields(outcome))
    if outcome.misses:
        yield f"\nNot as in the examples ({len(outcome.misses):,}):"
        yield from (f"  {printable(miss)}" for miss in outcome.misses[: 5 * PROBLEMS_SHOWN])
    statuses, documents = outcome.statuses, counted(len(outcome.records), "document")
    yield f"\nIn {documents}: {statuses['accepted']:,} accepted, {statuses['review']:,} for review."
    if unsure := outcome.least_sure()[:DOCUMENTS_OFFERED]:
        files = ", ".join(printable(sample.file) for sample in unsure)
        yield f"A further example would teach most in: {files}"
    table = os.path.relpath(course.settings.paths.records_csv(outcome.name))
    yield f"Next: gleanery run --corpus {course.settings.corpus}, which writes {table}"


def _fields(outcome: Outcome) -> Iterator[list[str]]:
    for name, keys in outcome.learnt.record_type["fields"].items():
        count = f"{outcome.read_in(name):,} of {len(outcome.records):,}"
        yield [name, keys.get("type", "text"), printable(described(keys["landmarks"])), count]


def described(landmarks: Sequence[Mapping[str, Any]]) -> str:
    more = f", and {len(landmarks) - 1} more" * (len(landmarks) > 1)
    return _place(landmarks[0]) + more if landmarks else "nowhere"


def _place(landmark: Mapping[str, Any]) -> str:
    places = ("after", "under", "before", "above", "column", "box")
    if worded := [f"{key} '{landmark[key]}'" for key in places if key in landmark]:
        return ", ".join(worded)
    if "ticked" in landmark:
        return f"ticked among {', '.join(landmark['ticked'])}"
    if "at" in landmark or "line" in landmark:
        return "by its place"
    return "by the size of its type" if "largest" in landmark else "by its form"
