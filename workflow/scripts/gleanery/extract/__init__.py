"""Read records from documents, and verify them against the page."""
