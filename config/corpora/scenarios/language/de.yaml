# Words of this subject, beside those of the language.
version: 1
publication:
  no_person: [energ*, klima*, szenario, szenarien]
