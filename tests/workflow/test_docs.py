"""The manual against the code."""

import json
import re
import runpy
import shlex
from pathlib import Path

import click
import pytest

from gleanery.model.settings.load import load_settings
from gleanery.ui.cli import main
from gleanery.ui.options import parse_setting

ROOT = Path(__file__).parents[2]
PAGES = [*ROOT.glob("*.md"), ROOT / "config/README.md", *ROOT.glob("docs/**/*.md")]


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


@pytest.mark.parametrize("notebook", sorted(ROOT.glob("notebooks/**/[!.]*.ipynb")), ids=name)
def test_notebooks_are_committed_without_outputs(notebook):
    assert not any(cell.get("outputs") for cell in json.loads(notebook.read_bytes())["cells"])
