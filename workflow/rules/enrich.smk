from gleanery.jobs.enrich_plan import enrichments, final_documents, forget_other_enrichments
from gleanery.jobs.launch import is_dry_run
from gleanery.model.paths import DOCUMENT_JSON, ENRICHED_JSON

ENRICHMENTS = enrichments(settings)
REFINE, VISUALS = ENRICHMENTS.get("refine"), ENRICHMENTS.get("visuals")
# What the later stages read. Their code asks `paths.final_document`.
FINAL_DOCUMENT = ENRICHED_JSON if ENRICHMENTS else DOCUMENT_JSON
FINAL_DOCUMENTS = [final_documents(shard, FINAL_DOCUMENT) for shard in plan.shards]

if plan.is_launcher and not is_dry_run(workflow):
    forget_other_enrichments(settings)

if REFINE:

    rule refine:
        """Mend outlines and read bibliographies."""
        input:
            REFINE.sources(plan.catalog),
            CATALOG,
            ticket=REFINE.ticket(plan),
        output:
            REFINE.targets(plan.catalog),
        log:
            paths.log("refine"),
        conda:
            environment_for(REFINE.role)
        resources:
            **resources_for(REFINE.role),
        shell:
            RUN_TORCH_JOB if REFINE.role.provider == "transformers" else RUN_JOB


if VISUALS:

    rule visuals:
        """Transcribe tables and describe figures; refine too, if that takes the same model."""
        input:
            VISUALS.sources(plan.catalog),
            CATALOG,
            ticket=VISUALS.ticket(plan),
        output:
            VISUALS.targets(plan.catalog),
        log:
            paths.log("visuals"),
        conda:
            environment_for(VISUALS.role)
        resources:
            **resources_for(VISUALS.role),
        shell:
            RUN_TORCH_JOB if VISUALS.role.provider == "transformers" else RUN_JOB


rule enrich:
    input:
        rules.parse.input,
        FINAL_DOCUMENTS,
