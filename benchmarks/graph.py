"""Time and memory of writing and validating graphs of growing size, beside rdflib and pySHACL.

python benchmarks/graph.py 62500 250000 1000000 --peer-up-to 250000
"""

import argparse
import resource
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from decimal import Decimal
from pathlib import Path

import pyshacl
from rdflib import Graph

from gleanery.graph.export import export_graph
from gleanery.jobs.graph_plan import load_mapping
from gleanery.model.box import Box
from gleanery.model.catalog import Entry
from gleanery.model.record import Evidence, Field, Record
from gleanery.model.settings.load import load_settings

TRIPLES_PER_VALUE = 8
CARRIERS = ["OEO_00000292", "OEO_00000211", "OEO_00010214", "OEO_00000132", "OEO_00000139"]
YEARS = range(2025, 2050)


def plans(triples: int) -> Iterator[Entry]:
    """Made-up heat plans. MHPKG's shapes admit three of the five carriers."""
    for number in range(triples // (TRIPLES_PER_VALUE * len(CARRIERS) * len(YEARS))):
        yield Entry(
            id=f"plan{number}",
            file=f"plan{number}.pdf",
            published="2024-03-15",
            metadata={"ags": f"{number:08}", "municipality": f"Town {number}"},
        )


def values(plan: Entry) -> Iterator[Record]:
    number = int(plan.id.removeprefix("plan"))
    return (value(number, carrier, year) for carrier in CARRIERS for year in YEARS)


def value(plan: int, carrier: str, year: int) -> Record:
    read = {"value": Decimal(plan * 4001 + year), "carrier": carrier, "year": year}
    derived = {"quantity": "OEO_00050016", "sector": "out:total", "scenario": "target"}
    fields = {
        name: Field("read", read[name], "MWh", [Evidence(2, Box(1, 2, 3, 4), str(text), "text")])
        for name, text in read.items()
    }
    for name, answer in (derived | {"aggregation": "OEO_00140070"}).items():
        fields[name] = Field("derived", answer)
    return Record(id=f"{carrier}-{year}", type="heat_value", trust="A", fields=fields)


def ours(folder: Path, triples: int, shapes: Path | None) -> float:
    settings = load_settings({"corpus": "kwp", "results": folder})
    graph = Graph().parse(shapes) if shapes else None
    start = time.process_time()
    export_graph(settings.paths, [*plans(triples)], values, *load_mapping(settings), shapes=graph)
    return time.process_time() - start


def peer(folder: Path, _triples: int, shapes: Path | None) -> float:
    """Reading the graph in is not timed."""
    graph = Graph().parse(folder / "graph.ttl")
    start = time.process_time()
    if shapes:
        pyshacl.validate(graph, shacl_graph=Graph().parse(shapes))
    else:
        graph.serialize(folder / "peer.ttl")
    return time.process_time() - start


def measured(task, *arguments) -> str:
    seconds = task(*arguments)
    return f"{seconds:.1f} s, {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="+", type=int, help="triples in graph.ttl")
    parser.add_argument("--shapes", type=Path, help="MHPKG's shapes; with them, also validate")
    parser.add_argument("--peer-up-to", type=int, default=250_000)
    options = parser.parse_args()
    for size in options.sizes:
        with tempfile.TemporaryDirectory() as folder:
            for task in (ours, peer) if size <= options.peer_up_to else (ours,):
                # A process each, so that the peak memory is this task's own.
                with ProcessPoolExecutor(1) as pool:
                    result = pool.submit(measured, task, Path(folder), size, options.shapes)
                    print(f"{size:>9,} {task.__name__}: {result.result()}", flush=True)


if __name__ == "__main__":
    main()
