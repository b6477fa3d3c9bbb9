"""Ask pySHACL what is wrong, a batch of nodes at a time, so that no whole report is ever held."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from pyshacl import ShapesGraph
from pyshacl.errors import ReportableRuntimeError
from pyshacl.pytypes import SHACLExecutor
from rdflib import SH, Graph
from rdflib.term import Node

from gleanery.graph.triples import Triples
from gleanery.model.errors import GleaneryError

BATCH = 500


class Violation(NamedTuple):
    focus: Node
    constraint: str  # `MinCount` for sh:MinCountConstraintComponent.
    shape: Node
    path: Node | None
    value: Node | None
    message: str


class Validator:
    def __init__(self, shapes: Graph, triples: Triples) -> None:
        self._data = Graph(triples, bind_namespaces="none")
        self._targets: list[set[Node]] = []
        try:
            self._shapes = [
                shape for shape in ShapesGraph(shapes).shapes if any(map(list, shape.target()))
            ]
        except ReportableRuntimeError as error:
            raise GleaneryError(f"The shapes are not valid SHACL: {error.message}") from error
        if not self._shapes:
            raise GleaneryError(
                "The shapes have no target, such as sh:targetClass, so they would check nothing."
            )

    def violations(self, nodes: Collection[Node] | None = None) -> Iterator[Violation]:
        """Of the whole graph; or of some nodes, by the shapes that applied when it was whole."""
        if nodes is None:
            self._targets = [shape.focus_nodes(self._data) for shape in self._shapes]
        for shape, targets in zip(self._shapes, self._targets, strict=True):
            focus = list(targets) if nodes is None else [n for n in nodes if n in targets]
            for start in range(0, len(focus), BATCH):
                try:
                    _, results = shape.validate(
                        SHACLExecutor(), self._data, focus=focus[start : start + BATCH]
                    )
                except ReportableRuntimeError as error:
                    raise GleaneryError(f"The shapes cannot be applied: {error.message}") from error
                yield from (_violation(result, triples) for _, result, triples in results)


def _violation(result: Node, triples: list[Any]) -> Violation:
    # pySHACL pairs most terms with the graph that they are from.
    said = {p: o[1] if isinstance(o, tuple) else o for s, p, o in triples if s == result}
    component = str(said[SH.sourceConstraintComponent])
    return Violation(
        focus=said[SH.focusNode],
        constraint=component.removeprefix(str(SH)).removesuffix("ConstraintComponent"),
        shape=said[SH.sourceShape],
        path=said.get(SH.resultPath),
        value=said.get(SH.value),
        message=str(said.get(SH.resultMessage, "")),
    )
