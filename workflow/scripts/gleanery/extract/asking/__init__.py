"""The model reader: a language model points at what the spec's readers left open."""
