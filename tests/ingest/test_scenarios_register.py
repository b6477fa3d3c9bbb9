import json
from pathlib import Path

import pytest

from gleanery.model.errors import GleaneryError

INDEX = [
    {"slug": "a", "doi": "10.1/a", "title": "Crawled", "status": "pdf", "path": "/crawl/a.pdf"}
    | {"is_oa": True, "scenario_ids": [7, 9]},
    {"slug": "b", "doi": None, "title": "Report", "status": "pdf", "path": "x", "scenario_ids": []},
    {"slug": "unplaced", "status": "pdf", "path": "x"},
    {"slug": "paywalled", "status": "closed", "path": None, "scenario_ids": [8]},
    {"slug": "lost", "status": "pdf", "path": ""},
]


@pytest.fixture
def scenarios(ingest):
    Path("pdf").mkdir()
    for name in ("a.pdf", "pdf/b.pdf"):
        Path(name).write_bytes(b"%PDF-1.7")
    Path("pdf_index.json").write_text(json.dumps(INDEX))
    return lambda: ingest(corpus="scenarios", register="pdf_index.json")


def test_the_index_alone_is_enough(scenarios):
    catalog = scenarios()
    assert [(entry.file, entry.state, entry.group_key) for entry in catalog.entries] == [
        ("a.pdf", "ok", "10.1/a"),
        ("pdf/b.pdf", "ok", "b"),
        ("unplaced.pdf", "unreachable", "unplaced"),
    ]
    paper = catalog.entries[0].id
    assert catalog.tables["scenario_links"].rows == [[paper, 7], [paper, 9]]
    assert catalog.tables["ar6_scenarios"].rows == [[7, None], [9, None]]


def test_the_files_beside_it_name_scenarios_and_win_over_it(scenarios):
    meta = {"a": {"title": "Fetched", "year": 2021, "is_oa": False}, "b": {"title": None}}
    Path("publication_meta.json").write_text(json.dumps(meta))
    Path("ar6_scenarios.json").write_text(json.dumps([{"id": 7, "name": "CurPol"}]))
    catalog = scenarios()
    paper, report, _ = catalog.entries
    assert (paper.published, report.published) == ("2021-01-01", "")
    assert catalog.tables["publication_meta"].rows[:2] == [
        [paper.id, "10.1/a", "10.1/a", "Fetched", 2021, None, 0, 2],
        [report.id, "b", None, "Report", None, None, None, 0],
    ]
    assert catalog.tables["ar6_scenarios"].rows == [[7, "CurPol"], [9, None]]


@pytest.mark.parametrize("name", ["publication_meta.json", "ar6_scenarios.json"])
def test_a_damaged_file_beside_it_is_named(scenarios, name):
    Path(name).write_text("[{")
    with pytest.raises(GleaneryError, match=f"{name} is not valid JSON"):
        scenarios()
