"""Vectors from the model that `models.embedding` names."""
