"""A small report, and the jobs of enrichment run on it without the workflow."""

from functools import cache

import pymupdf

from gleanery.jobs.job import Job, Order
from gleanery.llm.messages import Answer
from gleanery.model.catalog import Catalog, Entry, stamp_of, write_catalog
from gleanery.model.document import write_document
from gleanery.model.files import sha256_of, write_bytes
from gleanery.model.settings.load import load_settings
from gleanery.model.settings.root import Settings
from gleanery.parse.read import parse_file
from record_pages import SETTINGS, put

ROWS = [["Energy carrier", "2030", "2040"], ["Natural gas", "410", "120"], ["Biomass", "55", "80"]]
REFERENCE = "Meyer, A. & Roth, B. (2021). Heat at 100% {cost}. Energy Policy, 12, 33-41."
SENTENCE = "The town wants to supply its homes with heat from renewable sources by the year 2040."


def _ruled(page, top):
    for number, row in enumerate(ROWS):
        for column, text in enumerate(row):
            x, y = 40 + 100 * column, top + 16 * number
            page.draw_rect((x, y, x + 100, y + 16), width=0.5)
            put(page, x + 4, y + 11, text, bold=not number)


@cache
def report():
    """Its table is a picture, which only a model or OCR can read."""
    sketch = pymupdf.open().new_page()
    _ruled(sketch, 10)
    table = sketch.get_pixmap(clip=(38, 8, 342, 60), dpi=150)
    sketch = pymupdf.open().new_page(width=200, height=100)
    for number, height in enumerate([30, 55, 90]):
        sketch.draw_rect((20 + 60 * number, 95 - height, 60 + 60 * number, 95), fill=(0, 0, 1))
    pdf = pymupdf.open()
    page = pdf.new_page(width=420, height=520)
    put(page, 40, 50, "1 Heat plan", 13, bold=True)
    put(page, 40, 75, SENTENCE)
    put(page, 40, 110, "Table 1: Final energy consumption in MWh")
    page.insert_image((40, 118, 344, 170), pixmap=table)
    put(page, 40, 205, SENTENCE.replace("homes", "shops"))
    page.insert_image((40, 230, 240, 330), pixmap=sketch.get_pixmap())
    put(page, 40, 380, "2 References", 13, bold=True)
    put(page, 40, 405, REFERENCE)
    return pdf.tobytes()


def parsed_results(folder, names=("a",), pdf=None, **config):
    """Settings whose results hold the report, or the bytes `pdf`, parsed, under each name."""
    places = {name: folder / name for name in ("pdfs", "results", "store")}
    places["pdfs"].mkdir(exist_ok=True)
    settings = load_settings(places | config)
    entries = []
    for name in names:
        path = places["pdfs"] / f"{name}.pdf"
        path.write_bytes((pdf or report()) + f"%{name}\n".encode())
        sha256 = sha256_of(path)
        write_document(settings.paths.document(name), parse_file(path, sha256, SETTINGS))
        entries.append(
            Entry(id=name, file=path.name, path=str(path), sha256=sha256, stamp=stamp_of(path))
        )
    for path in (settings.paths.inputs, settings.paths.catalog):
        write_catalog(path, Catalog(entries=entries))
    write_bytes(settings.paths.settings, settings.model_dump_json(by_alias=True).encode())
    return settings


def job_of(settings, stage):
    return Job(settings, Order(stage, uses=[*Settings.model_fields]))


def asked_for(body):
    """`edits`, `references`, `header_rows` or `description`."""
    return next(iter(body["response_format"]["json_schema"]["schema"]["properties"]))


def talk(conversation, reply):
    """Run a conversation with `reply(request)` as the model, and return its requests."""
    asked, answers = [], None
    while True:
        try:
            requests = conversation.send(answers)
        except StopIteration:
            return asked
        asked += requests
        answers = [Answer(reply(request)) for request in requests]
