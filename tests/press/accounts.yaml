# Words for made-up accounts and bank statements. `{}` in a unit is the currency.
en:
  title: Statement of income and expenditure
  headings: [Income, Expenditure, Investments]
  total: Total {}
  note: Note
  group: Year ended 31 December
  items: [Membership fees, Grants received, Sale of publications, Rent of premises, Insurance,
    Wages and salaries, Travel, Repairs and maintenance, Interest, Legal advice, Depreciation,
    Contributions to the pension scheme for former employees and their surviving dependants,
    Postage, Training, Licences, Heating and lighting]
  units: {1: ["in {}"], 1000: ["(in thousands of {})", "{} 000", "{}’000"], 1000000: ["{} million", "(in millions of {})"]}
  footer: ANNUAL REPORT 2024
  watermark: DRAFT
  bank: {title: Account statement, account: Account number, date: Date, text: Description, debit: Money out,
    credit: Money in, amount: Amount, balance: Balance, opening: Opening balance, closing: Closing balance, to: to}
de:
  title: Gewinn- und Verlustrechnung
  headings: [Erträge, Aufwendungen, Anlagen]
  total: Summe {}
  note: Anhang
  group: Geschäftsjahr
  items: [Mitgliedsbeiträge, Zuschüsse, Verkauf von Schriften, Miete, Versicherungen, Löhne und Gehälter,
    Reisekosten, Instandhaltung, Zinsen, Rechtsberatung, Abschreibungen,
    Zuführung zu den Rückstellungen für Pensionen früherer Beschäftigter und ihrer Hinterbliebenen,
    Porto, Fortbildung, Lizenzen, Heizung und Strom]
  units: {1: ["in {}"], 1000: ["in Tsd. {}", "T{}", "in 1.000 {}"], 1000000: ["in Mio. {}"]}
  footer: GESCHÄFTSBERICHT 2024
  watermark: ENTWURF
  bank: {title: Kontoauszug, account: Kontonummer, date: Datum, text: Buchungstext, debit: Belastung,
    credit: Gutschrift, amount: Betrag, balance: Saldo, opening: Alter Kontostand, closing: Neuer Kontostand, to: bis}
fr:
  title: Compte de résultat
  headings: [Produits, Charges, Placements]
  total: Total {}
  note: Notes
  group: Exercice clos le 31 décembre
  items: [Cotisations, Subventions reçues, Ventes de publications, Loyers, Assurances, Salaires et traitements,
    Déplacements, Entretien et réparations, Intérêts, Honoraires, Amortissements,
    Dotations aux provisions pour les pensions des anciens salariés et de leurs ayants droit,
    Affranchissements, Formation, Licences, Chauffage et éclairage]
  units: {1: ["en {}"], 1000: ["(en milliers de {})", "en k{}"], 1000000: ["(en millions de {})", "en M{}"]}
  footer: RAPPORT ANNUEL 2024
  watermark: PROJET
  bank: {title: Relevé de compte, account: Numéro de compte, date: Date, text: Libellé, debit: Débit,
    credit: Crédit, amount: Montant, balance: Solde, opening: Ancien solde, closing: Nouveau solde, to: au}
nl:
  title: Staat van baten en lasten
  headings: [Baten, Lasten, Beleggingen]
  total: Totaal {}
  note: Toelichting
  group: Boekjaar
  items: [Contributies, Ontvangen subsidies, Verkoop van uitgaven, Huur, Verzekeringen, Lonen en salarissen,
    Reiskosten, Onderhoud, Rente, Juridisch advies, Afschrijvingen,
    Toevoeging aan de voorziening voor pensioenen van vroegere werknemers en hun nabestaanden,
    Porti, Opleiding, Licenties, Gas en licht]
  units: {1: ["in {}"], 1000: ["(x {} 1.000)", "in duizenden {}"], 1000000: ["in miljoenen {}"]}
  footer: JAARVERSLAG 2024
  watermark: CONCEPT
  bank: {title: Rekeningafschrift, account: Rekeningnummer, date: Datum, text: Omschrijving, debit: Af,
    credit: Bij, amount: Bedrag, balance: Saldo, opening: Vorig saldo, closing: Nieuw saldo, to: tot}
es:
  title: Cuenta de pérdidas y ganancias
  headings: [Ingresos, Gastos, Inversiones]
  total: Total {}
  note: Nota
  group: Ejercicio
  items: [Cuotas de socios, Subvenciones recibidas, Venta de publicaciones, Alquileres, Seguros, Sueldos y salarios,
    Viajes, Reparaciones y conservación, Intereses, Asesoría jurídica, Amortizaciones,
    Aportaciones al plan de pensiones de los antiguos empleados y de sus familiares supervivientes,
    Correos, Formación, Licencias, Calefacción y luz]
  units: {1: ["en {}"], 1000: ["(en miles de {})", "Miles de {}"], 1000000: ["(en millones de {})"]}
  footer: INFORME ANUAL 2024
  watermark: BORRADOR
  bank: {title: Extracto de cuenta, account: Número de cuenta, date: Fecha, text: Concepto, debit: Cargos,
    credit: Abonos, amount: Importe, balance: Saldo, opening: Saldo anterior, closing: Saldo final, to: al}
it:
  title: Conto economico
  headings: [Proventi, Oneri, Investimenti]
  total: Totale {}
  note: Note
  group: Esercizio
  items: [Quote associative, Contributi ricevuti, Vendita di pubblicazioni, Affitti, Assicurazioni, Salari e stipendi,
    Viaggi, Manutenzioni e riparazioni, Interessi, Consulenze legali, Ammortamenti,
    Accantonamenti al fondo per le pensioni degli ex dipendenti e dei loro familiari superstiti,
    Spese postali, Formazione, Licenze, Riscaldamento e luce]
  units: {1: ["in {}"], 1000: ["(in migliaia di {})", "{}/000"], 1000000: ["(in milioni di {})"]}
  footer: RELAZIONE ANNUALE 2024
  watermark: BOZZA
  bank: {title: Estratto conto, account: Conto corrente, date: Data, text: Descrizione, debit: Addebiti,
    credit: Accrediti, amount: Importo, balance: Saldo, opening: Saldo iniziale, closing: Saldo finale, to: al}
