"""Evidence drawn on its page."""

from __future__ import annotations

import io
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import matplotlib
from PIL import Image, ImageColor, ImageDraw, ImageFont

from gleanery.model.box import Box
from gleanery.model.record import Evidence, Field, Record
from gleanery.pdf.render import render_png

# Okabe and Ito's colours, which colour-blind readers can tell apart.
COLOURS = ["#D55E00", "#0072B2", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#7F7F7F"]
CHART_LABELS = {"mark": "its mark", "legend": "its legend entry", "tick": "the ticks used"}
CHART_COLOURS = dict(zip(CHART_LABELS.values(), ["#000000", "#882255", "#999933"], strict=True))
DPI = 110
CONTEXT_POINTS = 70
LEGEND_LINE = 22
FONT = Path(matplotlib.get_data_path(), "fonts", "ttf", "DejaVuSans.ttf")


@dataclass(frozen=True)
class Mark:
    """A box to highlight. Marks with one label share a colour and an entry in the legend."""

    page: int
    box: Box
    label: str = ""


@dataclass(frozen=True, repr=False)
class Picture:
    """An image that notebooks display."""

    png: bytes
    caption: str = ""

    def save(self, path: str | os.PathLike[str]) -> None:
        Path(path).write_bytes(self.png)

    def __repr__(self) -> str:
        return f"<Picture {self.caption}>"

    def _repr_png_(self) -> bytes:
        return self.png


def marks_of(record: Record) -> list[Mark]:
    return [
        Mark(evidence.page, evidence.box, _label(name, field, evidence))
        for name, field in record.fields.items()
        for evidence in field.evidence
    ] + [mark for field in record.fields.values() for mark in chart_marks(field.chart)]


def chart_marks(pieces: Sequence[Evidence]) -> list[Mark]:
    return [Mark(piece.page, piece.box, CHART_LABELS[piece.role]) for piece in pieces]


def _label(name: str, field: Field, evidence: Evidence) -> str:
    if evidence.role in ("unit", "scale"):
        return f"printed {evidence.role}: {evidence.text}"
    if field.tolerance is not None:
        return f"{name}: {field.value} ± {field.tolerance} {field.unit}".rstrip() + " (measured)"
    return f"{name}: {field.state if field.value is None else field.value} {field.unit}".rstrip()


def draw_marks(
    pdf: Path, marks: Sequence[Mark], *, title: str = "", whole_page: bool = False
) -> Picture:
    """Each page that has a mark, cut to the marks' surroundings, above a legend."""
    labels = dict.fromkeys(mark.label for mark in marks)
    colours = {label: COLOURS[n % len(COLOURS)] for n, label in enumerate(labels)}
    colours |= {label: colour for label, colour in CHART_COLOURS.items() if label in labels}
    pages = sorted({mark.page for mark in marks})
    strips = [
        _marked_page(pdf, [mark for mark in marks if mark.page == page], colours, whole_page)
        for page in pages
    ]
    caption = ", ".join([*filter(None, [title]), *(f"page {page}" for page in pages)])
    width = max(strip.width for strip in strips)
    buffer = io.BytesIO()
    _stacked([*strips, _legend(caption, colours, width)], width).save(buffer, "PNG")
    return Picture(buffer.getvalue(), caption)


def _marked_page(
    pdf: Path, marks: Sequence[Mark], colours: dict[str, str], whole_page: bool
) -> Image.Image:
    image = Image.open(io.BytesIO(render_png(pdf, marks[0].page, dpi=DPI))).convert("RGB")
    pen = ImageDraw.Draw(image, "RGBA")
    scale = DPI / 72
    for mark in marks:
        red, green, blue, *_ = ImageColor.getrgb(colours[mark.label])
        corners = [edge * scale for edge in mark.box.padded(1)]
        pen.rectangle(corners, fill=(red, green, blue, 50), outline=(red, green, blue), width=2)
    if whole_page:
        return image
    shown = Box.around(mark.box for mark in marks).padded(CONTEXT_POINTS)
    top, bottom = max(shown.y0 * scale, 0), min(shown.y1 * scale, image.height)
    return image.crop((0, int(top), image.width, int(bottom)))


def _legend(caption: str, colours: dict[str, str], width: int) -> Image.Image:
    font = ImageFont.truetype(FONT, 13)
    entries = {" ".join(label.split()): colour for label, colour in colours.items() if label}
    image = Image.new("RGB", (width, LEGEND_LINE * (len(entries) + 2)), "#F4F4F2")
    pen = ImageDraw.Draw(image)
    pen.text((12, 6), caption, fill="#555555", font=font)
    x, y = width, 6
    for label, colour in entries.items():
        needed = int(pen.textlength(label, font)) + 38
        if x + needed > width:
            x, y = 12, y + LEGEND_LINE
        pen.rectangle((x, y + 2, x + 12, y + 14), fill=colour)
        pen.text((x + 18, y), label, fill="black", font=font)
        x += needed
    return image.crop((0, 0, width, y + LEGEND_LINE + 2))


def _stacked(images: Sequence[Image.Image], width: int) -> Image.Image:
    sheet = Image.new("RGB", (width + 2, sum(image.height + 1 for image in images) + 1), "#BBBBBB")
    top = 1
    for image in images:
        sheet.paste(image, (1, top))
        top += image.height + 1
    return sheet
