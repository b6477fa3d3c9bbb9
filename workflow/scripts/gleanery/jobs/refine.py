"""Refine the outlines of all documents, and read their bibliographies."""

from functools import partial

from gleanery.jobs.enrichment import conversations_ahead, run_enrichment

run = run_enrichment
ahead = partial(conversations_ahead, "refine")
