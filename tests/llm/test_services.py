"""First contact with each service, as far as its sources say how it behaves."""

import json
import os
import sys

import pytest
from click.testing import CliRunner

from gleanery.enrich.replies import list_of, record, text
from gleanery.enrich.tables.transcription import table_schema
from gleanery.llm.answers import TOO_LONG
from gleanery.llm.calls import Caller
from gleanery.llm.messages import ModelError, Request
from gleanery.llm.model import Model
from gleanery.llm.server import server_arguments, serving
from gleanery.model.settings.load import load_settings
from gleanery.model.settings.models import Role
from gleanery.ui.cli import main
from model_answers import blank
from model_server import ModelServer, completion
from model_services import SERVICES, anthropic, gemini, refusal, vllm

SMALL = Request("Look.", "Nothing.", record(said=text(12)), max_tokens=120)


@pytest.fixture(autouse=True)
def keys(monkeypatch):
    for provider in SERVICES:
        monkeypatch.setenv(f"{provider.upper()}_API_KEY", "the-key")


@pytest.fixture
def ask(tmp_path):
    def run(provider, script, *requests, **role):
        with ModelServer(script) as server:
            role |= {"provider": provider, "model": "m", "url": server.url}
            settings = load_settings({"store": tmp_path, "models.text": role})
            with Model(settings.models.text, settings) as model:
                return [model.ask(request).data for request in requests], server.bodies

    return run


@pytest.mark.parametrize("provider", ["openai", "anthropic", "gemini"])
def test_a_hosted_model_has_room_to_think_and_is_paid_once(ask, provider):
    answers, bodies = ask(provider, SERVICES[provider](blank), SMALL)
    assert (answers, len(bodies)) == ([{"said": ""}], 1)


@pytest.mark.parametrize("provider", ["openai", "anthropic", "gemini"])
def test_thinking_that_outgrows_its_room_ends_no_job(ask, provider):
    assert ask(provider, SERVICES[provider](blank), SMALL, thinking_tokens=0)[0] == [None]


def test_a_server_whose_model_thinks_is_found_out_once(ask):
    other = Request("Look again.", "Nothing.", SMALL.schema, max_tokens=120)
    answers, bodies = ask("openai_compatible", vllm(blank, thinks=True), SMALL, other)
    assert (answers, len(bodies)) == ([{"said": ""}] * 2, 3)


@pytest.mark.parametrize("provider", SERVICES)
def test_a_large_table_fits_every_service(ask, provider):
    request = Request("Transcribe.", "A table.", table_schema(100), max_tokens=36_300)
    assert ask(provider, SERVICES[provider](blank), request)[0] == [{"header_rows": 0, "rows": []}]


@pytest.mark.parametrize("provider", SERVICES)
def test_a_reply_past_its_bounds_is_kept_with_its_quotation_marks(ask, provider):
    request = Request("List.", "Titles.", record(titles=list_of(text(12), 1)))
    script = SERVICES[provider](lambda _: {"titles": ['On "heat" and power', "Two"]})
    assert ask(provider, script, request)[0] == [{"titles": ['On "heat" an', "Two"]}]


def test_anthropics_effort_does_not_displace_the_schema(ask):
    options = {"output_config": {"effort": "low"}}
    answers, (body,) = ask("anthropic", anthropic(blank), SMALL, options=options)
    assert (answers, set(body["output_config"])) == ([{"said": ""}], {"effort", "format"})


def test_a_schema_too_large_for_anthropics_grammar_goes_into_the_prompt(ask):
    schema = record(**{f"field_{number}": text(9) for number in range(80)})
    assert ask("anthropic", anthropic(blank), Request("Look.", "No.", schema))[0] == [blank(schema)]


def test_geminis_delay_is_waited_for(ask, monkeypatch):
    pauses = []
    monkeypatch.setattr(Caller, "_sleep", lambda _, seconds: pauses.append(seconds))
    details = [{"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": "53.2s"}]
    faults = [refusal("You exceeded your current quota.", 429, details=details)]
    ask("gemini", lambda body: faults.pop() if faults else gemini(blank)(body), SMALL)
    assert max(pauses) == 54


