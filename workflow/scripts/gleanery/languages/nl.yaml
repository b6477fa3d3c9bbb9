# Dutch words. model/lexicon.py says how an entry is matched.
version: 1

# Words that several readers share.
common:
  # They tell the language. One that two languages list tells neither.
  frequent: [de, het, een, en, van, voor, zijn, op, niet, aan, wordt, ook, naar, met, te, dat, die,
    is, in, of, door, bij, uw, wij, ons, tot, over, om, er, was, per, al, datum, factuur,
    bedrag, totaal, aantal, prijs, omschrijving, btw, factuurnummer, factuurdatum, rekening, pagina]
  total: [totaal, totalen, som, eindtotaal]
  subtotal: [subtotaal, tussentotaal]
  continued: [vervolg]
  page: [pagina, bladzijde, blad, blz., pag.]
  page_of: [van]
  # The full stop after them ends no sentence.
  abbreviations: [ca, bijv, resp, incl, excl, nr, dhr, mevr, mr, dr, drs, ir, mln, mld, fig]
  # What a number after them belongs to, so that a full stop after that does end one.
  numbered: [tabel, figuur, hoofdstuk, paragraaf]
  and: [en]
  or: [of]
  of_which: [waarvan]
  truths: {"true": [ja, waar], "false": [nee, onwaar]}
  after_shortened: [of]
  blank_cells: ["#n/b", n.v.t.]

