"""Documents that are fetched into the store."""
