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
  numbered: [tabelle, abbildung, kapitel, abschnitt, abb., tab., kap.]
  and: [und, sowie]
  or: [oder]
  of_which: [davon, darunter, dav., dar.]
  truths: {"true": [ja, wahr], "false": [nein, falsch]}
  after_shortened: [und, oder, bzw., sowie, bis, als, u.]
  blank_cells: ["#nv", k.a., k. a.]
  endings: [e, "n", en, er, em, ern, nen]

# Numbers, dates, scales and currencies, beyond what CLDR knows.
values:
  day_first: ["*datum"]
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
  percent: [prozent, v. h., v.h., vom hundert]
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
  greenhouse_gas: [THG, Kohlendioxid, Kohlenstoffdioxid]
  equivalent: ['/[äa]e?quivalente?n?/', '/äqu?i?v?\.?/', aeq, aeq., ä]
  per: [pro, je]
  year: [Jahr]
  yearly: [jährlich, '/im Jahr(?!\s\d)/']
  per_head: [Kopf, Einwohner, Person]

model:
  small:
    doubts: [nicht, kein, keine, nie, weder, falls, wenn, sofern, wäre, würde, bisher, bisherige,
      früher, zuvor, beispiel, statt]
    verbs: [ist, sind, war, waren, wird, werden, wurde, beträgt, betragen, betrug, lautet, beläuft,
      sich, liegt]
    joints: [und, oder, aber, sowie]
    articles: [der, die, das, den, dem, des, ein, eine, einen, einer, ihr, ihre, unser, unsere,
      vereinbarte, monatlich, monatliche, jährlich, jährliche, monat, jahr]
    links: [von, vom, am, an, auf, bei, in, im, zu, zum, für, mit, ab, pro, je, durch, höhe, rund]
  counts: [zwei, drei, vier, fünf, sechs, acht, zehn, zwölf, vierzehn, dreißig]
  restrictions: [für, falls, wenn, sofern, bis, außer]
  year: ["*jahr"]

# Captions, notes and other parts of a page.
parse:
  accents: [ä, ö, ü]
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
  reference: [anhang, anhang nr., anhangangabe, erläuterung, erläuterungen, erl., anm., tz., ziffer, seite, konto, kto., nr., pos.]
  period: [zum, vom, per, für das, für die]
  terms: ["*vermögen", aktiva, passiva, aktiven, passiven, "*kapital", "*erlöse", umsatz, "*ertrag", "*erträge", "*aufwand",
    "*aufwendungen", "*kosten", einnahmen, ausgaben, forderungen, verbindlichkeiten, rückstellungen, "*steuern", "*ergebnis",
    "*überschuss", zinsen, kasse, saldo, "*beiträge", löhne, miete, vorräte, abschreibungen]
  for_all: [nicht anders, nichts anderes, alle beträge, alle angaben, sämtliche beträge]
  rounded: [gerundet auf, auf volle]
  exception: [außer, ausgenommen, soweit nicht, sofern nicht]
  except_shares: ['/(?:außer|ausgenommen)\b[^;)]*?(?<!je )(?<!pro )\baktien\w*/']
  shares: [aktien, stück, anteile]
  per_share: ['/(?:je|pro) \w*(?:aktie|anteil)/']
  only_per_share: ['/^(?:\w+ )?ergebnis (?:je|pro) \w*aktie/']
  cents: [in cent, in rappen]
  amount: ["*betrag", "*wert", saldo, summe]
  price: [ausübungspreis, kurs]
  percent: [prozent, v. h., v.h.]
  rate: ["*satz", "*quote", "*marge", "*rendite", nutzungsdauer]
  count: [anzahl, stück, menge, aktien, mitarbeiter]
  counted: [anzahl, '/^(?:mitarbeite(?:r|nde)|beschäftigte)(?= \(|,|$| zum )/', '/\(stück\)$/']
  other_unit: ['/(?:\bin |, |\()prozent\)?$/', '/^in % /', '/\((?:tage|jahre)\)$/']
  maybe_no_money: [verwässert, unverwässert, aktien, "*quote", "*marge", "*rendite", mitarbeiter, absatz, je, pro]
  bank: [kontoauszug, kontonummer, kontostand, alter saldo]
  card: [kreditkartenabrechnung, verfügungsrahmen]
  balances:
    opening: [alter saldo, alter kontostand, anfangssaldo, anfangsbestand, saldovortrag, vorheriger saldo]
    closing: [neuer saldo, neuer kontostand, endsaldo, schlusssaldo, endbestand]
  carried: [übertrag, kontostand]
  columns:
    debit: [soll, belastung, belastungen, lastschrift, lastschriften, ausgang, ausgänge, zu ihren lasten]
    credit: [haben, gutschrift, gutschriften, eingang, eingänge, zu ihren gunsten]
    amount: [betrag, umsatz]
    balance: [saldo, kontostand]
    date: ["*datum", buchungstag, bu-tag, buchung, valuta, wert, wertstellung]
    text: ["*text", vorgang, verwendungszweck, erläuterung, beschreibung, "buchungsinformation*"]

