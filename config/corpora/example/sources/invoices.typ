#set document(title: "Invoices, February 2025", date: none)
#set page(paper: "a5", margin: 1.6cm, footer: text(7pt, gray)[A fictitious example])
#set text(size: 9.5pt)

#let invoice(issuer, address, facts, lines, sums) = page[
  #text(14pt, weight: "bold", issuer) \ #address
  #v(12pt)
  Alderbrook Heat Cooperative \ 2 Mill Lane, Alderbrook
  #v(12pt)
  #text(13pt, weight: "bold")[Invoice]
  #grid(columns: 2, gutter: 7pt, column-gutter: 16pt, ..facts)
  #v(8pt)
  #table(
    columns: (1fr, auto, auto, auto), stroke: none, align: (left, right, right, right),
    [*Description*], [*Quantity*], [*Unit price*], [*Amount*], table.hline(stroke: 0.5pt),
    ..lines, table.hline(stroke: 0.5pt),
    ..sums.chunks(2).map(((label, amount)) => (table.cell(colspan: 3, align: right, label), amount)).flatten(),
  )
]

#invoice(
  [Weirside Pipeworks Ltd], [41 Canal Street, Alderbrook],
  ([Invoice number:], [WP-2025-0117], [Invoice date:], [3 February 2025], [Due date:], [5 March 2025]),
  ([Insulated pipe, 6 m], [12], [310.00], [3,720.00], [Welding, hours], [18], [64.00], [1,152.00]),
  ([Subtotal], [4,872.00], [VAT 20%], [974.40], [*Total*], [*EUR 5,846.40*]),
)
#invoice(
  [Larchfield Meters Ltd], [Unit 7, Larchfield Park],
  ([Invoice no.], [88412], [Date], [2025-02-17], [Your order], [PO-3391]),
  ([Ultrasonic heat meter], [25], [148.00], [3,700.00], [Calibration], [25], [12.50], [312.50]),
  ([Net amount], [4,012.50], [VAT 20%], [802.50], [*Amount due*], [*EUR 4,815.00*]),
)
