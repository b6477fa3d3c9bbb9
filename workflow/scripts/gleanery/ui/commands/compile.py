"""`gleanery compile`"""

from pathlib import Path

import click

from gleanery.model.text import printable


@click.command(short_help="Draft a corpus from SHACL shapes.")
@click.argument("shapes", nargs=-1)
@click.option(
    "--ontology", "ontologies", multiple=True, help="A file or URL whose labels name the terms."
)
@click.option(
    "--out",
    default="config/corpora/draft",
    show_default=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder of the new corpus.",
)
def command(shapes: tuple[str, ...], ontologies: tuple[str, ...], out: Path) -> None:
    """Draft a spec and a mapping from SHACL SHAPES, which are files or URLs.

    Without any, the draft reads the metadata of documents.
    """
    from gleanery.ui.drafting import draft_corpus

    points = draft_corpus(out, shapes, ontologies)
    click.echo(f"Drafted {out}. Open points:")
    for point in points:
        click.echo(f"- {printable(point)}")
    click.echo(
        f"\nSettle them, delete `todo` in graph.yaml, then: gleanery preflight --corpus {out}"
    )
