from gleanery.enrich.plan import enrichments

# The manifests that stand for the documents as the later stages read them, beside the parse's.
ENRICHED = []

for work in enrichments(settings).values():
    ENRICH = Stage(
        plan,
        work.stage,
        depends=[*identity_of(work.role_name), "limits"],
        uses=["enrich", "corpus", "corpus_folders", *MODEL_ACCESS],
        files=work.prompts,
        also=[work.tasks, work.is_first, work.is_last],
        role=work.role,
        fetched=FETCHED.get(work.role_name, []),
    )

    rule:
        """`refine` mends outlines; `visuals` transcribes tables and describes figures."""
        name:
            work.stage
        input:
            ENRICH.inputs,
            LIST_DOCUMENTS.manifest(),
            ENRICHED,
        output:
            ENRICH.manifest(),
        log:
            paths.log(work.stage),
        conda:
            environment_for(work.role)
        resources:
            **ENRICH.resources,
        params:
            members=ENRICH.members,
            settings=ENRICH.settings,
            code=ENRICH.code,
            job=ENRICH.job,
        shell:
            "{params.job} 2> {log:q}"

    ENRICHED = [ENRICH.manifest()]
