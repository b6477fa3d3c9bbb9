# Adds to profiles/default. Partitions and limits are settings: see docs/cluster.md.
executor: slurm
jobs: 100
# Each further try has twice the memory and time, and goes on from the cache.
retries: 2
# A node's files may take this many seconds to show on the launching node.
latency-wait: 60
local-cores: 2
