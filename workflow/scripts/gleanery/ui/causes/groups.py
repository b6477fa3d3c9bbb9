"""The waiting records, grouped by what they wait on. One record may be in several groups."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from gleanery.extract.evidence import printed
from gleanery.extract.review.settle import causes_of, doubt_of
from gleanery.extract.spec.answers import QUANTITIES, Answer
from gleanery.extract.spec.model import Spec
from gleanery.extract.values.vocabulary import fold
from gleanery.model.box import Box
from gleanery.model.catalog import Entry
from gleanery.model.digests import digest
from gleanery.model.errors import GleaneryError
from gleanery.model.record import Record
from gleanery.model.text import counted
from gleanery.model.yaml_file import YamlFile
from gleanery.values.dates import parse_date

Kind = Literal["word", "place", "order", "alike"]
"""Records that are only `alike` have no common answer, and are decided one by one."""
SHA_DIGITS = 16
# What differs between two doubts of one kind: quotations, numbers and the place at the end.
_PARTICULARS = re.compile(r"'.*'|\d[\d.,-]*| \(.*\)$")


@dataclass(frozen=True)
class Group:
    kind: Kind
    record_type: str
    subject: str
    """The word, the place, the date field or the doubt."""
    entry: Entry | None = field(default=None, compare=False)
    column: str = ""
    """The class field, if the word can belong to no other."""
    doubt: str = ""
    """Stands for the place, if the reader names that only inside its doubt."""
    members: list[tuple[Entry, Record]] = field(default_factory=list, compare=False)

    @property
    def key(self) -> str:
        subject = fold(self.subject) if self.kind == "word" else self.subject
        file = self.entry and self.entry.sha256
        return digest(self.kind, self.record_type, subject, file, self.column, self.doubt)[:16]

    @property
    def cause(self) -> str:
        if self.entry:
            return f"{self.subject or self.doubt} in {self.entry.file}"
        return {
            "word": f"the word “{self.subject}”",
            "order": f"the order of day and month in {self.subject}",
        }.get(self.kind, self.subject)

    @property
    def title(self) -> str:
        verb = "waits" if len(self.members) == 1 else "wait"
        joint = "on" if self.kind in ("word", "order") or (self.entry and self.subject) else "since"
        return f"{counted(len(self.members), 'value')} {verb} {joint} {self.cause}"

    @property
    def alone(self) -> int:
        """How many of its values wait on nothing else."""
        if self.kind == "word" and not self.column:
            word = fold(self.subject)
            return sum(
                all(fold(c.word) == word for c in record.causes) for _, record in self.members
            )
        if self.kind == "place":
            return sum(all(c.kind != "own" for c in record.causes) for _, record in self.members)
        return sum("; " not in record.reason for _, record in self.members)

    @property
    def doubts(self) -> Counter[str]:
        """Those of a place, each with the number of its records."""
        own = ({*map(doubt_of, causes_of(record))} for _, record in self.members)
        return Counter(doubt for doubts in own for doubt in sorted(doubts))

    @property
    def shared_doubts(self) -> list[str]:
        """Without those about single values, which an answer settles only if it names them."""
        causes = (cause for _, record in self.members for cause in causes_of(record))
        return [*dict.fromkeys(doubt_of(cause) for cause in causes if cause.kind != "own")]

    @property
    def words(self) -> list[str]:
        """The unknown ones of a place."""
        causes = (cause for _, record in self.members for cause in record.causes)
        return [*dict.fromkeys(cause.word for cause in causes if cause.kind == "word")]

    def answer(self, **said: Any) -> Answer:
        about: dict[str, Any] = {"word" if self.kind == "word" else "field": self.subject}
        if self.entry:
            about = {"file": self.entry.file, "sha256": self.entry.sha256[:SHA_DIGITS]}
            about |= {"place": self.subject} if self.subject else {}
            about["doubts"] = said.get("doubts", self.shared_doubts)
            about |= self._region(about["doubts"])
        if self.kind == "alike":
            raise GleaneryError("These records have no common answer. Decide them one by one.")
        return YamlFile("The answer", {"record": self.record_type} | about | said).validate(Answer)

    def _region(self, doubts: Collection[str]) -> dict[str, Any]:
        """Around the values with these doubts, on the first of their pages."""
        asked = (r for _, r in self.members if any(doubt_of(c) in doubts for c in causes_of(r)))
        if not (spots := [record.location for record in asked if record.location]):
            return {}
        page = min(spot.page for spot in spots)
        box = Box.around(spot.box for spot in spots if spot.page == page)
        return {"page": page, "box": [*map(round, box.padded(1))]}


def groups_of(waiting: Iterable[tuple[Entry, Record]], spec: Spec, is_stale: bool) -> list[Group]:
    """Largest first. If the tables are stale, what an answer will have read again is left out."""
    pending = [answer for answer in spec.answers if is_stale and not answer.file]
    answered = {(a.record, fold(a.word) or a.field) for a in pending}
    groups: dict[str, Group] = {}
    for entry, record in waiting:
        own = {group.key: group for group in _groups_of(entry, record, spec)}
        subjects = (fold(g.subject) if g.kind == "word" else g.subject for g in own.values())
        if not any((record.type, subject) in answered for subject in subjects):
            for key, group in own.items():
                groups.setdefault(key, group).members.append((entry, record))
    return sorted(
        groups.values(), key=lambda g: (-len(g.members), -g.alone, g.kind != "word", g.cause)
    )


def _groups_of(entry: Entry, record: Record, spec: Spec) -> list[Group]:
    found = [*_shared(entry, record), *_of_fields(record, spec)]
    if not found:
        doubt = _PARTICULARS.sub(
            lambda m: "" if m[0][0] == " " else "…", record.reason.split("; ")[0]
        )
        found.append(Group("alike", record.type, doubt))
    return found


def _shared(entry: Entry, record: Record) -> Iterator[Group]:
    # What a reviewer has touched is no longer as the reader described it.
    for cause in [] if record.decision else causes_of(record):
        if cause.kind == "word":
            yield Group("word", record.type, cause.word)
        yield Group(
            "place", record.type, cause.place, entry, doubt="" if cause.place else cause.word
        )


def _of_fields(record: Record, spec: Spec) -> Iterator[Group]:
    kind = spec.records.get(record.type)
    for name, read in record.fields.items():
        if not (kind and name in kind.fields and (text := printed(read.evidence))):
            continue
        wanted = kind.fields[name]
        if wanted.type == "class" and read.state == "unbacked" and QUANTITIES not in kind.readers():
            yield Group("word", record.type, text, column=name)
        date = parse_date(text) if wanted.type == "date" else None
        if date and date.doubt and date.doubt in record.reason:
            yield Group("order", record.type, name)
