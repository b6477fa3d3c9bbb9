"""The XML files inside a PDF, such as the data of a ZUGFeRD or Factur-X invoice."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError, fromstring

import pymupdf

MAX_FILES = 20
MAX_BYTES = 20_000_000


def attached_xml(pdf: pymupdf.Document) -> Iterator[tuple[str, Element]]:
    """Each file's name and root. One that is too large or is no XML is passed over."""
    for number in range(min(pdf.embfile_count(), MAX_FILES)):
        try:
            info = pdf.embfile_info(number)
            name = info["filename"] or info["name"]
            if name.lower().endswith(".xml") and max(info["size"], info["length"]) <= MAX_BYTES:
                yield name, fromstring(pdf.embfile_get(number))
        except (ParseError, ValueError, LookupError, pymupdf.mupdf.FzErrorBase):
            continue
