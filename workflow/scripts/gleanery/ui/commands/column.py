"""`gleanery column`"""

import re
from pathlib import Path
from textwrap import shorten
from typing import Any

import click
import yaml

from gleanery.model.errors import GleaneryError
from gleanery.ui.options import settings_options
from gleanery.ui.terminal import format_table

TYPES = ["text", "number", "integer", "money", "quantity", "date", "boolean"]
NAME_LENGTH = 48
ROWS_SHOWN, WIDTH_SHOWN = 50, 70


@click.command(short_help="Ask a model one question about every document.")
@click.argument("question", required=False)
@click.option("--type", "kind", type=click.Choice(TYPES), default="text", help="Of the answer.")
@click.option("--many", is_flag=True, help="A document may have several answers.")
@click.option(
    "--schema",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Ask for all that a JSON Schema describes, in place of a question.",
)
@click.option("--file", "files", multiple=True, help="Ask only this document; may be repeated.")
@click.option("--print-spec", is_flag=True, help="Ask nothing; print the text for a spec.yaml.")
@settings_options
def command(
    question: str | None,
    kind: str,
    many: bool,
    schema: Path | None,
    files: tuple[str, ...],
    print_spec: bool,
    overrides: dict[str, Any],
) -> None:
    """Ask every document your own question, as a trial table with evidence.

    The model is that of the last run, or the one that `llm_url` and `llm_model` name now.
    """
    from gleanery.extract.spec.json_schema import spec_from_json_schema
    from gleanery.ui.column import spec_for_question

    asked = (question or "").strip()
    if bool(asked) == bool(schema):
        raise click.UsageError("Give either a question or --schema.")
    words = re.findall(r"\w+", schema.stem if schema else asked.lower())
    name = "_".join(["column", *words])[:NAME_LENGTH]
    spec = (
        spec_from_json_schema(schema) if schema else spec_for_question(name, asked, kind, many=many)
    )
    text = yaml.safe_dump(spec, sort_keys=False, allow_unicode=True, width=100)
    if print_spec:
        click.echo(text, nl=False)
    else:
        _ask(text, name.removeprefix("column_"), files, overrides)


def _ask(spec: str, name: str, files: tuple[str, ...], overrides: dict[str, Any]) -> None:
    from gleanery.extract.spec.load import parse_spec
    from gleanery.llm.model import Model
    from gleanery.model.files import write_csv
    from gleanery.ui.column import Row, try_spec
    from gleanery.ui.last_run import last_run

    results, settings = last_run(overrides)
    if not settings.models.text.model:
        raise GleaneryError("This takes a language model: --set llm_url=URL --set llm_model=NAME.")
    entries = [*map(results.entry, files)] or results.entries()
    with Model(settings.models.text, settings) as model:
        rows = try_spec(parse_spec(spec), entries, settings, model)
    path = settings.paths.root / "columns" / f"{name}.csv"
    write_csv(path, Row._fields, rows)
    shown = (
        [r.file, r.field, _short(r.value), r.unit, r.state, r.status, r.page or "", r.reason]
        for r in rows[:ROWS_SHOWN]
    )
    header = ["file", "field", "value", "unit", "state", "status", "page", "reason"]
    click.echo(format_table(header, shown))
    click.echo(f"\nAll {len(rows):,} rows, with their evidence, are in {path}.")
    click.echo(
        f"Requests: {model.tally.sent.requests:,} sent, {model.tally.stored.requests:,} stored."
    )


def _short(value: object) -> str:
    return "" if value is None else shorten(str(value), WIDTH_SHOWN, placeholder="…")
