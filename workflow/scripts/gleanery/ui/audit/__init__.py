"""The error rate of accepted records, from a random sample that people check."""
