"""The largest schema of each kind that the model reader may send for a spec."""

from collections.abc import Iterator

from gleanery.extract.proposal import Source
from gleanery.extract.readers.model.asking import ROW_READERS
from gleanery.extract.readers.model.coordinates import coordinates_schema
from gleanery.extract.readers.model.fields import FIELDS_PER_REQUEST, fields_schema
from gleanery.extract.readers.model.lists import list_schema
from gleanery.extract.readers.model.options import RecordOptions
from gleanery.extract.readers.model.pages import pages_schema
from gleanery.extract.readers.model.pointers import Schema
from gleanery.extract.readers.model.task import READER
from gleanery.extract.spec.model import Spec
from gleanery.model.document import Document


def reader_schemas(spec: Spec) -> Iterator[tuple[str, Schema]]:
    if spec.documents:
        yield "pages of a bundle", pages_schema([1], spec.documents)
    for name, kind in spec.records.items():
        source = Source(Document(sha256=""), [], "", kind, spec.vocabularies_of(kind))
        readers = set(kind.readers())
        options = kind.options(RecordOptions) if READER in readers else RecordOptions()
        asked = [n for n, field in kind.fields.items() if field.question or readers == {READER}]
        if "quantities" in readers:
            yield f"coordinates of {name}", coordinates_schema([[*kind.fields]], source)
        elif (not readers or READER in readers) and options.many:
            yield f"list of {name}", list_schema(source)
        elif asked and not readers & ROW_READERS:
            yield f"fields of {name}", fields_schema(asked[:FIELDS_PER_REQUEST], source)
