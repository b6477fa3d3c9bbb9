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
  after_shortened: [und, oder, bzw., sowie, bis, als, u.]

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
  no_value: ['/k\. ?A\./']
  scales: [Mio., Mrd.]
  chapter: [kapitel, teil, anhang, anlage]
  table: [tabelle, übersicht]
  figure: [abbildung, abb., diagramm, grafik, bild, karte, schaubild]
  note: [quelle, quellen, anmerkung, anmerkungen, hinweis, hinweise, datenquelle]
  own_work: [eigene darstellung*, eigene berechnung*]
  contents: [inhalt, '/(?:inhalts|abbildungs|tabellen)(?:verzeichnis|übersicht)/']
  abstract: [kurzfassung, kurzzusammenfassung, das wichtigste in kürze]
  summary: [zusammenfassung]
  keywords: [schlüsselwörter, schlagwörter, schlagworte, stichwörter, stichworte]
  introduction: [einleitung]
  results: [diskussion, ergebnisse]
  conclusions: [fazit, schlussfolgerung*, schlussbetrachtung*, schlussbemerkung*, schlusswort,
    schluss, resümee]
  of: [für, der, des]
  outlook: [ausblick]
  references: [literatur, bibliografie, bibliographie, referenzen,
    '/(?:literatur|quellen)(?:-? und (?:literatur|quellen))?(?:verzeichnis|angaben|nachweise?)/',
    literatur und quellen, quellen und literatur]
  appendix: [anhang, anhänge]
  supplement: ['/anlage (?:[a-z]|[ivx]+|\d+)(?: ?[:–-].*)?/']
  end_matter: [danksagung, dank, impressum, glossar, interessenkonflikt, interessenkonflikte,
    finanzierung, förderhinweis, stichwortverzeichnis, abkürzungsverzeichnis,
    eidesstattliche erklärung]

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
  by: [von]
  degrees: ['/(?:Dr|Dipl|Mag|Ing|rer|nat|pol|habil)\.(?:-\w+\.)*/']
  particles: [auf, den, der, von, zu, zur]
  no_person: [fakultät, "*zentrum", "*hochschule", "*agentur", "*ministerium", "*samt", "*büro",
    stiftung, "*verband", projekt*, gmbh, ag, stadt, gemeinde, landkreis, "*straße", "*bericht",
    studie, "*fassung", "*konzept", "*planung", "*leitung", '/für/', im]
  authors: ['/autor\w*(?:[-/*:_]+innen| und autor\w+)?/', verfasser*, bearbeitung, bearbeiter*]
  written_by: [erstellt von, bearbeitet von, verfasst von]
  other_roles: [kontakt*, herausgeb*, auftrag*]
  published: ['/(?:veröffentlicht|erschienen)(?: am| im)?/']
  dated: [datum, stand]
  after_place: [den, im]
  history: [eingereicht, angenommen, überarbeitet]
  volume: [band, bd., jg.]
  imprint: [impressum]
  no_title: [vorwort, impressum, entwurf]

# Questions and searches.
question:
