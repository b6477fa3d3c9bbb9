"""`gleanery init`"""

from pathlib import Path

import click

DRAFT_NAME = "draft"


@click.command(short_help="Start a project with settings and notebooks.")
@click.argument("folder", default=".", type=click.Path(file_okay=False, path_type=Path))
@click.option("--pdfs", help="The documents.  [default: FOLDER/pdfs, if it exists]")
@click.option("--corpus", help="A shipped corpus to use, or the name of a new one to start.")
@click.option(
    "--shapes",
    multiple=True,
    is_flag=False,
    flag_value="",
    metavar="[FILE]",
    help="Draft the corpus from SHACL shapes; with no FILE, from a shape for document metadata.",
)
@click.option("--ontology", "ontologies", multiple=True, help="Labels for that draft.")
def command(
    folder: Path,
    pdfs: str | None,
    corpus: str | None,
    shapes: tuple[str, ...],
    ontologies: tuple[str, ...],
) -> None:
    """Start a project: settings, notebooks and an example corpus to edit."""
    from gleanery.model.settings.load import CORPORA, known_corpora
    from gleanery.ui.drafting import draft_corpus
    from gleanery.ui.project import create_corpus, create_project, require_new, source_in

    require_new(folder)
    corpus = corpus or (DRAFT_NAME if shapes else "")
    own, open_points = folder / CORPORA / corpus, []
    if shapes:
        open_points = draft_corpus(own, [*filter(None, shapes)], ontologies)
    elif corpus and corpus not in known_corpora() and not own.exists():
        create_corpus(own)
    settings = {"corpus": corpus, "pdfs": source_in(folder, pdfs)}
    created = create_project(folder, {key: value for key, value in settings.items() if value})
    for path in [*created, own] if corpus and own.exists() else created:
        click.echo(f"Created {path}")
    if open_points:
        click.echo("\n- ".join([f"\nFinish the draft in {own}:", *open_points]))
    if pdfs and "://" not in pdfs and not Path(pdfs).exists():
        click.echo(f"\n{pdfs} does not exist yet. Create it, or change `pdfs` in {created[0]}.")
    step = "gleanery run" if settings["pdfs"] or not corpus else "gleanery run FOLDER_OF_PDFS"
    click.echo(f"\nNext: {step}" if folder == Path() else f"\nNext: cd {folder} && {step}")
