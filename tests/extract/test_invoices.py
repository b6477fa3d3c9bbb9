import pymupdf
import pytest

from form_pages import filled, harvest, write_rows

LAYOUTS = {
    "labels above values": (
        [
            "*Invoice INV/2024/03/0017",
            "*Invoice Date:|*Due Date:|*Source:",
            "03/20/2024|04/04/2024|S00031",
            "",
            "Description|Quantity|Unit Price|Amount",
            "Desk|1.00|1,200.00|$ 1,200.00",
            "||Subtotal|$ 1,200.00",
            "||Tax 15%|$ 180.00",
            "||Total|$ 1,380.00",
            "||Amount Due|$ 0.00",
        ],
        ("INV/2024/03/0017", "2024-03-20", "1380.00", "$"),
    ),
    "number under the title": (
        ["Harbor Tools LLC|||*INVOICE", "Dayton, OH 45402|||# A-1043", "", "||Date:|02/03/2024",
         "||Due Date:|03/04/2024", "", "||Subtotal:|$120.00", "||Total:|$127.50"],
        ("A-1043", "2024-02-03", "127.50", "USD"),
    ),
    "header row": (
        ["Invoice No.|Customer No.|Date|Terms", "70412|5531|14 Feb 2024|30 days", "", "",
         "||Total excl. VAT|£200.00", "||VAT 20%|£40.00", "||Total inc. VAT|£240.00"],
        ("70412", "2024-02-14", "240.00", "GBP"),
    ),
    "order and invoice side by side": (
        ["Tax Invoice||Invoice No : # KA_2024_0042", "Order ID: OD123||GSTIN 29AAAAA0000A1Z5",
         "Order Date: 15-10-2024",
         "Invoice Date: 20-10-2024", "", "Total|1|278.61|319.00", "||Grand Total|Rs. 319.00"],
        ("KA_2024_0042", "2024-10-20", "319.00", "INR"),
    ),
    "german letter": (
        ["Holzbau Lenz GmbH", "|||Kassel, den 03.05.2024", "", "*Rechnung Nr. 2024-117",
         "Lieferdatum: 29.04.2024", "", "||Summe netto|1.000,00 €", "||zzgl. 19 % MwSt.|190,00 €",
         "||Gesamtbetrag|1.190,00 €"],
        ("2024-117", "2024-05-03", "1190.00", "EUR"),
    ),
    "french sentence": (
        ["Facture n°81726354 du 02 Juillet 2024", "Date limite de paiement le 05 Juillet 2024", "",
         "|Total HT|TVA|TTC", "Total facture|1 024,99|205,00|1 229,99",
         "Somme à payer le 05 Juillet 2024||1 229,99 € TTC"],
        ("81726354", "2024-07-02", "1229.99", "EUR"),
    ),
    "dutch columns": (
        ["Factuur|Factuurdatum|Vervaldatum", "VF2400913|8-9-2024|22-9-2024", "", "",
         "|Totaal excl. BTW||41,31", "|Factuur totaal|EUR|49,99"],
        ("VF2400913", "2024-09-08", "49.99", "EUR"),
    ),
    "receipt": (
        ["*PAYMENT RECEIPT|||Date: 31/12/2024", "Guest Name|Booking ID", "Li Wen|QXTY2087", "",
         "Room Charges|Rs 1939 x 1 Night||Rs 1939", "Grand Total|||Rs 1939", "Balance|||Rs 0"],
        ("QXTY2087", "2024-12-31", "1939", "Rs"),
    ),
    "total as a column header": (
        ["Facture n° 31|Date : 02/03/2024", "Désignation|Qté|Total TTC", "Table|1|90,00 €", "", "",
         "", "Chaise|1|30,00 €", "|Net à payer|120,00 €"],
        ("31", "2024-03-02", "120.00", "EUR"),
    ),
    "deposit": (
        ["Rechnungs-Nr.: 2024-117|Datum: 06.05.2024", "", "|Summe||2.000,00 €",
         "|zzgl. 19 % MwSt.||380,00 €", "|Brutto||2.380,00 €", "|Anzahlung||1.000,00 €"],
        ("2024-117", "2024-05-06", "2380.00", "EUR"),
    ),
    "polish": (
        ["Faktura nr: F12K20/34|Data wystawienia: 2021-01-04", "", "Należność ogółem: 316,83 PLN"],
        ("F12K20/34", "2021-01-04", "316.83", "PLN"),
    ),
    "number sign set off by a space": (
        ["*FACTURE", "N° : F2024-00312", "Date : 27/10/2024", "", "Total TTC|1 728,00 €"],
        ("F2024-00312", "2024-10-27", "1728.00", "EUR"),
    ),
    "portuguese": (
        ["*Fatura FT 2024/310", "Data de emissão|21-05-2024", "", "Total a pagar|246,00 €"],
        ("FT 2024/310", "2024-05-21", "246.00", "EUR"),
    ),
    "quantity in the row of totals": (
        ["Invoice No: 19|Dated: 18-Apr-2024", "", "Total||100 kg|Rs. 1,18,000.00"],
        ("19", "2024-04-18", "118000.00", "Rs."),
    ),
    "swiss": (
        ["Rechnungs-Nr.|88 104", "Datum|7. März 2024", "", "Total inkl. 8.1% MwSt.||CHF 1'250.50"],
        ("88 104", "2024-03-07", "1250.50", "CHF"),
    ),
}  # fmt: skip
ITEMS = [
    "Invoice no: 17|Date: 1 May 2024",
    "",
    "Description|Qty|Unit price|Amount",
    "Oak shelf|2|40.00|80.00",
    "oiled, 120 cm",
    "Delivery|||15.00",
]


