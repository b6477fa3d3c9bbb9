"""Direct access to a PDF: opening it, its visible characters, its picture."""
