#set document(title: "Annual Accounts 2024", date: none)
#set page(paper: "a4", margin: 2.6cm)
#set text(size: 10.5pt)

#text(18pt, weight: "bold")[Annual Accounts 2024]

Alderbrook Heat Cooperative (fictitious)

= Report of the board

A mild autumn lowered sales of heat, while 61 newly connected homes raised them. The board borrowed
to renew the pipes under Weir Road and proposes to pay no dividend to members this year.

= Balance sheet

(in thousands of EUR)

#let item(label, ..amounts) = (pad(left: 12pt, label), ..amounts.pos())
#let total(..cells) = (table.hline(start: 1, stroke: 0.5pt), ..cells.pos().map(strong))
#table(
  columns: (1fr, 2.6cm, 2.6cm), stroke: none, inset: (x: 2pt, y: 4pt), align: (left, right, right),
  [], [*2024*], [*2023*],
  [*Assets*], [], [],
  ..item[Pipes and substations][8,412][7,655],
  ..item[Boiler house][2,190][2,365],
  ..item[Receivables from customers][734][801],
  ..item[Allowance for doubtful debts][(42)][(37)],
  ..item[Cash][1,126][958],
  ..total[Total assets][12,420][11,742],
  [*Liabilities and equity*], [], [],
  ..item[Bank loans][6,300][5,750],
  ..item[Payables to suppliers][588][642],
  ..item[Grants not yet spent][150][–],
  ..item[Members' shares][3,920][3,860],
  ..item[Retained earnings][1,462][1,490],
  ..total[Total liabilities and equity][12,420][11,742],
)
