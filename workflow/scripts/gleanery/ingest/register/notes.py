"""What became of the rows that were left out or are faulty."""

import sys
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from gleanery.model.files import write_csv

NOTES_CSV = "register_notes.csv"
LEFT_OUT, WARNING = "left_out", "warning"


@dataclass
class Notes:
    _rows: list[tuple[int, str, str]] = field(default_factory=list)
    _remarks: list[str] = field(default_factory=list)

    def leave_out(self, line: int, reason: str) -> None:
        self._rows.append((line, LEFT_OUT, reason))

    def warn(self, line: int, reason: str) -> None:
        self._rows.append((line, WARNING, reason))

    def remark(self, text: str) -> None:
        """Something about the register as a whole."""
        self._remarks.append(text)

    def summary(self) -> list[str]:
        left_out = Counter(reason for _, kind, reason in self._rows if kind == LEFT_OUT)
        lines = [f"{_rows(count)} left out: {reason}" for reason, count in left_out.most_common()]
        if warned := {line for line, kind, _ in self._rows if kind == WARNING}:
            first = min(note for note in self._rows if note[1] == WARNING)
            lines.append(f"{_rows(len(warned))} with a warning, first line {first[0]}: {first[2]}")
        return lines + self._remarks

    def report(self, results: Path) -> None:
        """Count the notes on the terminal, and list them in the results."""
        rows = [*(("", WARNING, remark) for remark in self._remarks), *sorted(self._rows)]
        write_csv(results / NOTES_CSV, ["line", "kind", "reason"], rows)
        for line in [*self.summary(), f"see {results / NOTES_CSV}"] if rows else []:
            print(f"register: {line}", file=sys.stderr)


def _rows(count: int) -> str:
    return "1 row" if count == 1 else f"{count:,} rows"
