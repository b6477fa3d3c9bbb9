"""Choose the landmarks of one field: right in the examples, and at home in the other documents."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice

from gleanery.extract.geometry.phrase import key_of
from gleanery.extract.readers.form.doubts import MISREAD
from gleanery.extract.readers.landmarks import around
from gleanery.extract.readers.landmarks.finder import Found, identity
from gleanery.extract.readers.landmarks.options import MORE, Landmark
from gleanery.extract.readers.landmarks.wording import has_digit
from gleanery.extract.spec.model import FieldType
from gleanery.teach import candidates
from gleanery.teach.candidates import Refinement, labels_in, plainness
from gleanery.teach.examples import Value
from gleanery.teach.folder import SAME_LAYOUT, TWIN_LAYOUT, Folder, Sample
from gleanery.teach.likeness import label_likeness
from gleanery.teach.shapes import Looks
from gleanery.teach.spots import Spot, agrees, spots_of
from gleanery.teach.ticks import boxes_of

SPOTS_TRIED, RULES_PER_PLACE, RULES_PER_EXAMPLE = 12, 2, 10
# Below this plainness a landmark names no value, and holds only in the layout that it was seen in.
NAMING = 0.62
TRUSTED = 0.5  # The share of its values that the other rules must bear out.
# Fixed wording is in this share of a layout's documents. Of many, few have words that are none.
FIXED, RARE, MANY = 0.75, 0.2, 8


@dataclass(frozen=True, eq=False)
class Case:
    """What one example says of one field."""

    sample: Sample
    value: Value
    kind: FieldType

    @cached_property
    def spots(self) -> list[Spot]:
        return spots_of(self.sample, self.value, self.kind) if self.value.text else []

    @property
    def is_blank(self) -> bool:
        return not self.value.text and self.kind != "boolean"

    def is_met_by(self, found: Found | None) -> bool | None:
        """None where nothing is found."""
        if found is None or not found.is_value:
            return None
        text = found.text if found.truth is None else str(found.truth)
        if self.kind == "boolean":
            return agrees(self.value, text, [], self.kind)
        return identity(text, self.kind) in self._identities

    def spots_found_by(self, landmark: Landmark) -> list[Spot]:
        found = self.sample.find(landmark, self.kind)
        if not (found and found.words):
            return []
        on_page = (spot for spot in self.spots if spot.wording.page == found.page)
        return [spot for spot in on_page if spot.words[0].box.shared_area(found.words[0].box)]

    @cached_property
    def _identities(self) -> set[str]:
        return {identity(spot.text, self.kind) for spot in self.spots}


@dataclass(eq=False)
class Rule:
    landmark: Landmark
    right: list[Case]
    wrong: list[Case]
    plainness: float
    quality: float = 0.0
    is_doubtful: bool = False


@dataclass
class Choice:
    """`others` fit the examples too. Where they differ from the chosen, an example would help."""

    chosen: list[Rule] = field(default_factory=list)
    others: list[Rule] = field(default_factory=list)


class Chooser:
    def __init__(self, name: str, cases: Sequence[Case], folder: Folder) -> None:
        self._name, self._folder, self._kind = name, folder, cases[0].kind
        self._cases = [c for c in cases if c.spots or not c.value.text or c.kind == "boolean"]
        self._texts = [case.spots[0].text for case in cases if case.spots]
        self._looks = Looks(self._texts)

    def choose(self) -> Choice:
        rules = self._shortlist(self._rules())
        self._rate(rules)
        chosen: list[Rule] = []
        left = {case for case in self._cases if not case.is_blank}
        faultless = sorted((r for r in rules if not r.wrong), key=lambda rule: rule.quality)
        exceptions = {case: rule for rule in faultless for case in rule.right}
        while gains := {rule: gain for rule in rules if (gain := _gain(rule, left, exceptions))}:
            best = max(gains, key=gains.__getitem__)
            first = (exceptions[case] for case in best.wrong if case in left and case in exceptions)
            for rule in dict.fromkeys([*first, best]):
                left -= {*rule.right}
                rule.is_doubtful |= self._is_coincidence(rule, chosen)
                chosen.append(rule)
        for rule in chosen:
            rule.landmark = self._with_stops(self._confined(rule), rule.right)
        others = [rule for rule in rules if rule not in chosen and not rule.wrong]
        hedged = {
            one.landmark: one for rule in chosen for one in self._hedged(rule, len(chosen) == 1)
        }
        return Choice(sorted(hedged.values(), key=lambda rule: rule.landmark.review), others)

    def _hedged(self, rule: Rule, is_alone: bool) -> Iterator[Rule]:
        """Where the examples need several rules, a gamble holds only in the layouts that it won."""
        folder, landmark = self._folder, rule.landmark
        known = folder.like((case.sample for case in self._cases), TWIN_LAYOUT)
        found = (s.find(landmark, self._kind) for s in folder.samples if s not in known)
        is_open = not (is_alone or rule.is_doubtful) and any(one and one.is_value for one in found)
        is_unnamed = rule.plainness < NAMING and (landmark.words or landmark.is_by_position)
        is_weak = is_unnamed or any(not case.is_blank for case in rule.wrong)
        general: dict[str, object] = {"review": rule.is_doubtful}
        if is_open and (is_weak or (landmark.words and landmark.choose != "only")):
            general = {"review": True} if is_weak else {"choose": "only"}
            served = [] if is_weak else self._tried(landmark.model_copy(update=general)).right
            models = (case.sample for case in rule.right if case not in served)
            for words in dict.fromkeys(_telling_of(folder, model) for model in models):
                yield replace(rule, landmark=landmark.model_copy(update={"only_with": words}))
        yield replace(rule, landmark=landmark.model_copy(update=general))

    def _is_coincidence(self, rule: Rule, earlier: Sequence[Rule]) -> bool:
        """Where OCR has spoilt an example's value, the same may stand elsewhere by chance."""
        if len(rule.right) > 1:
            return False
        sample, words = rule.right[0].sample, rule.landmark.words
        named = (other.landmark for other in earlier if other.plainness >= NAMING)
        if rule.plainness < NAMING and any(sample.find(one, self._kind) for one in named):
            return sample.is_scan
        if (
            not words
            or label_likeness(words, self._name)
            or len(self._folder.like([sample])) < MANY
        ):
            return False
        has_colon = any(hit.tokens[-1].text.endswith(":") for hit in sample.finder.hits(words))
        return not has_colon and self._folder.presence(words, sample) < RARE

    def _rules(self) -> Iterator[Rule]:
        places: dict[Landmark, list[tuple[Case, Spot]]] = defaultdict(list)
        for case in self._cases:
            spots = case.spots
            for spot in [*spots[: SPOTS_TRIED - 2], *spots[SPOTS_TRIED - 2 :][-2:]]:
                for place in dict.fromkeys(candidates.places_of(spot, self._kind)):
                    places[place].append((case, spot))
        for place, sources in places.items():
            yield from self._refined(place, sources)
        whole = [*candidates.anywhere(self._texts, self._kind)] if self._texts else []
        for landmark in dict.fromkeys([*whole, *boxes_of(self._name, self._cases)]):
            for choose in ("only", "first"):
                yield self._tried(landmark.model_copy(update={"choose": choose}))

    def _refined(self, place: Landmark, sources: Sequence[tuple[Case, Spot]]) -> list[Rule]:
        """A place, with whatever it takes to get the value from it in most examples."""
        if place.words and not any(case.sample.finder.hits(place.words) for case, _ in sources):
            return []
        meant = {case for case, _ in sources}
        rules = []
        for variant in self._told_apart(place, sources):
            rules.append(plain := self._tried(variant))
            if meant <= {*plain.right} and not plain.wrong:
                break
            failed = [(case, spot) for case, spot in sources if case not in plain.right]
            for refinement in self._refinements(variant, failed, plain.wrong):
                refined = variant.model_copy(update=refinement)
                if any(
                    case.is_met_by(case.sample.find(self._timed(refined), case.kind))
                    for case in meant
                ):
                    rules.append(self._tried(refined))
        rules.sort(key=lambda rule: (len(rule.wrong) - len(rule.right), -rule.plainness))
        most = RULES_PER_PLACE * (2 if any(rule.landmark.section for rule in rules) else 1)
        return [self._guarded(rule) for rule in rules[:most] if rule.right]

    def _told_apart(
        self, place: Landmark, sources: Sequence[tuple[Case, Spot]]
    ) -> Iterator[Landmark]:
        """Where its words stand more than once, a heading or their order may say which is meant."""
        yield place
        if not place.words or plainness(place, self._name) < NAMING:
            return
        sections: Counter[str] = Counter()
        for case, spot in sources:
            finder = case.sample.finder
            hits = [hit for hit in finder.hits(place.words) if hit.wording is spot.wording]
            if hits and len(finder.hits(place.words)) > 1:
                own = min(
                    hits,
                    key=lambda h: 4 * abs(h.box.y0 - spot.box.y0) + abs(h.box.x1 - spot.box.x0),
                )
                sections[""] += 1
                for words in dict.fromkeys(candidates.sections_of(own)):
                    is_own = [h.tokens for h in finder.hits(place.words, words)] == [own.tokens]
                    if is_own and not has_digit(words):
                        sections[words] += round(10 * self._folder.presence(words, case.sample))
        if sections.pop("", 0):
            yield from (place.model_copy(update={"section": w}) for w, _ in sections.most_common(1))
            yield from (place.model_copy(update={"choose": one}) for one in ("first", "last"))

    def _refinements(
        self, place: Landmark, failed: Sequence[tuple[Case, Spot]], wrong: Sequence[Case]
    ) -> list[Refinement]:
        # One that finds nothing at all is no place of the value.
        near = [
            (c, s)
            for c, s in failed
            if (f := c.sample.find(place, c.kind)) and (f.words or f.doubt)
        ]
        each = [[*candidates.refinements_of(s, self._kind, self._texts)] for _, s in near]
        refinements = [refinement for listed in each for refinement in listed]
        firsts = (
            next((one["until"][0] for one in listed if "until" in one), "") for listed in each
        )
        # What stands in a blank is a stop if it is wording. Else it is a value that was not typed.
        blanks = ((c.sample, c.sample.find(place, c.kind)) for c in wrong if c.is_blank)
        texts = ((sample, one.text) for sample, one in blanks if one and key_of(one.text))
        fixed = (text for sample, text in texts if self._folder.presence(text, sample) >= FIXED)
        stops = tuple(dict.fromkeys(filter(None, [*firsts, *fixed])))
        refinements += [{"until": stops}, {"until": stops, "lines": 1}] if stops else []
        return list({repr(refinement): refinement for refinement in refinements}.values())

    def _timed(self, landmark: Landmark) -> Landmark:
        has_time = self._kind == "date" and any(":" in text for text in self._texts)
        return landmark.model_copy(update={"with_time": True}) if has_time else landmark

    def _tried(self, landmark: Landmark) -> Rule:
        landmark = self._timed(landmark)
        rule = Rule(landmark, [], [], plainness(landmark, self._name))
        for case in self._cases:
            found = case.sample.find(landmark, self._kind)
            if (is_met := case.is_met_by(found)) is False:
                rule.wrong.append(case)
            elif (
                is_met
                and found
                and (not found.doubt or found.truth is not None or _is_scanned(found))
            ):
                rule.right.append(case)
        is_vertical = landmark.above or (landmark.under and not landmark.after)
        if is_vertical and rule.right and all(_is_captioned(c, landmark) for c in rule.right):
            rule.plainness *= 0.5 if landmark.under else 1.9 - 0.9 * has_digit(landmark.above)
        return rule

    def _guarded(self, rule: Rule) -> Rule:
        """The same words may mean something else in another layout."""
        models, others = ([case.sample for case in cases] for cases in (rule.right, rule.wrong))
        is_apart = all(self._folder.likeness(a, b) < SAME_LAYOUT for a in models for b in others)
        if others and is_apart and (words := telling_words(self._folder, models, others)):
            return self._tried(rule.landmark.model_copy(update={"only_with": words}))
        return rule

    def _shortlist(self, rules: Iterable[Rule]) -> list[Rule]:
        unique = {rule.landmark: rule for rule in rules}.values()
        ranked = sorted(unique, key=lambda r: -r.plainness * (len(r.right) - len(r.wrong) / 2))
        best = (
            islice((r for r in ranked if case in r.right), RULES_PER_EXAMPLE)
            for case in self._cases
        )
        return list(dict.fromkeys(rule for of_case in best for rule in of_case))

    def _rate(self, rules: Sequence[Rule]) -> None:
        """In a document without an example, the rules vote on the value."""
        taught = {case.sample for case in self._cases}
        others = [sample for sample in self._folder.samples if sample not in taught]
        agreed = {sample: self._vote(rules, sample) for sample in others}
        for rule in rules:
            found = {sample: sample.find(rule.landmark, self._kind) for sample in others}
            values = {s: one for s, one in found.items() if one and one.is_value}
            good = {
                sample
                for sample, one in values.items()
                if one.identity(self._kind) == agreed[sample] and not one.doubt
                if self._kind != "text" or self._looks.may_be(one.text)
            }
            kin = [s for s in self._folder.like(c.sample for c in rule.right) if s not in taught]
            at_home = sum(s in good or (bool(found[s]) and not agreed[s]) for s in kin)
            precision = (len(good) + 2) / (len(values) + 2)
            if precision < TRUSTED and rule.plainness < NAMING:
                rule.is_doubtful = True
            rule.quality = rule.plainness * precision * ((at_home + 1) / (len(kin) + 1)) ** 0.7
            # Among values that differ, one that never does is wording.
            is_constant = len({one.text for one in values.values()}) == 1 < len(values)
            rule.quality *= 0.5 if is_constant and len(rule.right) < len(set(self._texts)) else 1

    def _vote(self, rules: Sequence[Rule], sample: Sample) -> str:
        votes: dict[str, dict[str, float]] = defaultdict(dict)
        for rule in rules:
            found = sample.find(rule.landmark, self._kind)
            if found and not found.doubt and (found.is_value or rule.plainness >= NAMING):
                weight = rule.plainness**2 * len(rule.right) / (1 + len(rule.wrong))
                is_odd = found.words and self._kind == "text" and not self._looks.may_be(found.text)
                weight *= 0.3 if is_odd or not found.is_value else 1
                # Rules with the same words are one witness.
                voters, words = votes[found.identity(self._kind)], key_of(rule.landmark.words)[-5:]
                voters[words] = max(voters.get(words, 0), weight)
        return max(votes, key=lambda value: sum(votes[value].values()), default="")

    def _confined(self, rule: Rule) -> Landmark:
        """A place that does not name its value says nothing about other layouts."""
        landmark, folder = rule.landmark, self._folder
        models = [case.sample for case in rule.right]
        is_general = any(folder.likeness(a, b) < SAME_LAYOUT for a in models for b in models)
        is_placed = landmark.words or landmark.is_by_position
        if rule.plainness >= NAMING or landmark.only_with or is_general or not is_placed:
            return landmark
        kin = folder.like(models, TWIN_LAYOUT)
        strangers = [s for s in folder.samples if s not in kin and not self._is_known(landmark, s)]
        if (landmark.largest or landmark.line) and self._vary_like_values(landmark, strangers):
            return landmark
        if not landmark.words or any(sample.find(landmark, self._kind) for sample in strangers):
            return landmark.model_copy(
                update={"only_with": telling_words(folder, models, strangers)}
            )
        return landmark

    def _is_known(self, landmark: Landmark, sample: Sample) -> bool:
        """A place that holds an example's very value is the same place."""
        found = sample.find(landmark, self._kind)
        return bool(found and self._kind == "text" and self._looks.is_known(found.text))

    def _vary_like_values(self, landmark: Landmark, samples: Sequence[Sample]) -> bool:
        """A title is the same in all documents of its layout."""
        texts = [found.text for s in samples if (found := s.find(landmark, self._kind))]
        is_varied = 2 * len(set(texts)) > len(texts) > 2
        return is_varied and all(map(self._looks.may_be, texts))

    def _with_stops(self, landmark: Landmark, cases: Sequence[Case]) -> Landmark:
        """The fixed wording next to a value would be taken for it where it is blank, or shorter."""
        if self._kind != "text" or landmark.ticked or not (landmark.after or landmark.under):
            return landmark
        for case in cases:
            for spot in case.spots_found_by(landmark):
                for words in _neighbours(spot, landmark):
                    is_new = key_of(words) not in map(key_of, landmark.until)
                    if is_new and self._folder.presence(words, case.sample) >= FIXED:
                        stopped = landmark.model_copy(update={"until": (*landmark.until, words)})
                        if {*cases} <= {*self._tried(stopped).right}:
                            landmark = stopped
        return landmark


