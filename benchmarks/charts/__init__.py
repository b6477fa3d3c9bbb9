"""Charts of known data from several programs, and charts of real reports."""
