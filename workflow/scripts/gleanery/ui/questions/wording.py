"""A record in words."""

from decimal import Context, Decimal, getcontext

from msgspec.structs import replace

from gleanery.extract.spec.model import MEASURES, Spec
from gleanery.extract.values.vocabulary import is_out
from gleanery.model.record import Record
from gleanery.ui.views import worded

DIGITS_SHOWN = 8


def scaled(record: Record, name: str) -> Decimal | int:
    """A statement's amount is as printed, and its field `scale` multiplies it."""
    value, scale = record.fields[name].value, record.fields.get("scale")
    if name == record.anchor and scale and isinstance(scale.value, int) and scale.value > 1:
        return (Decimal(value) * scale.value).normalize()
    return value


def grouped(value: Decimal) -> str:
    """A conversion that does not come out even, as from PJ to MWh, is shortened and says so."""
    if len(value.as_tuple().digits) < getcontext().prec:
        return f"{value:,f}"
    return f"≈{Context(prec=DIGITS_SHOWN).plus(value):,f}"


def describe(record: Record, spec: Spec) -> str:
    """Each value; a class whose id is a code goes by its printed wording, or is left out."""
    specs = spec.records[record.type].fields
    parts = {}
    for name, field in record.fields.items():
        text = worded(field)
        if specs[name].type == "class" and any(map(str.isdigit, text)):
            text = " ".join(piece.text for piece in field.evidence if piece.role == "value")
        elif specs[name].type in MEASURES and text and field.high is None:
            amount = grouped(Decimal(scaled(record, name)))
            text = worded(replace(field, value=amount))
        if text and not is_out(field.value):
            parts[name] = text
    if record.anchor in parts and specs[record.anchor].type in MEASURES:
        # The amount says these already.
        unit, scale = record.fields[record.anchor].unit, record.fields.get("scale")
        parts = {name: text for name, text in parts.items() if text != unit}
        if scale and isinstance(scale.value, int):
            del parts["scale"]
    return f"{record.type}: {', '.join(f'{name}: {text}' for name, text in parts.items())}"
