"""The readers by name: the packages in `readers/`, and those that other packages install."""

from __future__ import annotations

import importlib
import pkgutil
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from importlib.metadata import EntryPoint

from pydantic import BaseModel, create_model

from gleanery.extract import readers
from gleanery.extract.proposal import Proposal, Source
from gleanery.extract.spec.base import SpecModel
from gleanery.extract.spec.model import FieldSpec
from gleanery.model.errors import GleaneryError
from gleanery.model.start_up import entry_points

ENTRY_POINT_GROUP = "gleanery.readers"


@dataclass(frozen=True)
class Reader:
    module: str
    """Holds `read`. Loading a spec needs only the options, so it is imported on first use."""
    record_options: type[BaseModel]
    field_options: type[BaseModel] | None

    @property
    def read(self) -> Callable[[Source], Iterable[Proposal]]:
        return importlib.import_module(self.module).read


@cache
def known_readers() -> dict[str, Reader]:
    packages = (module.name for module in pkgutil.iter_modules(readers.__path__) if module.ispkg)
    known = {name: _shipped(name) for name in sorted(packages)}
    for point in sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda point: point.name):
        # A reader's name is a key of every field, beside `type` and `labels`.
        if point.name in known or point.name in FieldSpec.model_fields:
            raise GleaneryError(f"{_described(point)} has a name that is taken.")
        known[point.name] = _installed(point)
    return known


def _shipped(name: str) -> Reader:
    package = f"{readers.__name__}.{name}"
    options = importlib.import_module(f"{package}.options")
    return Reader(f"{package}.reader", options.RecordOptions, vars(options).get("FieldOptions"))


def _installed(point: EntryPoint) -> Reader:
    try:
        names = vars(importlib.import_module(point.module))
    except Exception as error:  # Another package's code may raise anything.
        raise GleaneryError(
            f"{_described(point)} cannot be loaded ({error!r}). Mend or uninstall it."
        ) from error
    if not callable(names.get("read")):
        raise GleaneryError(f"{_described(point)}: `{point.module}` has no function `read`.")
    options = names.get("RecordOptions") or create_model(point.name, __base__=SpecModel)
    return Reader(point.module, options, names.get("FieldOptions"))


def _described(point: EntryPoint) -> str:
    return f"The reader `{point.name}` of the package {point.dist and point.dist.name}"