def read(folder, rows, record_type="invoice"):
    pdf = pymupdf.open()
    write_rows(pdf.new_page(), rows, step=14)
    return harvest(pdf, folder, "invoices", record_type)


@pytest.mark.parametrize(("rows", "expected"), LAYOUTS.values(), ids=LAYOUTS)
def test_number_date_and_total_need_no_template(tmp_path, rows, expected):
    (record,) = read(tmp_path, rows)
    found = tuple(map(filled(record).get, ("invoice_number", "date", "amount", "currency")))
    assert (found, record.status, record.reason) == (expected, "accepted", "")


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        (["Invoice no: 17", "Total|100.00", "Levy|20.00", "To settle|120.00"], "what is added"),
        (["Invoice no: 17", "Total|100.00", "Discount|20.00"], "no sum explains the '20.00'"),
        (["Invoice no: 17", "Net|100.00", "VAT|20.00", "Total|129.00"], "do not add up"),
        (["Invoice no: 17", "Total|100.00|CR"], "may be its sign"),
        (["Invoice no: 17", "Total|100.00", "", "Total|70.00"], "'70.00' may be the total too"),
        (["Invoice no: 17", "Deposit|30.00", "Amount due|50.00"], "own total is not found"),
        (["*Invoice", "Invoice no: 17", "Delivery date: 2 May 2024", "Total: 10.00"], "its own"),
        (["Invoice no: 17", "Date: 03/04/2024", "Total: 10.00"], "nothing shows the order"),
        (["Invoice no: 17", "Item|Total", "Pen|3.00", "Ink|4.00"], "amount is missing"),
        (["Order no: 4711", "Total: 10.00"], "invoice_number is missing"),
        (["INVOICE", "12 Mill Lane", "Total: 10.00"], "invoice_number is missing"),
        (["Invoice no: 17", "Total: 10.00", "Invoice no: 18"], "also given as '18'"),
    ],
)
def test_a_doubtful_invoice_goes_to_review(tmp_path, rows, reason):
    (record,) = read(tmp_path, rows)
    assert record.status == "review"
    assert reason in record.reason


