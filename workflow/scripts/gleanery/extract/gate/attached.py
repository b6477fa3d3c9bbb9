"""Compare printed values with the XML that the file carries. The page alone gives the value."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal, InvalidOperation
from xml.etree.ElementTree import Element

import msgspec

from gleanery.extract.spec.model import MEASURES, FieldSpec, RecordType
from gleanery.model.lexicon import lexicon_of
from gleanery.model.record import Record, Witness
from gleanery.values.names import identity_of


def compare_with_attached(
    record: Record, kind: RecordType, files: Sequence[tuple[str, Element]]
) -> None:
    for name, spec in kind.fields.items():
        field = record.fields[name]
        # A bare `$` says nothing that could differ.
        is_read = field.value is not None and any(map(str.isalnum, str(field.value)))
        if not is_read or not (stated := list(_stated(spec, files))):
            continue
        same = [file for file, text in stated if _is_same(spec, str(field.value), text)]
        note = same[0] if same else "{} gives '{}'".format(*stated[0])
        witnesses = [*field.witnesses, Witness("attachment", note, agrees=bool(same))]
        record.fields[name] = msgspec.structs.replace(field, witnesses=witnesses)
        if not same and record.status != "refused":
            record.status = "review"
            record.reason = "; ".join(filter(None, [record.reason, f"{name}: {note}"]))


def _stated(spec: FieldSpec, files: Sequence[tuple[str, Element]]) -> Iterator[tuple[str, str]]:
    for path in spec.attached:
        steps = "/".join(f"{{*}}{step}" for step in path.strip("/").split("/"))
        for file, root in files:
            if text := root.findtext(steps if path.startswith("/") else f".//{steps}", "").strip():
                yield file, text


def _is_same(spec: FieldSpec, printed: str, stated: str) -> bool:
    if spec.type in (*MEASURES, "integer"):
        try:
            # A credit note's data give its sign by the type of the document.
            return abs(Decimal(printed)) == abs(Decimal(stated))
        except InvalidOperation:
            return False
    if spec.type == "date":
        return re.sub(r"\D", "", printed)[:8] == re.sub(r"\D", "", stated)[:8]
    if any(map(str.isdigit, printed)) and " " not in printed:
        return re.sub(r"[\W_]", "", printed) == re.sub(r"[\W_]", "", stated)
    # A name may be printed shorter or longer than it is registered.
    short, long = sorted((identity_of(one, lexicon_of()) for one in (printed, stated)), key=len)
    return short in long
