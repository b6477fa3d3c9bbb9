"""Text for a terminal."""

from collections.abc import Iterable, Sequence


def printable(text: object) -> str:
    """Without line breaks, or the control characters by which a document could steer a terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in str(text))


def format_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [[printable(cell) for cell in row] for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)
