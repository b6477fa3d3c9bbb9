from gleanery.jobs.graph_plan import graph_files, refuse_draft

with ending_run():
    refuse_draft(settings)

BUILD_GRAPH = Stage(
    plan,
    "build_graph",
    depends=["corpus", "shapes", "graph"],
    uses=["corpus_folders", "store"],
    files=lambda: graph_files(settings),
)


rule build_graph:
    """Write the accepted records as Turtle, their evidence, and the part that fits the shapes."""
    input:
        BUILD_GRAPH.inputs,
        LIST_DOCUMENTS.manifest(),
        HARVESTED,
    output:
        BUILD_GRAPH.manifest(),
        paths.graph,
        paths.provenance,
        [paths.valid_graph, paths.left_out_csv] if settings.shapes else [],
    log:
        paths.log("build_graph"),
    conda:
        CORE
    resources:
        **BUILD_GRAPH.resources,
    params:
        members=BUILD_GRAPH.members,
        settings=BUILD_GRAPH.settings,
        code=BUILD_GRAPH.code,
        job=BUILD_GRAPH.job,
    shell:
        "{params.job} 2> {log:q}"
