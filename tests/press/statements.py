"""Accounts with headings, totals and notes, at any scale."""

from decimal import Decimal
from random import Random

from press.locales import LOCALES
from press.pages import Text
from press.proof import Case
from press.styles import account_words, any_pages, any_table

FIELDS = ("label", "column", "amount", "scale", "currency")
DECIMALS = {1: [0, 2], 1000: [0], 1000000: [0, 1]}


def generate(seed: int) -> Case:
    random = Random(seed)
    locale = random.choice(LOCALES)
    words = account_words(locale.language)
    scale = random.choice(list(DECIMALS))
    unit = random.choice(words["units"][scale]).format(locale.currency)
    years = ["2024", "2023", "2022"][: random.randint(1, 3)][:: random.choice([1, -1])]
    place = random.choice(["line", "corner", "column"] if len(unit) < 12 else ["line", "corner"])
    notes = [words["note"]] * (random.random() < 0.5)
    group = [words["group"]] * (len(years) > 1 and random.random() < 0.3)
    under = [unit] * (place == "column")

    blanks = [Text()] * (1 + len(notes))
    header = [[*blanks, Text(text, True, "center", span=len(years))] for text in group]
    corner = Text(unit if place == "corner" else "")
    header.append([corner, *(Text(text, True, "right") for text in notes + years)])
    header += [[*blanks, *[Text(text, align="right")] * len(years)] for text in under]

    rows, truth = [], []
    negative = random.choice(["-{}", "({})", "–{}", "{}-"])
    has_signs = random.random() < 0.3
    for kind, label, values in _lines(random, words, len(years), random.choice(DECIMALS[scale])):
        is_total = kind == "total"
        write = locale.money if has_signs and kind != "item" else locale.number
        printed = [write(value, negative) if value else "–" for value in values]
        note = str(random.randint(2, 25)) if kind == "item" and random.random() < 0.4 else ""
        cells = [Text(text, is_total, "right", rule_above=is_total) for text in printed]
        row = [Text(label, kind in ("heading", "total"), indent=kind in ("first", "item"))]
        rows.append(
            row + [Text(note, align="right")] * len(notes) + (cells or [Text()] * len(years))
        )
        for year, value in zip(years, values, strict=False):
            truth.append((label, " ".join([*group, year, *under]), value, scale, locale.currency))

    align = random.choice(["left", "center"])
    content = [
        Text("Lindenhof 12, 48143 Altdorf", align=align),
        Text(words["title"], True, align, 13),
    ]
    content += [Text(unit, align=align)] * (place == "line")
    content.append(any_table(random, [4.5, *[1.3] * len(notes), *[1.8] * len(years)], header, rows))
    pages = any_pages(random, content, words["footer"], words["watermark"])
    return Case(pages, "statements", "statement_line", FIELDS, truth)


def _lines(random, words, columns, decimals):
    """Each total is that of the unrounded figures, as in real accounts."""
    labels = iter(random.sample(words["items"], len(words["items"])))
    step = Decimal(1).scaleb(-decimals)
    for heading in words["headings"][: random.randint(2, 3)]:
        yield "heading", heading, []
        items = [[_figure(random) for _ in range(columns)] for _ in range(random.randint(2, 5))]
        for position, item in enumerate(items):
            yield "item" if position else "first", next(labels), [v.quantize(step) for v in item]
        totals = [sum(column).quantize(step) for column in zip(*items, strict=True)]
        yield "total", words["total"].format(heading.lower()), totals


def _figure(random):
    size = random.choice([0, 2, 3, 4, 4, 5, 5, 6])
    value = Decimal(random.randint(10 ** (size + 1), 10 ** (size + 2))).scaleb(-2) if size else 0
    return Decimal(value) * random.choice([1, 1, 1, -1])
