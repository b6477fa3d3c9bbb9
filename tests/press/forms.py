"""Filled forms, some places left empty, read with a spec of four of their ten labels."""

import datetime
import json
import random
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

import yaml

from press.locales import LOCALES
from press.pages import Pages, Space, Table, Text
from press.proof import Case

WORDS = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
TYPES = {"day": "date", "fee": "money"}
EMPTY_SHARE = 0.15


def generate(seed: int) -> Case:
    chance = random.Random(seed)
    locale = chance.choice(LOCALES)
    labels = WORDS["labels"][locale.language]
    values = {name: chance.choice(entries) for name, entries in WORDS["entries"].items()}
    values["code"] = f"P-{chance.randrange(10_000, 99_999)}"
    day = datetime.date(1950, 1, 1) + datetime.timedelta(chance.randrange(18_000))
    fee = Decimal(chance.randrange(100, 500_000)).scaleb(-2)
    printed = values | {"day": locale.date(day, "long"), "fee": locale.number(fee)}
    values |= {"day": day.isoformat(), "fee": fee}
    names = chance.sample(sorted(labels), len(labels))
    asked = chance.sample(names, 4)
    for name in names:
        if name != asked[0] and chance.random() < EMPTY_SHARE:
            values[name], printed[name] = None, ""

    layout = chance.choice([after_colons, numbered, in_columns, under_headers, in_boxes])
    table = layout([(labels[name], printed[name]) for name in names], chance)
    content = [Text("Port Alder", bold=True, size=15), Space(16), table]
    font, size = chance.choice(["serif", "sans", "mono"]), chance.choice([9, 10, 11])
    pages = Pages(content, font, size, footer=("PA-7", "{page}"), height=480)
    fields = {name: {"labels": labels[name], "type": TYPES.get(name, "text")} for name in asked}
    spec = json.dumps({"records": {"form": {"read": "form", "fields": fields}}}, ensure_ascii=False)
    return Case(pages, spec, "form", tuple(asked), [tuple(values[name] for name in asked)])


def after_colons(pairs, chance):
    cells = [Text(f"{label}: {value}") for label, value in pairs]
    across = chance.choice([1, 2])
    rules = chance.choice(["none", "rows", "grid"])
    return Table([1] * across, [], _rows(cells, across), rules, padding=5, valign="top")


def numbered(pairs, chance):
    """Nothing but a space parts a label from its value."""
    cells = [Text(f"{n}. {label} {value}") for n, (label, value) in enumerate(pairs, 1)]
    return Table([1], [], _rows(cells, 1), chance.choice(["none", "rows"]), padding=5)


def in_columns(pairs, chance):
    is_bold, colon, across = chance.random() < 0.6, chance.choice(["", ":"]), chance.choice([1, 2])
    cells = [text for label, value in pairs for text in (Text(label + colon, is_bold), Text(value))]
    rules = chance.choice(["none", "rows", "grid"])
    return Table([1, 1] * across, [], _rows(cells, 2 * across), rules, padding=4, valign="top")


def under_headers(pairs, chance):
    is_bold = chance.random() < 0.6
    heads = [Text(label, is_bold) for label, _ in pairs]
    return _stacked(heads, pairs, chance.choice(["none", "grid"]), is_ruled=False)


def in_boxes(pairs, chance):
    heads = [Text(f"{n}. {label}", size=7) for n, (label, _) in enumerate(pairs, 1)]
    return _stacked(heads, pairs, "none", is_ruled=chance.random() < 0.7)


def _stacked(heads, pairs, rules, is_ruled):
    """Two labels side by side, each above its value. An empty place keeps its height."""
    heads = [replace(head, rule_above=is_ruled) for head in heads]
    answers = [Text(value or "\u00a0") for _, value in pairs]
    rows = [row for two in zip(_rows(heads, 2), _rows(answers, 2), strict=True) for row in two]
    return Table([1, 1], [], rows, rules, valign="top")


def _rows(cells, across):
    return [cells[start : start + across] for start in range(0, len(cells), across)]
