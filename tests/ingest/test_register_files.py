import io
import json
import re
from datetime import datetime
from pathlib import Path
from zipfile import ZipFile

import pytest
from openpyxl import Workbook

from gleanery.model.errors import GleaneryError

CLEAN = "Title,URL,Published,Pages\nWärme,a.pdf,2024-03-02,1200\n"
METADATA = {"title": "Wärme", "link": "a.pdf", "published": "2024-03-02", "pages": 1200}


@pytest.fixture
def register(ingest):
    Path("a.pdf").write_bytes(b"%PDF-1.7")

    def run(content, name="register.csv", **settings):
        if isinstance(content, Workbook):
            content.save(name := "register.xlsx")
        else:
            Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
        return ingest(register=name, **settings)

    return run


def metadata(catalog):
    return [entry.metadata for entry in catalog.entries]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace(",", ";").replace("\n", "\r\n"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        "PDF,,,\nSource,https://127.0.0.1/,,\n,,,\n" + CLEAN + ",,,\n\n",
        " TITLE , url,PUBLISHED,pages,\nWa\u0308rme , a.pdf,2.3.2024,1200,\n",
        'Pages;Title;Published;Dokument\n"1200";"Wärme";02.03.2024;a.pdf',
        CLEAN.replace("Pages\n", "Pages\n,,,(count)\n") + "Total,,,1200\n",
    ],
)
def test_a_csv_as_people_save_it(register, content):
    assert metadata(register(content)) == [METADATA]


@pytest.mark.parametrize(
    "data",
    [[METADATA], {"count": 1, "documents": [METADATA]}],
)
def test_a_json_index(register, data):
    assert metadata(register(json.dumps(data), "index.json")) == [METADATA]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "# Plans\r\n\r\n{}\r\n"),
        ("a.csv", "{}"),
        ("a.csv", "url\n{}"),
        ("a.json", '["{}"]'),
    ],
)
def test_a_list_of_links(register, server, name, content):
    link = server.serve("/a.pdf", b"%PDF-1.7")
    assert metadata(register(content.format(link), name)) == [{"link": link}]


def test_a_workbook_with_a_title_hyperlinks_and_merged_cells(register, server):
    link = server.serve("/a.pdf", b"%PDF-1.7")
    workbook = Workbook()
    sheet = workbook.active
    for row in (
        ["Plans"],
        [],
        ["Town", "Link", "Date"],
        ["A", "Open", datetime(2024, 3, 2)],
        ["B"],
    ):
        sheet.append(row)
    sheet["B4"].hyperlink = link
    sheet.merge_cells("B4:B5")
    sheet["XFD1048576"].number_format = "0.00"
    catalog = register(
        workbook,
        columns={"published": "Date"},
        tables={"towns": "SELECT town, link, published FROM register ORDER BY town"},
    )
    assert catalog.tables["towns"].rows == [["A", link, "2024-03-02"], ["B", link, None]]
    assert [entry.published for entry in catalog.entries] == ["2024-03-02"]


def test_another_encoding_is_asked_for_not_guessed(register):
    with pytest.raises(GleaneryError, match=r"ingest\.encoding=cp1252"):
        register(CLEAN.encode("cp1252"))
    assert metadata(register(CLEAN.encode("cp1252"), encoding="cp1252")) == [METADATA]


def test_no_row_is_lost_silently(register):
    catalog = register(CLEAN + "Shifted, town,b.pdf,2024,1\nNo link,,,\nLost,c.pdf,soon,\n")
    assert [(entry.file, entry.state) for entry in catalog.entries] == [
        ("a.pdf", "ok"),
        ("c.pdf", "unreachable"),
    ]
    assert Path("results/default/register_notes.csv").read_text().splitlines()[1:] == [
        "3,left_out,it has more cells than the header; put quotation marks around a delimiter",
        "4,left_out,it names no document",
        "5,warning,`Published`: `soon` is not a date",
    ]


