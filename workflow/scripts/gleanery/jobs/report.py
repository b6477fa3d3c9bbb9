"""Execute one report notebook on the results."""

from pathlib import Path

from gleanery.export.notebook import render_report
from gleanery.jobs.job import Job
from gleanery.jobs.report_plan import notebooks, questions_file
from gleanery.model.files import write_bytes


def run(job: Job) -> None:
    name, parameters = job.order.shard, {"results": str(job.paths.root.resolve())}
    if name == "retrieval":
        parameters["questions"] = str(questions := questions_file(job.settings))
        _note_unknown_files(job, questions)
    render_report(notebooks(job.settings)[name], job.paths.report(name), parameters)


def _note_unknown_files(job: Job, questions: Path) -> None:
    from gleanery.index.evaluation import read_questions

    read = {"", *(entry.file for entry in job.catalog().entries if entry.state == "ok")}
    unknown = ", ".join(sorted({question.file for question in read_questions(questions)} - read))
    note = f"The retrieval report leaves out the questions on {unknown}: no such document was read."
    write_bytes(job.paths.notes / "report.txt", note.encode() if unknown else b"")
