# Spanish words. model/lexicon.py says how an entry is matched.
version: 1

# Words that several readers share.
common:
  # They tell the language. One that two languages list tells neither.
  frequent: [el, la, los, las, y, de, del, en, un, una, por, con, para, se, como, más, su, sus, que,
    al, es, a, o, no, lo, le, son, este, esta, total, factura, fecha, importe, cantidad, precio,
    número, cuenta, ejercicio, página, descripción, pago, iva, cliente]
  total: [total, totales, suma, total general]
  subtotal: [subtotal, suma parcial]
  continued: [continuación, continúa, cont.]
  page: [página, pág., hoja]
  page_of: [de]
  # The full stop after them ends no sentence.
  abbreviations: [aprox, sr, sra, dr, dra, dña, núm, pág, fig, avda]
  # What a number after them belongs to, so that a full stop after that does end one.
  numbered: [tabla, cuadro, figura, capítulo, sección]
  and: [y, e]
  or: [o, u]
  of_which: [de los cuales, de las cuales, del cual, de los que]

# Numbers, dates, scales and currencies, beyond what CLDR knows.
values:

# Captions, notes and other parts of a page.
parse:

# Financial and bank statements, and listings.
statement:
  total: [suma y sigue]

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
