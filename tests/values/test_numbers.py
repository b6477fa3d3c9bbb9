from decimal import Decimal

import pytest
from babel.numbers import format_decimal
from hypothesis import given
from hypothesis import strategies as st

from gleanery.values.currencies import find_currency
from gleanery.values.digits import decimal_mark_of
from gleanery.values.numbers import find_numbers, parse_number
from gleanery.values.scales import find_scale

LOCALES = {"en_US": ".", "en_IN": ".", "de_DE": ",", "de_CH": ".", "fr_FR": ",", "sv_SE": ","}
amounts = st.decimals(-(10**12), 10**12, places=3)


@pytest.mark.parametrize(
    ("text", "mark", "expected"),
    [
        ("16.000", ",", "16000"),
        ("16.000", ".", "16"),
        ("1.234,5", None, "1234.5"),
        ("1,234.5", None, "1234.5"),
        ("1.411.197", None, "1411197"),
        ("0.125", None, "0.125"),
        ("1′050", None, "1050"),
        ("1'050", None, "1050"),
        ("1‘050", ",", "1050"),
        ("1\u2009050,5", None, "1050.5"),
        ("1 050", None, "1050"),
        ("(12)", None, "-12"),
        ("$ (1,234.50)", None, "-1234.5"),
        ("12-", None, "-12"),
        ("\u221212", None, "-12"),
        ("- 2,3", ",", "-2.3"),
        ("49,-", None, "49"),
        (".75", ".", "0.75"),
        ("  7 ", None, "7"),
    ],
)
def test_number_is_exact_and_certain(text, mark, expected):
    number = parse_number(text, mark)
    assert (number.value, number.doubt) == (Decimal(expected), "")


@pytest.mark.parametrize(("text", "mark"), [("16.000", None), ("1,234", None), ("16.00", ",")])
def test_number_that_could_be_misread_says_so(text, mark):
    assert text in parse_number(text, mark).doubt


@pytest.mark.parametrize(
    "text", ["", "abc", "2.700.00", "12.03.2020", "(12", "-(12)", "1 2", "12 apples", "9" * 500]
)
def test_other_text_is_no_number(text):
    assert parse_number(text, ",") is None


def test_lone_dash_is_zero_only_where_asked():
    assert parse_number("–") is None
    assert parse_number("$ —", dash_is_zero=True).value == 0


@pytest.mark.parametrize(
    ("text", "qualifier", "high", "is_point"),
    [
        ("10–12", "range", 12, False),
        ("10 bis 12", "range", 12, False),
        ("< 10", "below", None, False),
        ("≥10", "at_least", None, False),
        ("ca. 10", "about", None, True),
    ],
)
def test_ranges_and_bounds_are_kept(text, qualifier, high, is_point):
    number = parse_number(text)
    assert (number.value, number.qualifier, number.high) == (10, qualifier, high)
    assert number.is_point is is_point


@pytest.mark.parametrize(
    ("text", "scaled", "currency"),
    [
        ("3,5 Mio. €", 3_500_000, "EUR"),
        ("US$2 billion", 2 * 10**9, "USD"),
        ("2 Billionen EUR", 2 * 10**12, "EUR"),
        ("CHF 1'050", 1050, "CHF"),
        ("Rs 1,23,456.00", 123456, "INR"),
    ],
)
def test_money_has_its_scale_and_currency(text, scaled, currency):
    number = parse_number(text)
    assert (number.scaled, number.currency) == (scaled, currency)


@pytest.mark.parametrize(
    ("header", "factor"),
    [
        ("(In millions, except per share data)", 10**6),
        ("Betrag in TEUR", 1000),
        ("in 1.000 €", 1000),
        ("2024 Mio. EUR", 10**6),
        ("£'000", 1000),
        ("Notes of $5 million", None),
        ("Amount", None),
    ],
)
def test_header_sets_a_scale(header, factor):
    scale = find_scale(header)
    assert (scale and scale.factor) == factor


def test_currency_is_not_found_inside_a_word():
    assert find_currency("EUROPE") is None
    assert find_currency("Betrag in TEUR").code == "EUR"


def test_running_text_has_no_signs_in_brackets_or_hyphens():
    text = "CO2 fell (12) to -5, in the 20-year plan by EUR3,5."
    numbers = list(find_numbers(text, ","))
    assert [number.value for number in numbers] == [12, -5, 20, Decimal("3.5")]
    assert [text[number.start : number.end] for number in numbers] == ["12", "-5", "20", "EUR3,5"]


@pytest.mark.parametrize(
    ("texts", "language", "expected"),
    [
        (["16.000", "62,1"], "", ","),
        (["16.000", "It is 1.5 GWh."], "", "."),
        (["Laut Kapitel 3.1 und 4.2 sind es 62,1 MW am 12.03.2020."], "", ","),
        (["16.000"], "de", None),
        (["16.000", "2.500", "7.125"], "de", ","),
        (["16.000", "2.500", "7.125"], "en", None),
        (["1,5", "1.5"], "de", None),
    ],
)
def test_convention_comes_from_evidence(texts, language, expected):
    assert decimal_mark_of(texts, language) == expected


@given(amounts, st.sampled_from(sorted(LOCALES)))
def test_every_locale_reads_back_exactly(amount, locale):
    number = parse_number(format_decimal(amount, locale=locale), LOCALES[locale])
    assert (number.value, number.doubt) == (amount, "")


@given(amounts, st.sampled_from(sorted(LOCALES)))
def test_without_a_convention_a_number_is_right_or_doubted(amount, locale):
    number = parse_number(format_decimal(amount, locale=locale))
    assert number.value == amount or number.doubt


@given(st.text("0123456789.,'-–()€ <Mio", max_size=14))
def test_any_text_gives_spans_inside_it(text):
    for number in filter(None, [parse_number(text), *find_numbers(text, spaced_groups=True)]):
        assert 0 <= number.start < number.end <= len(text)
