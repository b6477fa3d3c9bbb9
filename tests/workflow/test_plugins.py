"""A reader and a language in a package of their own, written as the manual shows."""

import os
import re
import subprocess
import sys
from importlib.metadata import EntryPoint
from pathlib import Path

import pymupdf
import pytest

import gleanery
from gleanery.extract import registry
from gleanery.plugins import LayoutProposal, parse_date

ROOT = Path(__file__).parents[2]
PROJECT = """
[project]
name = "town-plugins"
version = "1.0"

[build-system]
requires = ["hatchling"]
build-backend = "hatchling.build"
"""
SWEDISH = """
common: {frequent: [och, att, är, för, inte, som]}
values: {locales: [sv]}
"""
SPEC = """
records:
  receipt:
    read: {stamps: {after: MOTTAGEN}}
    fields:
      date: {type: date, required: true}
"""


def install(folder):
    manual = (ROOT / "docs/python.md").read_text("utf-8").partition("## Plugins")[2]
    entry_points, reader = re.findall(r"```(?:toml|python)\n(.*?)```", manual, re.S)[:2]
    files = {
        "pyproject.toml": PROJECT + entry_points,
        "town_plugins/__init__.py": "",
        "town_plugins/stamps.py": reader,
        "town_plugins/languages/__init__.py": "",
        "town_plugins/languages/sv.yaml": SWEDISH,
        "town_plugins/permits/__init__.py": "",
        "town_plugins/permits/spec.yaml": SPEC,
    }
    for name, text in files.items():
        (folder / "source" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "source" / name).write_text(text, encoding="utf-8")
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-index", "--no-build-isolation"]
    subprocess.run([*pip, "--target", folder / "installed", folder / "source"], check=True)
    return folder / "installed"


@pytest.fixture
def letter(tmp_path):
    with pymupdf.open() as pdf:
        page = pdf.new_page()
        page.insert_text((72, 200), "Tillståndet är giltigt för bryggan och får inte överlåtas.")
        page.insert_text((72, 300), "MOTTAGEN 3-maj-2024")
        page.insert_text((72, 400), "BETALD 9-juni-2024")
        pdf.save(tmp_path / "brev.pdf")
    return tmp_path / "brev.pdf"


def test_an_installed_reader_and_language_are_used_in_a_run(tmp_path, letter):
    assert parse_date("3-maj-2024") is None
    installed = install(tmp_path)

    def run():
        command = [Path(sys.executable).with_name("gleanery"), "run", letter, "--corpus", "permits"]
        environment = os.environ | {"PYTHONPATH": str(installed)}
        options = {"cwd": tmp_path, "env": environment, "text": True}
        return subprocess.check_output([*command, "-t", "records"], **options)

    (installed / "town_plugins/permits/graph.yaml.txt").touch()
    assert "graph.yaml.txt is not read. Did you mean `graph.yaml`?" in run()
    corpus = gleanery.open(tmp_path / "results/permits")
    assert corpus.document("brev.pdf").language == "sv"
    record = corpus.record(corpus.records("receipt").squeeze())
    assert (record.status, record.fields["date"].value) == ("accepted", "2024-05-03")
    assert [piece.text for piece in record.evidence] == ["3-maj-2024"]

    reader = installed / "town_plugins/stamps.py"
    reader.write_text(reader.read_text().replace("options.after", '"BETALD"'))
    run()
    assert corpus.record(corpus.records("receipt").squeeze()).fields["date"].value == "2024-06-09"


@pytest.mark.parametrize(
    ("name", "module", "message"),
    [
        ("listing", "json", "has a name that is taken"),
        ("labels", "json", "has a name that is taken"),
        ("stamps", "json", "`json` has no function `read`"),
        ("stamps", "no_such_module", "cannot be loaded .*no_such_module"),
    ],
)
def test_a_faulty_reader_is_named(monkeypatch, name, module, message):
    point = EntryPoint(name, module, registry.ENTRY_POINT_GROUP)
    monkeypatch.setattr(registry, "entry_points", lambda group: [point])
    with pytest.raises(gleanery.GleaneryError, match=f"The reader `{name}`.*{message}"):
        registry.known_readers.__wrapped__()


def test_a_layout_engine_decides_what_a_region_is(letter):
    class FirstLineIsTheTitle:
        name = "first line"

        def propose(self, pdf_page, page):
            return [LayoutProposal("title", gleanery.Box(60, 180, 500, 210))]

    assert gleanery.parse(letter, parse={"preset": "fast"}).blocks[0].kind == "paragraph"
    document = gleanery.parse(letter, engine=FirstLineIsTheTitle())
    assert document.markdown.startswith("# Tillståndet")
    assert "first line" in document.readings["engine"].tolist()
