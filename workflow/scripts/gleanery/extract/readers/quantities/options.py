"""Options of the `quantities` reader."""

from typing import Literal

from pydantic import Field, field_validator

from gleanery.extract.spec.base import SpecModel, Texts
from gleanery.extract.values.vocabulary import Vocabulary
from gleanery.values.units import parse_unit


class Parameter(SpecModel):
    """One kind of measure. The dimension of a number's unit decides which it is."""

    unit: str
    """The unit that its values are converted to."""
    quantities: Texts = []
    """The classes of the field `quantity` that it takes; the first wins within one phrase."""
    general: Texts = []
    """Words that name it but none of its classes. They stand for the document's usual class."""
    implied: bool = False
    """In a table, its unit and a class of the `broad` coordinate are enough to name it."""
    implied_by: Texts = []
    """Other classes that imply it: heating oil is used, where biogas may be produced."""
    whole: Texts = []
    """Makes it a share: the classes of the field `quantity` that it may be a share of."""
    annual: bool = False
    """Values are per year. One whose unit does not say so is flagged `period:unstated`."""
    derived: dict[str, str] = {}
    """Coordinates that follow from the parameter where nothing else is printed."""
    without: Texts = []
    """Coordinates that it does not have."""
    excludes: dict[str, str] = {}
    """Classes of a coordinate that it cannot have, each with the `out:` answer that follows."""
    sources: Texts = []
    """`out:` answers that, beside a word for this parameter, only say where it comes from."""
    rename: dict[str, str] = {}
    """`out:` answers on the quantity that go by another name for this parameter."""
    ratio_to: dict[str, tuple[float, float]] = {}
    """By another parameter: the least and the most that this one can be per unit of that."""

    per_head: float = 0
    """What is usual for one inhabitant. Values are held against the stated population."""

    @field_validator("unit")
    @classmethod
    def _is_known(cls, unit: str) -> str:
        if parse_unit(unit) is None:
            raise ValueError(f"'{unit}' is not a known unit; see docs/readers.md")
        return unit


class RecordOptions(SpecModel):
    """Reads each number that has a unit, with the coordinates that govern it."""

    parameters: dict[str, Parameter] = Field(min_length=1)
    """What to read, by the id that goes into the field `parameter`."""
    places: list[Literal["tables", "prose"]] = ["tables", "prose"]
    """Where to read."""
    change: str = "out:other"
    """The answer on the quantity for a difference, such as "falls by 20 GWh"."""
    other_units: Texts = []
    """Words for what has a unit of its own, such as "cost". They refuse only a bare number or a
    percentage."""
    actions: Texts = []
    """Heads of a column of labels, such as "Measure", beside which every number is a change."""
    subjects: Vocabulary = Vocabulary({})
    """Words that narrow a value in a way that no coordinate covers. They go into `subject`."""
    bases: Vocabulary = Vocabulary({})
    """Words that say how a value was worked out, and narrow nothing. They go into `basis`."""
    ambiguous: Texts = []
    """Spellings of two coordinates, of which only one is meant. A table's other labels decide."""
    vague: Texts = []
    """Names of a quantity that, by themselves in prose, stand for that of the previous sentence."""
    answers: dict[str, dict[str, str]] = {}
    """What single words mean: by field, the class that each names. `{}` narrows nothing."""
    neutral: Texts = []
    """Words that narrow nothing, and so never send a value to review."""


class FieldOptions(SpecModel):
    """How a coordinate behaves."""

    present: str = ""
    """The class that stands for today's state. It cannot hold for a later year."""
    reached: dict[str, str] = {}
    """The class for levels that a caption introduces by an `out:` quantity: "Potential 2030: …"."""
    broad: bool = False
    """A table that lists several of its classes is about no single thing, whatever its caption."""
    wide: Texts = []
    """Classes that hold others, so that a row under one of them may name its own."""
    variants: Vocabulary = Vocabulary({})
    """Words such as "scenario": an unknown word beside one, or ending in one, names this class."""
    titles: Vocabulary = Vocabulary({})
    """Words of a title that limit a document to one class, unless it names two others."""
    assumed: str = ""
    """The class that holds throughout a document whose opening mentions it."""
    labels_only: Texts = []
    """Spellings that are plain words in a sentence that only stands nearby."""
    headers: Vocabulary = Vocabulary({})
    """Spellings that name a class only in a table's header that names no other."""
    among: Vocabulary = Vocabulary({})
    """Spellings that name a class only in a label whose neighbours name its other classes."""
    named: Texts = []
    """Classes that need a name, which goes into the field `<this field>_raw`."""
