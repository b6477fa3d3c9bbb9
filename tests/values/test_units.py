from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gleanery.values.units import WrongDimensionError, convert, find_units, parse_unit


@pytest.mark.parametrize(
    ("unit", "target", "expected"),
    [
        ("GWh/a", "MWh", "3600"),
        ("Mio. kWh pro Jahr", "MWh", "3600"),
        ("Gigawattstunden", "MWh", "3600"),
        ("PJ", "MWh", "1000000"),
        ("TJ", "MWh", "1000"),
        ("kt CO₂e", "t", "3600"),
        ("Tsd. t CO2-Äq./a", "t", "3600"),
        ("1.000 t/a", "t", "3600"),
        ("Mio. Tonnen", "t", "3600000"),
        ("10⁶ kWh/a", "MWh", "3600"),
        ("10⁻³ t", "kg", "3.6"),
        ("MTCO2e", "t", "3.6"),
        ("MtCO2e", "t", "3600000"),
        ("milioni tonnellate/anno", "t", "3600000"),
        ("MMBtu", "GJ", "3.798201069432"),
        ("kWth", "MW", "0.0036"),
        ("Prozent", "%", "3.6"),
        ("MWh/m²", "kWh/m2", "3600"),
    ],
)
def test_conversion_is_exact(unit, target, expected):
    assert str(convert(Decimal("3.6"), parse_unit(unit), target)) == expected


@pytest.mark.parametrize(
    ("unit", "target"),
    [
        ("MW", "MWh"),
        ("kWh/m²a", "MWh"),
        ("kWh/(m²·a)", "MWh"),
        ("MWh/a/ha", "MWh"),
        ("t pro Jahr und Einwohner", "t"),
        ("t CO2e je Einwohner", "t"),
        ("g/kWh", "t"),
        ("%-Punkte", "%"),
    ],
)
def test_wrong_dimension_is_refused(unit, target):
    with pytest.raises(WrongDimensionError):
        convert(Decimal(1), parse_unit(unit), target)


def test_units_are_found_in_a_caption_but_not_inside_words():
    caption = "Gesamtverbrauch mit Wärme [MWh/a], Kosten in EUR/MWh und Leistung in kWp"
    found = [(unit.symbol, unit.annual, unit.subscript) for unit in find_units(caption)]
    assert found == [("MWh", True, ""), ("kW", False, "p")]


@given(st.decimals(0, 10**9, places=3), st.permutations(["Wh", "kWh", "MWh", "GWh", "TWh"]))
def test_converting_there_and_back_loses_nothing(value, units):
    there = convert(value, parse_unit(units[0]), units[1])
    assert convert(there, parse_unit(units[1]), units[0]) == value