# Invoices.
invoice:
  no_tax: ["kleinunternehm*", "*steuerfrei*", "*steuerbefreit*", steuerschuldnerschaft,
    '/§ ?19\b/', keine umsatzsteuer]
  heading:
    yours: [ihre, ihr, betrifft, betreff]
    title: ["*rechnung", rechnungs, "*rechnungs", rechnungskorrektur, rechn, rg,
      '/(?-i:Re)(?=[.-])/', honorarnote, faktura]
    credit: [gutschrift, gutschrifts, stornorechnung]
    paper: [beleg, dokument]
    paper_receipt: [quittung, zahlungsbeleg]
    settled: [bezahlt am, zahlungsdatum]
    number: [nummer, nr]
    date: [datum, vom]
    issued: [ausgestellt, erstellt, ausstellung]
    link: [der, am, von, und, ort]
    refers: [zur, zu, ursprüngliche, "ursprungs*", laut, gemäß, bezug, letzte]
    title_number: ['/(?!ver)\w*rechnungs?n(?:umme)?r/', renr, rgnr]
    credit_number: ['/gutschrifts?n(?:umme)?r/']
    paper_number: ['/(?:beleg|quittungs|dokument(?:en)?)n(?:umme)?r/']
    title_date: ['/(?:rechnungs|gutschrifts?)datum/',
      '/rechnungs-? ?(?:/|und|u\.) ?(?:liefer|leistungs)datum/',
      '/(?:liefer|leistungs)-? ?(?:/|und|u\.) ?rechnungsdatum/']
    paper_date: [belegdatum, ausstellungsdatum, dokumentdatum, erstellungsdatum]
  honorifics: [herr, herrn, frau, familie, '/z\. ?hd?/']
  other_dates: ["*datum", fällig, geliefert, lieferung, gedruckt, bezahlt, bis, stand]
  days: [tage, tagen]
  totals:
    total: [summe, gesamt, gesamtsumme, gesamtbetrag, gesamtpreis, totalbetrag, insgesamt,
      gesamtkosten]
    gross: ["*brutto", bruttobetrag, bruttosumme, bruttowert, bruttoendbetrag, rechnungsbetrag, rechnungssumme, rechnungstotal, "*endbetrag",
      endsumme, endpreis, gutschriftsbetrag]
    amount: [betrag]
    own: [rechnung, gutschrift]
    due: [zahlbetrag, zahlungsbetrag, zu zahlen, zu zahlender, zu bezahlen, offener, offen,
      restbetrag, fällig, fälliger, überweisungsbetrag, zu überweisen, zu unseren gunsten,
      abbuchungsbetrag, zahlungssumme]
    net: ["netto*", "*netto", zwischensumme, zwischentotal, positionssumme, warenwert, ohne, exkl,
      exklusive, vor, "*basisbetrag", bemessungsgrundlage]
    with: [inkl, inklusive, einschl, mit]
    contains: ["enthalten*", enthält, davon, darin]
    tax: [mwst, ust, "*steuer", steuern, "*steuerbetrag", mehrwertst]
    discount: ["*rabatt*", "*nachlass", abschlag, abschläge, gutschein]
    charge: ["versand*", "fracht*", porto, "verpackung*", "*zuschlag", zuschläge, "transport*",
      lieferkosten, "*gebühr", "*gebühren"]
    rounding: ["rundung*"]
    paid: [bezahlt, gezahlt, "*anzahlung*", "vorauszahlung*", "abschlagszahlung*", "geleistete*",
      zahlung, zahlungen, guthaben, akonto, "*abschlagsrechnung*"]
    earlier: [saldovortrag, rückstand, vormonat, "mahn*", offene zahlungen, offene posten,
      ausstehende forderung]
    offer: ["*skonto*", innerhalb]
    withheld: ["*einbehalt"]
    link: [der, des, ihr, ihre, noch, zzgl, abzgl, gesetzl]
  currency: ["*währung", beträge in, preise in]
  columns:
    description: ["*beschreibung", "*bezeichnung", text, leistungstext, tätigkeit]
    article: [artikel, leistung, leistungen, produkt, position, dienstleistung, posten]
    quantity: [menge, anzahl, anz, stunden, std, stück, stk]
    price: [preis, einzelpreis, e-preis, vk-preis, stückpreis, nettopreis, einheitspreis, ansatz,
      stundensatz, einzel, ep, satz]
    amount: [betrag, gesamt, gesamtpreis, gesamtbetrag, g-preis, zeilenbetrag, summe, entgelt,
      nettobetrag, nettowert, wert, gp, kosten]
    net: [netto, ohne, exkl]
    gross: [brutto, inkl]
    tax: [mwst, ust, steuer, steuersatz]
    discount: [rabatt, nachlass]
    code: [nr, nummer, pos, datum, zeitraum]
  carried: [übertrag]
  parties:
    sender: [vermieter, von, verkäufer, lieferant, rechnungssteller, rechnungsersteller, absender,
      aussteller, leistungserbringer, auftragnehmer, verkauft von]
    recipient: [mieter, an, käufer, kunde, "*empfänger", auftraggeber, besteller, rechnung an,
      '/(?:rechnungs|liefer|versand)(?:adresse|anschrift)/', lieferung an, herr, herrn, frau,
      firma, z. hd, z.hd, lieferort, zahlbar durch, verkauft an, versand an]
    payee: [kontoinhaber, kontoname, zahlungsempfänger, zahlbar an, zugunsten]
    name: [name, firmenname, firmierung]
    link: [anschrift, adresse, abweichender, abweichende, informationen, angaben, zum, daten]
  closing: [grüßen, grüße]
  registers: [hrb, hra, amtsgericht, "handelsreg*", registergericht, "geschäftsf*", vorstand,
    inhaber, sitz, firmenbuch]
  tax_numbers: [ust, "ustid*", steuernummer, steuernr, steuer-nr, st.-nr, uid, mwst]
  contacts: [telefon, fon, telefax, mobil, internet]
  banks: ["*bank", "*sparkasse", bankverbindung, bankname, kreditinstitut]
  not_names: [seite, kopie, bezahlt, entwurf, sehr geehrte, sehr geehrter, danke, dank,
    lieferschein, abteilung, buchhaltung]
  legal_forms: [gmbh, ggmbh, mbh, '/gmbh (?:&|und|\+) co\.? ?kg/',
    '/(?-i:AG|KG|OHG|UG|SE|GbR|eG|KGaA)/', '/(?-i:e\. ?[KV])/', '/UG \(haftungsbeschränkt\)/',
    '/(?-i:a\. ?G|VVaG|PartG(?: ?mbB)?)/']
  streets: ["*straße", "*str", "*weg", "*platz", "*allee", "*gasse", "*ufer", "*damm", postfach]

