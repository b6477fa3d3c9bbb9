"""The little that the readers know of German and English grammar."""

from __future__ import annotations

import re

_FUNCTION_WORDS = """
der die das den dem des ein eine einer einem einen eines und oder bzw sowie in im an am auf aus
bei beim bis für mit nach von vom zu zum zur über unter durch je pro ohne um ab als wie davon
darunter daran dabei damit dadurch daher dafür daneben danach dann demnach somit also auch
außerdem zudem hinzu hiervon hierbei hierfür während wobei laut gemäß trotz aufgrund infolge
anhand dank wegen zwischen gegenüber seit vor alle aller allen alles es er sie wir dies diese
dieser diesem diesen dieses so noch nur schon bereits heute derzeit zurzeit zuletzt zunächst
inkl incl inklusive einschließlich including
zusammen insgesamt rund etwa ca knapp gut fast weitere weiteren dagegen hingegen jedoch aber
sowohl folgende folgenden nachfolgende ausgehend verglichen bezogen allein ist sind wird a
wenn falls weil da obwohl sofern sollte werden wurden ferner weiterhin darüber daraus darin hinzu
demgegenüber damals früher später danach anfangs zuvor erst ebenso ebenfalls hierdurch deshalb
deswegen trotzdem dennoch allerdings andererseits einerseits innerhalb gefolgt summiert ihr ihre
the an of and or for by to from at on with as per all it its this these that in total overall
while which about around between since compared according thereof without after before under
over during through despite if when although because however then today here we they is are
was were together
"""
FUNCTION_WORDS = frozenset(_FUNCTION_WORDS.split())

_ARTICLE = r"(?:d(?:e[mnrs]|ie|as)|ein(?:e[mnrs]?)?|the|an?)"
_ADJECTIVES = rf"(?:(?!{_ARTICLE} )[a-zäöüß]+e[mnrs]? ){{0,3}}"
_NOUN = r"[A-ZÄÖÜ][\w-]*"
_NOUN_PHRASE = rf"(?:{_ARTICLE} )?{_ADJECTIVES}{_NOUN}"
_CHAIN = rf"{_NOUN_PHRASE}(?:(?:,? und| oder| sowie| de[rs]| von|,| ?/) ?{_ADJECTIVES}{_NOUN})*"
YEAR = r"(?:19[5-9]\d|20\d\d|2100)"

