# French words. model/lexicon.py says how an entry is matched.
version: 1

# Words that several readers share.
common:
  # They tell the language. One that two languages list tells neither.
  frequent: [le, la, les, et, du, de, des, un, une, en, pour, dans, est, sur, au, qui, que, par,
    aux, à, a, ou, ce, cette, sont, avec, vous, votre, nous, il, se, ne, pas, on, son, y, date,
    total, description, facture, montant, prix, quantité, paiement, compte, solde, exercice, numéro]
  total: [total, totaux, total général, somme, ensemble]
  subtotal: [sous-total, sous total]
  continued: [suite]
  page: [page, p.]
  page_of: [sur, de]
  # The full stop after them ends no sentence.
  abbreviations: [env, cf, mme, mlle, dr, ste, fig, tab, chap]
  # What a number after them belongs to, so that a full stop after that does end one.
  numbered: [tableau, figure, chapitre, section]
  and: [et]
  or: [ou]
  of_which: [dont]

# Numbers, dates, scales and currencies, beyond what CLDR knows.
values:

# Captions, notes and other parts of a page.
parse:

# Financial and bank statements, and listings.
statement:
  total: [totaux, à reporter]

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
