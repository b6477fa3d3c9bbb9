"""`gleanery estimate`"""

from typing import Any

import click

from gleanery.model.text import counted
from gleanery.ui.options import settings_options
from gleanery.ui.terminal import format_table

HEADER = ["stage", "model", "requests", "tokens sent", "tokens received", "price", "stored replies"]


@click.command(short_help="Count the model requests and the price ahead.")
@settings_options
def command(overrides: dict[str, Any]) -> None:
    """Count the requests, tokens and price still ahead for each stage. No model is called.

    It goes by the parsed documents, so start with `gleanery run --target parse`.
    """
    from gleanery.ui.estimate import estimate
    from gleanery.ui.last_run import last_run

    results, settings = last_run(overrides)
    entries = [entry for entry in results.entries() if entry.state == "ok"]
    rows = []
    for stage, tally in estimate(settings, entries):
        ahead = tally.ahead
        counts = [f"{n:,}" for n in (ahead.requests, ahead.input_tokens, ahead.output_tokens)]
        model = tally.model or "(none set)"
        rows.append([stage, model, *counts, f"{ahead.price:,.2f}", f"{tally.stored.requests:,}"])
    click.echo(format_table(HEADER, rows))
    pages = sum(entry.pages for entry in entries)
    click.echo(
        f"\nFor {counted(len(entries), 'document')} with {counted(pages, 'page')}. "
        "Tokens are rough, and requests that follow from a reply are not counted."
    )
