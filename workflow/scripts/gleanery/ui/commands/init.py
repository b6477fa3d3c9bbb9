"""`gleanery init`"""

from pathlib import Path

import click


@click.command()
@click.argument("folder", default=".", type=click.Path(file_okay=False, path_type=Path))
@click.option("--pdfs", help="The documents.  [default: FOLDER/pdfs, if it exists]")
@click.option("--corpus", help="A shipped corpus to use, or the name of a new one to start.")
def command(folder: Path, pdfs: str | None, corpus: str | None) -> None:
    """Start a project: settings, notebooks and an example corpus to edit."""
    from gleanery.model.settings.load import CORPORA, known_corpora
    from gleanery.ui.project import create_corpus, create_project

    if pdfs and "://" not in pdfs:
        source = Path(pdfs).resolve()
        is_inside = source.is_relative_to(folder.resolve())
        pdfs = str(source.relative_to(folder.resolve()) if is_inside else source)
    elif not pdfs and (folder / "pdfs").is_dir():
        pdfs = "pdfs"
    settings = {key: value for key, value in {"corpus": corpus, "pdfs": pdfs}.items() if value}
    created = create_project(folder, settings)
    if corpus and corpus not in known_corpora() and not (folder / CORPORA / corpus).exists():
        created.append(create_corpus(folder / CORPORA / corpus))
    for path in created:
        click.echo(f"Created {path}")
    step = "gleanery run" if pdfs or not corpus else "gleanery run FOLDER_OF_PDFS"
    click.echo(f"\nNext: {step}" if folder == Path() else f"\nNext: cd {folder} && {step}")
