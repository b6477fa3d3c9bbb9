"""One module per kind of service; each has a class `Client` that is a `Provider`."""
