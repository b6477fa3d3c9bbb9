# Municipal heat plans and energy reports. Class ids are those of the Open Energy Ontology (OEO).
# A spelling matches in any letter case and inflection; `*` lets it match inside a compound.
# docs/readers.md explains the reader.

records:
  heat_value:
    key: [parameter, quantity, year, carrier, sector, technology, aggregation, scenario,
          spatial_scope, spatial_scope_raw, subject, whole]
    repeats: merge
    fields:
      parameter:
        type: class
        question: Is the number an energy consumption, an emission, a heat load or a share?
      value:
        type: quantity
        unit: [MWh, t, MW, "%"]
        required: true
        question: Which number is printed, and in which unit?
      unit:
        question: Which unit is the value converted to?
      quantity:
        type: class
        required: true
        refuse_out: true
        question: What does the number measure?
      year:
        type: integer
        required: true
        question: Which year does the number hold for? Of a span, give the last year.
      carrier:
        type: class
        default: out:total
        question: Which energy carrier is the number for?
      sector:
        type: class
        default: out:total
        question: Which sector is the number for?
      scenario:
        type: class
        quantities:
          present: status_quo
          labels_only: [Ist, Bestand, Trend, Referenz, Ziel, Alternative]
        question: Does the number describe today's state, the trend or the target?
      technology:
        type: class
        default: out:total
        question: Which heating technology is the number for?
      aggregation:
        type: class
        question: Is the number a sum over time, a mean, a maximum, a minimum or a moment's value?
      spatial_scope:
        type: class
        quantities: {assumed: municipality, named: sub_area}
        question: Does the number hold for the whole municipality or for a part of it?
      spatial_scope_raw:
        question: What is that part of the municipality called?
      subject:
        question: What else tells this number from its neighbours?
      whole:
        question: What is the share a share of?
    read:
      quantities:
        parameters:
          energy_consumption:
            unit: MWh
            annual: true
            quantities: [OEO_00050018, OEO_00050016]
            derived: {aggregation: OEO_00140070}
          emission:
            unit: t
            annual: true
            quantities: [OEO_00140083, OEO_00340066]
            derived: {aggregation: OEO_00140070}
            rename: {out:saving: out:avoided, out:potential: out:avoided, out:generation: out:other,
                     out:useful_energy: out:other}
          heat_load:
            unit: MW
            quantities: [OEO_00010157]
            without: technology
            excludes: {OEO_00000139: out:electric}
            rename: {out:saving: out:other, out:generation: out:other}
          share:
            unit: "%"
            quantities: [OEO_00140127]
            whole: [OEO_00050016, OEO_00050018, OEO_00140083, OEO_00340066]
            without: aggregation
            rename: {out:saving: out:other, out:potential: out:other, out:generation: out:other,
                     out:specific: out:other}
        change: out:saving
        vague: [Verbrauch, Bedarf]
        subjects:
          Wärme: [Wärme, Wärmebereich, Wärmesektor, Wärmemarkt, Wärmeversorgung, Wärmeplan*,
                  Wärmebedarf, Wärmeverbrauch, Wärmeverbräuche, Wärmeabsatz, Wärmeanwendung,
                  Wärmenachfrage, Wärmebereitstellung, Wärmewende, Heizstrom, Heizzwecke, heat]
          Raumwärme: [Raumwärme*, Heizwärme*, Heizenergie*, Raumheizung, space heating]
          Warmwasser: [Warmwasser*, Trinkwarmwasser*, hot water]
          Prozesswärme: [Prozesswärme*, process heat]
          Beleuchtung: [Beleuchtung, Straßenbeleuchtung]
          Kraftstoffe: [Kraftstoff*, Treibstoff*]
          erneuerbar: [erneuerbar, regenerativ, EE, renewable]
          fossil: [fossil]
          dezentral: [dezentral]
          zentral: [zentrale Versorgung, zentrale Wärmeversorgung]
          leitungsgebunden: [leitungsgebunden]
          nicht leitungsgebunden: [nicht leitungsgebunden]
          stationär: [stationär]
          Nichtwohngebäude: [Nichtwohngebäude]
          energiebedingt: [energiebedingt]
          nicht energiebedingt: [nicht energiebedingt, nichtenergetisch, nicht energetisch]
          # The ontology counts these with trade and services, beside which plans list them.
          öffentliche Gebäude: [öffentliche Gebäude, öffentliche Liegenschaften, öffentl. Gebäude,
                                öffentliche Einrichtungen, öffentliche Hand, öffentlicher Sektor,
                                kommunale Gebäude, kommunale Liegenschaften, kommunale Einrichtungen,
                                städtische Gebäude, städtische Liegenschaften, öffentliche Bauten]
        neutral: [
          Tabelle, Tab, Abbildung, Abb, Kapitel, Kap, Anhang, Seite, Nr, vgl, siehe, Quelle,
          Jahr, Jahres*, jährlich, Zieljahr, Stützjahr, Zwischenjahr, Prognosejahr, Kalenderjahr,
          Berichtsjahr, Zeitraum, Ende, Stand, Horizont, Basis,
          Energie, Energien, Energieträger*, Träger, Brennstoff, Energiequelle, Wärmequelle,
          Sektor*, Verbrauchssektor, Nachfragesektor, Verbrauchergruppe, Verbrauchsgruppe,
          Nutzergruppe, Verbraucher, Bereich, Verbrauchsbereich, Kategorie, Gruppe, Nutzung,
          Nutzungsart, Technologie, Heiztechnik, Heizungsart, Heizsystem, Versorgungsart, Art,
          Szenario, Szenarien, Basisvariante, Gebäude, Gebäudebestand, Emission, Ausstoß,
          Gesamtemission, Restemission, Bilanz, Energiebilanz, "*entwicklung", Überblick, Ergebnis,
          Verteilung, Aufteilung, Kennzahl, Kenngröße, Indikator, Größe,
          Parameter, Bezeichnung, Merkmal, Einheit, Wert, Zahl, Angabe, Daten, Menge, Höhe, Niveau,
          Umfang, Rest, Teil, Großteil, Plan, Konzept, Modell, Maßnahme, Sanierung,
          Effizienz, Annahme, Strategievariante, Stadtwerke, Netzbetreiber,
          Inland, absolut, gerundet, Tsd, Mio, Mrd,
          "*pfad", "*vergleich", "*übersicht", "*struktur", "*mix", "*prognose", "*verlauf",
          "*gebiet für Wärmenetz", Industrie und Produktion, Industrie & Produktion,
          Fall, Inventar, Weg, Klimaneutralität, Verursacher, Schnitt, kalter Tag, kalten Tag,
          Fazit, Ausblick, Hintergrund, Methodik, Grundlage, Vorwort, Perspektive, Lage,
          Zeitpunkt, Beginn, Mitte, Zukunft, Folge, Studie, Bericht, Gutachten, Einwohner*,
          Zähler*, Kehrbuch*, Schornsteinfeger*, Tempo, Heizen, Auslegung*, "*außentemperatur",
          zur Wärmeerzeugung, für die Wärmeerzeugung, aus der Wärmeerzeugung,
          Erhebungsjahr, Startjahr, Betrachtungsjahr, Datenjahr, Planungsjahr, Zielhorizont,
          Planungshorizont, Betrachtungszeitraum, Meilenstein, Zwischenziel, BISKO, Territorialprinzip,
          Datenbasis, Datengrundlage, Verbrauchsdaten, Wärmekataster, Energieart, Energieform,
          Brennstoffart, Heizenergieträger, Endenergieträger, Nutzungssektor, Wirtschaftssektor,
          Gebäudesektor, Gebäudenutzung, Nutzungstyp, Abnehmergruppe, Kundengruppe, Wärmeerzeuger,
          Heizungstechnologie, Versorgungsoption, Klimaziel, Klimaschutzziel, Treibhausgasneutralität,
          Wärmeplanungsgesetz, WPG, KWP, Kennwert, Eckdaten,
          beheizt, betrachtet, untersucht, erfasst, bilanziert, ermittelt, berechnet, prognostiziert,
          erwartet, verbleibend, einzelne, verschiedene, jeweilige, sämtliche, ganze, zukünftig, künftig,
          gleichbleibende Sanierung*, unveränderte Sanierung*, konstante Sanierung*,
          bisherige Sanierung*,
          witterungsbereinigt, witterungskorrigiert, klimabereinigt, Vorkette,
          Table, Figure, year, energy, carrier, source, sector, scenario, value, unit, emissions]

  planning_organisation:
    read: text
    fields:
      name:
        required: true
        question: Which organisation drew up the plan?
        text:
          many: true
          patterns:
            - >-
              (?:(?:[A-ZÄÖÜ][\w.+-]*|[a-z]+[A-Z0-9][\w-]*|[a-z]{3,}(?= GmbH))\x20(?:(?:&|für|und)\x20)?){1,7}(?:g?GmbH(?:\x20&\x20Co\.\x20KG)?|mbH|AG|KG|GbR|SE|UG|eG|e\.\x20?V\.|PartG(?:mbB)?)(?!\w)
            - >-
              (?:Ingenieurbüro|Planungsbüro|Energieagentur)(?:\x20(?:(?:&|für|und)\x20)?[A-ZÄÖÜ][\w-]*){1,4}(?![\w-]|\x20(?:g?GmbH|AG|KG|GbR))
          rewrite:
            '^(?:Die|Der|Das|Auftragnehmer(?:in)?|Bearbeitung|Erstellung)\s': ""
          cues:
            - before: >-
                (?:(?:erstellt|erarbeitet|bearbeitet|verfasst|vorgelegt|durchgeführt)\s(?:von|vom|durch)|Auftragnehmer\w*|Bearbeitung|Bearbeiter\w*|Erstellung|Ersteller\w*|Verfasser\w*|Planungsbüro|Dienstleister\w*):?\s*(?:d(?:er|em|ie|as)\s)?
            - value: ^(?:Auftragnehmer|Bearbeitung|Erstellung)
            - sentence: >-
                (?:Wärmeplan|Konzept|Bericht|Studie).*\b(?:erstellt|erarbeitet|beauftragt)\b|\b(?:erstellte?|erarbeitete?|beauftragte?)\b.*(?:Wärmeplan|Konzept)
              weight: 0.5
            - before: \b(?:von|vom|durch)\s(?:d(?:er|em|ie|as)\s)?
              sentence: Wärmeplan.*\b(?:erstellt|erarbeitet)\b
              weight: 0.5
            - before: (?:Auftraggeber\w*|im Auftrag (?:von|de[rs])|gefördert (?:von|durch)):?\s*(?:d(?:er|em|ie|as)\s)?
              weight: -2

