"""The tables of items on a bill, and what each of their columns holds."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from gleanery.extract.geometry.entries import Row
from gleanery.extract.geometry.heads import HeadFinder, Listing, TableLine, lines_of
from gleanery.extract.geometry.listings import grid_of, grid_under
from gleanery.extract.geometry.phrase import Line, key_of
from gleanery.extract.geometry.sheet import Sheet
from gleanery.extract.readers.form.roles.figures import is_money
from gleanery.extract.readers.form.roles.mentions import caption_of, has_word
from gleanery.extract.readers.transactions.amounts import Amounts
from gleanery.model.document import Document
from gleanery.model.lexicon import Lexicon
from gleanery.values.currencies import CURRENCY

FIGURES = frozenset({"quantity", "price", "amount"})
# Of a head that says several of these, the first counts.
ROLES = ("description", "discount", "price", "amount", "quantity", "code", "article")
COLUMNS = "invoice.columns"
# More words than this beside a known one make a sentence.
MOST_UNKNOWN = 2
# In ems, from one item to the next where there are no heads.
MOST_PITCH = 5.0

_FIGURE = re.compile(rf"(?:[-–−( ]|{CURRENCY})*\d")


@dataclass(frozen=True)
class Table:
    heads: list[str]
    roles: list[str]
    rows: list[Row]

    def columns(self, role: str) -> list[int]:
        return [column for column, own in enumerate(self.roles) if own == role]


class ItemTables:
    """`labels` gives the roles of the heads that a spec adds."""

    def __init__(self, lexicon: Lexicon, labels: Mapping[str, str]) -> None:
        self._lexicon = lexicon
        self._labels = {key_of(label): role for label, role in labels.items()}

    def on(self, document: Document, sheets: Sequence[Sheet]) -> Iterator[Table]:
        listings = HeadFinder(self._role_of, _is_header).listings(sheets)
        for listing, following in pairwise([*listings[1:], Listing([], [])]):
            if _holds_items(listing.roles):
                # Before the first item, other heads are only a further line of these.
                if not listing.lines and not _holds_items(following.roles):
                    listing.lines = following.lines
                rows = grid_under(document, listing, _mark_keys).body
                yield Table([head.text for head in listing.heads], listing.roles, rows)

    def without_heads(
        self, document: Document, sheets: Sequence[Sheet], amounts: Amounts
    ) -> Iterator[Table]:
        """Lines of a text and one amount each, as far as they start alike and stand close."""
        blocks: list[list[TableLine]] = []
        for line in (line for sheet in sheets for line in lines_of(sheet)):
            pieces = list(amounts.pieces(line.runs))
            places = [
                n for n, (piece, number) in enumerate(pieces) if number and is_money(piece.text)
            ]
            if len(places) == 1 and places[0] and has_word(pieces[places[0] - 1][0].text):
                (text, _), (amount, _) = pieces[places[0] - 1 : places[0] + 1]
                if self._role_of(text.text) == "amount":
                    continue
                words = [token for token in text.tokens if token.text.strip("._…")]
                line.cells = {0: Line(line.page, words), 1: amount}
                line.closes = True
                if not (blocks and _stands_under(line, blocks[-1][-1])):
                    blocks.append([])
                blocks[-1].append(line)
        for block in blocks:
            rows = grid_of(document, [], [[line] for line in block], amounts.mark).body
            yield Table(["", ""], ["description", ""], rows)

    def _role_of(self, head: str) -> str:
        if labelled := self._labels.get(key_of(head)):
            return labelled
        caption = caption_of(head, self._lexicon, COLUMNS)
        if caption.unknown > MOST_UNKNOWN and not self._lexicon.find(COLUMNS, head.split()[0]):
            return ""
        if caption.says("tax") and not caption.says("net", "gross"):
            return "tax"
        role = next((role for role in ROLES if caption.says(role)), "")
        return role or ("amount" if caption.meanings and not caption.unknown else "")


def _stands_under(line: TableLine, above: TableLine) -> bool:
    is_flush = abs(line.cells[0].box.x0 - above.cells[0].box.x0) < line.size
    return is_flush and line.page == above.page and line.y - above.y < MOST_PITCH * line.size


def _holds_items(roles: Sequence[str]) -> bool:
    """The first head may be an unknown word for what is billed, or the last for its amount."""
    has_amount = {"amount", "price"} & {*roles} or ("description" in roles and not roles[-1])
    is_priced = {"amount", "price"} <= {*roles} and not roles[0]
    return is_priced or bool(has_amount and {"description", "article", "quantity"} & {*roles})


def _is_header(roles: Sequence[str]) -> bool:
    """That of a summary of taxes ends the items."""
    return _holds_items(roles) or (len(roles) > 2 and {"tax", "amount"} <= {*roles})


def _mark_keys(line: TableLine, roles: Sequence[str]) -> None:
    """A column with an unknown head may hold the amount if it is the last."""
    columns = [c for c, role in enumerate(roles) if role in FIGURES]
    columns += [len(roles) - 1] * (not roles[-1])
    line.keys = {c for c in columns if c in line.cells and _FIGURE.match(line.cells[c].text)}
    closing = [c for c in columns if roles[c] == "amount"] or columns[-2 + bool(roles[-1]) :]
    line.closes = not line.keys.isdisjoint([*closing, columns[-1]])
