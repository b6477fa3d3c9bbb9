"""What a harvest depends on, at the finest grain at which it can be redone."""

import sys
from pathlib import Path

from gleanery.extract.review.decisions import DecisionStore
from gleanery.extract.spec.load import load_spec
from gleanery.extract.spec.model import Spec
from gleanery.jobs.fingerprint import content_digest, digest
from gleanery.jobs.plan import Plan
from gleanery.model.errors import GleaneryError
from gleanery.model.files import write_if_changed


def planned_spec(plan: Plan) -> Spec:
    """The corpus's spec, or the end of the run with a message and no traceback."""
    try:
        spec = load_spec(plan.settings)
        parts_digest(spec)
    except GleaneryError as error:
        sys.exit(f"gleanery: {error}")
    return spec


def harvest_stamp(plan: Plan, spec: Spec) -> Path:
    """An input file that changes with the spec and with the review decisions.

    They are not in the stage's fingerprint, which is in every cache key: a new decision or field
    starts the jobs again, but these restore all that it does not touch.
    """
    path = plan.settings.paths.work / "harvest.stamp"
    if plan.is_launcher:
        decisions = [file.name for file in DecisionStore(plan.settings.store).files()]
        write_if_changed(path, digest(parts_digest(spec), type_digests(spec), decisions).encode())
    return path


def parts_digest(spec: Spec) -> str:
    examples = [Path(path) for kind in spec.documents.values() for path in kind.examples]
    for path in examples:
        if not path.is_file():
            raise GleaneryError(f"The spec names the example {path}, which is no file.")
    kinds = {name: kind.model_dump(exclude={"examples"}) for name, kind in spec.documents.items()}
    counts = [len(kind.examples) for kind in spec.documents.values()]
    return digest(kinds, counts, content_digest(examples))


def type_digests(spec: Spec) -> dict[str, str]:
    """For each record type, all of the spec that its readers see. They do not see questions."""
    digests: dict[str, str] = {}
    for name, kind in spec.records.items():
        definition = kind.model_dump(mode="json", exclude={"fields": {"__all__": {"question"}}})
        parent = digests.get(kind.parent or "")
        digests[name] = digest(name, definition, spec.vocabularies_of(kind), parent)
    return digests
