from gleanery.model.paths import WORKFLOW

REPORT_NAMES = ["overview", "coverage", "cost"]
REPORT = plan.stage(
    "report",
    code=["ui/reports", "ui/drawing.py", "jobs/notebook.py"],
    files=[WORKFLOW / "notebooks" / "reports" / f"{name}.ipynb" for name in REPORT_NAMES],
)

for report_name in REPORT_NAMES:

    rule:
        name:
            f"report_{report_name}"
        input:
            rules.build_tables.output.database,
            rules.summarise.output,
            CATALOG,
            EMBEDDED if settings.vectors and EMBEDDING.model else [],
            ticket=REPORT.ticket_for(report_name),
        output:
            report(paths.report(report_name), category="Reports", labels={"report": report_name}),
            paths.report(report_name, ".ipynb"),
        log:
            paths.log(f"report_{report_name}"),
        conda:
            "../../envs/core.yaml"
        shell:
            RUN_JOB


rule reports:
    input:
        [paths.report(name, suffix) for name in REPORT_NAMES for suffix in (".html", ".ipynb")],
        RETRIEVAL_REPORT,
