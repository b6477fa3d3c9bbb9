"""`gleanery app`: the results in a browser."""
