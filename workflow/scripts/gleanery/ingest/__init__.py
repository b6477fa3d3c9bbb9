"""Find the documents of a corpus."""
