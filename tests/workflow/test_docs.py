"""The manual against the code."""

import ast
import importlib
import json
import re
import runpy
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import click
import pytest

import gleanery
from gleanery.model.settings.load import load_settings
from gleanery.ui.cli import main
from gleanery.ui.options import parse_setting

ROOT = Path(__file__).parents[2]
PAGES = [*ROOT.glob("*.md"), ROOT / "config/README.md", *ROOT.glob("docs/**/*.md")]
NOTEBOOKS = sorted(ROOT.glob("notebooks/**/[!.]*.ipynb"))


def name(path):
    return str(path.relative_to(ROOT))


def test_the_reference_is_current():
    text = runpy.run_path(ROOT / "docs/reference.py")["page"]()
    assert (ROOT / "docs/reference.md").read_text("utf-8") == text, "run `make docs`"


def anchors(page):
    prose = re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.S)
    headings = re.findall(r"^#+ (.*)", prose, re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`.*?`", "", page.read_text("utf-8"), flags=re.S)
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_documented_commands_use_real_options_and_settings(page):
    blocks = "".join(re.findall(r"```sh\n(.*?)```", page.read_text("utf-8"), re.S))
    for line in re.findall(r"^(?:\.venv/bin/)?gleanery (.*)", blocks.replace("\\\n", " "), re.M):
        command_name, *words = shlex.split(line.partition(" -- ")[0], comments=True)
        command = main.get_command(click.Context(main), command_name)
        assert command, line
        known = {option for parameter in command.params for option in parameter.opts}
        assert {word for word in words if word.startswith("--")} <= known | {"--help"}, line
        pairs = [words[n + 1] for n, word in enumerate(words) if word == "--set"]
        load_settings(dict(map(parse_setting, pairs)))


@pytest.mark.parametrize("notebook", NOTEBOOKS, ids=name)
def test_notebooks_are_committed_without_outputs(notebook):
    assert not any(cell.get("outputs") for cell in json.loads(notebook.read_bytes())["cells"])


def python_in(path):
    if path.suffix == ".md":
        return re.findall(r"```python\n(.*?)```", path.read_text("utf-8"), re.S)
    cells = json.loads(path.read_bytes())["cells"]
    return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]


def names_used(code):
    """What it imports from gleanery or reaches through the package, as dotted names."""
    for node in ast.walk(ast.parse(re.sub(r"^[%!].*", "", code, flags=re.M))):
        match node:
            case ast.Import(names):
                yield from (alias.name for alias in names)
            case ast.ImportFrom(module, names):
                yield from (f"{module}.{alias.name}" for alias in names)
            case ast.Attribute(ast.Name("gleanery"), attribute):
                yield f"gleanery.{attribute}"


@pytest.mark.parametrize("path", [*filter(python_in, [*PAGES, *NOTEBOOKS])], ids=name)
def test_examples_use_only_the_public_interface(path):
    modules = [importlib.import_module(module) for module in ("gleanery", "gleanery.plugins")]
    public = {module.__name__ for module in modules}
    public |= {f"{module.__name__}.{member}" for module in modules for member in module.__all__}
    used = {name for code in python_in(path) for name in names_used(code)}
    # A report is part of the workflow, and has a module of its own name that draws it.
    if path.parent.name == "reports":
        public.add(f"gleanery.ui.reports.{path.stem}")
    assert {name for name in used - public if name.startswith("gleanery")} == set()


def test_importing_the_package_loads_no_library():
    code = "import sys; before = {*sys.modules}; import gleanery; print(*{*sys.modules} - before)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {name.partition(".")[0] for name in loaded} - sys.stdlib_module_names == {"gleanery"}


def test_every_public_name_is_in_the_manual():
    manual = (ROOT / "docs/python.md").read_text("utf-8")
    plugins = importlib.import_module("gleanery.plugins")
    members = [member for member in dir(gleanery.Corpus) if not member.startswith("_")]
    for member in [*gleanery.__all__, *plugins.__all__, *members]:
        assert re.search(rf"[`. ]{member}[`(, ]", manual), member
    assert all(callable(getattr(gleanery, member)) for member in gleanery.__all__)


@pytest.fixture(scope="module")
def project(example_results, tmp_path_factory):
    """The example's results in a project of their own, whose store the examples may write to."""
    folder = tmp_path_factory.mktemp("manual")
    shutil.copytree(example_results, folder / "results/example")
    (folder / "config/corpora").mkdir(parents=True)
    (folder / "config/corpora/example").symlink_to(ROOT / "config/corpora/example")
    return folder


def test_the_python_of_the_manual_runs(project, monkeypatch):
    monkeypatch.chdir(project)
    names = {}
    for page in sorted(PAGES, key=lambda page: page.name != "python.md"):
        for code in python_in(page):
            exec(compile(code, name(page), "exec"), names)
    assert (project / "total.png").read_bytes().startswith(b"\x89PNG")
    assert len([*project.glob("store/example/review/*/*.json")]) == 5
