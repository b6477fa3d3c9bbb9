"""Hand records on, with their evidence, as files or to a URL."""
