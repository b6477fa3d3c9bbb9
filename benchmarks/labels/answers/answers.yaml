# Answers to the largest causes, model-labelled from the pages and the previews.
format_version: 1
answers:
  - record: heat_value
    file: ch_ep2050_kurzbericht.pdf
    sha256: a1c1dea1eaaa5c45
    place: table c25 on page 73
    page: 73
    box: [111, 168, 490, 285]
    doubts:
      - another column holds what its unit measures
      - the spec does not know some of its words
      - it is negative, so it may be a difference
    refuse: true
    note: Generation, not consumption.
  - record: heat_value
    file: ch_ep2050_kurzbericht.pdf
    sha256: a1c1dea1eaaa5c45
    place: table c17 on page 62
    page: 62
    box: [119, 193, 522, 378]
    doubts:
      - it does not fit the total or part on page 46
      - the spec does not know some of its words
    values: {carrier: OEO_00010017}
  - record: heat_value
    file: ch_ep2050_kurzbericht.pdf
    sha256: a1c1dea1eaaa5c45
    place: table c43 on page 97
    page: 97
    box: [109, 155, 500, 328]
    doubts:
      - the spec does not know some of its words
  - record: heat_value
    file: ch_ep2050_kurzbericht.pdf
    sha256: a1c1dea1eaaa5c45
    place: table c16 on page 61
    page: 61
    box: [119, 166, 520, 283]
    doubts:
      - the spec does not know some of its words
  - record: heat_value
    file: ch_ep2050_kurzbericht.pdf
    sha256: a1c1dea1eaaa5c45
    place: table c14 on page 59
    page: 59
    box: [120, 144, 512, 315]
    doubts:
      - the spec does not know some of its words
  - record: heat_value
    file: ch_ep2050_kurzbericht.pdf
    sha256: a1c1dea1eaaa5c45
    page: 60
    box: [315, 158, 489, 228]
    doubts:
      - "value: the same fact has different values on page 60"
    apart: subject
  - record: heat_value
    file: EN_NYC_GHG_Inventory_2015.pdf
    sha256: 59d9fd72d3065fbe
    place: table t7 on page 51
    page: 51
    box: [146, 184, 418, 563]
    doubts:
      - "value: the same fact has different values on page 51"
    column: tCO2e 2005
    values: {subject: null}
    apart: subject
  - record: heat_value
    file: EN_NYC_GHG_Inventory_2015.pdf
    sha256: 59d9fd72d3065fbe
    place: table t7 on page 51
    page: 51
    box: [146, 184, 418, 563]
    doubts:
      - "value: the same fact has different values on page 51"
    column: tCO2e 2014
    values: {subject: null}
    apart: subject
  - record: heat_value
    file: EN_NYC_GHG_Inventory_2015.pdf
    sha256: 59d9fd72d3065fbe
    place: table t7 on page 51
    page: 51
    box: [146, 184, 418, 563]
    doubts:
      - "value: the same fact has different values on page 51"
    column: tCO2e 2015
    values: {subject: null}
    apart: subject
  - record: heat_value
    file: ch_ep2050_kurzbericht.pdf
    sha256: a1c1dea1eaaa5c45
    place: table t15 on page 73
    page: 73
    box: [300, 490, 518, 616]
    doubts:
      - its table also lists out:generation, out:other
      - the spec does not know some of its words
      - it is negative, so it may be a difference
    refuse: true
    note: Generation.
  - record: heat_value
    file: ch_ep2050_kurzbericht.pdf
    sha256: a1c1dea1eaaa5c45
    place: table t12 on page 66
    page: 66
    box: [257, 521, 522, 588]
    doubts:
      - its table also lists out:generation
      - the spec does not know some of its words
      - it is negative, so it may be a difference
    refuse: true
    note: Generation and its pumps.
  - record: heat_value
    file: ch_ep2050_kurzbericht.pdf
    sha256: a1c1dea1eaaa5c45
    place: table c28 on page 79
    page: 79
    box: [137, 171, 505, 215]
    doubts:
      - the spec does not know some of its words
    refuse: true
    note: Other countries.
  - record: heat_value
    file: EN_NYC_GHG_Inventory_2015.pdf
    sha256: 59d9fd72d3065fbe
    place: table c1 on page 7
    page: 7
    box: [103, 599, 386, 700]
    doubts:
      - the emission does not fit the energy_consumption on page 12
      - it is negative, so it may be a difference
    refuse: true
    note: An index, in per cent.
  - record: heat_value
    file: ch_ep2050_kurzbericht.pdf
    sha256: a1c1dea1eaaa5c45
    place: table c42 on page 96
    page: 96
    box: [127, 372, 502, 395]
    doubts:
      - the spec does not know some of its words
    refuse: true
    note: Input of power and heat plants, not final energy.
  - record: heat_value
    file: ch_ep2050_kurzbericht.pdf
    sha256: a1c1dea1eaaa5c45
    place: table c39 on page 92
    page: 92
    box: [142, 289, 496, 320]
    doubts:
      - the spec does not know some of its words
    refuse: true
  - record: heat_value
    file: ch_ep2050_kurzbericht.pdf
    sha256: a1c1dea1eaaa5c45
    place: table c13 on page 56
    page: 56
    box: [344, 157, 495, 330]
    doubts:
      - the spec does not know some of its words
    values: {carrier: OEO_00010017}
  - record: heat_value
    file: EN_2022_GHG_Inventory_Report_Final_12_13_24.pdf
    sha256: 912af70aa3507fa7
    place: table t8 on page 57
    page: 57
    box: [435, 202, 962, 349]
    doubts:
      - the spec does not know some of its words
    narrows: false
  - record: heat_value
    file: ch_ep2050_kurzbericht.pdf
    sha256: a1c1dea1eaaa5c45
    place: table c43 on page 97
    page: 97
    box: [109, 155, 500, 328]
    doubts:
      - the spec does not know some of its words
    column: Mt CO2-eq CO2-eq Statistik
    values: {scenario: status_quo}
    narrows: false
  - record: heat_value
    file: ch_ep2050_kurzbericht.pdf
    sha256: a1c1dea1eaaa5c45
    place: table c14 on page 59
    page: 59
    box: [120, 144, 512, 315]
    doubts:
      - the spec does not know some of its words
    column: PJ Statistik
    values: {scenario: status_quo}
    narrows: false
  - record: heat_value
    file: ch_ep2050_kurzbericht.pdf
    sha256: a1c1dea1eaaa5c45
    place: table c15 on page 60
    page: 60
    box: [125, 204, 262, 257]
    doubts:
      - the spec does not know some of its words
    narrows: false
