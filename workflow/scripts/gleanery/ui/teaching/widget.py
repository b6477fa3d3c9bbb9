"""The Teach page as the output of a notebook's cell."""

from __future__ import annotations

from typing import Any

import anywidget
import pandas as pd
import traitlets

from gleanery.model.errors import GleaneryError
from gleanery.teach.examples import Value
from gleanery.ui.teaching.board import SCRIPT, STYLE, Board

MOUNT = """
export default {
  render({ model, el }) {
    const board = new Board(el);
    const show = () => board.show(model.get("view"), (action) => model.send(action));
    model.on("change:view", show);
    show();
  },
};
"""


class Teacher(anywidget.AnyWidget):
    """Made by `Corpus.teach`. Each mark is saved in the corpus's spec at once."""

    _esm, _css = SCRIPT + MOUNT, STYLE
    view = traitlets.Dict().tag(sync=True)

    def __init__(self, board: Board) -> None:
        super().__init__(view=board.view())
        self._board = board
        self.on_msg(lambda _widget, action, _buffers: self._act(action))

    def mark(self, file: str, /, **values: object) -> None:
        """Say what a document prints, as you would type it; `None` where a field is blank."""
        sample, session = self._board.sample(file), self._board.session
        for name, value in values.items():
            session.mark(sample, name, Value("" if value is None else str(value)))
        self._act({"do": "open", "file": file, "turn": f"{self.view['turn']}+"})
        misses = session.outcome.misses if session.outcome else []
        if lost := [miss for miss in misses if miss.file == file and miss.field in values]:
            raise GleaneryError("\n".join(map(str, lost)))

    @property
    def corpus(self) -> str:
        """The name of the corpus that is taught."""
        return self._board.session.course.settings.corpus

    @property
    def table(self) -> pd.DataFrame:
        """What the spec reads now, in the documents that are taught from."""
        outcome = self._board.session.outcome
        return pd.DataFrame(
            {"file": sample.file, "status": record.status}
            | {name: field.value for name, field in record.fields.items()}
            for sample, records in (outcome.records.items() if outcome else ())
            for record in records
        )

    def _act(self, action: dict[str, Any]) -> None:
        self._board.act(action)
        self.view = self._board.view()
