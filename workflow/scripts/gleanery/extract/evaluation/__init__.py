"""Compare a harvest with the truth, or with another harvest."""