# Forms, bundles and running text.
form:
  continued: [fortsetzung, übertrag]
  goes_on: ["nächste*", folgeseite, umseitig, rückseite]
  nouns: ["*name", "*namen", "*anschrift", "*adresse", "*datum", "*nummer", nr., plz, postleitzahl,
    ort, wohnort, geburtsort, straße, land, telefon, telefax, unterschrift, staatsangehörigkeit,
    beruf, alter, geschlecht, familienstand, "*betrag", "*zeitraum", bemerkungen, angaben,
    aktenzeichen]
  modifiers: [derzeitige, aktuelle, frühere, ausgeübter, vollständiger]
  joiners: [des, der, und, oder, für, bei, von, zur, zum, im, falls]
  nothing: [entfällt, keine, k.a., k. a.]
  restricting: [nur, außer, ausgenommen, ohne, sofern, vorbehaltlich, vorläufig, geschätzt,
    zuzüglich, zzgl., gilt nicht, höchstens, mindestens, exklusive, nicht enthalten, enthält nicht,
    enthalten nicht]
  pointing: [der, die, das, dieser, diese, dieses, alle, sämtliche]
  such_an_amount: [betrag, beträge, summe, summen, preis, preise, wert, werte, angabe, angaben, zahl,
    zahlen]
  such_a_date: [datum, termin, termine, frist]

