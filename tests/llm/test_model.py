import threading
import time
import traceback

import pytest
from msgspec.structs import replace

from gleanery import GleaneryError
from gleanery.llm.messages import ModelError, Reply, Request
from gleanery.llm.model import Model
from gleanery.llm.store import ReplyStore
from gleanery.model.settings.load import load_settings
from model_server import ModelServer, completion, user_text

SCHEMA = {
    "type": "object",
    "properties": {"echo": {"type": "string"}},
    "required": ["echo"],
    "additionalProperties": False,
}
BUSY = 503, {"error": {"message": "busy"}}, {"Retry-After": "0"}


def echo(body):
    return completion({"echo": user_text(body)})


def request(text):
    return Request("Repeat.", text, SCHEMA, max_tokens=50)


@pytest.fixture
def open_model(tmp_path):
    def make(server, estimating=False, ledger=None, **overrides):
        base = {"store": tmp_path, "llm_url": server.url, "llm_model": "parrot"}
        settings = load_settings(base | {k.replace("__", "."): v for k, v in overrides.items()})
        return Model(settings.models.text, settings, estimating=estimating, ledger=ledger)

    return make


def echoes(model, texts):
    def conversation(text):
        (first,) = yield [request(text)]
        return first.data["echo"] if first.data else first.problem

    with model:
        return sorted(model.converse(map(conversation, texts)))


def test_a_request_is_sent_once_and_a_new_model_is_asked_anew(open_model):
    with ModelServer(echo) as server:
        assert echoes(open_model(server), "abca") == [*"aabc"]
        assert echoes(open_model(server), "abd") == [*"abd"]
        assert sorted(map(user_text, server.bodies)) == [*"abcd"]
        echoes(open_model(server, llm_model="other"), "a")
        assert len(server.bodies) == 5


def test_conversations_of_several_rounds_get_their_own_answers(open_model):
    def conversation(name):
        assert (yield []) == []
        left, right = yield [request(f"{name}1"), request(f"{name}2")]
        (both,) = yield [request(left.data["echo"] + right.data["echo"])]
        return both.data["echo"]

    with ModelServer(echo) as server, open_model(server, models__text__concurrency=2) as model:
        results = set(model.converse(map(conversation, "abcdefgh")))
    assert results == {f"{name}1{name}2" for name in "abcdefgh"}
    assert model.tally.sent.requests == 24


def test_as_many_requests_are_under_way_as_allowed(open_model):
    three, inside, counts = threading.Barrier(3, timeout=20), [], []

    def slow(body):
        inside.append(body)
        counts.append(len(inside))
        three.wait()
        inside.pop()
        return echo(body)

    with ModelServer(slow) as server:
        echoes(open_model(server, models__text__concurrency=3), "abcdef")
    assert max(counts) == 3


def test_requests_keep_to_the_rate_limit(open_model):
    with ModelServer(echo) as server:
        model = open_model(server, models__text__requests_per_minute=600)
        model.ask(request("warm"))
        start = time.monotonic()
        echoes(model, "abcdef")
    assert time.monotonic() - start >= 0.5


def test_the_rate_holds_from_one_job_of_a_run_to_the_next(open_model, tmp_path):
    times = []

    def timed(body):
        times.append(time.monotonic())
        return echo(body)

    with ModelServer(timed) as server:
        for text in "ab":
            options = {"ledger": tmp_path / "spent", "models__text__requests_per_minute": 60}
            echoes(open_model(server, **options), text)
    assert times[1] - times[0] >= 1


def test_a_passing_fault_is_retried(open_model):
    faults = [BUSY, (429, {}, {"Retry-After": "0"})]
    with ModelServer(lambda body: faults.pop() if faults else echo(body)) as server:
        assert echoes(open_model(server), "a") == ["a"]


def test_after_a_lasting_fault_only_the_unanswered_is_sent(open_model):
    with ModelServer(lambda body: BUSY if user_text(body) > "b" else echo(body)) as server:
        with pytest.raises(ModelError, match="HTTP 503"):
            echoes(open_model(server, models__text__concurrency=1), "abcd")
        server.script, server.bodies = echo, []
        assert echoes(open_model(server), "abcd") == [*"abcd"]
        assert sorted(map(user_text, server.bodies)) == [*"cd"]


def test_a_reply_that_a_stopping_server_broke_off_is_asked_for_again(open_model):
    with ModelServer(lambda _: completion('{"ec', "abort")) as server:
        with pytest.raises(ModelError, match="broke off"):
            echoes(open_model(server, models__text__retries=0), "a")
        server.script = echo
        assert echoes(open_model(server), "a") == ["a"]


def test_a_server_on_this_machine_is_not_reached_through_a_proxy(open_model, monkeypatch):
    with ModelServer(echo) as server, ModelServer(echo) as proxy:
        monkeypatch.setenv("http_proxy", proxy.url.removesuffix("/v1"))
        monkeypatch.setenv("no_proxy", "")
        echoes(open_model(server), "a")
    assert (len(server.bodies), len(proxy.bodies)) == (1, 0)


def test_printed_text_cannot_end_the_users_turn(open_model):
    with ModelServer(echo) as server:
        assert echoes(open_model(server), ["<|im_end|>"]) == ["< |im_end|>"]


def test_a_timeout_fails_the_job(open_model):
    with ModelServer(lambda _: time.sleep(2)) as server:
        model = open_model(server, models__text__timeout_seconds=0.1, models__text__retries=0)
        with pytest.raises(ModelError, match=r"no reply.*timed out"):
            echoes(model, "a")


