"""How much a term's count is worth in BM25, for search and for what a model is shown."""

import numpy as np

SATURATION = 1.2  # k1


def damping_of(lengths: np.ndarray, length_penalty: float) -> np.ndarray:
    """For each text, the count at which a term has half its worth. `length_penalty` is b."""
    mean = max(lengths.sum() / max(len(lengths), 1), 1)
    return SATURATION * (1 - length_penalty + length_penalty * lengths / mean)


def saturated(counts: np.ndarray, damping: np.ndarray) -> np.ndarray:
    return counts / (counts + damping)
