"""One-page police logs for the corpus `incidents`, each different and the same every time."""

import random
import shutil
from pathlib import Path

import pymupdf

ROWS = 12
COLUMNS = {
    "Date / Time": 50,
    "Incident Number": 150,
    "Location": 260,
    "Nature": 460,
    "Incident ORI": 640,
}
STREETS = ["ELM ST", "MAIN ST", "PORTER AVE", "MILL RD", "LAKE DR", "CEDAR LN", "RIVER RD"]
NATURES = ["Alarm", "Traffic Stop", "Welfare Check", "Fraud", "Noise Complaint", "Larceny"]


def fill(folder: Path, source: str) -> None:
    """With so many generated logs if `source` is a number, or else with that folder's PDFs."""
    if source.isdigit():
        write_logs(folder, range(int(source)))
        return
    for pdf in Path(source).rglob("*.pdf"):
        (copy := folder / pdf.relative_to(source)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(pdf, copy)


def write_logs(folder: Path, numbers: range) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for number in numbers:
        write_log(folder / f"log_{number:06}.pdf", number)


def write_log(path: Path, number: int) -> None:
    chance = random.Random(number)
    rows = [_row(number * ROWS + row, chance) for row in range(ROWS)]
    with pymupdf.open() as pdf:
        shape = pdf.new_page(width=792, height=612).new_shape()
        shape.insert_text((320, 40), "POLICE DEPARTMENT", fontsize=12, fontname="hebo")
        for (title, left), cells in zip(COLUMNS.items(), zip(*rows, strict=True), strict=True):
            shape.insert_text((left, 80), title, fontsize=9, fontname="hebo")
            shape.insert_text((left, 100), cells, fontsize=9, lineheight=2.2)
        shape.commit()
        pdf.save(path, deflate=True, no_new_id=True)


def _row(serial: int, chance: random.Random) -> list[str]:
    return [
        f"8/{chance.randint(1, 31)}/2024 {chance.randrange(24)}:{chance.randrange(60):02}",
        f"2024-{serial:08}",
        f"{chance.randint(1, 4000)} {chance.choice(STREETS)}",
        chance.choice(NATURES),
        "OK0140200",
    ]
