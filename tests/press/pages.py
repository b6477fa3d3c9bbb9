"""What is to be printed, in terms that every typesetter can follow."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Text:
    """A paragraph, or a cell. `indent` counts steps, and `span` columns."""

    text: str = ""
    bold: bool = False
    align: str = "left"
    size: float = 0
    indent: int = 0
    span: int = 1
    rule_above: bool = False


@dataclass(frozen=True)
class Table:
    """`widths` are shares of the text's width. `rules` is none, header, rows or grid."""

    widths: list[float]
    header: list[list[Text]]
    rows: list[list[Text]]
    rules: str = "none"
    striped: bool = False
    repeat_header: bool = True
    padding: float = 2.5
    valign: str = "bottom"


@dataclass(frozen=True)
class Space:
    points: float


@dataclass(frozen=True)
class Pages:
    """`{page}` in the footer is the page's number. `font` is serif, sans or mono."""

    content: list[Text | Table | Space] = field(default_factory=list)
    font: str = "serif"
    size: float = 9
    footer: tuple[str, str] = ("", "")
    watermark: str = ""
    width: float = 595
    height: float = 842
    margin: float = 50
