from gleanery.jobs.weights import weights_to_fetch

# By the role or the layout engine that loads the model.
FETCHED = {}

for user, weights in weights_to_fetch(settings).items():
    FETCH_WEIGHTS = Stage(
        plan,
        "fetch_weights",
        task=user,
        uses=["models", "parse.doclayout"],
        also=weights,
        reads_documents=False,
    )
    FETCHED[user] = [FETCH_WEIGHTS.manifest()]

    rule:
        """Download a model. Not as a cluster job, since those may have no network."""
        name:
            f"fetch_{user}_weights"
        input:
            FETCH_WEIGHTS.inputs,
        output:
            FETCH_WEIGHTS.manifest(),
        log:
            paths.log(f"fetch_weights_{user}"),
        localrule: True
        conda:
            CORE
        params:
            members=FETCH_WEIGHTS.members,
            settings=FETCH_WEIGHTS.settings,
            code=FETCH_WEIGHTS.code,
            job=FETCH_WEIGHTS.job,
        shell:
            "{params.job} 2> {log:q}"
