"""The shard runner, with work that hangs, swells and crashes on request."""

import errno
import os
import signal
import time

import psutil
import pytest

from gleanery import GleaneryError
from gleanery.jobs.job import Job, Order
from gleanery.jobs.runner import Step, run_step
from gleanery.model.catalog import Catalog, Entry, write_catalog
from gleanery.model.heartbeat import beat
from gleanery.model.settings.load import load_settings


def hang(_):
    time.sleep(600)


def swell(_):
    ballast = b"x" * 400_000_000
    time.sleep(600)
    return ballast


def crash(_):
    os.kill(os.getpid(), signal.SIGKILL)


def crash_once(folder):
    if not (folder / "crashed").exists():
        (folder / "crashed").touch()
        crash(folder)


def stumble(_):
    raise KeyError("glyph")


def plod(_):
    for _page in range(15):
        time.sleep(0.2)
        beat()


def fill_the_disk(_):
    raise OSError(errno.ENOSPC, "No space left on device")


class Stage:
    def __init__(self, folder):
        self.folder = folder
        self.built = folder / "built"
        self.built.touch()

    def run(self, contents, ocr="auto", **limits):
        """Each document's artefact, given its content: the name of a fault, or any text."""
        settings = load_settings({"results": self.folder / "results", "ocr": ocr, "limits": limits})
        job = Job(settings, Order("parse", "000", depends=["ocr", "limits"]))
        entries = [Entry(id=f"d{n}", file="", sha256=text) for n, text in enumerate(contents)]
        write_catalog(job.paths.inputs, Catalog(entries=entries))
        step = Step(lambda entry: entry.sha256, self.build, self.fail, ["out.txt"])
        run_step(job, entries, step)
        return [(job.paths.folder(entry.id) / "out.txt").read_text() for entry in entries]

    def build(self, entry, into):
        with self.built.open("a") as built:
            print(entry.sha256, file=built)
        globals().get(entry.sha256, id)(self.folder)
        (into / "out.txt").write_text(entry.sha256.upper())

    def fail(self, entry, into, reason):
        (into / "out.txt").write_text(reason)


@pytest.fixture
def stage(tmp_path):
    return Stage(tmp_path)


def test_each_content_is_built_once(stage):
    assert stage.run(["a", "b", "a"]) == ["A", "B", "A"]
    assert stage.run(["b", "c"]) == ["B", "C"]
    assert stage.built.read_text().split() == ["a", "b", "c"]


def test_a_changed_setting_builds_again(stage):
    stage.run(["a"])
    stage.run(["a"], ocr="never")
    assert stage.built.read_text().split() == ["a", "a"]


def test_a_changed_limit_retries_only_what_failed(stage):
    stage.run(["a", "stumble"])
    stage.run(["a", "stumble"], page_seconds=900)
    assert stage.built.read_text().split() == ["a", "stumble", "stumble"]


def test_a_job_sees_only_the_settings_that_it_declares():
    settings = Job(load_settings(), Order("parse", "", ["ocr"], ["models.text.model"])).settings
    assert (settings.ocr, settings.models.text.model) == ("auto", "")
    for section, name in [(settings, "index"), (settings.models.text, "input_price")]:
        with pytest.raises(AttributeError, match=name):
            getattr(section, name)


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:40], lambda data: data[:37] + b"?" + data[38:]]
)
def test_a_damaged_cache_entry_is_built_again(stage, damage):
    stage.run(["a"])
    (entry,) = stage.folder.rglob("*.zip")
    entry.write_bytes(damage(entry.read_bytes()))
    assert stage.run(["a"]) == ["A"]
    assert stage.built.read_text().split() == ["a", "a"]


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ("hang", "one page took more than 2 seconds (limits.page_seconds)"),
        ("crash", "the reader crashed on this file (killed)"),
        ("stumble", "the reader failed on this file (KeyError: 'glyph')"),
    ],
)
def test_a_bad_document_gets_its_reason_and_the_rest_finish(stage, fault, reason):
    assert stage.run(["a", fault, "b"], page_seconds=2) == ["A", reason, "B"]


def test_a_document_past_the_memory_cap_is_rejected(stage):
    # A forked child starts without its parent's pages of mapped files.
    own = psutil.Process().memory_info()
    cap = (own.rss - own.shared) // 1_000_000 + 200
    reason = f"reading it took more than {cap} MB of memory (limits.memory_mb)"
    assert stage.run(["swell", "b"], memory_mb=cap) == [reason, "B"]


def test_a_long_document_lives_as_long_as_pages_get_done(stage):
    assert stage.run(["plod"], page_seconds=2) == ["PLOD"]


def test_a_child_killed_from_outside_costs_no_document(stage):
    assert stage.run(["crash_once"]) == ["CRASH_ONCE"]


def test_a_full_disk_ends_the_job_and_blames_no_document(stage):
    with pytest.raises(GleaneryError, match="No space left"):
        stage.run(["fill_the_disk"])
    assert not list(stage.folder.rglob("out.txt"))
