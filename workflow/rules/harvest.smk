from gleanery.extract.review.decisions import DecisionStore
from gleanery.extract.spec.load import load_spec
from gleanery.jobs import harvest_plan

with ending_run():
    spec = load_spec(settings)
    EXAMPLES = harvest_plan.example_files(spec)
    SPEC_FILES = harvest_plan.spec_files(settings)
ASKS_MODEL = harvest_plan.asks_model(settings, spec)

PARSE_EXAMPLES = Stage(
    plan,
    "parse_examples",
    depends=PARSE_SETTINGS,
    uses=["corpus_folders"],
    files=lambda: EXAMPLES,
    reads_documents=False,
)
EXAMPLES_PARSED = [PARSE_EXAMPLES.manifest()] if EXAMPLES else []


rule parse_examples:
    """Parse the PDFs from which the spec's types of document are learnt."""
    input:
        PARSE_EXAMPLES.inputs,
    output:
        PARSE_EXAMPLES.manifest(),
    log:
        paths.log("parse_examples"),
    conda:
        CORE
    resources:
        **PARSE_EXAMPLES.resources,
    params:
        members=PARSE_EXAMPLES.members,
        settings=PARSE_EXAMPLES.settings,
        code=PARSE_EXAMPLES.code,
        job=PARSE_EXAMPLES.job,
    shell:
        "{params.job} 2> {log:q}"


# A new decision or field starts these jobs again, but they restore all that it does not touch.
HARVEST = Stage(
    plan,
    "harvest",
    depends=harvest_plan.harvest_settings(settings),
    uses=["corpus_folders", "store", "models.text.model"],
    files=lambda: SPEC_FILES,
    also=[ASKS_MODEL, harvest_plan.decisions_digest(DecisionStore(settings.store).files())],
)
HARVESTED = HARVEST.manifests


rule harvest_shard:
    """Write harvest.jsonl for each document of one shard; with a model, a draft of it."""
    input:
        HARVEST.inputs,
        PARSE.manifest("{shard}"),
        ENRICHED,
        EXAMPLES_PARSED,
    output:
        HARVEST.manifest("{shard}"),
    log:
        paths.log("harvest_{shard}"),
    conda:
        CORE
    resources:
        **HARVEST.resources,
    params:
        members=HARVEST.members,
        settings=HARVEST.settings,
        code=HARVEST.code,
        job=HARVEST.job,
    shell:
        "{params.job} 2> {log:q}"


if ASKS_MODEL:
    TEXT = settings.models.text
    ASK_MODEL = Stage(
        plan,
        "ask_model",
        depends=[*HARVEST.depends, *identity_of("text")],
        uses=["corpus", "corpus_folders", *MODEL_ACCESS],
        files=lambda: harvest_plan.reader_prompts(settings),
        role=TEXT,
        fetched=FETCHED.get("text", []),
    )
    HARVESTED = ASK_MODEL.manifest()

    rule ask_model:
        """Ask the language model for what the spec's readers left open, and finish the harvests."""
        input:
            ASK_MODEL.inputs,
            LIST_DOCUMENTS.manifest(),
            HARVEST.manifests,
        output:
            ASK_MODEL.manifest(),
        log:
            paths.log("ask_model"),
        conda:
            environment_for(TEXT)
        resources:
            **ASK_MODEL.resources,
        params:
            members=ASK_MODEL.members,
            settings=ASK_MODEL.settings,
            code=ASK_MODEL.code,
            job=ASK_MODEL.job,
        shell:
            "{params.job} 2> {log:q}"


BUILD_TABLES = Stage(plan, "build_tables", uses=["corpus_folders", "store"])


rule build_tables:
    """Gather the harvests into one database, and a CSV file for each record type."""
    input:
        BUILD_TABLES.inputs,
        LIST_DOCUMENTS.manifest(),
        HARVESTED,
    output:
        BUILD_TABLES.manifest(),
        [paths.records_csv(name) for name in spec.records],
        paths.parts_csv,
        paths.decisions_csv,
    log:
        paths.log("build_tables"),
    conda:
        CORE
    resources:
        **BUILD_TABLES.resources,
    params:
        members=BUILD_TABLES.members,
        settings=BUILD_TABLES.settings,
        code=BUILD_TABLES.code,
        job=BUILD_TABLES.job,
    shell:
        "{params.job} 2> {log:q}"


SUMMARISE = Stage(plan, "summarise", depends=["records.summary_seconds"], uses=["corpus_folders"])


rule summarise:
    """Run the SQL queries that the spec declares."""
    input:
        SUMMARISE.inputs,
        BUILD_TABLES.manifest(),
    output:
        SUMMARISE.manifest(),
        [paths.summary_csv(name) for name in spec.summaries],
    log:
        paths.log("summarise"),
    conda:
        CORE
    resources:
        **SUMMARISE.resources,
    params:
        members=SUMMARISE.members,
        settings=SUMMARISE.settings,
        code=SUMMARISE.code,
        job=SUMMARISE.job,
    shell:
        "{params.job} 2> {log:q}"


LIST_CHART_POINTS = Stage(plan, "list_chart_points")


rule list_chart_points:
    """Write every point of every chart into one table."""
    input:
        LIST_CHART_POINTS.inputs,
        LIST_DOCUMENTS.manifest(),
        ENRICHED,
    output:
        LIST_CHART_POINTS.manifest(),
        paths.chart_points_csv,
    log:
        paths.log("list_chart_points"),
    conda:
        CORE
    resources:
        **LIST_CHART_POINTS.resources,
    params:
        members=LIST_CHART_POINTS.members,
        settings=LIST_CHART_POINTS.settings,
        code=LIST_CHART_POINTS.code,
        job=LIST_CHART_POINTS.job,
    shell:
        "{params.job} 2> {log:q}"
