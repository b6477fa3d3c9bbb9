"""The makers' SDKs against scripted services, and real local models."""

import base64
import json
import os
import shutil

import psutil
import pytest

from gleanery.llm.messages import ModelError, Request
from gleanery.llm.model import Model
from gleanery.model.settings.load import load_settings
from model_server import ModelServer, completion

SCHEMA = {
    "type": "object",
    "properties": {"colour": {"type": "string", "enum": ["red", "blue"]}},
    "required": ["colour"],
    "additionalProperties": False,
}
RED = '{"colour": "red"}'
REPLIES = {
    "openai": completion(RED),
    "anthropic": {
        "content": [{"type": "text", "text": RED}],
        "stop_reason": "end_turn",
        "usage": {"input_tokens": 100, "output_tokens": 10},
    },
    "gemini": {
        "candidates": [{"content": {"parts": [{"text": RED}]}, "finishReason": "STOP"}],
        "usageMetadata": {"promptTokenCount": 100, "candidatesTokenCount": 10},
    },
}


def open_model(store, **role):
    settings = load_settings({"store": store, "models.text": role})
    return Model(settings.models.text, settings)


@pytest.mark.parametrize("provider", REPLIES)
def test_a_hosted_provider_gets_schema_image_and_key(provider, tmp_path, monkeypatch):
    monkeypatch.setenv(f"{provider.upper()}_API_KEY", "the-key")
    replies = [REPLIES[provider], (529, {"error": {"message": "busy"}}, {"Retry-After": "0"})]
    with (
        ModelServer(lambda _: replies.pop()) as server,
        open_model(tmp_path, provider=provider, model="m", url=server.url, input_price=2) as model,
    ):
        answer = model.ask(Request("Look.", "Which colour?", SCHEMA, (b"picture",)))
    assert answer.data == {"colour": "red"}
    assert (model.tally.sent.tokens, model.tally.sent.price) == (110, 0.0002)
    sent = json.dumps(server.bodies[-1])
    assert '"enum": ["red", "blue"]' in sent
    assert base64.b64encode(b"picture").decode() in sent
    assert "the-key" in str(server.headers[-1])
    assert all(b"the-key" not in file.read_bytes() for file in tmp_path.rglob("*.json"))


def test_a_missing_key_names_its_variable(tmp_path, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    with (
        open_model(tmp_path, provider="openai", model="m", url="http://127.0.0.1:9/v1") as model,
        pytest.raises(ModelError, match="OPENAI_API_KEY"),
    ):
        model.ask(Request("", "", SCHEMA))


def servers():
    return [child for child in psutil.Process().children() if child.name() == "llama-server"]


@pytest.mark.system
def test_a_server_is_started_once_when_needed_and_stopped(tmp_path, need):
    need(shutil.which("llama-server"), "llama-server")
    role = {"provider": "llama_server", "model": need(os.getenv("GLEANERY_GGUF"), "GLEANERY_GGUF")}
    requests = [Request("Name a colour.", thing, SCHEMA) for thing in ("Blood", "The sky")]
    with open_model(tmp_path, **role) as model:
        answers = [model.ask(request) for request in requests]
        assert len(servers()) == 1
        flood = model.ask(Request("Name a colour.", "word " * 20_000, SCHEMA))
    assert not servers()
    assert {answer.data["colour"] for answer in answers} <= {"red", "blue"}
    assert flood.problem == "the request is too long for the model"

    with open_model(tmp_path, **role) as model:
        assert [model.ask(request) for request in requests] == answers
        assert not servers()


@pytest.mark.system
def test_a_server_that_cannot_load_its_model_says_so(tmp_path, need):
    need(shutil.which("llama-server"), "llama-server")
    with (
        open_model(tmp_path, provider="llama_server", model=str(tmp_path / "none.gguf")) as model,
        pytest.raises(ModelError, match="llama-server ended with code"),
    ):
        model.ask(Request("", "", SCHEMA))
