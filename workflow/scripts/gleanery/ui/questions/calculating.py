"""Answer with a derived measure: the printed values that it is made of, and the arithmetic."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from gleanery.model.formula import DivisorError, calculate
from gleanery.ui.questions.ingredients import Ingredients, Printed
from gleanery.ui.questions.wording import grouped
from gleanery.values.currencies import find_currency

COLUMNS = ["file", "page", "text", "origin", "term", "value", "unit", "box", "document_id"]
DIGITS = 3

Row = dict[str, Any]


class _LackingError(LookupError):
    """A term has no value that goes with the others."""


@dataclass
class Calculation:
    measure: str
    ingredients: Ingredients
    senseless: list[str] = field(default_factory=list)
    """The periods in which the formula divides by zero or less."""

    def rows(self) -> list[Row]:
        """Each period's result, followed by what went into it; or else just what is printed."""
        leads = next(filter(None, map(self.ingredients.of, self._printed(self.measure))), [])
        rows = [row for lead in leads for row in self._calculated(lead)]
        if rows:
            return rows
        printed = (one for term in self._printed(self.measure) for one in self.ingredients.of(term))
        return [*map(self._row, printed)]

    def lacking(self) -> list[str]:
        """The names of the parts that have no accepted value."""
        terms = (term for term in self._printed(self.measure) if not self.ingredients.of(term))
        return [*map(self._name, terms)]

    def _printed(self, term: str) -> list[str]:
        """The term itself where it is printed, and otherwise what it is made of."""
        parts = self.ingredients.glossary.terms[term].parts
        if not parts or self._is_printed(term):
            return [term]
        return [*dict.fromkeys(leaf for part in parts for leaf in self._printed(part))]

    def _is_printed(self, term: str) -> bool:
        entry = self.ingredients.glossary.terms[term]
        return not entry.parts or bool(entry.table and self.ingredients.of(term))

    def _calculated(self, lead: Printed) -> Iterator[Row]:
        terms, used = self.ingredients.glossary.terms, list[Printed]()

        def lookup(term: str, before: int) -> Decimal:
            if self._is_printed(term):
                used.append(self._beside(lead, term, before))
                return used[-1].value
            if not terms[term].formula:
                raise _LackingError(term)
            return calculate(terms[term].formula, lambda part, n: lookup(part, before + n))

        try:
            value = lookup(self.measure, 0)
            if not self._is_printed(self.measure):
                yield self._result(value, lead, used)
                yield from map(self._row, dict.fromkeys(used))
        except DivisorError:
            self.senseless.append(lead.period)
        except (_LackingError, ArithmeticError):
            return

    def _beside(self, lead: Printed, term: str, before: int) -> Printed:
        """The term's value for the period of `lead`, or for so many years before."""
        terms, of = self.ingredients.glossary.terms, self.ingredients.of
        year, scope = lead.year, lead.scope
        if terms[term].table != terms[lead.term].table:
            # Statements name one year in different ways, so they are paired from their latest.
            scope = max(of(term), key=lambda p: p.year, default=lead).scope
            latest, own = map(self.ingredients.latest_year, (term, lead.term))
            if latest and own and abs(latest - own) == 1 and scope != lead.scope:
                year += latest - own
            if any(len({p.year for p in of(t)}) < len(of(t)) for t in (term, lead.term)):
                raise _LackingError(term)
        found = [one for one in of(term) if (one.year, one.scope) == (year - before, scope)]
        # A quarter's amount goes neither with half a year's, nor with a balance as a year's does.
        if len(found) != 1 or found[0].span != lead.span:
            raise _LackingError(term)
        return found[0]

    def _unit(self, used: list[Printed]) -> str:
        """Values in two units can only be divided, and those in two currencies not even that."""
        term = self.ingredients.glossary.terms[self.measure]
        units = [*dict.fromkeys(one.unit for one in used if one.unit)]
        if len(units) <= 1:
            return term.unit or ("" if "/" in term.formula else "".join(units))
        if not re.fullmatch(r"\w+ */ *\w+", term.formula) or all(map(find_currency, units)):
            raise _LackingError(self.measure)
        return "/".join(units)

    def _result(self, value: Decimal, lead: Printed, used: list[Printed]) -> Row:
        unit = self._unit(used)
        value *= 100 if unit == "%" else 1
        if "/" in " ".join(self._formulas(self.measure)):
            value = round(value, DIGITS - 1 - min(value.adjusted() if value else 0, 0))
        how = ", where ".join(self._formulas(self.measure))
        text = f"{self._name(self.measure)}, {lead.period}: {_amount(value, unit)}"
        text += f". Calculated as {how}, from the {len({*used})} printed values below."
        result = {"origin": "calculated", "term": self.measure, "value": value, "unit": unit}
        return self._row(lead) | result | {"text": text}

    def _formulas(self, measure: str) -> Iterator[str]:
        glossary = self.ingredients.glossary
        yield glossary.terms[measure].formula.replace("_", " ")
        for part in glossary.made_of(measure):
            if not self._is_printed(part):
                yield f"{part} = {glossary.terms[part].formula}".replace("_", " ")

    def _row(self, printed: Printed) -> Row:
        entry, place = self.ingredients.candidate.entry, printed.record.location
        assert place is not None
        return {
            "file": entry.file,
            "page": place.page,
            "text": f"{printed.label}, {printed.period}: {_amount(printed.value, printed.unit)}",
            "origin": "printed",
            "term": printed.term,
            "value": printed.value,
            "unit": printed.unit,
            "box": [*place.box],
            "document_id": entry.id,
        }

    def _name(self, term: str) -> str:
        return self.ingredients.glossary.terms[term].names[0]


def _amount(value: Decimal, unit: str) -> str:
    return f"{grouped(value)} {unit}".strip()
