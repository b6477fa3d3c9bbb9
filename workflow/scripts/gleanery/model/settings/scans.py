"""Settings under `scans`."""

from pydantic import Field

from gleanery.model.settings.base import Section


class ScanSettings(Section):
    """How OCR is done."""

    pictures: bool = True
    """Whether pictures of text and tables on pages that have text of their own are read too."""
    languages: list[str] = Field(["deu", "eng"], min_length=1)
    """Tesseract's languages for `ocr=redo`. The built-in OCR needs no language.

    With English first, Tesseract drops German umlauts.
    """
