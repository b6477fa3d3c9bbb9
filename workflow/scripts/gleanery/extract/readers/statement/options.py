"""Options of the `statement` reader."""

from gleanery.extract.spec.base import SpecModel, Texts


class RecordOptions(SpecModel):
    """Reads each amount of a financial statement, with its headings, and checks the sums.

    It fills those of these fields that the record type has: title, heading, segment, code, label,
    column, amount, scale, currency, role, adds_up and note.
    """

    total_words: Texts = []
    """Further words that mark a row as a total, beside those of the lexicon."""
