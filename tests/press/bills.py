"""Invoices in many layouts: where the parties stand, what the dates are, how the totals run."""

import datetime
from decimal import ROUND_HALF_UP, Decimal
from functools import cache
from pathlib import Path
from random import Random

import yaml

from press.locales import LOCALES
from press.pages import Space, Table, Text
from press.styles import any_pages, any_table

TOWNS = {
    "en_US": "Altville, OH 45402",
    "en_GB": "Altbury AB1 2CD",
    "en_CA": "Altville ON K1A 0B1",
    "fr_CA": "Altville QC H2X 1Y4",
    "de_CH": "6460 Altdorf",
    "nl_NL": "1234 AB Altdorp",
}
FIRMS = ["Alder Tools", "Birch & Dune", "Cedarwood", "Elmstead Nord", "Fernbach"]


@cache
def _words(language):
    return yaml.safe_load(Path(__file__).with_name("bills.yaml").read_bytes())[language]


def _cents(value):
    return Decimal(value).quantize(Decimal("0.01"), ROUND_HALF_UP)


def _columns(*columns, align="left"):
    """Blocks of lines side by side. The last may be flush right."""
    aligns = ["left"] * (len(columns) - 1) + [align]
    rows = [
        [
            Text(lines[n] if n < len(lines) else "", align=a)
            for lines, a in zip(columns, aligns, strict=True)
        ]
        for n in range(max(map(len, columns)))
    ]
    return Table([1] * len(columns), [], rows, padding=1)


