"""What a document means by "tons", `MT` and `Mt`, each of which has two meanings."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from gleanery.extract.readers.quantities.context import Context
from gleanery.extract.readers.quantities.grammar import Grammar

# Few countries emit more megatonnes than this, and few inventories count in fewer tonnes.
MANY = 1000
# The whole world emits fewer.
TOO_MANY = 100_000

_NO_MEGATONNES = "it is too large for millions of tonnes, so its unit may mean metric tons"
_ABBREVIATION = re.compile(r"(?<![A-Za-z])(?:MT|Mt|mt)")
_DEFINED = r"(<million> (?:\w+ )?)?(?:<metric_ton>|<any_ton>)[^.()]{0,45}\((?-i:MT|Mt|mt)"


class Tons:
    def __init__(self, texts: Iterable[str], grammar: Grammar) -> None:
        self._texts, self.grammar = texts, grammar

    @cached_property
    def _text(self) -> str:
        return " ".join(self._texts)

    @cached_property
    def plain(self) -> str:
        """The unit that it means by "tons", if it spells out only one of the two."""
        spelt = {"t": "<metric_ton>|<metric_sign>", "short_ton": "<short_ton>"}
        named = [unit for unit, words in spelt.items() if self.grammar.find(words, self._text)]
        return named[0] if len(named) == 1 else ""

    @cached_property
    def abbreviated(self) -> dict[str, str]:
        """By abbreviation, the unit that it is printed after in brackets."""
        found = self.grammar.pattern(_DEFINED).finditer(self._text)
        return {match[0][-2:]: "Mt" if match[1] else "t" for match in found}

    @cached_property
    def are_spelt_metric(self) -> bool:
        return bool(self.grammar.find("<said_metric>", self._text))


def settle_tons(context: Context, tons: Tons, *, is_of_a_town: bool) -> None:
    unit, printed = context.unit, context.unit_phrase.quote(context.unit)
    if tons.grammar.find("<any_ton>", printed):
        if not tons.plain:
            context.doubts.append("the document does not say whether its tons are metric or short")
        context.unit = replace(unit, symbol=tons.plain or unit.symbol)
    elif short := _ABBREVIATION.search(printed):
        figure = abs(context.measure.number.scaled) * unit.scale
        is_many, most = figure >= MANY, MANY if is_of_a_town else TOO_MANY
        # Those who write "metric tons" abbreviate them so; elsewhere M is mega.
        is_odd = is_many if unit.symbol == "Mt" else not is_many
        is_other_school = tons.are_spelt_metric == (unit.symbol == "Mt")
        if short[0] in tons.abbreviated:
            context.unit = replace(unit, symbol=tons.abbreviated[short[0]])
        elif unit.symbol == "Mt" and figure > most:
            context.doubts.append(_NO_MEGATONNES)
        elif is_odd and is_other_school:
            context.doubts.append(f"'{short[0]}' may be tonnes or millions of tonnes")


def doubt_megatonnes(contexts: list[Context]) -> None:
    """If one figure of a table cannot be megatonnes, its small ones are none either."""
    homes = {context.home for context in contexts if _NO_MEGATONNES in context.doubts}
    for context in contexts:
        if context.home in homes and context.unit.symbol == "Mt":
            context.doubts.append(_NO_MEGATONNES)
