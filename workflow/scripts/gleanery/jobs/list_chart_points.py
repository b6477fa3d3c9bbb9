"""Write every point of every chart into one table."""

from collections.abc import Iterator

import msgspec

from gleanery.extract.chart_points import COLUMNS, chart_rows
from gleanery.extract.tables import plain
from gleanery.jobs.job import Job
from gleanery.model.document import read_document
from gleanery.model.files import write_csv


class _Charts(msgspec.Struct):
    """Far quicker to read than the document, and most documents have none."""

    charts: list[msgspec.Raw] = []


def run(job: Job) -> None:
    write_csv(job.paths.chart_points_csv, COLUMNS, _rows(job))


def _rows(job: Job) -> Iterator[list[object]]:
    for entry in job.catalog().entries:
        path = job.paths.final_document(entry.id)
        if msgspec.json.decode(path.read_bytes(), type=_Charts).charts:
            yield from ([entry.file, *map(plain, row)] for row in chart_rows(read_document(path)))
