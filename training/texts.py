"""Text for training lines: running prose, dictionary words, numbers, codes and foreign script."""

import random
import string
from pathlib import Path

UNKNOWN = "\ufffd"
RAISED = dict(zip("⁰¹²³⁴⁵⁶⁷⁸⁹", string.digits, strict=True))
ACCENTED = "ÄÖÜäöüßÀÁÂÅÆÇÈÉÊÍÎÑÓÔØÚàáâãåæçèéêëìíîïñòóôõøùúûýœčćęąłńřšśžżőűğışěůăČŠŽŁ"
SIGNS = "€£¥§°±µ×÷–—„“”‘’•«»‰™®©≤≥½¼¾"
ALPHABET = string.digits + string.ascii_letters + string.punctuation + " "
ALPHABET += ACCENTED + SIGNS + "".join(RAISED) + UNKNOWN
# The reader learns to call these unknown, which hands the line to the large network.
FOREIGN = [
    "бвгджзийклмнптфцчшщыьэюяБГДЖЗИЛПФЦЧШЭЮЯ",
    "αβγδεζηθλξπρστφχψωΓΔΘΛΞΠΣΦΨΩ",
    "→←↑↓⇒∑∫√∞≈≠∂∈■□▪○▲▼►◆★☐☑☒✓✔✗†‡¶¿þðđħŧ⅓⅛¢₹₽₩¡ªº¬′″∆∅⌀℃№",
]
# Ranges of Han, kana, Hangul, Devanagari, Thai, Hebrew, Arabic, Armenian and Georgian.
SCRIPTS = [(0x4E00, 0x9FA5)] * 4 + [(0x3041, 0x30FA), (0xAC00, 0xD7A3), (0x905, 0x96F)]
SCRIPTS += [(0xE01, 0xE2E), (0x5D0, 0x5EA), (0xFE8D, 0xFEFC), (0x660, 0x669), (0x531, 0x556)]
SCRIPTS += [(0x10D0, 0x10F0)]
OTHER_ACCENTED = "āēīūėįųźťďňľĺŕțţģķļņơưạảếệọộịụừắầĆŚŻŹŘĚİŞĞŐÀÙÛÔÕÃÌÒËÏȘȚșțỏủẻỉễốồổờớậặẹỹŵŷ"
SUBSCRIPTS = dict(zip("₀₁₂₃₄₅₆₇₈₉", string.digits, strict=True))
NAMED = SUBSCRIPTS | {"●": "•"}  # Printed as the one, and read as the other.
OTHER_LANGUAGES = ("french", "norm", "refranes.fortunes")  # Than English and German.
UNITS = "% % % € $ kWh MWh GWh/a t/a m² m³ km² CO₂ CO₂e °C kg ha Mio. EUR USD PJ MW kW p.a. l ml"


class Texts:
    def __init__(self, folder: Path, chance: random.Random) -> None:
        self._chance = chance
        known = set(ALPHABET)
        self._sources = []
        for path in sorted(folder.iterdir()):
            text = path.read_text("utf-8")
            words = [word for word in text.split() if known.issuperset(word)]
            if " " not in text:  # A dictionary, whose neighbours look alike.
                chance.shuffle(words)
            self._sources += [words] * (1 if path.name in OTHER_LANGUAGES else 4)

    def line(self, length: int) -> str:
        kinds = [self._prose, self._word, self._number, self._code, self._sign, self._foreign]
        mixes = [(20, 4, 2, 0.3, 1, 0.1), (1, 2, 12, 1, 2, 0.1), (1, 3, 3, 3, 1, 0.8)]
        weights = self._chance.choices(mixes, [6, 3, 1.2])[0]
        case = self._chance.choices([str, str.upper, str.title], [7, 2, 1])[0]
        text = ""
        while len(text) < length:
            kind = self._chance.choices(kinds, weights)[0]
            piece = case(kind()) if kind in kinds[:2] else kind()
            text += self._dressed(piece) + " "
        return text.strip()

    def _prose(self) -> str:
        words = self._chance.choice(self._sources)
        start = self._chance.randrange(len(words))
        return " ".join(words[start : start + self._chance.randint(1, 4)])

    def _word(self) -> str:
        return self._chance.choice(self._chance.choice(self._sources))

    def _number(self) -> str:
        chance = self._chance
        group, point = chance.choice([",.", ",.", ".,", ".,", " ,", "'.", ("", "."), ("", ",")])
        whole = f"{chance.randrange(10 ** chance.choice([1, 1, 2, 2, 3, 3, 4, 5, 6, 7, 9])):,}"
        number = whole.replace(",", group)
        if chance.random() < 0.15:
            return str(chance.randint(1900, 2060))
        if chance.random() < 0.15:
            parts = [self._digits(chance.choice([1, 2, 2, 3, 4])) for _ in range(3)]
            return chance.choice("./-:–,").join(parts[: chance.randint(2, 3)])
        if chance.random() < 0.45:
            number += point + self._digits(chance.choice([1, 1, 2, 2, 2, 3, 4]))
        forms = ["{}"] * 14 + ["-{}", "-{}", "–{}", "+{}", "({})", "${}", "$ {}", "€{}", "£{}"]
        forms += ["{}%", "{}-", "<{}", "{}*", ".{}", "{} " + chance.choice(UNITS.split())]
        return chance.choice(forms).format(number)

    def _digits(self, count: int) -> str:
        return "".join(self._chance.choices("00" + string.digits, k=count))

    def _code(self) -> str:
        pools = [
            string.ascii_uppercase,
            string.ascii_uppercase + string.digits * 3 + "-/",
            string.ascii_letters,
            string.ascii_lowercase * 2 + "./@_-" * 2 + string.digits,
            string.ascii_lowercase * 2 + ACCENTED,
            ALPHABET[:-1].replace(" ", ""),
        ]
        pool = self._chance.choice(pools)
        return "".join(self._chance.choices(pool, k=self._chance.randint(1, 9)))

    def _sign(self) -> str:
        leader = self._chance.choice([".", ".", ". ", "_", "-", "*"]) * self._chance.randint(2, 9)
        signs = [
            *string.punctuation,
            *SIGNS,
            *"--–—•●●&$///" * 4,
            *UNITS.split(),
            *[leader.strip()] * 9,
        ]
        return self._chance.choice(signs)

    def _foreign(self) -> str:
        if self._chance.random() < 0.4:
            word = self._word()
            place = self._chance.randrange(len(word))
            return word[:place] + self._chance.choice(OTHER_ACCENTED) + word[place + 1 :]
        if self._chance.random() < 0.4:
            first, last = self._chance.choice(SCRIPTS)
            codes = self._chance.choices(range(first, last + 1), k=self._chance.randint(1, 9))
            return "".join(map(chr, codes)) + self._chance.choice(["", "", "", self._digits(2)])
        pool = self._chance.choice(FOREIGN)
        count = 1 if pool == FOREIGN[-1] else self._chance.randint(1, 8)
        return "".join(self._chance.choices(pool, k=count))

    def _dressed(self, piece: str) -> str:
        if self._chance.random() > 0.2:
            return piece
        mark = "".join(self._chance.choices(list(RAISED), k=self._chance.choice([1, 1, 2])))
        forms = ["{},", "{},", "{}.", "{}.", "{}:", "{}:", "{};", "({})", "[{}]", "{})", "{}-"]
        forms += ["„{}“", "“{}”", '"{}"', "‘{}’", "{}’s", "{}" + mark, "{}-" + self._word()]
        return self._chance.choice([*forms, "{}/" + self._word()]).format(piece)
