# Four fictitious documents of a small town and its heat cooperative.
pdfs: pdfs
shapes: shapes.ttl
