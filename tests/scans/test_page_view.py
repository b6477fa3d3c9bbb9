import io

import numpy as np
import papermill
import pytest
from PIL import Image

from gleanery.model.errors import GleaneryError
from gleanery.model.paths import WORKFLOW
from gleanery.ui.page_view import draw_page
from scanned_pages import HEIGHT, WIDTH, parsed, ruled_table


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    folder = tmp_path_factory.mktemp("view")
    return folder / "page.pdf", parsed(ruled_table(), folder)


def drawn_area(table, layer):
    """The box, in points, around the pixels of the page that a layer changes."""
    plain, marked = (
        np.asarray(Image.open(io.BytesIO(draw_page(*table, 1, layers).png)))
        for layers in ([], layer)
    )
    scale = plain.shape[1] / WIDTH
    ys, xs = np.nonzero((plain != marked).any(axis=2)[: int(HEIGHT * scale)])
    return [edge / scale for edge in (xs.min(), ys.min(), xs.max(), ys.max())]


@pytest.mark.parametrize(
    ("layer", "expected"),
    [
        ("rules", (70, 60, 460, 156)),
        ("cells", (70, 60, 460, 156)),
        ("characters", (76, 64, 378, 151)),
    ],
)
def test_a_layer_is_drawn_where_its_subject_is(table, layer, expected):
    assert drawn_area(table, layer) == pytest.approx(expected, abs=3)


def test_a_wrong_page_or_layer_is_named(table):
    with pytest.raises(GleaneryError, match="pages 1 to 1, not 0"):
        draw_page(*table, 0)
    with pytest.raises(GleaneryError, match="did you mean `cells`"):
        draw_page(*table, 1, "cell")


@pytest.mark.system
def test_the_notebook_draws_the_page_with_a_table(tmp_path, snakemake):
    (tmp_path / "pdfs").mkdir()
    ruled_table().parent.save(tmp_path / "pdfs" / "table.pdf")
    snakemake(tmp_path, "parse", pdfs="pdfs", results="results")

    notebook = papermill.execute_notebook(
        WORKFLOW / "notebooks" / "inspect_a_parse.ipynb",
        None,
        {"results": str(tmp_path / "results")},
    )

    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert sum("image/png" in output.get("data", {}) for output in outputs) == 3
