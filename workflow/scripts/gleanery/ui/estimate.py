"""Count what the stages would ask their models, without asking."""

import importlib
from collections.abc import Iterator, Sequence

from gleanery.llm.model import Model
from gleanery.llm.usage import Tally
from gleanery.model.catalog import Entry
from gleanery.model.settings.root import Settings

# Modules of `jobs` with `ahead(settings, entries)`, which gives a role and its conversations,
# or None for a stage that is off.
STAGES = ["refine", "visuals", "ask_model", "embed_corpus"]


def estimate(settings: Settings, entries: Sequence[Entry]) -> Iterator[tuple[str, Tally]]:
    for stage in STAGES:
        if work := importlib.import_module(f"gleanery.jobs.{stage}").ahead(settings, entries):
            role, conversations = work
            with Model(role, settings, estimating=True) as model:
                for _ in model.converse(conversations):
                    pass
            yield stage, model.tally
