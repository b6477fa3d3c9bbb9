"""A papermill engine that runs the cells in this process, and so spares a kernel's start."""

import sys
import traceback
from base64 import b64encode
from collections.abc import Iterator
from typing import Any

from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from nbformat.v4 import new_output
from papermill.engines import Engine, papermill_engines
from traitlets.config import Config

ENGINE = "own_process"


class OwnProcess(Engine):
    @classmethod
    def execute_managed_notebook(cls, manager: Any, _kernel_name: str, **_: Any) -> None:
        shell = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
        cells = [cell for cell in manager.nb.cells if cell.cell_type == "code"]
        try:
            for count, cell in enumerate(cells, start=1):
                manager.cell_start(cell)
                cell.execution_count, cell.outputs = count, [*_outputs(shell, cell.source)]
                if any(output.output_type == "error" for output in cell.outputs):
                    return
                manager.cell_complete(cell)
        finally:
            shell.restore_sys_module_state()
            InteractiveShell.clear_instance()


def _outputs(shell: InteractiveShell, source: str) -> Iterator[Any]:
    with capture_output() as captured:
        shell.display_trap.hook = sys.displayhook  # For the value of the last line.
        result = shell.run_cell(source)
    for shown in captured.outputs:
        data = {
            kind: b64encode(content).decode() if isinstance(content, bytes) else content
            for kind, content in shown.data.items()
        }
        yield new_output("display_data", data, metadata=shown.metadata)
    for name, text in ("stdout", captured.stdout), ("stderr", captured.stderr):
        if text:
            yield new_output("stream", name=name, text=text)
    if error := result.error_before_exec or result.error_in_exec:
        lines = traceback.format_exception(error)
        yield new_output("error", ename=type(error).__name__, evalue=str(error), traceback=lines)


papermill_engines.register(ENGINE, OwnProcess)
