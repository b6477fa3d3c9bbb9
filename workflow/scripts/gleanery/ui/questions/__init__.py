"""Answer a question from verified records, passages and, if one is set, a model."""
