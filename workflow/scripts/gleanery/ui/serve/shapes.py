"""What the HTTP API and the MCP tools return."""

from decimal import Decimal
from typing import Generic, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, field_validator

from gleanery.model.box import Box
from gleanery.model.catalog import Scalar
from gleanery.model.document import Origin
from gleanery.model.record import State, Status

Item = TypeVar("Item")


class Shape(BaseModel):
    model_config = ConfigDict(from_attributes=True, use_attribute_docstrings=True)


class Paged(Shape, Generic[Item]):
    items: list[Item]
    total: int
    next_offset: int | None
    """Null on the last page."""


class Located(Shape):
    page: int
    """Counts from 1."""
    box: list[float]
    """x0, y0, x1, y1 in points from the top left of the page."""
    text: str

    @field_validator("box", mode="before")
    @classmethod
    def _edges(cls, box: object) -> object:
        return [*box] if isinstance(box, Box) else box


class Document(Shape):
    id: str
    file: str
    sha256: str
    pages: int
    state: Literal["ok", "rejected", "unreachable"]
    reason: str
    is_current: bool
    metadata: dict[str, Scalar]


class Evidence(Located):
    origin: Origin
    role: str
    place: str


class Field(Shape):
    state: State
    value: Scalar
    """A number with more digits than a double holds is a string."""
    unit: str
    qualifier: str
    """Empty for an exact value; otherwise about, below, at_most, above, at_least or range."""
    high: Scalar
    """The upper end of a range."""
    tolerance: Scalar = None
    """Set if the value is measured on a chart: how far it may be off, either way."""
    evidence: list[Evidence]

    @field_validator("value", "high", "tolerance", mode="before")
    @classmethod
    def _exact(cls, value: object) -> object:
        if not isinstance(value, Decimal):
            return value
        return float(value) if Decimal(repr(float(value))) == value else f"{value:f}"


class Record(Shape):
    document_id: str
    file: str
    id: str
    type: str
    status: Status
    reason: str
    trust: str
    parent: str
    fields: dict[str, Field]


class RecordType(Shape):
    name: str
    columns: dict[str, str]
    """The SQL type of each."""


class Coverage(Shape):
    file: str
    type: str
    field: str
    state: str
    """A field's state, or `no record` where the document has none of this type."""
    records: int


class Hit(Located):
    document_id: str
    file: str
    score: float
    heading: str
    kind: str
    relevant: bool
    """If no hit is relevant, the corpus has no answer."""


class Problem(Shape):
    detail: str
