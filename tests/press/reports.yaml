# The wording of invented heat plans and inventories. `{unit}` in a caption is where the unit stands.
# In a sentence, `{a}` and `{b}` are classes, `{A}` and `{B}` their amounts, `{pa}` and `{pb}` their
# shares and `{T}` the total. Each holds for `{year}`, and `{F}` is the target for `{goal}`.
de:
  towns: [Lindenau, Oberwiesen, Bad Erlenbach, Neustadt am Moor]
  titles: ["Kommunale Wärmeplanung der Stadt {town}", "Abschlussbericht Wärmeplan {town}",
           "Integriertes Klimaschutzkonzept für die Gemeinde {town}"]
  written: März 2025
  table: "Tabelle {}: "
  units:
    energy_consumption: {MWh: 1, MWh/a: 1, GWh/a: 1000, Mio. kWh: 1000}
    emission: {t CO2e: 1, t CO2-Äq./a: 1, tCO2eq/a: 1, Tsd. t CO2: 1000}
  quantity:
    energy_consumption: [Endenergieverbrauch, Endenergiebedarf, Endenergieeinsatz]
    emission: [Treibhausgasemissionen, THG-Emissionen, CO2-Ausstoß]
  share: [Anteil, "Anteil in %", "Anteil [%]", Prozentualer Anteil]
  total: [Summe, Gesamt, Gesamtergebnis, Insgesamt]
  corner:
    carrier: [Energieträger, Endenergieträger, Heizenergieträger, ""]
    sector: [Sektor, Verbrauchssektor, Nutzungsart, BISKO-Sektor, ""]
    year: [Jahr, Stützjahr, Betrachtungsjahr, ""]
  by: {carrier: Energieträgern, sector: Sektoren}
  carrier:
    OEO_00000292: [Erdgas, Gas, Erdgas (Netz)]
    OEO_00000211: [Heizöl, Öl]
    OEO_00000132: [Fernwärme, Wärmenetze, Nah-/Fernwärme]
    OEO_00000139: [Strom, Strom (Mix)]
    OEO_00010214: [Biomasse, Biomasse (fest)]
    OEO_00320011: [Flüssiggas, LPG]
    out:other: [Sonstige, Sonstige Konventionelle, Nicht zuordenbar, Tallöl]
  sector:
    OEO_00000214: [Private Haushalte, Privates Wohnen, Wohngebäude]
    OEO_00000405: [GHD, "Gewerbe, Handel, Dienstleistungen", Gewerbe]
    OEO_00000227: [Industrie, Verarbeitendes Gewerbe, Industrie & Produktion]
    OEO_00000422: [Verkehr, Mobilität]
    out:other: [Sonstige, Mischnutzung, Sondernutzung]
  headings:
    status_quo: [Bestandsanalyse, Energie- und Treibhausgasbilanz, "Wo stehen wir heute?",
                 Ergebnisse der Datenerhebung, Ausgangslage und Minderungspflichten]
    target: [Zielszenario, Szenarien und Einsparpotenziale, Der Weg zur Klimaneutralität,
             Entwicklung der künftigen Versorgungsstruktur]
    none: [Potenzialanalyse, Maßnahmenkatalog, Methodik]
  captions:
    status_quo:
      - "{q} nach {by} im Jahr {year} in {unit}"
      - "{q} {year} in {town}, aufgeschlüsselt nach {by} [{unit}]"
      - "Verteilung: {q} der Stadt {town} nach {by} ({year}; Datenquelle: Netzgesellschaft Talgrund)"
      - "{q} im Basisjahr {year} (eigene Darstellung, Planwerk Nord)"
      - "Ergebnisse der Fortschreibung – {q} {year} gemäß Anlage 2 WPG"
      - "Sektorale Zusammenschau {year}: {q} im beplanten Gebiet"
    target:
      - "{q} im Zielszenario nach {by} in {unit}"
      - "Zielszenario: {q} nach {by} für die Stützjahre [{unit}]"
      - "Projizierte Entwicklung im Klimaschutzszenario: {q} bis zum Zieljahr"
      - "Transformationspfad des Zielszenarios – {q} (Simulation: Planwerk Nord)"
  others:
    - ["Technische Potenziale erneuerbarer Wärme in MWh/a", carrier]
    - ["Einsparung durch Sanierung bis 2045 in MWh/a", sector]
    - ["Emissionsfaktoren 2022 in t CO2e/MWh", carrier]
    - ["Anzahl der beheizten Gebäude 2022", carrier]
  sentences:
    energy_consumption:
      - "Im Jahr {year} wurden in {town} insgesamt {T} Endenergie verbraucht."
      - "Der Endenergieverbrauch belief sich {year} nach Auswertung aller Zählerdaten auf {T}. Davon entfielen {A} auf den Sektor {a} und {B} auf den Sektor {b}."
      - "Für das Bilanzjahr {year} ergibt sich ein Endenergiebedarf von {T}. Den größten Anteil hat mit {pa} der Sektor {a}, gefolgt vom Sektor {b} mit {pb}."
      - "Wie die Grafik verdeutlicht, verbrauchte der Sektor {a} {year} mit {A} deutlich mehr Endenergie als der Sektor {b} mit {B}."
      - "Mit einem Anteil von {pa} am Endenergieverbrauch {year} ist der Sektor {a} der wichtigste Hebel."
      - "Im Zielszenario sinkt der Endenergiebedarf durch die angenommene Modernisierung von {T} im Jahr {year} auf {F} im Jahr {goal}."
      - "Der Sektor {a} schlägt {year} mit einem Endenergieverbrauch von {A} ({pa}) zu Buche."
    emission:
      - "Die Treibhausgasemissionen summierten sich {year} auf {T}."
      - "In Summe wurden {year} im Stadtgebiet {T} freigesetzt. Hauptverursacher war der Sektor {a} mit {A}."
      - "Der Sektor {a} ist {year} für {pa} der Emissionen verantwortlich, der Sektor {b} für {pb}."
      - "Aus dem Verbrauch resultieren für {year} THG-Emissionen in Höhe von {T}, die sich ungleich auf die Akteure verteilen."
      - "Ausgehend von {T} im Jahr {year} verbleiben im Zielszenario {goal} Emissionen von {F}."
  asides:
    - Durch Sanierung lassen sich bis 2045 rund 12.400 MWh einsparen.
    - Das Freibad verbrauchte 2022 rund 310 MWh.
    - Die Solaranlagen erzeugten 2022 etwa 4.100 MWh Strom.
    - In Deutschland lagen die Emissionen 2022 bei 750 Mio. t CO2e.
    - Der Stromverbrauch der Kläranlage betrug 2022 rund 820 MWh.
    - Die Daten wurden mit den Akteuren vor Ort abgestimmt.
