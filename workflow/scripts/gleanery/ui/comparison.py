"""Compare the records of two results folders."""

from collections.abc import Iterator
from dataclasses import astuple
from pathlib import Path

from gleanery.extract.evaluation.changes import changes
from gleanery.ui.results import Results

CHANGE_COLUMNS = ["file", "change", "type", "page", "record", "field", "old", "new"]


def compare(old_folder: Path, new_folder: Path) -> Iterator[list[object]]:
    """The differences between two runs, as rows under `CHANGE_COLUMNS`."""
    runs = [Results(old_folder), Results(new_folder)]
    files = [{entry.file for entry in run.entries()} for run in runs]
    for file in sorted(files[0] | files[1]):
        old, new = (
            run.harvest(file) if file in own else [] for run, own in zip(runs, files, strict=True)
        )
        yield from ([file, *astuple(change)] for change in changes(old, new))
