"""Made-up records, and the graph that the real code writes from them."""

import csv
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from itertools import count

from rdflib import Graph

from gleanery.graph.export import export_graph
from gleanery.graph.scope import Source
from gleanery.jobs.graph_plan import load_mapping
from gleanery.model.box import Box
from gleanery.model.catalog import Entry
from gleanery.model.paths import Paths
from gleanery.model.record import Evidence, Field, Record
from gleanery.model.settings.load import load_settings

PREFIXES = """
@prefix ex: <https://example.org/> .
@prefix mhpo: <https://purl.org/mhpo/ontology/> .
@prefix obo: <http://purl.obolibrary.org/obo/> .
@prefix oeo: <https://openenergyplatform.org/ontology/oeo/> .
@prefix rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix sh: <http://www.w3.org/ns/shacl#> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
"""
# The kinds of rule that MHPKG's shapes have: closed, with short lists and required links.
HEAT_SHAPES = """
ex:Plan a sh:NodeShape ; sh:targetClass mhpo:MHPO_00020003 ;
    sh:property [ sh:path obo:BFO_0000051 ; sh:class mhpo:MHPO_00020007 ; sh:minCount 1 ;
                  sh:maxCount 1 ] ,
                [ sh:path oeo:OEO_00000510 ; sh:minCount 1 ] ,
                [ sh:path oeo:OEO_00140002 ; sh:maxCount 0 ] .
ex:Target a sh:NodeShape ; sh:targetClass mhpo:MHPO_00020007 ;
    sh:property [ sh:path oeo:OEO_00140002 ; sh:class oeo:OEO_00050016 ; sh:minCount 1 ] .
ex:Value a sh:NodeShape ; sh:targetClass oeo:OEO_00050016 ; sh:closed true ;
    sh:ignoredProperties ( rdf:type oeo:OEO_00040010 oeo:OEO_00390023 oeo:OEO_00000505
                           oeo:OEO_00020440 ) ;
    sh:property [ sh:path oeo:OEO_00140178 ; sh:datatype xsd:float ; sh:maxCount 1 ] ,
                [ sh:path oeo:OEO_00000523 ; sh:minCount 1 ;
                  sh:in ( oeo:OEO_00000292 oeo:OEO_00000211 ) ] .
"""
_ids = count(1)


def record(record_type, *, trust="B", page=2, parent="", unit="", **values):
    fields = {
        name: Field(
            "unstated" if value is None else "read",
            value,
            unit if isinstance(value, Decimal) else "",
            [] if value is None else [Evidence(page, Box(10, 20, 30.5, 40), str(value), "text")],
        )
        for name, value in values.items()
    }
    return Record(
        id=f"r{next(_ids)}",
        type=record_type,
        status="accepted",
        trust=trust,
        parent=parent,
        fields=fields,
    )


def source(*records, name="plan", **facts):
    return Source(Entry(id=name, file=f"{name}.pdf", **facts), records)


def write_corpus(folder, spec, mapping=None):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "spec.yaml").write_text(spec, encoding="utf-8")
    if mapping:
        (folder / "graph.yaml").write_text(mapping, encoding="utf-8")
    return str(folder)


def turtle(text):
    return Graph().parse(data=PREFIXES + text, format="turtle")


@dataclass
class Written:
    paths: Paths
    notes: list

    def __getattr__(self, name):
        """`graph`, `valid_graph` or `provenance`, parsed."""
        return Graph().parse(data=getattr(self.paths, name).read_bytes(), format="turtle")

    @property
    def left_out(self):
        with self.paths.left_out_csv.open(encoding="utf-8", newline="") as file:
            return list(csv.DictReader(file))


# Reading a shipped spec takes longer than the rest of a test.
@cache
def _shipped(corpus, mapping):
    return load_mapping(load_settings({"corpus": corpus, "graph.mapping": mapping}))


def export(folder, corpus, *sources, shapes=None, labels=None, mapping="graph.yaml", **options):
    settings = load_settings({"corpus": corpus, "results": folder, "graph.mapping": mapping})
    names = sorted({name for each in sources for name in each.entry.metadata})
    notes = export_graph(
        settings.paths,
        [each.entry for each in sources],
        lambda entry: next(each.records for each in sources if each.entry is entry),
        *(_shipped(corpus, mapping) if corpus == "kwp" else load_mapping(settings, names)),
        shapes=turtle(shapes) if shapes else None,
        labels=labels,
        **options,
    )
    return Written(settings.paths, notes)
