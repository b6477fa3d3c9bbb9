"""The language of a text, by its most common words."""

from collections import Counter
from collections.abc import Iterable

MIN_HITS = 3

_COMMON = {
    "en": "the and of to for with that this are from by be which or at",
    "de": "der die und das den von zu mit für ist im auf nicht eine werden dem bei",
    "fr": "le les et du une pour dans est sur au qui par aux",
    "es": "el los las y por con para se como más su",
    "it": "il di che della sono gli nel delle dei alla è",
    "nl": "het een van voor zijn op niet aan wordt ook naar",
}
_LANGUAGE_OF = {word: code for code, words in _COMMON.items() for word in words.split()}


def language_of(words: Iterable[str]) -> str:
    """A two-letter code, or nothing where the text does not tell."""
    hits = Counter(filter(None, map(_LANGUAGE_OF.get, words)))
    return next((code for code, count in hits.most_common(1) if count >= MIN_HITS), "")