en:
  towns: [Maple Falls, Harborview, Eastbrook]
  titles: ["City of {town} Climate Action Plan", "{town} Community Greenhouse Gas Inventory"]
  written: March 2025
  table: "Table {}. "
  units:
    energy_consumption: {MWh: 1, GWh: 1000}
    emission: {MTCO2e: 1, metric tons CO2e: 1, tCO2e: 1, ktCO2e: 1000}
  quantity:
    energy_consumption: [Energy Consumption, Final energy demand, Energy Use]
    emission: [GHG Emissions, Greenhouse gas emissions, Emissions]
  share: [Share, "% of Total", Percent of total]
  total: [Total, Grand Total, Community Total]
  corner:
    carrier: [Fuel, Fuel Type, Energy source, ""]
    sector: [Sector, Emissions Category, ""]
    year: [Year, Inventory Year, ""]
  by: {carrier: Fuel, sector: Sector}
  carrier:
    OEO_00000292: [Natural Gas]
    OEO_00000211: [Heating Oil, "Fuel Oil #2"]
    OEO_00000139: [Electricity, Grid Electricity]
    OEO_00010242: [Diesel]
    OEO_00000183: [Gasoline, Petrol]
    out:other: [Other, Miscellaneous]
  sector:
    OEO_00000214: [Residential, Domestic, Residential Energy]
    OEO_00000405: [Commercial, Commercial & Institutional]
    OEO_00000227: [Industrial, Manufacturing]
    OEO_00000422: [Transportation, Transport, Transportation & Mobile Sources]
    out:other: [Other, Unallocated]
  headings:
    status_quo: [Inventory Results, Where We Are Today, Key Findings, Progress on Reductions]
    target: [Reduction Pathways, Our Road Map, Looking Ahead]
    none: [Strategies, Methodology]
  captions:
    status_quo:
      - "{year} {q} by {by} ({unit})"
      - "{town} Community-Wide {q}, {year}"
      - "Snapshot of {q} in {year} (compiled by Northfield Partners)"
    target:
      - "{q} in the Target Scenario by {by} ({unit})"
      - "Net Zero Pathway: Modeled {q} at Each Milestone"
  others:
    - ["Savings by 2045 (MWh)", sector]
    - ["2022 Emission Factors (tCO2e/MWh)", carrier]
  sentences:
    energy_consumption:
      - "In {year}, the community consumed {T} of energy."
      - "According to utility records, energy use in the {a} sector reached {A} in {year}."
    emission:
      - "{town} emitted {T} in {year}. The {a} sector was the largest contributor at {pa}, followed by the {b} sector at {pb}."
      - "Community emissions totaled {T} during calendar year {year}, with the {a} sector accounting for {A}."
      - "In {year}, the {a} sector produced {A}, or {pa} of total emissions."
      - "To meet its target, the city must cut emissions from {T} in {year} to {F} by {goal}."
  asides:
    - Retrofits could save 12,400 MWh by 2045.
    - The library used 310 MWh in 2022.
    - Emissions of the United States were 6,340 million metric tons CO2e in 2022.
    - Residents took part in three workshops.