@pytest.mark.parametrize(
    ("content", "name", "settings", "message"),
    [
        ("", "a.csv", {}, "lists no document"),
        ("url,title\n", "a.csv", {}, "no row below the header"),
        ("town,year\nA,2024\n", "a.csv", {}, "no column `link`"),
        ("url,URL\na.pdf,b.pdf\n", "a.csv", {}, "two columns `url`"),
        ('url,title\na.pdf,"Open\nb.pdf,B\n', "a.csv", {}, "line 2: check the quotation marks"),
        ("<html>", "a.xlsx", {}, "not an Excel workbook"),
        ("3", "a.json", {}, "expected a list"),
        (CLEAN, "a.csv", {"group_by": "titel"}, "Did you mean `title`"),
        (CLEAN, "a.csv", {"tables": {"x": "SELECT y FROM register"}}, "no such column: y"),
    ],
)
def test_a_register_that_cannot_be_read_says_why(register, content, name, settings, message):
    with pytest.raises(GleaneryError, match=message):
        register(content, name, **settings)


@pytest.mark.parametrize("spelling", ["kassel", "Kassel.", "Ｋａｓｓｅｌ"])
def test_groups_that_are_typed_differently_are_editions_of_one_work(register, spelling):
    Path("b.pdf").write_bytes(b"%PDF-1.6")
    rows = f"link,group,published\na.pdf,{spelling},2021-03-15\nb.pdf,Kassel,2024-10-02\n"
    old, new = register(rows).entries
    assert (old.group_key, old.is_current) == ("Kassel", False)
    assert (new.group_key, new.is_current, new.supersedes) == ("Kassel", True, old.id)


def test_a_key_in_another_letter_case_finds_its_memory_and_its_override(register):
    register("link,town,office\na.pdf,Kassel,Works\n", key="town")
    overrides = {"KASSEL": "a.pdf"}
    (entry,) = register("link,town\ngone.pdf,kassel\n", key="town", overrides=overrides).entries
    assert (entry.file, entry.metadata["office"]) == ("a.pdf", "Works")


def with_formula(formula, saved=None):
    """A workbook as a script writes it or, with the value that the formula shows, as Excel does."""
    workbook = Workbook()
    for row in (["Name", "Link"], ["a", formula], ["b", "b.pdf"]):
        workbook.active.append(row)
    workbook.create_sheet("The base")["A1"] = "a.p"
    workbook.save(written := io.BytesIO())
    with ZipFile(written) as source, ZipFile(changed := io.BytesIO(), "w") as target:
        for name in source.namelist():
            content = source.read(name).decode()
            if saved is not None:
                cell = rf'<c r="B2" t="str">\1<v>{saved}</v>'
                content = re.sub(r'<c r="B2">(<f>.*</f>)<v ?(/>|></v>)', cell, content)
            target.writestr(name, content)
    return changed.getvalue()


@pytest.mark.parametrize("saved", [None, "Plan"])
@pytest.mark.parametrize(
    "formula",
    [
        '=HYPERLINK("a.pdf","Plan")',
        '=hyperlink( $A$2 & ".pdf" , "Plan" )',
        """=HYPERLINK(CONCATENATE('The base'!A1,"d","f"),"Plan")""",
    ],
)
def test_a_link_may_be_a_formula(register, formula, saved):
    catalog = register(with_formula(formula, saved), "register.xlsx")
    assert [entry.file for entry in catalog.entries] == ["a.pdf", "b.pdf"]


@pytest.mark.parametrize(
    ("formula", "saved", "reason"),
    [
        ('=HYPERLINK(LOWER(A2)&".pdf","Plan")', "Plan", "is a formula whose address is not saved"),
        ('=LOWER(A2)&".pdf"', None, "is a formula whose address is not saved"),
        ('=IF(A2="a","",HYPERLINK(A2))', "", "it names no document"),
    ],
)
def test_a_formula_that_gives_no_link_is_named(register, formula, saved, reason):
    catalog = register(with_formula(formula, saved), "register.xlsx", results="out")
    assert [entry.file for entry in catalog.entries] == ["b.pdf"]
    assert reason in Path("out/register_notes.csv").read_text()
