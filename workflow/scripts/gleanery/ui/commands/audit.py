"""`gleanery audit`"""

import getpass
from pathlib import Path
from typing import Any

import click

from gleanery.model.text import counted, printable
from gleanery.ui.chosen_results import results_of
from gleanery.ui.options import settings_options

FILE = click.Path(dir_okay=False, path_type=Path)
TO_DO = (
    "Check the sample under Audit in `gleanery app`. Or write it out with --sheet FILE, fill in "
    "right or wrong, and hand it back with --verdicts FILE."
)


@click.command(short_help="Sample accepted records, and state their error rate.")
@click.option("--type", "types", multiple=True, help="A record type.  [default: all]")
@click.option("--size", type=int, help="Records to draw of each type.  [default: 100]")
@click.option("--seed", type=int, help="Draw with this seed.  [default: 1, then 2, ...]")
@click.option("--new", is_flag=True, help="Draw again, though there is a sample.")
@click.option("--sheet", type=FILE, help="Write the sample to this .xlsx or .csv file.")
@click.option("--verdicts", type=FILE, help="Store the verdicts of a filled-in sheet.")
@click.option("--reviewer", help="Who gave them.  [default: your login name]")
@settings_options
def command(
    sheet: Path | None,
    verdicts: Path | None,
    reviewer: str | None,
    overrides: dict[str, Any],
    **sample: Any,
) -> None:
    """Draw a seeded random sample of accepted records, and state the error rate found in it.

    A sample is drawn once and kept in the store. Call this again for the result.
    """
    from gleanery.extract.review.decide import Reviewer
    from gleanery.extract.review.decisions import DecisionStore
    from gleanery.extract.spec.model import Spec
    from gleanery.model.settings.load import load_settings
    from gleanery.ui.audit.figure import figures
    from gleanery.ui.audit.sample import draw_missing
    from gleanery.ui.audit.sheet import store_verdicts, write_items
    from gleanery.ui.results import Results
    from gleanery.ui.standing import Standing

    results = Results(results_of(overrides).root)
    settings = load_settings(overrides) if "store" in overrides else results.settings()
    standing = Standing(results, DecisionStore(settings.store))
    if verdicts:
        if not verdicts.exists():
            raise click.BadParameter(f"{verdicts} does not exist.", param_hint="--verdicts")
        signing = Reviewer(standing.store, Spec(), reviewer or getpass.getuser())
        click.echo(f"Stored {counted(store_verdicts(standing, signing, verdicts), 'new verdict')}.")
    else:
        for drawn in draw_missing(standing, **sample):
            click.echo(f"Drew {len(drawn.drawn):,} of {len(drawn.population):,}: {drawn.type}.")
    if sheet:
        write_items(standing, sheet)
        click.echo(f"Wrote {sheet}")
    found = [one for one in figures(standing) if one.type in (sample["types"] or [one.type])]
    for figure in found:
        click.echo(f"\n{printable(figure.paragraph)}")
    if any(figure.changed_since for figure in found):
        click.echo("\nFor a figure of the present records, draw again with --new.")
    elif any(figure.unchecked for figure in found):
        click.echo(f"\n{TO_DO}")
    else:
        click.echo("\nThe next run puts this into the report.")
