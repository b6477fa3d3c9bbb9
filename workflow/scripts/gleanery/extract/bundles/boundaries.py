"""The odds that a page starts a new document.

Each sign adds to the logarithm of the odds: above 0 the page starts one, below it continues.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from gleanery.extract.bundles.classify import Verdict, likeness
from gleanery.extract.bundles.cues import PageCues
from gleanery.extract.bundles.document_type import DocumentType

CERTAIN, STRONG, FAIR, WEAK, FAINT = 8.0, 4.0, 2.5, 1.25, 0.5

SAME_FORM_LIKENESS = 0.6
SAME_SUBJECT_LIKENESS = 0.15
# The share of a first page's typical words that another first page shows too.
FIRST_PAGE_WORDS = 0.7


@dataclass(frozen=True)
class Seen:
    """A page with words. `type` is empty unless the classifier is sure enough."""

    type: str
    verdict: Verdict
    cues: PageCues
    terms: frozenset[str]


@dataclass
class OpenPart:
    """The document that the next page may continue."""

    type: str
    first: Seen
    last: Seen
    length: int = 1


def odds_of_start(page: Seen, part: OpenPart, types: Mapping[str, DocumentType]) -> float:
    if page.type in types and types[page.type].single_page:
        return CERTAIN
    if page.cues.text == part.first.cues.text:
        return STRONG
    return _numbering(page.cues, part) + _by_type(page, part, types)


def _numbering(page: PageCues, part: OpenPart) -> float:
    before = part.last.cues
    expected = {part.length + 1} | {n + 1 for n in before.numbers | before.bare_numbers}
    if page.numbers & expected:
        return -CERTAIN
    if page.numbers:
        return CERTAIN if page.numbers == {1} else -FAIR
    if before.last_number in before.numbers and not page.bare_numbers & expected:
        return FAIR
    if page.bare_numbers & expected or page.says_continued or before.says_goes_on:
        return -STRONG
    return -FAIR if before.last_number else 0.0


def _by_type(page: Seen, part: OpenPart, types: Mapping[str, DocumentType]) -> float:
    if page.type and page.type != part.type:
        return STRONG + WEAK if part.type else STRONG
    if part.type in page.verdict.continues:
        return -STRONG - WEAK
    if part.type in types and types[part.type].single_page:
        return STRONG
    if identity := _identity(page, part):
        return identity
    return _same_type(page, part) if page.type else _unknown_type(page, part)


def _identity(page: Seen, part: OpenPart) -> float:
    """Another invoice number or statement period is another document."""
    ours, theirs = (seen.verdict.identifiers.get(part.type, {}) for seen in (page, part.first))
    if not ours or not theirs:
        return 0.0
    if shared := ours.keys() & theirs.keys():
        return STRONG if any(ours[key] != theirs[key] for key in shared) else -STRONG
    if set(ours.values()) & set(theirs.values()):
        return -STRONG
    # Another issuer words its labels differently.
    is_other = len(ours) == len(theirs) or _has_other_headline(page, part)
    return FAIR if page.verdict.has_title and is_other else 0.0


def _has_other_headline(page: Seen, part: OpenPart) -> bool:
    return len({page.cues.headline, part.first.cues.headline} - {""}) > 1


def _same_type(page: Seen, part: OpenPart) -> float:
    if example := page.verdict.example:
        return FAIR if example.is_first else -FAIR
    ours, theirs = page.verdict.words[part.type], part.first.verdict.words[part.type]
    repeats_first_page = len(ours & theirs) >= FIRST_PAGE_WORDS * len(theirs)
    is_other_design = not page.cues.margin_lines & part.first.cues.margin_lines
    if page.verdict.has_title:
        if repeats_first_page or is_other_design:
            return FAIR
        return FAINT if _has_other_headline(page, part) else -WEAK
    return WEAK if repeats_first_page and not part.first.verdict.has_title else -FAIR


def _unknown_type(page: Seen, part: OpenPart) -> float:
    ours, before = page.cues, part.last.cues
    has_same_headline = ours.headline and ours.headline == part.first.cues.headline
    is_same_form = likeness(page.terms, part.first.terms) > SAME_FORM_LIKENESS
    if not part.type and is_same_form and (has_same_headline or before.is_card):
        return FAIR
    signs = [
        (True, WEAK),
        (bool(ours.headline) and not has_same_headline, FAIR),
        (ours.size != before.size, FAIR),
        (bool(ours.margin_lines & before.margin_lines), -FAIR),
        (ours.starts_in_sentence, -FAIR),
        (ours.is_prose and before.is_prose, -FAIR),
        (likeness(page.terms, part.last.terms) > SAME_SUBJECT_LIKENESS, -FAIR),
        (len(page.verdict.words.get(part.type, ())) > 1 and not ours.headline, -FAIR),
    ]
    return sum(weight for holds, weight in signs if holds)