class Bill:
    """`head` and `lines` are what `pages` hold."""

    def __init__(self, seed):
        self.random = random = Random(seed)
        self.locale = random.choice(LOCALES)
        self.words = _words(self.locale.language)
        self.town = TOWNS.get(self.locale.name, "48143 Altdorf")
        self.seller, self.buyer = (
            f"{name} {self.word('forms')}" for name in random.sample(FIRMS, 2)
        )
        self.day = datetime.date(2024, 1, 1) + datetime.timedelta(days=random.randrange(360))
        self.date_style = random.choice(["short", "medium", "long"])
        # Both orders of day and month are in use in Canada.
        if self.locale.name.endswith("CA"):
            self.date_style = "long"
        serial = random.randint(100, 99999)
        self.number = random.choice(["{}", "2024-{}", "RE-{}/24", "F{:06d}"]).format(serial)
        self.footer = ""
        parties, facts, items = self._parties(), self._facts(), self._items()
        totals = self._totals()
        content = [*parties, Space(10), *facts, Space(10), items, Space(4), *totals, Space(12)]
        content.append(Text(self.word("terms")))
        self.pages = any_pages(random, content, self.footer, self.word("watermark"))
        self.head = (
            self.number,
            self.day.isoformat(),
            self.gross,
            self.locale.currency,
            self.seller,
        )

    def word(self, key):
        return self.random.choice(self.words[key])

    def _date(self, days=0):
        return self.locale.date(self.day + datetime.timedelta(days=days), self.date_style)

    def _address(self, name):
        return [name, self.word("street").format(number=self.random.randint(1, 99)), self.town]

    def _parties(self):
        random, seller, buyer = self.random, self._address(self.seller), self._address(self.buyer)
        domain = "".join(filter(str.isalpha, self.seller.split()[0])).lower()
        contact = random.choice([f"post@{domain}.example", "Tel. 0251 555 0199"])
        register = f"{self.word('register')} {random.randint(10000, 99999)}"
        bill_to, ship_to = ([f"{self.word(key)}:", *buyer] for key in ("buyer", "delivery"))
        stamp = f"{self.word('printed')} {self._date(17)} 14:31"
        self.footer = random.choice([stamp, f"{self.seller} - {register}"])
        layouts = [
            [
                Text(self.seller, True, size=15),
                _columns([*seller[1:], contact]),
                Space(14),
                _columns(bill_to, ship_to),
            ],
            [_columns([""], [*seller, contact], align="right"), Space(14), _columns(buyer)],
            [Space(60), Text(" · ".join(seller), size=6.5), _columns(buyer)],
            [_columns(*random.sample([[self.word("seller"), *seller], bill_to], 2))],
            [_columns(ship_to), Space(14), _columns([*seller, contact, register], buyer)],
        ]
        return random.choice(layouts)

    def _facts(self):
        random, title = self.random, self.word("title")
        others = zip(self.words["others"], (-3, -12, 30), strict=True)
        facts = random.sample([(label, self._date(days)) for label, days in others], 2)
        facts.append((self.word("customer"), str(random.randint(1000, 99999))))
        is_in_title, is_by_town = random.random() < 0.25, random.random() < 0.2
        top = [Text(f"{title} {self.number}" if is_in_title else title, True, size=13)]
        facts += [] if is_in_title else [(self.word("number"), self.number)]
        if is_by_town and self.locale.language != "en":
            top.insert(0, Text(f"Altdorf, {self._date()}", align="right"))
        else:
            facts.append((self.word("date"), self._date()))
        random.shuffle(facts)
        labels, values = zip(*facts, strict=True)
        layouts = [
            _columns([f"{label}: {value}" for label, value in facts]),
            _columns([""], labels, values, align=random.choice(["left", "right"])),
            any_table(
                random,
                [1] * len(facts),
                [[Text(one, True) for one in labels]],
                [[*map(Text, values)]],
            ),
        ]
        return [*top, random.choice(layouts)]

    def _items(self):
        random, locale = self.random, self.locale
        money = random.choice([locale.number, locale.money])
        order = random.choice([["description", "quantity"], ["quantity", "description"]])
        order += ["price", *["discount"] * (random.random() < 0.3), "amount"]
        self.lines, rows = [], []
        for _ in range(random.choice([1, 3, 5, 22])):
            quantity = Decimal(random.choice(["1", "2", "12", "2.5", "150"]))
            price = Decimal(random.randint(50, 90000)).scaleb(-2)
            off = random.choice([0, 5, 20]) * ("discount" in order)
            text, amount = self.word("goods"), _cents(quantity * price * (100 - off) / 100)
            self.lines.append((text, quantity, price, amount))
            cells = {"description": text, "quantity": locale.number(quantity)}
            cells |= {
                "price": money(price),
                "discount": f"{off} %" * bool(off),
                "amount": money(amount),
            }
            rows.append([Text(cells[key], align=self._align(key)) for key in order])
        header = [Text(self.word(key), True, self._align(key)) for key in order]
        widths = [4 if key == "description" else 1.6 for key in order]
        return any_table(random, widths, [header], rows)

    @staticmethod
    def _align(column):
        return "left" if column == "description" else "right"

    def _totals(self):
        random, money = self.random, self.locale.money
        net = sum(amount for *_, amount in self.lines)
        rows = [(self.word("net"), net)]
        if random.random() < 0.25:
            rows.append((f"{self.word('discount')} 10 %", -_cents(net / 10)))
        rate = random.choice([7, 19, 21])
        tax = _cents(sum(value for _, value in rows) * rate / 100)
        rows.append((f"{self.word('tax')} {rate} %", tax))
        self.gross = sum(value for _, value in rows)
        rows.append((self.word("gross"), self.gross))
        if random.random() < 0.25:
            paid = _cents(self.gross * 3 / 10)
            rows += [(self.word("paid"), paid), (self.word("due"), self.gross - paid)]
        labels, values = [label for label, _ in rows], [money(value) for _, value in rows]
        if len(rows) < 5 and random.random() < 0.25:
            heads, cells = ([Text(one, align="right") for one in row] for row in (labels, values))
            return [Space(10), any_table(random, [1] * len(rows), [heads], [cells])]
        return [_columns([""], labels, values, align="right")]
