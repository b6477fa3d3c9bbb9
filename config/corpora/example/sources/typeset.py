"""Typeset the example's PDFs from the Typst files beside this script."""

from functools import partial
from pathlib import Path

import typst

SOURCES = Path(__file__).parent
CERTIFICATE = SOURCES / "certificate.typ"
typeset = partial(typst.compile, ignore_system_fonts=True, pdf_tags=False)

if __name__ == "__main__":
    for source in sorted(set(SOURCES.glob("*.typ")) - {CERTIFICATE}):
        typeset(source, output=SOURCES.parent / "pdfs" / f"{source.stem}.pdf")
    for n in range(1, 11):
        output = SOURCES.parent / "certificates" / f"{n:02}.pdf"
        typeset(CERTIFICATE, output=output, sys_inputs={"n": str(n)})
