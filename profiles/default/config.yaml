scheduler: greedy
keep-going: true
rerun-incomplete: true
# gleanery holds a lock on the results folder, which a killed run cannot leave behind.
nolock: true
# Jobs report their progress and errors; Snakemake would list every file.
quiet: [rules, host]
