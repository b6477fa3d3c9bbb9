# Dutch words. model/lexicon.py says how an entry is matched.
version: 1

# Words that several readers share.
common:
  # They tell the language. One that two languages list tells neither.
  frequent: [de, het, een, en, van, voor, zijn, op, niet, aan, wordt, ook, naar, met, te, dat, die,
    is, in, of, door, bij, uw, wij, ons, tot, over, om, er, was, per, al, den, der, datum, factuur,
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

# Numbers, dates, scales and currencies, beyond what CLDR knows.
values:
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

# Captions, notes and other parts of a page.
parse:

# Financial and bank statements, and listings.
statement:
  total: ["totaal*", totale, transport]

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
