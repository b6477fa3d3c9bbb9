"""What a run needs from this machine. No check sends a document anywhere."""

import os
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

from huggingface_hub import try_to_load_from_cache

from gleanery.extract.spec.load import load_spec
from gleanery.jobs.resources import ENVIRONMENTS, TORCH_PYTHON
from gleanery.jobs.weights import weights_to_fetch
from gleanery.llm.calls import key_of
from gleanery.llm.server import PROGRAMS, find_program
from gleanery.model.errors import GleaneryError
from gleanery.model.settings.models import ROLES, Role
from gleanery.model.settings.root import Settings
from gleanery.model.text import counted
from gleanery.parse.ocr.redo import tesseract_version
from gleanery.ui.trial import try_role

SDKS = {"anthropic": "anthropic", "gemini": "google-genai"}
REINSTALL = "Install gleanery again."


@dataclass(frozen=True)
class Finding:
    verdict: Literal["ok", "optional", "untried", "missing", "failed"]
    stage: str
    text: str


def examine(settings: Settings, *, asks_models: bool) -> Iterator[Finding]:
    def check(stage: str, probe: Callable[[], str], needed: bool = True) -> Finding:
        try:
            return Finding("ok", stage, probe())
        except GleaneryError as error:
            return Finding("missing" if needed else "optional", stage, str(error))

    def libraries(stage: str, *names: str) -> Finding:
        return check(stage, lambda: ", ".join(_library(name, REINSTALL) for name in names))

    def extra(name: str, library: str) -> Callable[[], str]:
        return partial(_library, library, f"Install gleanery with its `{name}` extra.")

    yield libraries("run", "gleanery", "snakemake")
    yield check("run", partial(_writable, settings.results))
    yield check("run", _conda, needed=False)
    yield check("ingest", partial(_source, settings))
    yield check("ingest", extra("s3", "s3fs"), needed=str(settings.pdfs).startswith("s3://"))
    yield libraries("parse", "pymupdf", "rapidocr", "onnxruntime")
    yield check("parse", partial(_tesseract, settings), needed=settings.ocr == "redo")
    yield check("parse", _torch, needed=settings.parse.engine == "doclayout")
    yield check("records", partial(_spec, settings))
    yield check("index", _word_search)
    yield check("index", partial(_embedding_model, settings), needed=False)
    yield libraries("graph", "rdflib", "pyshacl")
    yield libraries("reports", "papermill", "ipykernel")
    yield check("lab", extra("lab", "jupyterlab"), needed=False)
    for name in ROLES:
        role = getattr(settings.models, name)
        yield (found := check("models", partial(_role, name, role), needed=bool(role.model)))
        if asks_models and found.verdict == "ok":
            yield from _trial(name, role, settings)


def _trial(name: str, role: Role, settings: Settings) -> Iterator[Finding]:
    if reason := _why_not_here(name, role, settings):
        yield Finding("untried", "models", f"{name}: {reason}")
        return
    try:
        for is_well, text in try_role(name, settings):
            yield Finding("ok" if is_well else "failed", "models", text)
    except GleaneryError as error:
        yield Finding("untried", "models", f"{name}: {error}")


def _why_not_here(name: str, role: Role, settings: Settings) -> str:
    weights = weights_to_fetch(settings).get(name)
    if weights and not try_to_load_from_cache(role.model, "config.json", revision=weights.revision):
        return f"the first run downloads it. To try it before: `hf download {role.model}`."
    if role.gpus and role.provider in ENVIRONMENTS and not shutil.which("nvidia-smi"):
        return f"there is no GPU here. On Slurm: `srun --gpus {role.gpus} gleanery doctor`."
    if role.provider == "transformers" and not find_spec("torch"):
        return "torch is not installed beside gleanery."
    return ""


def _library(name: str, remedy: str) -> str:
    try:
        return f"{name} {metadata.version(name)}"
    except metadata.PackageNotFoundError:
        raise GleaneryError(f"{name} is not installed. {remedy}") from None


def _writable(folder: Path) -> str:
    existing = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    if not os.access(existing, os.W_OK):
        raise GleaneryError(f"{existing} cannot be written to. Set `results=` to another folder.")
    return f"{folder} has {shutil.disk_usage(existing).free / 1e9:,.0f} GB free"


def _conda() -> str:
    if found := shutil.which("conda"):
        return found
    raise GleaneryError("conda is not on the PATH. Only `--sdm conda` needs it: 24.7.1 or newer.")


def _source(settings: Settings) -> str:
    source = str(settings.register_file or settings.pdfs or "")
    if not source:
        raise GleaneryError("No documents are named. Set `pdfs=` or `register=`.")
    if "://" not in source and not Path(source).exists():
        raise GleaneryError(f"{source} does not exist. Check `pdfs=` or `register=`.")
    return source


def _tesseract(settings: Settings) -> str:
    return tesseract_version(settings.scans.languages)


def _torch() -> str:
    if python := os.environ.get(TORCH_PYTHON):
        if not shutil.which(python):
            raise GleaneryError(f"{TORCH_PYTHON} names no program: {python}")
        return f"torch jobs run on {python}"
    remedy = f"Models run by transformers need it: use `--sdm conda`, or set {TORCH_PYTHON}."
    return _library("torch", remedy)


def _spec(settings: Settings) -> str:
    return f"`{settings.corpus}` has {counted(len(load_spec(settings).records), 'record type')}"


def _word_search() -> str:
    with closing(sqlite3.connect(":memory:")) as database:
        if ("ENABLE_FTS5",) not in database.execute("PRAGMA compile_options"):
            raise GleaneryError("This Python's SQLite lacks FTS5. Use `--sdm conda`.")
    return f"SQLite {sqlite3.sqlite_version} with FTS5"


def _embedding_model(settings: Settings) -> str:
    model = settings.index.model
    if not settings.vectors:
        return "vectors are off"
    if settings.models.embedding.model:
        return "`models.embedding` takes its place"
    if Path(model).is_dir() or isinstance(try_to_load_from_cache(model, "config.json"), str):
        return f"{model} is on this machine"
    raise GleaneryError(f"The first run downloads {model}. `vectors=false` does without it.")


def _role(name: str, role: Role) -> str:
    if not role.model:
        raise GleaneryError(f"No {name} model is set (`models.{name}`); see docs/models.md.")
    if role.provider in PROGRAMS and not find_program(role):
        raise GleaneryError(f"{PROGRAMS[role.provider]} is not on the PATH. Use `--sdm conda`.")
    if role.provider in SDKS:
        _library(SDKS[role.provider], "Install gleanery with its `hosted` extra.")
    if role.provider == "transformers":
        _torch()
    key_of(role)
    return f"{name}: {role.model} through {role.provider}"
