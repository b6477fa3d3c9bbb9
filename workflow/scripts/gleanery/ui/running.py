"""A run that is started from Python."""

import os
from collections.abc import Mapping, Sequence
from typing import Any

from gleanery.model.errors import GleaneryError
from gleanery.model.settings.load import load_settings
from gleanery.ui.corpus import Corpus
from gleanery.ui.options import plain_settings, source_setting, target_problem
from gleanery.ui.summary import summarise
from gleanery.ui.workflow import run_workflow


def run_and_open(
    source: str | os.PathLike[str] | None,
    targets: str | Sequence[str],
    cores: int | None,
    profile: str | None,
    settings: Mapping[str, Any],
) -> Corpus:
    overrides = plain_settings(settings)
    if source is not None:
        overrides |= source_setting(os.fspath(source))
    targets = [targets] if isinstance(targets, str) else [*map(os.fspath, targets)]
    for problem in filter(None, map(target_problem, targets)):
        raise GleaneryError(f"`targets`: {problem}")
    paths = load_settings(overrides).paths
    if run_workflow(overrides, targets, cores, profile=profile):
        raise GleaneryError("The run failed; the cause is printed above.")
    # It names the documents that could not be read, which must not pass unseen.
    print(summarise(paths))
    return Corpus(paths.root)
