"""`gleanery watch`"""

import itertools
import sys
import time
from pathlib import Path
from typing import Any

import click

from gleanery.model.errors import GleaneryError
from gleanery.ui.options import run_options, settings_options

SECONDS = click.FloatRange(min=0, min_open=True)


@click.command()
@click.argument("source", required=False)
@click.option("--batch", is_flag=True, help="Run only when a file START_PIPELINE appears.")
@click.option("--once", is_flag=True, help="Deal with what is there now, then stop.")
@click.option(
    "--interval", type=SECONDS, default=2, show_default=True, help="Seconds between two looks."
)
@click.option(
    "--settle",
    type=SECONDS,
    default=5,
    show_default=True,
    help="Seconds for which a file must stay unchanged.",
)
@run_options
@settings_options
def command(
    source: str | None,
    batch: bool,
    once: bool,
    interval: float,
    settle: float,
    targets: tuple[str, ...],
    cores: int | None,
    overrides: dict[str, Any],
) -> None:
    """Run the workflow as files finish arriving.

    SOURCE is a folder or an s3:// prefix.
    """
    from gleanery.ingest.watch import Watcher
    from gleanery.model.settings.load import load_settings
    from gleanery.ui.summary import summarise
    from gleanery.ui.workflow import run_workflow

    overrides |= {"pdfs": source} if source else {}
    settings = load_settings(overrides)

    def run(arrivals: Path) -> int:
        exit_code = run_workflow(overrides | {"ingest.arrivals": str(arrivals)}, targets, cores)
        click.echo("watch: the run failed" if exit_code else summarise(settings.paths))
        return exit_code

    watcher = Watcher(settings, run, batch=batch, settle_seconds=settle)
    click.echo(f"Watching {settings.pdfs}. Stop with Ctrl-C.")
    problem = ""
    for look in itertools.count():
        try:
            watcher.poll(time.monotonic())
            problem = ""
        except GleaneryError as error:
            # A share or a bucket that was there may come back; one that never was is a mistake.
            if once or look == 0:
                raise
            if problem != str(error):
                click.echo(f"watch: {(problem := str(error))}", err=True)
        if once and watcher.is_quiet:
            sys.exit(watcher.exit_code)
        time.sleep(interval)
