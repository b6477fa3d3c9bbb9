"""What became of the rows that were left out or are faulty."""

from collections import Counter
from dataclasses import dataclass, field

from gleanery.model.files import write_csv, write_if_changed
from gleanery.model.paths import Paths

NOTES_CSV = "register_notes.csv"
LEFT_OUT, WARNING = "left_out", "warning"


@dataclass
class Notes:
    _rows: list[tuple[int, str, str]] = field(default_factory=list)
    _remarks: dict[str, str] = field(default_factory=dict)

    def leave_out(self, line: int, reason: str) -> None:
        self._rows.append((line, LEFT_OUT, reason))

    def warn(self, line: int, reason: str) -> None:
        self._rows.append((line, WARNING, reason))

    def remark(self, text: str, details: str = "") -> None:
        """Something about the register as a whole. The terminal is spared the details."""
        self._remarks[text] = f"{text}: {details}" if details else text

    def summary(self) -> list[str]:
        left_out = Counter(reason for _, kind, reason in self._rows if kind == LEFT_OUT)
        lines = [f"{_rows(count)} left out: {reason}" for reason, count in left_out.most_common()]
        if warned := {line for line, kind, _ in self._rows if kind == WARNING}:
            first = min(note for note in self._rows if note[1] == WARNING)
            lines.append(f"{_rows(len(warned))} with a warning, first line {first[0]}: {first[2]}")
        return [*lines, *self._remarks]

    def report(self, paths: Paths) -> None:
        """List the notes in the results, and leave their counts for the run's closing summary."""
        rows = [*(("", WARNING, remark) for remark in self._remarks.values()), *sorted(self._rows)]
        write_csv(paths.root / NOTES_CSV, ["line", "kind", "reason"], rows)
        lines = [f"Register (all in {NOTES_CSV}):", *self.summary()] if rows else []
        write_if_changed(paths.notes / "register.txt", "\n  ".join(lines).encode())


def _rows(count: int) -> str:
    return "1 row" if count == 1 else f"{count:,} rows"
