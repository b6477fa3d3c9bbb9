"""Text from documents, made safe to print."""


def printable(text: object) -> str:
    """Without line breaks, or the control characters by which a document could steer a terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in str(text))
