"""Parts of the settings, named by dotted keys such as `models.text`."""

from collections.abc import Collection, Iterable
from operator import attrgetter
from typing import TypeVar

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

AnySection = TypeVar("AnySection", bound=BaseModel)


def values_of(settings: BaseModel, keys: Iterable[str]) -> dict[str, object]:
    return {key: to_jsonable_python(attrgetter(key)(settings)) for key in keys}


def keys_under(settings: BaseModel, key: str, *, but: str) -> list[str]:
    return [f"{key}.{name}" for name, _ in attrgetter(key)(settings) if name != but]


def only(section: AnySection, keys: Collection[str]) -> AnySection:
    """A copy in which reading any other setting is an `AttributeError`."""
    copy = section.model_copy()
    for name, value in section:
        inner = [key.removeprefix(f"{name}.") for key in keys if key.startswith(f"{name}.")]
        if name in keys:
            continue
        if inner:
            vars(copy)[name] = only(value, inner)
        else:
            del vars(copy)[name]
    return copy
