"""What a search returns."""

import msgspec

from gleanery.index.passage import Kind
from gleanery.model.box import Box


class Hit(msgspec.Struct, frozen=True):
    """A page, shown by the passage on it that fits the query best."""

    file: str
    page: int
    box: Box
    text: str
    score: float  # From 0 to 1.
    document_id: str
    kind: Kind
    heading: str
    relevant: bool  # False for what is merely the nearest thing in the corpus.
