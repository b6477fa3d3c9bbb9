"""The command line, the notebook API and the servers."""
