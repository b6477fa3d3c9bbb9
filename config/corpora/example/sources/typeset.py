"""Typeset the example's PDFs from the Typst files beside this script."""

from pathlib import Path

import typst

SOURCES = Path(__file__).parent

if __name__ == "__main__":
    for source in sorted(SOURCES.glob("*.typ")):
        output = SOURCES.parent / "pdfs" / f"{source.stem}.pdf"
        typst.compile(source, output=output, ignore_system_fonts=True, pdf_tags=False)
