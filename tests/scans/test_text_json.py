import json

import pytest

from gleanery.model.box import Box
from gleanery.model.document import Block, Cell, Document, Page, Region, Table, Word
from gleanery.parse.text_spans import text_json

PROSE = "Heat networks serve a growing share of the buildings in this town. " * 5
SIZES = {"title": 20, "heading": 13, "paragraph": 10, "page_header": 8}


def document_of(*pages):
    """Lines are Markdown-like: `!` a title, `#` headings, `~` a running header."""
    document = Document(sha256="", meta={"author": "Stadt Übach"}, language="de")
    for number, lines in enumerate(pages, 1):
        document.pages.append(page := Page(number, 595, 842, []))
        for position, line in enumerate(lines):
            kind = {"!": "title", "#": "heading", "~": "page_header"}.get(line[0], "paragraph")
            text, box = line.lstrip("!#~ "), Box(50, 40 * position, 500, 40 * position + 15)
            page.words.append(Word(text, box, SIZES[kind]))
            level = line.count("#")
            document.blocks.append(
                Block(f"b{position}", kind, number, box, text, [position], level)
            )
    return document


def spans(document, of_pages=False):
    result = json.loads(text_json(document))
    return [
        (span["type"], result["text"][span["start"] : span["end"]])
        for span in result["sections"]
        if (span["type"] == "page") == of_pages
    ]


def starts(*pages):
    return [(kind, text.split("\n")[0][:24]) for kind, text in spans(document_of(*pages))]


def test_parts_of_an_english_paper():
    assert starts(
        ["! Heat in towns", "## A field study", "A. Miller, B. Jones", "Abstract—We study heat."],
        ["Keywords: heat", "# 1 Introduction", PROSE, "## 1.1 Conclusions", PROSE, "# 2 Funding"],
        [PROSE, "# 3 Discussion and Conclusions", PROSE, "## 3.1 Limits", "Funding: none."],
        ["# References", "[1] Heat.", "# A Proofs", PROSE, "# Summary", PROSE],
    ) == [
        ("title", "Heat in towns"),
        ("subtitle", "A field study"),
        ("body", "A. Miller, B. Jones"),
        ("abstract", "Abstract—We study heat."),
        ("body", "Keywords: heat"),
        ("conclusions", "3 Discussion and Conclus"),
        ("end_matter", "Funding: none."),
        ("references", "References"),
        ("appendix", "A Proofs"),
    ]


def test_parts_of_a_german_report():
    assert starts(
        ["! Wärmeplan", "## Anna Weber, Jörg Roth"],
        ["# Zusammenfassung", "Kurz.", "## Fazit", "Gut.", "# 1 Einleitung", PROSE, PROSE],
        ["# Fazit", "# 2 Anlagen", PROSE, "# 3 Zusammenfassung", "# Die wichtigsten Schritte"],
        ["# Literatur- und Quellenverzeichnis", "Roth 2020", "# Anhang A: Karten", "# Impressum"],
    ) == [
        ("title", "Wärmeplan"),
        ("body", "Anna Weber, Jörg Roth"),
        ("abstract", "Zusammenfassung"),
        ("body", "1 Einleitung"),
        ("conclusions", "3 Zusammenfassung"),
        ("references", "Literatur- und Quellenve"),
        ("appendix", "Anhang A: Karten"),
        ("end_matter", "Impressum"),
    ]


@pytest.mark.parametrize(
    "line", ["# Reference scenario", "# Summary statistics", "Appendix A lists the sites."]
)
def test_a_parts_name_inside_other_words_starts_nothing(line):
    assert [kind for kind, _ in starts(["# 1 Data", PROSE, line, PROSE])] == ["body"]


def test_every_page_has_a_span_without_its_furniture_counted_in_characters():
    document = document_of(["~ Study", "Wärme 𝛼"], [], ["~ Study", "Ende"])

    assert [text for _, text in spans(document, of_pages=True)] == ["Wärme 𝛼\n\n", "", "Ende\n\n"]
    assert json.loads(text_json(document))["meta"] == {
        "author": "Stadt Übach",
        "pages": 3,
        "language": "de",
    }


def test_rows_of_a_continued_table_stay_on_their_pages():
    document, box = document_of(["Before"], ["After"]), Box(0, 0, 1, 1)
    cells = [
        Cell(row, column, row + 1, box, f"{row}{column}") for row in (0, 1) for column in (0, 1)
    ]
    document.tables.append(Table("t1", [Region(1, box), Region(2, box)], 2, 2, cells))
    document.blocks.insert(1, Block("t", "table", 1, box, item="t1"))

    pages = [text for _, text in spans(document, of_pages=True)]

    assert pages == ["Before\n\n00\t01\n\n", "10\t11\n\nAfter\n\n"]


def test_a_rejected_document_has_no_text():
    result = json.loads(text_json(Document(sha256="", state="rejected")))

    assert result == {"format_version": 1, "meta": {"pages": 0}, "text": "", "sections": []}
