"""Find a table in the documents that head its columns otherwise than any example does."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from gleanery.extract.geometry.phrase import Phrase
from gleanery.extract.readers.landmarks.options import Landmark
from gleanery.extract.readers.landmarks.rows import Row, headers_on
from gleanery.extract.readers.landmarks.wording import has_digit
from gleanery.teach.candidates import label_of
from gleanery.teach.columns import Table
from gleanery.teach.folder import Folder, Sample
from gleanery.teach.likeness import label_likeness
from gleanery.teach.shapes import Looks

DOCUMENTS_TRIED, PAGES_SEARCHED = 12, 3
BELIEVED, SUSPECTED = 0.8, 0.45


def with_reworded_headers(table: Table, folder: Folder) -> Table:
    """A title counts by its words, its position among the titles, and the cells under it."""
    rows = {sample: table.rows(sample) for sample in folder.samples}
    names = [name for name, landmarks in table.landmarks.items() if landmarks]
    complete = [s for s, found in rows.items() if found and len(found[0].cells) == len(names)]
    if not complete:
        return table
    looks = {
        n: Looks([r.cells[n].text for s in complete for r in rows[s] if n in r.cells])
        for n in names
    }
    positions = _positions(table, complete)
    for sample in [sample for sample in folder.samples if sample not in complete][:DOCUMENTS_TRIED]:
        now = table.rows(sample)
        if now and len(now[0].cells) == len(names):
            continue
        lines = (
            row for wording in sample.finder.wordings[:PAGES_SEARCHED] for row in wording.sheet.rows
        )
        titled = [
            line
            for line in lines
            if 2 * len(line) > len(names) and not any(has_digit(p.text) for p in line)
        ]
        guesses = (_guess(table, sample, line, positions, looks) for line in titled)
        best = max(
            guesses, key=lambda guess: sum(belief for _, belief in guess.values()), default={}
        )
        new = {
            name: landmark.model_copy(update={"review": True}) if belief < BELIEVED else landmark
            for name, (landmark, belief) in best.items()
            if landmark not in table.landmarks[name]
        }
        table = replace(table.with_landmarks(new), guessed=(*table.guessed, *new.values()))
    return table


def _positions(table: Table, samples: Sequence[Sample]) -> set[tuple[str, int, int]]:
    """Each field with the position of its column, and the number of columns."""
    columns = {name: (table.specs[name], marks) for name, marks in table.landmarks.items() if marks}
    headers = (
        h
        for s in samples
        for w in s.finder.wordings[:PAGES_SEARCHED]
        for h in headers_on(s.finder, w, columns)
    )
    return {(name, h.column_of(name), len(h.titles)) for h in headers for name in h.hits}


def _guess(
    table: Table,
    sample: Sample,
    line: Sequence[Phrase],
    positions: set[tuple[str, int, int]],
    looks: Mapping[str, Looks],
) -> dict[str, tuple[Landmark, float]]:
    guess: dict[str, tuple[Landmark, float]] = {}
    for belief, name, landmark in sorted(
        _pairings(table, line, positions), key=lambda one: -one[0]
    ):
        is_free = all(landmark.column != other.column for other, _ in guess.values())
        if belief >= SUSPECTED and name not in guess and is_free:
            guess[name] = landmark, belief
    if 2 * len(guess) <= len(looks):
        return {}
    tried = []
    # Where columns touch, a title names two of them, and a cell holds both values.
    for each in (
        guess,
        {name: (_among_words(table, name, m), b) for name, (m, b) in guess.items()},
    ):
        rows = table.with_landmarks({name: mark for name, (mark, _) in each.items()}).rows(sample)
        tried.append((each, rows, _fits(table, rows, looks)))
    guess, rows, fits = max(tried, key=lambda one: len(one[1]) * sum(one[2].values()))
    if not rows or sum(fits[name] > 0.8 for name in guess) < len(guess) - 1:
        return {}
    return {
        name: (mark, belief + 0.35 * fits[name])
        for name, (mark, belief) in guess.items()
        if fits[name] > 0.3
    }


def _among_words(table: Table, name: str, landmark: Landmark) -> Landmark:
    spec = table.specs[name]
    if landmark in table.landmarks[name]:
        return landmark
    return landmark.model_copy(
        update={"pattern": spec.pattern or ""} if spec.type == "text" else {"nth": 1}
    )


def _pairings(
    table: Table, line: Sequence[Phrase], positions: set[tuple[str, int, int]]
) -> Iterator[tuple[float, str, Landmark]]:
    titles = [title for phrase in line if (title := label_of(phrase.tokens))]
    for name, known in table.landmarks.items():
        for position, title in enumerate(titles if known else []):
            same = next((one for one in known if one.column == title), None)
            likeness = max(
                label_likeness(title, words) for words in [name, *(k.column for k in known)]
            )
            belief = likeness + 0.5 * ((name, position, len(titles)) in positions) + bool(same)
            yield belief, name, same or known[0].model_copy(update={"column": title})


def _fits(table: Table, rows: Sequence[Row], looks: Mapping[str, Looks]) -> dict[str, float]:
    """By column, the share of its cells that are like those of the known tables."""
    fits: dict[str, float] = {}
    for name in looks:
        cells = [row.cells[name] for row in rows if name in row.cells]
        filled = [cell for cell in cells if cell.words or cell.doubt]
        is_text = table.specs[name].type == "text"
        good = [c for c in filled if not c.doubt and (not is_text or looks[name].may_be(c.text))]
        fits[name] = len(good) / len(filled) if filled else 0.5
    return fits