def test_the_customer_is_not_taken_for_the_issuer(tmp_path):
    rows = ["Bill to:", "Fern Cafe Ltd", "Invoice no: 17", "Total: 10.00", "", "Mill Supplies Ltd"]
    (record,) = read(tmp_path, [*rows, "Registered in England"])
    assert record.fields["issuer"].value == "Mill Supplies Ltd"


@pytest.mark.parametrize("label", ["Subtotal", "Net amount"])
def test_lines_that_add_up_are_accepted_under_their_invoice(tmp_path, label):
    lines = read(tmp_path, [*ITEMS, f"||{label}|95.00", "||Total|114.00"], "invoice_line")
    assert [tuple(filled(line).values()) for line in lines] == [
        ("Oak shelf oiled, 120 cm", "2", "40.00", "80.00"),
        ("Delivery", "15.00"),
    ]
    assert all(line.status == "accepted" and line.parent for line in lines)


def test_of_lines_that_do_not_add_up_only_one_that_proves_itself_is_accepted(tmp_path):
    lines = read(tmp_path, [*ITEMS, "||Total|99.00"], "invoice_line")
    assert [line.reason for line in lines] == ["", "the items add up to no total that is printed"]


@pytest.mark.parametrize(
    ("rows", "amount"),
    [
        (["Total|$1,200.00", "Discount (10%)|-$120.00", "Amount due|$1,080.00"], "1080.00"),
        (["Summe|952,00", "abzgl. 10 % Rabatt|95,20", "Zu zahlen|856,80"], "856.80"),
        (
            ["Total|100.00", "Coupon|5.00", "Discount|10.00", "Total due|85.00", "Paid|85.00"],
            "85.00",
        ),
        (["Total|990.00", "Discount|99.00", "VAT|178.20", "Balance due|1,069.20"], "1069.20"),
        (["Total|100.00", "Discount|20.00", "To settle|80.00"], "80.00"),
        (["Subtotal|100.00", "Discount|20.00", "Total|80.00", "Paid|30.00", "Due|50.00"], "80.00"),
        (["Base imponible|100,00", "IVA 21 %|21,00", "IRPF 15 %|-15,00", "Total|106,00"], "106.00"),
        (["Totale fattura|122,00", "Ritenuta|20,00", "Netto a pagare|102,00"], "122.00"),
        (["Total|40.00", "", "Total|60.00", "", "Total|100.00"], "100.00"),
        (["Total|110.00", "GST|10.00"], "110.00"),
        (["Invoice total|119.00", "On account|-50.00", "Amount due|69.00"], "119.00"),
        (["Total|£131.50 CR"], "-131.50"),
        (["Total|100.00", "Discount included|10.00", "Amount due|100.00"], "100.00"),
        (["Total|100.00", "Previous balance|250.00", "Total due|350.00"], "100.00"),
        (["Rechnungsbetrag|100,00", "zzgl. MwSt. 19 %|19,00", "Zahlbetrag|119,00"], "119.00"),
        (["Total|100.00", "Deposit received|30.00", "Amount due|70.00"], "100.00"),
        (["Total|100.00", "Early payment discount|2.00", "Amount to pay|98.00"], "100.00"),
        (["Previous balance|112.40", "Total current charges|84.12", "Total due|196.52"], "84.12"),
    ],
)
def test_amount_is_what_is_charged_after_discounts_and_before_payments(tmp_path, rows, amount):
    (record,) = read(tmp_path, ["Invoice no: 17", "", *rows])
    assert (filled(record)["amount"], record.reason) == (amount, "")


@pytest.mark.parametrize(
    "head",
    [
        ["Mill Supplies Ltd", "", "Bill to"],
        ["Mill Supplies Ltd · 3 Mill Lane"],
        ["From: Mill Supplies Ltd"],
    ],
)
def test_issuer_is_read_from_the_letterhead(tmp_path, head):
    (record,) = read(tmp_path, [*head, "Fern Cafe Ltd", "Invoice no: 17", "Total: 10.00"])
    assert record.fields["issuer"].value == "Mill Supplies Ltd"


