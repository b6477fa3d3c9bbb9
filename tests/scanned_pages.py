"""Typeset pages, and turn them into scans."""

import io

import msgspec
import pymupdf
from PIL import Image

from gleanery.model.settings.load import load_settings
from gleanery.parse.read import parse_file

WIDTH, HEIGHT = 600, 300
LINES = ["Der Wärmebedarf der Gebäude sinkt bis 2030.", "Total demand was 62,400 MWh last year."]
WORDS = " ".join(LINES).split()
TABLE = [
    ["District", "Buildings", "Outages"],
    ["Northern quarter", "3,110", "1"],
    ["Southern quarter", "3,480", "7"],
    ["Harbour area", "1,385", "0"],
]
PROSE = "The survey covers every building that was connected to the network in that year."


def new_page():
    return pymupdf.open().new_page(width=WIDTH, height=HEIGHT)


def typeset(lines=LINES, page=None, top=80, **style):
    page = page or new_page()
    for position, line in enumerate(lines):
        page.insert_text((70, top + 20 * position), line, fontsize=12, **style)
    return page


def ruled_table():
    page = new_page()
    for row, cells in enumerate(TABLE):
        for column, text in enumerate(cells):
            x, y = 70 + 130 * column, 60 + 24 * row
            page.draw_rect((x, y, x + 130, y + 24), width=0.7)
            page.insert_text((x + 6, y + 16), text, fontsize=11)
    return page


def picture_of(page, angle=0, dpi=200, clip=None):
    pixmap = page.get_pixmap(dpi=dpi, colorspace=pymupdf.csGRAY, clip=clip)
    image = Image.frombytes("L", (pixmap.width, pixmap.height), pixmap.samples)
    return image.rotate(angle, Image.BICUBIC, expand=angle % 90 == 0, fillcolor=255)


def place(image, page, box=None):
    buffer = io.BytesIO()
    image.save(buffer, "PNG")
    page.insert_image(box or page.rect, stream=buffer.getvalue())
    return page


def scan_of(page, angle=0):
    width, height = (HEIGHT, WIDTH) if angle % 180 == 90 else (WIDTH, HEIGHT)
    return place(picture_of(page, angle), pymupdf.open().new_page(width=width, height=height))


def parsed(page, folder, **config):
    page.parent.save(folder / "page.pdf")
    return parsed_file(folder / "page.pdf", **config)


def parsed_file(path, **config):
    settings = load_settings({"pdfs": ".", "parse": {"preset": "fast"}, **config})
    document = parse_file(path, "", settings)
    msgspec.json.encode(document)  # A number of numpy's in it would cost a run the document.
    return document


def texts(page, origin="ocr"):
    return [word.text for word in page.words if word.origin == origin]


def engines(page):
    return {reading.engine for reading in page.readings}
