"""Write what was learnt into a corpus's spec.yaml, and keep what a person wrote there."""

from __future__ import annotations

import io
import re
from collections.abc import Mapping
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.scalarstring import SingleQuotedScalarString
from yaml import safe_dump

from gleanery.model.errors import GleaneryError
from gleanery.teach.lesson import Learnt

HEAD = "# Learnt from examples. Edit it freely: learning again keeps your changes and comments.\n"
GUESSED = "in no example; inferred from the other documents"
_ABSENT = object()
_PLAIN = re.compile(r"\w[\w ./()&-]*")


def with_learnt(text: str, name: str, learnt: Learnt, before: Mapping[str, Any]) -> str:
    """`before` is the record type as last learnt: what differs from it in `text` was edited."""
    spec = _loaded(text)
    # A file of nothing but comments has no node to hang them on.
    start = "" if spec else f"{text.rstrip()}\n\n{HEAD}".lstrip()
    spec = spec or CommentedMap()
    if not spec.get("records"):
        spec["records"] = CommentedMap()
    now = spec["records"].get(name, _ABSENT)
    old = _spelt_out(before) if before and now is not _ABSENT else {}
    if isinstance(now, dict) and isinstance(read := now.get("read"), str | list):
        now["read"] = CommentedMap(
            {one: CommentedMap() for one in ([read] if isinstance(read, str) else read)}
        )
    kind = spec["records"][name] = _merged(now, old, _spelt_out(learnt.record_type), "")
    _tidy(kind, learnt)
    return start + _dumped(spec)


def without(text: str, name: str, before: Mapping[str, Any]) -> str:
    """Once its last example is gone, so is a record type, unless a person has changed it."""
    spec = _loaded(text)
    if not spec or (spec.get("records") or {}).get(name) != before:
        return text
    del spec["records"][name]
    is_empty = spec == {"records": {}} and text.startswith(HEAD)
    return "" if is_empty else _dumped(spec)


def _yaml() -> YAML:
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 1000
    yaml.indent(mapping=2, sequence=4, offset=2)
    return yaml


def _loaded(text: str) -> Any:
    try:
        spec = _yaml().load(text)
    except YAMLError as error:
        raise GleaneryError(f"The spec is no valid YAML: {error}") from None
    if spec and not (isinstance(spec, dict) and isinstance(spec.get("records") or {}, dict)):
        raise GleaneryError("The spec must have its record types by name, under `records`.")
    return spec


def _dumped(spec: CommentedMap) -> str:
    stream = io.StringIO()
    _yaml().dump(spec, stream)
    return stream.getvalue()


def _spelt_out(record_type: Mapping[str, Any]) -> dict[str, Any]:
    read = record_type["read"]
    return {**record_type, "read": {read: {}} if isinstance(read, str) else read}


def _merged(now: Any, old: Any, new: Any, key: str) -> Any:
    """Each part is the new one, unless a person has changed it since the old."""
    if now is _ABSENT or now is None:
        return _styled(new, key) if old is _ABSENT or not old else now
    if isinstance(now, dict) and isinstance(new, dict):
        old = old if isinstance(old, dict) else {}
        for inner in dict.fromkeys([*new, *old]):
            own, earlier, learnt = (one.get(inner, _ABSENT) for one in (now, old, new))
            if (value := _merged(own, earlier, learnt, inner)) is _ABSENT:
                now.pop(inner, None)
            else:
                now[inner] = value
        return now
    if isinstance(now, list) and (isinstance(new, list) or new is _ABSENT):
        old, new = (one if isinstance(one, list) else [] for one in (old, new))
        for position in reversed(range(len(now))):
            if now[position] in old and now[position] not in new:
                del now[position]
        for position, item in enumerate(new):
            if item not in now and item not in old:
                later = (n for n, one in enumerate(now) if one in new[position:])
                now.insert(next(later, len(now)), _styled(item, f"{key}[]"))
        return now if now or key == "landmarks" else _ABSENT
    return _styled(new, key) if now == old else now


def _styled(value: Any, key: str) -> Any:
    """A landmark on each line, and short lists in brackets."""
    if isinstance(value, str):
        # Runs read YAML 1.1, to which `No` and `1:30` are no texts.
        is_plain = _PLAIN.fullmatch(value) and not safe_dump(value).startswith("'")
        return value if is_plain else SingleQuotedScalarString(value)
    if isinstance(value, dict):
        mapping = CommentedMap({_styled(k, ""): _styled(inner, k) for k, inner in value.items()})
        (mapping.fa.set_flow_style if key.endswith("[]") else mapping.fa.set_block_style)()
        return mapping
    if isinstance(value, list):
        items = CommentedSeq(_styled(item, f"{key}[]") for item in value)
        (items.fa.set_block_style if key == "landmarks" else items.fa.set_flow_style)()
        return items
    return value


def _tidy(kind: CommentedMap, learnt: Learnt) -> None:
    if kind.get("read") == {"landmarks": {}}:
        kind["read"] = "landmarks"
    for name, guessed in learnt.guessed.items():
        landmarks: Any = (kind.get("fields", {}).get(name) or {}).get("landmarks") or []
        for position, landmark in enumerate(landmarks):
            if (
                landmark in guessed
                and position not in landmarks.ca.items
                and not landmark.ca.comment
            ):
                landmarks.yaml_add_eol_comment(GUESSED, position, column=0)