# What these phrases name is not what the value is about.
COMPARISON = re.compile(
    r"\b(?i:gegenüber|gg[üu]\.?|seit|im vergleich (?:zu[mr]?|mit)|verglichen mit|bezogen auf"
    r"|im gegensatz zu[mr]?|als (?:noch )?(?:im|in)|als(?= \d)|zu(?= \d)|vs\.?|since|than in"
    rf"|compared (?:to|with)|relative to) (?:{_NOUN_PHRASE}(?: {_NOUN})? ?)?(?:{YEAR}\b)?"
)
INCLUSION = re.compile(rf"\b(?i:in[kc]l\.|inklusive|einschlie(?:ß|ss)lich|including) {_CHAIN}")
EXCLUSION = re.compile(
    rf"\b(?i:au(?:ß|ss)er|ohne|ex[kc]l\.|exklusive|abzüglich|excluding|except) (?:{_CHAIN}|\w+)"
)
CIRCUMSTANCE = re.compile(
    r"\b(?i:nach|laut|gemä(?:ß|ss)|trotz|aufgrund|infolge|anhand|dank|wegen|unter|quelle:"
    rf"|auf (?:der )?(?:basis|grundlage)|im (?:rahmen|zuge))(?: von)? {_CHAIN}"
    r"|\b(?i:by|according to) \w+(?: and \w+)?"
)
ATTRIBUTE = re.compile(rf" (?:de[rs]|für|von|zu[mr]|im|in|aus) (?:{_ARTICLE} )?{_ADJECTIVES}")
GENITIVE = re.compile(rf" (?:de[rs]|von|zu[mr]|of(?: the)?) {_ADJECTIVES}")
PERCENT_OF = re.compile(rf"(?:%|Prozent|percent){GENITIVE.pattern}$")
ENGLISH_NOUN = re.compile(r"\b(?:of|for|in the) (?:the |all )?$")
ABSTRACT_NOUN = re.compile(r"\w{3,}(?:ung|heit|keit|tion|nis|yse|bilanz|daten)(?:e?n|sen?)?")
# Words that point back at something narrower; "this year" and "this scenario" do not.
ANAPHOR = re.compile(
    r"\b(?i:hier|dort|hierfür|dafür|dies|diese[mnrs]?|das (?:entspricht|sind)|there|these|this)\b"
    r"(?! (?:\w*(?i:szenario|jahr|scenario|year)|Wert|Zeit|Grundlage|Basis|Annahme))"
)
# Some of many, named by the second group: "die zehn größten Verbraucher", "ein Teil der Haushalte".
SUBSET = re.compile(
    r"\b((?i:(?:grö(?:ß|ss)|kleins|wichtigs|bedeutends|stärks|ältes|neues|jüngs|\w*intensivs|meis)"
    r"te[mnrs]?|(?:einig|manch|viel|wenig|ausgewählt|restlich)e[mnr]?"
    r"|(?<!de[nr] )(?<!die )einzelne[nr]?|(?:gro(?:ß|ss))?teile? de[rs]|(?:hälfte|drittel) der))"
    rf" {_ADJECTIVES}(?!Jahr)({_NOUN})"
)
# The group is the last adjective before a noun.
DESCRIBED = re.compile(
    rf"\b(?i:{_ARTICLE}|auf|in|im|für|bei|von|vom|aus) {_ADJECTIVES}"
    rf"(?!{_ARTICLE} )([a-zäöüß]{{3,}}e[mnrs]?) (?=[A-ZÄÖÜ])"
)
OTHER_YEAR = re.compile(r"\b(?:Jahre?n?|years?) (zuvor|davor|später|früher|danach|earlier|later)\b")
# Of these, the largest is a whole class or the value itself.
RANKED = re.compile(
    r"(?i)(?:teil|beitrag|sektor|träger|gruppe|bereich|rolle|wert|quelle|posten)\w{0,2}$"
)
EQUATES = re.compile(r"\b(?:ist|sind|war|waren|als|bleib(?:t|en)|(?:stell|bild)e?(?:t|n|ten?))\b")
NAME = re.compile(r":? ?[„“\"«»]?((?:\d{1,2}\b|[A-ZÄÖÜ][\w-]*)(?::? [A-ZÄÖÜ][\w-]*){0,2})")
SETS_A_YEAR = re.compile(
    r"\b(?:bezieh|bezog|gelten|gilt|Stand\b|Daten|Angaben|Werte|Zahlen|\w+jahr\b|refer)"
)
NAMED_YEAR = re.compile(
    rf"\b([A-Z]\w+jahr)(?:e?s)?\b(?:(?: ist| war|:)?(?: das Jahr)? \(?({YEAR})\b)?"
)
NAMES_A_YEAR = re.compile(r"\b(?i:\w*jahre?s?|bis|in|für|year|by) $")

# Around a number.
BY = re.compile(
    r"\b(?:um|by|minus|plus|zusätzliche?n?)(?: (?:weitere|insgesamt|jährlich|lediglich|nur|noch"
    r"|rund|etwa|ca\.|knapp|gut|fast|bis zu|mehr als|über|a further|about|around|up to))* $"
)
MORE_OR_LESS = re.compile(
    r" ?(?:mehr|weniger|höher|niedriger|geringer|tiefer|(?:über|unter) de[mnr]|darüber|darunter"
    r"|more|less|higher|lower|above|below)\b"
)
_HEDGES = r"(?: (?:insgesamt|noch|nur|rund|etwa|ca\.|knapp|gut|fast|heute|derzeit|aktuell|about))*"
FROM = re.compile(rf"\b(?:von|from){_HEDGES}(?: (?:im Jahre? )?{YEAR}(?: mit)?)? $")
TO = re.compile(rf"\b(?:auf|to){_HEDGES} $")
AT = re.compile(rf"\b(?:bei|at){_HEDGES} $")
UNTIL = re.compile(r"\b(?i:bis|by|until)(?: (?:zum|ins) \w+)? $")
SHARES_A_UNIT = re.compile(
    rf"(?: \({YEAR}\)| (?:im Jahre?|in) {YEAR})?(?:,| und| bzw\.| auf| über| and| to){_HEDGES} "
)
NUMBERED = re.compile(r"\b(?:[A-ZÄÖÜ][\w-]+\.?) $")
BETWEEN = re.compile(r"\b(?:zwischen|between) $")
MODAL = re.compile(
    r"\b(?:k[öo]nnten?|kann|können|würden?|wären?|lie(?:ß|ss)en?|lässt|lassen|müssten?|falls|wenn"
    r"|could|would|might|can|if)\b"
)
NEGATION = re.compile(r"\b(?:nicht|keine?[mnrs]?|statt|anstatt|anstelle|not|instead)\b")

