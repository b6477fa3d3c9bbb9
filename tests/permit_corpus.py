"""A small corpus with doubtful values, an uncertain part, and markup in its text and names."""

from pathlib import Path

import pymupdf

MARKUP = "**bold** <i>x</i> $a^2$ ![p](/leak.png) <img src=/leak.png>"
FILE = "*north* <b>$1$ permits.pdf"
SPEC = """
documents:
  permit_list:
    titles: [Permit list]
    words: [Permit, Street, Fee]
records:
  permit:
    document: permit_list
    read: listing
    fields:
      fee: {type: money, labels: Fee, required: true}
      number: {labels: Permit, pattern: 'P-\\d+', required: true}
      street: {labels: Street}
"""
ROWS = [
    ("Permit", "Street", "Fee"),
    ("P-101", "Mill Lane", "120.50"),
    ("P-102", MARKUP, "l8O.25"),
    ("P-103", "Quay Road", "64.75"),
    ("P-104", "Kiln Yard", "waived"),
    ("P-105", "Orchard Way", "12.40"),
]


def write_corpus(folder: Path) -> None:
    (folder / "pdfs").mkdir(parents=True)
    (folder / "corpus.yaml").write_text("pdfs: pdfs\nvectors: false\nocr: never\n")
    (folder / "spec.yaml").write_text(SPEC)
    with pymupdf.open() as pdf:
        page = pdf.new_page()
        page.insert_text((50, 70), "Permit list", fontsize=18)
        for number, row in enumerate(ROWS):
            for x, text in zip((50, 120, 480), row, strict=True):
                font = "helv" if number else "hebo"
                page.insert_text((x, 120 + 20 * number), text, fontsize=10, fontname=font)
        pdf.save(folder / "pdfs" / FILE)
    with pymupdf.open() as pdf:
        for text in ("Dear council, the swans have returned to the weir.", "Herons nest upstream."):
            pdf.new_page().insert_text((50, 400), text)
        pdf.save(folder / "pdfs/letter.pdf")
