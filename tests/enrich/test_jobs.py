"""The jobs `refine` and `visuals` against a scripted server."""

import shutil
from pathlib import Path

import pytest

from enrich_runs import ROWS, asked_for, job_of, parsed_results
from gleanery.enrich.plan import enrichments
from gleanery.extract.harvest import harvest_document
from gleanery.extract.spec.load import load_spec
from gleanery.index.additions import all_passages
from gleanery.jobs import refine, visuals
from gleanery.llm.messages import ModelError
from gleanery.llm.model import Model
from gleanery.llm.retrying import has_more_to_ask
from gleanery.model.enriched import read_enriched
from gleanery.model.errors import GleaneryError
from gleanery.model.settings.load import load_settings
from model_server import ModelServer, completion

LOOKING = "tables", "figures", "charts"
REPLIES = {
    "edits": {"edits": []},
    "references": {"references": []},
    "header_rows": {"header_rows": 1, "rows": ROWS},
    "description": {"description": "Three bars rise to 9,999 MWh.", "caption": "Rising bars"},
}


def honest(body):
    return completion(REPLIES[asked_for(body)])


def roles(url, text="m", vision="m", **more):
    role = {"url": url, "retries": 0}
    return {"models.text": role | {"model": text}, "models.vision": role | {"model": vision}} | more


@pytest.mark.parametrize(
    ("config", "stages"),
    [
        ({"llm_url": "http://127.0.0.1", "llm_model": "m"}, []),
        (roles("http://127.0.0.1"), ["visuals"]),
        (roles("http://127.0.0.1", enrich={"refine": True}), ["visuals"]),
        (roles("http://127.0.0.1", vision="v", enrich={"refine": True}), ["refine", "visuals"]),
        (roles("http://127.0.0.1", enrich=dict.fromkeys(LOOKING, False)), []),
    ],
)
def test_each_model_is_loaded_by_one_job(config, stages):
    assert [*enrichments(load_settings(config))] == stages


def test_refinement_without_a_model_names_the_setting():
    with pytest.raises(GleaneryError, match="llm_model"):
        load_settings({"enrich.refine": True})


def test_what_a_model_saw_is_marked_and_never_accepted(tmp_path):
    with ModelServer(honest) as server:
        config = roles(server.url, vision="v", enrich={"refine": True}, corpus="example")
        settings = parsed_results(tmp_path, **config)
        parse = settings.paths.document("a").read_bytes()
        refine.run(job_of(settings, "refine"))
        visuals.run(job_of(settings, "visuals"))
    asked = [(body["model"], asked_for(body)) for body in server.bodies]
    assert asked == [
        ("m", "edits"),
        ("m", "references"),
        ("v", "header_rows"),
        ("v", "description"),
    ]
    assert settings.paths.document("a").read_bytes() == parse
    document = read_enriched(settings.paths.final_document("a"))
    records = harvest_document(
        document, load_spec(settings), pdf=tmp_path / "pdfs/a.pdf", settings=settings.records
    )
    assert sorted(record.fields["value"].value for record in records) == [55, 80, 120, 410]
    assert {record.status for record in records} == {"review"}
    assert all("only a model saw" in record.reason for record in records)
    (found,) = (passage for passage in all_passages(document, None) if "bars" in passage.text)
    assert found.text == "[generated] Rising bars Three bars rise to 9,999 MWh."


def test_a_failed_job_writes_nothing_and_a_rerun_sends_only_the_rest(tmp_path):
    def failing(body):
        return (503, {}, {}) if asked_for(body) == "description" else honest(body)

    with ModelServer(failing) as server:
        settings = parsed_results(tmp_path, **roles(server.url))
        with pytest.raises(ModelError, match="503"):
            visuals.run(job_of(settings, "visuals"))
        assert not settings.paths.enriched("a").exists()
        server.script = honest
        visuals.run(job_of(settings, "visuals"))
        shutil.rmtree(settings.cache)
        visuals.run(job_of(settings, "visuals"))
    assert [*map(asked_for, server.bodies)] == ["header_rows", "description", "description"]


def test_a_bad_document_and_a_bad_reply_are_listed_and_end_nothing(tmp_path):
    def script(body):
        return completion("{") if asked_for(body) == "description" else honest(body)

    with ModelServer(script) as server:
        settings = parsed_results(tmp_path, ["a", "b"], **roles(server.url))
        Path(tmp_path, "pdfs/a.pdf").write_bytes(b"")
        visuals.run(job_of(settings, "visuals"))
    assert (settings.paths.notes / "visuals.txt").read_text().splitlines() == [
        "Enrichment: 1 transcribed table.",
        "  warning: a.pdf: it was not enriched: the file is empty",
        "  warning: b.pdf: page 1: a figure was not described: "
        "the reply does not follow the schema",
    ]
    assert read_enriched(settings.paths.enriched("a")).blocks


def test_a_document_with_an_unanswered_request_is_not_cached(tmp_path):
    def script(body):
        return completion("{") if asked_for(body) == "description" else honest(body)

    with ModelServer(script) as server:
        settings = parsed_results(tmp_path, **roles(server.url))
        visuals.run(job_of(settings, "visuals"))
        assert has_more_to_ask(settings, "visuals", settings.models.vision)
        server.script = honest
        visuals.run(job_of(settings, "visuals"))
    assert [*map(asked_for, server.bodies)] == ["header_rows", "description", "description"]
    assert read_enriched(settings.paths.enriched("a")).descriptions
    assert not has_more_to_ask(settings, "visuals", settings.models.vision)


def test_an_estimate_counts_without_asking(tmp_path):
    with ModelServer(honest) as server:
        settings = parsed_results(tmp_path, **roles(server.url, enrich={"refine": True}))
        role, conversations = visuals.ahead(settings, job_of(settings, "").catalog().entries)
        with Model(role, settings, estimating=True) as model:
            list(model.converse(conversations))
    assert model.tally.ahead.requests >= 4
    assert not server.bodies
    assert not settings.paths.enriched("a").exists()
