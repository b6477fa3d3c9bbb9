"""Labels and values of a form that no spec describes, told apart by how they are set."""

from __future__ import annotations

from collections.abc import Iterator

from gleanery.extract.evidence import evidence_of
from gleanery.extract.forms.fitting import Shape
from gleanery.extract.forms.labels import Hit
from gleanery.extract.forms.places import REACH_BELOW, LabelledSheet
from gleanery.extract.forms.sheet import Phrase, Sheet, Token, same_style, sheet_of
from gleanery.extract.forms.ticks import EMPTY, TICKED
from gleanery.extract.proposal import Claim, Proposal, Source
from gleanery.model.errors import GleaneryError
from gleanery.model.heartbeat import beat

MOST_LABEL_WORDS = 7
MOST_VALUE_WORDS = 14
_TEXT = Shape("text")


def read(source: Source) -> Iterator[Proposal]:
    if not {"label", "value"} <= source.record_type.fields.keys():
        raise GleaneryError("The `pairs` reader needs fields named `label` and `value`.")
    for page in source.pages:
        beat()
        sheet = sheet_of(page)
        labelled = LabelledSheet(sheet, list(_labels(sheet)))
        for hit in labelled.hits:
            label = Claim(evidence_of(page.number, [token.word for token in hit.tokens]))
            label.value = " ".join(token.text for token in hit.tokens).rstrip(": ")
            if hit.start and (mark := hit.phrase.tokens[hit.start - 1]).text in TICKED | EMPTY:
                yield Proposal(
                    {"value": Claim(evidence_of(page.number, [mark.word])), "label": label}
                )
                continue
            for placed in labelled.values_of(hit, _TEXT)[:1]:
                if len(placed.value.words) <= MOST_VALUE_WORDS:
                    evidence = evidence_of(page.number, placed.value.words, place=placed.place)
                    value = Claim(evidence, doubts=[placed.doubt] if placed.doubt else [])
                    yield Proposal({"label": label, "value": value})


def _labels(sheet: Sheet) -> Iterator[Hit]:
    answers: set[Phrase] = set()
    for phrase in sheet.phrases:
        tokens = phrase.tokens
        start = 1 if tokens[0].text in TICKED | EMPTY or tokens[0].text[0].isdigit() else 0
        if phrase in answers or not tokens[start:] or not tokens[start].text[0].isupper():
            continue
        colon = next((n for n, token in enumerate(tokens) if token.text.endswith(":")), None)
        end = len(tokens) if colon is None else colon + 1
        if not start < end <= start + MOST_LABEL_WORDS:
            continue
        answer = _answer(sheet, phrase) if end == len(tokens) else None
        is_choice = tokens[0].text in TICKED | EMPTY
        if colon is not None or is_choice or (answer and _is_caption(tokens[start:], answer)):
            answers.update([answer] if answer and not answer.text.endswith(":") else [])
            yield Hit("", tokens[start:end], phrase, start, tokens[end:])


def _answer(sheet: Sheet, label: Phrase) -> Phrase | None:
    """The phrase beside a label or under it, whichever first looks like a value."""
    box = label.box
    under = sheet.between(box.y1, box.y1 + REACH_BELOW * box.height)
    options = [*sheet.right_of(box)[:1], *[p for p in under if p.box.x_overlap(box) > 0][:1]]
    return next((phrase for phrase in options if _is_caption(label.tokens[-1:], phrase)), None)


def _is_caption(label: list[Token], answer: Phrase) -> bool:
    """Words without figures label figures, or words that are set differently and no smaller."""
    if any(token.text[0].isdigit() for token in label) or len(answer.tokens) > MOST_LABEL_WORDS:
        return False
    text = answer.text
    if sum(map(str.isdigit, text)) > sum(map(str.isalpha, text)):
        return True
    is_heading = label[-1].box.height > 1.2 * answer.box.height
    return not (is_heading or text.endswith(":") or same_style(label[-1], answer.tokens[0]))