# Numbers, dates, scales and currencies, beyond what CLDR knows.
values:
  day_first: ["*datum"]
  locales: [nl]
  qualifiers:
    at_most: [hoogstens, maximaal, ten hoogste]
    at_least: [minstens, minimaal, ten minste]
    below: [minder dan]
    above: [meer dan, ruim]
    about: [ongeveer, circa, ca., bijna, zo'n]
  up_to: [tot, t/m, tot en met]
  scales:
    1000: [duizend, duizenden, dzd, dzd.]
    1000000: [miljoen, miljoenen, mln, mln.]
    1000000000: [miljard, miljarden, mld, mld.]
    1000000000000: [biljoen]
  stated_in: [in]
  side_letters:
    credit: [Bij, BIJ]
    debit: [Af, AF]
  percent: [procent]
  currencies:
    EUR: [euro's, euro’s]
  currency_declared: [bedragen in, prijzen in, uitgedrukt in, luiden in, presentatievaluta,
    '/valuta ?:/', '/^valuta/']
  ordinal_endings: [ste, de, e]
  before_time: [om]
  after_time: [uur]
  units:
    Wh: [wattuur]
    m2: [vierkante meter]
    m3: [kubieke meter]
    percentage_point: [procentpunt, procentpunten]
  equivalent: [equivalenten]
  year: [jaar]
  yearly: [jaarlijks]
  per_head: [inwoner]

model:
  small:
    doubts: [niet, geen, nooit, indien, tenzij, zou, vorige, oude, voorbeeld]
    verbs: [is, zijn, was, wordt, bedraagt, bedragen]
    joints: [maar]
    articles: [de, het, een, uw, onze, deze, maandelijkse, jaarlijkse, maand, jaar]
    links: [van, op, in, door, voor, met, per]
  restrictions: [voor, indien, tenzij, tot]
  year: ["*jaar"]

# Captions, notes and other parts of a page.
parse:
  no_value: [n.v.t., nvt]
  scales: [mln, mld]
  chapter: [hoofdstuk, deel, bijlage]
  table: [tabel]
  figure: [figuur, afbeelding, grafiek, kaart]
  note: [bron, bronnen, noot, opmerking]
  contents: [inhoud, inhoudsopgave, lijst van figuren, lijst van tabellen]
  abstract: [managementsamenvatting]
  summary: [samenvatting]
  keywords: [trefwoorden]
  introduction: [inleiding]
  results: [discussie, resultaten]
  conclusions: [conclusie, conclusies, slotbeschouwing]
  of: [van, voor]
  outlook: [vooruitblik]
  references: [literatuur, literatuurlijst, referenties, bronnenlijst]
  appendix: [bijlage, bijlagen]
  end_matter: [dankwoord, colofon, begrippenlijst, financiering]

# Financial and bank statements, and listings.
statement:
  total: ["totaal*", totale, transport]
  reference: [toelichting, toel., noot, ref., pagina, codes, code, nr., rekening]
  period: [per, over]
  of: [van]
  terms: [activa, passiva, "*vermogen", omzet, baten, lasten, "*kosten", "*opbrengsten", resultaat, "*schulden", vorderingen,
    liquide middelen, inkomsten, uitgaven, saldo, "*belasting", "*reserves", subsidies, donaties, voorraden]
  for_all: [tenzij anders, alle bedragen]
  rounded: [afgerond op]
  exception: [behalve, tenzij]
  shares: [aandelen]
  per_share: [per aandeel, per gewoon aandeel]
  only_per_share: ['/^(?:\w+ )?(?:winst|resultaat) per aandeel/']
  amount: [bedrag, "*waarde", saldo]
  percent: [procent]
  rate: ["*percentage", tarief, looptijd]
  count: [aantal]
  counted: ['/^(?:gemiddeld )?aantal/', '/\(fte\)$/']
  maybe_no_money: [verwaterd, aandelen, fte, per]
  bank: [rekeningafschrift, afschrift, rekeningnummer, vorig saldo, beginsaldo]
  card: [bestedingslimiet, kredietlimiet]
  balances:
    opening: [vorig saldo, beginsaldo, oud saldo]
    closing: [nieuw saldo, eindsaldo]
  carried: [transport, saldo op]
  columns:
    debit: [af, debet, afgeschreven, afschrijvingen]
    credit: [bij, credit, bijgeschreven, bijschrijvingen]
    amount: [bedrag]
    balance: [saldo]
    date: ["*datum", geboekt op]
    text: [omschrijving, naam, tegenrekening, mededelingen]

# Invoices.
invoice:
  no_tax: [btw verlegd, vrijgesteld, kleineondernemersregeling]
  heading:
    yours: [uw, jouw, je, betreft]
    title: ["*factuur", nota, faktuur, declaratie]
    credit: [creditnota, creditfactuur]
    paper: [bon, kwitantie]
    number: [nummer, kenmerk]
    date: [datum, d.d]
    issued: [uitgifte, opgesteld]
    link: [van, op]
    refers: [oorspronkelijke, vorige]
    title_number: ['/(?:factuur|nota)n(?:umme)?r/', '/(?:faktuur|declaratie)n(?:umme)?r/', factnr]
    paper_number: [documentnummer, bonnummer, kwitantienummer, creditnotanummer]
    title_date: [factuurdatum, notadatum, faktuurdatum, declaratiedatum]
    paper_date: [documentdatum]
  honorifics: [mevrouw, mevr, mw, dhr, de heer, fam, t.a.v]
  other_dates: ["*datum", geleverd, afgedrukt, betaald]
  days: [dagen]
  totals:
    total: [totaal, totaalbedrag, totaalprijs]
    gross: [factuurbedrag, factuurtotaal, eindtotaal, eindbedrag, bruto]
    amount: [bedrag]
    own: [factuur]
    due: [te betalen, te voldoen, openstaand, verschuldigd, te incasseren, over te maken,
      incassobedrag]
    net: [subtotaal, exclusief, zonder, grondslag]
    with: [inclusief, met]
    contains: [waarvan]
    tax: [btw, b.t.w, omzetbelasting, btw-bedrag]
    discount: ["*korting"]
    charge: ["verzend*", "bezorg*", "vracht*", "*toeslag", administratiekosten]
    rounding: ["afronding*"]
    paid: [betaald, voldaan, aanbetaling, voorschot, vooruitbetaald]
    earlier: [vorig, vorige, achterstand]
    offer: [binnen, betalingskorting, kredietbeperking]
    withheld: [inhouding]
    link: [van, deze, nog, door, u]
  currency: [valuta, bedragen in]
  columns:
    description: ["*omschrijving", beschrijving, werkzaamheden, wat]
    article: [dienst, diensten, producten, artikelen]
    quantity: [aantal, hoeveelheid, uren, stuks]
    price: [prijs, prijs per stuk, stukprijs, stuksprijs, eenheidsprijs, tarief, uurtarief]
    amount: [bedrag, totaal, regeltotaal, totaalprijs, subtotaal]
    net: [exclusief]
    gross: [inclusief]
    tax: [btw]
    discount: [korting]
    code: [artikelnr, artikelnummer]
  carried: [te transporteren, overgebracht]
  parties:
    sender: [van, verkoper, leverancier, afzender, verkocht door]
    recipient: [aan, klant, koper, afnemer, ontvanger, debiteur, opdrachtgever, factuur aan,
      factuur voor, '/(?:factuur|aflever|bezorg|verzend|lever)adres/', klantgegevens, t.a.v, dhr,
      mevr]
    payee: [t.n.v, ten name van, rekeninghouder, begunstigde]
    name: [naam, bedrijfsnaam]
    link: [adres, gegevens]
  closing: [groet, groeten, hoogachtend]
  registers: [kvk, k.v.k, handelsregister, rpr, ondernemingsnummer]
  tax_numbers: [btw]
  contacts: [telefoon, telefoonnummer]
  banks: ["*bank"]
  not_names: [pagina, kopie, betaald, geachte, beste, bedankt, voorwaarden,
    administratie, afdeling]
  legal_forms: ['/b\.v|n\.v|v\.?o\.?f|(?-i:BV|NV)/', bvba, vzw, cvba]
  streets: ["*straat", "*laan", "*plein", "*kade", "*gracht", "*dijk", "*singel", postbus]

# Forms, bundles and running text.
form:
  continued: [vervolg]
  goes_on: [volgende, ommezijde]
  nouns: ["*naam", "*namen", "*adres", "*datum", "*nummer", postcode, "*plaats", straat, telefoon,
    handtekening, nationaliteit, beroep, leeftijd, geslacht, "*bedrag", kenmerk, opmerkingen,
    gegevens]
  modifiers: [huidige, huidig, volledige, vorige]
  joiners: [van, de, het, en, of, voor, indien]
  nothing: [n.v.t., nvt, geen]
  restricting: [alleen, uitsluitend, behalve, exclusief, tenzij, mits, onder voorbehoud, voorlopig,
    geschat, geldt niet]
  pointing: [de, het, dit, deze, alle]
  such_an_amount: [bedrag, bedragen, som, prijs, prijzen, waarde, waarden, cijfers, tarief, tarieven]
  such_a_date: [datum, termijn]

# Quantities in tables and prose.
quantities:
  # For tables, and what restricts a value. Sentences are not read in this language.
  neutral: [tabel, figuur, jaar, eenheid, waarde, categorie, gegevens, overzicht, verdeling]
  comparison: [ten opzichte van, t.o.v., vergeleken met, sinds]
  including: [inclusief, met inbegrip van]
  excluding: [exclusief, zonder, behalve, uitgezonderd]
  circumstance: [volgens, ondanks, dankzij, vanwege]
  source: [bron, bronnen]
  in_all: [in totaal]
  percent: [procent]
  modal: [zou, zouden, kunnen]
  negation: [niet, geen, in plaats]
  months: [januari, februari, maart, april, mei, juni, juli, augustus, september, oktober, november,
    december]
  table: [tabel]
  figure: [figuur, grafiek]
  appendix: [bijlage, bijlagen, literatuur, begrippenlijst]
  the_figures: [de cijfers, deze cijfers, alle cijfers, deze tabel]
  left_out: [niet meegenomen, niet meegeteld, buiten beschouwing]
  only: [alleen, uitsluitend]

# Charts.
chart:

# Titles, authors and imprints.
publication:
  by: [door]
  degrees: [drs., ir.]
  particles: [de, den, der, ten, ter, van]
  no_person: [hogeschool, faculteit, afdeling, ministerie, stichting, vereniging, gemeente,
    provincie, "*bureau", "*rapport", onderzoek, het, voor]
  authors: [auteur, auteurs, auteur(s)]
  written_by: [opgesteld door, geschreven door]
  other_roles: [opdrachtgever, vormgeving, uitgave]
  published: ['/gepubliceerd(?: op| in)?/', publicatiedatum]
  history: [ontvangen, geaccepteerd, ingediend]
  imprint: [colofon]
  no_title: [voorwoord, colofon]

# Questions and searches.
question:
  ordering: [antwoord, geef, noem, gebruik, rond, graag, indien]
  explaining: [waarom, reden, redenen, oorzaak]
  stop_words: [aan, bij, dat, de, dit, een, en, er, heeft, het, hoe, hoeveel, in, is, naar, of, om,
    op, te, tot, uit, van, voor, waar, waarom, wanneer, was, wat, welk, welke, werd, wie, wordt,
    zijn]
  asking: [hoog, groot, bedrag, bedraagt, bedroeg, waarde, nummer, verwacht, gepland, jaar, volgens,
    geef, gemeente, stad, bedrijf]
  phrases: [per jaar]
  versus: [tussen, tegenover]
  after_head: [van, voor, uit, op]
  wants:
    amount: [hoeveel, hoe hoog, hoe groot]
    date: [wanneer]
    place: [waar, plaats, adres]
    reason: [waarom, oorzaak, reden]
  synonyms:
    use: [verbruik, verbruikt, gebruik, gebruikt]
    bill: [factuur, facturen]
    total: [totaal, totale]
  documents: [visie, programma]
  instructions: [wat, welk, welke, wanneer, hoeveel]

teach:
  synonyms:
    number: [nummer, nr, kenmerk, referentie]
    date: [datum, dag]
    issue: [afgifte, uitgifte, opgesteld]
    start: [begin, ingang, vanaf]
    end: [einde, tot]
    due: [vervaldag, vervaldatum]
    birth: [geboorte, geboren]
    total: [totaal, som]
    amount: [bedrag, waarde, prijs, kosten]
    quantity: [aantal, hoeveelheid, stuks]
    customer: [klant, koper, afnemer]
    supplier: [leverancier, verkoper, fabrikant]
    product: [product, artikel, omschrijving]
    place: [plaats, adres, locatie]
