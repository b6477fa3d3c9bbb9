"""Post the accepted records to the configured URL."""

import tempfile
from contextlib import closing
from pathlib import Path

from gleanery.export.post import post_file
from gleanery.export.writers import export
from gleanery.jobs.job import Job
from gleanery.model.record_tables import Selection, open_read_only, record_types


def run(job: Job) -> None:
    wanted = job.settings.export
    entries = job.catalog().entries
    ids = [entry.id for entry in entries if entry.is_current or wanted.editions == "all"]
    with (
        closing(open_read_only(job.paths.records_database)) as database,
        tempfile.TemporaryDirectory() as folder,
    ):
        for name in record_types(database):
            selection = Selection(database, name, ["accepted"], ids)
            post_file(export(selection, Path(folder), wanted.format), wanted)
