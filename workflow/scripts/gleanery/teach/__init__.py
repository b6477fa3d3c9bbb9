"""Learn a spec from the values that a person gives for a few documents."""
