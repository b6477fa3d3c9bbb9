// Fictitious. Years down the side, captions below, rules only across, plain spaces in numbers.
#set text(lang: "de", size: 10.5pt, hyphenate: true)
#set par(justify: true)
#set heading(numbering: "1.1")
#set page(numbering: "1", header: [Wärmeplanung Lindenbach #h(1fr) Endbericht 2025])
#set table(stroke: none, align: (x, _) => if x == 0 { left } else { right })
#let rule = table.hline()

#align(center, text(22pt)[*Wärmeplan der Stadt Lindenbach*])

Auftraggeber: Stadtwerke Lindenbach GmbH

Erstellt von der Talblick Energieplanung GmbH

= Ausgangslage
== Energiebilanz

Nach Auswertung der Zählerdaten belief sich der Wärmebedarf von Lindenbach im Bilanzjahr 2021 auf
312,4 GWh. Davon entfielen 201,3 GWh auf Erdgas und 64,9 GWh auf Heizöl. Das sind 14,2 MWh pro
Einwohner. In Deutschland lag der Wärmeverbrauch 2021 bei 1.250 TWh. Das Hallenbad hatte 2021
einen Wärmebedarf von 870 MWh.

#figure(
  table(
    columns: 4, rule,
    table.header[*Verbrauchergruppe*][*Wärmebedarf \ \[MWh/a\]*][*Wärmedichte \ \[MWh/ha\]*][*Anzahl \ Gebäude*], rule,
    [Wohngebäude], [188 200], [310], [5 120],
    [Gewerbe, Handel, Dienstleistungen], [71 050#super[1]], [405], [610],
    [Industrie], [53 150], [720], [44], rule,
    [Gesamt], [312 400], [362], [5 774], rule,
  ),
  caption: [Kennzahlen der Verbrauchergruppen im Jahr 2021],
)

== Treibhausgase

Die Wärmeversorgung verursachte 2021 Treibhausgasemissionen von 78,6 Tsd. t CO#sub[2]-Äq. pro Jahr.
Der Emissionsfaktor von Heizöl beträgt 0,31 t/MWh.

= Potenziale

#figure(
  table(
    columns: 3, rule, table.header[*Energiequelle*][*2030*][*2045*], rule,
    [Abwasser], [4,5], [9,0], [Solarthermie], [11,2], [24,8], rule,
  ),
  caption: [Erschließbare Wärmemengen in GWh/a],
)

Bei einer ehrgeizigen Sanierung sinkt der Wärmebedarf bis 2045 auf 198 GWh.

= Szenarien
== Referenzszenario

Der Endenergiebedarf sinkt bis 2045 um 31 GWh auf 281,4 GWh.

== Zielbild

Die folgende Tabelle zeigt den Endenergiebedarf in Mio. kWh.

#figure(
  table(
    columns: 5, rule, table.header[*Jahr*][*Gas*][*Wärmenetze*][*Holzpellets*][*Summe*], rule,
    [2030], [140,5], [60,0], [21,5], [222,0],
    [2045], [–], [131,7], [35,3], [167,0], rule,
  ),
  caption: [Energieträger im Zeitverlauf],
)

Die THG-Emissionen gehen von 41 kt im Jahr 2030 auf 3,2 kt im Jahr 2045 zurück. Kumuliert werden
bis 2045 noch 610 kt CO#sub[2]e ausgestoßen.
