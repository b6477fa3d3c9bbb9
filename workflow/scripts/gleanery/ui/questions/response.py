"""The answer to a question."""

from dataclasses import dataclass
from html import escape
from textwrap import indent

import pandas as pd

NO_ANSWER = "The documents do not answer this."


@dataclass(frozen=True, repr=False)
class Response:
    """Four tables, each with `file`, `page` and `text`. `Corpus.show` draws any of their rows."""

    question: str
    records: pd.DataFrame
    """Accepted records that answer it."""
    statements: pd.DataFrame
    """What the model says, each with a `quote` that was found in its `box`."""
    passages: pd.DataFrame
    """Where search finds its subject."""
    notes: list[str]
    calculations: pd.DataFrame
    """A derived measure and the values that it is made of; `origin` tells which a row is."""

    @property
    def found(self) -> bool:
        return any(len(table) for table in self.parts().values())

    def parts(self) -> dict[str, pd.DataFrame]:
        return {
            "Verified records": self.records,
            "Calculated from printed values": self.calculations,
            "The model's answer": self.statements,
            "Passages": self.passages,
        }

    def __repr__(self) -> str:
        lines = [] if self.found else [NO_ANSWER]
        for title, table in self.parts().items():
            lines += [f"{title}:"] * bool(len(table))
            for row in table.to_dict("records"):
                lines += [indent(row["text"], "  "), f"    {row['file']}, page {row['page']}"]
                lines[-1] += f": “{row['quote']}”" if "quote" in row else ""
        return "\n".join([*lines, *self.notes])

    def _repr_html_(self) -> str:
        tables = (
            f"<p><b>{title}</b></p>"
            + table.filter(["text", "quote", "file", "page"]).to_html(index=False, border=0)
            for title, table in self.parts().items()
            if len(table)
        )
        notes = self.notes if self.found else [NO_ANSWER, *self.notes]
        return "".join([*tables, *(f"<p>{escape(note)}</p>" for note in notes)])
