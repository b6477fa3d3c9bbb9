"""Values as RDF literals."""

import logging
import re
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from rdflib import XSD, Literal

from gleanery.graph.scope import Value, plain

_XSD = str(XSD)
_BY_TYPE = {bool: "boolean", int: "integer", float: "decimal", Decimal: "decimal", str: "string"}
_PARTIAL_TIME = re.compile(r"\d{4}(-\d\d(-\d\d(T\d\d:\d\d(:\d\d)?)?)?)?")
_START_OF_YEAR = "0000-01-01T00:00:00"
_LENGTHS = {f"{_XSD}gYear": 4, f"{_XSD}gYearMonth": 7, f"{_XSD}date": 10, f"{_XSD}dateTime": 19}
_STRING = f"{_XSD}string"

# rdflib logs a traceback for each text that does not fit its datatype.
logging.getLogger("rdflib.term").setLevel(logging.ERROR)


class Text(NamedTuple):
    """What a literal is made from."""

    text: str
    datatype: str = _STRING
    language: str = ""


def text_of(value: Value, datatype: str = "", language: str = "") -> Text:
    return Text(plain(value), datatype or _XSD + _BY_TYPE[type(value)], language)


def literal(value: Value) -> Literal:
    return as_literal(text_of(value))


# Years, units and field names repeat, and making a literal is most of the cost of a triple.
@lru_cache(maxsize=4096)
def as_literal(given: Text) -> Literal:
    """A value that does not fit the datatype stays plain text, for the shapes to judge."""
    text, datatype, language = given
    if language or datatype == _STRING:
        return Literal(text, lang=language or None)
    lexical = text
    if datatype in _LENGTHS and _PARTIAL_TIME.fullmatch(text):
        lexical = (text + _START_OF_YEAR[len(text) :])[: _LENGTHS[datatype]]
    typed = Literal(lexical, datatype=datatype, normalize=False)
    return Literal(text) if typed.ill_typed else typed
