"""Options that several commands share."""

import functools
import os
from collections.abc import Callable, Mapping
from typing import Any

import click
import yaml

from gleanery.model.errors import GleaneryError, nearest

Command = Callable[..., None]
REGISTER_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", ".json", ".jsonl")
TARGETS = ("parse", "enrich", "records", "index", "graph", "reports", "all")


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


def run_options(command: Command) -> Command:
    """Add `targets` and `cores`."""
    targets = click.option(
        "--target",
        "-t",
        "targets",
        multiple=True,
        callback=_known_targets,
        help=f"{', '.join(TARGETS[:-1])} or an artefact's path.  [default: all]",
    )
    cores = click.option(
        "--cores", "-c", type=click.IntRange(min=1), help="Cores to use.  [default: all]"
    )
    return targets(cores(command))


def _known_targets(_: object, __: object, targets: tuple[str, ...]) -> tuple[str, ...]:
    for problem in filter(None, map(target_problem, targets)):
        raise click.BadParameter(problem)
    return targets


def target_problem(target: str) -> str:
    if target.isalpha() and target not in TARGETS:
        return f"there is no target `{target}`. Did you mean `{nearest(target, TARGETS)}`?"
    return ""


def plain_settings(settings: Mapping[str, Any]) -> dict[str, Any]:
    """Keyword arguments as the command line would give them: paths are text, None is unset."""
    given = {key: value for key, value in settings.items() if value is not None}
    return {k: os.fspath(v) if isinstance(v, os.PathLike) else v for k, v in given.items()}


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
