"""The settings of a run: one module per section, and the loader that layers them."""
