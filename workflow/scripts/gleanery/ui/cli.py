"""The `gleanery` command."""

import importlib
import pkgutil
from typing import Any

import click

from gleanery.model.errors import GleaneryError
from gleanery.ui import commands


class Commands(click.Group):
    """The modules of `ui.commands`. They import heavy libraries only when they run."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        return importlib.import_module(f"{commands.__name__}.{cmd_name}").command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except GleaneryError as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="gleanery")
def main() -> None:
    """Read PDF collections into tables, a search index and a knowledge graph."""
