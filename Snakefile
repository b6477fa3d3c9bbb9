from snakemake.utils import min_version

min_version("9.27")


include: "workflow/rules/common.smk"
include: "workflow/rules/weights.smk"
include: "workflow/rules/parse.smk"
include: "workflow/rules/enrich.smk"
include: "workflow/rules/harvest.smk"
include: "workflow/rules/index.smk"
include: "workflow/rules/graph.smk"
include: "workflow/rules/report.smk"
include: "workflow/rules/export.smk"
include: "workflow/rules/artefacts.smk"


TARGETS = {
    "parse": EXAMPLES_PARSED,
    "enrich": ENRICHED,
    "records": [*rules.build_tables.output, *rules.summarise.output, paths.chart_points_csv],
    "index": [*rules.build_index.output],
    "graph": [*rules.build_graph.output],
    "reports": REPORT_FILES,
}


rule all:
    default_target: True
    input:
        asked_for("all"),
        [*TARGETS.values()],
        rules.deliver.output if settings.export.url else [],


for target, files in TARGETS.items():

    rule:
        name:
            target
        input:
            asked_for(target),
            files,


onstart:
    begin_run(plan)


onsuccess:
    record_run(settings, sorted(plan.targets))
    print_summary(paths)
