"""Transcribe doubtful tables and describe figures; refine too, if that takes the same model."""

from functools import partial

from gleanery.jobs.enrichment import conversations_ahead, run_enrichment

run = run_enrichment
ahead = partial(conversations_ahead, "visuals")