vocabularies:
  parameter:
    energy_consumption: []
    emission: []
    heat_load: []
    share: []

  quantity:
    # Final energy consumption
    OEO_00050016: [Endenergie*, Endenergieverbrauch, Endenergiebedarf, Energieverbrauch,
                   Energieeinsatz, Gesamtenergie*, Verbrauch, "*verbrauch", "*verbräuche", Bedarf,
                   "*bedarf", "*energieeinsatz", Wärmeabsatz, Gasabsatz, Erdgasabsatz,
                   Fernwärmeabsatz, Stromeinsatz, Gaseinsatz, Erdgaseinsatz, Wärmenachfrage,
                   Wärmebilanz, Energiebilanz, verbraucht, verbrauchen, benötigt, benötigen,
                   eingesetzt, Nettowärmeabsatz, Nahwärmeabsatz, Wärmeabnahme, Energienachfrage,
                   final energy, energy consumption, energy demand, heat demand, consumption]
    # Primary energy consumption
    OEO_00050018: [Primärenergie*, Primärenergieverbrauch, Primärenergiebedarf,
                   Primärenergieeinsatz, primary energy, primary energy consumption]
    # CO2 equivalent
    OEO_00140083: [THG, Treibhausgas*, Gesamttreibhausgas*, CO2e, CO2eq, CO2äq, CO2ä, CO2-e, CO2-eq,
                   CO2-Äq*, CO2Äq*, tCO2e*, tCO2äq*, tCO2-Äq*, ktCO2e*, Äquivalent,
                   GHG, greenhouse gas]
    # CO2
    OEO_00340066: [CO2, tCO2, ktCO2, Kohlendioxid*, Kohlenstoffdioxid*, carbon dioxide]
    # Power
    OEO_00010157: ["*heizlast", Gesamtheizlast, Gebäudeheizlast, Wärmelast, Spitzenlast, Höchstlast,
                   Jahreshöchstlast, Anschlussleistung, Anschlusswert, Wärmeleistungsbedarf,
                   Leistungsbedarf, Heizleistung, Wärmeleistung, heat load, peak load]
    # Fraction
    OEO_00140127: [Anteil, "*anteil", entfallen, entfällt, entfiel, share]
    out:potential: ["*potenzial*", "*potential*", nutzbar, erschließbar, erschließen, erschlossen,
                    theoretisch, verfügbar, Dargebot]
    out:generation: ["*erzeugung", erzeugt, erzeugen, "*produktion", produziert, produzieren,
                     "*ertrag", "*erträge", "*einspeisung", eingespeist, einspeisen, installiert,
                     "*erzeugungsleistung", Nennleistung, Kesselleistung, generation, generated]
    out:useful_energy: [Nutzenergie*, Nutzwärme*, Nutzenergiebedarf, Nutzenergieverbrauch,
                        Nutzwärmebedarf, useful energy]
    out:saving: ["*einspar*", "*ersparnis*", eingespart, einzusparen, sparen, spart, "*minderung*",
                 "*reduktion*", "*reduzierung*", "*senkung*", Verringerung, Rückgang, Abnahme,
                 Zunahme, Anstieg, Zuwachs, "*steigerung", Erhöhung, "*änderung", Differenz,
                 Abweichung, Unterschied, Delta, Δ, Mehrverbrauch, Minderverbrauch, Mehrbedarf,
                 Mehremission, zusätzlich, reduziert, reduzieren, verringert, verringern, senken,
                 gesenkt, gemindert, mindern, ersetzt, ersetzen, substituiert, substituieren,
                 verdrängt, wegfallen, saving, saved, reduction, increase, decrease, change]
    out:avoided: [vermieden, vermeiden, vermeidet, vermeidbar, "*vermeidung*", Gutschrift, avoided]
    out:cumulative: [kumuliert, kumulativ, aufsummiert, "*budget", cumulative]
    out:captured: [abgeschieden, "*abscheidung", CCS, CO2-Senke, Kohlenstoffsenke,
                   Negativemission*, negative Emissionen,
                   "*kompensation", kompensiert, captured]
    out:factor: ["*faktor", factor]
    out:specific: [spezifisch, spez, flächenbezogen, "*dichte", pro Kopf, je Kopf, pro Einwohner*,
                   je Einwohner*, pro Person, je Person, pro Haushalt, je Haushalt, pro Gebäude,
                   je Gebäude, pro Wohnung, je Wohnung, pro Quadratmeter, je Quadratmeter,
                   je Hektar, pro Hektar, jede Einwohner*, jede Person, jede Haushalt, jede Gebäude,
                   ein Haushalt, eine Haushalt, ein Gebäude, eine Gebäude, ein Wohngebäude,
                   eine Wohngebäude, Durchschnittshaushalt, durchschnittliche Haushalt, typisch,
                   per capita, per head]
    out:share: []
    out:electric: [elektrische Leistung, kWel, MWel, GWel, kW el, MW el, kWp, MWp, GWp]
    out:seasonal: [Winter*, Sommer*, Heizperiode, Monat, monatlich, pro Tag, täglich, Quartal]
    out:other: [
      # Other quantities
      Anzahl, "*kosten", "*preis", "*verlust", "*kapazität", "*quote", Sanierungsrate, Wirkungsgrad,
      Bruttoenergie*, Bruttoenergieverbrauch, Bruttoverbrauch, Bruttostromverbrauch,
      Landesverbrauch, "*import*", "*export*", Kältebedarf, Kälteverbrauch, Schwellenwert,
      Grenzwert, Richtwert, Anteil der Gebäude, Gebäudeanteil, Flächenanteil,
      # Other places
      Deutschland, deutschlandweit, deutsche, bundesweit, Bund, Bundesgebiet, Bundesrepublik, BRD,
      Bundesdurchschnitt, Bundesebene, Bundesmix, Bundesland, national, international, landesweit,
      Landesebene, Landesdurchschnitt, Landkreis, kreisweit, Kreisgebiet, Nachbar*, Europa,
      europaweit, EU, Ausland, weltweit, global, Germany, nationwide]

  carrier:
    OEO_00000292: [Erdgas*, Gas, Gasverbrauch, Gasbedarf, Gasabsatz, Gaseinsatz, Gasanteil, Gasnetz,
                   natural gas]
    OEO_00000211: [Heizöl*, Öl, Ölverbrauch, Ölanteil, Heizöl EL, leichtes Heizöl, Erdöl,
                   heating oil]
    OEO_00320011: [Flüssiggas*, LPG, Propan, Propangas]
    OEO_00000088: [Kohle, Kohleverbrauch, coal]
    OEO_00000251: [Braunkohle*, lignite]
    OEO_00000204: [Steinkohle*, hard coal]
    OEO_00000220: [Wasserstoff*, grüner Wasserstoff, H2, hydrogen]
    OEO_00010155: [synthetische Gase, synthetisches Gas, synthetisches Methan, SNG, E-Methan]
    OEO_00000449: [Holz, Holzpellet*, Pellet*, Hackschnitzel*, Holzhackschnitzel*, Scheitholz,
                   Brennholz, Stückholz, Energieholz, Holzbrennstoff, Holzenergie, Holzverbrauch, wood]
    OEO_00010214: [Biomasse*, feste Biomasse, biomass]
    OEO_00000074: [Biogas*, Klärgas, Deponiegas]
    OEO_00010215: [Biomethan*, Bioerdgas, biomethane]
    OEO_00000332: [biogener Festbrennstoff, feste Biobrennstoffe]
    OEO_00000290: [Siedlungsabfall, Siedlungsabfälle, Abfall, Abfälle, Müll, Hausmüll]
    OEO_00000356: [biogener Siedlungsabfall, biogene Siedlungsabfälle, Bioabfall, Bioabfälle]
    OEO_00000439: [Abfallbrennstoff, Klärschlamm, Ersatzbrennstoff]
    OEO_00020495: [landwirtschaftlicher Abfallbrennstoff, Gülle]
    OEO_00010223: [biogener Abfallbrennstoff, Altholz]
    OEO_00000132: [Fernwärme*, Nahwärme*, Wärmenetz*, Nah- und Fernwärme, Fern- und Nahwärme,
                   Nah-/Fernwärme, Fern-/Nahwärme, district heat*]
    OEO_00000139: [Strom, Stromverbrauch, Strombedarf, Stromeinsatz, Stromanteil, Strombereich,
                   Stromsektor, Strommix, Heizstrom*, Wärmestrom, Wärmepumpenstrom, Elektrizität*,
                   elektrische Energie, electricity]
    OEO_00000388: [Solarthermie*, Solarwärme, solare Wärme, Freiflächensolarthermie, solar thermal]
    OEO_00000191: [Geothermie*, Tiefengeothermie, oberflächennahe Geothermie, tiefe Geothermie,
                   Erdwärme*, geothermal]
    OEO_00010114: [Abwärme, unvermeidbare Abwärme, waste heat]
    OEO_00310004: [industrielle Abwärme, Industrieabwärme, industrial waste heat]
    OEO_00000056: [Umweltwärme, Umgebungswärme, Umgebungsluft, Außenluft, Umweltenergie,
                   ambient heat]
    OEO_00140105: [Abwasserwärme, Abwasser, Abwasserthermie, Abwärme aus Abwasser]
    OEO_00140104: [Flusswärme, Flusswasserwärme, Flussthermie, Seethermie, Gewässerwärme,
                   Seewärme, Flusswasser, Seewasser, Oberflächengewässer]
    out:total: &total [Summe, Gesamt*, insgesamt, zusammen, Total, alle]
    out:other: [Sonstige, Sonstiges, übrige, unbekannt, andere Energieträger, Andere, Other]

  sector:
    OEO_00000214: [Private Haushalte, priv. Haushalte, Privathaushalt, Haushalt, Haushaltssektor,
                   Wohnen, Wohngebäude*, Wohnsektor, privates Wohnen, Wohnnutzung, Wohnbereich,
                   private Wohngebäude, Haushaltsbereich, PHH, households, residential]
    OEO_00000405: [GHD, Gewerbe, Gewerbesektor, Gewerbebetrieb, Gewerbe und Sonstiges,
                   Gewerbe+Sonstiges, GHD und Sonstige, GHD/Sonstige, Gewerbe Handel Dienstleistung,
                   Gewerbe Handel und Dienstleistung, Kleingewerbe, tertiärer Sektor,
                   Handel, Dienstleistung*, öffentliche Gebäude,
                   öffentl. Gebäude, öffentliche Liegenschaften, öffentliche Einrichtungen,
                   öffentliche Hand, öffentlicher Sektor, kommunale Gebäude,
                   kommunale Liegenschaften, kommunale Einrichtungen, städtische Gebäude,
                   städtische Liegenschaften, öffentliche Bauten, commerce, services]
    OEO_00000227: [Industrie, Industriesektor, Industriebetrieb, verarbeitendes Gewerbe,
                   produzierendes Gewerbe, Industrie und Produktion, Industrie & Produktion, industry]
    OEO_00000422: [Verkehr, Verkehrssektor, Verkehrsbereich, Mobilität, transport]
    OEO_00010035: [Landwirtschaft, Land- und Forstwirtschaft, agriculture]
    out:total: *total

  technology:
    OEO_00020486: [Wärmepumpe*, WP, Großwärmepumpe, Luftwärmepumpe, Luft-Wasser-Wärmepumpe,
                   Sole-Wasser-Wärmepumpe, Luft-Wärmepumpe, heat pump]
    OEO_00020307: [Solarthermie*, Solarkollektor]
    OEO_00020306: [Geothermie*, Erdwärmesonde]
    OEO_00020487: [Stromdirektheizung, Direktstromheizung, Direktheizung, Strom direkt,
                   Stromheizung, Elektroheizung,
                   Nachtspeicher*]
    OEO_00020491: [Gasheizung, Erdgasheizung, Gaskessel, Erdgaskessel, Gastherme,
                   Gasbrennwert*, Gasetagenheizung, gas boiler]
    OEO_00020490: [Ölheizung, Ölkessel, Heizölkessel, Heizölheizung, Ölbrennwert*, oil boiler]
    OEO_00020493: [Biomasseheizung, Biomassekessel, Pelletheizung, Pelletkessel, Holzheizung,
                   Hackschnitzelheizung, Hackschnitzelkessel, Holzkessel]
    OEO_00020492: [Wasserstoffheizung, Wasserstoffkessel, H2-Heizung, H2-Kessel]
    out:total: *total
    out:other: [sonstige Heizungen, sonstige Technologien, sonstige Heizsysteme]

  aggregation:
    OEO_00140070: []  # Integral
    OEO_00140071: [Mittel, Mittelwert, mittlere, Durchschnitt, durchschnittlich, gemittelt, mean]
    # A heat load is what the coldest design day asks for.
    OEO_00140073: [Maximum, maximal, Spitzenlast, Höchstlast, Jahreshöchstlast, "*heizlast", peak]
    OEO_00140072: [Minimum, minimal]
    OEO_00140069: [Momentanwert, momentane Leistung]

  scenario:
    status_quo: [Ist, Bestand, Bestandsanalyse, Bestandsaufnahme, Ist-Zustand, Istzustand, Ist-Stand,
                 Ist-Analyse, Ist-Situation, Ist-Wert, Status quo, Basisjahr, Bilanzjahr,
                 Bezugsjahr, Referenzjahr, Ausgangsjahr, Ausgangslage, Ausgangssituation,
                 Ausgangszustand, Ausgangsbilanz, Startbilanz, Eröffnungsbilanz, Bestandsbilanz,
                 Bestandssituation, Bestandserhebung, Iststand, Istanalyse, gegenwärtig, heute, heutig, derzeit, derzeitig, aktuell, base year, today]
    trend: [Trend, Trendszenario, Trendentwicklung, Trendfortschreibung, Trendpfad, Referenz,
            Trend-Szenario, Szenario Trend, Referenz-Szenario,
            Referenzszenario, Referenzentwicklung, Referenzpfad, Referenzfall, Weiter wie bisher,
            Weiter-so, WWB, Business as usual, BAU-Szenario, ohne weitere Maßnahmen,
            ohne zusätzliche Maßnahmen, Fortschreibungsszenario, Referenzverlauf, Trendverlauf,
            reference scenario]
    target: [Ziel, Ziel-Szenario, Zielszenario, Zielszenarien, Zielszenarios, Zielbild, Zielpfad, Zielzustand,
             Zielwert, Klimaschutzszenario, Klimaneutralitätsszenario, Netto-Null, Zero,
             target scenario]
    out:variant: [Variante, Alternativszenario, Alternative, Sensitivität*, Maximalszenario,
                  Minimalszenario, Szenario 1, Szenario 2, Szenario 3, Szenario 4, Szenario A,
                  Szenario B, Szenario C, Szenario I, Szenario II, Szenario III]

  spatial_scope:
    municipality: [Gemeinde, Gemeindegebiet, Stadt, Stadtgebiet, Gesamtstadt, Gesamtgemeinde,
                   gesamtstädtisch, Gesamtgebiet, Kommune, Marktgemeinde, Samtgemeinde,
                   Verbandsgemeinde, Planungsgebiet, Plangebiet, Untersuchungsgebiet, Wärmeplan*,
                   Gemarkung, Gemarkungsgebiet, Betrachtungsgebiet, Projektgebiet, Bilanzgebiet,
                   Kommunalgebiet, Marktgebiet, beplante Gebiet,
                   municipality, town, city]
    sub_area: [Teilgebiet, Stadtteil, Ortsteil, Gemeindeteil, Teilort, Ortschaft, Stadtbezirk,
               Bezirk, Quartier, "*gebiet", Gebiet, Fokusgebiet, Eignungsgebiet, Prüfgebiet, Versorgungsgebiet,
               Wärmenetzgebiet, Neubaugebiet, Baugebiet, Gewerbegebiet, Industriegebiet, Wohngebiet,
               "*steckbrief", Steckbrief, Cluster, Baublock,
               Siedlung, sub-area, neighbourhood]
