# Four kinds of document, each with another reader. docs/corpus.md explains the keys.

documents:
  heat_plan:
    titles: [Heat Plan]
    words: [final energy consumption, scenario, Energy carrier]
  fault_log:
    titles: [Fault log]
    words: [Reported, Ticket, Cause, Leak, Low pressure]
  accounts:
    titles: [Annual Accounts]
    words: [Balance sheet, Total assets]
  invoice:
    titles: [Invoice]
    words: [Invoice number, Unit price, VAT]
    identified_by: [Invoice number, Invoice no]

records:
  # Numbers with a unit, in tables and in sentences, with what each is a number of.
  energy_use:
    document: heat_plan
    read:
      quantities:
        parameters:
          energy: {unit: MWh, quantities: [final_energy]}
        neutral: [Table, energy, carrier, scenario, heating, situation, measures]
    fields:
      value: {type: quantity, unit: MWh, required: true, question: "How much energy is used?"}
      quantity: {type: class, required: true, refuse_out: true, question: "What is measured?"}
      year: {type: integer, required: true, question: "For which year?"}
      carrier: {type: class, default: "out:total", question: "Of which energy carrier?"}
      sector: {type: class, default: "out:total", question: "In which sector?"}
      scenario: {type: class, question: "Is it today's state, the trend or the target?"}

  # Rows under a header, with no lines between them.
  fault:
    document: fault_log
    read: listing
    fields:
      reported: {type: date, labels: Reported, required: true}
      ticket: {labels: Ticket, pattern: 'F-\d+', required: true}
      location: {labels: Location}
      cause: {labels: Cause}
      households: {type: integer, labels: Households}

  # The rows of a financial statement, with their sums checked.
  balance_line:
    document: accounts
    read: statement
    fields:
      heading: {}
      label: {}
      column: {}
      amount: {type: money, required: true}
      scale: {type: integer, default: 1}
      currency: {}
      adds_up: {type: boolean}

  # Values beside or below their labels.
  invoice:
    document: invoice
    read: form
    fields:
      number: {labels: [Invoice number, Invoice no], required: true}
      date: {type: date, labels: [Invoice date, Date]}
      total: {type: money, labels: [Total, Amount due], required: true}

vocabularies:
  quantity:
    final_energy: [final energy consumption, consumption]
    # An `out:` answer says what a number is instead. It is counted, and never published.
    out:saving: [save, saving]
    out:potential: [potential]
    out:specific: [on average]
  carrier:
    natural_gas: [natural gas]
    heating_oil: [heating oil]
    district_heating: [district heating]
    electricity: [electricity]
    biomass: [biomass]
    out:total: [total]
  sector:
    households: [households]
    commerce: [commerce]
    industry: [industry]
    out:total: [total]
  scenario:
    today: [current situation]
    trend: [trend scenario]
    target: [target scenario]

summaries:
  faults_by_cause: |
    SELECT cause, count(*) AS faults FROM fault
    WHERE cause <> '' GROUP BY cause ORDER BY faults DESC, cause
