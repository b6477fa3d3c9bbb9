from gleanery.jobs.report_plan import notebooks, report_files
from gleanery.model.paths import REPORTS

PRICED = [
    f"models.{role}.{key}"
    for role in ("text", "vision", "embedding")
    for key in ("model", "input_price", "output_price")
]
REPORT_FILES = []

for report_name, notebook in notebooks(settings).items():
    # A corpus's own report may query the index.
    reads_index = report_name == "retrieval" or notebook.parent != REPORTS
    REPORT = Stage(
        plan,
        "report",
        task=report_name,
        depends=[*PRICED, "store"] if report_name == "cost" else [],
        uses=["corpus_folders"],
        files=partial(report_files, settings, report_name),
    )
    REPORT_FILES += [paths.report(report_name), paths.report(report_name, ".ipynb")]

    rule:
        """Execute a notebook on the results, and keep it also as HTML."""
        name:
            f"report_{report_name}"
        input:
            REPORT.inputs,
            SUMMARISE.manifest(),
            BUILD_INDEX.manifest() if reads_index else [],
            EMBEDDED if EMBEDDING.model else [],
        output:
            REPORT.manifest(),
            report(paths.report(report_name), category="Reports", labels={"report": report_name}),
            paths.report(report_name, ".ipynb"),
        log:
            paths.log(f"report_{report_name}"),
        conda:
            CORE
        resources:
            **REPORT.resources,
        params:
            members=REPORT.members,
            settings=REPORT.settings,
            code=REPORT.code,
            job=REPORT.job,
        shell:
            "{params.job} 2> {log:q}"
