"""The model reader takes its turn after all others, in `asking`."""

from collections.abc import Iterable

from gleanery.extract.proposal import Proposal, Source


def read(source: Source) -> Iterable[Proposal]:
    return ()
