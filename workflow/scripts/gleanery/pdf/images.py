"""PNG, JPEG and TIFF files as documents, with a page for each picture."""

import warnings
import zlib
from pathlib import Path

import pymupdf
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from gleanery.model.errors import RejectedError
from gleanery.model.heartbeat import beat

SIGNATURES = (b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff", b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
MOST_PAGE_PIXELS = 150_000_000  # A0 at 300 dpi.
MOST_FILE_PIXELS = 20_000_000_000  # Over 2,000 A4 pages at 300 dpi.
# Cameras and screens state 72 or 96 dpi whatever they show; such a picture is fitted to A4.
LOWEST_SCANNER_DPI = 100
A4_HEIGHT = 842
SIDEWAYS_ORIENTATIONS = {5, 6, 7, 8}


def is_image(path: Path) -> bool:
    """Judged by the file's first bytes, not by its name."""
    with path.open("rb") as file:
        return file.read(8).startswith(SIGNATURES)


def image_as_pdf(path: Path) -> pymupdf.Document:
    """A PDF in memory that shows the pictures upright and without loss."""
    pdf = pymupdf.open()
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            # Given a path, Pillow maps the file and scrambles a turned, uncompressed TIFF.
            path.open("rb") as file,
            Image.open(file, formats=["PNG", "JPEG", "TIFF"]) as image,
        ):
            for frame in _page_frames(image):
                image.seek(frame)
                _add_page(pdf, image)
                beat()
    except Image.DecompressionBombError:
        raise _too_large(MOST_PAGE_PIXELS, "a page") from None
    except UnidentifiedImageError:
        raise RejectedError("the image is damaged (its header cannot be read)") from None
    except (OSError, SyntaxError, EOFError) as error:
        raise RejectedError(f"the image is damaged ({error})") from None
    return pdf


def _page_frames(image: Image.Image) -> list[int]:
    """The frames that are pages, with their sizes checked before any is decoded."""
    # The further frames of a JPEG or PNG are previews and animation.
    count = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
    frames, pixels = [], 0
    for frame in range(count):
        image.seek(frame)
        if image.width * image.height > MOST_PAGE_PIXELS:
            raise _too_large(MOST_PAGE_PIXELS, "a page")
        pixels += image.width * image.height
        if pixels > MOST_FILE_PIXELS:
            raise _too_large(MOST_FILE_PIXELS, "one file")
        is_thumbnail = frame and image.getexif().get(ExifTags.Base.NewSubfileType, 0) & 1
        if not is_thumbnail:
            frames.append(frame)
    return frames


def _too_large(limit: int, holder: str) -> RejectedError:
    return RejectedError(f"the image has more than {limit // 10**6:,} million pixels in {holder}")


def _add_page(pdf: pymupdf.Document, image: Image.Image) -> None:
    across, down = (float(dpi) for dpi in image.info.get("dpi", (0, 0)))
    if image.getexif().get(ExifTags.Base.Orientation) in SIDEWAYS_ORIENTATIONS:
        across, down = down, across
    upright = _on_white(ImageOps.exif_transpose(image))
    if not (max(across, down) >= LOWEST_SCANNER_DPI and min(across, down) > 1):
        across = down = max(upright.size) / A4_HEIGHT * 72
    page = pdf.new_page(width=upright.width / across * 72, height=upright.height / down * 72)
    page.insert_image(page.rect, xref=_embedded(pdf, upright), keep_proportion=False)


def _on_white(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I;16"):
        return image.convert("I").point(lambda level: level / 257).convert("L")
    if image.has_transparency_data:
        paper = Image.new("RGBA", image.size, "white")
        image = Image.alpha_composite(paper, image.convert("RGBA"))
    return image if image.mode in {"1", "L"} else image.convert("RGB")


def _embedded(pdf: pymupdf.Document, image: Image.Image) -> int:
    """PyMuPDF's own way would keep every page uncompressed in memory."""
    xref = pdf.get_new_xref()
    pdf.update_object(
        xref,
        f"<</Type/XObject/Subtype/Image/Width {image.width}/Height {image.height}"
        f"/ColorSpace/Device{'RGB' if image.mode == 'RGB' else 'Gray'}"
        f"/BitsPerComponent {1 if image.mode == '1' else 8}>>",
    )
    pdf.update_stream(xref, zlib.compress(image.tobytes(), 1), compress=False)
    pdf.xref_set_key(xref, "Filter", "/FlateDecode")
    return xref
