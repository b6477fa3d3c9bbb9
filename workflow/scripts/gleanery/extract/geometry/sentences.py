"""Where sentences end."""

import re
from collections.abc import Iterator

from gleanery.model.lexicon import Lexicon, lexicon_of

LOOK_BACK = 24  # Characters that may hold an abbreviation.

# What follows is a capital, a year, a percentage or a clause's number; or a list's item starts.
_STOP = re.compile(r"[.!?][)\"“”»]? (?=[„“\"«(¿¡]?[A-ZÀ-Þ]|\d{4} |\d+\. |[\d.,]+ ?%)| [•■▪] |\n")
# A lone `t` is tonnes, and a letter after a slash or in `CO2-e` part of another unit.
_INITIAL = r"(?<![\w/])(?<!\d-)(?<!/ )(?!t)[^\W\d]"


def sentences(text: str, lexicon: Lexicon | None = None) -> Iterator[tuple[int, int]]:
    """The start and end of each sentence, without its stop. By default in any language."""
    lexicon = lexicon or lexicon_of()
    goes_on = lexicon.pattern(rf"(?:<common.abbreviations>|{_INITIAL})$")
    reference = lexicon.pattern(r"<common.numbered> \d+$")
    start = 0
    for stop in _STOP.finditer(text):
        before = text[max(stop.start() - LOOK_BACK, 0) : stop.start()]
        if stop[0][0] != "." or reference.search(before) or not goes_on.search(before):
            yield start, stop.start()
            start = stop.end()
    if start < len(text):
        yield start, len(text)
