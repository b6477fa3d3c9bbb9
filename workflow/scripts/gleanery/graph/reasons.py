"""Violations of shapes, in words."""

from __future__ import annotations

from collections.abc import Mapping

from rdflib import RDF, RDFS, SH, BNode, Graph, Literal, URIRef
from rdflib.term import Node

from gleanery.graph.labels import label_of
from gleanery.graph.triples import Triples
from gleanery.graph.turtle import Spelling
from gleanery.graph.validate import Violation

_LABEL, _TYPE = RDFS.label, RDF.type
LISTED_CHOICES = 6
LONGEST_QUOTE = 60
_ABOUT_A_VALUE = {
    "Class": "must be of class {}",
    "Datatype": "must be of datatype {}",
    "NodeKind": "must be of kind {}",
    "MinInclusive": "must be at least {}",
    "MaxInclusive": "must be at most {}",
    "MinExclusive": "must be above {}",
    "MaxExclusive": "must be below {}",
    "MinLength": "must have at least {} characters",
    "MaxLength": "must have at most {} characters",
    "Pattern": "must match {}",
    "LessThan": "must be less than {}",
    "LessThanOrEquals": "must not be more than {}",
}


class Wording:
    def __init__(
        self, shapes: Graph, triples: Triples, labels: Mapping[str, str], spelling: Spelling
    ) -> None:
        self._shapes, self._labels, self.spell = shapes, labels, spelling.term
        # Taken now, since a node that is left out loses its label.
        self._known_by = {
            node: known[0]
            for node in triples.by_subject
            if (known := triples.best_sourced(node, _LABEL) or triples.best_sourced(node, _TYPE))
        }

    def name(self, term: Node | None) -> str:
        if isinstance(term, Literal):
            cut = f"{term[:LONGEST_QUOTE]}…" if len(term) > LONGEST_QUOTE else str(term)
            return cut if term.datatype else f'"{cut}"'
        if term is None or isinstance(term, BNode):
            return "a path of the shapes" if term else "the node"
        if label := label_of(term, self._labels):
            return f"{label} ({self.spell(term)})"
        known_by = self._known_by.get(term)
        if isinstance(known_by, Literal):
            return self.name(known_by)
        if known_by and known_by not in self._known_by:
            return f"a node of class {self.name(known_by)}"
        return self.spell(term)

    def explain(self, violation: Violation) -> str:
        kind, path = violation.constraint, self.name(violation.path)
        rule = "sparql" if kind == "SPARQL" else kind[0].lower() + kind[1:]
        parameter = self._shapes.value(violation.shape, URIRef(f"{SH}{rule}"))
        subject = f"{path} is {self.name(violation.value)}, but"
        if kind == "MinCount":
            amount = "it" if str(parameter) == "1" else f"at least {parameter}"
            return f"{path} is missing, and the shapes require {amount}"
        if kind == "MaxCount":
            return f"the shapes allow at most {parameter} of {path}"
        if kind == "Closed":
            return f"the shapes have no place for {path} on this class"
        if kind == "HasValue":
            return f"{path} must be {self.name(parameter)}"
        if kind == "In" and parameter:
            return f"{subject} the shapes allow only {self._choices(parameter)}"
        if kind in _ABOUT_A_VALUE:
            return f"{subject} {_ABOUT_A_VALUE[kind].format(self.name(parameter))}"
        own_message = self._shapes.value(violation.shape, SH.message)
        # pySHACL's own wording of the logical constraints quotes whole shapes.
        message = violation.message if own_message or kind == "SPARQL" else ""
        return f"{path} breaks the shapes' rule sh:{rule} {message}".strip()

    def _choices(self, first: Node) -> str:
        choices = list(self._shapes.items(first)) if first != RDF.nil else []
        if len(choices) > LISTED_CHOICES:
            return f"{len(choices)} others"
        return ", ".join(label_of(each, self._labels) or self.name(each) for each in choices)
