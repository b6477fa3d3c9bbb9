# Every corpus extends this one and overrides it key by key.
# The keys and their defaults are in docs/reference.md.
