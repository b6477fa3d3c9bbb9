"""Bank statements, with signs, sides or two columns, and with or without running balances."""

import datetime
from decimal import Decimal
from random import Random

from press.locales import LOCALES
from press.pages import Space, Text
from press.proof import Case
from press.styles import account_words, any_pages, any_table

FIELDS = ("date", "text", "amount", "currency", "reconciled")
SHOPS = ["ALDER MARKET", "BIRCH GARAGE 4471", "CEDAR BOOKS", "DUNE TRAVEL", "ELM ENERGY REF 88213"]
SHOPS.append("FIR STREET HOUSING COOPERATIVE CONTRACT 2019/4471 FLAT 12 MONTHLY SERVICE CHARGE")
NEGATIVES = {"signed": "-{}", "trailing": "{}-", "unsigned": "{}", "columns": "{}"}


def generate(seed: int) -> Case:
    random = Random(seed)
    locale = random.choice(LOCALES)
    words = account_words(locale.language)
    bank = words["bank"]
    style = random.choice([*NEGATIVES, "columns"])
    has_balances = style == "unsigned" or random.random() < 0.6
    first = datetime.date(2024, random.choice([3, 12]), 16)
    last = first + datetime.timedelta(days=29)
    pattern = random.choice(["short", "medium", "d MMM"])
    sides = [bank["debit"], bank["credit"]][:: random.choice([1, -1])]
    heads = (sides if style == "columns" else [bank["amount"]]) + [bank["balance"]] * has_balances

    opening = balance = Decimal(random.randint(300000, 900000)).scaleb(-2)
    rows, truth = [], []
    for offset in sorted(random.choices(range(30), k=random.randint(4, 28))):
        day, text = first + datetime.timedelta(days=offset), random.choice(SHOPS)
        amount = Decimal(random.randint(100, 150000)).scaleb(-2) * random.choice([1, -1, -1])
        balance += amount
        own = bank["debit" if amount < 0 else "credit"] if style == "columns" else bank["amount"]
        cells = {
            own: locale.number(amount, NEGATIVES[style]),
            bank["balance"]: locale.number(balance),
        }
        figures = [Text(cells.get(head, ""), align="right") for head in heads]
        rows.append([Text(locale.date(day, pattern)), Text(text), *figures])
        truth.append((day.isoformat(), text, amount, locale.currency, True))

    header = [Text(bank["date"], True), Text(bank["text"], True)]
    header += [Text(head, True, "right") for head in heads]
    period = f"{locale.date(first, 'long')} {bank['to']} {locale.date(last, 'long')}"
    content = [
        Text(bank["title"], True, size=14),
        Text(f"{bank['account']}: 4471 8821 03"),
        Text(period),
        Text(f"{bank['opening']}: {locale.number(opening)} {locale.currency}"),
        Space(8),
        any_table(random, [1.7, 4.5, *[1.4] * len(heads)], [header], rows, "top"),
        Space(8),
        Text(f"{bank['closing']}: {locale.number(balance)} {locale.currency}", True),
    ]
    pages = any_pages(random, content, "Altdorf Bank, 48143 Altdorf", words["watermark"])
    return Case(pages, "statements", "transaction", FIELDS, truth)
