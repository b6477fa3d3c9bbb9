# One invoice to a file, from any issuer. For files that hold several, use `bundles`.
extends: default
