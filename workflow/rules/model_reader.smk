from gleanery.jobs.harvest_plan import questions_digest, reader_prompts

ASK_MODEL = plan.stage(
    "ask_model",
    code=["jobs/harvest.py", "llm/model.py"],
    settings=[READ_RECORDS.fingerprint, settings.models.text.identity(), questions_digest(spec)],
    files=reader_prompts(settings),
    libraries=[*READ_RECORDS.libraries, "pystemmer"],
)


rule ask_model:
    """Ask the language model for what the spec's readers left open, and finish the harvests."""
    input:
        [harvest_outputs(shard, is_draft=True) for shard in plan.shards],
        FINAL_DOCUMENTS,
        SPEC_AND_DECISIONS,
        ticket=ASK_MODEL.ticket(),
    output:
        [harvest_outputs(shard, is_draft=False) for shard in plan.shards],
    log:
        paths.log("ask_model"),
    conda:
        environment_for(settings.models.text)
    resources:
        **resources_for(settings.models.text),
    shell:
        RUN_TORCH_JOB if settings.models.text.provider == "transformers" else RUN_JOB
