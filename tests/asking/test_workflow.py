import csv
import json
import os
import shutil

import pytest
import typst
from click.testing import CliRunner

from enrich_runs import job_of
from gleanery.extract.readers.model.asking import ModelReader
from gleanery.jobs.execute import execute
from gleanery.model.paths import Paths
from gleanery.model.record import read_harvest
from gleanery.model.settings.recorded import recorded_settings
from gleanery.ui.cli import main
from gleanery.ui.reports import cost
from leases import SPEC
from model_answers import at, silence, spans
from model_server import ModelServer, completion, user_text

pytestmark = pytest.mark.system

RENTS = {"a": "710.50", "b": "820.50", "c": "930.50"}
CONFIG = {"corpus": "leases", "pdfs": "pdfs", "results": "results", "store": "store"}
CONFIG |= {"ocr": "never", "vectors": "false"}


@pytest.fixture
def project(tmp_path, monkeypatch):
    corpus = tmp_path / "config/corpora/leases"
    corpus.mkdir(parents=True)
    (corpus / "corpus.yaml").write_text("models: {text: {concurrency: 1, retries: 0}}")
    (corpus / "spec.yaml").write_text(SPEC)
    (tmp_path / "pdfs").mkdir()
    for name, rent in RENTS.items():
        source = f"*Lease no:* L-{name}1\n#v(2cm)\nThe rent is EUR {rent} a month."
        (tmp_path / "pdfs" / f"{name}.pdf").write_bytes(typst.compile(source.encode()))
    (tmp_path / "pdfs/broken.pdf").write_text("no PDF")
    monkeypatch.chdir(tmp_path)
    return tmp_path


def knowing(body):
    rent = next(word for _, text in spans(body) for word in text.split() if word in RENTS.values())
    return completion({name: at(body, rent) for name in silence(body)})


def column(path, name):
    with path.open() as file:
        return [row[name] for row in csv.DictReader(file)]


def rents(project):
    return column(project / "results/records/lease.csv", "rent")


def gleanery(*arguments):
    result = CliRunner().invoke(main, [*arguments, "--results", "results"], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def requests_ahead(*arguments):
    lines = gleanery("estimate", *arguments).splitlines()
    return int(next(line for line in lines if line.startswith("ask_model")).split()[-5])


def test_a_run_survives_a_dying_server_and_asks_nothing_twice(project, snakemake, monkeypatch):
    plain = snakemake(project, "records", **CONFIG)
    assert "ask_model" not in plain.stdout
    assert (rents(project), requests_ahead()) == (["", "", ""], 3)

    answered = []

    def script(body):
        if len(answered) == lifetime:
            raise ConnectionError
        answered.append(user_text(body))
        return knowing(body)

    with ModelServer(script) as server:
        config = CONFIG | {"llm_url": server.url, "llm_model": "scripted"}
        lifetime = 2
        assert snakemake(project, "records", check=False, **config).returncode
        assert not (project / "results/run.json").exists()
        assert requests_ahead() == 1

        lifetime = None
        snakemake(project, "records", **config)
        assert rents(project) == list(RENTS.values())
        assert len(answered) == len(set(answered)) == 3
        assert "Nothing to be done" in snakemake(project, "records", **config).stdout
        assert "<td>scripted</td>\n      <td>3</td>" in next(cost.in_store("results")).data
        assert "<td>scripted</td>\n      <td>1</td>" in next(cost.by_stage("results")).data
        assert "added or completed" in next(cost.gains("results")).caption

        gleanery("column", "What is paid a month?", "--type", "money")
        trial = project / "results/columns/what_is_paid_a_month.csv"
        assert column(trial, "value") == ["710.50", "820.50", "", "930.50"]
        assert column(trial, "state") == ["read", "read", "unanswered", "read"]
        assert column(trial, "printed")[0] == "EUR 710.50"

    one_bad_document_is_listed(project, monkeypatch)
    (project / "config/corpora/leases/spec.yaml").write_text(SPEC.replace("the rent", "paid"))
    assert requests_ahead() == 3
    snakemake(project, "records", **CONFIG)
    assert rents(project) == ["", "", ""]


def one_bad_document_is_listed(project, monkeypatch):
    """The server is gone by now, so the other documents are replayed from the store."""
    paths, read = Paths(project / "results"), ModelReader.read

    def faulty(self, document, pdf, before):
        if pdf.name == "b.pdf":
            raise ValueError("injected")
        return read(self, document, pdf, before)

    shutil.rmtree(paths.root / ".cache/ask_model")
    with monkeypatch.context() as patch:
        patch.setattr(ModelReader, "read", faulty)
        execute(job_of(recorded_settings(paths), "ask_model"))
    harvests = [read_harvest(path) for path in sorted(paths.documents.glob("*/harvest.jsonl"))]
    found = sorted(str(records[0].fields["rent"].value) for records in harvests if records)
    assert found == ["710.50", "930.50", "None"]
    assert "the model reader failed on this file (ValueError: injected)" in gleanery("status")


def test_an_unchanged_run_asks_again_for_what_failed(project, snakemake):
    def failing_once(body):
        is_first = [*map(user_text, server.bodies)].count(user_text(body)) == 1
        return completion("Sorry.") if is_first and "820.50" in user_text(body) else knowing(body)

    with ModelServer(failing_once) as server:
        config = CONFIG | {"llm_url": server.url, "llm_model": "scripted"}
        snakemake(project, "records", **config)
        assert rents(project) == ["710.50", "", "930.50"]
        snakemake(project, "records", **config)
        assert (rents(project), len(server.bodies)) == ([*RENTS.values()], 4)
        assert "Nothing to be done" in snakemake(project, "records", "-n", **config).stdout


def test_the_reader_runs_on_a_real_llama_server(project, snakemake, need):
    need(shutil.which("llama-server"), "llama-server")
    model = need(os.getenv("GLEANERY_GGUF"), "GLEANERY_GGUF")
    role = {"provider": "llama_server", "model": model, "arguments": ["--threads", "1"]}
    snakemake(project, "records", models=json.dumps({"text": role}), **CONFIG)

    tally = json.loads(Paths(project / "results").usage("ask_model").read_text())
    assert tally["sent"]["requests"] >= 3
    assert tally["unusable"] < 3
    # So small a model is mostly wrong, which must cost nothing.
    table = project / "results/records/lease.csv"
    rows = zip(*(column(table, name) for name in ("status", "number", "rent")), strict=True)
    accepted = {number: rent for status, number, rent in rows if status == "accepted"}
    assert [*accepted] == ["L-a1", "L-b1", "L-c1"]
    assert all(rent in ("", RENTS[number[2]]) for number, rent in accepted.items())
