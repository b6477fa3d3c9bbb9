from gleanery.model.paths import DOCUMENT_JSON, DOCUMENT_MARKDOWN, TEXT_JSON

PARSE = plan.stage(
    "parse",
    code=["parse", "pdf", "model/box.py", "model/document.py"],
    settings=[settings.ocr, settings.parse, settings.scans, settings.limits],
    libraries=["liteparse", "pymupdf", "rapidocr"],
)
LIST_DOCUMENTS = plan.stage("list_documents", code=["model/catalog.py"])

for shard in plan.shards:

    rule:
        name:
            f"parse_{shard.name}"
        input:
            ticket=PARSE.ticket(shard),
        output:
            shard.files(DOCUMENT_JSON, DOCUMENT_MARKDOWN, TEXT_JSON),
            shard.receipt("parse"),
        log:
            paths.log(f"parse_{shard.name}"),
        conda:
            "../../envs/core.yaml"
        shell:
            "{JOB} {input.ticket:q} {threads} 2> {log:q}"


rule list_documents:
    """List every input with what became of it."""
    input:
        plan.receipts("parse"),
        paths.inputs,
        ticket=LIST_DOCUMENTS.ticket(),
    output:
        table=paths.documents_csv,
        catalog=paths.catalog,
    log:
        paths.log("list_documents"),
    conda:
        "../../envs/core.yaml"
    shell:
        "{JOB} {input.ticket:q} {threads} 2> {log:q}"


rule parse:
    input:
        paths.documents_csv,
        plan.files(DOCUMENT_JSON, DOCUMENT_MARKDOWN, TEXT_JSON),
