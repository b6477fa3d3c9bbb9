"""Read text that a page shows but does not store: scans, pictures, broken fonts."""
