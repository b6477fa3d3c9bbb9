"""The pages from which the types of documents are learnt."""

from collections.abc import Iterator
from pathlib import Path

from gleanery.extract.bundles.classify import Example, examples_of
from gleanery.extract.review.decisions import DecisionStore
from gleanery.extract.spec.model import Spec
from gleanery.model.document import read_document
from gleanery.model.files import sha256_of
from gleanery.model.paths import Paths


def examples_in_files(spec: Spec, paths: Paths) -> Iterator[Example]:
    for name, kind in spec.documents.items():
        for path in kind.examples:
            yield from examples_of(name, read_document(paths.example(sha256_of(Path(path)))).pages)


def decided_examples(spec: Spec, store: DecisionStore) -> Iterator[Example]:
    """Of the decisions on parts that start on the same page, the latest teaches."""
    decisions = store.read(subject="part")[0]
    latest = {(each.sha256, each.part.first_page): each for each in decisions if each.part}
    for decision in latest.values():
        if decision.part and decision.part.type in spec.documents:
            for position, terms in enumerate(decision.page_terms):
                yield Example(decision.part.type, frozenset(terms), is_first=position == 0)
