"""Footnotes and neighbouring sentences that set a condition on a value in running text."""

from __future__ import annotations

import re
from collections.abc import Iterator

from gleanery.extract.readers.text.running_text import RunningText
from gleanery.extract.spec.model import FieldSpec
from gleanery.values.currencies import CURRENCY

MEASURED = ("number", "integer", "money", "quantity")
# In characters.
MARK_REACH, LONGEST_QUOTE = 4, 120

# A sentence with an amount of its own is about that one.
_AMOUNT = re.compile(rf"\d[.,]\d|{CURRENCY} ?\d|\d ?{CURRENCY}")


def restrictions_on(text: RunningText, start: int, end: int, field: FieldSpec) -> list[str]:
    """A doubt for the first that is found."""
    notes = [*_footnotes(text, start, end), *_remarks(text, start, end, field)]
    return [f"{kind} may restrict it: '{words[:LONGEST_QUOTE]}'" for kind, words in notes[:1]]


def _footnotes(text: RunningText, start: int, end: int) -> Iterator[tuple[str, str]]:
    """Any note on the value itself, and one on its sentence that sets a condition."""
    restricts = text.lexicon.pattern("form.restricting").search
    first, last = text.sentence_span(start, end)
    notes = [*text.notes_in(end - 1, end + MARK_REACH)]
    notes += filter(restricts, text.notes_in(first, last + MARK_REACH))
    yield from (("a footnote", note) for note in notes)


def _remarks(
    text: RunningText, start: int, end: int, field: FieldSpec
) -> Iterator[tuple[str, str]]:
    """A condition right after an amount, or in a near sentence that starts by speaking of it."""
    lexicon, own = text.lexicon, text.sentence_span(start, end)
    subjects = "<form.such_a_date>" if field.type == "date" else "<form.such_an_amount>"
    if field.type in MEASURED:
        if lexicon.pattern(r"\W{1,3}<form.restricting>").match(text.text, end, own[1]):
            yield "what follows", text.text[end : own[1]].strip(" ,.\n")
    elif field.type != "date":
        return
    # Its own sentence calls it something: `The fee is ...`, and then `This fee excludes ...`.
    names = lexicon.pattern(r"<form.pointing> (?:\w+ )??(\w{3,})").findall(text.text, own[0], start)
    subject = "|".join([subjects, *map(re.escape, [*names[:1], *field.labels])])
    about_it = lexicon.pattern(rf"\W*(?:\w+[,:] )?<form.pointing> (?:\w+ )?(?:{subject})\b")
    for span in text.sentences_near(start, end):
        sentence = text.text[slice(*span)].strip()
        is_about_it = span != own and about_it.match(sentence) and not _AMOUNT.search(sentence)
        if is_about_it and lexicon.find("form.restricting", sentence):
            yield "a sentence near it", sentence
