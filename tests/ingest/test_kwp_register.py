import csv
import sqlite3
from itertools import permutations
from pathlib import Path

import pytest

from gleanery.model.catalog import create_catalog_tables
from gleanery.model.errors import GleaneryError
from kww_register import kww_row, write_workbook


@pytest.fixture
def kwp(ingest):
    def run(*rows, **settings):
        return ingest(corpus="kwp", register=write_workbook("kww.xlsx", rows), **settings)

    return run


@pytest.fixture
def plan(server):
    return lambda name: server.serve(f"/{name}.pdf", b"%PDF-1.7 " + name.encode())


def query(catalog, sql):
    database = sqlite3.connect(":memory:")
    database.execute("PRAGMA foreign_keys = ON")
    create_catalog_tables(database, catalog)
    return database.execute(sql).fetchall()


def notes():
    with Path("results/kwp/register_notes.csv").open(encoding="utf-8") as file:
        return [
            (int(line), kind, reason) for line, kind, reason in csv.reader(file) if line.isdigit()
        ]


def test_columns_become_typed_metadata(kwp, plan):
    more = {"Einwohnendenzahl nach GVZ": "204.202", "Gemeindefläche in km²": 106.8}
    link = plan("kassel")
    (entry,) = kwp(kww_row(6611000.0, "Kassel", link, organisation="Stadt", more=more)).entries
    assert (entry.group_key, entry.published, entry.warnings) == ("6611000", "2024-03-15", [])
    assert entry.metadata == {
        "ags": "06611000",
        "area_km2": 106.8,
        "link": link,
        "municipality": "Kassel",
        "organisation": "Stadt",
        "population": 204202,
        "published": "2024-03-15",
        "state": "Hessen",
        "status": "abgeschlossen",
    }


def test_rows_that_do_not_count_or_are_faulty_are_listed(kwp, plan, server):
    catalog = kwp(
        kww_row(1001000, "A", server.serve("/A.PDF?v=2", b"%PDF-1.7"), status=" Abgeschlossen"),
        kww_row(1002000, "B", plan("b"), status="im Prozess"),
        kww_row(1003000, "C", server.url("/klimaschutz")),
        kww_row(1004000, "D", None),
        kww_row("0100500012", "E", plan("e")),
    )
    assert [entry.metadata["municipality"] for entry in catalog.entries] == ["A", "E"]
    assert "ags" not in catalog.entries[1].metadata
    assert notes() == [
        (3, "left_out", "`Stand in der KWP` is not `abgeschlossen`"),
        (4, "left_out", "`Link Wärmeplan` does not contain `.pdf`"),
        (5, "left_out", "`Link Wärmeplan` is empty"),
        (6, "warning", "`Gemeindeschlüssel`: `0100500012` is not a key of 8 digits"),
    ]


def test_a_joint_plan_is_one_document_however_the_rows_are_sorted(kwp, plan):
    link = plan("joint")
    members = [(10041100, "C"), (9576122, "A"), (9576130, "B")]
    rows = [kww_row(ags, name, link, convoy="K1", organisation="VG") for ags, name in members]
    first, *others = (kwp(*order) for order in permutations(rows))
    assert all(other == first for other in others)
    (entry,) = first.entries
    assert (entry.group_key, entry.metadata["municipality"], entry.warnings) == ("9576122", "A", [])
    assert query(
        first,
        "SELECT external_id, ags, m.name, o.name FROM plan_municipalities JOIN municipalities m "
        "USING (ags) JOIN organisations o ON o.id = organisation_id ORDER BY ags",
    ) == [
        ("joint.pdf", "09576122", "A", "VG"),
        ("joint.pdf", "09576130", "B", "VG"),
        ("joint.pdf", "10041100", "C", "VG"),
    ]


def test_sharing_without_a_convoy_is_doubted_until_an_owner_is_named(kwp, plan):
    rows = [kww_row(9576111, "Abenberg", plan("Plan")), kww_row(9576122, "Greding", plan("Plan"))]
    assert "with no `Konvoi ID`" in kwp(*rows).entries[0].warnings[0]
    (entry,) = kwp(*rows, owners={"plan.pdf": 9576122}).entries
    assert (entry.group_key, entry.metadata["ags"], entry.warnings) == ("9576122", "09576122", [])


@pytest.mark.parametrize(
    ("name", "owner", "other"),
    [
        ("Waermeplan_Oldenburg_20251112", 3403000, 3252007),
        ("Waermeplan_Weingarten_20231113", 8436082, 8215090),
        ("Waermeplan_Hofstetten_20251101", 8317046, 9181124),
    ],
)
def test_a_link_that_the_register_gives_to_a_namesake_has_its_owner(kwp, plan, name, owner, other):
    (entry,) = kwp(kww_row(other, "Other", plan(name)), kww_row(owner, "Owner", plan(name))).entries
    assert (entry.group_key, entry.warnings) == (str(owner), [])


