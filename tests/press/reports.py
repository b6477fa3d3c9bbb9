"""Heat plans and inventories: breakdowns, paths and sentences, among figures that are no facts."""

from decimal import Decimal
from functools import cache
from pathlib import Path
from random import Random

import yaml

from press.locales import LOCALES
from press.pages import Space, Text
from press.proof import Case
from press.styles import any_pages, any_table

FIELDS = ("parameter", "value", "year", "carrier", "sector", "scenario")
TOTAL, TODAY, TARGET = "out:total", "status_quo", "target"
# Of a town, in MWh and in t.
SIZES = {"energy_consumption": 600_000, "emission": 180_000}


@cache
def _words(language):
    return yaml.safe_load(Path(__file__).with_name("reports.yaml").read_bytes())[language]


def generate(seed: int) -> Case:
    report = _Report(Random(seed))
    pages = any_pages(report.random, list(report.content()), report.town, "")
    return Case(pages, "kwp", "heat_value", FIELDS, report.truth)


class _Report:
    """Each table and paragraph has years of its own, so that no fact is printed twice."""

    def __init__(self, random):
        self.random, self.pick = random, random.choice
        name = self.pick(["de_DE", "de_DE", "en_US"])
        self.locale = next(locale for locale in LOCALES if locale.name == name)
        self.words = _words(self.locale.language)
        self.town = self.pick(self.words["towns"])
        self.truth, self.tables = [], 0
        self.past, self.goals = list(range(2016, 2023)), [2050, 2045, 2040, 2035, 2030]

    def content(self):
        yield Text(self.pick(self.words["titles"]).format(town=self.town), True, size=18)
        yield Text(self.words["written"])
        for number, kind in enumerate((TODAY, "none", TARGET), 1):
            yield Space(8)
            yield Text(f"{number} {self.pick(self.words['headings'][kind])}", True, size=13)
            yield Text(self.pick(self.words["asides"]))
            if kind == TODAY:
                yield from self.breakdown()
                yield from self.paragraph()
                yield from self.paragraph()
            else:
                yield from self.path() if kind == TARGET else self.other_table()

    def choose_measure(self):
        self.parameter = self.pick(list(SIZES))
        self.unit, self.scale = self.pick(list(self.words["units"][self.parameter].items()))

    def classes(self, coordinate):
        *known, other = self.words[coordinate]
        chosen = self.random.sample(known, self.random.randint(3, len(known)))
        chosen += [other] * (self.random.random() < 0.5)
        return {class_id: self.pick(self.words[coordinate][class_id]) for class_id in chosen}

    def amounts(self, classes, year):
        """The parts from the largest down, and their total."""
        size = SIZES[self.parameter] * (1 - (year - 2016) / 60)
        weights = sorted((self.random.uniform(1, 5) for _ in classes), reverse=True)
        parts = [Decimal(round(size * weight / sum(weights), -2)) for weight in weights]
        return dict(zip([*classes, TOTAL], [*parts, sum(parts)], strict=True))

    def state(self, value, year, coordinate="sector", class_id=TOTAL, whole=None):
        """Note a fact, and return its number as printed. With a whole, the fact is the share."""
        value = (100 * value / whole).quantize(Decimal("0.1")) if whole else value
        place = {"carrier": TOTAL, "sector": TOTAL, coordinate: class_id}
        parameter = "share" if whole else self.parameter
        self.truth.append(
            (parameter, value, year, *place.values(), TARGET if year > 2025 else TODAY)
        )
        return self.locale.number(value if whole else value / self.scale) + " %" * bool(whole)

    def caption(self, kind, coordinate, year=0):
        """Its text, and what the headers have to say of the unit."""
        template = self.pick(self.words["captions"][kind])
        names = {"q": self.pick(self.words["quantity"][self.parameter]), "town": self.town}
        text = template.format(by=self.words["by"][coordinate], year=year, unit=self.unit, **names)
        return text, "" if "{unit}" in template else self.pick(["[{}]", "in {}"]).format(self.unit)

    def breakdown(self):
        self.choose_measure()
        coordinate, year = self.pick(["carrier", "sector"]), self.past.pop()
        caption, unit = self.caption(TODAY, coordinate, year)
        labels = self.classes(coordinate)
        amounts, has_shares = self.amounts(labels, year), self.random.random() < 0.6
        if self.random.random() < 0.7:
            labels[TOTAL] = self.pick(self.words["total"])
        head = f"{self.pick(self.words['quantity'][self.parameter])} {unit}".strip()
        rows = [[self.pick(self.words["corner"][coordinate]), head]]
        rows[0] += [self.pick(self.words["share"])] * has_shares
        for class_id, label in labels.items():
            wholes = [None, amounts[TOTAL]][: 1 + has_shares]
            figures = (self.state(amounts[class_id], year, coordinate, class_id, w) for w in wholes)
            rows.append([label, *figures])
        return self.table(caption, rows)

    def path(self):
        self.choose_measure()
        coordinate = self.pick(["carrier", "sector"])
        caption, unit = self.caption(TARGET, coordinate)
        labels = self.classes(coordinate)
        years = [self.past.pop(), self.goals.pop(), self.goals.pop()]
        amounts = {year: self.amounts(labels, year) for year in years}
        labels[TOTAL] = self.pick(self.words["total"])
        rows = [["", *map(str, years)]]
        for class_id, label in labels.items():
            rows.append(
                [label, *(self.state(amounts[y][class_id], y, coordinate, class_id) for y in years)]
            )
        is_turned = self.random.random() < 0.3
        rows = [list(row) for row in zip(*rows, strict=True)] if is_turned else rows
        rows[0][0] = unit or self.pick(self.words["corner"]["year" if is_turned else coordinate])
        return self.table(caption, rows)

    def other_table(self):
        caption, coordinate = self.pick(self.words["others"])
        rows = [[self.pick(self.words["corner"][coordinate]), self.town]]
        for label in self.classes(coordinate).values():
            rows.append([label, self.locale.number(Decimal(self.random.randint(100, 9000)))])
        return self.table(caption, rows)

    def table(self, caption, rows):
        self.tables += 1
        head, *body = [
            [Text(text, row is rows[0], "right" if n else "left") for n, text in enumerate(row)]
            for row in rows
        ]
        table = any_table(self.random, [1.6] + [1] * (len(head) - 1), [head], body)
        parts = [Text(self.words["table"].format(self.tables) + caption), table]
        return [Space(10), *parts[:: self.pick([1, 1, -1])], Space(10)]

    def paragraph(self):
        self.choose_measure()
        template, year = self.pick(self.words["sentences"][self.parameter]), self.past.pop()
        labels = self.classes("sector")
        amounts, goal = self.amounts(labels, year), self.goals[0]
        said = {"town": self.town, "year": year, "goal": goal}
        for letter, class_id in zip("abt", [*list(labels)[:2], TOTAL], strict=True):
            said[letter] = self.words["sector"].get(class_id, [""])[0]
            fact = amounts[class_id], year, "sector", class_id
            if f"{{{letter.upper()}}}" in template:
                said[letter.upper()] = f"{self.state(*fact)} {self.unit}"
            if f"{{p{letter}}}" in template:
                said[f"p{letter}"] = self.state(*fact, amounts[TOTAL])
        if "{F}" in template:
            future = self.amounts(labels, self.goals.pop(0))[TOTAL]
            said["F"] = f"{self.state(future, goal)} {self.unit}"
        return [Text(template.format(**said)), Space(6)]
