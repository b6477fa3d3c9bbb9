"""Build and search the word and vector index."""
