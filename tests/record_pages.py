"""Listings and statements typeset for tests, and the way through parser and gate."""

from functools import cache

import pymupdf

from gleanery.extract.harvest import harvest_document
from gleanery.extract.spec.load import load_spec, parse_spec
from gleanery.model.files import sha256_of
from gleanery.model.settings.load import load_settings
from gleanery.parse.read import parse_file

SETTINGS = load_settings({"pdfs": ".", "ocr": "never", "parse.preset": "fast"})
SIZE = 8
LEADING = 10
TITLES = ["Date / Time", "Incident Number", "Location", "Nature", "Incident ORI"]
EDGES = [50, 150, 230, 420, 620, 740]


def put(page, x, y, text, size=SIZE, *, bold=False, align="left"):
    font = "hebo" if bold else "helv"
    width = pymupdf.get_text_length(text, font, size)
    shift = {"left": 0, "centre": width / 2, "right": width}[align]
    page.insert_text((x - shift, y), text, fontname=font, fontsize=size)


def call(number, location="12 ELM ST", nature="Alarm", ori="OK0140200"):
    """A row of a police log. `|` breaks a cell into lines."""
    return [f"8/1/2024 {number % 24}:05", f"2024-{number:08}", location, nature, ori]


def log_pdf(
    rows, *, align="middle", padding=19, titles="centre", edges=EDGES, repeat=False, height=300
):
    """Lines flow from page to page, so a wrapped cell may be cut by a page break."""
    pdf, sheet = pymupdf.open(), {"page": None, "offset": 0}

    def start_page(y):
        page = sheet["page"] = pdf.new_page(width=792, height=height + 40)
        put(page, 50, height + 25, "Records Division")
        put(page, 660, height + 25, f"Page {len(pdf)}")
        sheet["offset"] = y - 70
        if repeat or len(pdf) == 1:
            put(page, 396, 30, "POLICE DEPARTMENT", 11, align="centre")
            for title, left, right in zip(TITLES, edges, edges[1:], strict=False):
                put(
                    page,
                    (left + right) / 2 if titles == "centre" else left,
                    55,
                    title,
                    align=titles,
                )

    top, pieces = 0, []
    for row in rows:
        cells = [cell.split("|") for cell in row]
        tallest = max(map(len, cells))
        for x, lines in zip(edges, cells, strict=False):
            drop = (tallest - len(lines)) * {"top": 0, "middle": 0.5, "bottom": 1}[align]
            pieces += [
                (top + (drop + n) * LEADING, x, text) for n, text in enumerate(lines) if text
            ]
        top += tallest * LEADING + padding
    start_page(0)
    for y, x, text in sorted(pieces):
        if y - sheet["offset"] > height:
            start_page(y)
        put(sheet["page"], x, y - sheet["offset"], text)
    put(sheet["page"], 380, y - sheet["offset"] + 28, "8/2/2024 10:25", 5)
    return pdf


def statement_pdf(*pages, rights=(430, 520)):
    """Lines are `label|amount|amount`. Spaces indent; `*` is bold and `_` rules above."""
    pdf = pymupdf.open()
    for lines in pages:
        page = pdf.new_page()
        for number, line in enumerate(lines):
            y, (label, *amounts) = 70 + 14 * number, line.lstrip("*_").split("|")
            bold = "*" in line[:2]
            indent = 4 * (len(label) - len(label.lstrip()))
            for column, text in enumerate(label.strip().split("\t")):
                put(page, 60 + indent + 50 * column, y, text, 9, bold=bold)
            for right, amount in zip(rights, amounts, strict=False):
                if amount.startswith("$ "):
                    put(page, right - 65, y, "$", 9)
                put(page, right, y, amount.removeprefix("$ "), 9, bold=bold, align="right")
                if "_" in line[:2]:
                    page.draw_line((right - 65, y - 10), (right, y - 10), width=0.5)
    return pdf


@cache
def spec_of(corpus):
    """A shipped corpus's spec by its name, or one given as YAML."""
    if ":" in corpus:
        return parse_spec(corpus)
    return load_spec(load_settings({"corpus": corpus, "pdfs": "."}))


def parsed(pdf, folder):
    pdf.save(path := folder / "sample.pdf")
    return parse_file(path, sha256_of(path), SETTINGS), path


def harvested(pdf, folder, corpus):
    document, path = parsed(pdf, folder)
    return harvest_document(document, spec_of(corpus), pdf=path)


def values(record, *names):
    return [record.fields[name].value for name in names or record.fields]
