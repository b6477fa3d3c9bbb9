"""What the rules call: the plan of a run, the shard runner and one module per job."""