def test_lines_go_on_over_a_page_without_header_and_need_no_subtotal(tmp_path):
    pdf = pymupdf.open()
    write_rows(pdf.new_page(), [*ITEMS[:3], "|||Net", *ITEMS[3:]], step=14)
    write_rows(pdf.new_page(), ["Hooks|5|1.00|5.00", "||VAT 20%|20.00", "||Total|120.00"])
    lines = harvest(pdf, tmp_path, "invoices", "invoice_line")
    assert [(filled(line)["amount"], line.status) for line in lines] == [
        (amount, "accepted") for amount in ("80.00", "15.00", "5.00")
    ]


def witnesses(record, name):
    return {(one.kind, one.agrees) for one in record.fields[name].witnesses}


@pytest.mark.parametrize(
    "rows",
    [
        ["|Summe|1.000,00 €", "|MwSt. 19 %|190,00 €", "|Forderung|1.190,00 €"],
        ["|Net total|1,000.00", "|Levy 19%|190.00", "|Kindly settle|1,190.00"],
        ["Total HT|TVA|Décompte", "1 000,00|190,00|1 190,00"],
    ],
)
def test_net_and_tax_find_a_total_with_an_unfamiliar_name(tmp_path, rows):
    (record,) = read(tmp_path, ["Invoice no: 17", "", *rows])
    assert (filled(record)["amount"], record.reason) == ("1190.00", "")
    assert ("sum", True) in witnesses(record, "amount")


@pytest.mark.parametrize(
    "rows",
    [
        ["Lieferdatum:|28.03.2023", "Datum:|03.04.2023"],
        ["Datum der Lieferung|28.03.2023", "Rechnungsdatum|03.04.2023"],
        ["Date de livraison|Date", "28/03/2023|03/04/2023"],
        ["Delivery", "date|28 March 2023", "Date|3 April 2023"],
        ["Lieferdatum,|28.03.2023", "34117 Kassel|Kassel|03.04.2023"],
        ["||Kassel, den 3.4.2023", *[""] * 48, "Datum: 12.05.2023 14:31"],
        ["||Kassel, den 3.4.2023", "", "", "Gedruckt am 12.05.2023"],
        ["Date: 04/03/2023", "Due date: 05/03/2023", "Terms: 30 days"],
    ],
)
def test_the_date_is_the_invoices_own(tmp_path, rows):
    (record,) = read(tmp_path, ["Invoice no: 17", "Total: 10.00", "", *rows])
    assert (filled(record)["date"], record.reason) == ("2023-04-03", "")


BUYER = ["Fernbach Cafe GmbH", "Am Markt 2", "34117 Kassel"]
SELLER = ["Holzbau Lenz", "Lindenweg 4", "35037 Marburg"]


@pytest.mark.parametrize(
    "rows",
    [
        ["Baustelle:", *BUYER, "", *SELLER, "post@holzbau-lenz.example"],
        ["Lieferadresse:", *BUYER, "", *SELLER, "Tel. 06421 5550"],
        [*[""] * 5, *BUYER, "", "", *SELLER, "post@holzbau-lenz.example"],
        [*[""] * 5, " · ".join(SELLER), "", *BUYER, "USt-IdNr. DE136695976"],
        [*[""] * 5, *BUYER, *[""] * 39, *SELLER, "Amtsgericht Marburg"],
        ["Käufer|Verkäufer", *map("|".join, zip(BUYER, SELLER, strict=True))],
    ],
)
def test_the_issuer_is_the_seller_wherever_the_buyer_stands(tmp_path, rows):
    head = ["|||Invoice no: 17", "|||Total: 10.00"]
    (record,) = read(tmp_path, [*head, *rows])
    assert (filled(record)["issuer"], record.reason) == ("Holzbau Lenz", "")


