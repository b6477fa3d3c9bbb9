"""Forms, invoices and letters typeset for tests, and the way through parser and gate."""

from functools import cache

import pymupdf

from gleanery.extract.harvest import harvest_document
from gleanery.extract.spec.load import load_spec, parse_spec
from gleanery.model.files import sha256_of
from gleanery.model.settings.load import load_settings
from gleanery.parse.read import parse_file

SETTINGS = load_settings({"pdfs": ".", "ocr": "never", "parse": {"preset": "fast"}})
FONTS = {False: pymupdf.Font("helv"), True: pymupdf.Font("hebo")}

# Label, field and box (x, y, width, height) of a wage statement.
W2_BOXES = [
    ("a Employee's social security number", "employee_ssn", (0, 0, 260, 26)),
    ("b Employer identification number (EIN)", "employer_ein", (0, 26, 260, 26)),
    ("c Employer's name, address, and ZIP code", "employer_name", (0, 52, 260, 52)),
    ("d Control number", "control_number", (0, 104, 260, 26)),
    ("e Employee's name, address, and ZIP code", "employee_name", (0, 130, 260, 52)),
    ("1 Wages, tips, other compensation", "wages", (260, 26, 130, 26)),
    ("2 Federal income tax withheld", "federal_income_tax_withheld", (390, 26, 130, 26)),
    ("3 Social security wages", "social_security_wages", (260, 52, 130, 26)),
    ("4 Social security tax withheld", "social_security_tax_withheld", (390, 52, 130, 26)),
    ("5 Medicare wages and tips", "medicare_wages", (260, 78, 130, 26)),
    ("6 Medicare tax withheld", "medicare_tax_withheld", (390, 78, 130, 26)),
    ("7 Social security tips", "social_security_tips", (260, 104, 130, 26)),
    ("8 Allocated tips", "allocated_tips", (390, 104, 130, 26)),
    ("9", "", (260, 130, 130, 26)),
    ("10 Dependent care benefits", "dependent_care_benefits", (390, 130, 130, 26)),
]
W2_VALUES = {
    "employee_ssn": "XXX-XX-4821",
    "employer_ein": "12-3456789",
    "employer_name": "3 Rivers Bakery",
    "employee_name": "Mina Okafor",
    "wages": "48,210.55",
    "federal_income_tax_withheld": "5,102.00",
    "social_security_tax_withheld": "2,989.05",
    "medicare_wages": "48,900.10",
    "allocated_tips": "75",
}


def write(page, x, y, text, size=9, *, bold=False, right=False):
    """`y` is the baseline; with `right`, `x` is where the text ends."""
    font = FONTS[bold]
    writer = pymupdf.TextWriter(page.rect)
    writer.append((x - font.text_length(text, size) * right, y), text, font, size)
    writer.write_text(page)


def write_rows(page, rows, top=70, columns=(60, 250, 370, 480), step=16):
    """One line for each row, whose cells are separated by `|`. A leading `*` sets one in bold."""
    for number, row in enumerate(rows):
        for x, cell in zip(columns, row.split("|"), strict=False):
            if cell:
                write(page, x, top + step * number, cell.lstrip("*"), bold=cell[0] == "*")
    return page


def draw_w2(page, values=W2_VALUES, left=40, top=40, scale=1.0, ruled=True, right=False):
    for label, name, (x, y, width, height) in W2_BOXES:
        box = pymupdf.Rect(x, y, x + width, y + height) * scale + (left, top, left, top)
        if ruled:
            page.draw_rect(box, width=0.5)
        write(page, box.x0 + 3 * scale, box.y0 + 8 * scale, label, 7 * scale)
        if name in values:
            flush = right and width < 200
            x = box.x1 - 4 * scale if flush else box.x0 + 12 * scale
            write(page, x, box.y0 + 21 * scale, values[name], 10 * scale, right=flush)
    write(page, left, top + 200 * scale, "Form W-2 Wage and Tax Statement", 11 * scale, bold=True)
    write(page, left + 300 * scale, top + 200 * scale, "2024", 16 * scale, bold=True)
    return page


def parsed(pdf, folder, name="form.pdf"):
    pdf.save(path := folder / name)
    return path, parse_file(path, sha256_of(path), SETTINGS)


@cache
def spec_of(corpus):
    """A shipped corpus's spec by its name, or one given as YAML."""
    if ":" in corpus:
        return parse_spec(corpus)
    return load_spec(load_settings({"corpus": corpus, "pdfs": "."}))


def harvest(pdf, folder, corpus, record_type):
    path, document = parsed(pdf, folder)
    records = harvest_document(document, spec_of(corpus), pdf=path)
    return [record for record in records if record.type == record_type]


def filled(record):
    return {name: str(f.value) for name, f in record.fields.items() if f.value is not None}
