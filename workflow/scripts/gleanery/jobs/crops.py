"""Pictures of tables and figures, drawn in a child so that a bad PDF cannot end a model's job."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from gleanery.jobs.worker import Worker
from gleanery.model.catalog import Entry, stamp_of
from gleanery.model.document import Region
from gleanery.model.errors import GleaneryError, RejectedError
from gleanery.model.heartbeat import beat
from gleanery.model.settings.limits import Limits
from gleanery.pdf.files import load_page, open_pdf
from gleanery.pdf.render import render

DPI = 150
LONGEST_SIDE_PIXELS = 1600
MARGIN = 4


def draw_crops(entry: Entry, limits: Limits, regions: Sequence[Region]) -> list[bytes]:
    """A PNG of each region. Raises `RejectedError`."""
    if not regions:
        return []
    # The child starts with this process's memory, a loaded model included.
    inherited = psutil.Process().memory_info().rss // 10**6
    roomier = limits.model_copy(update={"memory_mb": limits.memory_mb + inherited})
    with TemporaryDirectory() as folder, Worker(_draw, roomier) as worker:
        worker.call(entry, regions, Path(folder))
        return [Path(folder, str(number)).read_bytes() for number in range(len(regions))]


def _draw(entry: Entry, regions: Sequence[Region], folder: Path) -> None:
    path = Path(entry.path)
    with open_pdf(path) as pdf:
        if stamp_of(path) != entry.stamp:
            raise RejectedError("the file changed after it was parsed; run again")
        for number, region in enumerate(regions):
            box = region.box.padded(MARGIN)
            dpi = min(DPI, 72 * LONGEST_SIDE_PIXELS / max(box.width, box.height))
            try:
                picture = render(load_page(pdf, region.page), box, dpi)
            except GleaneryError as error:
                raise RejectedError(str(error)) from error
            (folder / str(number)).write_bytes(picture.tobytes("png"))
            beat()
