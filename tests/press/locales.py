"""How each country prints an amount and a date. Nothing here comes from the code under test."""

from dataclasses import dataclass
from decimal import Decimal

from babel.dates import format_date


@dataclass(frozen=True)
class Locale:
    name: str
    group: str
    decimal: str
    currency: str
    sign: str
    sign_follows: bool = False

    @property
    def language(self):
        return self.name[:2]

    def number(self, value: Decimal, negative="-{}"):
        digits = f"{abs(value):,f}".translate({44: self.group, 46: self.decimal})
        return negative.format(digits) if value < 0 else digits

    def money(self, value: Decimal, negative="-{}"):
        number = self.number(value, negative)
        return f"{number}\u00a0{self.sign}" if self.sign_follows else f"{self.sign}\u00a0{number}"

    def date(self, day, style="short"):
        return format_date(day, style, locale=self.name).replace("\u202f", " ")


LOCALES = [
    Locale("en_US", ",", ".", "USD", "$"),
    Locale("en_GB", ",", ".", "GBP", "£"),
    Locale("en_CA", ",", ".", "CAD", "$"),
    Locale("de_DE", ".", ",", "EUR", "€", sign_follows=True),
    Locale("de_CH", "’", ".", "CHF", "CHF"),
    Locale("fr_FR", "\u00a0", ",", "EUR", "€", sign_follows=True),
    Locale("fr_CA", "\u00a0", ",", "CAD", "$", sign_follows=True),
    Locale("nl_NL", ".", ",", "EUR", "€"),
    Locale("es_ES", ".", ",", "EUR", "€", sign_follows=True),
    Locale("it_IT", ".", ",", "EUR", "€"),
]
