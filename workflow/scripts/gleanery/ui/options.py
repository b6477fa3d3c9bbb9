"""Options that several commands share."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
import yaml

from gleanery.model.errors import GleaneryError
from gleanery.model.paths import Paths

Command = Callable[..., None]
REGISTER_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", ".json", ".jsonl")


def settings_options(command: Command) -> Command:
    """Add the options that choose a corpus; the command gets them as `overrides`."""

    @click.option("--corpus", help="Name or folder of the corpus.")
    @click.option("--results", help="The results folder.  [default: results/CORPUS]")
    @click.option("--store", help="The store folder.  [default: store/CORPUS]")
    @click.option(
        "--set",
        "pairs",
        multiple=True,
        metavar="KEY=VALUE",
        help="Any setting, such as vectors=false or limits.pages=500.",
    )
    @functools.wraps(command)
    def with_overrides(*, pairs: tuple[str, ...], **options: Any) -> None:
        named = {key: options.pop(key) for key in ("corpus", "results", "store")}
        overrides = dict(map(parse_setting, pairs)) | {
            k: v for k, v in named.items() if v is not None
        }
        command(overrides=overrides, **options)

    return with_overrides


def results_of(overrides: dict[str, Any]) -> Paths:
    """The results that a command should read: those named, else the only ones there are."""
    from gleanery.model.settings.load import load_settings

    paths = load_settings(overrides).paths
    if paths.inputs.exists():
        return paths
    others = [
        folder for folder in sorted(Path("results").glob("*")) if Paths(folder).inputs.exists()
    ]
    if len(others) == 1 and not {"corpus", "results"} & overrides.keys():
        return Paths(others[0])
    hint = f"Choose one with --results: {', '.join(map(str, others))}." if others else ""
    raise GleaneryError(
        f"There are no results in {paths.root}. {hint or 'Start with `gleanery run`.'}"
    )


def source_setting(source: str) -> dict[str, Any]:
    """The setting that a folder, file, URL or register on the command line stands for."""
    is_register = "://" not in source and source.lower().endswith(REGISTER_SUFFIXES)
    return {"register" if is_register else "pdfs": source}


def parse_setting(pair: str) -> tuple[str, Any]:
    key, equals, value = pair.partition("=")
    if not equals:
        raise GleaneryError(f"--set takes KEY=VALUE, not `{pair}`.")
    try:
        return key, yaml.safe_load(value) if value.startswith(("[", "{")) else value
    except yaml.YAMLError as error:
        raise GleaneryError(f"The value of `{key}` is no valid YAML list or mapping.") from error
