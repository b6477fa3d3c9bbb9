"""What all browser tabs of one app share."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from gleanery.extract.review.decide import Reviewer
from gleanery.extract.review.decisions import DecisionStore
from gleanery.extract.spec.load import load_spec
from gleanery.extract.spec.model import Spec
from gleanery.index.search import Searcher
from gleanery.model.catalog import stamp_of
from gleanery.model.settings.root import Settings
from gleanery.ui.app.review_queue import ReviewQueue
from gleanery.ui.app.tabs import is_open
from gleanery.ui.background import Runner
from gleanery.ui.corpus import Corpus
from gleanery.ui.project import with_own_corpus
from gleanery.ui.results import Results
from gleanery.ui.standing import Standing


class Workspace:
    """`changes` replace settings of the last run."""

    def __init__(
        self, folder: Path, changes: Mapping[str, Any], runner: Runner | None = None
    ) -> None:
        self.runner = runner or Runner()
        self._changes = changes
        self._spec: tuple[list[str], Spec] = ([], Spec())
        self.results = Results(folder)
        self.corpus = Corpus(folder)
        self.searcher = Searcher(folder)
        self.standing = Standing(self.results, DecisionStore(self.settings().store))
        self.queue = ReviewQueue(self.standing, is_open=is_open)

    def settings(self) -> Settings:
        return with_own_corpus(self.results.settings().model_copy(update=self._changes))

    def spec(self) -> Spec:
        """Read again after each run, so that it fits the records."""
        paths = self.results.paths
        stamps = [
            stamp_of(path) for path in (paths.settings, paths.records_database) if path.exists()
        ]
        if stamps != self._spec[0]:
            self._spec = stamps, load_spec(self.settings())
        return self._spec[1]

    def reviewer(self, name: str) -> Reviewer:
        return Reviewer(self.queue.store, self.spec(), name)
