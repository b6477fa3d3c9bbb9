"""Small PDFs for the tests of parsing, drawn with PyMuPDF or typeset with Typst."""

import pymupdf
import typst

from gleanery.model.settings.load import load_settings
from gleanery.parse.read import parse_file

PROSE = (
    "The network supplies the older quarters of the town with heat from two plants, and the "
    "council plans to extend it to the harbour once the new pumps have been tested in winter."
)
ROWS = [
    ["Quarter", "Houses", "Demand", "Losses"],
    ["Mill", "120", "4.300", "−12"],
    ["Castle", "85", "2.150", "(7)"],
    ["Station", "240", "9.875", "0,50"],
]


def new_page(**size):
    return pymupdf.open().new_page(**size)


def put(page, x, y, text, size=10, *, bold=False, **style):
    page.insert_text((x, y), text, fontsize=size, fontname="hebo" if bold else "helv", **style)


def put_rows(page, rows, top=100, columns=(60, 200, 300, 400), step=16):
    for number, row in enumerate(rows):
        for x, text in zip(columns, row, strict=False):
            put(page, x, top + number * step, text)


def typeset(source):
    return pymupdf.open(stream=typst.compile(source.encode(), ignore_system_fonts=True))


def typst_table(rows, options=""):
    cells = ", ".join(f'"{text}"' for row in rows for text in row)
    return f"table(columns: {len(rows[0])}, {options} {cells})"


def parsed(pdf, folder, preset="fast", engine=None):
    path = folder / "input.pdf"
    (pdf.parent if isinstance(pdf, pymupdf.Page) else pdf).save(path)
    settings = load_settings({"pdfs": ".", "ocr": "never", "parse": {"preset": preset}})
    return parse_file(path, "0" * 64, settings, engine)


def grid(table):
    rows = [[None] * table.columns for _ in range(table.rows)]
    for cell in table.cells:
        rows[cell.row][cell.column] = cell.text
    return rows


def texts(document, *kinds):
    return [block.text for block in document.blocks if block.kind in kinds]
