import csv

import pymupdf
import pytest

from form_pages import W2_VALUES, draw_w2, parsed, spec_of, write, write_rows
from gleanery.extract.bundles.classify import examples_of
from gleanery.extract.bundles.document_type import DocumentType
from gleanery.extract.bundles.parts import write_parts
from gleanery.extract.bundles.split import split_document
from gleanery.model.record import Part

ENTRIES = ["Date|Description|Withdrawals|Deposits", *["5 May|Corner shop|12.00"] * 6]
PROSE = ["the tenant shall keep the garden tidy and return all of the keys at the end"] * 8


def statement(period="1 May 2024 to 31 May 2024"):
    head = ["*Account Statement", f"Statement period: {period}", "Opening balance|80.00"]
    return [*head, "Closing balance|8.00", *ENTRIES]


def invoice(number):
    return ["*Invoice", f"Invoice no: {number}", "Due date: 1 May 2024", "Subtotal|9", "Total|9"]


def permit(holder):
    return [
        f"Holder: {holder}",
        "Harbour berth granted",
        "Vessel length|7 m",
        "Mooring season|Summer",
    ]


def bundle(folder, *pages):
    """A page is its rows, or a function that draws it."""
    pdf = pymupdf.open()
    for content in pages:
        page = pdf.new_page()
        content(page) if callable(content) else write_rows(page, content)
    return parsed(pdf, folder)


def titled(title, rows):
    return lambda page: write(write_rows(page, rows, top=100), 60, 70, title, 18)


def outline(parts):
    return [(part.type, part.first_page, part.last_page) for part in parts]


CASES = {
    "two forms in a row": ([draw_w2, draw_w2], [("w2", 1, 1), ("w2", 2, 2)]),
    "a form keeps its instructions and blank back": (
        [draw_w2, ["*Instructions for Employee", "Box 8. Allocated tips", *PROSE], [], draw_w2],
        [("w2", 1, 3), ("w2", 4, 4)],
    ),
    "a statement without page numbers stays whole": (
        [statement(), ENTRIES, ENTRIES, ENTRIES, ENTRIES, invoice(1)],
        [("bank_statement", 1, 5), ("invoice", 6, 6)],
    ),
    "two months are two statements": (
        [statement(), statement()[:-1], statement("1 June 2024 to 30 June 2024"), ENTRIES],
        [("bank_statement", 1, 2), ("bank_statement", 3, 4)],
    ),
    "a wrong number in a header does not split": (
        [[*statement(), "Page 1 of 2"], ["Page 1 of 2", *ENTRIES, "Page 2 of 2"]],
        [("bank_statement", 1, 2)],
    ),
    "invoices part where the number changes": (
        [invoice(17), invoice(17)[:-1], ["*Terms and Conditions", *PROSE], invoice(18)],
        [("invoice", 1, 3), ("invoice", 4, 4)],
    ),
    "two issuers word their labels differently": (
        [[*invoice(17), "Thanks"], ["*Invoice", "Invoice number: 9", "Total|3|VAT", "Thanks"]],
        [("invoice", 1, 1), ("invoice", 2, 2)],
    ),
    "a page that is there twice is two documents": (
        [invoice(17), invoice(17)], [("invoice", 1, 1), ("invoice", 2, 2)]
    ),
    "a quotation is no invoice": (
        [["*Quotation", "Bill to|Ship to", "Qty|Unit price|VAT", "Subtotal|Total|Due date"]],
        [("generic_form", 1, 1)],
    ),
    "unknown documents are told apart": (
        [invoice(1), titled("Tenancy", PROSE), PROSE[1:], titled("Mooring permit", permit("Ada")),
         titled("Mooring permit", permit("Jon"))],
        [("invoice", 1, 1), ("generic_form", 2, 3), ("generic_form", 4, 4), ("generic_form", 5, 5)],
    ),
    "no words at all": ([[], []], [("generic_form", 1, 2)]),
}  # fmt: skip


@pytest.mark.parametrize(("pages", "expected"), CASES.values(), ids=CASES)
def test_boundaries_and_types(tmp_path, pages, expected):
    parts = split_document(bundle(tmp_path, *pages)[1], spec_of("bundles").documents)
    assert outline(parts) == expected
    assert [part.needs_review for part in parts] == [p.type == "generic_form" for p in parts]


def test_a_type_is_learnt_from_an_example(tmp_path):
    _, example = bundle(tmp_path, permit("Ada Reyes"), ENTRIES)
    _, document = bundle(tmp_path, permit("Jon Vik"), ENTRIES, permit("Li Wen"), draw_w2)
    types = {**spec_of("bundles").documents, "permit": DocumentType()}
    parts = split_document(document, types, examples=examples_of("permit", example.pages))
    assert outline(parts) == [("permit", 1, 2), ("permit", 3, 3), ("w2", 4, 4)]
    assert not any(part.needs_review for part in parts)


def test_a_persons_decision_stands_and_the_later_one_counts(tmp_path):
    _, document = bundle(tmp_path, draw_w2, draw_w2, draw_w2, draw_w2)
    decided = [Part("invoice", 1, 2), Part("payslip", 2, 3), Part("invoice", 4, 9)]
    parts = split_document(document, spec_of("bundles").documents, decided=decided)
    assert outline(parts) == [("w2", 1, 1), ("payslip", 2, 3), ("w2", 4, 4)]


def test_parts_are_written_alike_each_time_and_point_to_the_original(tmp_path):
    path, document = bundle(tmp_path, invoice(1), statement(), ENTRIES)
    folder, parts = tmp_path / "parts", [Part("invoice", 1, 1), Part("bank_statement", 2, 3)]
    write_parts(path, document.sha256, [Part("stale", 1, 3)], folder)
    written = []
    for _ in range(2):
        write_parts(path, document.sha256, parts, folder)
        written.append({file.name: file.read_bytes() for file in folder.iterdir()})
    assert written[0] == written[1]
    assert sorted(written[0]) == ["0001-0001-invoice.pdf", "0002-0003-bank_statement.pdf"]
    second = pymupdf.open(folder / parts[1].file_name)
    assert (second.page_count, second[0].get_text().split()[0]) == (2, "Account")
    assert second.metadata["subject"] == f"Pages 2-3 of the PDF with SHA-256 {document.sha256}"


@pytest.mark.system
def test_the_workflow_sends_each_part_to_its_table(tmp_path, snakemake):
    (pdfs := tmp_path / "pdfs").mkdir()
    bundle(pdfs, draw_w2, statement(), ENTRIES, permit("Ada"))
    snakemake(tmp_path, "records", corpus="bundles", pdfs=pdfs, results="out", ocr="never")

    def column(name, key):
        return [row[key] for row in csv.DictReader((tmp_path / "out" / name).open())]

    assert column("parts.csv", "type") == ["w2", "bank_statement", "generic_form"]
    assert column("records/w2.csv", "employee_name") == [W2_VALUES["employee_name"]]
    assert column("records/bank_statement.csv", "period_end") == ["2024-05-31"]
    assert column("records/generic_form.csv", "value")[0] == "Ada"
    assert len(list(tmp_path.glob("out/documents/*/parts/*.pdf"))) == 3
