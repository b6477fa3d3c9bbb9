# The literature behind the IPCC AR6 scenarios.
#
# The publication reader takes what the first pages print. The other fields take a reading of the
# whole text: until a language model answers them, their state is `unanswered`.

records:
  publication:
    read: publication
    fields:
      title: {required: true, question: "What is the title?"}
      date: {type: date, question: "On what date was it published?"}
      year: {type: integer, question: "In which year was it published?"}
      doi: {pattern: '10\.\d{4,9}/.+'}
      abstract: {question: "Which passage is its abstract or summary?"}

  author:
    read: publication
    parent: publication
    fields:
      name: {required: true, publication: {item: author}}

  # Where a question has several answers, each further one is a further record.
  study:
    read: publication
    parent: publication
    fields:
      title: {}
      project_name: {question: "What is the name of the project or study?"}
      acronym: {question: "What is the acronym of the project or study?"}
      organisation:
        question: Which organisation carried out the study?
        labels: [University, Institute, Department, Laboratory, Agency]
        model: &many {many: true}
      funder:
        question: Who funded the study?
        labels: [Funding, Acknowledgements, Grant, Supported by]
        model: *many
      descriptor: {type: class, question: "What is the study about?", model: *many}
      sector_division: {type: class, question: "Which classification of sectors does it use?"}
      sector: {type: class, question: "Which sector does it cover?", model: *many}
      technology: {type: class, question: "Which technology does it cover?", model: *many}
      scenario: {question: "Which scenario does it describe?", model: *many}

  scenario:
    read:
      model: {question: "A named scenario or pathway."}
    parent: publication
    fields:
      label: {required: true, question: "What is the scenario called?"}
      scenario_type: {type: class, question: "What kind of scenario is it?"}
      abstract: {question: "Which passage describes the scenario?"}
      region: {question: "Which country does the scenario study?"}
      year: {type: integer, question: "For which year does the scenario give results?"}

# Only the commonest of the classes that the OEKG shapes allow; a corpus that extends this adds more.
vocabularies:
  descriptor:
    OEO_00050016: [final energy consumption]
    OEO_00050018: [primary energy consumption]
    out:not_in_list: []
  sector_division:
    out:not_in_list: []
  sector:
    OEO_00000214: [household sector, residential sector]
    OEO_00000405: [service sector, tertiary sector, commercial sector]
    OEO_00000227: [industry sector, industrial sector]
    OEO_00000422: [transport sector]
    OEO_00010035: [agriculture]
    out:not_in_list: []
  technology:
    OEO_00020306: [geothermal heat]
    OEO_00020307: [solar thermal heat]
    out:not_in_list: []
  scenario_type:
    OEO_00000364: [scenario]
    OEO_00020311: [existing measures scenario, current policies scenario]
    OEO_00020314: [reference scenario, baseline scenario]
    OEO_00030009: [emission scenario]
    OEO_00020317: [greenhouse gas emission scenario]
    OEO_00020321: [CO2 emission scenario]
    OEO_00030010: [energy scenario]
    OEO_00020247: []
    OEO_00020248: []
    OEO_00020309: []
    OEO_00020310: []
    OEO_00020312: []
    OEO_00020345: []
    OEO_00020411: []
    OEO_00020412: []
    OEO_00030007: []
    OEO_00030008: []
    out:not_in_list: []
