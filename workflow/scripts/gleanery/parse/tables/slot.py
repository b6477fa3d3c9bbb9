"""A cell of a table, while its grid is being worked out."""

from dataclasses import dataclass, field

from gleanery.parse.layout.lines import Phrase
from gleanery.parse.patterns import YEAR, is_value


@dataclass(eq=False)
class Slot:
    """A cell over the rows from `top` and the columns from `left`; the ends are excluded."""

    top: int
    bottom: int
    left: int
    right: int
    phrases: list[Phrase] = field(default_factory=list)

    @property
    def is_value(self) -> bool:
        return bool(self.phrases) and (is_value(self.text) or all(p.is_value for p in self.phrases))

    @property
    def text(self) -> str:
        return " ".join(phrase.text for phrase in self.phrases)

    @property
    def x0(self) -> float:
        return min(phrase.x0 for phrase in self.phrases)

    @property
    def x1(self) -> float:
        return max(phrase.x1 for phrase in self.phrases)

    @property
    def middle(self) -> float:
        return (self.x0 + self.x1) / 2

    @property
    def columns(self) -> range:
        return range(self.left, self.right)

    @property
    def size(self) -> float:
        return self.phrases[0].size

    @property
    def is_figure(self) -> bool:
        """A value that is not a year."""
        return self.is_value and not YEAR.fullmatch(self.text)