SUBORDINATE = re.compile(r",(?= (?:während|wobei|was|davon|darunter|wovon|while|of which)\b)")
# Between two numbers of one sentence, from the firmest break to the weakest.
BREAKS = tuple(
    re.compile(pattern)
    for pattern in (
        r";",
        SUBORDINATE,
        r",(?= )",
        r" (?=(?:und|sowie|oder|bzw\.|beziehungsweise|and|or) )",
        r" (?=(?:bis|gegenüber|nach|until) )",
        r" (?=(?:auf|über|to|um) (?:[a-z.]+ ){0,2}$)",
        r" ?(?=\([^)]*$)",
    )
)
CLAUSE_END = re.compile(
    r"[;:]|,(?= )| – | und (?=[a-zäöü]+ [a-zäöü])| and (?=[a-z]+ [a-z])| \((?=vgl|siehe|see)"
)
CONTINUES = re.compile(
    r"\b(?i:(?:hier|da)von|darunter|entf(?:allen|ällt|iel|ielen)|of (?:this|which))\b"
    r"|\b(?:er|sie|it|dieser Wert|der Wert|sind es|waren es)\b|^(?:Er|Sie|It|Dieser Wert)\b"
)
PART_OF = re.compile(r"\W*(?i:davon|hiervon|darunter|dar\.|thereof|of which|of this)")
POINTS_AT_A_TABLE = re.compile(r"(?i:tabell|\btab\.|\btable|folgend|following|übersicht)|:$")
FIGURE = re.compile(r"(?:Abb(?:ildung|\.)|Fig(?:ure|\.)) ?\d+(?:[.-]\d+)*(?::|$)")
TABLE_NUMBER = re.compile(r"\b(?:Tab(?:elle|le|\.)) ?(\d+(?:[.-]\d+)*)")

_NO_NOUN = re.compile(
    r"\w+(?:lich|ig|end|isch|weise|ens|ell|iert|igt|ly)(?:e[mnrs]?)?\b"  # An adverb
    r"|\w+e[mnrs]? [A-ZÄÖÜ]"  # An adjective before its noun
    r"|\w+(?:t|en) (?:sich|man|alles|nichts|es|die|das|keine)\b"  # A verb that opens a condition
)
_PLAIN_ADJECTIVE = re.compile(
    r"(?:gesamt|hoh|höher|höchst|gering|niedrig|groß|gross|größ|gröss|klein|deutlich|wichtig"
    r"|entsprechend|zugehörig|resultierend|verbunden|verursacht|entstehend|notwendig|erforderlich"
    r"|tatsächlich|voraussichtlich|angestrebt|geschätzt|lokal|örtlich|direkt|thermisch|fossil"
    r"|dominierend|überwiegend|sinkend|steigend|konstant)(?:er|s?t)?e[mnrs]?"
)
_FALLS = re.compile(r"\bentf(?:allen|ällt|iel|ielen)\b")
_UPON = re.compile(r"\b(?i:(?:dar|hier|wor)?auf)\b")


def is_capital_by_position(text: str, position: int) -> bool:
    """Whether a word has its capital only because it opens a sentence or caption."""
    opens = not position or text.endswith((": ", "• ", "- "), 0, position)
    return opens and bool(_NO_NOUN.match(text, position))


def is_plain_adjective(word: str) -> bool:
    """Whether it says how much or which one was meant, and picks no part."""
    return word in FUNCTION_WORDS or bool(_PLAIN_ADJECTIVE.fullmatch(word))


def sums_over_years(clause: str) -> bool:
    """As in "by 2040, 800 t in all"."""
    has_span = re.search(rf"\b(?i:bis|by|until) (?:zum Jahre? )?{YEAR}", clause)
    return bool(
        has_span and re.search(r"\b(?i:insgesamt|in Summe|zusammen|in (?:all|total))\b", clause)
    )


def falls_away(text: str, start: int, end: int) -> bool:
    """What "entfällt" is lost, unless it "entfällt auf" something."""
    return bool(_FALLS.search(text, start, end)) and not _UPON.search(text)


def precedes(pattern: re.Pattern[str], text: str, position: int) -> bool:
    """Whether a pattern that ends in `$` stands right before a position."""
    return bool(pattern.search(text, max(position - 60, 0), position))
