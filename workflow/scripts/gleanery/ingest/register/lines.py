"""What every register format is read into, and the limits on it."""

import json
import re
import unicodedata
from dataclasses import dataclass
from datetime import date, datetime, time
from pathlib import Path

from gleanery.ingest.links import is_link
from gleanery.ingest.register.cells import Cell
from gleanery.model.errors import GleaneryError

# A workbook counts unpacked. One row for each of Germany's municipalities is about 15 MB.
LARGEST_REGISTER_MB = 200
MOST_COLUMNS = 1000
LINK = "link"
INVISIBLE = re.compile("[\u200b\ufeff\u00ad\ud800-\udfff\x00]")


@dataclass(frozen=True)
class Line:
    number: int
    cells: list[Cell]
    targets: dict[int, str]
    """By position, the hyperlinks behind a workbook's cells."""


@dataclass(frozen=True)
class Sheet:
    """One way to read a file: a workbook's sheet, or a text split at one delimiter."""

    lines: list[Line]
    is_list: bool = False
    """Whether it holds nothing but links, under the header `link`."""


def require_size(path: Path, size: int) -> None:
    if size > LARGEST_REGISTER_MB * 1e6:
        raise GleaneryError(f"{path} holds more than {LARGEST_REGISTER_MB} MB. Split the register.")


def cell_of(value: object) -> Cell:
    if value is None or value != value:  # NaN, as pandas writes it into JSON.
        return ""
    if isinstance(value, int | float):
        return value
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, list | dict):
        value = json.dumps(value, ensure_ascii=False)
    text = INVISIBLE.sub("", str(value)).replace("\r\n", "\n").strip()
    # A server tells the two spellings of an umlaut apart.
    return text if is_link(text) else unicodedata.normalize("NFC", text).replace("\xa0", " ")


def require_width(path: Path, columns: int) -> None:
    if columns > MOST_COLUMNS:
        raise GleaneryError(f"{path} has more than {MOST_COLUMNS:,} columns.")
