from gleanery.extract.notes import NOTES
from gleanery.jobs.harvest_plan import asks_model, harvest_outputs, harvest_stamp, planned_spec
from gleanery.model.paths import HARVEST

spec = planned_spec(plan)
SPEC_AND_DECISIONS = harvest_stamp(plan, spec, FINAL_DOCUMENT)
HARVESTS = plan.made_by("harvest", HARVEST, NOTES)
READ_RECORDS = plan.stage(
    "harvest",
    code=["extract", "values", "languages", "pdf", "model/box.py", "model/document.py", "model/record.py"],
    settings=[settings.records.confidence, settings.records.ocr_confidence, settings.limits],
    libraries=["babel", "pint", "pymupdf", "rapidfuzz"],
)
BUILD_TABLES = plan.stage(
    "build_tables",
    code=["extract/tables.py", "jobs/kept_rows.py", "model/catalog.py", "model/record_tables.py"],
)
SUMMARISE = plan.stage("summarise", code=["extract/summaries.py"], settings=spec.summaries)

for shard in plan.shards:

    rule:
        name:
            f"harvest_{shard.name}"
        input:
            final_documents(shard, FINAL_DOCUMENT),
            SPEC_AND_DECISIONS,
            ticket=READ_RECORDS.ticket(shard),
        output:
            harvest_outputs(shard, is_draft=asks_model(settings, spec)),
        log:
            paths.log(f"harvest_{shard.name}"),
        conda:
            "../../envs/core.yaml"
        shell:
            RUN_JOB


if asks_model(settings, spec):

    include: "model_reader.smk"


rule build_tables:
    """Gather the harvests into one database, and a CSV file for each record type."""
    input:
        HARVESTS,
        CATALOG,
        SPEC_AND_DECISIONS,
        ticket=BUILD_TABLES.ticket(),
    output:
        database=touch(RECORDS_DATABASE),
        tables=[paths.records_csv(name) for name in spec.records],
        parts=paths.parts_csv,
        decisions=paths.root / "decisions.csv",
    log:
        paths.log("build_tables"),
    conda:
        "../../envs/core.yaml"
    shell:
        RUN_JOB


rule summarise:
    """Run the SQL queries that the spec declares."""
    input:
        RECORDS_DATABASE,
        ticket=SUMMARISE.ticket(),
    output:
        [paths.summary_csv(name) for name in spec.summaries],
        paths.receipt("summarise", "all"),
    log:
        paths.log("summarise"),
    conda:
        "../../envs/core.yaml"
    shell:
        RUN_JOB


rule records:
    input:
        paths.documents_csv,
        HARVESTS,
        rules.build_tables.output,
        rules.summarise.output,
