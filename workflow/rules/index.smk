from gleanery.index.layout import QUESTIONS_FILE, Layout
from gleanery.model.catalog import stamp_of
from gleanery.model.paths import DOCUMENT_JSON, WORKFLOW

EMBEDDING_MODEL = Layout(paths).model
FETCH_MODEL = plan.stage(
    "fetch_model",
    code=["index/models"],
    settings=[
        settings.index.model_dump(include={"model", "query_prefix", "passage_prefix"}),
        [stamp_of(file) for file in settings.index.model_files()],
    ],
)
EMBED = plan.stage(
    "embed",
    code=["index/models", "index/embeddings.py", "index/passage.py", "index/passages.py"],
    libraries=["onnxruntime", "tokenizers"],
)
BUILD_INDEX = plan.stage(
    "build_index",
    code=["index"],
    settings=[settings.vectors, settings.index],
    libraries=["faiss-cpu", "pystemmer"],
)


rule fetch_model:
    """Fetch the embedding model. Not as a cluster job, since those may have no network."""
    input:
        ticket=FETCH_MODEL.ticket(),
    output:
        EMBEDDING_MODEL,
    log:
        paths.log("fetch_model"),
    localrule: True
    conda:
        "../../envs/core.yaml"
    shell:
        RUN_JOB


for shard in plan.shards if settings.vectors else []:

    rule:
        name:
            f"embed_{shard.name}"
        input:
            shard.files(DOCUMENT_JSON),
            shard.receipt("parse"),
            EMBEDDING_MODEL,
            ticket=EMBED.ticket(shard),
        output:
            shard.receipt("embed"),
        log:
            paths.log(f"embed_{shard.name}"),
        conda:
            "../../envs/core.yaml"
        shell:
            RUN_JOB


rule build_index:
    """Update the database and the vectors with the documents that changed."""
    input:
        plan.files(DOCUMENT_JSON),
        plan.receipts("embed") if settings.vectors else [],
        RECORDS_DATABASE,
        ticket=BUILD_INDEX.ticket(),
    output:
        paths.database,
        paths.vectors if settings.vectors else [],
    log:
        paths.log("build_index"),
    conda:
        "../../envs/core.yaml"
    shell:
        RUN_JOB


rule index:
    input:
        paths.documents_csv,
        rules.build_index.output,


# Questions name the files of one corpus, so they are not inherited.
QUESTIONS = settings.corpus_folders[0] / QUESTIONS_FILE
RETRIEVAL_REPORT = [paths.report("retrieval")] if QUESTIONS.exists() else []

if RETRIEVAL_REPORT:
    REPORT_RETRIEVAL = plan.stage(
        "report_retrieval",
        code=["ui/reports", "jobs/notebook.py"],
        files=[QUESTIONS, WORKFLOW / "notebooks" / "reports" / "retrieval.ipynb"],
    )

    rule report_retrieval:
        """Measure search on the corpus's own questions."""
        input:
            rules.build_index.output,
            ticket=REPORT_RETRIEVAL.ticket(),
        output:
            report(paths.report("retrieval"), category="Reports", labels={"report": "retrieval"}),
            paths.report("retrieval", ".ipynb"),
        log:
            paths.log("report_retrieval"),
        conda:
            "../../envs/core.yaml"
        shell:
            RUN_JOB
