scheduler: greedy
keep-going: true
rerun-incomplete: true
# Tickets carry code, settings and environments, so the age of files says all.
rerun-triggers: [mtime]
# Snakemake would note every input of a shard, with its checksum, once for each output.
drop-metadata: true
# gleanery holds a lock on the results folder, which a killed run cannot leave behind.
nolock: true
# Jobs report their progress and errors; Snakemake would list every file.
quiet: [rules, host]
