"""A corpus's `answers.yaml`: what reviewers have said about many records at once."""

from __future__ import annotations

import datetime
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from pydantic import Field, model_validator

from gleanery.extract.spec.base import SpecModel, Texts
from gleanery.model.files import require_known_version
from gleanery.model.yaml_file import YamlFile

if TYPE_CHECKING:
    from gleanery.extract.spec.model import Spec

ANSWERS_FILE = "answers.yaml"
FORMAT_VERSION = 1
QUANTITIES = "quantities"
KEYS_OF_FORMS = {
    "word": {"word", "means"},
    "field": {"field", "day_first"},
    "file": {
        *("file", "sha256", "place", "page", "box", "doubts"),
        *("column", "values", "narrows", "apart", "times", "refuse"),
    },
}
NEEDED = {"word": {"means"}, "field": {"day_first"}, "file": {"sha256", "doubts"}}


class Answer(SpecModel):
    """About a `word`, about a date `field`, or about a place in a `file`."""

    record: str
    word: str = ""
    means: dict[str, str] = {}
    field: str = ""
    day_first: bool | None = None
    file: str = ""
    sha256: str = Field("", pattern="^([0-9a-f]{12,64})?$")
    place: str = ""
    page: int | None = None
    box: tuple[float, float, float, float] | None = None
    doubts: Texts = []
    column: str = ""
    values: dict[str, bool | int | float | datetime.date | str | None] = {}
    narrows: bool = True
    apart: str = ""
    times: Decimal = Field(Decimal(1), gt=0)
    refuse: bool = False
    by: str = ""
    date: datetime.date | None = None
    note: str = ""

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        if not (form := next((key for key in KEYS_OF_FORMS if getattr(self, key)), "")):
            raise ValueError("an answer names a `word`, a `field` or a `file`")
        others = (keys for name, keys in KEYS_OF_FORMS.items() if name != form)
        for key in sorted(self.model_fields_set & set().union(*others)):
            raise ValueError(f"an answer about a `{form}` has no `{key}`")
        for key in sorted(NEEDED[form] - self.model_fields_set):
            raise ValueError(f"an answer about a `{form}` needs `{key}`")
        if bool(self.box) != bool(self.page):
            raise ValueError("`page` and `box` go together")
        return self


class _AnswersFile(SpecModel):
    format_version: int = FORMAT_VERSION
    answers: list[Answer] | None = None


def read_answers(files: Iterable[Path]) -> Iterator[tuple[str, Answer]]:
    """Each with its file and line. Of files that extend each other, the last comes first."""
    for path in reversed([*files]):
        file = YamlFile.read(path)
        if isinstance(version := file.data.get("format_version"), int):
            require_known_version(path, version, FORMAT_VERSION)
        for number, answer in enumerate(file.validate(_AnswersFile).answers or []):
            yield file.where(["answers", number]), answer


def as_spec(answer: Answer, spec: Spec, added: Mapping[str, Any]) -> Mapping[str, Any]:
    """What it adds to the spec, after what others have `added`. One on a place adds nothing."""
    kind = spec.records[answer.record]
    if answer.field:
        dates = {answer.field: {"day_first": answer.day_first}}
        return {"records": {answer.record: {"fields": dates}}}
    if answer.word and QUANTITIES in kind.readers():
        read = {QUANTITIES: {"answers": {answer.word: answer.means}}}
        return {"records": {answer.record: {"read": read}}}
    spelt = {}
    for field, class_id in answer.means.items():
        name = kind.vocabulary_names()[field]
        earlier = added.get("vocabularies", {}).get(name, {})
        spellings = earlier.get(class_id, spec.vocabularies[name].root[class_id])
        spelt[name] = {class_id: [*spellings, answer.word]}
    return {"vocabularies": spelt} if spelt else {}
