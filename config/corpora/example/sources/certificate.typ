// One of ten fictitious boiler inspections, by `n`. Every third is from another firm.
#let n = int(sys.inputs.at("n", default: "1"))
#let other = calc.rem(n, 3) == 0
#let pick(items, step: 1) = items.at(calc.rem(n * step, items.len()))
#let day = datetime(year: 2025, month: 1, day: 13) + duration(days: 9 * n)
#let facts = (
  "BI-" + str(20410 + 37 * n),
  day.display(if other { "[day padding:none] [month repr:long] [year]" } else { "[day]/[month]/[year]" }),
  pick(("Alderbrook Primary School", "Mill Lane Surgery", "The Three Herons", "Town Hall", "Weir Street Baths", "St Bride's Care Home", "Tanyard Bakery")),
  pick(("Calor 240", "Hearth K9", "Embertherm Duo", "Vesta 60 Plus", "Kindle 35"), step: 2),
  "£" + str(85 + calc.rem(n * 47, 140)) + pick((".00", ".50")),
  pick(("Flue seal replaced", "", "Burner cleaned", "Pump is noisy")),
)
#let labels = if other {
  ("Reference", "Inspected on", "Site", "Appliance", "Charge", "Notes")
} else {
  ("Certificate no.", "Date of inspection", "Premises", "Boiler", "Fee", "Remarks")
}
#let tick(on) = box(width: 8pt, height: 8pt, stroke: 0.6pt, baseline: 1pt, if on {
  place(line(start: (1pt, 1pt), end: (7pt, 7pt)))
  place(line(start: (1pt, 7pt), end: (7pt, 1pt)))
})

#set document(title: "Boiler inspection", date: none)
#set page(paper: "a5", margin: 1.6cm, footer: text(7pt, gray)[A fictitious example])
#set text(size: 10pt)

#text(15pt, weight: "bold", if other [Fenwick Gas Services] else [Alder Valley Heating]) \
#if other [Unit 4, Canal Wharf] else [18 Forge Road, Alderbrook]
#v(8pt)
#text(12pt, weight: "bold", if other [Record of a safety check] else [Boiler inspection certificate])
#v(4pt)
#grid(
  columns: 2, gutter: 9pt, column-gutter: 22pt,
  ..labels.zip(facts).map(((label, fact)) => (strong(label + if other { "" } else { ":" }), fact)).flatten(),
)
#v(8pt)
#table(
  columns: (1fr, auto, auto), align: (left, right, left), column-gutter: 12pt, stroke: none,
  ..("Test", "Reading", "Unit").map(strong), table.hline(stroke: 0.5pt),
  ..(
    ("Carbon monoxide", str(20 + calc.rem(n * 29, 90)), "ppm"),
    ("Flue temperature", str(58 + calc.rem(n * 7, 30)), "°C"),
    ("Gas pressure", "19." + str(calc.rem(n * 3, 10)), "mbar"),
    ("Efficiency", str(84 + calc.rem(n * 5, 11)) + ".5", "%"),
  ).slice(0, 3 + calc.rem(n, 2)).flatten(),
)
#v(6pt)
#tick(calc.rem(n, 4) != 3) #h(3pt) Safe to use
