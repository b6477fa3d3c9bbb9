"""SPARQL over a results folder."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path

import pandas as pd
from rdflib import Graph, Literal
from rdflib.plugins.sparql import prepareQuery
from rdflib.plugins.sparql.algebra import traverse
from rdflib.plugins.sparql.parserutils import CompValue
from rdflib.term import Node

from gleanery.model.catalog import stamp_of
from gleanery.model.errors import GleaneryError
from gleanery.model.paths import Paths

TRIPLE_COLUMNS = ["subject", "predicate", "object"]


def sparql(paths: Paths, query: str, *, valid: bool = False) -> pd.DataFrame:
    """Ask `graph.ttl`, or `graph.valid.ttl`, together with `provenance.ttl`.

    The files' prefixes need no declaration. Literals come as Python values, IRIs as text.
    """
    files = [paths.valid_graph if valid else paths.graph, paths.provenance]
    for file in files:
        if not file.exists():
            remedy = "Set `shapes` and run again." if valid else "Run the target `graph` first."
            raise GleaneryError(f"There is no {file}. {remedy}")
    graph = _load(tuple((file, stamp_of(file)) for file in files))
    try:
        prepared = prepareQuery(query, initNs=dict(graph.namespaces()))
    except Exception as error:  # rdflib reports an unknown prefix as a bare Exception.
        raise GleaneryError(f"The query is not valid SPARQL: {error}") from error
    traverse(prepared.algebra, visitPre=_refuse_other_sources)
    result = graph.query(prepared)
    if result.type == "ASK":
        return pd.DataFrame({"answer": [result.askAnswer]})
    if result.graph is not None:
        rows = [[*map(_python, triple)] for triple in sorted(result.graph)]
        return pd.DataFrame(rows, columns=TRIPLE_COLUMNS)
    variables = result.vars or []
    return pd.DataFrame(
        [[_python(row.get(variable)) for variable in variables] for row in result.bindings],
        columns=[*map(str, variables)],
    )


@lru_cache(maxsize=1)
def _load(files: tuple[tuple[Path, str], ...]) -> Graph:
    graph = Graph(bind_namespaces="none")
    for file, _ in files:
        graph.parse(data=file.read_bytes(), format="turtle")
    return graph


def _refuse_other_sources(part: object) -> None:
    if isinstance(part, CompValue) and part.name in ("ServiceGraphPattern", "DatasetClause"):
        raise GleaneryError("A query reads this corpus's graph alone: no SERVICE and no FROM.")


def _python(term: Node | None) -> object:
    if isinstance(term, Literal) and term.value is not None:
        return term.value
    return None if term is None else str(term)
