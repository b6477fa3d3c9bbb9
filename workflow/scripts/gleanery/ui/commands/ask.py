"""`gleanery ask`"""

from typing import Any

import click

from gleanery.model.text import printable
from gleanery.ui.options import settings_options


@click.command(short_help="Answer a question, with the pages that say so.")
@click.argument("question", nargs=-1, required=True)
@click.option(
    "--file", "files", multiple=True, help="Ask this document; repeat to compare several."
)
@settings_options
def command(question: tuple[str, ...], files: tuple[str, ...], overrides: dict[str, Any]) -> None:
    """Answer from verified records, then a model's checked statements, then passages.

    The model is that of the last run, or the one that `llm_url` and `llm_model` name now.
    """
    from gleanery.index.search import Searcher
    from gleanery.ui.last_run import last_run
    from gleanery.ui.questions.answering import answer

    results, settings = last_run(overrides)
    file = files[0] if len(files) == 1 else files or None
    response = answer(results, Searcher(results.paths.root), " ".join(question), file, settings)
    for line in repr(response).splitlines():
        click.echo(printable(line))
