"""Find a field in the documents that word its label otherwise than any example does.

A label that stands where the known ones are missing, and never beside them, may be the same label.
It takes several signs to believe that; with few, its values go to review.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from gleanery.extract.geometry.phrase import key_of
from gleanery.extract.readers.landmarks.finder import Found
from gleanery.extract.readers.landmarks.options import MORE, Landmark
from gleanery.extract.readers.landmarks.wording import has_digit
from gleanery.extract.spec.model import FieldType
from gleanery.model.box import Box
from gleanery.teach.candidates import labels_in
from gleanery.teach.choosing import NAMING, Case, Choice
from gleanery.teach.folder import Folder, Sample
from gleanery.teach.likeness import label_likeness
from gleanery.teach.shapes import Looks, code_pattern

BELIEVED, SUSPECTED, CLEAR_LEAD = 0.85, 0.45, 0.25
LONGEST_LABEL = 6  # Words.
FEWEST_WITNESSED, SHORTEST_SCANNED = 5, 4
# In heights of a line: two values this close stand in one place.
SAME_PLACE = 1.0


@dataclass
class Draft:
    """A field while it is learnt."""

    name: str
    kind: FieldType
    cases: Sequence[Case]
    choice: Choice
    guessed: list[Landmark] = field(default_factory=list)
    may_be_reworded: bool = False
    """Whether a document without it has an unknown label whose value would fit."""

    @property
    def landmarks(self) -> list[Landmark]:
        return [*(rule.landmark for rule in self.choice.chosen), *self.guessed]

    @property
    def labels(self) -> list[str]:
        """Those that name it in the examples."""
        naming = (rule.landmark for rule in self.choice.chosen if rule.plainness >= NAMING)
        return [one.words for one in naming if one.after or one.under]

    def find(self, sample: Sample) -> Found | None:
        found = [one for mark in self.landmarks if (one := sample.find(mark, self.kind))]
        return min(found, key=lambda one: not one.is_value, default=None)


@dataclass
class _Guess:
    landmark: Landmark
    found: dict[Sample, Found]
    belief: float = 0.0


class Guesser:
    def __init__(self, draft: Draft, drafts: Sequence[Draft], folder: Folder) -> None:
        self._draft, self._folder, self._kind = draft, folder, draft.kind
        self._others = [other for other in drafts if other is not draft]
        self._taught = {case.sample for case in draft.cases}
        found = {sample: draft.find(sample) for sample in folder.samples}
        self._read = {s: one for s, one in found.items() if one and one.words and not one.doubt}
        self._open = [s for s, one in found.items() if one is None and s not in self._taught]
        self._empty = [s for s, one in found.items() if one and not one.words and not one.doubt]
        self._looks = Looks([one.text for one in self._read.values()])

    def extend(self, documents: int, earlier: Draft | None = None) -> None:
        """Add what finds the field in more documents, or did `earlier`. So many are searched."""
        if earlier and all(map(self._is_still_free, earlier.guessed)):
            self._draft.guessed = list(earlier.guessed)
            self._draft.may_be_reworded = earlier.may_be_reworded
            return
        if not self._read or self._kind == "boolean" or self._draft.landmarks[0].ticked:
            return
        self._follow_moved_values()
        tried: set[Sample] = set()
        for _ in range(documents):
            if not (untried := [sample for sample in self._open if sample not in tried]):
                break
            if guess := self._best_for(untried[0]) or self._stand_in(untried[0]):
                self._draft.guessed.append(guess)
                self._open = [s for s in self._open if not s.find(guess, self._kind)]
            tried.update(self._twins(untried[0]) if untried[0] in self._open else ())

    def _is_still_free(self, guess: Landmark) -> bool:
        found = ((sample, sample.find(guess, self._kind)) for sample in self._open)
        return not any(one and one.words and self._is_taken(sample, one) for sample, one in found)

    def _twins(self, sample: Sample) -> list[Sample]:
        return [s for s in self._open if self._folder.likeness(s, sample) > 0.97]

    def _follow_moved_values(self) -> None:
        """In one layout a value is beside its label, and in the next under it."""
        for label in self._draft.labels:
            for moved in (Landmark(under=label), Landmark(after=label)):
                found = {s: f for s in self._empty if (f := s.find(moved, self._kind)) and f.words}
                fitting = {s: one for s, one in found.items() if self._fits(s, one)}
                texts = {one.text for one in fitting.values()}
                is_varied = len(texts) > 1 and 2 * len(texts) > len(fitting)
                is_filled = all(map(self._looks.is_known, texts)) or is_varied
                # Where the value is in its usual place, this must not find the next one.
                twins = [s for s in self._read if any(self._is_twin(s, one) for one in found)]
                if found and len(fitting) == len(found) and is_filled and not twins:
                    self._draft.guessed.append(moved)
                    self._empty = [sample for sample in self._empty if sample not in found]

    def _is_twin(self, a: Sample, b: Sample) -> bool:
        """Whether two documents have the field's label in one place."""
        ours, theirs = (self._draft.find(one) for one in (a, b))
        labels = [one.label[0].box for one in (ours, theirs) if one and one.label]
        return len(labels) == 2 and abs(labels[0].x0 - labels[1].x0) < 2 > abs(
            labels[0].y0 - labels[1].y0
        )

    def _best_for(self, sample: Sample) -> Landmark | None:
        guesses = [*filter(None, (self._guess(mark, sample) for mark in self._unexplained(sample)))]
        missing = set(self._missing(sample)) if guesses else set()
        for guess in guesses:
            guess.belief = self._belief(guess, sample, guesses, missing)
        guesses.sort(key=lambda guess: -guess.belief)
        if not guesses or guesses[0].belief < SUSPECTED:
            self._draft.may_be_reworded |= bool(guesses)
            return None
        best, value = guesses[0], guesses[0].found[sample].identity(self._kind)
        rivals = [g.belief for g in guesses if g.found[sample].identity(self._kind) != value]
        is_sure = best.belief >= max(BELIEVED, max(rivals, default=0) + CLEAR_LEAD)
        return best.landmark.model_copy(update={"review": True}) if not is_sure else best.landmark

    def _unexplained(self, sample: Sample) -> Iterator[Landmark]:
        known = self._draft.landmarks[0]
        kept: dict[str, object] = {
            "lines": known.lines,
            "with_time": known.with_time,
            "nth": known.nth,
        }
        kept = kept | {"pattern": known.pattern} if known.words and not known.skip else {}
        pages = {1, *(found.page for found in self._read.values())}
        for label in _labels_of(sample, max(pages)):
            if not any(
                case.sample.finder.hits(label)
                for case in self._draft.cases
                if case.sample in self._read
            ) or self._is_named(label):
                yield from (
                    Landmark.model_validate({key: label} | kept) for key in ("after", "under")
                )

    def _is_named(self, label: str) -> bool:
        return label_likeness(label, self._draft.name) > 0.9

    def _guess(self, landmark: Landmark, sample: Sample) -> _Guess | None:
        own = sample.find(landmark, self._kind)
        if not (own and own.words and self._fits(sample, own)):
            return None
        # Trying it in all documents takes long, and nearly any words have a text after them.
        if self._kind == "text" and not self._has_a_sign(landmark, sample, own):
            return None
        if landmark.under and self._has_answer_beside(landmark.under, sample):
            return None
        for other, read in self._read.items():
            if other.finder.hits(landmark.words):
                found = other.find(landmark, self._kind)
                if not found or found.identity(self._kind) != read.identity(self._kind):
                    return None
        blanks = (case.sample for case in self._draft.cases if case.is_blank)
        if any((found := one.find(landmark, self._kind)) and found.words for one in blanks):
            return None
        values = {s: f for s in self._open if (f := s.find(landmark, self._kind)) and f.words}
        fitting = sum(self._fits(*one) for one in values.items())
        return _Guess(landmark, values) if 5 * fitting >= 4 * len(values) else None

    def _has_a_sign(self, landmark: Landmark, sample: Sample, found: Found) -> bool:
        names = [self._draft.name, *self._draft.labels]
        return (
            any(label_likeness(landmark.words, name) for name in names)
            or self._belief_in_texts([found.text]) > 0
            or found.label[-1].text.endswith(":")
            or self._is_in_known_place(sample, found)
        )

    def _has_answer_beside(self, label: str, sample: Sample) -> bool:
        beside = sample.find(Landmark(after=label), "text")
        return bool(beside and beside.words and has_digit(beside.text))

    def _fits(self, sample: Sample, found: Found) -> bool:
        """It looks like the field's values, and is not the value or label of another field."""
        if found.doubt or (self._kind == "text" and not self._looks.may_be(found.text)):
            return False
        names = [self._draft.name, *self._draft.labels]
        if self._kind == "text" and any(label_likeness(found.text, name) > 0.7 for name in names):
            return False
        return not self._is_taken(sample, found)

    def _is_taken(self, sample: Sample, found: Found) -> bool:
        box = found.words[0].box
        taken = (other.find(sample) for other in self._others)
        return any(
            one
            and one.page == found.page
            and any(w.box.shared_area(box) > box.area / 2 for w in [*one.words, *one.label])
            for one in taken
        )

    def _belief(
        self, guess: _Guess, sample: Sample, guesses: Sequence[_Guess], missing: set[str]
    ) -> float:
        label, found = guess.landmark.words, guess.found[sample]
        texts = [one.text for one in guess.found.values()]
        own = max(label_likeness(label, one) for one in [self._draft.name, *self._draft.labels])
        rival = max((label_likeness(label, one) for one in missing), default=0)
        belief = 1.1 * own if own > rival + 0.1 else own / 2 - (rival - own)
        rivals = {g.found[sample].identity(self._kind) for g in guesses} - {
            found.identity(self._kind)
        }
        if self._kind == "text":
            belief += self._belief_in_texts(texts)
        else:
            belief += 0.15 + 0.35 * (not rivals)
        belief += 0.5 * self._is_in_known_place(sample, found)
        belief -= 0.15 * bool(guess.landmark.under)
        # Wording recurs. What stands in one document alone may be a value, unless it has a colon.
        is_label = len(texts) > 1 or found.label[-1].text.endswith(":") or own > 0.75
        is_misread = sample.is_scan and own < 0.3 and len(key_of(label)) < SHORTEST_SCANNED
        return 0 if is_misread else belief if is_label else belief / (3 if sample.is_scan else 2)

    def _belief_in_texts(self, texts: Sequence[str]) -> float:
        looks = self._looks
        if looks.code:
            loose = code_pattern(
                [t for t in looks.texts if re.fullmatch(looks.code, t)], is_exact=False
            )
            if all(re.fullmatch(looks.code, text) for text in texts):
                return 0.7
            return 0.3 if all(re.fullmatch(loose, text) for text in texts) else -0.1
        known = sum(looks.is_known(text) + looks.shares_a_word(text) for text in texts) / len(texts)
        is_wording = len(texts) > 2 and len(set(texts)) == 1 and not known
        return -0.5 if is_wording else min(0.7, 0.7 * known)

    def _missing(self, sample: Sample) -> Iterator[str]:
        """The other labels that a new one might stand for."""
        for other in self._others:
            if other.kind == self._kind and not other.find(sample):
                yield from [other.name, *other.labels]
        own = {key_of(label) for label in self._draft.labels}
        for case in (case for case in self._draft.cases if case.spots):
            for label in _labels_of(case.sample, case.spots[0].wording.page):
                if key_of(label) not in own and not sample.finder.hits(label):
                    found = case.sample.find(Landmark(after=label), self._kind)
                    is_own = found and case.is_met_by(found)
                    if found and found.words and not is_own:
                        yield label

    def _is_in_known_place(self, sample: Sample, found: Found) -> bool:
        """By its neighbours, or on the page."""
        others = (rule.landmark for rule in self._draft.choice.others if rule.landmark.words)
        votes = Counter(
            f.identity(self._kind) for m in others if (f := sample.find(m, self._kind)) and f.words
        )
        if votes and votes.most_common(1)[0][0] == found.identity(self._kind):
            return True
        return any(_is_same_place(found, one) for one in self._read.values())

    def _stand_in(self, sample: Sample) -> Landmark | None:
        """Where OCR lost the label, a landmark that has proved as good in the other documents."""
        is_familiar = sample in self._folder.like(self._taught)
        for rule in sorted(self._draft.choice.others, key=lambda rule: -rule.quality):
            landmark = rule.landmark
            is_worded = sample.is_scan or rule.plainness >= NAMING
            if landmark.is_by_position or (landmark.words and not (is_familiar and is_worded)):
                continue
            found = {
                s: f
                for s in self._folder.samples
                if (f := s.find(landmark, self._kind)) and f.words
            }
            agreeing = [
                f.identity(self._kind) == self._read[s].identity(self._kind)
                for s, f in found.items()
                if s in self._read
            ]
            new = {s: one for s, one in found.items() if s not in self._read}
            is_proved = len(agreeing) >= FEWEST_WITNESSED and all(agreeing)
            is_safe = all(s in self._open and self._fits(s, one) for s, one in new.items())
            if (
                sample in new
                and is_proved
                and is_safe
                and (is_familiar or landmark.choose == "only")
            ):
                return landmark
        return None


def _is_same_place(a: Found, b: Found) -> bool:
    one, other = (Box.around(word.box for word in found.words) for found in (a, b))
    reach = SAME_PLACE * a.words[0].box.height
    is_flush = min(abs(one.x0 - other.x0), abs(one.x1 - other.x1)) < reach
    return a.page == b.page and is_flush and abs(one.y0 - other.y0) < reach / 2


@lru_cache(maxsize=1024)
def _labels_of(sample: Sample, pages: int) -> Mapping[str, None]:
    phrases = (p for wording in sample.finder.wordings[:pages] for p in wording.sheet.phrases)
    labels = (label for phrase in phrases for label in labels_in(phrase.tokens))
    return {
        label: None
        for label in labels
        if len(label.split()) <= LONGEST_LABEL and not label.endswith(MORE) and not has_digit(label)
    }
