#set document(title: "Fault log, January 2025", date: none)
#set page(paper: "a5", flipped: true, margin: 1.4cm)
#set text(size: 9pt)

#text(13pt, weight: "bold")[Alderbrook Heat Cooperative] #h(1fr) Fault log, January 2025 (fictitious)

#let places = (
  "14 Mill Lane", "High Street, valve chamber opposite the town library", "3 Tannery Row",
  "Boiler house", "27 Orchard Close", "St Anne's Primary School, north wing", "8 Weir Road",
)
#let causes = (
  "Leak", "Low pressure", "Meter fault", "Leak", "No hot water", "Pump failure",
  "Low pressure", "Leak", "", "No hot water", "Leak",
)
#let two(number) = if number < 10 { "0" + str(number) } else { str(number) }

#table(
  columns: (3.1cm, 2.4cm, 5.2cm, 3.2cm, 2.2cm), stroke: none, inset: (x: 3pt, y: 3.5pt),
  [*Reported*], [*Ticket*], [*Location*], [*Cause*], [*Households*],
  ..range(30).map(n => (
    "2025-01-" + two(n + 1) + " " + two(calc.rem(n * 7 + 5, 17) + 6) + ":" + two(calc.rem(n * 23 + 11, 60)),
    "F-" + str(25001 + n * 3),
    places.at(calc.rem(n * 3, places.len())),
    causes.at(calc.rem(n, causes.len())),
    str(calc.rem(n * n * 5 + 3, 41) + 1),
  )).flatten().map(cell => table.cell(breakable: false, cell)),
)
