"""Which results folder a command reads."""

from pathlib import Path
from typing import Any

import click

from gleanery.model.errors import GleaneryError
from gleanery.model.paths import Paths


def results_of(overrides: dict[str, Any]) -> Paths:
    """Those that the command line or the project names, else those of the latest run."""
    from gleanery.model.settings.load import load_settings, own_settings

    paths = load_settings(overrides).paths
    is_named = bool({"corpus", "results", "pdfs", "register"} & own_settings(overrides).keys())
    if is_named and paths.inputs.exists():
        return paths
    found = [*filter(_has_run, map(Paths, sorted(Path("results").glob("*"))))]
    if not found:
        where = paths.root if is_named else "this folder"
        raise GleaneryError(
            f"There are no results in {where}. Start with `gleanery run`, "
            "or name the folder of an earlier run with --results."
        )
    if {"corpus", "results"} & overrides.keys():
        others = ", ".join(str(other.root) for other in found)
        raise GleaneryError(
            f"There are no results in {paths.root}. Choose one with --results: {others}."
        )
    latest = max(found, key=_last_written)
    if is_named or len(found) > 1:
        click.echo(f"Using {latest.root}, the latest; --results chooses another.\n", err=True)
    return latest


def _has_run(paths: Paths) -> bool:
    return paths.inputs.exists()


def _last_written(paths: Paths) -> float:
    files = paths.inputs, paths.progress, paths.run_record
    return max(file.stat().st_mtime for file in files if file.exists())
