"""Execute the retrieval notebook on the corpus's own questions."""

from gleanery.index.evaluation import read_questions
from gleanery.index.layout import QUESTIONS_FILE
from gleanery.jobs.job import Job
from gleanery.jobs.notebook import render_report


def run(job: Job) -> None:
    questions = job.settings.corpus_folders[0] / QUESTIONS_FILE
    read_questions(questions)  # A fault in the file is clearer here than from inside a notebook.
    parameters = {"results": str(job.paths.root.resolve()), "questions": str(questions)}
    render_report("retrieval", job.paths.report("retrieval"), parameters)