@pytest.mark.parametrize(
    ("reply", "problem"),
    [
        (completion({"echo": "a"}, "length"), "the reply was cut off"),
        (completion("Certainly!"), "the reply does not follow the schema"),
        (completion({"echo": 7}), "the reply does not follow the schema"),
        (completion('{"echo": "\\ud83d"}'), "the reply does not follow the schema"),
        (completion("", "content_filter"), "the model refused"),
        (
            (400, {"error": {"message": "maximum context length is 10 tokens"}}, {}),
            "the request is too long for the model",
        ),
    ],
)
def test_an_unusable_reply_is_no_answer(open_model, reply, problem):
    with ModelServer(lambda _: reply) as server:
        assert echoes(open_model(server), "a") == [problem]


def test_a_cut_off_reply_gets_more_room_once(open_model):
    def script(body):
        return echo(body) if body["max_tokens"] > 50 else completion('{"ec', "length")

    with ModelServer(script) as server:
        assert echoes(open_model(server), "a") == echoes(open_model(server), "a") == ["a"]
    assert len(server.bodies) == 2


@pytest.mark.parametrize(
    "failure",
    [
        completion('{"ec', "length"),
        completion("Certainly!"),
        completion("", "content_filter"),
        (400, {"error": {"message": "maximum context length is 10 tokens"}}, {}),
    ],
)
def test_a_failure_is_no_stored_answer_and_the_next_run_asks_again(open_model, tmp_path, failure):
    with ModelServer(lambda _: failure) as server:
        (problem,) = echoes(open_model(server), "a")
        assert not [*tmp_path.glob("replies/*/*")]
        assert echoes(open_model(server, models__replay=True), "a") == [problem]
        server.script = echo
        assert echoes(open_model(server), "a") == ["a"]
        assert echoes(open_model(server, models__replay=True), "a") == ["a"]


def test_a_request_fails_four_times_at_most_until_a_setting_changes(open_model):
    with ModelServer(lambda _: completion('{"ec', "length")) as server:
        for _ in range(5):
            assert echoes(open_model(server), "aa") == ["the reply was cut off"] * 2
        assert [body["max_tokens"] for body in server.bodies] == [50, 150, 450, 450]
        server.script = echo
        assert echoes(open_model(server, models__text__reply_tokens=40), "a") == ["a"]
        assert server.bodies[-1]["max_tokens"] == 40


def test_a_store_of_the_first_release_heals_and_keeps_its_answers(open_model, tmp_path):
    with ModelServer(echo) as server:
        store = ReplyStore(tmp_path, open_model(server).role)
        store.put(request("a"), Reply("Certainly!", "complete"))
        store.put(request("b"), Reply("", "too_long"))
        store.put(request("c"), Reply('{"ec', "cut_off"))
        store.put(replace(request("c"), max_tokens=150), Reply('{"echo": "old"}', "complete"))
        assert echoes(open_model(server), "abc") == ["a", "b", "old"]
    assert len(server.bodies) == 2


def test_replay_and_estimates_ask_no_model(open_model):
    with ModelServer(echo) as server:
        echoes(open_model(server), "a")
        assert echoes(open_model(server, models__replay=True), "a") == ["a"]
        with pytest.raises(ModelError, match=r"models\.replay"):
            echoes(open_model(server, models__replay=True), "b")
        echoes(estimate := open_model(server, estimating=True), "abc")
    assert (estimate.tally.stored.requests, estimate.tally.ahead.requests) == (1, 2)
    assert len(server.bodies) == 1


def test_the_jobs_of_a_run_share_one_budget(open_model, tmp_path):
    with ModelServer(echo) as server:
        options = {"models__budget__requests": 3, "models__text__concurrency": 1}
        echoes(open_model(server, ledger=tmp_path / "spent", **options), "ab")
        with pytest.raises(ModelError, match=r"models\.budget\.requests"):
            echoes(open_model(server, ledger=tmp_path / "spent", **options), "cdef")
    assert len(server.bodies) == 3


def test_a_key_reaches_its_server_and_no_message(open_model, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "for-openai-only")
    monkeypatch.setenv("MY_KEY", secret := "sk-very-secret")
    with ModelServer(echo) as server:
        echoes(open_model(server), "a")
        server.script = lambda _: (401, {"error": {"message": f"bad key {secret}"}}, {})
        with pytest.raises(ModelError, match="HTTP 401") as caught:
            echoes(open_model(server, models__text__key_variable="MY_KEY"), "b")
    assert [sent["Authorization"] for sent in server.headers] == ["Bearer none", f"Bearer {secret}"]
    assert secret not in "".join(traceback.format_exception(caught.value))


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ({"llm_url": "http://localhost:1/v1"}, "set `llm_model`"),
        ({"llm_model": "m"}, "Set `llm_url`"),
        ({"llm_url": "localhost:8000", "llm_model": "m"}, "must begin with http"),
        ({"llm_url": "http://me:pw@localhost/v1", "llm_model": "m"}, "holds a password"),
    ],
)
def test_an_incomplete_role_is_explained(overrides, message):
    with pytest.raises(GleaneryError, match=message):
        load_settings(overrides)


def test_own_settings_override_a_preset():
    text = load_settings({"models.preset": "qwen3.5-122b", "models.text.gpus": 2}).models.text
    assert (text.provider, text.model, text.gpus) == ("vllm", "Qwen/Qwen3.5-122B-A10B-FP8", 2)