teach:
  synonyms:
    number: [Nummer, Nr, Kennung, Zeichen]
    date: [Datum, Tag, am, vom]
    issue: [Ausstellung, ausgestellt, erstellt]
    revision: [überarbeitet, Überarbeitung, Stand]
    start: [Beginn, ab, von, Anfang]
    end: [Ende, bis, Ablauf]
    due: [fällig, Fälligkeit, zahlbar]
    birth: [Geburt, geboren, geb]
    total: [Summe, gesamt, insgesamt]
    amount: [Betrag, Wert, Gebühr, Kosten, Preis]
    quantity: [Menge, Anzahl, Stück]
    customer: [Kunde, Kundin, Käufer, Auftraggeber, Empfänger, Besteller]
    supplier: [Lieferant, Verkäufer, Absender, Hersteller, Auftragnehmer]
    company: [Firma, Unternehmen, Arbeitgeber, Betrieb]
    holder: [Inhaber, Eigentümer, Halter, Antragsteller, Versicherungsnehmer]
    employee: [Mitarbeiter, Arbeitnehmer, Personal]
    inspector: [Prüfer, geprüft, Techniker, Gutachter]
    product: [Produkt, Artikel, Ware, Bezeichnung, Beschreibung]
    batch: [Charge, Los]
    result: [Ergebnis, Befund]
    place: [Ort, Standort, Adresse, Anschrift]
    weight: [Gewicht, Masse]
    delivery: [Lieferung, geliefert, Versand]
    order: [Auftrag, Bestellung]

