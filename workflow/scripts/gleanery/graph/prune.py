"""Cut a graph down to the part that conforms, and remember why each piece went."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable

from rdflib import RDF, SH, Graph, URIRef
from rdflib.term import Node

from gleanery.graph.fragment import Built
from gleanery.graph.mapping import INVERSE, Mapping
from gleanery.graph.provenance import GLEANERY
from gleanery.graph.reasons import Wording
from gleanery.graph.triples import Triple
from gleanery.graph.validate import Validator, Violation
from gleanery.model.errors import GleaneryError

# These wait for the plainer violations, since mending those may mend them too.
_LATER = {"Node": 1, "Or": 1, "And": 1, "Xone": 1, "Not": 1, "QualifiedMaxCount": 2, "MaxCount": 2}
_TYPE = RDF.type


class Pruner:
    """A refused statement is cut. A node goes when it lacks what the shapes or the mapping need."""

    def __init__(self, built: Built, mapping: Mapping, shapes: Graph, wording: Wording) -> None:
        self._built, self._triples = built, built.triples
        self._mapping, self._shapes, self._wording = mapping, shapes, wording
        self._essential = {
            (name, predicate.startswith(INVERSE), URIRef(mapping.expand(predicate.lstrip(INVERSE))))
            for name, rule in mapping.nodes.items()
            for predicate, statement in rule.statements()
            if statement.essential
        }
        self._doomed: deque[Node] = deque()
        self._touched: set[Node] = set()
        self._causes: dict[tuple[Node, Node | None], str] = {}
        self.dropped: dict[Node, list[str]] = {}
        self.cut: dict[Triple, str] = {}

    def prune(self) -> None:
        validator = Validator(self._shapes, self._triples)
        for node, reason in self._built.disputed.items():
            self._drop(node, reason)
        self._sweep()
        # Only what a repair touched is checked again; a last look at the whole is the proof.
        while violations := list(validator.violations()):
            self._refuse_if_hopeless(violations)
            while violations:
                self._touched = set()
                self._repair(violations)
                violations = list(validator.violations([*filter(self._is_present, self._touched)]))

    def _is_present(self, node: Node) -> bool:
        return node in self._triples.by_subject or bool(self._triples.incoming(node))

    def _refuse_if_hopeless(self, violations: list[Violation]) -> None:
        for each in violations:
            if not self._is_present(each.focus):
                raise GleaneryError(
                    "No part of the graph can conform to the shapes: "
                    f"for {each.focus}, {self._explain(each)}."
                )

    def _repair(self, violations: list[Violation]) -> None:
        turn = min(_LATER.get(each.constraint, 0) for each in violations)
        due = [each for each in violations if _LATER.get(each.constraint, 0) == turn]
        explained = sorted(
            ((self._explain(each), each) for each in due),
            key=lambda pair: (str(pair[1].focus), pair[0], str(pair[1].value)),
        )
        # Decided before anything is cut, as two violations may be about one triple.
        repairs = [(reason, each.focus, self._offending(each)) for reason, each in explained]
        for reason, focus, triples in repairs:
            for triple in triples:
                self._cut(triple, reason)
            if not triples:
                self._drop(focus, reason)
        self._sweep()
        self._touched.update(each.focus for each in violations)

    def _explain(self, violation: Violation) -> str:
        """What is missing because it was cut is explained by why it was cut."""
        cause = self._causes.get((violation.focus, violation.path))
        is_effect = violation.constraint == "MinCount"
        return cause if cause and is_effect else self._wording.explain(violation)

    def _offending(self, violation: Violation) -> list[Triple]:
        """The statements to cut; none if only dropping the node helps."""
        focus, path, value = violation.focus, violation.path, violation.value
        if path is None:
            return []
        if violation.constraint == "MaxCount":
            most = int(str(self._shapes.value(violation.shape, SH.maxCount)))
            surplus = self._triples.best_sourced(focus, path)[most:]
            return [(focus, path, each) for each in surplus]
        is_stated = value is not None and value in self._triples.objects(focus, path)
        return [(focus, path, value)] if value is not None and is_stated else []

    def _cut(self, triple: Triple, reason: str) -> None:
        subject, predicate, value = triple
        if not self._triples.retract(*triple):
            return
        self._touched.update((subject, value))
        if predicate == _TYPE or self._needs(subject, predicate, inverse=False):
            self._drop(subject, reason)
        elif self._needs(value, predicate, inverse=True):
            self._drop(value, f"{self._wording.name(subject)} cannot hold it: {reason}")
        else:
            self.cut[triple] = reason
            self._causes.setdefault((subject, predicate), reason)
        self._drop_if_unused(value, reason)

    def _drop(self, node: Node, reason: str) -> None:
        if node not in self.dropped:
            self._doomed.append(node)
        reasons = self.dropped.setdefault(node, [])
        if reason not in reasons:
            reasons.append(reason)

    def _sweep(self) -> None:
        """Remove the doomed nodes, and those that cannot be without them."""
        while self._doomed:
            node = self._doomed.popleft()
            reason = f"it needs {self._wording.name(node)}, which is left out"
            # Along a chain, only the first cause is repeated.
            reason += f": {self.dropped[node][0].split(', which is left out: ')[-1]}"
            incoming = [(s, p, node) for s, p in self._triples.incoming(node)]
            for subject, predicate, value in [*self._triples.outgoing(node), *incoming]:
                self._triples.retract(subject, predicate, value)
                self._touched.update((subject, value))
                other, inverse = (value, True) if subject == node else (subject, False)
                if other not in self.dropped and self._needs(other, predicate, inverse=inverse):
                    self._drop(other, reason)
                self._drop_if_unused(value, "all that refers to it is left out")

    def _needs(self, node: Node, predicate: Node, *, inverse: bool) -> bool:
        rules = self._rules(node)
        is_stated = any((rule, inverse, predicate) in self._essential for rule in rules)
        return is_stated or predicate == GLEANERY.tolerance

    def _drop_if_unused(self, node: Node, reason: str) -> None:
        """A node without `from` is there for the sake of those that link to it."""
        if node in self.dropped or node not in self._triples.by_subject:
            return
        is_helper = not any(self._mapping.nodes[rule].source for rule in self._rules(node))
        if is_helper and not self._triples.incoming(node):
            self._drop(node, reason)

    def _rules(self, node: Node) -> Iterable[str]:
        return self._built.rules.get(node, ())
