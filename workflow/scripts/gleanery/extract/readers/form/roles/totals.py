"""Which figure a bill charges: the one that its sums lead to, before payments and old debts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import combinations, product

from gleanery.extract.geometry.sums import adds_up
from gleanery.extract.readers.form.roles.figures import TOTALS, Figure, is_money
from gleanery.extract.readers.form.roles.mentions import printed_again
from gleanery.model.heartbeat import beat
from gleanery.model.record import Evidence, Witness

# How a figure of each kind changes a sum. The first change what is charged, the others what is due.
CHARGES = {"tax": (1,), "included": (1,), "charge": (1,), "discount": (-1,), "rounding": (1, -1)}
SETTLEMENTS = {"paid": (-1,), "offer": (-1,), "withheld": (-1,), "earlier": (1, -1)}
SIGNS = CHARGES | SETTLEMENTS
# With more figures to choose from, sums would come out right by chance.
NEAR, MOST_TERMS, MOST_CHOICES, LONGEST_RUN = 24, 4, 8, 7
# In heights of a line: how far under a total other figures bear on it.
BLOCK = 12
# In percent.
HIGHEST_RATE = 27


@dataclass(frozen=True)
class Sum:
    base: Figure
    terms: tuple[Figure, ...]
    result: Figure

    @property
    def settles(self) -> bool:
        """Tax that is withheld on the way from the net amount is part of the charge."""
        kinds = {term.kind for term in self.terms}
        if "" in kinds and self.base.kind == "gross" and self.result.kind == "due":
            return self.result.size < self.base.size
        return bool(kinds & SETTLEMENTS.keys() - ({"withheld"} if "tax" in kinds else set()))

    @property
    def witness(self) -> Witness:
        parts = (self.base, *self.terms)
        names = dict.fromkeys(part.kind or "other" for part in parts)
        return Witness("sum", " + ".join(names).replace("included", "tax"), _evidence(parts))


@dataclass
class Total:
    """`same` has the chosen figure, and then each that repeats it."""

    same: list[Figure]
    witnesses: list[Witness]
    doubts: list[str]


def total_of(figures: Sequence[Figure], is_tax_free: bool) -> Total | None:
    sums = [one for position in range(len(figures)) for one in _sums_to(figures, position)]
    largest = max((one.size for one in figures), default=Decimal(0))
    nets = [one for one in figures if one.kind == "net" and one.size == largest and is_tax_free]
    if not (left := _candidates(figures, sums) or nets[-1:]):
        sums = list(_taxed_sums(figures, largest))[-1:]
        left = [one.result for one in sums]
    if not left:
        return None
    proofs = {one.result.size: one for one in reversed(sums) if not one.settles}
    counts = Counter(one.size for one in left if one.kind in TOTALS)

    def rank(figure: Figure) -> tuple[bool, ...]:
        kind, is_again = figure.kind, counts[figure.size] > 1
        return kind == "gross", figure.size in proofs, kind in TOTALS, kind == "total", is_again

    best = max(left, key=rank)
    same = [best, *(one for one in figures if one.size == best.size and one is not best)]
    total = Total(same, printed_again(best.mention, (one.mention for one in same)), [])
    # What is due may be less for a payment that the bill does not show.
    others = [one for one in left if one.size != best.size]
    if best.kind == "gross":
        # A further page may state the whole account.
        others = [one for one in others if one.kind != "due" or one.page == best.page]
    rivals = [one for one in others if one.size > best.size or rank(one) == rank(best)]
    total.doubts += [f"'{rival.mention.text}' may be the total too" for rival in rivals[:1]]
    total.doubts += [f"the '{mark}' beside it may be its sign" for mark in best.loose_signs()]
    if proof := proofs.get(best.size):
        total.witnesses.insert(0, proof.witness)
        is_known = best.kind == "gross" or all(term.kind for term in proof.terms)
        if proof.base.kind in TOTALS and not is_known:
            total.doubts.append(f"it is not known what is added to '{proof.base.mention.text}'")
        return total
    if lines := _lines_of(best, figures):
        total.witnesses.insert(0, Witness("sum", "sum of the lines", _evidence(lines)))
    total.doubts += _unexplained(best, figures, sums)
    total.witnesses += _failed_sum(best, figures)
    return total


def _candidates(figures: Sequence[Figure], sums: Sequence[Sum]) -> list[Figure]:
    """Not a figure that is charged further, nor one that is left after a settlement."""
    charges = [one for one in sums if not one.settles and one.base.size != one.result.size]
    passed = {one.base.size for one in charges}
    passed |= {one.result.size for one in sums if one.settles and one.base.kind != "net"}
    results = {one.result for one in charges}
    left = [one for one in figures if one.size not in passed]
    totals = [one for one in left if one.kind in TOTALS or one in results]
    return (
        _without_parts([one for one in totals if is_money(one.mention.text)] or totals)
        or [one for one in figures if _is_receipt(one)]
        or [one for one in left[-LONGEST_RUN:] if _closes(one, figures)]
    )


def _sums_to(figures: Sequence[Figure], position: int) -> Iterator[Sum]:
    result = figures[position]
    if not result.size or result.kind not in (*TOTALS, "part", ""):
        return
    beat()
    before = figures[max(position - NEAR, 0) : position][::-1]
    yield from _runs_to(result, before)
    if result.kind:
        # The table of taxes may as well follow the total.
        after = [f for f in figures[position + 1 :][:NEAR] if f.kind in ("net", "tax", "included")]
        near = [*before, *after]
        bases = [one for one in near if one.kind in ("net", *TOTALS)][:MOST_CHOICES]
        terms = {(f.kind, f.size): f for f in near if f.kind in SIGNS and f.size}
        choices = list(terms.values())[:MOST_CHOICES]
        for base, count in product(bases, range(1, MOST_TERMS + 1)):
            fitting = [term for term in choices if _may_follow(term, base, before)]
            chosen = (some for some in combinations(fitting, count) if _come_to(result, base, some))
            yield from (Sum(base, some, result) for some in chosen)


def _taxed_sums(figures: Sequence[Figure], largest: Decimal) -> Iterator[Sum]:
    """With no caption understood, the largest figure is the total if it is net plus a rate."""
    for position, result in enumerate(figures):
        if result.size == largest:
            for base, tax in combinations(figures[max(position - NEAR, 0) : position], 2):
                if tax.size and base.size + tax.size == largest and _is_included(tax.size, largest):
                    yield Sum(base, (tax,), result)


def _may_follow(term: Figure, base: Figure, before: Sequence[Figure]) -> bool:
    """A total that includes tax has no more added, and a discount above it is taken already."""
    if base.kind == "net" or term.kind == "earlier":
        return term.kind != "discount" or term in before
    return term.kind != "included" and term in before[: before.index(base)]


def _runs_to(result: Figure, before: Sequence[Figure]) -> Iterator[Sum]:
    """Figures in a column or row that add up to the next, whatever they are called."""
    box, sheet = result.mention.box, result.mention.sheet
    row = [f for f in before if f.mention.sheet is sheet and f.mention.box.y_overlap(box) > 0]
    for figures in ([one for one in before if one.shares_column(result)], row):
        line = [one for one in figures if one.size]
        for count, base in enumerate(line[1:LONGEST_RUN], 1):
            terms = tuple(reversed(line[:count]))
            unknown = [term for term in terms if term.kind not in SIGNS]
            if any(term.kind or term.size in (base.size, result.size) for term in unknown):
                break
            is_base = base.kind in ("net", *TOTALS) or (base.kind in ("", "part") and not unknown)
            if unknown and base.kind in TOTALS and result.kind != "due":
                is_base = result.size > base.size
            if is_base and _come_to(result, base, terms):
                yield Sum(base, terms, result)


def _come_to(result: Figure, base: Figure, terms: Sequence[Figure]) -> bool:
    """By size, so that the same sums serve a credit note."""
    signs = [SIGNS.get(term.kind) or (1, -1)[: 1 + (len(terms) < 3)] for term in terms]
    for chosen in product(*signs):
        parts = [base.size, *(sign * term.size for sign, term in zip(chosen, terms, strict=True))]
        if abs(sum(parts) - result.size) < 1 and adds_up(parts, result.size):
            return True
    return False


def _lines_of(total: Figure, figures: Sequence[Figure]) -> list[Figure]:
    """The figures above a total in its column, if they add up to it."""
    column = [one for one in figures[: figures.index(total)] if one.shares_column(total)]
    lines = [one for one in column if one.size and one.kind not in ("net", "included", *TOTALS)]
    rest = total.mention.value.value
    for count, line in enumerate(reversed(lines), 1):
        if not (rest := rest - line.mention.value.value):
            return lines[-count:]
    return []


def _closes(figure: Figure, figures: Sequence[Figure]) -> bool:
    """Whether a figure with an unknown caption sums those above it."""
    if figure.kind not in ("", "part", "offer") or not figure.caption.text:
        return False
    is_net_again = any(one.kind == "net" and one.size == figure.size for one in figures)
    return len(_lines_of(figure, figures)) > (not figure.kind and not is_net_again)


def _evidence(figures: Sequence[Figure]) -> tuple[Evidence, ...]:
    return tuple(piece for figure in figures for piece in figure.mention.evidence())


def _without_parts(totals: list[Figure]) -> list[Figure]:
    """Sections may have totals of their own, which add up to that of the bill."""
    whole = max((one.size for one in totals), default=Decimal(0))
    parts = [one.size for one in totals if one.kind != "due" and one.size != whole]
    return [one for one in totals if one.size not in parts] if sum(parts) == whole else totals


def _is_receipt(figure: Figure) -> bool:
    caption = figure.caption
    return figure.kind == "paid" and caption.says("total", "amount") and not caption.unknown


def _unexplained(best: Figure, figures: Sequence[Figure], sums: Sequence[Sum]) -> Iterator[str]:
    """With no sum to confirm a total, whatever stands under it could change it."""
    explained = {part for one in sums for part in (*one.terms, one.result) if one.settles}
    box = best.mention.box
    under = [
        one
        for one in figures[figures.index(best) + 1 :]
        if one.mention.sheet is best.mention.sheet
        and one.shares_column(best)
        and 0 < one.mention.box.y_mid - box.y1 < BLOCK * box.height
    ]
    last = max((n for n, one in enumerate(under, 1) if one.size == best.size), default=0)
    for one in (one for one in under[last:] if one.size and one not in explained):
        is_in_prose = len(one.mention.phrase.tokens) > 2 and not one.mention.inline.endswith(":")
        is_larger = not one.kind and one.size > best.size and not is_in_prose
        is_added = (
            one.kind == "tax" and best.kind == "total" and not _is_included(one.size, best.size)
        )
        if one.kind in ("charge", "discount") or is_added or is_larger:
            yield f"no sum explains the '{one.mention.text}' under it"
            return
    untaxed = {best.size - one.size for one in figures if one.kind == "tax" and one.size}
    is_called = best.kind in TOTALS or (best.kind and not best.caption.unknown)
    if not is_called and untaxed and untaxed.isdisjoint(one.size for one in figures):
        yield "it is not called the total, and no sum shows that it has the tax in it"
    elif best.kind not in ("gross", "total"):
        others = [f for f in figures if f.kind in ("paid", "earlier") and f.size != best.size]
        if not best.size or any(one.size for one in others):
            yield "it is what is due, and the bill's own total is not found"


def _is_included(tax: Decimal, total: Decimal) -> bool:
    """Whether the tax is a round rate of what it leaves of the total, and none of the total."""

    def is_rate_of(base: Decimal) -> bool:
        rate = round(100 * tax / base) if base > 0 else 0
        return rate <= HIGHEST_RATE and abs(base * rate / 100 - tax) <= Decimal("0.01")

    return is_rate_of(total - tax) and not is_rate_of(total)


def _failed_sum(best: Figure, figures: Sequence[Figure]) -> Iterator[Witness]:
    """Only a net amount and taxes right above a total, all understood, speak against it."""
    column = [one for one in figures[: figures.index(best)] if one.shares_column(best)]
    taxes = 0
    while column and column[-1].kind == "tax":
        taxes += bool(column.pop().size)
    is_plain = not any(one.kind in ("discount", "charge") and one.size for one in figures)
    if taxes and is_plain and column and column[-1].kind == "net" and column[-1].size != best.size:
        note = f"'{column[-1].mention.text}' and the tax do not add up to the total"
        yield Witness("sum", note, _evidence(column[-1:]), agrees=False)
