"""msgspec omits a field only if it holds the very object that is its default.

A page that comes from another process holds copies, and would be written with other bytes.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, get_args, get_origin

import msgspec


def share_defaults(structs: Sequence[msgspec.Struct]) -> None:
    """In these structs of one type, and in those that they list."""
    if not structs:
        return
    defaults, listing = _fields(type(structs[0]))
    for struct in structs:
        for name, default in defaults:
            if getattr(struct, name) == default:
                setattr(struct, name, default)
        for name in listing:
            share_defaults(getattr(struct, name))


@cache
def _fields(kind: type[msgspec.Struct]) -> tuple[list[tuple[str, Any]], list[str]]:
    fields = msgspec.structs.fields(kind)
    defaults = [(f.name, f.default) for f in fields if isinstance(f.default, str | float)]
    lists = {f.name: get_args(f.type)[0] for f in fields if get_origin(f.type) is list}
    return defaults, [name for name, item in lists.items() if hasattr(item, "__struct_fields__")]
