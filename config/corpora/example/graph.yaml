# From records to RDF. docs/graph.md explains the keys.
base: https://example.org/alderbrook/
prefixes:
  ex: https://example.org/alderbrook/terms/

nodes:
  energy_use:
    from: energy_use
    iri: energy/{document.id}/{record.id}
    class: ex:EnergyUse
    properties:
      ex:megawattHours: "{value}"
      ex:year: "{year}"
      ex:carrier: "{carrier}"
      ex:sector: "{sector}"
      ex:scenario: "{scenario}"

  fault:
    from: fault
    iri: fault/{ticket}
    class: ex:Fault
    properties:
      ex:reported: "{reported}"
      ex:location: "{location}"
      ex:cause: "{cause}"
      ex:households: "{households}"

  balance_line:
    from: balance_line
    iri: balance/{document.id}/{record.id}
    class: ex:BalanceLine
    properties:
      rdfs:label: "{label}"
      ex:period: "{column}"
      ex:amount: "{amount}"
      ex:scale: "{scale}"

  invoice:
    from: invoice
    iri: invoice/{document.id}/{number}
    class: schema:Invoice
    properties:
      schema:identifier: "{number}"
      dcterms:issued: "{date}"
      ex:total: "{total}"
