"""A kind of document that a bundle may hold, as the spec describes it."""

from gleanery.extract.forms.hints import Label
from gleanery.model.settings.base import LocalPath, Section


class DocumentType(Section):
    """Described by words, by example files, or by both."""

    titles: list[Label] = []
    """What the document calls itself. A title counts where it stands outside running text."""
    words: list[Label] = []
    """Words and labels that are typical of it."""
    examples: list[LocalPath] = []
    """PDFs of one such document each, relative to the spec."""
    single_page: bool = False
    """Every page of this type starts a new document."""
    continued_by: list[Label] = []
    """Headings of pages that belong to the document before them, such as its instructions."""
    identified_by: list[Label] = []
    """Labels of values that tell one such document from the next, such as its number."""
    records: list[str] = []
    """The record types to read from it. By default, the one of the same name."""
