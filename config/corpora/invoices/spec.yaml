# Invoices in English, German, French, Dutch, Spanish and Italian. See docs/readers.md.
records:
  invoice:
    read: form
    fields:
      # The words for each role are in languages/. Labels add to them, here for further languages.
      invoice_number:
        question: What is the number of the invoice?
        required: true
        labels: [
          Invoice number, Rechnungsnummer, Numéro de facture, Factuurnummer, Número de factura,
          Numero fattura, Fakturanummer, Faktura nr, Numer faktury, Faktura VAT nr, Fatura nº,
          Número da fatura,
        ]
        # ZUGFeRD 2 and Factur-X, ZUGFeRD 1, and UBL.
        attached: [ExchangedDocument/ID, HeaderExchangedDocument/ID, /ID]
        form:
          role: number
          # A series may stand apart, as in `AB 1234` and `2024 / 117 - A`. It is no date or amount.
          pattern: >-
            (?x: \#?\ ?(
              (?: (?:^|(?<=[:.°º\#]\ )) (?!(?:NO|NR|N|ID|REF|NUM)\b) [A-Z]{1,4}\ (?:[/-]\ )?
                | (?:FT|FS|FR|FV|FA|INV|RE|RG)\  )?
              (?=[\w./-]*\d) (?!\d\d?[./-]\d\d?[./-](?:20)?\d\d(?![\w./-])) (?!\d+[.,]\d\d\b)
              \w(?:[\w./-]*\w)?
              (?: \ (?:[/-]\ )?\d{3,}\b | \ \d\d(?=\ \d{3})
               | \ ?/\ ?\d+\b(?![./]\d) | \ [/-]\ [A-Z]{1,2}$ )*
            ))
          fallbacks:
            - [Faktura, Fatura]
            # An order, contract or booking that is billed under its own number.
            - [Contract number, Contract no, "Contract #", Contract / Revision, Contract / Rev, Order / Rev]
            - [Booking ID, Booking number, Booking no, Booking reference]
      date:
        question: On what date was the invoice issued?
        type: date
        labels: [Invoice date, Rechnungsdatum, Fakturadatum, Data wystawienia, Data de emissão]
        attached: [
          ExchangedDocument/IssueDateTime/DateTimeString,
          HeaderExchangedDocument/IssueDateTime/DateTimeString, /IssueDate,
        ]
        form: {role: date}
      amount:
        question: What is the invoice's total, with tax?
        type: money
        positive: debit
        required: true
        labels: [Invoice total, Total do documento, Należność ogółem]
        attached: [GrandTotalAmount, LegalMonetaryTotal/TaxInclusiveAmount]
        form:
          role: total
          fallbacks: [[Totalt, Å betale, Att betala, Do zapłaty, Razem do zapłaty, Razem]]
      currency:
        question: In what currency is the invoice?
        attached: [InvoiceCurrencyCode, DocumentCurrencyCode]
        form: {role: currency}
      issuer:
        question: Which company issued the invoice?
        attached: [
          SellerTradeParty/Name, SellerTradeParty/SpecifiedLegalOrganization/TradingBusinessName,
          AccountingSupplierParty/Party/PartyLegalEntity/RegistrationName,
          AccountingSupplierParty/Party/PartyName/Name,
        ]
        form: {role: sender}

  invoice_line:
    parent: invoice
    read:
      lines:
        until: [Exkl moms]
    fields:
      description:
        question: What is billed on this line?
        labels: [Description, Descrição, Benämning]
      quantity:
        question: How many are billed?
        type: number
        bounds: false
        labels: [Quantity, Qtd, Antal]
      unit_price:
        question: What does one cost?
        type: money
        positive: debit
        labels: [Unit price, Preço, À-pris]
      amount:
        question: What is the amount of this line?
        type: money
        positive: debit
        required: true
        labels: [Amount, Summa, Belopp]
