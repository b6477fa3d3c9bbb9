"""A value with the phrases that govern it, as the table and prose readers find them."""

from __future__ import annotations

from dataclasses import dataclass, field

from gleanery.extract.readers.quantities.measures import Measure
from gleanery.extract.readers.quantities.phrases import Phrase
from gleanery.model.document import Block
from gleanery.model.record import Evidence, Witness
from gleanery.values.digits import DecimalMark
from gleanery.values.units import Unit


@dataclass
class Context:
    """Each list runs from the nearest phrase outwards, and the nearest mention wins."""

    measure: Measure
    unit: Unit
    unit_phrase: Phrase
    own: list[Phrase]
    """The value's headers, or its clause and what that takes over from earlier ones."""
    near: list[Phrase]
    """The caption and the introducing sentence, or earlier sentences of the paragraph."""
    headings: list[Phrase]
    decimal_mark: DecimalMark | None
    block: Block
    home: str
    """Its table or sentence, as a doubt names it."""
    scale: tuple[int, list[Evidence]] | None = None
    """A scale that a header or caption sets apart from the unit."""
    labels: list[Phrase] = field(default_factory=list)
    """Those of its table that hold for some of its values."""
    predicate: list[Phrase] = field(default_factory=list)
    """The verb that follows a later number, as in "5 GWh or 2 % were saved"."""
    share_of: frozenset[str] = frozenset()
    """The parameters of which the arithmetic or grammar around it makes it a share."""
    among: Phrase | None = None
    """The label of the row that it is a share of."""
    is_change: bool = False
    is_level: bool = False
    """The grammar shows a level, as in "a fall to 20 GWh"."""
    is_start: bool = False
    """It is where a change starts, as in "from 30 GWh"."""
    is_hypothetical: bool = False
    witnesses: list[Witness] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)

    @property
    def phrases(self) -> list[Phrase]:
        return self.own + self.near + self.headings

    @property
    def in_prose(self) -> bool:
        return self.measure.place == "sentence"

    @property
    def captions(self) -> list[Phrase]:
        return [phrase for phrase in self.near if phrase.place == "caption"]
