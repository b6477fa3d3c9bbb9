"""Text for messages."""

PROBLEMS_SHOWN = 10


def printable(text: object) -> str:
    """Without line breaks, or the control characters by which a document could steer a terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in str(text))


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
