# The address may hold a token, so it is no param of its own.
DELIVER = Stage(plan, "deliver", uses=["export"], also=settings.export)


rule deliver:
    """Post the accepted records to `export.url`, from the launching node, which has the network."""
    input:
        DELIVER.inputs,
        BUILD_TABLES.manifest(),
    output:
        DELIVER.manifest(),
    log:
        paths.log("deliver"),
    localrule: True
    conda:
        CORE
    params:
        members=DELIVER.members,
        settings=DELIVER.settings,
        code=DELIVER.code,
        job=DELIVER.job,
    shell:
        "{params.job} 2> {log:q}"
