"""`gleanery search`"""

import textwrap
from collections import defaultdict
from typing import Any

import click

from gleanery.model.errors import GleaneryError
from gleanery.model.text import printable
from gleanery.ui.chosen_results import results_of
from gleanery.ui.options import settings_options

EXCERPT_LENGTH = 380
LINE_WIDTH = 100


@click.command()
@click.argument("query", nargs=-1, required=True)
@click.option("--file", "files", multiple=True, help="Only in this document.")
@click.option("--top", default=5, show_default=True, help="How many pages to list.")
@click.option(
    "--where", multiple=True, metavar="KEY=VALUE", help="Only where the metadata says so."
)
@click.option("--kind", "kinds", multiple=True, help="Only such passages, for example table_text.")
@click.option("--editions", type=click.Choice(["current", "all"]), default="current")
@click.option("--mode", type=click.Choice(["default", "words", "vectors"]), default="default")
@click.option("--json", "as_json", is_flag=True, help="One JSON object per hit and line.")
@settings_options
def command(
    query: tuple[str, ...],
    files: tuple[str, ...],
    where: tuple[str, ...],
    as_json: bool,
    overrides: dict[str, Any],
    **options: Any,
) -> None:
    """Find the pages that are about QUERY, by words and by meaning."""
    import msgspec

    from gleanery.index.search import Searcher
    from gleanery.ui.excerpts import excerpt

    hits = Searcher(results_of(overrides).root).search(
        " ".join(query),
        file=files or None,
        where=_conditions(where),
        reranker=overrides.get("index.reranker"),
        **options,
    )
    if not any(hit.relevant for hit in hits):
        nearest = " These pages come nearest:\n" if hits else ""
        click.echo(f"Nothing in the corpus seems to be about that.{nearest}", err=as_json)
    for hit in hits:
        if as_json:
            click.echo(msgspec.json.encode(hit))
            continue
        box = ", ".join(f"{edge:.0f}" for edge in hit.box)
        click.secho(f"{printable(hit.file)}, page {hit.page}", bold=True, nl=False)
        click.echo(f"  box [{box}]  score {hit.score:.2f}")
        for text in filter(None, (hit.heading, hit.text)):
            shown, _ = excerpt(" ".join(printable(text).split()), " ".join(query), EXCERPT_LENGTH)
            lines = textwrap.fill(shown, LINE_WIDTH - 4, break_on_hyphens=False)
            click.echo(textwrap.indent(lines, "    "))
        click.echo()


def _conditions(pairs: tuple[str, ...]) -> dict[str, list[str]]:
    conditions = defaultdict(list)
    for pair in pairs:
        key, equals, value = pair.partition("=")
        if not equals:
            raise GleaneryError(f"--where takes KEY=VALUE, not `{pair}`.")
        conditions[key].append(value)
    return conditions
