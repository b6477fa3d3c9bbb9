from gleanery.jobs.graph_plan import graph_outputs, graph_ticket


rule build_graph:
    """Write the accepted records as Turtle, their evidence, and the part that fits the shapes."""
    input:
        HARVESTS,
        CATALOG,
        ticket=graph_ticket(plan),
    output:
        graph_outputs(settings),
    log:
        paths.log("build_graph"),
    conda:
        "../../envs/core.yaml"
    shell:
        RUN_JOB


rule graph:
    input:
        rules.build_graph.output,
