"""Who sent a bill or letter: the name that most signs speak for, and never the recipient."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from msgspec.structs import replace
from rapidfuzz import fuzz
from rapidfuzz.utils import default_process

from gleanery.extract.geometry.phrase import Phrase
from gleanery.extract.geometry.sheet import Sheet
from gleanery.extract.proposal import Claim
from gleanery.extract.readers.form.roles.addresses import Name, NamesOnPage
from gleanery.model.lexicon import Lexicon
from gleanery.model.record import Witness
from gleanery.values.check_digits import checked_numbers
from gleanery.values.names import hosts_in, identity_of, letters_of, spellings_of

WEIGHTS = {
    "named as the sender": 4,
    "with its address under that caption": 4,
    "return address": 2,
    "letterhead": 1.5,
    "footer": 1.5,
    "payee": 1.5,
    "web or e-mail domain": 1.5,
    "register entry": 1,
    "contact details": 1,
    "signature": 1,
    "the other party": 1,
    "first address": 1,
    "tax or bank number": 0.5,
    "legal form": 0.5,
    "address": 0.5,
    "large type": 0.5,
    "printed again": 0.5,
}
# These make a line of words a name.
NAMING = {"named as the sender", "payee", "legal form", "address", "web or e-mail domain"}
NAMING |= {"tax or bank number", "signature", "the other party"}
# A recipient has these too. Where no other party is found, a name with only these may be it.
SHARED = {"address", "contact details", "tax or bank number", "legal form", "printed again"}
# Beside one of these, a party with no more than a recipient has is the recipient.
TELLING = {"named as the sender", "return address", "payee", "web or e-mail domain"}
ENOUGH_ALONE = {"web or e-mail domain"}, {"before the recipient"}, {"legal form", "printed again"}
WORTH_ASKING, ENOUGH, CLEAR_LEAD = 1.5, 2.5, 1
SHORTEST_STEM, MOST_DOMAINS = 4, 8
# In percent, of the words of the shorter name.
ALIKE = 85


@dataclass(frozen=True)
class Party:
    """Its fullest name, and the signs of all places where it is named."""

    name: Name
    signs: set[str]

    @property
    def score(self) -> float:
        return _score(self.signs)


def sender_of(sheets: Sequence[Sheet], lexicon: Lexicon) -> Claim | None:
    ranked = parties_of(sheets, lexicon)
    if not ranked or (best := ranked[0]).score < WORTH_ASKING:
        return None
    rivals = [one for one in ranked[1:] if not _is_same_party(best.name, one.name)]
    if best.signs & TELLING:
        rivals = [one for one in rivals if one.signs - SHARED - {"the other party"}]
    if "web or e-mail domain" in best.signs:
        rivals = [one for one in rivals if one.signs - {"web or e-mail domain", "printed again"}]
    if not _is_shown(best, rivals):
        return Claim(state="unanswered")
    claim = Claim(best.name.evidence(), witnesses=[*_witnesses(best.name, best.signs)])
    if rivals and best.score - rivals[0].score < CLEAR_LEAD:
        claim.doubts.append(f"'{rivals[0].name.text}' may as well be the sender")
    return claim


def parties_of(sheets: Sequence[Sheet], lexicon: Lexicon) -> list[Party]:
    """Those that may be the sender, the likeliest first."""
    ends = list(dict.fromkeys([*sheets[:2], sheets[-1]]))
    pages = [NamesOnPage(sheet, lexicon, sheet is ends[0]) for sheet in ends]
    names = [name for page in pages for name in page.names()]
    names += _firms_in_margin(sheets[0], lexicon)
    theirs = _domains_in((line for page in pages for line in page.of_recipient), lexicon)
    domains = _domains_in((phrase for sheet in ends for phrase in sheet.phrases), lexicon) - theirs
    names += _named_by_domains(ends, domains, {name.phrase for name in names})
    has_recipient = pages[0].names_recipient or any("recipient" in name.signs for name in names)
    has_recipient |= any("first address" in name.signs for name in names)
    parties = _possible_senders(_by_stem(names, lexicon), domains, has_recipient)
    return sorted(parties, key=lambda party: -party.score)


def _firms_in_margin(sheet: Sheet, lexicon: Lexicon) -> Iterator[Name]:
    """What others put in the footer may run up the side of the page."""
    upright = {token.word.angle for phrase in sheet.phrases[:1] for token in phrase.tokens}
    turned = [word for word in sheet.page.words if word.angle not in upright]
    for name in NamesOnPage(Sheet(replace(sheet.page, words=turned)), lexicon, False).names():
        if "legal form" in name.signs:
            name.signs.add("footer")
            yield name


def _domains_in(lines: Iterable[Phrase], lexicon: Lexicon) -> set[str]:
    hosts = (host for line in lines for host in hosts_in(line.text, lexicon))
    return {one for host in hosts for one in host.split(".")}


def _possible_senders(
    names: Mapping[str, Sequence[Name]], domains: set[str], has_recipient: bool
) -> Iterator[Party]:
    for stem, own in names.items():
        signs = set().union(*(name.signs for name in own))
        if any(_is_domain_of(domain, stem) for domain in domains):
            signs.add("web or e-mail domain")
        if any({"named as the sender", "address", "legal form"} <= name.signs for name in own):
            signs.add("with its address under that caption")
        if has_recipient and signs & {"address", "legal form", "tax or bank number"}:
            signs.add("the other party")
        if len({(name.phrase.box.x0, name.phrase.box.y0) for name in own}) > 1:
            signs.add("printed again")
        # Payment may go `c/o` the sender.
        is_recipient = "recipient" in signs and not {"letterhead", "payee"} <= signs
        if not is_recipient and (signs & NAMING or {"letterhead", "large type"} <= signs):
            yield Party(max(own, key=_fullness), signs)


def _is_shown(best: Party, rivals: Sequence[Party]) -> bool:
    signs = best.signs
    has_other = any(one.signs & {"address", "legal form"} for one in rivals)
    is_lone_address = signs & {"address", "contact details"} and signs <= SHARED | {"letterhead"}
    if is_lone_address and not has_other:
        return False
    is_sole = not rivals and any(enough <= signs for enough in ENOUGH_ALONE)
    return best.score >= ENOUGH or "letterhead" in signs or is_sole


def _by_stem(names: Sequence[Name], lexicon: Lexicon) -> dict[str, list[Name]]:
    """A short name belongs to the firm whose full name starts with it."""
    own = {name: identity_of(name.text, lexicon) for name in names}
    firms = [own[name] for name in names if "legal form" in name.signs]
    parties: dict[str, list[Name]] = {}
    for name, stem in own.items():
        is_short = stem not in firms and len(stem) >= SHORTEST_STEM
        full = next((firm for firm in firms if is_short and firm.startswith(stem)), stem)
        parties.setdefault(full, []).append(name)
    return parties


def _named_by_domains(sheets: Sequence[Sheet], domains: set[str], read: set[Phrase]) -> list[Name]:
    """Where the letterhead is a picture, the sender may be named only in passing."""
    phrases = [phrase for sheet in sheets for phrase in sheet.phrases if phrase not in read]
    long = sorted(domain for domain in domains if len(domain) > SHORTEST_STEM)[:MOST_DOMAINS]
    return [
        Name(p, *span) for domain in long for p in phrases for span in spellings_of(domain, p.text)
    ]


def _is_same_party(a: Name, b: Name) -> bool:
    """A firm and its owner share an address; a firm and its departments share their first word."""
    first = {name.text.split()[0].casefold() for name in (a, b)}
    is_alike = len(first) == 1 and "named as the sender" not in b.signs and "payee" in b.signs
    is_alike |= fuzz.token_set_ratio(a.text, b.text, processor=default_process) >= ALIKE
    are_firms = "legal form" in a.signs & b.signs
    return is_alike or (not are_firms and (b.phrase in a.block[:3] or a.phrase in b.block[:3]))


def _is_domain_of(domain: str, stem: str) -> bool:
    words = [letters_of(word) for word in domain.split("-")]
    short, long = sorted(("".join(words), stem), key=len)
    return stem in words or (len(short) >= SHORTEST_STEM and long.startswith(short))


def _score(signs: set[str]) -> float:
    return sum(WEIGHTS.get(sign, 0) for sign in signs)


def _fullness(name: Name) -> tuple[bool, float]:
    return "legal form" in name.signs, _score(name.signs)


def _witnesses(name: Name, signs: set[str]) -> Iterator[Witness]:
    yield Witness("repeat", ", ".join(sign for sign in WEIGHTS if sign in signs))
    for line in name.block:
        for start, end in checked_numbers(line.text):
            yield Witness("check_digit", "its tax or bank number", tuple(line.evidence(start, end)))
