"""The names on a page, each with the signs of whose it is: its caption, place and details."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from statistics import median

from gleanery.extract.geometry.phrase import Phrase
from gleanery.extract.geometry.sheet import Sheet
from gleanery.extract.readers.form.roles.mentions import caption_of, has_digit, phrase_above
from gleanery.model.lexicon import Lexicon
from gleanery.model.record import Evidence
from gleanery.values.dates import find_dates
from gleanery.values.names import (
    POSTCODE,
    currencies_of_country,
    hosts_in,
    is_address,
    is_name,
    legal_form,
    names_in,
)

SIGNS_OF_CAPTIONS = {"sender": "named as the sender", "payee": "payee", "recipient": "recipient"}
# In points from the top. The window of an envelope starts below it.
LETTERHEAD, WINDOW = 100, 125
# In shares of a page.
FOOTER = 0.85
# In heights of a line.
WIDEST_GAP, GAP_UNDER_CAPTION, LARGE, SLIP = 1.3, 3, 1.2, 8
MOST_LINES = 8
# Characters after a town in which a date makes it a dateline.
DATELINE = 26


@dataclass(eq=False)
class Name:
    phrase: Phrase
    start: int
    end: int
    signs: set[str] = field(default_factory=set)
    block: list[Phrase] = field(default_factory=list)
    rest: list[Phrase] = field(default_factory=list)
    """The line into which it wraps."""

    @property
    def text(self) -> str:
        return " ".join([self.phrase.text[self.start : self.end], *(p.text for p in self.rest)])

    def evidence(self) -> list[Evidence]:
        rest = [piece for line in self.rest for piece in line.evidence(0, len(line.text))]
        return self.phrase.evidence(self.start, self.end) + rest


class NamesOnPage:
    def __init__(self, sheet: Sheet, lexicon: Lexicon, is_first: bool) -> None:
        self._sheet, self._lexicon, self._is_first = sheet, lexicon, is_first
        self._size = median([phrase.size for phrase in sheet.phrases] or [0])
        self.of_recipient: set[Phrase] = set()
        """The lines under the captions of the recipient, once the names are read."""
        self._captions = {p: found for p in sheet.phrases if (found := self._caption(p))}

    @property
    def names_recipient(self) -> bool:
        return any(meaning == "recipient" for meaning, _ in self._captions.values())

    def names(self) -> list[Name]:
        names = {phrase: list(self._names_in(phrase)) for phrase in self._sheet.phrases}
        names |= {line: [name] for own in names.values() for name in own for line in name.rest}
        for phrase, (meaning, _) in self._captions.items():
            self._introduce(phrase, meaning, names)
        for phrase in self._sheet.phrases:
            self._mark_addressed(phrase, names)
        found = list(dict.fromkeys(name for own in names.values() for name in own))
        top = LETTERHEAD * self._is_first
        heads = [name for name in found if name.phrase.box.y0 < top and self._is_free(name)]
        for name in heads:
            if "legal form" in name.signs or not any(name.phrase in h.block[1:] for h in heads):
                name.signs.add("letterhead")
        for name in heads[:1]:
            if self.names_recipient and self._is_proper(name):
                name.signs.add("the other party")
        addressed = [name for name in found if "address" in name.signs and self._is_first]
        for first in (name for name in addressed[:1] if name.phrase.box.y0 < WINDOW):
            others = [name for name in addressed if name.phrase not in first.block]
            if others and first.phrase.box.y1 < others[0].phrase.box.y0 < self._sheet.box.y_mid:
                first.signs.add("first address")
        theirs = min((line.box.y_mid for line in self.of_recipient), default=0)
        for first in addressed[:1]:
            if first.phrase.box.y0 < theirs and self._is_free(first):
                first.signs.add("before the recipient")
        for name in (name for name in found if "return address" in name.signs):
            self._mark_window(name, names)
        return found

    def _is_free(self, name: Name) -> bool:
        """A caption that is not known may as well announce the recipient."""
        above = phrase_above(self._sheet, name.phrase.box)
        return not name.start and not (above and above.text.endswith(":"))

    def _is_proper(self, name: Name) -> bool:
        """Several capitalised words, none of which is a word of bills."""
        words = name.text.split()
        unknown = caption_of(name.text, self._lexicon, "invoice").unknown
        return unknown == len(words) > 1 and all(word[0].isupper() for word in words)

    def _caption(self, phrase: Phrase) -> tuple[str, int] | None:
        """The party that a phrase introduces, and where the name may start."""
        head, colon, _ = phrase.text.partition(":")
        caption = caption_of(head, self._lexicon, "invoice.parties")
        meanings = [one for one in ("recipient", "payee", "sender") if caption.says(one)]
        if meanings and not caption.unknown and not any(map(str.isdigit, head)):
            # `DE` ends many an address.
            is_code = len(head) == 2 and head.isupper() and meanings == ["sender"]
            is_plain = len(head) > 1 and head[0].isupper() and not is_code
            # The slip that goes back with the payment is `To:` the sender.
            upper = self._sheet.between(phrase.box.y0 - SLIP * phrase.box.height, phrase.box.y0)
            if len(head) < 4 and any(self._lexicon.find("invoice.slips", p.text) for p in upper):
                meanings = ["payee"]
            return (meanings[0], len(head + colon)) if colon or is_plain else None
        for meaning, match in self._lexicon.find_meanings("invoice.parties", phrase.text):
            is_marked = phrase.text[match.end() :].lstrip().startswith(":") and len(match[0]) > 4
            is_idiom = not match[0].isalpha() and len(match[0]) > 2
            if meaning in SIGNS_OF_CAPTIONS and (is_marked or is_idiom):
                return meaning, match.end()
        return None

    def _names_in(self, phrase: Phrase) -> Iterator[Name]:
        lexicon, text = self._lexicon, phrase.text
        offset = (text.find(":") + 1) * self._asks_for_name(phrase)
        offset = self._captions[phrase][1] if phrase in self._captions else offset
        offset += len(text[offset:]) - len(text[offset:].lstrip(" :."))
        for start, end in names_in(text[offset:], lexicon):
            name = Name(phrase, offset + start, offset + end)
            is_other = not legal_form(name.text, lexicon) and self._is_other(name)
            if not is_other and not lexicon.find("invoice.banks", name.text):
                name.block = self._block(phrase)
                name.rest = [
                    p for p in name.block[1:2] if end + offset == len(text) and self._wraps(name, p)
                ]
                name.signs = set(self._signs(name))
                yield name

    def _is_other(self, name: Name) -> bool:
        """A word of bills, the town of a dateline, or a part of an address."""
        phrase, after = name.phrase, name.phrase.text[name.end :]
        if any(find_dates(after[:DATELINE])):
            return True
        above = phrase_above(self._sheet, phrase.box)
        if above and phrase.gap_below(above) < 1 and not name.start and above not in self._captions:
            is_under_name = above.has_size_of(phrase) and is_name(above.text, self._lexicon)
            is_under_address = self._is_address(above.text) and LARGE * above.size > phrase.size
            if is_under_address or (is_under_name and self._is_address(phrase.text)):
                return True
        return not caption_of(name.text, self._lexicon, "invoice").unknown

    def _wraps(self, name: Name, line: Phrase) -> bool:
        """A name goes on after `and`, or into a line with little more than its legal form."""
        lexicon = self._lexicon
        rest = lexicon.pattern("invoice.legal_forms").sub("", line.text).strip(" .,")
        is_alike = line.has_size_of(name.phrase) and line.bold == name.phrase.bold
        is_long = len(name.text.split()) > 2 and line.box.width < name.phrase.box.width
        is_end = rest != line.text.strip(" .,") and len(rest.split()) <= is_long
        if legal_form(line.text, lexicon) and currencies_of_country(rest):
            return True
        is_cut = lexicon.pattern("(?:&|<common.and>)$").search(name.text)
        # Bold lines over a plain address are one name.
        is_bold = line.bold and any(not below.bold for below in name.block[2:3])
        is_more = is_end or is_cut or (is_bold and is_name(line.text, lexicon))
        return is_alike and not legal_form(name.text, lexicon) and bool(is_more)

    def _signs(self, name: Name) -> Iterator[str]:
        lexicon, phrase, sheet = self._lexicon, name.phrase, self._sheet
        if re.search(r"\b[a-zà-ÿ]{2,} $", phrase.text[: name.start]):
            # What stands around a name in a sentence is not about it.
            return iter(["legal form"] * legal_form(name.text, lexicon))
        line = " ".join([phrase.text[name.end :], *(p.text for p in self._rest_of_line(phrase))])
        lines = [line, *(other.text for other in name.block[1:])]
        text = " ".join(lines)
        is_firm, above = legal_form(name.text, lexicon), phrase_above(sheet, phrase.box, 4)
        has_address = any(map(self._is_address, lines[:4]))
        address_sizes = [other.size for other in name.block[1:][-1:]]
        is_in_line = not name.start and self._is_address(line)
        # After a town there is only its postcode.
        is_in_line &= is_firm or _has_street(line, lexicon)
        tax_number = lexicon.pattern(r"<invoice.tax_numbers>\D{0,20}\d[\d .-]{6}")
        tests = {
            "legal form": is_firm,
            "address": has_address,
            "return address": is_in_line,
            "footer": phrase.box.y0 > FOOTER * sheet.box.height and (is_firm or has_address),
            "register entry": lexicon.find("invoice.registers", text),
            "contact details": lexicon.find("invoice.contacts", text) or hosts_in(text, lexicon),
            "tax or bank number": tax_number.search(text),
            "signature": above and lexicon.find("invoice.closing", above.text),
            "large type": phrase.size > LARGE * max([self._size, *address_sizes]),
        }
        return (sign for sign, holds in tests.items() if holds)

    def _is_address(self, text: str) -> bool:
        return is_address(text, self._lexicon)

    def _rest_of_line(self, phrase: Phrase) -> Iterator[Phrase]:
        for other in self._sheet.right_of(phrase.box):
            if other.box.x0 - phrase.box.x1 > WIDEST_GAP * phrase.box.height:
                return
            yield (phrase := other)

    def _block(self, first: Phrase, gap: float = WIDEST_GAP) -> list[Phrase]:
        """A phrase and the lines under it, up to a gap or the next party."""
        block = [first]
        while len(block) < MOST_LINES and (
            below := self._sheet.next_line(block[-1].box, gap + 0.5)
        ):
            if below in self._captions:
                break
            block.append(below)
            gap = WIDEST_GAP
        return block

    def _introduce(self, caption: Phrase, meaning: str, names: dict[Phrase, list[Name]]) -> None:
        """The name is in the caption's own line, or else the first in the lines under it."""
        sheet = self._sheet
        lines = self._block(caption, GAP_UNDER_CAPTION)
        beside = [p for p in sheet.right_of(caption.box)[:1] if p not in self._captions]
        is_over = len(lines) > 1 and abs(lines[1].box.x0 - caption.box.x0) < 2 * caption.box.height
        has_party = any(names[line] or self._is_address(line.text) for line in lines[1:3])
        is_key = not is_over or lines[1].text.endswith(":") or not has_party
        if beside and not names[caption] and is_key:
            lines = self._block(beside[0])
        elif caption.text[self._captions[caption][1] :].strip(" :.") and not names[caption]:
            return
        self.of_recipient.update(lines * (meaning == "recipient"))
        # A list of keys and values has the name after or under `Name:`.
        for key in [line for line in lines[1:] if self._asks_for_name(line)][:1]:
            near = [p for p in sheet.right_of(key.box)[:1] if not p.text.endswith(":")]
            lines = [key] if names[key] else near or self._block(key)[1:2]
        # After its caption, or under it, but not after a key of another kind.
        free = [line for line in lines[:4] if ":" not in line.text or line is lines[0]]
        own = [name for line in free for name in names[line]]
        own = own if meaning == "recipient" else names[caption] or own
        firms = [name for name in own[:2] if "legal form" in name.signs]
        for name in own if meaning == "recipient" else (firms or own)[:1]:
            name.signs.add(SIGNS_OF_CAPTIONS[meaning])

    def _asks_for_name(self, line: Phrase) -> bool:
        caption = caption_of(line.text.partition(":")[0], self._lexicon, "invoice.parties")
        return caption.meanings == {"name"} and not caption.unknown

    def _mark_addressed(self, phrase: Phrase, names: dict[Phrase, list[Name]]) -> None:
        """An address with `Mrs` or `Attn` in its first or second line is the recipient's."""
        if self._lexicon.pattern("invoice.honorifics").match(phrase.text):
            above, block = phrase_above(self._sheet, phrase.box, 1.3), self._block(phrase)[:4]
            first = [above] if above and above.has_size_of(phrase) else []
            first = [line for line in first if not self._is_address(line.text)]
            own = [name for line in (*first, *block) for name in names[line]]
            is_ours = any(name.signs & {"named as the sender", "payee"} for name in own)
            if not is_ours and any(self._is_address(line.text) for line in block):
                for name in own:
                    name.signs.add("recipient")

    def _mark_window(self, sender: Name, names: dict[Phrase, list[Name]]) -> None:
        """The address under a return address is the recipient's."""
        if sender.phrase.box.y0 < self._sheet.box.height / 3:
            lines = self._block(sender.phrase, 2 * GAP_UNDER_CAPTION)[1:3]
            for name in (name for line in lines for name in names[line]):
                is_bare = "address" in name.signs and "contact details" not in name.signs
                if is_bare and name.phrase.size > sender.phrase.size:
                    name.signs.add("recipient")


def _has_street(line: str, lexicon: Lexicon) -> bool:
    return bool(lexicon.find("invoice.streets", line)) or has_digit(POSTCODE.sub("", line))
