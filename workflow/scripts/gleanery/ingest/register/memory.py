"""What earlier exports of a register said. Exports lose columns, and replace old editions."""

from pathlib import Path

import msgspec
from filelock import FileLock

from gleanery.ingest.links import canonical, without_login
from gleanery.ingest.register.rows import PUBLISHED, Row
from gleanery.ingest.register.sheets import LINK
from gleanery.model.catalog import Scalar
from gleanery.model.errors import GleaneryError
from gleanery.model.files import require_known_version, write_if_changed

FORMAT_VERSION = 1
MEMORY_FILE = "register.json"

Values = dict[str, Scalar]


class _Memory(msgspec.Struct, kw_only=True):
    format_version: int = FORMAT_VERSION
    rows: dict[str, dict[str, Values]] = {}  # By key, then by link.


def recall(rows: list[Row], key: str, store: Path, *, save: bool) -> list[Row]:
    """Fill absent columns in place, and return the rows of editions that have been replaced."""
    path = store / MEMORY_FILE
    if not save:
        return _merge(_read(path), rows, key)
    store.mkdir(parents=True, exist_ok=True)
    with FileLock(store / f".{MEMORY_FILE}.lock"):
        memory = _read(path)
        replaced = _merge(memory, rows, key)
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


def _merge(memory: _Memory, rows: list[Row], key: str) -> list[Row]:
    today: dict[str, dict[str, Values]] = {}
    for row in rows:
        if (name := row.values.get(key)) is None:
            continue
        known = memory.rows.get(str(name), {})
        link = str(row.values.get(LINK) or "")
        latest = max(known.values(), key=_published, default={})
        row.values = known.get(canonical(link), latest) | row.values
        remembered = row.values | {LINK: without_login(link) or None}
        today.setdefault(str(name), {})[canonical(link)] = remembered
    replaced = []
    for name, links in today.items():
        newest = max(map(_published, links.values()))
        # Another link of the same date corrects the register; it is no new edition.
        earlier = {
            link: values
            for link, values in memory.rows.get(name, {}).items()
            if link not in links and "" < _published(values) < newest
        }
        memory.rows[name] = earlier | links
        replaced += [Row(0, dict(values)) for values in earlier.values()]
    return replaced


def _published(values: Values) -> str:
    return str(values.get(PUBLISHED) or "")
