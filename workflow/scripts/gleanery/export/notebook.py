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

from gleanery.export.own_process import ENGINE
from gleanery.model.errors import GleaneryError
from gleanery.model.files import replacing, write_bytes
from gleanery.model.paths import PACKAGE, REPORTS

KERNEL_START_SECONDS = 300
SOCKETS = "/tmp"  # A socket's path has about 100 characters; a cluster's TMPDIR can be longer.
PAGE = Path(__file__).with_name("report.html.j2").read_text(encoding="utf-8")


def render_report(source: Path, html: Path, parameters: Mapping[str, object]) -> None:
    """Write `html`, and the executed notebook beside it. A user's notebook gets a kernel."""
    try:
        with tempfile.TemporaryDirectory(dir=SOCKETS) as scratch:
            notebook = papermill.execute_notebook(
                source,
                None,
                dict(parameters),
                engine_name=ENGINE if source.parent == REPORTS else None,
                progress_bar=False,
                start_timeout=KERNEL_START_SECONDS,
                kernel_manager_class=_kernel_in(Path(scratch)),
            )
    except papermill.PapermillExecutionError as error:
        raise GleaneryError(f"{source.name} stopped: {error.ename}: {error.evalue}") from error
    with replacing(html.with_suffix(".ipynb")) as partial:
        nbformat.write(notebook, partial)
    exporter = HTMLExporter(raw_template=PAGE, template_name="basic", exclude_input=True)
    page, _ = exporter.from_notebook_node(
        notebook, {"metadata": {"name": f"gleanery: {html.stem}"}}
    )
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