@pytest.mark.parametrize(
    ("message", "is_too_long"),
    [
        ("This model's maximum context length is 32768 tokens.", True),
        ("The prompt is longer than the maximum model length of 32768.", True),
        ("the request exceeds the available context size", True),
        ("input (900 tokens) is too large to process. increase the physical batch size", True),
        ("prompt is too long: 210000 tokens > 200000 maximum", True),
        ("The input token count (1200000) exceeds the maximum number of tokens allowed", True),
        ("Invalid 'input[3]': maximum input length is 8192 tokens.", True),
        ("The compiled grammar is too large, which would cause performance issues.", False),
        ("max_tokens is too large: 16000. This model supports at most 4096.", False),
    ],
)
def test_only_a_long_input_is_the_fault_of_one_passage(message, is_too_long):
    assert bool(TOO_LONG.search(message)) == is_too_long


@pytest.mark.parametrize("preset", ["one_80gb_card", "qwen3.5-122b"])
def test_a_preset_starts_without_a_cuda_toolkit_and_writes_no_endless_spaces(preset):
    role = load_settings({"models.preset": preset}).models.text
    arguments = server_arguments(role, 8000)
    assert arguments[arguments.index("--max-num-seqs") + 1] == str(role.concurrency)
    named = dict(argument.split("=", 1) for argument in arguments if "=" in argument)
    assert named["--gdn-prefill-backend"] == "triton"
    assert json.loads(named["--structured-outputs-config"]) == {
        "backend": "xgrammar",
        "disable_any_whitespace": True,
    }


def test_vllm_finds_its_tools_and_reports_to_nobody(tmp_path, monkeypatch):
    program = tmp_path / "vllm"
    said = "$PATH $VLLM_USE_FLASHINFER_SAMPLER $VLLM_NO_USAGE_STATS"
    program.write_text(f'#!/bin/sh\necho "{said}" > "$0.saw"\nexit 1')
    program.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "python"))
    with pytest.raises(ModelError, match="code 1"), serving(Role(model="m", provider="vllm")):
        pass
    assert (tmp_path / "vllm.saw").read_text() == f"{tmp_path}:{os.environ['PATH']} 0 1\n"


def doctor(folder, script, provider, *words):
    with ModelServer(script) as server:
        role = json.dumps({"provider": provider, "model": "m", "url": server.url})
        sets = [f"models.text={role}", f"models.vision={role}", "enrich.refine=true"]
        sets += [f"pdfs={folder}", f"store={folder}/store", "corpus=scenarios"]
        run = CliRunner().invoke(main, ["doctor", *(f"--set={one}" for one in sets), *words])
    return run, server.bodies


@pytest.mark.parametrize("provider", SERVICES)
def test_the_doctor_tries_every_shape_and_stores_nothing(provider, tmp_path):
    run, bodies = doctor(tmp_path, SERVICES[provider](blank), provider)
    assert run.exit_code == 0, run.output
    for shape in (
        "fields of study",
        "list of scenario",
        "outline",
        "bibliography",
        "table",
        "chart",
    ):
        assert f", {shape}: answered" in run.output
    assert sum("image/png" in str(body) for body in bodies) == 3
    assert not (tmp_path / "store").exists()


@pytest.mark.parametrize(
    ("reply", "advice"),
    [
        (refusal("Incorrect API key", 401), "Check the key"),
        (refusal("No such model", 404), "Check `models.text.model`"),
        (refusal("Not a multimodal model"), "takes a JSON schema and images"),
        (completion("", "length"), "Raise `models.text.thinking_tokens`"),
        (completion("Certainly!"), "enforce `json_schema`"),
    ],
)
def test_the_doctor_says_what_to_change(reply, advice, tmp_path):
    run, _ = doctor(tmp_path, lambda _: reply, "openai_compatible")
    assert run.exit_code == 1
    assert advice in run.output


def test_an_offline_doctor_asks_nothing(tmp_path):
    run, bodies = doctor(tmp_path, vllm(blank), "openai_compatible", "--offline")
    assert (run.exit_code, bodies) == (0, [])
