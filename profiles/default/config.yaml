cores: all
scheduler: greedy
keep-going: true
rerun-incomplete: true
show-failed-logs: true
# Tickets carry code and settings, so the age of files says all.
rerun-triggers: [mtime, software-env]
# gleanery holds a lock on the results folder, which a killed run cannot leave behind.
nolock: true
# Jobs report progress in documents; Snakemake would list every file.
quiet: [rules, host]
