from gleanery.model.catalog import stamp_of

EMBEDDING = settings.models.embedding
EMBEDDED = []

if settings.vectors:
    FETCH_MODEL = Stage(
        plan,
        "fetch_model",
        depends=[
            *("index.model", "index.query_prefix", "index.passage_prefix"),
            *("models.embedding.provider", *identity_of("embedding")),
        ],
        also=[*map(stamp_of, settings.index.model_files())],
        reads_documents=False,
    )

    rule fetch_model:
        """Fetch the embedding model. Not as a cluster job, since those may have no network."""
        input:
            FETCH_MODEL.inputs,
        output:
            FETCH_MODEL.manifest(),
        log:
            paths.log("fetch_model"),
        localrule: True
        conda:
            CORE
        params:
            members=FETCH_MODEL.members,
            settings=FETCH_MODEL.settings,
            code=FETCH_MODEL.code,
            job=FETCH_MODEL.job,
        shell:
            "{params.job} 2> {log:q}"


if settings.vectors and not EMBEDDING.model:
    EMBED = Stage(plan, "embed", depends=["limits"])
    EMBEDDED = EMBED.manifests

    rule embed_shard:
        """Embed the passages of one shard's documents on the CPU."""
        input:
            EMBED.inputs,
            PARSE.manifest("{shard}"),
            ENRICHED,
            FETCH_MODEL.manifest(),
        output:
            EMBED.manifest("{shard}"),
        log:
            paths.log("embed_{shard}"),
        conda:
            CORE
        resources:
            **EMBED.resources,
        params:
            members=EMBED.members,
            settings=EMBED.settings,
            code=EMBED.code,
            job=EMBED.job,
        shell:
            "{params.job} 2> {log:q}"


if settings.vectors and EMBEDDING.model:
    EMBED_CORPUS = Stage(
        plan,
        "embed_corpus",
        depends=["limits"],
        uses=["index", *MODEL_ACCESS],
        role=EMBEDDING,
        fetched=FETCHED.get("embedding", []),
    )
    EMBEDDED = EMBED_CORPUS.manifest()

    rule embed_corpus:
        """Embed with `models.embedding`: one job, which owns the model or its rate limit."""
        input:
            EMBED_CORPUS.inputs,
            LIST_DOCUMENTS.manifest(),
            ENRICHED,
            FETCH_MODEL.manifest(),
        output:
            EMBED_CORPUS.manifest(),
        log:
            paths.log("embed_corpus"),
        conda:
            environment_for(EMBEDDING)
        resources:
            **EMBED_CORPUS.resources,
        params:
            members=EMBED_CORPUS.members,
            settings=EMBED_CORPUS.settings,
            code=EMBED_CORPUS.code,
            job=EMBED_CORPUS.job,
        shell:
            "{params.job} 2> {log:q}"


BUILD_INDEX = Stage(
    plan,
    "build_index",
    depends=["vectors", "index"],
    uses=["corpus_folders"],
    files=lambda: settings.corpus_files("glossary.yaml"),
)


rule build_index:
    """Update the database and the vectors with the documents that changed."""
    input:
        BUILD_INDEX.inputs,
        BUILD_TABLES.manifest(),
        EMBEDDED,
    output:
        BUILD_INDEX.manifest(),
        paths.database,
        paths.vectors if settings.vectors else [],
    log:
        paths.log("build_index"),
    conda:
        CORE
    resources:
        **BUILD_INDEX.resources,
    params:
        members=BUILD_INDEX.members,
        settings=BUILD_INDEX.settings,
        code=BUILD_INDEX.code,
        job=BUILD_INDEX.job,
    shell:
        "{params.job} 2> {log:q}"
