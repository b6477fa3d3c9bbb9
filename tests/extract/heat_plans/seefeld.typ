// Fictitious. Swiss numbers, two columns, no rules, a long-format table and indented rows.
#set text(lang: "de", region: "ch", size: 9.5pt, hyphenate: true)
#set par(justify: true)
#set page(columns: 2, height: 16cm)
#set table(stroke: none, align: (x, _) => if x < 1 { left } else { right })
#show figure.where(kind: table): set figure.caption(position: top)

#text(16pt)[*Energiebericht Gemeinde Seefeld*]

= Bestand

Die privaten Haushalte verbrauchten 2020 rund 96.5 GWh, die Industrie 1'240 MWh. Der Stromverbrauch
der Gemeinde stieg zwischen 2010 und 2020 von 30.1 auf 33.4 GWh. Gegenüber 2010 nahm der
Heizölverbrauch bis 2020 um 12.5 GWh ab. Im Landkreis wurden 2020 etwa 2'100 GWh verbraucht.

#figure(
  table(
    columns: 3,
    table.header[][*2020*][*Veränderung*],
    [Verkehr], [18'400], [-350],
    [#h(1em) davon Strom], [210], [+90],
    [Landwirtschaft], [1'050], [-20],
  ),
  caption: [Treibhausgasemissionen in t],
)

= Ausblick

#figure(
  table(
    columns: 4, align: (left, left, left, right),
    table.header[*Szenario*][*Jahr*][*Träger*][*GWh/a*],
    [Referenz], [2035], [Fernwärme], [12.5],
    [], [2050], [Fernwärme], [14.0],
    [Netto-Null], [2035], [Fernwärme], [25.5],
    [], [2050], [Umweltwärme], [48.0],
  ),
  caption: [Endenergieverbrauch],
)

Im Zielszenario erreicht der Primärenergieverbrauch 2035 bzw. 2050 noch 150 bzw. 120 GWh. Die
Heizlast dürfte 2050 zwischen 20 und 25 MW liegen. Die Photovoltaik erzeugt 2050 rund 19 GWh.