def test_a_buyer_under_a_logo_is_no_issuer(tmp_path):
    (record,) = read(tmp_path, [*[""] * 5, *BUYER, "", "Invoice no: 17", "Total: 10.00"])
    assert "issuer" not in filled(record)


@pytest.mark.parametrize(
    ("rows", "currency"),
    [
        (["Dayton, OH 45402", "Total: $10.00"], "USD"),
        (["Montréal QC H2X 1Y4", "Total: $10.00"], "CAD"),
        (["Singapore 049315", "Total: $10.00"], "SGD"),
        (["Total: $10.00"], "$"),
        (["Montréal QC H2X 1Y4", "Canada", "", "Bill to", "Germany", "Total: $10.00"], "$"),
        (["Currency: CHF", "Total: 10.00", "Capital 5.000,00 EUR"], "CHF"),
        (["Euro Parts", "Amounts in GBP", "Total: 10.00"], "GBP"),
        (["Total: £10.00", "That is 11.70 EUR"], "GBP"),
    ],
)
def test_the_currency_is_what_the_invoice_shows(tmp_path, rows, currency):
    (record,) = read(tmp_path, ["Invoice no: 17", "", *rows])
    assert (filled(record)["currency"], record.reason) == (currency, "")


def test_a_line_whose_product_is_off_goes_to_review(tmp_path):
    rows = [*ITEMS[:3], "Oak shelf|2|40.00|80.00", "Hooks|5|1.00|50.00", "||Total|130.00"]
    shelf, hooks = read(tmp_path, rows, "invoice_line")
    assert witnesses(shelf, "amount") == {("sum", True), ("product", True)}
    assert (shelf.status, hooks.reason) == ("accepted", "quantity × price is not the amount")


def test_the_product_finds_the_quantity_under_an_unknown_head(tmp_path):
    rows = ["Description|Crates|Unit price|Amount", "Pears|3|12.50|37.50", "||Total|37.50"]
    (line,) = read(tmp_path, [*ITEMS[:2], *rows], "invoice_line")
    assert (filled(line)["quantity"], line.status) == ("3", "accepted")


XML = """<r:CrossIndustryInvoice xmlns:r="urn:r" xmlns:a="urn:a">
<r:ExchangedDocument><a:ID>17</a:ID>
<a:IssueDateTime><a:DateTimeString>20240501</a:DateTimeString></a:IssueDateTime>
</r:ExchangedDocument><a:GrandTotalAmount>{}</a:GrandTotalAmount></r:CrossIndustryInvoice>"""


@pytest.mark.parametrize(
    ("xml", "agrees", "reason"),
    [
        (XML.format("95.0"), {True}, ""),
        (XML.format("59.00"), {False}, "amount: factur-x.xml gives '59.00'"),
        ("<broken", set(), ""),
    ],
)
def test_the_embedded_xml_confirms_the_printed_total_and_never_replaces_it(
    tmp_path, xml, agrees, reason
):
    pdf = pymupdf.open()
    write_rows(pdf.new_page(), [*ITEMS, "||Total|95.00"])
    pdf.embfile_add("factur-x.xml", xml.encode())
    (record,) = harvest(pdf, tmp_path, "invoices", "invoice")
    assert (filled(record)["amount"], record.reason) == ("95.00", reason)
    assert {ok for kind, ok in witnesses(record, "amount") if kind == "attachment"} == agrees


@pytest.mark.parametrize(("last", "status"), [("00", "accepted"), ("08", "review")])
def test_check_digits_confirm_a_field_of_any_spec(tmp_path, last, status):
    spec = "records: {slip: {read: form, fields: {iban: {labels: IBAN, check: iban}}}}"
    pdf = pymupdf.open()
    write_rows(pdf.new_page(), [f"IBAN: DE89 3704 0044 0532 0130 {last}"])
    (record,) = harvest(pdf, tmp_path, spec, "slip")
    assert record.status == status
    assert witnesses(record, "iban") == {("check_digit", status == "accepted")}


