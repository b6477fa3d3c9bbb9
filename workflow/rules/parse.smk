from gleanery.model.paths import DOCUMENT_JSON, DOCUMENT_MARKDOWN, TEXT_JSON
from gleanery.parse.doclayout.layout import layout_files

PARSE = plan.stage(
    "parse",
    code=["parse", "values", "languages", "pdf", "jobs/hashing.py", "model/box.py", "model/document.py"],
    settings=[settings.ocr, settings.parse, settings.scans, settings.limits],
    libraries=["pymupdf", "pymupdf-layout", "rapidocr", "onnxruntime", "opencv-python-headless"]
    + (["ocrmypdf"] if settings.ocr == "redo" else []),
)
DOCLAYOUT = settings.parse.doclayout
USES_DOCLAYOUT = settings.parse.engine == "doclayout"
DETECT_LAYOUT = plan.stage(
    "detect_layout",
    code=["parse/doclayout", "pdf", "jobs/hashing.py"],
    settings=[DOCLAYOUT.model, DOCLAYOUT.threshold, settings.limits],
    files=[DOCLAYOUT.folder] if USES_DOCLAYOUT and DOCLAYOUT.folder else [],
    libraries=["pymupdf", "torch", "transformers"],
)
LIST_DOCUMENTS = plan.stage("list_documents", code=["model/catalog.py"])

for shard in plan.shards if USES_DOCLAYOUT else []:

    rule:
        name:
            f"detect_layout_{shard.name}"
        input:
            ticket=DETECT_LAYOUT.ticket(shard),
        output:
            layout_files(paths, shard.entries),
        log:
            paths.log(f"detect_layout_{shard.name}"),
        conda:
            "../../envs/torch.yaml"
        threads: 4
        resources:
            **({} if DOCLAYOUT.device == "cpu" else {"gpu": 1}),
        shell:
            RUN_TORCH_JOB


for shard in plan.shards:

    rule:
        name:
            f"parse_{shard.name}"
        input:
            layout_files(paths, shard.entries) if USES_DOCLAYOUT else [],
            ticket=PARSE.ticket(shard),
        output:
            shard.outputs("parse", DOCUMENT_JSON, DOCUMENT_MARKDOWN, TEXT_JSON),
        log:
            paths.log(f"parse_{shard.name}"),
        conda:
            "../../envs/ocr.yaml" if settings.ocr == "redo" else "../../envs/core.yaml"
        shell:
            RUN_JOB


rule list_documents:
    """List every input with what became of it."""
    input:
        plan.receipts("parse"),
        paths.inputs,
        ticket=LIST_DOCUMENTS.ticket(),
    output:
        table=paths.documents_csv,
        catalog=touch(CATALOG),
    log:
        paths.log("list_documents"),
    conda:
        "../../envs/core.yaml"
    shell:
        RUN_JOB


rule parse:
    input:
        paths.documents_csv,
        plan.made_by("parse", DOCUMENT_JSON, DOCUMENT_MARKDOWN, TEXT_JSON),
