from gleanery.index.layout import QUESTIONS_FILE, Layout
from gleanery.model.catalog import stamp_of
from gleanery.model.paths import WORKFLOW

EMBEDDING_MODEL = Layout(paths).model
EMBEDDING = settings.models.embedding
PASSAGE_CODE = ["index/additions.py", "index/passage.py", "index/passages.py"]
FETCH_MODEL = plan.stage(
    "fetch_model",
    code=["index/models"],
    settings=[
        settings.index.model_dump(include={"model", "query_prefix", "passage_prefix"}),
        [stamp_of(file) for file in settings.index.model_files()],
        [EMBEDDING.identity(), EMBEDDING.provider],
    ],
)
EMBED = plan.stage(
    "embed",
    code=["index/models", "index/embeddings.py", *PASSAGE_CODE],
    settings=FINAL_DOCUMENT,
    libraries=["onnxruntime", "tokenizers"],
)
BUILD_INDEX = plan.stage(
    "build_index",
    code=["index"],
    settings=[settings.vectors, settings.index, FINAL_DOCUMENT],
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


for shard in plan.shards if settings.vectors and not EMBEDDING.model else []:

    rule:
        name:
            f"embed_{shard.name}"
        input:
            final_documents(shard, FINAL_DOCUMENT),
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


EMBEDDED = [paths.receipt("embed_corpus", "all")] if EMBEDDING.model else plan.receipts("embed")

if settings.vectors and EMBEDDING.model:
    EMBED_CORPUS = plan.stage(
        "embed_corpus", code=["index/embeddings.py", *PASSAGE_CODE], settings=FINAL_DOCUMENT
    )

    rule embed_corpus:
        """Embed with `models.embedding`: one job, which owns the model or its rate limit."""
        input:
            FINAL_DOCUMENTS,
            CATALOG,
            EMBEDDING_MODEL,
            ticket=EMBED_CORPUS.ticket(),
        output:
            EMBEDDED,
        log:
            paths.log("embed_corpus"),
        conda:
            environment_for(EMBEDDING)
        resources:
            **resources_for(EMBEDDING),
        shell:
            RUN_TORCH_JOB if EMBEDDING.provider == "transformers" else RUN_JOB


rule build_index:
    """Update the database and the vectors with the documents that changed."""
    input:
        FINAL_DOCUMENTS,
        EMBEDDED if settings.vectors else [],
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
