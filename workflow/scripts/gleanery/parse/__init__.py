"""Read a PDF into the document model."""