def test_a_spec_adds_its_own_words_for_what_changes_a_total(tmp_path):
    spec = """records: {bill: {read: form, fields: {sum: {type: money, labels: Reckoning,
        form: {choose: largest, reduced_by: goodwill, fallbacks: [[Remainder]]}}}}}"""
    pdf = pymupdf.open()
    write_rows(pdf.new_page(), ["Reckoning|100.00", "Goodwill|15.00", "Remainder|85.00"])
    (record,) = harvest(pdf, tmp_path, spec, "bill")
    assert (filled(record), record.reason) == ({"sum": "85.00"}, "")


@pytest.mark.parametrize("number", ["AB 1234", "INV - 0012", "2024 / 117 - A", "12/A", "X‐17"])
def test_a_number_is_read_whole(tmp_path, number):
    (record,) = read(tmp_path, [f"Invoice No: {number}|N.I.F. 42194740K", "Total: 10.00"])
    assert (filled(record)["invoice_number"], record.reason) == (number.replace("‐", "-"), "")


def test_a_lone_address_at_the_top_may_be_the_buyers(tmp_path):
    (record,) = read(tmp_path, [*BUYER, "", "Invoice no: 17", "Total: 10.00"])
    assert record.fields["issuer"].state == "unanswered"


def test_a_specs_own_label_beats_what_the_role_finds(tmp_path):
    spec = """records: {bill: {read: form, fields: {
        number: {labels: Voucher, form: {role: number}}}}}"""
    pdf = pymupdf.open()
    write_rows(pdf.new_page(), ["Invoice no: 17", "Voucher: 4711"])
    (record,) = harvest(pdf, tmp_path, spec, "bill")
    assert filled(record) == {"number": "4711"}


def test_heads_of_two_lines_and_a_caption_for_two_dates(tmp_path):
    rows = [
        "Facture n° 17",
        "Date de la facture/Date de la livraison|02.12.2025",
        "",
        "Description|Qté|Prix unitaire|Total",
        "",
        "|(TVA)|(hors TVA)|(hors TVA)",
        "Brosse|2|45,00|90,00",
        "||Total|90,00",
    ]
    assert filled(read(tmp_path, rows)[0])["date"] == "2025-12-02"
    (line,) = read(tmp_path, rows, "invoice_line")
    assert (*filled(line).values(), line.reason) == ("Brosse", "2", "45.00", "90.00", "")


@pytest.mark.parametrize(
    ("rows", "name", "value"),
    [
        (["factuurnummer|17", "debiteurnummer|8601"], "invoice_number", "17"),
        (["Rechnungsnummer: 17", "Verrechnungsnummer: 45"], "invoice_number", "17"),
        (["Invoice no: 17", "Invoice date|01 Feb 20"], "date", "2020-02-01"),
        (["From:", "Alder - North Shore", "", "Invoice no: 17"], "issuer", "Alder - North Shore"),
        (["Alder Obras 2018 S.L.", "", "Invoice no: 17"], "issuer", "Alder Obras 2018 S.L."),
        (["Invoice no: 17", *[""] * 47, "Mme Orla Venn", "5 rue du Port"], "issuer", None),
        (["Re.-Nr.: F0601"], "invoice_number", "F0601"),
        (["Factura|1 24 0005 0012"], "invoice_number", "1 24 0005 0012"),
        (["Receipt", "Invoice no: 17", "Date paid|March 3, 2024"], "date", "2024-03-03"),
    ],
)
def test_look_alikes_of_captions_and_names(tmp_path, rows, name, value):
    (record,) = read(tmp_path, ["|||Total: 10.00", *rows])
    assert (filled(record).get(name), record.reason) == (value, "")


