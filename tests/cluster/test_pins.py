"""The environments in envs/ against pyproject.toml and uv.lock. `make pins` mends a failure."""

import re
import tomllib
from pathlib import Path

import pytest
import yaml
from envs.pin import LEFT_OUT, OPTIONS
from envs.solve import NAMES
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from gleanery.jobs.resources import ENVIRONMENTS

ROOT = Path(__file__).parents[2]
ENVS = ROOT / "envs"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
LOCKED = tomllib.loads((ROOT / "uv.lock").read_text())["package"]


def pins_in(name):
    script = (ENVS / f"{name}.post-deploy.sh").read_text()
    return set(re.findall(r"^([\w.-]+)==(\S+)", script, re.MULTILINE))


def options_of(name, flag):
    return [option.partition("=")[2] for option in OPTIONS[name] if option.startswith(flag)]


def listed_in(name):
    return yaml.safe_load((ENVS / f"{name}.yaml").read_text())["dependencies"]


@pytest.mark.parametrize("name", OPTIONS)
def test_every_wheel_has_its_locked_version(name):
    assert pins_in(name)
    assert pins_in(name) <= {(package["name"], package["version"]) for package in LOCKED}


@pytest.mark.parametrize("name", OPTIONS)
def test_every_requirement_of_the_project_is_met(name):
    extras = [PROJECT["optional-dependencies"][extra] for extra in options_of(name, "--extra")]
    left_out = {*LEFT_OUT, *options_of(name, "--prune")}
    for line in [*PROJECT["dependencies"], *(line for extra in extras for line in extra)]:
        wanted = Requirement(line)
        package = canonicalize_name(wanted.name)
        versions = [version for pinned, version in pins_in(name) if pinned == package]
        assert versions or package in left_out, line
        assert all(version in wanted.specifier for version in versions), line


@pytest.mark.parametrize("name", OPTIONS)
def test_wheels_in_an_environment_file_are_pinned_as_in_its_script(name):
    scripted = pins_in(name)
    for section in (entry["pip"] for entry in listed_in(name) if isinstance(entry, dict)):
        for package, version in (line.split("==") for line in section):
            assert (package, version) in scripted or package not in dict(scripted)


@pytest.mark.parametrize("name", NAMES)
def test_conda_pins_fit_their_environment_file(name):
    pins = (ENVS / f"{name}.linux-64.pin.txt").read_text()
    for package, _, version in (entry.partition("=") for entry in listed_in(name)):
        start = rf"{re.escape(version)}[.-]" if version else r"\d"
        assert re.search(rf"/{package}-{start}", pins), package


def test_every_provider_has_its_environment():
    assert set(ENVIRONMENTS.values()) <= {file.stem for file in ENVS.glob("*.yaml")}
