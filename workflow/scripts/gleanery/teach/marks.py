"""What a click or a drag on a page means: a value, a table's row or a tick box."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from gleanery.extract.geometry.phrase import Phrase, Token, box_of, rows_of, same_style, text_of
from gleanery.extract.geometry.sheet import rejoined
from gleanery.extract.readers.landmarks.around import is_label, wrapped
from gleanery.extract.readers.landmarks.picking import date_spans, number_spans
from gleanery.extract.readers.landmarks.wording import Wording, has_digit
from gleanery.model.box import Box
from gleanery.teach.candidates import places_of, plainness
from gleanery.teach.choosing import NAMING
from gleanery.teach.columns import Shown, TableLearner
from gleanery.teach.examples import Value
from gleanery.teach.folder import Folder, Sample
from gleanery.teach.spots import kind_of, spots_of
from gleanery.teach.table import field_name
from gleanery.teach.ticks import shown_box, words_beside

LONGEST_CLICKED, LONGEST_NAME = 10, 4  # Words.
CLICK = 3.0  # Points. A smaller drag is a click.
YES, NO = "yes", "no"


@dataclass(frozen=True)
class Marked:
    """`name` is one that the page suggests, if any."""

    value: Value
    name: str = ""


@dataclass(frozen=True)
class Selection:
    """Words with gaps between them may be one value, or the `cells` of a table's row."""

    whole: Marked
    cells: Sequence[Marked] = field(default_factory=list)


def selection_at(sample: Sample, page: int, box: Box) -> Selection | None:
    wording = sample.finder.wordings[page - 1]
    runs = _clicked(wording, box) if max(box.width, box.height) < CLICK else _dragged(wording, box)
    if not any(len(token.key) > 1 for run in runs for token in run) and (
        ticked := _tick_at(sample, wording, box)
    ):
        return Selection(ticked)
    if not any(token.key for run in runs for token in run):
        return None
    whole = _value([token for run in runs for token in run], page)
    cells = [_value(cell, page) for cell in _cells(runs) if any(token.key for token in cell)]
    return Selection(Marked(whole, _label(sample, whole)), _headed(sample, cells))


def _value(tokens: Sequence[Token], page: int) -> Value:
    text = " ".join(word.text for word in rejoined(token.word for token in tokens))
    return Value(text, page, Box.around(token.word.box for token in tokens))


def _dragged(wording: Wording, box: Box) -> list[list[Token]]:
    def is_in(word: Box) -> bool:
        is_on_line = 2 * word.y_overlap(box) >= min(word.height, box.height)
        return is_on_line and 2 * word.x_overlap(box) > min(word.width, box.width)

    runs = ([t for t in p.tokens if is_in(t.word.box)] for row in wording.sheet.rows for p in row)
    return [run for run in runs if run]


def _clicked(wording: Wording, box: Box) -> list[list[Token]]:
    """The whole value that a word is part of, without its label."""
    hits = (
        (phrase, token)
        for phrase in wording.sheet.phrases
        for token in phrase.tokens
        if token.word.box.padded(CLICK / 2).holds_centre_of(box)
    )
    if not (hit := min(hits, key=lambda one: abs(one[1].word.box.y_mid - box.y_mid), default=None)):
        return []
    phrase, token = hit
    run = _between_labels(phrase.tokens, token)
    if measure := _measure_at(run, token):
        return [measure]
    if len(run) > LONGEST_CLICKED:
        return [[token]]
    label = phrase.tokens[0].box if run[0] is not phrase.tokens[0] else None
    label = label or next((p.box for p in wording.sheet.row_of(token.box) if p is not phrase), None)
    return [run, *wrapped(wording.sheet, run, label)] if run[-1] is phrase.tokens[-1] else [run]


def _between_labels(tokens: list[Token], token: Token) -> list[Token]:
    start, end = tokens.index(token), tokens.index(token) + 1
    while start and tokens[start - 1].text[-1] != ":" and same_style(tokens[start - 1], token):
        start -= 1
    while end < len(tokens) and same_style(tokens[end], token) and not is_label(tokens[end:][:1]):
        end += 1
    return tokens[start:end]


def _measure_at(run: list[Token], token: Token) -> list[Token]:
    """A date, or a number that follows its wording. One that leads may be a house number."""
    text, starts = text_of(run), [0, *accumulate(len(one.text) + 1 for one in run)]
    at = run.index(token)
    is_last = at > 0 and not any(one.key for one in run[at + 1 :])
    numbers = number_spans(text) if is_last or len(run) > LONGEST_CLICKED else []
    for start, end in [*date_spans(text), *numbers]:
        own = [one for n, one in enumerate(run) if starts[n] < end and starts[n + 1] - 1 > start]
        if token in own:
            return own
    return []


def _cells(runs: Sequence[list[Token]]) -> list[list[Token]]:
    """The runs of the fullest line, each with those above and below it."""
    rows = rows_of(sorted((Phrase(0, run) for run in runs), key=lambda one: one.box.y_mid))
    main = max(rows, key=len)
    return [
        [token for run in runs if box_of(run).x_overlap(cell.box) > 0 for token in run]
        for cell in (main if len(main) > 1 else [])
    ]


def _tick_at(sample: Sample, wording: Wording, box: Box) -> Marked | None:
    for tick in sample.boxes.ticks_on(wording):
        if (shown := shown_box(tick)).padded(CLICK).holds_centre_of(box):
            words = (words_beside(sample, wording, tick, side) for side in ("left", "right"))
            value = Value(YES if tick.is_ticked else NO, wording.page, shown)
            return Marked(value, _name(next(filter(None, words), "")))
    return None


def _label(sample: Sample, value: Value) -> str:
    kind = kind_of([(sample, value)])
    places = (
        place for spot in spots_of(sample, value, kind)[:1] for place in places_of(spot, kind)
    )
    naming = (p for p in places if (p.after or p.under) and plainness(p, "") >= NAMING)
    best = max(naming, key=lambda place: plainness(place, ""), default=None)
    return _name(best.words) if best and not best.is_in_sentence else ""


def _headed(sample: Sample, cells: Sequence[Value]) -> list[Marked]:
    """Nothing, unless a header stands over most of them."""
    if not cells or any(cell.text.endswith(":") for cell in cells):
        return []
    row = {str(number): cell for number, cell in enumerate(cells)}
    kinds = {name: kind_of([(sample, cell)]) for name, cell in row.items()}
    shown = Shown(sample, [row], kinds, is_whole=False)
    found = TableLearner(list(row), [shown], Folder([sample])).learn().landmarks
    names = [_name(found[name][0].column) if found[name] else "" for name in row]
    unique = [
        name if name not in names[:at] else f"{name}_{at + 1}" for at, name in enumerate(names)
    ]
    marked = [
        Marked(cell, name and own) for cell, name, own in zip(cells, names, unique, strict=True)
    ]
    return marked if 2 * sum(map(bool, names)) > len(names) else []


def _name(label: str) -> str:
    words = [word for word in label.replace("#", " no").lower().split() if not has_digit(word)]
    return field_name(" ".join(words[:LONGEST_NAME]))
