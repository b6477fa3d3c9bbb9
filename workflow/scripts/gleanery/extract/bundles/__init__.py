"""Find the documents inside a file."""
