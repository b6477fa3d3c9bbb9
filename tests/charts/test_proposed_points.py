"""What a vision model says of charts, against a scripted server."""

from chart_pages import chart_pdf, stacks
from enrich_runs import job_of, parsed_results
from gleanery.extract.chart_points import chart_rows
from gleanery.jobs import visuals
from gleanery.model.enriched import read_enriched
from model_server import ModelServer, completion

POINT = {"series": "Erdgas", "category": "2020", "value": 412.5, "unit": "GWh"}


def enriched(folder, reply):
    """Its first chart can be read, and its second has no legend."""
    pdf = chart_pdf(stacks)
    pdf.insert_pdf(chart_pdf(lambda axes: (stacks(axes), axes.get_legend().remove())))
    with ModelServer(lambda body: completion(reply)) as server:
        config = {"models.vision": {"url": server.url, "model": "v"}, "enrich.figures": False}
        settings = parsed_results(folder, pdf=pdf.tobytes(), **config)
        visuals.run(job_of(settings, "visuals"))
    return read_enriched(settings.paths.final_document("a")), server.bodies


def test_model_sees_only_unread_charts_and_its_points_wait_for_review(tmp_path):
    document, requests = enriched(tmp_path, {"points": [POINT]})
    assert len(requests) == 1
    (row,) = (row for row in chart_rows(document) if row.origin == "model")
    assert (row.page, row.series, row.value, row.tolerance) == (2, "Erdgas", 412.5, None)
    assert (row.status, row.reason) == ("review", "a vision model proposed it")
    assert [table.regions[0].page for table in document.tables] == [1]


def test_malformed_reply_is_listed_and_adds_no_point(tmp_path):
    document, _ = enriched(tmp_path, {"points": [POINT | {"value": "many"}]})
    assert document.problems[0].startswith("page 2: a chart was not read")
    assert "model" not in {row.origin for row in chart_rows(document)}
