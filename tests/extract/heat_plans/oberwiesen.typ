// Fictitious. Full grids, captions above, spanning headers, group rows and a column of units.
#set text(lang: "de", size: 10pt)
#set heading(numbering: "1.1")
#show figure.where(kind: table): set figure.caption(position: top)
#set table(stroke: 0.5pt, align: (x, _) => if x == 0 { left } else { right })

#text(20pt)[*Kommunaler Wärmeplan Oberwiesen*]

Der Wärmeplan der Gemeinde wurde durch das Ingenieurbüro Sommerfeld erarbeitet.

= Ist-Zustand

Für das Jahr 2023 ergibt sich folgender Endenergieverbrauch:

- Erdgas: 48.300 MWh/a
- Flüssiggas: 2.150 MWh/a

Der Anteil von Erdgas am Endenergieverbrauch lag 2023 bei 52 %. Die Sanierungsrate beträgt 0,9 %.
Die Anschlussleistung betrug 2023 insgesamt 41.500 kW. Auf den Dächern sind 9.400 kWp installiert.

#figure(
  table(
    columns: 3,
    table.header[*Ortsteil*][*Wärmeverbrauch in MWh/a*][*in kWh/m²*],
    [Unterdorf], [31.800], [148], [Am Weiher], [12.640], [171],
  ),
  caption: [Wärmeverbrauch 2023 nach Ortsteilen],
)

= Entwicklung bis 2040

#figure(
  table(
    columns: 5,
    table.header(
      table.cell(rowspan: 2)[*Sektor*],
      table.cell(colspan: 2, align: center)[*Trendszenario*],
      table.cell(colspan: 2, align: center)[*Zielszenario*],
      [*2030*], [*2040*], [*2030*], [*2040*],
    ),
    [Haushalte], [14.100], [11.900], [9.800], [1.250],
    [Gewerbe], [3.400], [3.050\*], [2.300], [< 500],
  ),
  caption: [CO#sub[2]-Emissionen in t/a],
)

#figure(
  table(
    columns: 4,
    table.header[*Energieträger*][*Einheit*][*2030*][*Einsparung 2030*],
    table.cell(colspan: 4)[_Private Haushalte_],
    [Erdgas], [GWh], [21,4], [9,1],
    [Strom], [MWh], [8.900], [120],
    table.cell(colspan: 4)[_Industrie_],
    [Erdgas], [TJ], [18,0], [4,4],
    [Wasserstoff], [GWh], [1,5], [0,2],
    [Insgesamt], [GWh], [36,8], [10,6],
  ),
  caption: [Endenergieverbrauch und Einsparung im Zielszenario],
)

Im Zielszenario liegt der Endenergieverbrauch 2040 bei 61 GWh, im Trendszenario bei 83 GWh. Der
Verbrauch ist damit 2040 rund 22 GWh niedriger.

== Fokusgebiet Schulzentrum

Im Zielszenario beträgt der Wärmebedarf 2040 noch 1.900 MWh.
