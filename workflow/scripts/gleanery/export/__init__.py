"""Hand records on: summed up, or with their evidence as files or to a URL."""
