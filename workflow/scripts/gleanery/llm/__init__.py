"""Ask language and vision models, and keep what they reply."""
