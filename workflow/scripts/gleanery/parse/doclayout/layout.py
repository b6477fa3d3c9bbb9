"""What `layout.json` holds: the regions that the model found, under its own class names."""

from pathlib import Path

import msgspec

from gleanery.model.box import Box
from gleanery.model.files import require_known_version, write_bytes
from gleanery.model.paths import Paths

FORMAT_VERSION = 1
LAYOUT_JSON = "layout.json"


class Detection(msgspec.Struct):
    label: str
    box: Box
    confidence: float


class Layout(msgspec.Struct, kw_only=True):
    """`pages` lists each page's regions in the model's reading order."""

    format_version: int = FORMAT_VERSION
    pages: list[list[Detection]] = []
    failure: str = ""


def layout_folder(paths: Paths, document_id: str) -> Path:
    return paths.work / "layouts" / document_id


def read_layout(folder: Path) -> Layout:
    layout = msgspec.json.decode((folder / LAYOUT_JSON).read_bytes(), type=Layout)
    require_known_version(folder / LAYOUT_JSON, layout.format_version, FORMAT_VERSION)
    return layout


def write_layout(folder: Path, layout: Layout) -> None:
    write_bytes(folder / LAYOUT_JSON, msgspec.json.encode(layout))
