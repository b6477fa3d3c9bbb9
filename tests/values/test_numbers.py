import re
from decimal import Decimal

import pytest
from babel.numbers import format_currency, format_decimal
from hypothesis import given
from hypothesis import strategies as st

from gleanery.values.currencies import candidates_of, find_currency
from gleanery.values.digits import decimal_mark_of
from gleanery.values.numbers import find_numbers, parse_number
from gleanery.values.scales import find_scale

LOCALES = dict.fromkeys(["en_US", "en_IN", "es_MX"], ".")
LOCALES |= dict.fromkeys(["de_DE", "fr_FR", "fr_CA", "nl_NL", "es_ES", "it_IT", "sv_SE"], ",")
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
        ("12’345’678.90", None, "12345678.90"),
        ("12,34,56,789.50", None, "123456789.50"),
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
    "text",
    [
        "",
        "abc",
        "2.700.00",
        "12.03.2020",
        "(12",
        "-(12)",
        "1 2",
        "12 apples",
        "9" * 500,
        "CHF 000",
        "5 m",
        "TOP 10",
        "12 H",
    ],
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
        ("₹ 1,23,456.00", 123456, "INR"),
        ("14 305,27 $ CA", Decimal("14305.27"), "CAD"),
        ("$12.00 USD", 12, "USD"),
        ("£2.3bn", 2_300_000_000, "GBP"),
        ("S$5m", 5_000_000, "SGD"),
        ("12 k€", 12_000, "EUR"),
        ("1,5 Md€", 1_500_000_000, "EUR"),
        ("450 TEUR", 450_000, "EUR"),
        ("7 MSEK", 7_000_000, "SEK"),
        ("3 mil millones EUR", 3 * 10**9, "EUR"),
        ("2 mld euro", 2 * 10**9, "EUR"),
        ("MAD 1,250.00", 1250, "MAD"),
        ("8,4 · 10⁴", 84_000, ""),
        ("8.4×10^4", 84_000, ""),
        ("8.4E+04", 84_000, ""),
        ("2,5 · 10⁻³", Decimal("0.0025"), ""),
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
        *((head, 1000) for head in ("CHF 000", "CHF'000", "$000", "RM’000", "000 €", "(000)")),
        *((head, 1000) for head in ("k€", "K EUR", "en KEUR", "TCHF", "kNOK", "€/000", "$'000s")),
        ("(in thousands of Canadian dollars)", 1000),
        ("en milliers d'euros", 1000),
        ("(x € 1.000)", 1000),
        ("Miles de euros", 1000),
        ("(in migliaia di euro)", 1000),
        ("31.12.23 T€", 1000),
        *((head, 10**6) for head in ("M€", "en M$", "£m", "2023/24 £m", "EURm", "€000,000")),
        ("x € 1 miljoen", 10**6),
        ("in 10⁶ kWh/a", 10**6),
        ("en Mds€", 10**9),
        ("en miles de millones", 10**9),
        ("Miles driven", None),
        ("Preis je m EUR", None),
        ("EUR/m", None),
        ("EUR 1,000", None),
        ("5 000 €", None),
        ("8,4 · 10⁴", None),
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


def test_a_head_that_looks_like_an_amount_is_a_scale_if_it_is_a_head():
    assert find_scale("CHF 1 000", is_head=True).factor == 1000


@pytest.mark.parametrize(
    ("text", "code", "sign"),
    [
        ("$ 4,210", "", "$"),
        ("in dollars", "", "dollars"),
        ("¥300", "", "¥"),
        ("($ in thousands of Canadian dollars)", "CAD", "Canadian dollars"),
        ("in Schweizer Franken", "CHF", "Schweizer Franken"),
        ("en milliers de dollars canadiens", "CAD", "dollars canadiens"),
        ("in Zweedse kronen", "SEK", "Zweedse kronen"),
        ("MILES DE PESOS MEXICANOS", "MXN", "PESOS MEXICANOS"),
        ("in sterline britanniche", "GBP", "sterline britanniche"),
        ("RM’000", "MYR", "RM"),
        ("Amounts in PEN", "PEN", "PEN"),
    ],
)
def test_a_shared_sign_has_no_code_and_a_name_has(text, code, sign):
    currency = find_currency(text)
    assert (currency.code, currency.sign) == (code, sign)


@pytest.mark.parametrize("text", ["ALL ITEMS", "TOP 10", "COP 28", "Real estate", "Mrs Smith"])
def test_words_are_no_currencies(text):
    assert find_currency(text) is None


@pytest.mark.parametrize(
    ("text", "positive", "expected"),
    [
        ("£131.50 CR", "debit", "-131.50"),
        ("£131.50CR", "credit", "131.50"),
        ("8,420.00 Dr", "debit", "8420.00"),
        ("1.187,45 S", "credit", "-1187.45"),
        ("412,30 +", "", "412.30"),
    ],
)
def test_credit_and_debit_give_the_sign(text, positive, expected):
    number = parse_number(text, positive=positive)
    assert (number.value, number.doubt) == (Decimal(expected), "")


def test_a_credit_is_doubted_where_nothing_says_whose_it_is():
    assert "'CR'" in parse_number("131.50 CR").doubt
    assert "crores" in parse_number("₹ 5.20 Cr", positive="debit").doubt


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Solde de 14 305,27 $ au total", [("14305.27", "$")]),
        ("Total $ 14 305 due", [("14305", "$")]),
        ("room 12 305 guests", [("12", ""), ("305", "")]),
        ("a loan of $5m and 12 m € 4,50", [("5000000", "$"), ("12", ""), ("4.50", "€")]),
        ("Total £131.50 CR", [("-131.50", "£")]),
        ("paid 50.00 Dr Smith, -€3 and Rs500", [("50.00", ""), ("-3", "€"), ("500", "Rs")]),
        ("about 5 million Canadian dollars", [("5000000", "Canadian dollars")]),
    ],
)
def test_amounts_in_running_text(text, expected):
    numbers = list(find_numbers(text, positive="debit"))
    assert [(str(number.scaled), number.sign) for number in numbers] == expected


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
def test_without_a_convention_only_a_number_with_two_readings_is_doubted(amount, locale):
    text = format_decimal(amount, locale=locale)
    number = parse_number(text)
    assert bool(number.doubt) == bool(re.fullmatch(r"\D?[1-9]\d{0,2}[.,]\d{3}", text))
    assert number.doubt or number.value == amount


@given(
    st.decimals(-(10**9), 10**9, places=2),
    st.sampled_from(sorted(LOCALES.keys() - {"sv_SE"})),
    st.sampled_from(["EUR", "USD", "CAD", "GBP", "CHF", "INR", "AUD", "BRL", "PLN"]),
    st.sampled_from(["standard", "accounting"]),
)
def test_money_of_every_locale_reads_back(amount, locale, code, style):
    words = format_currency(amount, code, locale=locale, format_type=style).split()
    number = parse_number(" ".join(words))
    assert (number.value, number.doubt) == (amount, "")
    assert code in candidates_of(number.sign)


@given(st.text("0123456789.,'-–()€ <Mio", max_size=14))
def test_any_text_gives_spans_inside_it(text):
    for number in filter(None, [parse_number(text), *find_numbers(text, spaced_groups=True)]):
        assert 0 <= number.start < number.end <= len(text)
