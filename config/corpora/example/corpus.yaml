# Four fictitious documents of a small town and its heat cooperative, typeset from sources/.
# The tutorial teaches a new corpus from certificates/ and certificates.csv.
pdfs: pdfs
shapes: shapes.ttl
