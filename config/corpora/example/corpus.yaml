# Four fictitious documents of a small town and its heat cooperative, typeset from sources/.
pdfs: pdfs
shapes: shapes.ttl
