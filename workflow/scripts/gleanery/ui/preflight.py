"""Everything that can be checked about a corpus without reading a document."""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from gleanery.extract.spec.load import load_spec
from gleanery.graph.fit import misfits
from gleanery.graph.labels import read_labels
from gleanery.graph.outline import outline
from gleanery.graph.shapes import read_rdf
from gleanery.graph.triples import Triples
from gleanery.graph.validate import Validator
from gleanery.jobs.graph_plan import load_mapping
from gleanery.model.errors import GleaneryError
from gleanery.model.settings.root import Settings
from gleanery.model.settings.unread import unread_files
from gleanery.model.text import counted

Level = Literal["ok", "warning", "error"]
Check = Callable[[Settings], Iterator[tuple[Level, str]]]


class Finding(NamedTuple):
    level: Level
    subject: str
    text: str


def preflight(settings: Settings) -> Iterator[Finding]:
    """An error would end a run; a warning says what a run would leave out."""
    checks: dict[str, Check] = {
        "files": _files,
        "spec": _spec,
        "prompts": _prompts,
        "mapping": _mapping,
        "shapes": _shapes,
    }
    errors = set()
    for subject, check in checks.items():
        try:
            for level, text in check(settings):
                yield Finding(level, subject, text)
        except GleaneryError as error:
            is_new = str(error) not in errors
            errors.add(str(error))
            yield Finding("error", subject, str(error) if is_new else "waits for the error above.")


def _files(settings: Settings) -> Iterator[tuple[Level, str]]:
    return (("warning", remark) for remark in unread_files(settings))


def _spec(settings: Settings) -> Iterator[tuple[Level, str]]:
    spec = load_spec(settings)
    yield "ok" if spec.records else "warning", f"{counted(len(spec.records), 'record type')}."
    for name, kind in spec.records.items():
        if not kind.readers():
            yield "warning", f"`{name}` has no reader, so it gives no records."
        for field, vocabulary in spec.vocabularies_of(kind).items():
            if kind.fields[field].labels and not any(vocabulary.root.values()):
                yield "warning", f"no class of `{name}.{field}` has a spelling to find it by."


def _prompts(settings: Settings) -> Iterator[tuple[Level, str]]:
    folders = settings.corpus_files("prompts")
    prompts = [path for each in folders for path in sorted(each.glob("[!.]*")) if path.is_file()]
    for path in prompts:
        try:
            is_empty = not path.read_text(encoding="utf-8").strip()
        except (OSError, UnicodeDecodeError) as error:
            raise GleaneryError(f"{path} cannot be read as UTF-8 text.") from error
        if is_empty:
            raise GleaneryError(f"{path} is empty.")
    yield "ok", f"{counted(len(prompts), 'prompt')}."


def _mapping(settings: Settings) -> Iterator[tuple[Level, str]]:
    mapping, schema = load_mapping(settings)
    yield "ok", f"{counted(len(mapping.nodes), 'kind')} of node under {mapping.base}"
    sources = {rule.source for rule in mapping.nodes.values()}
    for name in schema.types:
        if name not in sources:
            yield "warning", f"no node has `from: {name}`."


def _shapes(settings: Settings) -> Iterator[tuple[Level, str]]:
    read_labels(settings.graph.ontologies, settings.store)
    if not settings.shapes:
        yield "ok", "none are set, so there will be no graph.valid.ttl."
        return
    shapes = read_rdf(settings.shapes, settings.store)
    classes = outline(shapes)
    Validator(shapes, Triples())
    found = list(misfits(*load_mapping(settings), classes))
    yield "ok", f"they describe {len(classes)} {'class' if len(classes) == 1 else 'classes'}."
    yield from (("warning", misfit) for misfit in found)
