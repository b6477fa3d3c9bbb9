"""Values as RDF literals."""

import logging
import re
from decimal import Decimal
from functools import lru_cache

from rdflib import XSD, Literal, URIRef

from gleanery.graph.scope import Value, plain

_BY_TYPE = {bool: XSD.boolean, int: XSD.integer, float: XSD.decimal, Decimal: XSD.decimal}
_PARTIAL_TIME = re.compile(r"\d{4}(-\d\d(-\d\d(T\d\d:\d\d(:\d\d)?)?)?)?")
_START_OF_YEAR = "0000-01-01T00:00:00"
_LENGTHS = {XSD.gYear: 4, XSD.gYearMonth: 7, XSD.date: 10, XSD.dateTime: len(_START_OF_YEAR)}
_STRING = XSD.string

# rdflib logs a traceback for each text that does not fit its datatype.
logging.getLogger("rdflib.term").setLevel(logging.ERROR)


def literal(value: Value, datatype: URIRef | None = None, language: str = "") -> Literal:
    """A value that does not fit the datatype stays plain text, for the shapes to judge."""
    if language:
        return Literal(plain(value), lang=language)
    return _typed(plain(value), datatype or _BY_TYPE.get(type(value)))


# Years, units and field names repeat, and making a literal is most of the cost of a triple.
@lru_cache(maxsize=4096)
def _typed(text: str, datatype: URIRef | None) -> Literal:
    if datatype is None or datatype == _STRING:
        return Literal(text)
    lexical = text
    if datatype in _LENGTHS and _PARTIAL_TIME.fullmatch(text):
        lexical = (text + _START_OF_YEAR[len(text) :])[: _LENGTHS[datatype]]
    typed = Literal(lexical, datatype=datatype, normalize=False)
    return Literal(text) if typed.ill_typed else typed
