#set document(title: "Heat Plan for Alderbrook", date: none)
#set page(paper: "a4", margin: (x: 2.4cm, y: 2.6cm), numbering: "1",
  header: text(8pt, gray)[Heat Plan for Alderbrook #h(1fr) A fictitious example])
#set text(size: 10.5pt, lang: "en")
#set par(justify: true)
#set heading(numbering: "1.1")
#show heading: set block(above: 1.5em, below: 0.9em)
#show figure.where(kind: table): set figure.caption(position: top)
#show figure: set block(above: 1.4em, below: 1.4em)
#set table(stroke: none, inset: (x: 9pt, y: 4pt), align: (x, _) => if x == 0 { left } else { right })

#text(22pt, weight: "bold")[Heat Plan for Alderbrook]

How a town of 18,400 people means to heat its buildings without fossil fuels. The town and all
figures are invented.

= Current situation

== Heat use

In 2023 the final energy consumption for heating was 214.6 GWh. Most of it is burnt in gas boilers,
half of which are more than twenty years old. Homes use 142 kWh/m² on average, and the terraces
around the old tannery use far more.

#figure(caption: [Final energy consumption in 2023, in MWh], table(
  columns: 4,
  table.hline(),
  table.header([*Energy carrier*], [*Households*], [*Commerce*], [*Industry*]),
  table.hline(stroke: 0.5pt),
  [Natural gas], [78,400], [24,150], [31,200],
  [Heating oil], [26,900], [5,320], [2,480],
  [District heating], [14,750], [8,600], [1,900],
  [Electricity], [6,100], [2,950], [3,350],
  [Biomass], [7,200], [850], [450],
  table.hline(),
))

== The heat network

Alderbrook Heat Cooperative runs eleven kilometres of pipe between the boiler house on Mill Lane and
the town centre. The oldest pipes were laid without leak detection, so faults are found late and the
network loses more heat in winter than a new one would.

= Potentials

Better insulation of roofs and walls could save 48 GWh by 2040. The river Alder offers a technical
potential of 35 GWh for a large heat pump, which would stand beside the sewage works. Deep geothermal
heat was examined and set aside because of the cost of drilling.

#pagebreak()

= Target scenario

The network grows eastwards and takes in the hospital and both schools. Outside its reach, heat pumps
replace boilers as these wear out. Heating oil is phased out entirely.

#figure(caption: [Final energy consumption in the target scenario], table(
  columns: 4,
  table.hline(),
  table.header(
    table.cell(rowspan: 2)[*Energy carrier*], table.cell(colspan: 3, align: center)[*Consumption in GWh*],
    [*2030*], [*2035*], [*2040*],
  ),
  table.hline(stroke: 0.5pt),
  [Natural gas], [92.5], [48.0], [6.2],
  [Heating oil], [18.3], [7.1], [–],
  [District heating], [44.8], [66.4], [85.0],
  [Electricity], [24.6], [37.9], [51.3],
  [Biomass], [10.2], [11.5], [12.0],
  table.hline(),
))

#figure(kind: image, caption: [Length of the heat network in kilometres], grid(
  columns: 4, column-gutter: 22pt, row-gutter: 5pt, align: center + bottom,
  ..(11, 19, 27, 34).map(km => stack(spacing: 4pt, text(9pt)[#km],
    rect(width: 42pt, height: km * 2.6pt, fill: rgb("#0072B2")))),
  ..(2023, 2030, 2035, 2040).map(year => text(9pt)[#year]),
))

= Trend scenario

Without further measures, final energy consumption is 203.4 GWh in 2030 and 188.9 GWh in 2040. The
town would then miss its climate goal by a wide margin.

= Conclusions

Three decisions cannot wait:

- Reserve the land beside the sewage works for the river heat pump.
- Renew the pipes under High Street before the road is resurfaced.
- Offer free advice to owners whose boilers are older than twenty years.
