from gleanery.model.catalog import Catalog, Entry, write_catalog
from gleanery.model.paths import Paths
from gleanery.ui.summary import summarise


def test_the_summary_has_each_warning_of_every_stage_once(tmp_path):
    paths = Paths(tmp_path)
    for path, warnings in {
        paths.catalog: ["page 2: unreadable"],
        paths.manifest("harvest", "000"): ["no records"],
        paths.manifest("embed", "000"): ["page 2: unreadable", "words only"],
    }.items():
        entry = Entry(id="a", file="a\x1b.pdf", pages=2, warnings=warnings)
        write_catalog(path, Catalog(entries=[entry]))
    assert summarise(paths).splitlines()[:4] == [
        "Read 1 of 1 document (2 pages).",
        "  warning: a .pdf: page 2: unreadable",
        "  warning: a .pdf: no records",
        "  warning: a .pdf: words only",
    ]
