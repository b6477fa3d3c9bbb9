"""Invented documents of kinds that no corpus knows, each with its right values."""

import datetime
import random

import pymupdf

FIRST = ["Ada", "Bram", "Cleo", "Dario", "Edith", "Femi", "Greta", "Hugo", "Ines", "Jonas", "Kaia"]
LAST = ["Okafor", "Lindqvist", "Moreau", "Tanaka", "Whitlock", "Abara", "van Deel", "Castellan"]
FIRMS = ["Harbour", "Northfield", "Quarry Lane", "Alder & Finch", "Millbrook", "Oxbow", "Tern"]
TRADES = ["Dairy Ltd", "Foundry Inc.", "Laboratories", "Cold Stores and Freight Company Ltd"]
DEVICES = ["Bench scale", "Torque wrench", "Pressure gauge", "Thermometer", "Caliper", "Pipette"]
ANALYTES = ["Nitrate", "Lead", "Total hardness", "Chloride", "Iron", "Sulphate", "Copper", "Zinc"]
COURSES = ["Safe Lifting", "First Aid at Sea", "Working with Solvents and Other Hazards", "Welding"]


class Paper:
    def __init__(self):
        self.pdf = pymupdf.open()
        self.page = self.pdf.new_page()

    def text(self, x, y, text, size=10, *, bold=False, align=0.0):
        font = "hebo" if bold else "helv"
        x -= align * pymupdf.get_text_length(str(text), font, size)
        self.page.insert_text((x, y), str(text), fontname=font, fontsize=size)

    def wrapped(self, x, y, width, text, size=10):
        """Returns the height of the next line."""
        line = ""
        for word in str(text).split():
            if line and pymupdf.get_text_length(f"{line} {word}", "helv", size) > width:
                self.text(x, y, line, size)
                line, y = "", y + 1.25 * size
            line = f"{line} {word}".strip()
        self.text(x, y, line, size)
        return y + 1.25 * size

    def box(self, x, y, is_ticked):
        self.page.draw_rect((x, y - 8, x + 9, y + 1), width=0.7)
        if is_ticked:
            self.page.draw_line((x + 1, y - 7), (x + 8, y), width=1.2)
            self.page.draw_line((x + 1, y), (x + 8, y - 7), width=1.2)


def person(rng):
    return f"{rng.choice(FIRST)} {rng.choice(LAST)}"


def firm(rng):
    return f"{rng.choice(FIRMS)} {rng.choice(TRADES)}"


def day(rng):
    return datetime.date(2023, 1, 1) + datetime.timedelta(rng.randrange(700))


WORDINGS = [
    [
        "Certificate no",
        "Customer",
        "Instrument",
        "Date of calibration",
        "Next due",
        "Fee",
        "Remarks",
    ],
    ["Cert. number", "Client", "Equipment", "Calibrated on", "Due date", "Charge", "Comments"],
    [
        "Reference",
        "Customer name",
        "Device",
        "Calibration date",
        "Recalibration due",
        "Price",
        "Notes",
    ],
]


