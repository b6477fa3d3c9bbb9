"""The address in a `HYPERLINK` formula. A workbook saves only the label that the formula shows."""

from collections.abc import Callable

from openpyxl.formula.tokenizer import Token, Tokenizer, TokenizerError

JOINING = ("CONCATENATE(", "_XLFN.CONCAT(")


def link_in(formula: str, text_at: Callable[[str], str | None]) -> str | None:
    """None unless the address is texts and cells, joined. `text_at` gives the text of a cell."""
    try:
        tokens = [token for token in Tokenizer(formula).items if token.type != Token.WSPACE]
    except (TokenizerError, IndexError):
        return None
    if not tokens or tokens[0].value.upper() != "HYPERLINK(":
        return None
    link, depth = "", 0
    for token in tokens[1:]:
        if depth == 0 and (token.type == Token.SEP or token.subtype == Token.CLOSE):
            return link.strip()
        if token.type == Token.OPERAND and (text := _text_of(token, text_at)) is not None:
            link += text
        elif token.value.upper() in JOINING:
            depth += 1
        elif token.subtype == Token.CLOSE:
            depth -= 1
        elif token.type != Token.SEP and token.value != "&":
            break
    return None


def _text_of(token: Token, text_at: Callable[[str], str | None]) -> str | None:
    if token.subtype == Token.TEXT:
        return token.value[1:-1].replace('""', '"')
    return text_at(token.value) if token.subtype == Token.RANGE else token.value