def _is_scanned(found: Found) -> bool:
    """An example's value may look misread, and still show its place."""
    return found.doubt.startswith(MISREAD)


def _is_captioned(case: Case, landmark: Landmark) -> bool:
    return any(spot.is_captioned for spot in case.spots_found_by(landmark))


def _gain(rule: Rule, left: set[Case], exceptions: Collection[Case]) -> float:
    """A rule may be wrong where an earlier one is right, or once in many times."""
    new = len(left & {*rule.right})
    is_usual = new > 2 * len(rule.wrong)
    is_untyped = rule.plainness >= NAMING and new > len(rule.wrong)
    open_ = [case for case in rule.wrong if case in left or (case.is_blank and not is_untyped)]
    if new == 0 or 4 * sum(not (is_usual and case in exceptions) for case in open_) > new:
        return 0.0
    return float(rule.quality * new**0.75 * 0.6 ** (len(rule.wrong) / (1 + new // 4)))


def _telling_of(folder: Folder, model: Sample) -> str:
    own = folder.like([model], TWIN_LAYOUT)
    return telling_words(folder, [model], [s for s in folder.samples if s not in own])


def _neighbours(spot: Spot, landmark: Landmark) -> Iterator[str]:
    sheet = spot.wording.sheet
    runs = around.rightwards(sheet, spot.last.box)[:1] if landmark.after else []
    below = islice(around.vertically(sheet, spot.last.box, 2 * around.REACH_DOWN), 1)
    runs += below if landmark.under else []
    for run in runs:
        if not around.is_label(run):
            labels = [one for one in labels_in(run) if not has_digit(one)]
            is_whole = labels and key_of(labels[0]) == "".join(token.key for token in run)
            yield from (one if is_whole else one.removesuffix(MORE) + MORE for one in labels[:1])


def telling_words(folder: Folder, models: Sequence[Sample], others: Sequence[Sample]) -> str:
    """Fixed wording of the layout of some documents that the others do not have."""
    phrases = models[0].finder.wordings[0].sheet.phrases
    labels = [label for phrase in phrases for label in labels_in(phrase.tokens)[:1]]
    shared = [
        label
        for label in dict.fromkeys(labels)
        if not has_digit(label) and all(model.finder.hits(label) for model in models)
    ]

    twins = folder.like(models, TWIN_LAYOUT)

    def merit(label: str) -> tuple[float, bool]:
        elsewhere = sum(bool(other.finder.hits(label)) for other in others) / (len(others) or 1)
        own = sum(bool(twin.finder.hits(label)) for twin in twins) / len(twins)
        return round(own - elsewhere, 1), " " in label

    return max(shared, key=merit, default="")