def certificate(rng, layout, wording=None):
    """Layout 0 has values after colons, 1 under labels in a row, and 2 in two columns."""
    paper, issued = Paper(), day(rng)
    row = {
        "number": f"CC-{rng.randrange(10000, 99999)}",
        "customer": firm(rng),
        "instrument": rng.choice(DEVICES),
        "calibrated": issued,
        "due": issued + datetime.timedelta(365),
        "fee": rng.randrange(4000, 250000) / 100,
        "remarks": rng.choice(["", "Adjusted before the test", "Seal replaced", "Case is dented"]),
    }
    spelling = ["%d/%m/%Y", "%d %B %Y", "%b %d, %Y"][layout]
    shown = row | {name: row[name].strftime(spelling) for name in ("calibrated", "due")}
    shown["fee"] = f"£{row['fee']:,.2f}"
    pairs = list(zip(WORDINGS[layout if wording is None else wording], shown.values(), strict=True))
    pairs.insert(5, ("Technician", person(rng)))
    row["laboratory"] = ["Wrenfield Metrology", "Sable Test House", "Ostrand Standards"][layout]
    paper.text(60, 60, row["laboratory"], 18, bold=True)
    paper.text(60, 78, ["4 Mill Road, Wrenfield", "Unit 9, Sable Park", "Quay Street 2"][layout], 9)
    paper.text(
        60, 115, ["Certificate of calibration", "Test record", "Calibration report"][layout], 13
    )
    y = 150 + rng.randrange(20)
    for n, (label, value) in enumerate(pairs):
        if layout == 0:
            paper.text(60, y, f"{label}:", bold=True)
            y = paper.wrapped(190, y, 170, value) + 6
        elif layout == 1:
            paper.text(60 + n % 3 * 170, y + n // 3 * 55, label, 8, bold=True)
            paper.wrapped(60 + n % 3 * 170, y + n // 3 * 55 + 14, 150, value)
        else:
            paper.text(50 + n // 4 * 270, y + n % 4 * 34, label)
            paper.wrapped(150 + n // 4 * 270, y + n % 4 * 34, 140, value)
    notes = ["Results are traceable to national standards.", "Keep this record.", "Valid unsigned."]
    paper.text(60, 420, notes[layout], 9)
    paper.text(60, 800, f"Printed {day(rng).strftime(spelling)}", 8)
    return paper.pdf, [row]


def diploma(rng, layout):
    """Its values have no labels: they stand in a title and in sentences."""
    paper = Paper()
    row = {"school": f"{rng.choice(FIRMS)} Institute", "name": person(rng)}
    row |= {"course": rng.choice(COURSES), "hours": rng.randrange(4, 120), "ended": day(rng)}
    row |= {"town": rng.choice(["Leeds", "Port Talbot", "Derry", "Ayr"]), "tutor": person(rng)}
    paper.text(297, 80, row["school"], 20, bold=True, align=0.5)
    paper.text(297, 120, "Record of training", 13, align=0.5)
    sentence = (
        f"This is to confirm that {row['name']}, born on {day(rng):%d %B} 1990, has completed the "
        f"course {row['course']} with a total of {row['hours']} hours of teaching. The course was "
        f"held in {row['town']} and ended on {row['ended'].day} {row['ended']:%B %Y}. We wish "
        "every success in putting it to use."
    )
    y = paper.wrapped(80, 170, 420 - 30 * layout, sentence, 11)
    paper.text(80, y + 60, row["tutor"])
    paper.text(80, y + 74, "Course leader", 9)
    return paper.pdf, [row]


def analysis(rng, layout):
    """A table with a sum under it. Layout 1 has other headers, and 2 another order too."""
    paper, sample, taken = Paper(), f"W{rng.randrange(1000, 9999)}", day(rng)
    paper.text(60, 60, "Water analysis", 16, bold=True)
    paper.text(60, 95, f"Sample: {sample}")
    paper.text(320, 95, f"Taken: {taken:%d.%m.%Y}")
    heads = [
        ["Parameter", "Result", "Unit", "Limit", "Cost"],
        ["Test", "Measured", "Units", "Max", "Price"],
    ]
    xs = [60, 250, 290, 410, 500] if layout < 2 else [60, 400, 430, 280, 540]
    aligns = [0, 1, 0, 1, 1]
    for x, head, align in zip(xs, heads[layout > 0], aligns, strict=True):
        paper.text(x, 140, head, bold=True, align=align)
    rows, y, total = [], 160, 0
    for name in rng.sample(ANALYTES, rng.randrange(2, 8)):
        result, unit, cost = (
            rng.randrange(1, 9000) / 100,
            rng.choice(["mg/l", "ppb", "%", "°C"]),
            rng.randrange(5, 40),
        )
        cells = [
            name,
            f"{result:.2f}".replace(".", ","),
            unit,
            rng.choice([50, 250, ""]),
            f"{cost},00",
        ]
        for x, cell, align in zip(xs, cells, aligns, strict=True):
            paper.text(x, y, cell, align=align)
        rows.append({"sample": sample, "taken": taken, "parameter": name, "result": result})
        rows[-1] |= {"unit": unit, "limit": cells[3]}
        y, total = y + 17, total + cost
    paper.text(60, y + 6, "Total", bold=True)
    paper.text(xs[4], y + 6, f"{total},00", bold=True, align=1)
    paper.text(60, y + 50, "Samples are kept for 30 days.", 9)
    return paper.pdf, rows


def application(rng, layout):
    """Tick boxes, one label under two headings, and amounts in rows and columns."""
    paper = Paper()
    row = {
        "applicant": person(rng),
        "guarantor": person(rng),
        "berth": rng.choice(["Pontoon", "Swing mooring", "Dry stack"]),
    }
    row |= {"lives_aboard": rng.choice(["yes", "no"]), "insured": rng.choice(["yes", "no"])}
    row |= {"winter_fee": rng.randrange(100, 3000), "postcode": str(rng.randrange(10000, 99999))}
    paper.text(60, 60, "Application for a berth", 16, bold=True)
    for n, name in enumerate(["applicant", "guarantor"]):
        x, y = (60, 100 + 70 * n) if layout == 0 else (60 + 260 * n, 100)
        paper.text(x, y, name.title(), 12, bold=True)
        paper.text(x, y + 20, f"Name: {row[name]}")
        code = row["postcode"] if n == 0 else rng.randrange(10000, 99999)
        paper.text(
            x, y + 36, f"Address: {rng.randrange(1, 90)} Dock Road, {code} {rng.choice(FIRMS)}"
        )
    paper.text(60, 260, "Kind of berth:")
    for n, kind in enumerate(["Pontoon", "Swing mooring", "Dry stack"]):
        x, y = (150 + 110 * n, 260) if layout == 0 else (150, 260 + 15 * n)
        paper.box(x, y, kind == row["berth"])
        paper.text(x + 14, y, kind)
    paper.box(60, 330, row["lives_aboard"] == "yes")
    paper.text(75, 330, "I will live aboard")
    paper.text(60, 360, "Is the vessel insured?")
    for x, answer in ((200, "yes"), (260, "no")):
        paper.box(x, 360, row["insured"] == answer)
        paper.text(x + 14, 360, answer.title())
    for x, head in ((300, "Summer"), (400, "Winter")):
        paper.text(x, 410, head, bold=True, align=1)
    for y, label in ((428, "Power"), (446, "Mooring fee")):
        paper.text(60, y, label)
        paper.text(300, y, rng.choice(["", f"{rng.randrange(100, 3000):,}.00"]), align=1)
        paper.text(400, y, f"{row['winter_fee'] if y == 446 else rng.randrange(99):,}.00", align=1)
    return paper.pdf, [row]


def register(rng, layout):
    """Each donation repeats its labels, with the value after them or, in layout 1, under them."""
    paper, rows, fund = Paper(), [], firm(rng)
    paper.text(60, 60, "Register of donations", 16, bold=True)
    paper.text(60, 90, f"Fund: {fund}")
    count = rng.randrange(2, 6)
    for n in range(5):
        row = {"donor": person(rng), "received": day(rng), "amount": rng.randrange(10, 900)}
        places = [(60, 0, "Name of donor"), (330, 0, "Received"), (60, 45, "Amount")]
        for (x, dy, label), value in zip(places, row.values(), strict=True):
            y = 140 + 120 * n + dy
            paper.text(x, y, label + ":" * (layout == 0), 9, bold=True)
            if n < count:
                paper.text(x + 90 * (layout == 0), y + 14 * layout, value)
        rows += [{"fund": fund, **row}] * (n < count)
    return paper.pdf, rows


def ticket(rng, layout):
    """Figures over their captions, a leader of dots, and a weight in `layout`, its unit."""
    paper = Paper()
    row = {"crates": rng.randrange(10, 99), "pallets": rng.randrange(100, 999)}
    for y, (name, value) in zip((100, 170), row.items(), strict=True):
        paper.text(60, y, value, 20, bold=True)
        paper.text(60, y + 13, name.upper(), 9)
    row |= {"driver": person(rng), "load": rng.randrange(1000, 5000)}
    paper.text(60, 260, f"Driver {'.' * 70} {row['driver']}")
    paper.text(60, 280, f"Load: {row['load']} {layout}")
    return paper.pdf, [row]


def write_papers(folder, make, layouts, seed=1):
    """One document in each of the layouts. Returns the right rows by file."""
    rng, truth = random.Random(seed), {}
    folder.mkdir(parents=True, exist_ok=True)
    for number, layout in enumerate(layouts):
        pdf, rows = make(rng, *layout) if isinstance(layout, tuple) else make(rng, layout)
        pdf.save(folder / f"{number:02}.pdf")
        truth[f"{number:02}.pdf"] = [
            {name: str(value) for name, value in row.items()} for row in rows
        ]
    return truth
