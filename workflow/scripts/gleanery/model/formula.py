"""The arithmetic of a derived measure: terms, numbers, `+ - * /` and three functions."""

import ast
import operator
from collections.abc import Callable
from decimal import Decimal

LONGEST = 300


class DivisorError(ArithmeticError):
    """A loss over negative equity would read as a good return."""


def _divided(amount: Decimal, divisor: Decimal) -> Decimal:
    if divisor.is_zero() or divisor.is_signed():
        raise DivisorError("it divides by zero or less")
    return amount / divisor


OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: _divided,
}
FUNCTIONS = ("abs", "previous", "average")

Lookup = Callable[[str, int], Decimal]
"""A term's value, so many years before the one in question."""


def terms_in(formula: str) -> list[str]:
    """In the order in which they are written. Raises `ValueError` if it is no formula."""
    found: list[str] = []

    def note(term: str, _years_before: int) -> Decimal:
        found.append(term)
        return Decimal("NaN")

    try:
        calculate(formula, note)
    except DivisorError as error:
        raise ValueError(str(error)) from None
    return [*dict.fromkeys(found)]


def calculate(formula: str, lookup: Lookup) -> Decimal:
    if len(formula) > LONGEST:
        raise ValueError(f"a formula has at most {LONGEST} characters")
    try:
        tree = ast.parse(formula.strip(), mode="eval")
    except SyntaxError:
        raise ValueError("this is no formula, such as `(a - b) / c`") from None
    return _value(tree.body, lookup, 0)


def _value(node: ast.expr, lookup: Lookup, before: int) -> Decimal:
    match node:
        case ast.Name(term):
            return lookup(term, before)
        case ast.Constant(int(number) | float(number)):
            return Decimal(str(number))
        case ast.BinOp(left, sign, right) if type(sign) in OPERATORS:
            return OPERATORS[type(sign)](
                _value(left, lookup, before), _value(right, lookup, before)
            )
        case ast.Call(ast.Name("abs"), [inner], []):
            return abs(_value(inner, lookup, before))
        case ast.Call(ast.Name("previous"), [inner], []):
            return _value(inner, lookup, before + 1)
        case ast.Call(ast.Name("average"), [ast.Name(term)], []):
            return (lookup(term, before) + lookup(term, before + 1)) / 2
    raise ValueError(
        f"`{ast.unparse(node)}` is none of: a term, a number, + - * /, {', '.join(FUNCTIONS)}"
    )
