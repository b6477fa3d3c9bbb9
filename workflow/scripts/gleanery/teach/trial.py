"""Run a spec on the documents of a lesson, and compare what it reads with the examples."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gleanery.extract.evidence import printed
from gleanery.extract.gate.judge import Gate
from gleanery.extract.gate.places import Places
from gleanery.extract.gate.verify import Verifier
from gleanery.extract.harvest import WHOLE_FILE
from gleanery.extract.proposal import Source
from gleanery.extract.readers.landmarks.reader import read_with
from gleanery.extract.spec.model import FieldType, Spec
from gleanery.model.record import Evidence, Field, Record
from gleanery.model.settings.records import RecordSettings
from gleanery.teach.examples import Example, Value, values_of
from gleanery.teach.folder import Sample
from gleanery.teach.lesson import Learnt, as_meant, single_value
from gleanery.teach.spots import agrees, readings, spots_of

READER = "landmarks"


class _Trusting(Verifier):
    """Reading each box again from the PDF is what a run adds to a preview."""

    def __init__(self) -> None:
        pass

    def confirm(self, evidence: Evidence) -> Evidence:
        return evidence


def preview(sample: Sample, spec: Spec, name: str, settings: RecordSettings) -> list[Record]:
    kind, document = spec.records[name], sample.document
    vocabularies = spec.vocabularies_of(kind)
    ink_of = sample.finder.ink_of
    source = Source(
        document, document.pages, WHOLE_FILE, kind, vocabularies, (), spec.overlays, ink_of
    )
    gate = Gate(name, source, _Trusting(), Places(document), settings)
    return [gate.judge(proposal, READER) for proposal in read_with(source, sample.finder)]


@dataclass(frozen=True)
class Miss:
    """A value of an example that the spec does not read. `read` is None if no page has it."""

    file: str
    field: str
    wanted: str
    read: str | None

    def __str__(self) -> str:
        wanted = f"'{self.wanted}'" if self.wanted else "blank"
        if self.read is None:
            return f"{self.file}: {self.field}: {wanted} was not found in the document"
        read = f"'{self.read}'" if self.read else "nothing"
        return f"{self.file}: {self.field}: should be {wanted}, but the spec reads {read}"


def check(
    sample: Sample, example: Example, records: Sequence[Record], learnt: Learnt
) -> Iterator[Miss]:
    """Also notes in the example which values hold, as those are what later runs must keep."""
    example.held = {}
    if learnt.columns and example.is_whole and len(records) > len(example.rows):
        yield Miss(example.file, "rows", str(len(example.rows)), str(len(records)))
    for name, kind in learnt.kinds.items():
        is_column = name in learnt.columns
        values = [row[name] for row in example.rows if name in row]
        values = values if is_column else [*filter(None, [single_value(example, name)])]
        rows = list(zip(records, values_of(records, name), strict=False))
        left = [(r.fields[name], read) for r, read in rows if name in r.fields][
            : None if is_column else 1
        ]
        missed = []
        for value in (as_meant(sample, value, kind) for value in values):
            if met := next((one for one in left if _is_met(sample, value, one[0], kind)), None):
                example.held.setdefault(name, []).append(met[1])
                left.remove(met)
            else:
                missed.append(value)
        for position, value in enumerate(missed):
            is_lost = value.text and kind != "boolean" and not spots_of(sample, value, kind)
            read = next((read for _, read in left[position:]), "")
            yield Miss(example.file, name, value.text, None if is_lost else read)


def _is_met(sample: Sample, value: Value, field: Field, kind: FieldType) -> bool:
    if kind == "boolean":
        return (field.value is not None or not value.text) and agrees(
            value, str(field.value), [], kind
        )
    if kind == "date" and value.text and field.value not in readings(value.text, kind):
        return False
    return agrees(value, printed(field.evidence), spots_of(sample, value, kind), kind)
