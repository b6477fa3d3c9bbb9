from gleanery.enrich.plan import enrichments
from gleanery.jobs.code import library_version
from gleanery.jobs.shards import HUGE

REGISTER = [settings.register_file] if settings.register_file else []
INGEST = Stage(
    plan,
    "ingest",
    depends=["ingest", "store"],
    uses=["pdfs", "register_file"],
    files=lambda: REGISTER,
    reads_documents=False,
    is_due=plan.listed is None,
    on_launcher=True,  # It has listed the source, so it has the libraries.
)
REGISTER_NOTED = [INGEST.manifest()] if REGISTER else []


checkpoint ingest:
    """Download into the store, on the launching node, which has the network."""
    input:
        INGEST.inputs,
    output:
        INGEST.manifest(),
    log:
        paths.log("ingest"),
    localrule: True
    conda:
        CORE
    params:
        members=INGEST.members,
        settings=INGEST.settings,
        code=INGEST.code,
        job=INGEST.job,
    shell:
        "{params.job} 2> {log:q}"


DOCLAYOUT = settings.parse.doclayout
USES_DOCLAYOUT = settings.parse.engine == "doclayout"

if USES_DOCLAYOUT:
    DETECT_LAYOUT = Stage(
        plan,
        "detect_layout",
        depends=["parse.doclayout.model", "parse.doclayout.threshold", "limits"],
        uses=["parse.doclayout", "cluster"],
        files=lambda: sorted(DOCLAYOUT.folder.glob("*.*")) if DOCLAYOUT.folder else [],
        gpus=int(DOCLAYOUT.device != "cpu"),
        needs_torch=True,
        fetched=FETCHED.get("layout", []),
    )

    rule detect_layout:
        """Find the regions on the pages of one shard with PP-DocLayoutV3."""
        input:
            DETECT_LAYOUT.inputs,
        output:
            DETECT_LAYOUT.manifest("{shard}"),
        log:
            paths.log("detect_layout_{shard}"),
        conda:
            "../../envs/torch.yaml"
        threads: 4
        resources:
            **DETECT_LAYOUT.resources,
        params:
            members=DETECT_LAYOUT.members,
            settings=DETECT_LAYOUT.settings,
            code=DETECT_LAYOUT.code,
            job=DETECT_LAYOUT.job,
        shell:
            "{params.job} 2> {log:q}"


PARSE_SETTINGS = [
    "ocr",
    *keys_under(settings, "parse", but="doclayout"),
    *keys_under(settings, "scans", but="" if settings.ocr == "redo" else "languages"),
    "limits",
]
# Parsing removes the enriched documents, which later stages would read in place of the parse.
PARSE = Stage(
    plan,
    "parse",
    depends=PARSE_SETTINGS,
    uses=["cluster"],
    gpus=int(settings.cluster.parse_on_gpu),
    also=[*enrichments(settings), settings.ocr == "redo" and library_version("ocrmypdf")],
)


rule parse_shard:
    """Write document.json, document.md and text.json for each document of one shard."""
    input:
        PARSE.inputs,
        DETECT_LAYOUT.manifest("{shard}") if USES_DOCLAYOUT else [],
    output:
        PARSE.manifest("{shard}"),
    log:
        paths.log("parse_{shard}"),
    priority: lambda wildcards: int(wildcards.shard.startswith(HUGE))
    conda:
        "../../envs/ocr.yaml" if settings.ocr == "redo" else CORE
    threads: parse_cores
    resources:
        **PARSE.resources,
    params:
        members=PARSE.members,
        settings=PARSE.settings,
        code=PARSE.code,
        job=PARSE.job,
    shell:
        "{params.job} 2> {log:q}"


LIST_DOCUMENTS = Stage(plan, "list_documents", uses=["cluster"])


rule list_documents:
    """List every input with what became of it, and remove what is left of others."""
    input:
        LIST_DOCUMENTS.inputs,
        PARSE.manifests,
    output:
        LIST_DOCUMENTS.manifest(),
        paths.documents_csv,
    log:
        paths.log("list_documents"),
    conda:
        CORE
    resources:
        **LIST_DOCUMENTS.resources,
    params:
        members=LIST_DOCUMENTS.members,
        settings=LIST_DOCUMENTS.settings,
        code=LIST_DOCUMENTS.code,
        job=LIST_DOCUMENTS.job,
    shell:
        "{params.job} 2> {log:q}"


rule note_settings:
    """Makes a run of it, so that new settings are recorded even if they change no result."""
    input:
        NOW if is_unrecorded(plan) else ancient(NOW),
    output:
        touch(paths.work / "settings.noted"),
    localrule: True
