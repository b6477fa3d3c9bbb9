from base64 import b64decode

import nbformat
import papermill
import pytest
from IPython import get_ipython
from nbformat.v4 import new_code_cell, new_notebook

from gleanery.export.own_process import ENGINE


def executed(folder, *sources):
    kernel = {"name": "python3", "language": "python", "display_name": "Python"}
    cells = [*map(new_code_cell, sources)]
    nbformat.write(new_notebook(cells=cells, metadata={"kernelspec": kernel}), folder / "a.ipynb")
    return papermill.execute_notebook(
        folder / "a.ipynb", None, {"year": 2040}, engine_name=ENGINE, progress_bar=False
    )


def test_cells_keep_what_they_display_and_their_last_value(tmp_path):
    picture = "from gleanery.ui.drawing import Picture; display(Picture(b'pixels'))"
    *_, shown, last = executed(tmp_path, picture, "year + 5").cells
    assert b64decode(shown.outputs[0].data["image/png"]) == b"pixels"
    assert last.outputs[0].data == {"text/plain": "2045"}
    assert get_ipython() is None


def test_a_failing_cell_ends_the_notebook(tmp_path):
    with pytest.raises(papermill.PapermillExecutionError, match="Paris") as raised:
        executed(tmp_path, "{}['Paris']", "1 / 0")
    assert raised.value.ename == "KeyError"
