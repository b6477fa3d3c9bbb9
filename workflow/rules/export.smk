DELIVER = plan.stage("deliver", code=["export"], settings=settings.export)


rule deliver:
    """Post the accepted records to `export.url`, from the launching node, which has the network."""
    input:
        RECORDS_DATABASE,
        CATALOG,
        ticket=DELIVER.ticket(),
    output:
        touch(paths.work / "delivered"),
    log:
        paths.log("deliver"),
    localrule: True
    conda:
        "../../envs/core.yaml"
    shell:
        RUN_JOB
