"""Labels and values of a form that no spec describes, told apart by how they are set."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gleanery.extract.evidence import evidence_of
from gleanery.extract.geometry.phrase import Phrase, Token, same_style
from gleanery.extract.geometry.sheet import Sheet, sheet_of
from gleanery.extract.proposal import Claim, Proposal, Source
from gleanery.extract.readers.form.answers import LabelledSheet
from gleanery.extract.readers.form.captions import has_figures
from gleanery.extract.readers.form.fitting import Shape
from gleanery.extract.readers.form.labels import BOX_NUMBER, Hit
from gleanery.extract.readers.form.places import REACH_BELOW
from gleanery.extract.readers.form.ticks import EMPTY, TICKED
from gleanery.model.document import Word
from gleanery.model.errors import GleaneryError
from gleanery.model.heartbeat import beat

GUESS = 0.5  # The confidence of a pair that no colon or box marks as one.
MOST_LABEL_WORDS = 7
MOST_VALUE_WORDS = 12
# How much taller or shorter than its label a value may be.
VALUE_HEIGHTS = (0.8, 2.0)
_MARKS = TICKED | EMPTY
_TEXT = Shape("text")

Pair = tuple[Sequence[Token], Sequence[Word]]


def read(source: Source) -> Iterator[Proposal]:
    if not {"label", "value"} <= source.record_type.fields.keys():
        raise GleaneryError("The `pairs` reader needs fields named `label` and `value`.")
    for page in source.pages:
        beat()
        sheet = sheet_of(page)
        pairs = [*_after_colons(sheet), *_choices(sheet)]
        taken = {id(word) for label, value in pairs for word in (label[0].word, *value)}
        guesses = _by_layout(sheet, {p for p in sheet.phrases if id(p.tokens[0].word) in taken})
        rated = [*((pair, 1.0) for pair in pairs), *((pair, GUESS) for pair in guesses)]
        for (label, value), confidence in sorted(rated, key=lambda one: one[0][0][0].box.y_mid):
            name = " ".join(token.text for token in label).rstrip(": ")
            printed = evidence_of(page.number, [token.word for token in label])
            claims = {
                "label": Claim(printed, name),
                "value": Claim(evidence_of(page.number, value)),
            }
            yield Proposal(claims, confidence)


def _after_colons(sheet: Sheet) -> Iterator[Pair]:
    hits = []
    for phrase in sheet.phrases:
        tokens = phrase.tokens
        end = next((n for n, token in enumerate(tokens, 1) if token.text.endswith(":")), 0)
        if label := _as_label(tokens[:end]):
            hits.append(Hit("", label, phrase, end - len(label), tokens[end:]))
    labelled = LabelledSheet(sheet, hits)
    for hit in labelled.hits:
        for placed in labelled.values_of(hit, _TEXT)[:1]:
            is_aligned = placed.place != "below" or placed.box.x_overlap(hit.box) > 0
            if is_aligned and len(placed.value.words) <= MOST_VALUE_WORDS:
                yield hit.tokens, placed.value.words


def _choices(sheet: Sheet) -> Iterator[Pair]:
    """A box character is the value of the words after it."""
    for phrase in sheet.phrases:
        marks = [n for n, token in enumerate(phrase.tokens) if token.text in _MARKS - {"X", "x"}]
        for start, end in zip(marks, [*marks[1:], None], strict=False):
            if label := _as_label(phrase.tokens[start + 1 : end]):
                yield label, [phrase.tokens[start].word]


def _by_layout(sheet: Sheet, taken: set[Phrase]) -> Iterator[Pair]:
    """One caption with a clear value under it makes its whole line a line of captions."""
    for row in sheet.rows:
        free = [phrase for phrase in row if phrase not in taken]
        captions = [p for p in free if _as_label(p.tokens) and not p.text.endswith((":", ",", "."))]
        under = {caption: sheet.next_line(caption.box, REACH_BELOW) for caption in captions}
        is_worded = not any(has_figures(phrase.tokens) for phrase in free)
        is_header = is_worded and any(_answers(a, caption) for caption, a in under.items())
        for caption in captions:
            beside = next(iter(sheet.right_of(caption.box)), None)
            answer = under[caption] if is_header else beside
            if caption in taken or answer is None or answer in taken or answer.text.endswith(":"):
                continue
            if is_header or _answers(answer, caption):
                taken.add(answer)
                yield _as_label(caption.tokens), [token.word for token in answer.tokens]


def _as_label(tokens: list[Token]) -> list[Token]:
    """The words without a box's number, if they are few and start like a name."""
    words = tokens[1:] if tokens and BOX_NUMBER.fullmatch(tokens[0].text) else tokens
    is_short = 0 < len(words) <= MOST_LABEL_WORDS
    is_name = is_short and words[0].text[0].isupper() and not words[-1].text[-1].isdigit()
    return words if is_name else []


def _answers(answer: Phrase | None, caption: Phrase) -> bool:
    """Figures answer a caption, and so do words that are set differently from it."""
    if answer is None or len(answer.tokens) > MOST_LABEL_WORDS:
        return False
    lowest, highest = VALUE_HEIGHTS
    if not lowest <= answer.box.height / (caption.box.height or 1) <= highest:
        return False
    return has_figures(answer.tokens) or not same_style(caption.tokens[-1], answer.tokens[0])
