# Invoices in English, German, French, Dutch, Spanish and Italian. See docs/readers.md.
records:
  invoice:
    read:
      form:
        other_labels: [
          Due date, Order date, Delivery date, Ship date, Customer number, Customer ID,
          Account number, Terms, Payment terms, Bill to, Ship to, Subtotal, Page, Kundennummer,
          Kundennr, Lieferdatum, Leistungsdatum, Bestelldatum, Seite, Date d'échéance,
          Date de livraison, Date de commande, Code client, Klantnummer, Vervaldatum, Debiteurnummer,
        ]
    fields:
      invoice_number:
        question: What is the number of the invoice?
        required: true
        labels: [
          Invoice number, Invoice no, Invoice nr, Invoice num, Invoice nbr, "Invoice #", Invoice ID,
          Invoice reference, Invoice ref, Inv no, "Inv #", Tax invoice number, Tax invoice no,
          "Tax invoice #", Credit note number, Credit note no,
          Rechnungsnummer, Rechnungsnr, Rechnung Nr, Rechnung Nummer, Rechnung No, "Rechnung #",
          Re-Nr, Rg-Nr, Rechn-Nr, Gutschrift Nr, Gutschriftsnummer,
          Facture n°, Facture no, Facture nr, Facture numéro, "Facture #", N° de facture, N° facture,
          N° de la facture, Numéro de facture, Numéro de la facture, Référence de la facture,
          Réf facture, Avoir n°,
          Factuurnummer, Factuurnr, Factuur no, "Factuur #",
          Número de factura, Nº de factura, Nº factura, Factura nº, Factura número,
          Numero fattura, Fattura n, Fattura nr, Fattura numero, N fattura,
          Fakturanummer, Faktura nr, Numer faktury, Faktura VAT nr, Fatura nº, Número da fatura,
          Honorarrechnung Nr, Schlussrechnung Nr, Abschlagsrechnung Nr, Teilrechnung Nr,
        ]
        form:
          pattern: '#? ?((?:(?:FT|FS|FR|FV|INV|RE|RG) )?(?=[\w./-]*\d)(?!\d\d?[./-]\d\d?[./-](?:20)?\d\d(?![\w./-]))(?!\d+[.,]\d\d\b)\w(?:[\w./-]*\w)?(?: (?:[/-] )?\d{3,}\b)*)'
          fallbacks:
            - [
                Bill number, Bill no, Folio no, "Bill #", Receipt number, Receipt no, "Receipt #",
                Document number, Document no, Belegnummer, Beleg-Nr, N° de pièce, Documentnummer,
                Notanummer,
              ]
            - [Invoice, Tax invoice, Rechnung, Facture, Factuur, Factura, Fattura, Faktura, Fatura]
            # An order, contract or booking that is billed under its own number.
            - [Contract number, Contract no, "Contract #", Contract / Revision, Contract / Rev, Order / Rev]
            - [Booking ID, Booking number, Booking no, Booking reference]
            - [Número]
        text:
          patterns: ['(?<![\w./-])(?=[\w./-]*\d)\w[\w./-]+\w(?=\n|$)']
          cues:
            # A bare number sign close to the title.
            - {before: '(^|\n)(#|no\.?|nr\.?|n°|number|nummer|numéro) ?:?\s?', opening: 1000, weight: 0.5}
            - {before: '(invoice|rechnung|facture|factuur|factura|fattura)\n([^\n]+\n){0,3}(#|no\.?|nr\.?|n°|number|nummer|numéro) ?:?\s?', weight: 0.5}
            - {before: '\border (#|no\.?|number|id):?\s?', weight: 0.5}
      date:
        question: On what date was the invoice issued?
        type: date
        labels: [
          Invoice date, Date of invoice, Invoice issued, Inv date, Tax invoice date,
          Rechnungsdatum, Re-Datum, Rechnung vom, Date de facture, Date de la facture, Date facture,
          Date de facturation, Facture du, Factuurdatum, Fecha de factura, Fecha factura, Data fattura,
          Fakturadatum,
        ]
        form:
          fallbacks:
            - [
                Issue date, Date of issue, Date issued, Issued, Issued on, Bill date, Billing date,
                Receipt date, Document date, Statement date, Tax point, Belegdatum,
                Ausstellungsdatum, Date d'émission, Émise le, Notadatum, Fecha de emisión,
                Data di emissione, Data documento, Data wystawienia, Data de emissão,
              ]
            - [Date, Dated, Datum, Fecha, Data]
        text:
          cues:
            # "Facture n° 12 du 2 mai 2024", "Rechnung 12 vom 2.5.2024"
            - before: '(invoice|rechnung|facture|factuur|factura|fattura)[^\n]{0,40}\d\s(du|vom|van|of|dated|from|del?)'
              weight: 1.5
            # "Berlin, den 2.5.2024"
            - {before: '(^|\n)[^\W\d][^\d\n,:]{2,25},( (den|le|de))?', after: '\n', opening: 1500}
      amount:
        question: What is the invoice's total, with tax?
        type: money
        required: true
        labels: [
          Grand total, Invoice total, Total invoice, Total invoice amount, Total invoice value,
          Total for this invoice, Gross total, Total gross, Total gross amount, Total incl...,
          Total including..., Total inc..., Total with tax, Total amount incl...,
          Total current charges, Total new charges,
          Rechnungsbetrag, Rechnungssumme, Rechnungsendbetrag, Rechnungstotal, Endbetrag, Endsumme,
          Bruttobetrag, Bruttosumme, Rechnungsbetrag brutto, Gesamtbetrag brutto, Gesamtsumme brutto,
          Gesamt brutto, Summe brutto, Gesamtbetrag inkl..., Gesamtsumme inkl..., Summe inkl...,
          Rechnungsbetrag inkl..., Total inkl...,
          Total TTC, Montant total TTC, Total facture TTC, Total de la facture TTC, Net à payer TTC,
          Total à payer TTC, Total TVAC,
          Factuurbedrag, Factuurtotaal, Totaal factuur, Totaal factuurbedrag, Totaal incl...,
          Totaal inclusief..., Totaalbedrag incl..., Factuurbedrag incl...,
          Total factura, Totale fattura, Totale documento,
        ]
        form:
          choose: largest
          # Not one for early payment, which the customer may or may not earn.
          reduced_by: '^(?!.*(early|prompt|cash|skonto|if paid|within|betaling)).*(discount|coupon|promo|rebate|rabatt|nachlass|remise|réduction|korting|descuento|desconto|sconto)'
          raised_by: '^(?!.*(incl|inkl|enthalten|davon|dont)).*\b(tax|VAT|GST|MwSt|USt|Umsatzsteuer|Mehrwertsteuer|TVA|BTW|IVA|moms|shipping|Versand\w*)\b'
          without: '(previous|prior|outstanding|past due) (balance|amount)|balance (brought )?forward|Saldovortrag|solde précédent'
          fallbacks:
            - [
                Total, Totals, Total amount, Total due, Total amount due..., Amount due, Balance due,
                Amount payable, Total payable, Total amount payable, Total to pay, Amount to pay,
                Total charges, Total price, Total cost, Total paid, Amount paid, Order total,
                Contract total, Invoice amount, Gross amount, Please pay...,
                Gesamtbetrag, Gesamtsumme, Gesamtpreis, Gesamt, Summe, Zahlbetrag, Zu zahlen,
                Zu zahlender Betrag, Totalbetrag,
                Net à payer, Total à payer, Somme à payer..., Montant à payer..., Montant total,
                Montant TTC, Total facture, Total de la facture, Montant dû, Total dû,
                Totaal, Totaalbedrag, Te betalen, Totaal te betalen, Te betalen bedrag, Te voldoen,
                Totaal te voldoen, Importe total, Total a pagar, Totale, Totale da pagare,
                Netto a pagare, Importo totale, Total do documento, Valor total, Totalt, Å betale,
                Att betala, Do zapłaty, Razem do zapłaty, Należność ogółem, Razem, Brutto,
              ]
          not_labels: [
            Sub total, Net total, Total net, Total excl..., Total ex..., Total HT, Total TVA,
            Total tax, Total VAT, Total before..., Summe netto, Gesamt netto, Totaal excl...,
            Totaal btw, Sous-total,
          ]
      currency:
        question: In what currency is the invoice?
        text:
          patterns:
            - '(?<![A-Za-z])(?:EUR|USD|GBP|CHF|CAD|AUD|NZD|SGD|HKD|INR|JPY|CNY|SEK|NOK|DKK|PLN|CZK|HUF|ZAR|AED|MXN|BRL|Euros?|Rs)(?![A-Za-z])'
            - '(?:US|CA|AU|NZ|HK)?\$|[€£₹]|zł'
          rewrite:
            '^(€|euros?)$': EUR
            '^£$': GBP
            '^(₹|Rs)$': INR
            '^zł$': PLN
            '^\$$': USD
            '^(\w\w)\$$': '\1D'
          cues:
            - {value: '.', weight: 0.5}
            - {after: '\.?\s?-?\d', weight: 0.5}
            - {before: '\d', weight: 0.5}
            - {before: '(total|totaal|betrag|summe|due|payer|betalen|currency|währung|devise|valuta| in)[^\n\d]{0,16}\s?(\d[\d., ]*)?', weight: 1.5}
            # Many countries write `$`; a code says which.
            - {value: 'CAD|AUD|NZD|SGD|HKD|MXN', weight: 2}
          if_unsure: leave_blank
      issuer:
        question: Which company issued the invoice?
        text:
          patterns:
            - '(?m)(?:^|(?<=[:|·•–-] )|(?<=\bby )|(?<=\bto ))((?:[A-ZÀ-Ý0-9][\w&.''’+-]*,? |& |and |und |de ){1,5}(?:GmbH & Co\.? KG|GmbH|AG|KG|OHG|UG|SE|e\.K\.|B\.?V\.?|N\.?V\.?|V\.?O\.?F\.?|BVBA|S\.?A\.?S\.?U?|S\.?A\.?R\.?L\.?|EURL|S\.?A\.?|S\.L\.|S\.[rR]\.[lL]\.|S\.p\.A\.|Inc\.?|LLC|LLP|Ltd\.?|Limited|PLC|plc|Corp\.?|Corporation))(?!\w)'
            - '(?m)(?i:payable to|account holder|kontoinhaber|titulaire du compte|t\.n\.v\.) ?:? ([A-Z][^\n\d,:]{2,40})$'
          cues:
            - {value: '.', weight: 0.4}
            - {repeated: 2, weight: 0.4}
            - {opening: 60, weight: 0.3}
            # A letterhead: the sender's line, a tax number under it, or the customer further down.
            - {opening: 300, after: '[·•|] [^\n]*\d', weight: 0.6}
            - {opening: 60, after: '[\s\S]{0,80}\b(CIF|NIF|P\.? ?IVA|ABN|GSTIN|VAT (no|number|reg))|[\s\S]*\bbill(ed)? to\b', weight: 0.4}
            - {after: '[\s\S]{0,160}\b(KvK|IBAN|SIRE[TN]|RCS|capital|HRB|Amtsgericht|USt|Geschäftsführer|Registered|www\.)', weight: 0.6}
            - {before: '(\bfrom(?= ?:)|sold by|issued by|payable to|remit to|seller|supplier|vendor|provider|account holder|kontoinhaber|titulaire du compte|t\.n\.v\.) ?:?\s?', weight: 1}
            - {before: '\b(bill(ed)? to|ship to|sold to|invoice to|attn|customer|client|buyer|agency|advertiser|kunde|klant)\b[\s\S]{0,40}', weight: -2}
            - {value: 'bank|banque|sparkasse', weight: -1}
          if_unsure: leave_blank

  invoice_line:
    parent: invoice
    read:
      lines:
        until: [
          Subtotal, Total, Totals, Grand total, Net total, Invoice total, Amount due, Balance due,
          Net amount, Amount payable, Netto, Warenwert, Zu zahlen, Te betalen,
          Untaxed amount, Carried forward, Zwischensumme, Summe, Gesamtsumme, Gesamtbetrag,
          Nettobetrag, Nettosumme, Rechnungsbetrag, Übertrag, Sous-total, Net à payer, Subtotaal,
          Totaal, Totaalbedrag, Exclusief BTW, Base imponible, Imponibile, Totale,
          Gesamt netto, Net, Tax, Sales tax, VAT, GST, HST, CGST, SGST, IGST, Includes GST, MwSt, USt, Exkl moms,
        ]
    fields:
      description:
        question: What is billed on this line?
        labels: [
          Description, Item, Items, Item description, Product, Service, Details, Activity, Particulars, Title,
          Beschreibung, Bezeichnung, Artikelbezeichnung, Leistung, Artikel, Désignation, Libellé,
          Produit, Prestation, Omschrijving, Descripción, Concepto, Descrizione, Descrição, Benämning,
        ]
      quantity:
        question: How many are billed?
        type: number
        bounds: false
        labels: [
          Quantity, Qty, Hours, Units, Menge, Anzahl, Quantité, Qté, Nombre, Aantal, Cantidad, Quantità,
          Hrs, Std, Stunden, Q.tà, Qtd, Antal,
        ]
      unit_price:
        question: What does one cost?
        type: money
        labels: [
          Unit price, Unit cost, Price, Rate, Einzelpreis, E-Preis, VK-Preis, Stückpreis, Preis,
          Prix unitaire, P.U., Prijs per stuk, Stukprijs, Prijs, Tarief, Precio, Prezzo, Preço, À-pris,
          Ansatz,
        ]
      amount:
        question: What is the amount of this line?
        type: money
        required: true
        labels: [
          Amount, Total, Line total, Total price, Net amount, Extended price, Betrag, Gesamt,
          Gesamtpreis, G-Preis, Zeilenbetrag, Summe, Montant, Prix total, Bedrag, Totaal,
          Prijs incl BTW, Importe, Importo, Totale, Valor, Summa, Belopp,
        ]
