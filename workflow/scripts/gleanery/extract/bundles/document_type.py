"""A kind of document that a bundle may hold, as the spec describes it."""

from gleanery.extract.readers.form.hints import Labels
from gleanery.extract.spec.base import SpecModel, Texts


class DocumentType(SpecModel):
    """Described by words, by example files, or by both."""

    titles: Labels = []
    """What the document calls itself. A title counts where it stands outside running text."""
    not_titles: Labels = []
    """Titles of look-alikes: a page with one of these and none of `titles` is of another type."""
    words: Labels = []
    """Words and labels that are typical of it."""
    examples: Texts = []
    """PDFs of one such document each, in the corpus's folder."""
    single_page: bool = False
    """Every page of this type starts a new document."""
    continued_by: Labels = []
    """Headings of pages that belong to the document before them, such as its instructions."""
    identified_by: Labels = []
    """Labels of values that tell one such document from the next, such as its number."""

    @property
    def labels(self) -> list[str]:
        return self.titles + self.not_titles + self.words + self.continued_by + self.identified_by
