"""Settings under `graph`."""

from typing import Annotated

from pydantic import BeforeValidator

from gleanery.model.settings.base import Location, Section

MAPPING_FILE = "graph.yaml"


def _as_list(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


class GraphSettings(Section):
    """How the graph is written."""

    mapping: str = MAPPING_FILE
    """The mapping: a file of the corpus, such as `graph.newer.yaml` in `kwp`, or a path."""
    ontologies: Annotated[list[Location], BeforeValidator(_as_list)] = []
    """Where the labels of classes come from: RDF files or URLs, or CSV files of `class,label`."""
    current_only: bool = False
    """Leave out editions that a newer one supersedes."""
