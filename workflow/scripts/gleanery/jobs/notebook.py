"""Run a report notebook with papermill, and keep it also as one HTML file."""

import os
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import nbformat
import papermill
from jupyter_client import AsyncKernelManager
from nbconvert import HTMLExporter

from gleanery.model.files import replacing, write_bytes
from gleanery.model.paths import PACKAGE, WORKFLOW

REPORTS = WORKFLOW / "notebooks" / "reports"
KERNEL_START_SECONDS = 300
SOCKETS = "/tmp"  # A socket's path has about 100 characters; a cluster's TMPDIR can be longer.
# The page loads nothing from the network, and no script that would typeset a `$` in a document.
PAGE = """
{% extends "basic/index.html.j2" %}
{% block header %}<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><title>{{ resources.metadata.name | e }}</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
body { font: 15px/1.5 system-ui, sans-serif; color: #222; max-width: 62rem; margin: 2rem auto;
  padding: 0 1rem }
h2 { margin-top: 2.2rem; border-bottom: 1px solid #ddd }
table { border: 0; border-collapse: collapse; margin: .8rem 0; font-size: 13px }
th, td { border: 0; border-bottom: 1px solid #e4e4e4; padding: .25rem .7rem; text-align: left }
img { max-width: 100%; margin: .5rem 0 }
.output_subarea { overflow-x: auto }
.anchor-link, .prompt { display: none }
</style></head><body>{% endblock header %}
{% block footer %}</body></html>{% endblock footer %}
"""


def render_report(name: str, html: Path, parameters: Mapping[str, object]) -> None:
    """Write `html`, and the executed notebook beside it."""
    with tempfile.TemporaryDirectory(dir=SOCKETS) as scratch:
        notebook = papermill.execute_notebook(
            REPORTS / f"{name}.ipynb",
            None,
            dict(parameters),
            progress_bar=False,
            start_timeout=KERNEL_START_SECONDS,
            kernel_manager_class=_kernel_in(Path(scratch)),
        )
    with replacing(html.with_suffix(".ipynb")) as partial:
        nbformat.write(notebook, partial)
    exporter = HTMLExporter(raw_template=PAGE, template_name="basic", exclude_input=True)
    page, _ = exporter.from_notebook_node(notebook, {"metadata": {"name": f"gleanery: {name}"}})
    write_bytes(html, page.encode())


def _kernel_in(scratch: Path) -> type[AsyncKernelManager]:
    # A rule's conda environment does not have this package installed.
    (scratch / "gleanery").symlink_to(PACKAGE)
    path = os.pathsep.join(filter(None, (str(scratch), os.environ.get("PYTHONPATH"))))

    class Kernel(AsyncKernelManager):
        """On Unix sockets: reports that start together cannot race for a port."""

        async def start_kernel(self, **options: Any) -> None:
            self.transport, self.ip = "ipc", str(scratch / "kernel")
            await super().start_kernel(**options | {"env": os.environ | {"PYTHONPATH": path}})

    return Kernel
