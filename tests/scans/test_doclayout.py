import csv
import os
import subprocess
from pathlib import Path

import pytest

from gleanery.model.box import Box
from gleanery.model.document import read_document
from gleanery.model.settings.load import load_settings
from gleanery.parse.doclayout.engine import StoredLayout
from gleanery.parse.doclayout.layout import Detection, Layout, read_layout
from gleanery.parse.read import parse_file
from scanned_pages import PROSE, WORDS, engines, typeset


def test_a_detected_region_gives_its_class_to_the_pages_own_words(tmp_path):
    typeset([PROSE, PROSE], typeset(["Heat supply"], top=40)).parent.save(tmp_path / "a.pdf")
    found = [
        Detection("doc_title", Box(65, 26, 140, 46), 0.93),
        Detection("text", Box(65, 66, 520, 106), 0.88),
    ]

    document = parse_file(
        tmp_path / "a.pdf", "", load_settings({"pdfs": "."}), StoredLayout(Layout(pages=[found]))
    )

    first = document.blocks[0]
    assert (first.kind, first.text, first.confidence) == ("title", "Heat supply", 0.93)
    assert "PP-DocLayoutV3" in engines(document.page(1))


@pytest.mark.system
def test_the_rule_runs_a_model_in_batches_and_loses_no_word(tmp_path, snakemake, need):
    """The weights are random, so this shows the plumbing and nothing of the model's accuracy."""
    python = need(os.environ.get("GLEANERY_TORCH_PYTHON"), "GLEANERY_TORCH_PYTHON")
    builder = Path(__file__).parents[1] / "tiny_layout_model.py"
    subprocess.run([python, builder, tmp_path / "model"], check=True)
    pdf = typeset().parent
    for _ in range(2):
        typeset(page=pdf.new_page(width=400, height=800))
    (tmp_path / "pdfs").mkdir()
    pdf.save(tmp_path / "pdfs" / "a.pdf")
    (tmp_path / "pdfs" / "b.pdf").write_bytes(b"")
    settings = "{engine: doclayout, doclayout: {model: model, batch_size: 2, threshold: 0}}"

    snakemake(tmp_path, "parse", pdfs="pdfs", results="results", parse=settings)

    with (tmp_path / "results" / "documents.csv").open() as file:
        good, empty = csv.DictReader(file)
    folder = tmp_path / "results" / "documents" / good["id"]
    document, layout = read_document(folder / "document.json"), read_layout(folder)
    assert (empty["state"], empty["reason"]) == ("rejected", "the file is empty")
    assert [len(found) for found in layout.pages] == [6, 6, 6]
    for page, found in zip(document.pages, layout.pages, strict=True):
        assert "PP-DocLayoutV3" in engines(page)
        assert all(one.box.x1 <= page.width and one.box.y1 <= page.height for one in found)
    holders = [*document.blocks, *(cell for table in document.tables for cell in table.cells)]
    assert len({(one.page, word) for one in holders for word in one.words}) == 3 * len(WORDS)
