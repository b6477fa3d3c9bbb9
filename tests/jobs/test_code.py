"""The digest of a stage's code rests on knowing what that code imports."""

import ast
import sys
from importlib.metadata import packages_distributions

import pytest

from gleanery.jobs.code import DISTRIBUTIONS, _imports, files_behind, libraries_behind, stage_file
from gleanery.jobs.harvest_plan import decisions_digest, spec_files
from gleanery.model.paths import PACKAGE
from gleanery.model.settings.load import load_settings


def imports_by_the_parser(file):
    for node in ast.walk(ast.parse(file.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{file} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_every_import_is_found_and_every_library_has_its_name():
    installed = packages_distributions()
    for file in PACKAGE.rglob("*.py"):
        imported = {*imports_by_the_parser(file)}
        assert imported <= _imports(file), file
        for name in {each.partition(".")[0] for each in imported} - sys.stdlib_module_names:
            known = {each.replace("_", "-") for each in DISTRIBUTIONS.get(name, [name.lower()])}
            real = {each.lower().replace("_", "-") for each in installed.get(name, known)}
            assert name == "gleanery" or known & real, f"{file}: add {name} to DISTRIBUTIONS"


@pytest.mark.parametrize(
    ("stage", "has", "lacks"),
    [
        ("parse", ["model/files.py", "languages/de.yaml"], ["extract/harvest.py", "ui/cli.py"]),
        (
            "harvest",
            ["extract/readers/form/reader.py", "model/record.py"],
            ["extract/evaluation/scores.py", "parse/read.py", "ingest/collect.py", "llm/model.py"],
        ),
        ("ask_model", ["llm/messages.py", "llm/providers/openai_api.py"], ["parse/read.py"]),
        ("embed", ["model/document.py", "model/enriched.py"], ["index/search.py"]),
        ("report", ["export/report.html.j2"], ["parse/read.py"]),
        ("build_index", ["index/schema.sql"], ["extract/harvest.py"]),
    ],
)
def test_a_stage_depends_on_its_own_code(stage, has, lacks):
    files = {*files_behind(stage_file(stage))}
    assert all((PACKAGE / name).exists() for name in lacks)
    assert [name for name in has + lacks if PACKAGE / name in files] == has


def test_parsing_depends_on_the_libraries_that_bring_its_models():
    assert {"pymupdf-layout", "rapidocr"} <= libraries_behind(stage_file("parse")).keys()


def test_a_library_that_is_loaded_by_name_counts():
    assert "python-stdnum" in libraries_behind(stage_file("harvest"))


def test_words_and_decisions_count_by_their_content(tmp_path):
    (tmp_path / "language").mkdir()
    for name in ("spec.yaml", "language/de.yml"):
        (tmp_path / name).touch()
    assert tmp_path / "language/de.yml" in spec_files(load_settings({"corpus": str(tmp_path)}))

    (decision := tmp_path / "a.record.json").write_text("{")
    damaged = decisions_digest([decision])
    decision.write_text("{}")
    assert decisions_digest([decision]) != damaged