# Quantities in tables and prose.
quantities:
  # Words that carry no meaning of their own.
  small: [der, die, das, den, dem, des, '/ein(?:e[mnrs]?)?/', und, oder, bzw, sowie, in, im, ins, an,
    am, auf, aus, bei, beim, bis, für, mit, nach, von, vom, zu, zum, zur, über, unter, durch, je, pro,
    ohne, um, ab, als, wie, davon, darunter, daran, dabei, damit, dadurch, daher, dafür, daneben,
    danach, dann, demnach, somit, also, auch, außerdem, zudem, hinzu, hiervon, hierbei, während,
    wobei, laut, gemäß, zwischen, gegenüber, seit, vor, '/alle[mnrs]?/', es, er, sie, wir, sich,
    '/dies(?:e[mnrs]?)?/', so, noch, nur, schon, bereits, rund, etwa, ca, rd, knapp, gut, fast,
    allein, ist, sind, war, waren, wird, werden, wurde, wurden, hat, haben, dass, inkl, incl, u, d, h, dav,
    dar, wieviel, unser, unsere]
  article: [der, die, das, den, dem, des, '/ein(?:e[mnrs]?)?/', '/alle[mnrs]?/']
  of: [der, des, von, vom, aller]
  within: [für, im, in, aus, bei, beim, durch, zum, zur, an]
  for: [für, zur, zum]
  with: [mit, noch]
  # Letters that end a word, or link the parts of a compound.
  joints: [s, e, n, en, es, er, ern, em, nen]
  # They turn the name of a place into an adjective or its genitive.
  of_a_place: [s, er, ern, aner, ner, ener]
  # Nouns that present a number and pick no part of it. `*` stands for the start of a compound.
  neutral: [Tabelle, Tab, Abbildung, Abb, Grafik, Diagramm, Bild, Kapitel, Kap, Abschnitt, Anhang,
    Seite, Nr, vgl, siehe, Quelle, Jahr, jährlich, Zeitraum, Zeitreihe, Zeitpunkt, Zeit, Ende, Beginn,
    Mitte, Stand, Horizont, Basis, Grundlage, Bereich, Kategorie, "*gruppe", Art, Typ, "*zweck",
    Überblick, "*übersicht", Ergebnis, "*entwicklung", "*verlauf", "*vergleich", "*struktur",
    Verteilung, Aufteilung, Zusammensetzung, Zusammenfassung, Darstellung, Gegenüberstellung,
    Kennzahl, Kenngröße, Kennwert, Indikator, Größe, Größenordnung, Parameter, Bezeichnung, Merkmal,
    Einheit, Wert, Zahl, Angabe, Daten, Menge, Höhe, Niveau, Umfang, Rest, Teil, Großteil, Beitrag,
    Beiträge, Rolle, Stelle, Platz, Rang, Position, Bedeutung, Gewicht, Schwerpunkt, Abstand, Fall,
    Weg, Folge, Lage, Fazit, Ausblick, Hintergrund, "*methodik", "*methode", "*systematik", "*prinzip",
    Ansatz, Annahme, Berechnung, Betrachtung, Analyse, Auswertung, Erhebung, Studie, Bericht,
    Gutachten, Konzept, Plan, Modell, Software, Vorwort, Perspektive, Zukunft, Tempo, Schnitt, Detail,
    Situation, Drittel, Viertel, Hälfte, Haupt, Einzel, absolut, abs, real, tatsächlich, ME, Medium, Medien, relativ, prozentual, gerundet, Tsd,
    Mio, Mrd, Million, Milliarde, Eckdaten, Liste, Auszug, bedingt, zentrale Ergebnisse, Kurzfassung, Einleitung, Einführung, "*grundlage",
    "*ergebnis", "*darstellung", "*betrachtung", "*berechnung", "*rechnung", "*schätzung", "*verteilung",
    "*aufteilung", "*analyse", "*zeitraum", Zeitablauf, Rahmen, Raum, Ebene, Bezug, Verhältnis, Maß,
    Ausmaß, Löwenanteil, Mehrheit, Spitze, Posten, Punkt, Seite, Sicht, Blick, Grund, Ursache, Datenbasis,
    Aufschlüsselung, Zuordnung, Gliederung, Ermittlung, Erfassung, Anmerkung, Hinweis, Symbol, grafisch,
    graphisch, tabellarisch, aufgeteilt, unterteilt, getrennt, differenziert, gegliedert, ermittelt,
    Zielgruppe, Zielsetzung, aufgeschlüsselt, projiziert, prognostiziert, simuliert, Simulation,
    berechnet, bilanziert, geschätzt, hochgerechnet, resultierend, verbleibend, lokal, bezogen]
  # A noun of this form narrows a quantity only as its attribute.
  abstract: ['/[\w-]{3,}(?:ung|heit|keit|tion|nis|yse|bilanz|daten|ismus)(?:e?n|sen?)?/']
  # Adjectives that say how much, or which one was meant.
  plain: ['/(?:gesamt|ganz|hoh|hoch|höher|höchst|gering|niedrig|groß|gross|größ|gröss|klein|deutlich|wichtig|wesentlich|erheblich|bedeutend|entsprechend|zugehörig|resultierend|verbunden|verursacht|entstehend|entstanden|anfallend|notwendig|erforderlich|tatsächlich|real|voraussichtlich|angestrebt|geschätzt|lokal|örtlich|thermisch|dominierend|dominant|überwiegend|sinkend|steigend|konstant|betrachtet|untersucht|erfasst|bilanziert|ermittelt|berechnet|errechnet|erhoben|prognostiziert|erwartet|verbleibend|verblieben|verschieden|unterschiedlich|jeweilig|sämtlich|zukünftig|künftig|dargestellt|angegeben|genannt|folgend|nachfolgend|vorliegend|weiter|gleich|ähnlich|selb|übrig|summiert|aggregiert|kommunal|städtisch|sektoral|energetisch|zweitgröß|drittgröß|zweit|dritt|erst|letzt|stark|stärk|leicht|hiesig|ansässig|bisherig|einzeln|beid|möglich|überdurchschnittlich|unterdurchschnittlich)(?:er|e?s?t)?(?:e[mnrs]?)?/']
  # Where a noun stands that narrows the quantity beside it.
  narrowing_nouns: [before, after]
  # They pick some of many.
  subset: ['/(?:grö(?:ß|ss)|kleins|wichtigs|bedeutends|stärks|ältes|neues|jüngs|\w*intensivs|meis)te[mnrs]?/',
    '/(?:einig|manch|viel|wenig|ausgewählt)e[mnr]?/', '/(?<!de[nr] )(?<!die )einzelne[nr]?/',
    '/(?:gro(?:ß|ss))?teile? de[rs]/', hälfte der, drittel der]
  # Of these, the largest is a whole class or the value itself.
  ranked: ['/\w*(?:teil|beitrag|sektor|träger|gruppe|bereich|rolle|wert|quelle|posten|verursacher|bedeutung)\w{0,2}/']
  equates: [ist, sind, war, waren, als, bleibt, bleiben, '/(?:stell|bild)e?(?:t|n|ten?)/']

  # What the noun phrase after them names is not what a value is about.
  comparison: [gegenüber, ggü., ggü, ggu., seit, '/im vergleich (?:zu[mr]?|mit)/', verglichen mit,
    '/im (?:gegensatz|verhältnis) zu[mr]?/', '/als (?:noch )?i[mn]/', vs., vs]
  # The same in a sentence; a caption gives an overview "über den" demand.
  ranked_against: ['/(?<!blick )(?<!sicht )(?<!schluss )(?<!kunft )(?:unter|über|vor|hinter|neben) de[mnr]/']
  before_a_year: [als, zu, bezogen auf]
  including: [inkl., incl., inkl, inklusive, einschließlich, einschl.]
  excluding: [außer, ohne, exkl., excl., exklusive, abzüglich, ausgenommen]
  circumstance: [nach, laut, gemäß, trotz, aufgrund, auf grund, infolge, anhand, dank, wegen, unter,
    mittels, mithilfe, mit hilfe, '/auf (?:der )?(?:basis|grundlage)/', im rahmen, im zuge,
    berechnet mit, ermittelt mit, basierend auf, analog]
  # In a caption, before what the table is broken down by.
  broken_down: [nach, je]
  source: [quelle, quellen, datenquelle, datenbasis, datengrundlage]
  see: [vgl., vgl, siehe, s., quelle, eigene, abb., abbildung, tab., tabelle]

  # Around a number.
  hedges: [weitere, insgesamt, jährlich, lediglich, nur, noch, rund, rd., etwa, ca., circa, knapp, gut,
    fast, bis zu, mehr als, über, heute, derzeit, aktuell, jeweils, dann, nunmehr, bereits, immerhin]
  by: [um, minus, plus, '/zusätzliche?n?/']
  more_or_less: [mehr, weniger, höher, niedriger, geringer, tiefer, '/(?:über|unter) de[mnr]/',
    darüber, darunter, '/-?ige[mnrs]?/']
  from: [von]
  to: [auf]
  at: [bei, von derzeit, von heute, von aktuell, von zurzeit]
  via: [über]
  formerly: [zuvor, vorher, früher, ursprünglich, ehemals]
  until: [bis]
  between: [zwischen]
  joins_numbers: [bzw., auf, über]
  respectively: [bzw., beziehungsweise, respektive]
  equals: [entspricht, entsprechend, d.h.]
  each: [jeweils, je]
  in_all: [insgesamt, in summe, zusammen]
  percent: [prozent, v. h., v.h.]
  # Before the whole of a share.
  share_in: [am, an, vom, bei, beim, bezogen auf, zum, zur, zu]
  # What "entfällt" is lost, unless it "entfällt auf" something.
  falls: ['/entf(?:allen|ällt|iel|ielen)/']
  upon: [auf, darauf, hierauf, worauf]
  modal: ['/k[öo]nnten?/', kann, können, '/würden?/', '/wären?/', '/lie(?:ß|ss)en?/', lässt, lassen,
    '/müssten?/', falls, wenn, soll, sollen, '/rechnerisch(?= \d)/',
    '/zu (?:erhöhen|steigern|senken|reduzieren|verringern)/']
  negation: ['/nicht(?! (?:nur|die|der|das|zu) )/', '/keine?[mnrs]?/', statt, anstatt, anstelle]

  # Between a mass and what is weighed.
  amount_of: [an]

  # Between clauses and sentences.
  subordinate: [während, wobei, was, davon, darunter, wovon, gefolgt von, wohingegen]
  opens_afresh: [dass, sodass, wobei, während]
  gives_a_reason: [weil, obwohl, nachdem, '/(?-i:Da)(?= (?:die|der|das|es|in|im|sich) )/']
  relative: [der, die, das, welche, welcher, welches]
  # Parts that make up all of a town, as focus areas do not.
  whole_parts: ['/(?:stadt|orts|gemeinde)teile?/', '/stadtbezirke?/', '/ortschaft(?:en)?/']
  in_a_town: [in, gemeinde, stadt]
  sets_apart: [neben, '/verfehl(?:t|en)/', anders als, im gegensatz, im unterschied, im vergleich]
  gives_way: [während, dagegen, hingegen, aber, gegenüber]
  goes_on: [hiervon, wovon, '/(?:dies|das|was) (?:entspricht|entsprach|sind|waren)/']
  it: ['/(?-i:er|sie|Er|Sie)/', dieser wert, der wert, sind es, waren es]
  # They point back at something narrower, unless one of `same_time` follows.
  anaphor: ['/hier(?! \w+t(?:e[mnrs]?) )/', dort, hierfür, dafür, '/diese[mnrs]?/',
    '/(?:sein|ihr)e?(?= \w*(?:bedarf|verbrauch|emissionen|ausstoß))/']
  sector: ["*sektor*", "*bereich*", "*gruppe"]
  same_time: ["*szenario", "*jahr", wert, zeit, "*zeitraum", zeitpunkt, grundlage, basis, "*annahmen", "*bilanz"]

  # They widen a sentence beyond what its paragraph is about.
  the_whole: ['/gesamt(?:städtisch|bilanz|stadt)\w*/', insgesamt, stadtweit, aller sektoren, alle sektoren]

  # People, after and before their number.
  inhabitants: ["einwohner*"]
  population: [einwohnerzahl, bevölkerungszahl]

  # Time.
  balance: ["*bilanz", bilanzjahr, bilanzierung, basisjahr, bezugsjahr, ausgangsjahr, datenstand,
    '/daten(?: stammen)?(?= (?:aus dem|des|für das) jahr)/']
  past: ['/(?:betrug|lag|entfiel|belief|war|wurde|hatte|verbrauchte|verursachte|machte)(?:e?n)?/']
  months: [januar, februar, märz, april, mai, juni, juli, august, september, oktober, november, dezember]
  in_the_year: [im jahr, im jahre, in, für, für das jahr, '/im \w+jahr/']
  the_year: ['/(?:zum|ins|in das) (?:\w*jahre?)/']
  before_years: ['/\w*jahre?s?/', bis, seit, in, für]
  by_a_year: []
  named_year: ['/(?:basis|bilanz|bezugs|referenz|ausgangs|start|ziel|berichts|erhebungs|betrachtungs|bilanzierungs)jahr(?:e?s)?/']
  is_the_year: [ist, war, das jahr]
  sets_a_year: ["bezieh*", "bezog*", gelten, gilt, stand, daten, angaben, wert, werte, zahlen, '/\w+jahr/',
    "*bilanz"]
  other_time: ['/jahre?n? (?:zuvor|davor|später|früher|danach)/', '/i[mn] vorjahr/', damals,
    '/^zuvor/', zu beginn]

  # Tables and their notes.
  table: [tabelle, tab., übersicht]
  figure: [abbildung, abb., grafik]
  following: ["folgend*", "nachfolgend*", "nachstehend*", tabellarisch]
  appendix: [anhang, anhänge, "anhangs*", '/anlagen?(?= \d| [A-Z]\b|:|$)/', "*verzeichnis"]
  the_figures: ['/(?:alle|sämtliche|die|diese|den) (?:\w+ )?(?:angaben|werten?|zahlen)/',
    '/(?:die|der|diese[r]?) (?:\w+ )?tabelle/']
  left_out: ['/nicht (?:mit )?(?:enthalten|berücksichtigt|erfasst|einbezogen|bilanziert|eingerechnet)/',
    unberücksichtigt, ausgeklammert]
  only: ['/(?:nur|ausschließlich|lediglich)(?! (?:noch|um|ca|rund|etwa|gering\w*|leicht|wenig|bedingt)\b| \d)/']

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
  narrowing: ["Segment*", "*sparte", "*bereich", "Tochter*", "bereinigt*", ohne]
  part_of_year: ["*quartal*", "Halbjahr*", '/(?:drei|sechs|neun|(?<!\d)[369]) Monaten?/']
  belonging: [von, für]
  itself: ["letzte*", "aktuelle*", Vorjahr, Geschäftsjahr, "erste*", "zweite*", "dritte*", "vierte*"]
  netted: [netto, abzüglich]
  ordering: [antworte, antworten, beantworte, beantworten, gib, geben, nenne, nennen, erkläre, begründe,
    begründen, verwende, verwenden, nutze, nutzen, runde, runden, rechne, bitte, falls, wenn]
  explaining: [warum, weshalb, wieso, Grund, Gründe, Ursache, Ursachen]
  stop_words: [aber, als, am, auch, auf, aus, bei, beim, bis, da, das, dass, dem, den, der, des,
    die, diese, dieser, dieses, durch, ein, eine, einem, einen, einer, eines, er, es, für, gibt,
    haben, hat, im, in, ist, mit, nach, noch, oder, sich, sie, sind, so, soll, sollen, über, um,
    und, viel, viele, vom, von, wann, waren, warum, was, welche, welchem, welchen, welcher, welches,
    wer, werden, wie, wieviel, wird, wo, wurde, wurden, zu, zum, zur]
  asking: [hoch, groß, beträgt, betrug, betragen, betrugen, liegt, lag, liegen, lagen, wert, zahl,
    betrag, höhe, menge, geplant, erwartet, prognostiziert, jahr, jahre, laut, zeige, nenne, mir,
    bitte, hatte, hatten, lautet, ausgestellt, angegeben, betroffen, stadt, gemeinde, kommune,
    unternehmen, vergleiche, war, verein, genossenschaft, konzern]
  phrases: [pro jahr, im geschäftsjahr, jährlich*]
  restricting: [nach, über, um]
  versus: [gegenüber, zwischen, vergleiche]
  after_head: [mit, aus, für, von, je, pro, vor, nach, an, gegenüber]
  wants:
    amount: [wie viel, wieviel, wie hoch, wie groß]
    count: [wie viele, wieviele]
    date: [wann, "*datum"]
    place: [wo, ort, adresse, anschrift]
    person: [wer, wem, aussteller]
    reason: [warum, weshalb, ursache, grund]
  synonyms:
    use: [verbrauch, verbraucht, verbrauchen, verbrauchte, verbrauchten, bedarf, benötigt, braucht,
      brauchen, genutzt]
    emit: [emissionen, ausstoß, ausgestoßen, stoßen, stößt, emittiert]
    owe: [fällig, schuldet, verbindlichkeiten]
    bill: [rechnung, rechnungen, berechnet]
    total: [gesamt, gesamte, gesamten, gesamter, insgesamt, summe]
  documents: [plan, planung, konzept, bilanz, strategie]
  instructions: [was, welche, welcher, welches, welchem, welchen, wer, wann, wo, wie]
