"""What printed text looks like. A page is read before its language is known, so in all."""

import re

from gleanery.model.lexicon import lexicon_of
from gleanery.values.scales import TIMES_POWER

_WORDS = lexicon_of()

_AMOUNT = r"[<>≤≥~≈±+\-−–(\[$€£¥ ]*[.,]?\d[\d.,'’ ]*[%‰)\]*†‡$€£ ]*"
NUMBER = re.compile(rf"{_AMOUNT}(?:[-–/±]?{_AMOUNT}|{TIMES_POWER})?", re.ASCII)
MAX_NUMBER_LENGTH = 32
NO_VALUE = _WORDS.pattern(r"([$€£] ?)?[-–—−‒.…*†‡#xX]{1,3}|<parse.no_value>")
_UNIT = _WORDS.pattern(
    r" ?([kMGT]?Wh?|[MGTP]J|[mck]?m|[mk]?g|[kM]?t|m[lL]|ha|°C|<parse.scales>( [A-Z]{3}| €)?)(/a)?$"
)
YEAR = re.compile(r"(19|20|21)\d\d([-–/](\d\d){1,2})?\*{0,2}")
LEADER = re.compile(r"[.…·_]{4,}|…{2,}")
TYPED_RULE = re.compile(r"[-_=—─]{6,}")

BULLETS = "•●○◦▪▫■□◆◇❖➢➤►▶▸‣⁃·∙✓✔→⇒"
BULLET = re.compile(rf"[{BULLETS}\x01-\x08\ue000-\uf8ff\-–—−*]|o")
ENUMERATOR = re.compile(r"\(?(\d{1,3}|[a-zA-Z]|[ivx]{1,4}|[IVX]{1,4})[.)]|\[\d{1,3}\]")
SECTION_NUMBER = re.compile(
    r"([1-9]\d?|0\d?(?![.\d]\d)|[A-Z](?=\.\d))(\.\d{1,2})*\.?|[IVX]{1,4}\.|[A-Z]\."
)

CHAPTER = _WORDS.pattern(r"(?i)<parse.chapter> (\d{1,2}|[IVX]{1,4}|[A-Z])[.:]?")

_LABEL_NUMBER = r"\s*(?:[A-Z]{0,3}[-.–]?\s?\d[\w.\-–]*|(?:[IVX]+|[A-Z])\b|(?= ?:)|(?<=[A-Z]{5})\.)"
CAPTION = _WORDS.pattern(
    r"(?:<parse.before_caption> )?"
    rf"(?:(?P<table><parse.table>)|(?P<figure><parse.figure>)|<parse.exhibit>){_LABEL_NUMBER}"
)
NOTE = _WORDS.pattern(r"<parse.note>\s*[:.]|[*†‡]+\s?\w|©|<parse.own_work>")
CONTINUED = _WORDS.pattern("common.continued")


def is_number(text: str) -> bool:
    return len(text) <= MAX_NUMBER_LENGTH and NUMBER.fullmatch(text) is not None


def is_value(text: str) -> bool:
    """A number with or without a common unit, or a sign that stands where one is missing."""
    if len(text) > MAX_NUMBER_LENGTH:
        return False
    return is_number(_UNIT.sub("", text)) or NO_VALUE.fullmatch(text) is not None


def is_marker(text: str) -> bool:
    return bool(BULLET.fullmatch(text) or ENUMERATOR.fullmatch(text))


def caption_label(text: str) -> re.Match[str] | None:
    """`Table 3: Demand` has a label; the sentence `Table 3 shows the demand` has none."""
    match = CAPTION.match(text)
    if not match:
        return None
    rest = text[match.end() :].lstrip()
    goes_on = (rest[:1].islower() or rest[:1] in (",", ")")) and not match[0].endswith(".")
    return None if goes_on else match


def is_contents_title(text: str) -> bool:
    return _WORDS.has("parse.contents", text)
