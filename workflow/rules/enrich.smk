from gleanery.jobs.enrich_plan import enrichments, forget_other_enrichments
from gleanery.llm.prompts import prompt_file
from gleanery.model.paths import DOCUMENT_JSON, ENRICHED_JSON

ENRICHMENTS = enrichments(settings)
# What the later stages read. Their code asks `paths.final_document`.
FINAL_DOCUMENT = ENRICHED_JSON if ENRICHMENTS else DOCUMENT_JSON

if plan.is_launcher and not workflow.dryrun:
    forget_other_enrichments(settings)

for work in ENRICHMENTS.values():
    ENRICH = plan.stage(
        work.stage,
        code=["enrich", "pdf", "jobs/enrichment.py", "jobs/crops.py", "model/enriched.py"],
        settings=[work.role.identity(), work.tasks],
        files=[prompt_file(settings, task) for task in work.tasks],
        libraries=["pymupdf"],
    )

    rule:
        name:
            work.stage
        input:
            [work.source(entry.id) for entry in plan.catalog.entries],
            CATALOG,
            ticket=ENRICH.ticket(),
        output:
            [path for entry in plan.catalog.entries for path in work.outputs(entry.id)],
        log:
            paths.log(work.stage),
        conda:
            environment_for(work.role)
        resources:
            **resources_for(work.role),
        shell:
            RUN_TORCH_JOB if work.role.provider == "transformers" else RUN_JOB


rule enrich:
    input:
        rules.parse.input,
        plan.files(FINAL_DOCUMENT),