def test_editions_are_chained_by_date(kwp, plan):
    years = {"a": 2025, "b": 2021, "c": 2023}
    a, b, c = kwp(
        *(kww_row(1, "A", plan(name), published=f"{year}-01-31") for name, year in years.items())
    ).entries
    assert [(entry.is_current, entry.supersedes) for entry in (a, c, b)] == [
        (True, c.id),
        (False, b.id),
        (False, ""),
    ]


def test_an_edition_outlives_its_row_but_a_mended_link_is_no_edition(kwp, plan):
    kwp(kww_row(1, "A", plan("wrong"), published="2021-05-01"), kww_row(2, "B", plan("b")))
    assert len(kwp(kww_row(1, "A", plan("first"), published="2021-05-01")).entries) == 1
    row = kww_row(1, "A", plan("second"), published="2026-02-01")
    old, new = kwp(row).entries
    assert (old.published, old.is_current, new.supersedes) == ("2021-05-01", False, old.id)
    assert Path(old.path).read_bytes() == b"%PDF-1.7 first"
    assert kwp(row).entries == [old, new]


def test_an_absent_column_keeps_its_value_and_an_emptied_cell_does_not(kwp, plan):
    link = plan("a")
    kwp(kww_row(1, "A", link, more={"Dienstleister": "Büro X", "Landkreis": "Roth"}))
    catalog = kwp(kww_row(1, "A", link, more={"Landkreis": None}))
    assert query(catalog, "SELECT contractor, district FROM municipalities") == [("Büro X", None)]


def test_an_override_replaces_a_link_by_key_or_by_link(kwp, plan, server):
    for name in ("a.pdf", "b.pdf"):
        Path(name).write_bytes(b"%PDF-1.7")
    catalog = kwp(
        kww_row(6611000, "A", server.url("/portal")),
        kww_row(2, "B", plan("b")),
        kww_row(3, "C", plan("c")),
        overrides={"06611000": "a.pdf", plan("b"): "b.pdf", 3: "lost.pdf", 4: "a.pdf"},
    )
    assert [(entry.file, entry.state, entry.group_key) for entry in catalog.entries] == [
        ("a.pdf", "ok", "6611000"),
        ("b.pdf", "ok", "2"),
        ("lost.pdf", "unreachable", "3"),
    ]
    assert not server.requests
    assert "override for 4 matches no row" in Path("results/kwp/register_notes.csv").read_text()


def test_names_stay_text_in_sql(kwp, plan):
    name = "Bad \"O'Hara\" \\ \n'); DROP TABLE documents; --"
    catalog = kwp(kww_row(1, name, plan("a"), organisation=name, more={'x"); --': 1}))
    assert query(catalog, "SELECT name, organisation FROM municipalities") == [(name, name)]


def test_a_missing_column_is_named(kwp, plan):
    row = kww_row(1, "A", plan("a"))
    row["Gemeindeschl."] = row.pop("Gemeindeschlüssel")
    with pytest.raises(GleaneryError, match=r"no column `Gemeindeschlüssel`.*`Gemeindeschl\.`"):
        kwp(row)


def test_without_a_register_the_tables_are_empty(ingest):
    Path("a.pdf").write_bytes(b"%PDF-1.7")
    assert query(ingest(corpus="kwp", pdfs="a.pdf"), "SELECT ags FROM municipalities") == []


def test_an_export_with_an_empty_date_does_not_erase_earlier_editions(kwp, plan):
    kwp(kww_row(1, "A", plan("first"), published="2021-05-01"))
    kwp(kww_row(1, "A", plan("second"), published=None))
    catalog = kwp(kww_row(1, "A", plan("second"), published="2026-02-01"))
    assert [entry.published for entry in catalog.entries] == ["2021-05-01", "2026-02-01"]


def test_a_later_date_for_the_same_link_suggests_a_refresh(kwp, plan):
    kwp(kww_row(1, "A", plan("a"), published="2021-05-01"))
    kwp(kww_row(1, "A", plan("a"), published="2026-02-01"))
    ((line, _, reason),) = notes()
    assert line == 2
    assert "ingest.refresh=true" in reason


def test_an_unchanged_workbook_is_not_loaded_again(kwp, ingest, plan, monkeypatch):
    first = kwp(kww_row(6611000, "A", plan("a"), more={"Fläche": 1.5, "Geprüft": True}))
    monkeypatch.delattr("openpyxl.load_workbook")
    assert ingest(corpus="kwp", register="kww.xlsx") == first
