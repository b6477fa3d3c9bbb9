"""What printed text looks like, in English and German."""

import re

_AMOUNT = r"[<>≤≥~≈±+\-−–(\[$€£¥ ]*[.,]?\d[\d.,'’ ]*[%‰)\]*†‡$€£ ]*"
NUMBER = re.compile(rf"{_AMOUNT}(?:[-–/±]?{_AMOUNT})?", re.ASCII)
MAX_NUMBER_LENGTH = 32
NO_VALUE = re.compile(r"([$€£] ?)?[-–—−‒.…*†‡#xX]{1,3}|n\.?/?a\.?|k\. ?A\.", re.IGNORECASE)
_UNIT = re.compile(
    r" ?([kMGT]?Wh?|[MGTP]J|[mck]?m|[mk]?g|[kM]?t|m[lL]|ha|°C|M(io|rd)\.( [A-Z]{3}| €)?)(/a)?$"
)
YEAR = re.compile(r"(19|20|21)\d\d([-–/](\d\d){1,2})?\*{0,2}")
LEADER = re.compile(r"[.…·_]{4,}|…{2,}")
TYPED_RULE = re.compile(r"[-_=—─]{6,}")

BULLETS = "•●○◦▪▫■□◆◇❖➢➤►▶▸‣⁃·∙✓✔→⇒"
BULLET = re.compile(rf"[{BULLETS}\ue000-\uf8ff\-–—−*]|o")
ENUMERATOR = re.compile(r"\(?(\d{1,3}|[a-zA-Z]|[ivx]{1,4}|[IVX]{1,4})[.)]|\[\d{1,3}\]")
SECTION_NUMBER = re.compile(
    r"([1-9]\d?|0\d?(?![.\d]\d)|[A-Z](?=\.\d))(\.\d{1,2})*\.?|[IVX]{1,4}\.|[A-Z]\."
)

CHAPTER = re.compile(
    r"(chapter|kapitel|part|teil|appendix|annex|anhang|anlage) (\d{1,2}|[IVX]{1,4}|[A-Z])[.:]?",
    re.IGNORECASE,
)

_TABLE = r"Table|Tabelle|Tab\.|Übersicht"
_FIGURE = r"Figure|Fig\.|Abbildung|Abb\.|Chart|Diagramm?|Graph|Grafik|Bild|Map|Karte|Schaubild"
_LABEL_NUMBER = (
    r"\s*(?:(?-i:[A-Z]{0,3})[-.–]?\s?\d[\w.\-–]*|(?-i:[IVX]+|[A-Z])\b|(?=:)|(?<=(?-i:TABLE))\.)"
)
CAPTION = re.compile(
    rf"(?:Supplementary |Appendix )?(?:(?P<table>{_TABLE})|(?P<figure>{_FIGURE})|Exhibit)"
    rf"{_LABEL_NUMBER}",
    re.IGNORECASE,
)
NOTE = re.compile(
    r"(Sources?|Notes?|Quellen?|Anmerkung(en)?|Hinweise?|Datenquelle)\s*[:.]|[*†‡]+\s?\w|©"
    r"|eigene (Darstellung|Berechnung)",
    re.IGNORECASE,
)
_CONTENTS_TITLE = re.compile(
    r"(table of )?contents|list of (figures|tables)|inhalt"
    r"|(inhalts|abbildungs|tabellen)(verzeichnis|übersicht)",
    re.IGNORECASE,
)
CONTINUED = re.compile(r"\b(continued|cont\.|cont'd|Fortsetzung|Forts\.)", re.IGNORECASE)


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
    return _CONTENTS_TITLE.fullmatch(text) is not None