BILL_TO = ["Bill to:", "Orla Venn", "5 Quay Road", "York YO1 7HH"]
SELLERS = {
    "a comma after it": (["Sold by", "Alder Tools,", "Second Floor, Mill Lane 4"], "Alder Tools"),
    "a town is no name": (["333 3rd Ave", "Seattle, WA 98104", "", *BILL_TO], None),
    "first of two addresses": (
        [*[""] * 8, "Alder", "2 Mill Lane", "Leeds LS1 2HL", "", *BILL_TO], "Alder"),
    "a domain spells its umlaut": (
        ["||www.gruene-muehle.de", *[""] * 5, "Grüne Mühle Brot GmbH, 22145 Braak",
         "", "", "Elbe Catering GmbH", "81659 München"], "Grüne Mühle Brot GmbH"),
    "its country in a second line": (
        ["Alder Shipping Co.", "Honduras, S.A. de C.V.", "Calle Real 17, 11101 Tela", "", *BILL_TO],
        "Alder Shipping Co. Honduras, S.A. de C.V."),
    "under a key": (["Emisor", "Razón social: Orla Venn Paz", "NIT: 0446813"], "Orla Venn Paz"),
    "attention in the second line": (
        ["Birch Bouw B.V.", "t.a.v. de heer Berk", "Dijkweg 8", "5651 GJ Eindhoven", *[""] * 43,
         "Alder Techniek · Kanaaldijk 3, 5613 DH Best · KvK 17123456"], "Alder Techniek"),
    "a payment slip is to the sender": (
        [*[""] * 8, "||Alder Design", "||PO Box 12", "||Nelson 7010", *[""] * 20, "PAYMENT ADVICE",
         "To:|Alder Design", "|PO Box 12"], "Alder Design"),
}  # fmt: skip


@pytest.mark.parametrize(("rows", "issuer"), SELLERS.values(), ids=SELLERS)
def test_the_issuer_is_told_from_the_other_lines_of_addresses(tmp_path, rows, issuer):
    (record,) = read(tmp_path, ["|||Invoice no: 17", "|||Total: 10.00", *rows])
    assert (filled(record).get("issuer"), record.reason) == (issuer, "")


def test_the_sum_of_the_lines_is_no_total_where_tax_is_added(tmp_path):
    rows = ["Factura: 17", "Flete|||200.00", "Bodega|||87.00", "||Sumas|287.00", "||13% IVA|37.31",
            "||Subtotal|287.00", "||Total del servicio prestado|324.31"]  # fmt: skip
    (record,) = read(tmp_path, rows)
    assert (filled(record)["amount"], record.reason) == ("324.31", "")


def test_euros_do_not_settle_the_date_of_an_american_issuer(tmp_path):
    rows = ["Phone: +1 555 010 8069", "Invoice no: 17", "Date: 04/01/2024", "Total: EUR 650.00"]
    (record,) = read(tmp_path, rows)
    assert record.status == "review"
    assert record.reason.startswith("date:")


def test_the_head_of_its_column_tells_the_gross_total_from_the_net(tmp_path):
    rows = ["Facture n° 17", "", "|HT|TTC", "Total des services facturés|184,17|221,00"]
    (record,) = read(tmp_path, rows)
    assert (filled(record)["amount"], record.reason) == ("221.00", "")


def test_the_issuer_may_be_named_only_up_the_margin(tmp_path):
    pdf = pymupdf.open()
    rows = ["info@alisos.es", "", "Factura: 17", "Fecha: 27/05/2024", "Concepto de la obra del mes",
            "Total: 411,08 EUR"]  # fmt: skip
    page = write_rows(pdf.new_page(), rows)
    page.insert_text((20, 600), "Alisos SLU, inscrita en Toledo", fontsize=7, rotate=90)
    (record,) = harvest(pdf, tmp_path, "invoices", "invoice")
    assert (filled(record)["issuer"], record.reason) == ("Alisos SLU", "")
