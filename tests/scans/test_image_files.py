import numpy as np
import pytest
from PIL import ExifTags, Image

from gleanery.model.errors import RejectedError
from gleanery.pdf import images
from gleanery.pdf.files import open_pdf
from scanned_pages import WORDS, parsed_file, picture_of, texts, typeset


def sheet(mode="L"):
    """White, with the top left corner black."""
    image = Image.new("L", (200, 100), 255)
    image.paste(0, (0, 0, 50, 50))
    return image.convert(mode)


def corners(page):
    pixmap = page.get_pixmap(colorspace="gray")
    right, bottom = pixmap.width - 3, pixmap.height - 3
    return [round(pixmap.pixel(x, y)[0] / 255) for y in (2, bottom) for x in (2, right)]


def test_a_photographed_page_is_read(tmp_path):
    picture_of(typeset()).convert("RGB").save(tmp_path / "page.jpg", quality=70)

    assert texts(parsed_file(tmp_path / "page.jpg").page(1)) == WORDS


@pytest.mark.parametrize(
    ("name", "mode"),
    [("a.png", "P"), ("a.png", "1"), ("a.jpg", "CMYK"), ("a.tif", "RGB"), ("a.png", "LA")],
)
def test_colour_modes_look_the_same(tmp_path, name, mode):
    sheet(mode).save(tmp_path / name)

    assert corners(open_pdf(tmp_path / name)[0]) == [0, 1, 1, 1]


def test_sixteen_bit_grey_is_scaled_not_clipped(tmp_path):
    Image.fromarray(np.asarray(sheet()).astype(np.uint16) * 200 + 5000).save(tmp_path / "a.tif")

    assert corners(open_pdf(tmp_path / "a.tif")[0]) == [0, 1, 1, 1]


def test_transparency_is_white_paper(tmp_path):
    image = Image.new("RGBA", (200, 100), (0, 0, 0, 0))
    image.paste((0, 0, 0, 255), (0, 0, 50, 50))
    image.save(tmp_path / "a.png")

    assert corners(open_pdf(tmp_path / "a.png")[0]) == [0, 1, 1, 1]


@pytest.mark.parametrize("name", ["a.jpg", "a.tif"])
def test_exif_orientation_is_applied(tmp_path, name):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    sheet().rotate(90, expand=True).save(tmp_path / name, exif=exif)
    page = open_pdf(tmp_path / name)[0]

    assert (page.rect.width, page.rect.height) == pytest.approx((842, 421))
    assert corners(page) == [0, 1, 1, 1]


def test_each_page_of_a_fax_has_its_true_size(tmp_path):
    first, second = Image.new("1", (204, 98), 1), sheet("1")
    options = {"save_all": True, "compression": "group4", "dpi": (204, 98)}
    first.save(tmp_path / "fax.tiff", append_images=[second], **options)
    pdf = open_pdf(tmp_path / "fax.tiff")

    assert [corners(page) for page in pdf] == [[1, 1, 1, 1], [0, 1, 1, 1]]
    assert (pdf[0].rect.width, pdf[0].rect.height) == pytest.approx((72, 72))


@pytest.mark.parametrize("name", ["a.png", "a.jpg", "a.tif"])
@pytest.mark.parametrize("kept", [20, 2000])
def test_a_cut_image_is_rejected(tmp_path, name, kept):
    path = tmp_path / name
    Image.effect_noise((200, 200), 60).save(path)
    path.write_bytes(path.read_bytes()[:kept])

    with pytest.raises(RejectedError, match="damaged"):
        open_pdf(path)


def test_too_many_pixels_are_refused(tmp_path):
    Image.new("1", (13_000, images.MOST_PAGE_PIXELS // 13_000 + 1)).save(
        tmp_path / "a.tif", compression="group4"
    )

    with pytest.raises(RejectedError, match="more than 150 million pixels"):
        open_pdf(tmp_path / "a.tif")
