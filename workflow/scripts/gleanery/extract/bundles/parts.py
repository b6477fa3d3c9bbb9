"""Write each document inside a file as a PDF of its own."""

from __future__ import annotations

import shutil
from collections.abc import Sequence
from pathlib import Path

import pymupdf

from gleanery.model.files import replacing
from gleanery.model.heartbeat import beat
from gleanery.model.record import Part
from gleanery.pdf.files import open_pdf


def write_parts(original: Path, sha256: str, parts: Sequence[Part], folder: Path) -> None:
    """Fill `folder` with one PDF per part, whose metadata name the original and the pages."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    with open_pdf(original) as source:
        # Copying interactive fields costs a pass over all of them for each part. Drawn into
        # their pages once, they show the same. The original on disk is not touched.
        if source.is_form_pdf:
            source.bake(annots=False, widgets=True)
        for part in parts:
            beat()
            with pymupdf.open() as pdf, replacing(folder / part.file_name) as partial:
                first, last = part.first_page - 1, part.last_page - 1
                pdf.insert_pdf(source, from_page=first, to_page=last, links=False, widgets=False)
                pages = f"{part.first_page}-{part.last_page}"
                subject = f"Pages {pages} of the PDF with SHA-256 {sha256}"
                pdf.set_metadata({"title": part.type, "subject": subject, "creator": "gleanery"})
                pdf.save(partial, deflate=True, no_new_id=True)
