# English words. model/lexicon.py says how an entry is matched.
version: 1

# Words that several readers share.
common:
  # They tell the language. One that two languages list tells neither.
  frequent: [the, and, of, to, for, with, that, this, are, from, by, be, which, or, at, is, in, as,
    on, was, has, have, not, will, your, our, you, a, an, per, date, total, invoice, amount, number,
    payment, due, balance, year, ended, statement, description, quantity, price, account]
  total: [total, totals, sum, grand total, in total, overall]
  subtotal: [subtotal, sub-total, sub total]
  continued: [continued, cont., cont'd, contd.]
  page: [page, pg., p.]
  page_of: [of]
  # The full stop after them ends no sentence.
  abbreviations: [inc, corp, ltd, co, /(?-i:No)/, nos, mr, ms, mrs, dr, st, jr, prof, approx, fig, vs, cf]
  # What a number after them belongs to, so that a full stop after that does end one.
  numbered: [table, figure, chapter, section]
  and: [and]
  or: [or]
  of_which: [of which, thereof]

# Numbers, dates, scales and currencies, beyond what CLDR knows.
values:

# Captions, notes and other parts of a page.
parse:

# Financial and bank statements, and listings.
statement:
  total: [carried forward, brought forward]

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
