"""`gleanery clean`"""

from typing import Any

import click

from gleanery.model.text import counted
from gleanery.ui.chosen_results import results_of
from gleanery.ui.options import settings_options


@click.command(short_help="Free the cache that no result uses.")
@click.option("--dry-run", "-n", is_flag=True, help="List the files and remove none.")
@settings_options
def command(dry_run: bool, overrides: dict[str, Any]) -> None:
    """Free the cache that no result uses, and what killed runs left. The store is never touched."""
    from gleanery.jobs.claim import lock_results
    from gleanery.model.settings.recorded import recorded_settings
    from gleanery.ui.cleaning import unused_files

    paths = results_of(overrides)
    lock_results(paths)
    files = unused_files(recorded_settings(paths))
    megabytes = sum(file.lstat().st_size for file in files) / 1e6
    for file in files:
        if dry_run:
            click.echo(file)
        else:
            file.unlink(missing_ok=True)
    verb = "Would remove" if dry_run else "Removed"
    click.echo(f"{verb} {counted(len(files), 'file')} ({megabytes:,.1f} MB).")
