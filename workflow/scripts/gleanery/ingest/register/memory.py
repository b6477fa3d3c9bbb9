"""What earlier exports of a register said. Exports lose columns, and replace old editions."""

from pathlib import Path

import msgspec
from filelock import FileLock

from gleanery.ingest.links import canonical, caseless
from gleanery.ingest.register.lines import LINK
from gleanery.ingest.register.notes import Notes
from gleanery.ingest.register.rows import PUBLISHED, Row
from gleanery.model.catalog import Scalar
from gleanery.model.errors import GleaneryError
from gleanery.model.files import require_known_version, write_if_changed

FORMAT_VERSION = 1
MEMORY_FILE = "register.json"
NEW_DATE = "the link is as before but its date is later; `ingest.refresh=true` fetches it again"

Values = dict[str, Scalar]


class _Memory(msgspec.Struct, kw_only=True):
    format_version: int = FORMAT_VERSION
    rows: dict[str, dict[str, Values]] = {}  # By key, then by link.


def recall(rows: list[Row], key: str, store: Path, notes: Notes, *, save: bool) -> list[Row]:
    """Fill absent columns in place, and return the rows of editions that have been replaced."""
    path = store / MEMORY_FILE
    if not save:
        return _merge(_read(path), rows, key, notes)
    store.mkdir(parents=True, exist_ok=True)
    with FileLock(store / f".{MEMORY_FILE}.lock"):
        memory = _read(path)
        replaced = _merge(memory, rows, key, notes)
        write_if_changed(path, msgspec.json.encode(memory, order="sorted"))
    return replaced


def _read(path: Path) -> _Memory:
    try:
        memory = msgspec.json.decode(path.read_bytes(), type=_Memory)
    except FileNotFoundError:
        return _Memory()
    except msgspec.DecodeError as error:
        raise GleaneryError(f"{path} is damaged: {error}. Restore it, or delete it.") from error
    require_known_version(path, memory.format_version, FORMAT_VERSION)
    return memory


def _merge(memory: _Memory, rows: list[Row], key: str, notes: Notes) -> list[Row]:
    today: dict[str, dict[str, Values]] = {}
    spellings = {caseless(name): name for name in memory.rows}
    for row in rows:
        if (value := row.values.get(key)) is None:
            continue
        name = spellings.setdefault(caseless(str(value)), str(value))
        known = memory.rows.get(name, {})
        link = canonical(str(row.values.get(LINK) or ""))
        before = known.get(link, max(known.values(), key=_published, default={}))
        if link in known and "" < _published(before) < _published(row.values):
            notes.warn(row.line, NEW_DATE)
        row.values = before | row.values
        today.setdefault(name, {})[link] = dict(row.values)
    replaced = []
    for name, links in today.items():
        dates = {*map(_published, links.values())}
        # Another link of the same date corrects the register; it is no new edition.
        others = {
            link: values
            for link, values in memory.rows.get(name, {}).items()
            if link not in links and _published(values) not in dates
        }
        memory.rows[name] = others | links
        replaced += [
            Row(0, dict(old)) for old in others.values() if "" < _published(old) < max(dates)
        ]
    return replaced


def _published(values: Values) -> str:
    return str(values.get(PUBLISHED) or "")
