"""Training of the draft reader, the small network that reads a scan's lines first."""
