from snakemake.utils import min_version

min_version("9.27")


include: "workflow/rules/common.smk"
include: "workflow/rules/parse.smk"
include: "workflow/rules/enrich.smk"
include: "workflow/rules/harvest.smk"
include: "workflow/rules/index.smk"
include: "workflow/rules/graph.smk"
include: "workflow/rules/report.smk"
include: "workflow/rules/export.smk"


rule all:
    default_target: True
    input:
        rules.parse.input,
        rules.enrich.input,
        rules.records.input,
        rules.index.input,
        rules.graph.input,
        rules.reports.input,
        rules.deliver.output if settings.export.url else [],


size_jobs(workflow, plan)


onstart:
    announce_work(workflow, plan)


onsuccess:
    print_summary(plan)
