"""The documents in a folder."""

import os
from pathlib import Path

from gleanery.ingest.ids import document_id
from gleanery.model.catalog import Entry, stamp_of
from gleanery.model.errors import GleaneryError

SUFFIXES = {".pdf"}


def scan_folder(folder: Path, skip: set[Path]) -> list[Entry]:
    """List documents at any depth, leaving out the folders in `skip`."""
    if not folder.is_dir():
        raise GleaneryError(f"The input folder {folder} does not exist. Check `pdfs=`.")
    entries = []
    for parent, children, names in os.walk(folder):
        children[:] = [name for name in children if Path(parent, name).resolve() not in skip]
        for name in names:
            if (path := Path(parent, name)).suffix.lower() in SUFFIXES:
                file = path.relative_to(folder).as_posix()
                entries.append(
                    Entry(
                        id=document_id(file),
                        file=file,
                        path=str(path.absolute()),
                        size=path.stat().st_size,
                        stamp=stamp_of(path),
                    )
                )
    if not entries:
        raise GleaneryError(f"The input folder {folder} holds no PDF.")
    return sorted(entries, key=lambda entry: entry.file)
