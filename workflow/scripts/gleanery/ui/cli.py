"""The `gleanery` command."""

import importlib
import pkgutil
from typing import Any

import click

from gleanery.model.errors import GleaneryError
from gleanery.ui import commands


class Commands(click.Group):
    """Shows the errors that a user can mend without a traceback."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except GleaneryError as error:
            raise click.ClickException(str(error)) from error


@click.group(
    cls=Commands,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="Start with `gleanery run FOLDER`, then `gleanery search WORDS`.",
)
@click.version_option(package_name="gleanery")
def main() -> None:
    """Read PDF collections into tables, a search index and a knowledge graph."""


# These modules import heavy libraries only when their command runs.
for module in pkgutil.iter_modules(commands.__path__):
    command = importlib.import_module(f"{commands.__name__}.{module.name}").command
    command.name = module.name
    main.add_command(command)
