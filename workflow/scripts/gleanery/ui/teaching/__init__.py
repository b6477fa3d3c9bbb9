"""Teach a corpus by example: from a table, in the app and in a notebook."""
