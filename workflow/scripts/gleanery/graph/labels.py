"""The names of an ontology's terms."""

import csv
import io
from collections.abc import Iterable, Mapping
from pathlib import Path

from rdflib import RDFS, Graph, Literal
from rdflib.term import Node

from gleanery.graph.outline import local_name
from gleanery.graph.shapes import read_rdf
from gleanery.model.errors import GleaneryError

TERM_COLUMNS = ("class", "iri", "term", "id")


def read_labels(locations: Iterable[str], store: Path) -> dict[str, str]:
    """From ontologies in RDF, and from local CSV files with the columns `class` and `label`."""
    labels: dict[str, str] = {}
    for location in locations:
        is_table = location.lower().endswith(".csv") and "://" not in location
        labels |= _table(Path(location)) if is_table else labels_in(read_rdf([location], store))
    return labels


def labels_in(ontology: Graph) -> dict[str, str]:
    """One label for each IRI: the English or untagged one, if there is one."""
    ranked = sorted(
        (not (label.language or "en").startswith("en"), str(label), str(term))
        for term, label in ontology.subject_objects(RDFS.label)
        if isinstance(label, Literal)
    )
    return {term: label for _, label, term in reversed(ranked)}


def label_of(term: Node | str, labels: Mapping[str, str]) -> str:
    """A table may give a term by the last part of its IRI alone."""
    return labels.get(str(term)) or labels.get(local_name(term), "")


def _table(path: Path) -> dict[str, str]:
    try:
        text = path.read_text(encoding="utf-8-sig").lstrip()
        separator = max(",;\t", key=text.partition("\n")[0].count)
        header, *rows = [*csv.reader(io.StringIO(text), delimiter=separator)] or [[]]
    except (OSError, UnicodeDecodeError, csv.Error) as error:
        raise GleaneryError(f"{path} cannot be read as CSV in UTF-8: {error}") from error
    names = [name.strip().lower() for name in header]
    term = next((name for name in TERM_COLUMNS if name in names), None)
    if term is None or "label" not in names:
        raise GleaneryError(f"{path} needs the columns `class` and `label` in its first row.")
    cells = (dict(zip(names, map(str.strip, row), strict=False)) for row in rows)
    return {row[term]: row["label"] for row in cells if row.get(term) and row.get("label")}
