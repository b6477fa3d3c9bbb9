"""Settings under `ingest`."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, NonNegativeInt, PositiveFloat, PositiveInt

from gleanery.model.settings.base import LocalPath, Section

ColumnType = Literal["text", "integer", "number", "date", "boolean", "key"]
Name = Annotated[str, Field(pattern=r"^[a-z_][a-z0-9_]*$")]


def _as_column(value: object) -> object:
    return {"header": value} if isinstance(value, str) else value


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


class Column(Section):
    """One column of a register."""

    header: str | None = None
    """Its header in the register; by default, the column's own name."""
    type: ColumnType = "text"
    """What its cells hold. A `key` is a number that is kept as text."""
    digits: PositiveInt | None = None
    """The length of a `key`, which gets back the leading zeros that it lost."""
    required: bool = False
    """Whether a register without this column is refused."""
    filled: bool = False
    """Leave out the rows in which this cell is empty."""
    equals: str | None = None
    """Leave out the rows in which this cell says something else, in any letter case."""
    contains: str | None = None
    """Leave out the rows in which this cell lacks this text, in any letter case."""


class IngestSettings(Section):
    """How documents are found and fetched."""

    columns: dict[Name, Annotated[Column, BeforeValidator(_as_column)]] = {}
    """A register's columns by metadata name: a header, or the settings of a column."""
    sheet: str | None = None
    """The workbook's sheet to look at first."""
    encoding: str = "utf-8-sig"
    """The encoding of a CSV register or a list of links, such as `cp1252` or `utf-16`."""
    decimal_mark: Literal[".", ","] | None = None
    """For numbers such as 1.234 in a column that does not show which mark it uses."""
    files: Annotated[list[str], BeforeValidator(_as_list), Field(min_length=1)] = ["{link}"]
    """Where a row's document is, with column names in braces; the first file that exists wins."""
    folder: LocalPath | None = None
    """Where a register's relative paths start; the register's own folder by default."""
    supplements: dict[str, str] = {}
    """Optional files beside the register whose cells win over its own, with the joining header."""
    key: Name | None = None
    """The column that names a row from one export to the next. Rows are then kept in the store."""
    group_by: Annotated[list[Name], BeforeValidator(_as_list)] = ["group"]
    """The columns of which the first filled one is a row's group key."""
    joint: Name | None = None
    """The column that marks rows which share a document on purpose."""
    owners: dict[str, str] = {}
    """The group key of a shared document, by its link or file name, if not the smallest."""
    overrides: dict[str, LocalPath] = {}
    """Local files that replace links, by link or by the row's `key`."""
    tables: dict[Name, str] = {}
    """Further SQL tables: each a query over `register` and the tables before it."""

    public_bucket: bool = False
    """Read an S3 bucket without credentials."""
    refresh: bool = False
    """Download stored links again, and keep a changed file as a new edition."""
    download_mb: PositiveFloat = 500
    """Size of one download."""
    timeout_seconds: PositiveFloat = 20
    """How long a server may stay silent."""
    retries: NonNegativeInt = 2
    """Further attempts, within one run, after a failure that may pass."""
    connections: PositiveInt = 8
    """Downloads at one time."""
    connections_per_host: PositiveInt = 2
    """Downloads at one time from one host."""

    arrivals: LocalPath | None = None
    """Set by `gleanery watch`: its list of the files that have finished arriving."""
