# German words. model/lexicon.py says how an entry is matched.
version: 1

# Words that several readers share.
common:
  # They tell the language. One that two languages list tells neither.
  frequent: [der, die, und, das, den, des, von, zu, mit, für, ist, im, in, an, auf, nicht, eine,
    ein, werden, wird, dem, bei, sie, wir, ihre, vom, zum, zur, bis, aus, am, um, was, es, so, also,
    per, datum, rechnung, betrag, summe, seite, menge, preis, kunde, konto, steuer, gesamt, bitte]
  total: [summe, gesamt, insgesamt, gesamtsumme, total, zusammen]
  subtotal: [zwischensumme, zwischentotal, teilsumme]
  continued: [fortsetzung, forts., fortgesetzt]
  page: [seite, blatt, s.]
  page_of: [von]
  # The full stop after them ends no sentence.
  abbreviations: [ca, bzw, vgl, ggü, inkl, incl, exkl, rd, insb, sog, ggf, evtl, max, mind, gem, mio,
    mrd, tsd, abb, tab, kap, nr, st, dr, prof, priv, öffentl, spez, '/(?<![\w.,])\d\d?/']
  # What a number after them belongs to, so that a full stop after that does end one.
  numbered: [tabelle, abbildung, kapitel, abschnitt]
  and: [und, sowie]
  or: [oder]
  of_which: [davon, darunter]
  truths: {"true": [ja, wahr], "false": [nein, falsch]}

# Numbers, dates, scales and currencies, beyond what CLDR knows.
values:
  locales: [de, de_AT, de_CH]
  qualifiers:
    at_most: [bis zu, höchstens, maximal, max.]
    at_least: [mindestens, mind.]
    below: [weniger als, unter, knapp unter]
    above: [mehr als, über, knapp über]
    about: [ca., ca, circa, zirka, rd., rund, etwa, ungefähr, knapp, gut, fast, annähernd, nahezu]
  up_to: [bis, bis zum]
  scales:
    1000: [tsd, tsd., tausend, tausenden]
    1000000: [mio, mio., mill., million, millionen]
    1000000000: [mrd, mrd., mia, mia., milliarde, milliarden]
    1000000000000: [bio., billionen]
  scale_prefixes:
    1000: [T]
  stated_in: [in]
  side_letters:
    credit: [H, Haben]
    debit: [S, Soll]
  percent: [prozent]
  currencies:
    CHF: [Fr., SFr., sFr., Franken]
    crown: [Kronen]
  currency_declared: [angaben in, beträge in, preise in, zahlbar in, berichtswährung,
    darstellungswährung, rechnungswährung, kontowährung, '/währung ?:/', '/^währung/']
  months:
    3: [mrz, maerz]
  before_time: [um]
  after_time: [uhr]
  units:
    Wh: [wattstunde, wattstunden]
    t: [tonnen]
    kg: [kilogramm]
    g: [gramm]
    ha: [hektar]
    l: [liter]
    m: [meter]
    km: [kilometer]
    m2: [quadratmeter, qm]
    m3: [kubikmeter]
    percentage_point: [prozentpunkte, prozentpunkten, "%-punkte", "%-punkten"]
  unit_subscripts: [therm, therm., elektr., Hi, Hs, End, end]
  greenhouse_gas: [THG]
  equivalent: ['/[äa]e?quivalente?n?/', '/äqu?i?v?\.?/', aeq, aeq., ä]
  per: [pro, je]
  year: [Jahr]
  yearly: [jährlich, '/im Jahr(?!\s\d)/']
  per_head: [Kopf, Einwohner, Person]

# Captions, notes and other parts of a page.
parse:

# Financial and bank statements, and listings.
statement:
  total: ["*summe", gesamtbetrag, übertrag]

# Invoices.
invoice:

# Forms, bundles and running text.
form:

# Quantities in tables and prose.
quantities:

# Charts.
chart:

# Titles, authors and imprints.
publication:

# Questions and searches.
question:
