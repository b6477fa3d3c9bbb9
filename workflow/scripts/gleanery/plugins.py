"""All that a reader or a layout engine in another package needs; see docs/python.md."""

from gleanery.extract.evidence import evidence_of, words_in_span
from gleanery.extract.proposal import Claim, Proposal, Source
from gleanery.extract.spec.base import SpecModel as Options
from gleanery.model.document import Page, Word
from gleanery.parse.engine import Engine as LayoutEngine
from gleanery.parse.engine import Proposal as LayoutProposal
from gleanery.values.dates import day_first_of, find_dates, parse_date
from gleanery.values.numbers import find_numbers, parse_number
from gleanery.values.units import convert, parse_unit

__all__ = [
    "Claim",
    "LayoutEngine",
    "LayoutProposal",
    "Options",
    "Page",
    "Proposal",
    "Source",
    "Word",
    "convert",
    "day_first_of",
    "evidence_of",
    "find_dates",
    "find_numbers",
    "parse_date",
    "parse_number",
    "parse_unit",
    "words_in_span",
]
