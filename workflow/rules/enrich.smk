from gleanery.model.paths import DOCUMENT_JSON

FINAL_DOCUMENT = DOCUMENT_JSON


rule enrich:
    input:
        rules.parse.input,
        plan.files(FINAL_DOCUMENT),
