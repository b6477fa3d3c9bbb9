"""Questions that a corpus can and cannot answer."""
