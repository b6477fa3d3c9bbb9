# Municipal heat plans and energy reports. Class ids are those of the Open Energy Ontology (OEO).
# A spelling matches in any letter case and inflection; `*` lets it match inside a compound.
# docs/readers.md explains the reader.

records:
  heat_value:
    key: [parameter, quantity, year, carrier, sector, technology, aggregation, scenario,
          spatial_scope, spatial_scope_raw, subject, basis, whole]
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
        quantities:
          among:
            OEO_00000132: [NW]
            OEO_00000388: [Solar, Kollektoren]
            OEO_00000056: [Umwelt]
            OEO_00000183: [Otto, Super]
            out:renewable: [erneuerbar, regenerativ, EE, renewable]
        question: Which energy carrier is the number for?
      sector:
        type: class
        default: out:total
        quantities:
          broad: true
          # Such a report is about the town's own buildings.
          titles: {OEO_00000405: [Energiebericht, Liegenschaften, Energiemanagement]}
          wide: [out:economy, out:stationary, out:other, OEO_00010034]
          among:
            OEO_00000214: [Privat, Wohnung, domestic]
            OEO_00000405: [Kommune, kommunal, Stadt, städtisch, Gemeinde, Verwaltung, öffentlich, öffentl,
                           KE, KOM, DL, city, public]
            OEO_00000227: [IND, Produktion, Großverbraucher, Großgewerbe]
            OEO_00000422: [VK, VER, MOB, Straße, vehicles, road]
            OEO_00010035: [LW]
            OEO_00000158: [Umwandlung]
            out:other: [Energie, energy]
        question: Which sector is the number for?
      scenario:
        type: class
        quantities:
          present: status_quo
          variants: {out:variant: ["*szenario", Variante, Var, Fall, Pfad, scenario, case, pathway]}
          reached: {out:potential: target}
          headers:
            trend: [REF, BAP, Prognose, Fortschreibung, Projektion, prognostiziert, projected, projection, expected]
            target: [Klimaschutz, Klima, Klimaneutral, Masterplan, ambitioniert, engagiert,
                     KS, Konzept, Effizienz, Zieljahr, Dekarbonisierung*, Transformation*, ambitious, ambition, decarbonisation, decarbonization, carbon neutral,
                     climate neutral]
          labels_only: [Trend, Referenz, Ziel, Soll, sollen, Planung, Alternative, target, goal, reference, forecast]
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
      basis:
        question: How was the number worked out, for example with a correction for the weather?
      whole:
        question: What is the share a share of?
    read:
      quantities:
        parameters:
          energy_consumption:
            unit: MWh
            annual: true
            quantities: [OEO_00050018, OEO_00050016]
            implied: true
            implied_by: [OEO_00000292, OEO_00000211, OEO_00000183, OEO_00010242, out:motor_fuel]
            per_head: 25
            general: [Energie, Heizenergie, Energiemenge, Energieträger, Absatz, Einsatz, Nachfrage, braucht, brauchen,
                      Abgabe, Stromabgabe, Gasabgabe, Netzabgabe, getankt, Strombezug, Gasbezug, Wärmebezug, Energiebezug, energy, use, usage, used]
            derived: {aggregation: OEO_00140070}
          emission:
            unit: t
            annual: true
            quantities: [OEO_00140083, OEO_00340066]
            general: [Emission, "*emission", Ausstoß, "*ausstoß", emittiert, emittieren, ausgestoßen, Klimabilanz, Klimagas,
                      freigesetzt, Restemission, verursacht, verursachen, verursachte, caused, emitted, emit, footprint]
            per_head: 8
            sources: out:generation
            # In t per MWh. Power from lignite emits 1.2.
            ratio_to: {energy_consumption: [0.002, 2]}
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
        other_units: [Anzahl, "*kosten", "*preis", "*quote", rate, "*ungsrate", "*tumsrate", "*tauschrate",
                      "*baurate", "*grad", "*fläche", Einwohnerzahl, Index, Investition*, population, cost,
                      price, number of, spending, "*fahrleistung", zugelassene Fahrzeuge, Umsatz, revenue,
                      turnover, headcount, floor area]
        actions: [Maßnahme, Baustein, measure, action, strategy, initiative]
        vague: [Verbrauch, Bedarf]
        ambiguous: [Abfall, Abfälle, Abwasser]
        bases:
          witterungsbereinigt: [witterungsbereinigt, witterungskorrigiert, klimabereinigt,
                                temperaturbereinigt, gradtagsbereinigt, Gradtagsbereinigung, bereinigt, korrigiert,
                                Witterungsbereinigung, Witterungskorrektur,
                                weather normalized, weather normalised, weather corrected, weather adjusted]
          nicht witterungsbereinigt: [nicht witterungsbereinigt, nicht witterungskorrigiert, unbereinigt, unkorrigiert,
                                      nicht temperaturbereinigt, nicht klimabereinigt, nicht bereinigt,
                                      nicht korrigierte, ohne Witterungsbereinigung, ohne Witterungskorrektur]
          lokaler Strommix: [lokale Strommix, regionale Strommix, Territorialmix, Lokalmix,
                             lokale Emissionsfaktoren, regionale Emissionsfaktoren]
          Bundesstrommix: [Bundesstrommix, Bundesmix, nationale Strommix, deutsche Strommix,
                           bundesdeutsche Strommix, Strommix Deutschland, Deutschlandmix, Strommix Bund,
                           Bundes-Mix, nationale Emissionsfaktoren, bundesweite Strommix]
          mit Vorketten: [mit Vorkette, inkl. Vorkette, incl. Vorkette, inklusive Vorkette, einschließlich Vorkette]
          ohne Vorketten: [ohne Vorkette]
          with LULUCF: [with LULUCF, mit LULUCF]
          net: [net emissions, net GHG]
          like-for-like: [like for like]
          restated: [restated, recalculated, rebaselined]
          previously reported: [previously reported]
          Startbilanz: [Startbilanz]
          market-based: [market based]
          location-based: [location based]
        subjects:
          Wärme: [Wärme, Wärmeversorgung, Wärmeplan*, Wärmewende, Wärmeenergie, Wärmebedarf,
                  Wärmeverbrauch, Wärmeabsatz, Heizstrom, Wärmestrom, Heizzwecke, Heizung, Beheizung, thermisch,
                  heat, heating]
          Raumwärme: [Raumwärme, Heizwärme, Heizenergie, Raumheizung, space heating]
          Warmwasser: [Warmwasser, Trinkwarmwasser, Brauchwasser, Warmwasserbereitung, hot water, water heating]
          Prozesswärme: [Prozesswärme, process heat]
          Kälte: [Kälte, Klimakälte, Prozesskälte, Kühlung, cooling]
          Licht und Kraft: [Licht und Kraft, Licht/Kraft, Kraftstrom, mechanische Energie]
          Beleuchtung: [Beleuchtung, lighting]
          Straßenbeleuchtung: [Straßenbeleuchtung, streetlight, street light, street lighting,
                               streetlights and traffic signals, streetlights & traffic signals,
                               traffic signals, public lighting, Lichtsignalanlagen, Ampeln]
          Kraftstoffe: &motor_fuels [Kraftstoff, Treibstoff, Benzin und Diesel, Benzin/Diesel, Diesel und Benzin, Diesel/Benzin,
                                      motor fuel, road fuel, transport fuel, vehicle fuel]
          erneuerbar: [erneuerbar, regenerativ, EE, renewable]
          nicht erneuerbar: [nicht erneuerbar, nicht regenerativ, non-renewable, nonrenewable]
          fossil: [fossil]
          Einfamilienhäuser: [EFH, ZFH, EZFH, 1-2 FH, Einfamilienhäuser, Ein- und Zweifamilienhäuser,
                                      Ein-/Zweifamilienhäuser, Zweifamilienhäuser, single-family]
          Mehrfamilienhäuser: [MFH, Mehrfamilienhäuser, multi-family, multifamily]
          Dienstreisen: [Dienstreisen, Geschäftsreisen, business travel]
          Arbeitswege: [Arbeitswege, Pendeln, Pendlerverkehr, commuting, commute, employee commuting, employee commute]
          dezentral: [dezentral]
          zentral: [zentrale Versorgung, zentrale Wärmeversorgung]
          leitungsgebunden: [leitungsgebunden]
          nicht leitungsgebunden: [nicht leitungsgebunden, nichtleitungsgebunden]
          stationär: [stationär, Gebäude und Infrastruktur, stationary]
          Nichtwohngebäude: [Nichtwohngebäude]
          energiebedingt: [energiebedingt, energy related]
          nicht energiebedingt: [nicht energiebedingt, nichtenergetisch, nicht energetisch]
          direkt: [direkte Emissionen, direct emissions, direct GHG]
          indirekt: [indirekte Emissionen, indirect emissions, indirect GHG]
          CH4: [CH4, Methan, methane]
          N2O: [N2O, Lachgas, nitrous oxide]
          F-Gase: [F-Gase, HFC, HFCs, PFC, PFCs, SF6, NF3, refrigerants]
          flüchtig: [fugitive, flüchtige Emissionen, diffuse Emissionen]
          Scope 1: [Scope 1, Scope1, Scope I]
          Scope 2: [Scope 2, Scope2, Scope II]
          Scope 3: [Scope 3, Scope3, Scope III]
          Scope 1 and 2: [Scope 1 and 2, Scope 1 & 2, Scope 1 and Scope 2, Scopes 1 and 2, Scope 1 und 2,
                          Scope 1 + Scope 2, operational emissions, operational GHG]
          # The ontology counts these with trade and services, beside which plans list them.
          öffentliche Gebäude: [
            öffentliche Gebäude, öffentliche Liegenschaften, öffentl. Gebäude, öffentliche Einrichtungen,
            öffentliche Hand, öffentliche Sektor, öffentliche Bauten, öffentliche Verwaltung,
            öffentliche Gebäude und Infrastruktur, öffentliche Gebäude/Infrastruktur,
            kommunale Gebäude, kommunale Liegenschaften, kommunale Einrichtungen, kommunale Verwaltung,
            kommunale Sektor, kommunale Bereich, kommunale Infrastruktur, kommunale Verbraucher,
            städtische Gebäude, städtische Liegenschaften, städtische Einrichtungen, Stadtverwaltung,
            städtische Gesellschaften, städtische Stellen, kommunale Betriebe, Eigenbetriebe,
            Kommunalverwaltung, Gemeindeverwaltung, Liegenschaften, eigene Liegenschaften, eigene Einrichtungen,
            eigene Gebäude, stadteigene Gebäude, städtische Objekte, kommunale Objekte,
                   städtische Immobilien, kommunale Immobilien, Konzern Stadt, public sector, council estate, council operations,
            council buildings, council's own, council's estate, municipal buildings, public buildings,
            municipal operations, government operations, city government, local government,
            city operations, municipal, government]
          Straßenverkehr: [Straßenverkehr, on-road, road transport, road transportation]
          Individualverkehr: [MIV, Individualverkehr, motorisierte Individualverkehr, Pkw, Personenwagen,
                              passenger cars, passenger vehicles, car, cars]
          Güterverkehr: [Güterverkehr, Straßengüterverkehr, Straßengüter, Wirtschaftsverkehr, Lkw,
                         Nutzfahrzeug, freight, trucks]
          Personenverkehr: [Personenverkehr]
          Zweiräder: [Motorrad, Motorräder, Kraftrad, Krafträder, Zweirad, Zweiräder, motorcycles]
          Binnenverkehr: [Binnenverkehr]
          Durchgangsverkehr: [Durchgangsverkehr, Transitverkehr]
          Fernverkehr: [Fernverkehr, Personenfernverkehr]
          off-road: [off-road, non-road]
          Wasser: [Wasserversorgung, water supply, water delivery, potable water, water treatment]
          ÖPNV: [ÖPNV, ÖV, Nahverkehr, öffentliche Verkehr, öffentliche Nahverkehr, öffentliche Personennahverkehr, Linienbus,
                 Busse, Bus, Straßenbahn, Stadtbahn, transit, public transport, public transit, buses, metro, tram]
          Schienenverkehr: [SPNV, Schiene, Schienenverkehr, Bahn, Deutsche Bahn, Bahnverkehr, Schienenpersonennahverkehr, rail, railway, train]
          Flugverkehr: [Flugverkehr, Luftverkehr, Flug, Flugbetrieb, aviation, air travel, air transport, air transportation]
          Schifffahrt: [Schifffahrt, Schiffsverkehr, Binnenschifffahrt, marine, waterborne, shipping]
          Fuhrpark: [Fuhrpark, kommunale Flotte, kommunale Fahrzeuge, fleet, vehicle fleet]
        neutral: [
          Träger, Antrieb, Brennstoff, Energiequelle, Wärmequelle, Energieart, Energieform,
          Sektor, Verbraucher, Endverbraucher, Endkunden, Verursacher, Emittent, Nutzer, Kunden, Abnehmer, Nutzung,
          Anwendung, Versorgung, Bereitstellung, Markt, Mix, Technologie, Heiztechnik, Heizsystem, Heizen,
          Wärmeerzeuger, Heizungsart, Heizungstechnologie, Versorgungsoption, Gebäude, Gebäudebestand,
          Szenario, Szenarien, Basisvariante, Strategievariante, Pfad, Prognose, Bilanz, Endbilanz,
          Bilanzierung, Inventar, Monitoring, Fortschreibung, Maßnahme, Sanierung, Effizienz, Umsetzung,
          Zieljahr, Stützjahr, Zwischenjahr, Kalenderjahr, Berichtsjahr, Startjahr, Zielhorizont,
          Planungshorizont, Meilenstein, Stadtwerke, Netzbetreiber, Inland, Territorium, territorial,
          Klima, Klimaschutz, Klimaneutralität, Treibhausgasneutralität, Einwohner, Bürger, Zähler*,
          Kehrbuch*, Schornsteinfeger*, Auslegung*, "*außentemperatur", kalter Tag, kalten Tag, beheizt,
          "*gebiet für Wärmenetz", zur Wärmeerzeugung, für die Wärmeerzeugung, aus der Wärmeerzeugung,
          gleichbleibende Sanierung*, unveränderte Sanierung*, konstante Sanierung*, bisherige Sanierung*,
          Vorkette, Prozesskette, LCA, Heizwert, Brennwert, Wärmekataster, Wärmeplanungsgesetz, WPG, KWP,
          BISKO, ECORegion*, ECOSPEED, GEMIS, Klimaschutz-Planer, BICO2, TREMOD,
          carrier, fuel, sector, subsector, scenario, projection, sub-national, Rat, Gemeinderat, Stadtrat, Sekundärenergieträger, scope, end use, mix, consumer, emitter, resident,
          Energiesektor, Energiebereich, Quellgruppe, Nutzergruppe, Handlungsfeld, Konsum, moving average,
          vehicle, combustion, carbon, GPC, ICLEI, AR4, AR5, AR6, GWP, ClearPath, operational, operation, facility, facilities, company, corporate, global warming,
          organisation, organization, business, entity, management, environment, environmental, climate,
          sustainability, ESG, GRI, protocol, guideline, standard, IPCC, atmosphere, air emissions, gas type, type of gas,
          by gas, purchase, acquired, bought, procured, procurement, supply, supplied, supplier, internal, own, utility,
          utilities, utilization, utilisation, requirement, need, burning, mains, sources, action plan, commitment]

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
    OEO_00050016: [Endenergie, Endenergieverbrauch, Endenergiebedarf, Energieverbrauch,
                   Energieeinsatz, Gesamtenergie, Verbrauch, Verbräuche, "*verbrauch", "*verbräuche",
                   Bedarf, "*bedarf", "*energieeinsatz", Wärmeabsatz, Wärmebilanz, Energiebilanz,
                   endenergetisch, verbraucht, verbrauchen, benötigt, benötigen, eingesetzt, verfeuert, EEV, Wärmeabnahme,
                   Nettowärmeabsatz, final energy, energy consumption, energy demand, energy use,
                   energy usage, demand, consumption, consumed]
    # Primary energy consumption
    OEO_00050018: [Primärenergie, Primärenergieverbrauch, Primärenergiebedarf,
                   Primärenergieeinsatz, primary energy, primary energy consumption, source energy]
    # CO2 equivalent
    OEO_00140083: [THG, Treibhausgas, CO2e, CO2eq, CO2äq, CO2ä, CO2-e, CO2-eq, CO2-Äq*, CO2Äq*,
                   "*tCO2e*", "*tCO2äq*", tCO2-Äq*, tCO2-e, MtCO2-e, ktCO2-e, Äquivalent, GHG, GHGs, GHG gases, green-house gas,
                   greenhouse gas, carbon dioxide equivalent, CO2 equivalent, eCO2]
    # CO2
    OEO_00340066: [CO2, "*tCO2", Kohlendioxid, Kohlenstoffdioxid, carbon dioxide]
    # Power
    OEO_00010157: ["*heizlast", Wärmelast, Spitzenlast, Höchstlast, Anschlussleistung, Anschlusswert,
                   Wärmeleistungsbedarf, Leistungsbedarf, Heizleistung, Wärmeleistung, heat load, peak load]
    # Fraction
    OEO_00140127: [Anteil, "*anteil", entfallen, entfällt, entfiel, anteilig, share, percentage,
                   percent of total, account for, accounted for, accounting for, make up, made up,
                   accounts for, makes up, making up, dominiert, dominieren, gefolgt von, ausmachen,
                   ausmacht, machen, macht, machte, Hauptverursacher, größte Verbraucher, größte Emittent, contributor,
                   contributed, contributes, represents, represented, representing, followed by,
                   responsible for, comprises, comprised, largest source]
    out:potential: ["*potenzial*", "*potential*", nutzbar, erschließbar, erschließen, erschlossen,
                    theoretisch, verfügbar, Dargebot, nach Sanierung, nach der Sanierung,
                    vollständige Sanierung, Vollsanierung, after retrofit, after renovation]
    out:generation: ["*erzeugung", erzeugt, erzeugen, "*produktion", produziert, produzieren,
                     "*ertrag", "*erträge", "*einspeisung", Einspeise*, Aufbringung, eingespeist, einspeisen, installiert,
                     "*erzeugungsleistung", Nennleistung, Kesselleistung, "*gewinnung",
                     Windkraft, Windenergie, Wind, PV, Photovoltaik, Wasserkraft,
                     verkauft, generation, production, photovoltaic, solar PV, wind farm, onshore wind, hydro, installed, capacity, sold, exported, self-generated]
    out:useful_energy: [Nutzenergie*, Nutzwärme*, Nutzenergiebedarf, Nutzenergieverbrauch,
                        Nutzwärmebedarf, useful energy]
    out:saving: ["*einspar*", "*ersparnis*", eingespart, einzusparen, sparen, spart, "*minderung*",
                 "*reduktion*", "*reduzierung*", "*senkung*", Verringerung, "*rückgang", Abnahme,
                 Zunahme, "*anstieg", "*zuwachs", "*steigerung", Erhöhung, "*änderung", Differenz,
                 Veränd, Abweichung, Unterschied, Delta, Δ, Mehrverbrauch, Minderverbrauch, Mehrbedarf,
                 Mehremission, zusätzlich, reduziert, reduzieren, verringert, verringern, senken,
                 gesenkt, gemindert, mindern, ersetzt, ersetzen, substituiert, substituieren,
                 Substitution, verdrängt, wegfallen, "*entlastung", Lücke, Wirkung, saving, save, saved,
                 reduction, reduce, reduced, reducing, increase, decrease, decline, drop, growth,
                 change, benefit, difference, variance, cut, abatement, gap, eliminate]
    out:avoided: [vermieden, vermeiden, vermeidet, vermeidbar, "*vermeidung*", Gutschrift, avoid,
                  avoided, offset, credits]
    out:cumulative: [kumuliert, kumulativ, aufsummiert, "*budget", cumulative]
    out:captured: [abgeschieden, "*abscheidung", CCS, CO2-Senke, Kohlenstoffsenke, Negativemission*,
                   negative Emissionen, "*kompensation", kompensiert, captured, sequest*, removals, carbon sink]
    out:factor: ["*faktor", factor, coefficient]
    out:specific: [spezifisch, spez, flächenbezogen, "*dichte", pro Kopf, je Kopf, EW, pro Einwohner*,
                   je Einwohner*, pro EW, je EW, p. EW, pro Person, je Person, pro Haushalt, je Haushalt,
                   pro Gebäude, je Gebäude, pro Wohnung, je Wohnung, pro Quadratmeter, je Quadratmeter,
                   je Hektar, pro Hektar, pro Beschäftigte, je Beschäftigte, einwohnerbezogen, auf die Bevölkerung,
                   jede Einwohner*, jede Person, jede Haushalt, jede Gebäude, jede Bürger*,
                   ein Haushalt, eine Haushalt, ein Gebäude, eine Gebäude, ein Wohngebäude,
                   eine Wohngebäude, Durchschnittshaushalt, durchschnittliche Haushalt, typisch,
                   per capita, per head, per person, per resident, per household, per employee, intensity,
                   per square, per unit, per tonne, per ton, per FTE, per m2, per student, per inhabitant,
                   normalized by, normalised by]
    out:share: []
    out:electric: [elektrische Leistung, kWel, MWel, GWel, kW el, MW el, kWp, MWp, GWp]
    out:seasonal: [Winter*, Sommer*, Heizperiode, Monat, monatlich, pro Tag, täglich, Quartal,
                   monthly, daily, per day, per month]
    out:other: [
      # Other quantities
      "*verlust", "*kapazität", Bruttoenergie*, Bruttoenergieverbrauch, Bruttoverbrauch, Bruttostromverbrauch,
      Landesverbrauch, "*import", importiert, Stromexport, Energieexport, exportiert, exports, Kältebedarf, Kälteverbrauch, Schwellenwert,
      Grenzwert, Richtwert, Anteil der Gebäude, Gebäudeanteil, Flächenanteil, losses, threshold, tonnage,
      # Other substances
      NH3, Ammoniak, NOx, Stickoxid, Stickstoffoxid, SO2, SOx, Schwefeldioxid, PM10, ammonia, nitrogen oxide,
      sulphur dioxide, sulfur dioxide, particulate matter,
      # Single things, whose figures are no town's
      "*kraftwerk", "*heizwerk", Projekt, Neubau, Beispiel, Einfamilienhaus, project,
      # Other places
      Deutschland, deutschlandweit, deutsche, bundesdeutsche, bundesweit, Bund, Bundesgebiet,
      Bundesrepublik, BRD, Bundesdurchschnitt, Bundesebene, Bundesregierung, Bundesland, national,
      international, landesweit, Landesebene, Landesdurchschnitt, Landkreis, kreisweit, Kreisgebiet,
      Vergleichskommune, Vergleichsgemeinde, Vergleichsstadt, Vergleichsstädte, ähnliche Städte, peer cities,
      Region, Nachbar*, Europa, europaweit, EU, Ausland, weltweit, globally, global emissions, Baden-Württemberg, Bayern,
      Brandenburg, Hessen, Mecklenburg-Vorpommern, Niedersachsen, Nordrhein-Westfalen, NRW,
      Rheinland-Pfalz, Saarland, Sachsen, Schleswig-Holstein, Thüringen, Germany, nationwide,
      statewide, worldwide, United States, U.S.]

  carrier:
    OEO_00000292: [Erdgas, Gas, Gasnetz, Erdgasnetz, Naturgas, CNG, Gasheizung, Gaskessel,
                   natural gas, fossil gas, compressed natural gas]
    OEO_00000211: [Heizöl, Öl, Heizöl EL, HEL, leichte Heizöl, Erdöl, Ölheizung, Ölkessel,
                   heating oil, fuel oil, oil]
    OEO_00320011: [Flüssiggas, Fl.-Gas, LPG, Propan, Propangas, Autogas, propane, liquefied petroleum gas, liquid gas, liquefied gas]
    OEO_00000088: [Kohle, coal]
    OEO_00000251: [Braunkohle, Braunkohlebrikett, lignite]
    OEO_00000204: [Steinkohle, hard coal]
    OEO_00000220: [Wasserstoff, grüne Wasserstoff, H2, hydrogen]
    OEO_00010155: [synthetische Gase, synthetisches Gas, synthetisches Methan, SNG, E-Methan]
    OEO_00010017: [synthetische Kraftstoffe, synthetische Brennstoffe, E-Fuel, synthetic fuel]
    OEO_00000449: [Holz, Pellet, Hackschnitzel, Scheitholz, Brennholz, Stückholz, Energieholz, firewood, fuelwood,
                   Kaminholz, Holzpellet, Holzhackschnitzel, wood]
    OEO_00010214: [Biomasse, feste Biomasse, Bioenergie, biomass, bioenergy]
    OEO_00000074: [Biogas, Klärgas, Deponiegas, landfill gas]
    OEO_00010215: [Biomethan, Bioerdgas, biomethane]
    OEO_00000332: [biogene Festbrennstoff, feste Biobrennstoffe, solid biofuel, solid biomass]
    OEO_00000290: [Siedlungsabfall, Siedlungsabfälle, Abfall, Abfälle, Müll, Hausmüll, waste to energy]
    OEO_00000356: [biogene Siedlungsabfall, biogene Siedlungsabfälle, Bioabfall, Bioabfälle]
    OEO_00000439: [Abfallbrennstoff, Klärschlamm, Ersatzbrennstoff, waste fuel]
    OEO_00020495: [landwirtschaftliche Abfallbrennstoff, Gülle]
    OEO_00010223: [biogene Abfallbrennstoff, Altholz]
    OEO_00000132: [Fernwärme, FW, Nahwärme, Wärmenetz, Fernwärmenetz, Nahwärmenetz, Nah- und Fernwärme,
                   Fern- und Nahwärme, Nah-/Fernwärme, Fern-/Nahwärme, leitungsgebundene Wärme, leitungsgebundene Wärmeversorgung,
                   district heat*, district energy, heat network]
    OEO_00000139: [Strom, Heizstrom, Wärmestrom, Ökostrom, Elektrizität, Elektro, Elektroenergie, Allgemeinstrom,
                   Hausstrom, Betriebsstrom, Fahrstrom, Nachtstrom, Grünstrom,
                   elektrische Energie, elektrisch, Strom direkt, Stromdirektheizung, Stromheizung, Elektroheizung,
                   Nachtspeicher*, electricity,
                   electric power, electric]
    OEO_00000388: [Solarthermie, Solarwärme, Sonnenwärme, solare Wärme, Sonnenkollektor, Solarkollektor,
                   Freiflächensolarthermie, solar thermal]
    OEO_00000191: [Geothermie, Tiefengeothermie, oberflächennahe Geothermie, tiefe Geothermie,
                   Erdwärme, geothermal]
    OEO_00010114: [Abwärme, unvermeidbare Abwärme, waste heat]
    OEO_00310004: [industrielle Abwärme, Industrieabwärme, industrial waste heat]
    OEO_00000056: [Umweltwärme, Umgebungswärme, Umgebungsluft, Außenluft, Umweltenergie, ambient heat]
    OEO_00140105: [Abwasserwärme, Abwasser, Abwasserthermie, Abwärme aus Abwasser]
    OEO_00140104: [Flusswärme, Flusswasserwärme, Flussthermie, Seethermie, Gewässerwärme,
                   Seewärme, Flusswasser, Seewasser, Oberflächengewässer]
    OEO_00000183: [Benzin, Ottokraftstoff, Vergaserkraftstoff, Superbenzin, gasoline, motor gasoline, petrol]
    OEO_00010242: [Diesel, Dieselkraftstoff, Dieselöl, diesel fuel, diesel oil]
    OEO_00000246: [Kerosin, Flugbenzin, Flugtreibstoff, Flugkraftstoff, kerosene, jet fuel, aviation fuel]
    OEO_00000071: [Biodiesel, Diesel biogen]
    OEO_00000072: [Biokraftstoff, Biotreibstoff, Pflanzenöl, Biobenzin, Bioethanol, Ethanol, biofuel]
    OEO_00010316: [Mineralöl, Mineralölprodukt, Erdölprodukt, oil products, petroleum, crude oil, gas oil]
    OEO_00110001: [Dampf, Ferndampf, steam]
    out:motor_fuel: *motor_fuels
    out:renewable: [erneuerbare Energien, erneuerbare Energieträger, Erneuerbare, Regenerative, regenerative Energien,
                    regenerative Energieträger, erneuerbare Wärme, regenerative Wärme, EE-Wärme, Wärme aus EE,
                    sonstige Erneuerbare, sonstige EE, renewables, renewable energy]
    out:total: &total [Summe, Gesamt, Gesamtenergie, insgesamt, zusammen, Total, Subtotal, Zwischensumme,
                       alle, ges., zus., TFC, grand total, Σ, all, overall, Gesamtsumme]
    out:other: [Sonstige, Sonstiges, sonst., Übrige, unbekannt, Andere, Other, sonstige Energieträger,
                andere Energieträger, übrige Energieträger, sonstige Energien, sonstige Brennstoffe,
                nicht leitungsgebundene Energieträger, grüne Gase, grünes Gas, feste Brennstoffe,
                other fuel, solid fuel, liquid fuel]

  sector:
    OEO_00000214: [Private Haushalte, private Haushalte, priv. Haushalte, Privathaushalt, Haushalt, Wohnen, Wohngebäude,
                   Wohnsektor, private Wohnen, Wohnnutzung, Wohnbereich, private Wohngebäude, PHH, HH,
                   EFH, ZFH, EZFH, 1-2 FH, MFH, Einfamilienhäuser, Ein- und Zweifamilienhäuser, Ein-/Zweifamilienhäuser,
                   Zweifamilienhäuser, Mehrfamilienhäuser, Wohnraum, single-family, multi-family, multifamily,
                   Privatkunden, Haushaltskunden, Privatsektor, Privatbereich, Wohnungssektor, Wohnhäuser, domestic sector, housing,
                   households, residences, residential, residential buildings, homes]
    OEO_00000405: [GHD, Gewerbe, Gewerbebetrieb, Gewerbe und Sonstiges, Gewerbe+Sonstiges,
                   GHD und Sonstige, GHD/Sonstige, Gewerbe Handel Dienstleistung,
                   Gewerbe Handel und Dienstleistung, Kleingewerbe, Kleinverbraucher, Kleinverbrauch, tertiäre Sektor,
                   Tertiärsektor, Handwerk, Handel, Dienstleistung, Dienstleister, gewerbliche Sektor, gewerbliche Bereich, commerce, services, commercial,
                   commercial buildings, institutional, commercial and institutional, Straßenbeleuchtung,
                   streetlight, street light, street lighting, streetlights and traffic signals,
                   streetlights & traffic signals,
                   öffentliche Gebäude, öffentliche Liegenschaften, öffentl. Gebäude,
                   öffentliche Einrichtungen, öffentliche Hand, öffentliche Sektor,
                   öffentliche Bauten, öffentliche Verwaltung, öffentliche Gebäude und Infrastruktur,
                   öffentliche Gebäude/Infrastruktur, kommunale Gebäude, kommunale Liegenschaften,
                   kommunale Einrichtungen, kommunale Verwaltung, kommunale Sektor,
                   kommunale Bereich, kommunale Infrastruktur, kommunale Verbraucher,
                   städtische Gebäude, städtische Liegenschaften, städtische Einrichtungen,
                   Stadtverwaltung, Kommunalverwaltung, Gemeindeverwaltung, Liegenschaften,
                   städtische Gesellschaften, städtische Stellen, kommunale Betriebe, Eigenbetriebe,
                   eigene Liegenschaften, eigene Einrichtungen, eigene Gebäude, stadteigene Gebäude, städtische Objekte, kommunale Objekte,
                   städtische Immobilien, kommunale Immobilien, Konzern Stadt, public sector,
                   council estate, council operations, council buildings, council's own, council's estate,
                   public lighting,
                   sonstige Wirtschaft, tertiary, municipal buildings, public buildings, municipal operations,
                   government operations, city government, local government, city operations,
                   municipal, government]
    OEO_00000227: [Industrie, Industriebetrieb, verarbeitende Gewerbe, produzierende Gewerbe,
                   sekundäre Sektor, Sekundärsektor, industrielle Sektor, industrielle Bereich, factories, Industrie und Produktion, Industrie & Produktion,
                   industry, industrial, manufacturing]
    OEO_00000422: [Verkehr, "*verkehr", Mobilität, Straßenverkehr, MIV, Individualverkehr, Pkw, Personenwagen,
                   motorisierte Individualverkehr, Güterverkehr, Straßengüterverkehr, Straßengüter,
                   Wirtschaftsverkehr, Lkw, Nutzfahrzeug, Personenverkehr, ÖPNV, ÖV, Nahverkehr,
                   öffentliche Verkehr, öffentliche Nahverkehr, öffentliche Personennahverkehr, Linienbus, Busse, SPNV,
                   Schienenverkehr, Bahn, Deutsche Bahn, Bahnverkehr, Schienenpersonennahverkehr, Flugverkehr,
                   Luftverkehr, Flug, Flugbetrieb, Schiene, Schifffahrt, Schiffsverkehr, Binnenschifffahrt, transport,
                   transportation, mobility, on-road, road transport, road transportation,
                   Motorrad, Motorräder, Kraftrad, Krafträder, Zweirad, Zweiräder, motorcycles, off-road,
                   non-road, mobile sources, mobile combustion, navigation,
                   passenger cars, passenger vehicles, freight, trucks, transit, public transport, travel, cars,
                   car, train, metro, tram, shipping, commuting, Straßenbahn, Stadtbahn, Bus, Reisebus, Sattelzug,
                   public transit, buses, rail, railway, aviation, air travel, air transport, air transportation, marine, waterborne]
    OEO_00010035: [Landwirtschaft, Land- und Forstwirtschaft, primäre Sektor, Primärsektor,
                   agriculture, agricultural, farming, AFOLU, LULUCF, agriculture forestry and other land use,
                   forestry, land use]
    OEO_00010036: [Abfallwirtschaft, Abfall, Abfälle, Abwasser, Abfallsektor, Entsorgung, waste,
                   waste sector, solid waste, wastewater, wastewater treatment, water and wastewater, water & wastewater, landfill*, incineration,
                   wastewater treatment facilities, water and wastewater treatment,
                   water & wastewater treatment, composting, MSW, waste disposal, solid waste disposal, waste and wastewater]
    OEO_00010034: [buildings, building sector, building emissions, building energy, built environment]
    OEO_00000158: [Energiewirtschaft, Energieumwandlung, Umwandlungssektor, Umwandlungsbereich,
                   energy industries, power sector, energy transformation]
    out:economy: [Wirtschaft, Unternehmen, Betriebe, GHD und Industrie, GHD/Industrie, Industrie und GHD,
                  Industrie/GHD, Industrie und Gewerbe, Industrie/Gewerbe, Gewerbe und Industrie,
                  Gewerbe/Industrie, Industrie Gewerbe Handel Dienstleistung, gewerbliche Wirtschaft,
                  Industrie Gewerbe Handel und Dienstleistung, GHDI, Gewerbe/Handel/Industrie,
                  wirtschaftliche Aktivitäten, commercial and industrial, commercial/industrial, industry and commerce,
                  industry & commerce, industrial and commercial, industrial & commercial]
    out:stationary: [stationary energy, stationary emissions]
    out:processes: [Industrieprozesse, Prozessemissionen, IPPU, industrial processes, product use, process & fugitive, process and fugitive,
                    industrial process and product use, industrial processes and product use]
    out:total: *total
    out:other: [Sonstige, Sonstiges, sonst., Übrige, unbekannt, Andere, Other, sonstige Sektoren,
                übrige Sektoren, other sectors]

  technology:
    OEO_00020486: [Wärmepumpe, WP, Großwärmepumpe, Luftwärmepumpe, Luft-Wasser-Wärmepumpe,
                   Sole-Wasser-Wärmepumpe, Luft-Wärmepumpe, heat pump]
    OEO_00020307: [Solarthermie, Solarkollektor, Sonnenkollektor]
    OEO_00020306: [Geothermie, Erdwärmesonde]
    OEO_00020487: [Stromdirektheizung, Direktstromheizung, Direktheizung, Strom direkt,
                   Stromheizung, Elektroheizung, Nachtspeicher*]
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
    OEO_00140071: [Mittel, Mittelwert, mittlere, Durchschnitt, durchschnittlich, gemittelt, mean, average]
    # A heat load is what the coldest design day asks for.
    OEO_00140073: [Maximum, maximal, Spitzenlast, Höchstlast, "*heizlast", peak]
    OEO_00140072: [Minimum, minimal]
    OEO_00140069: [Momentanwert, momentane Leistung]

  scenario:
    status_quo: [Ist, Bestand, Bestandsanalyse, Bestandsaufnahme, Ist-Zustand, Istzustand, Ist-Stand,
                 Ist-Analyse, Ist-Situation, Ist-Wert, Status quo, Basisjahr, Bilanzjahr,
                 Bezugsjahr, Referenzjahr, Ausgangsjahr, Ausgangslage, Ausgangssituation,
                 Ausgangszustand, Ausgangsbilanz, Ausgangswert, Eröffnungsbilanz, Iststand, Istanalyse,
                 gegenwärtig, heute, heutig, derzeit, derzeitig, zurzeit, aktuell, base year, baseline,
                 baseline year, today, current, currently]
    trend: [Trend, Trendszenario, Trendentwicklung, Trendfortschreibung, Trendpfad, Referenz,
            Referenzszenario, Referenzentwicklung, Referenzpfad, Referenzfall, Referenzprognose,
            Basisszenario, Nullfall, Nullvariante, Variante 0, Var. 0, base case, Status-quo-Szenario, Status-quo-Prognose, Status-quo-Entwicklung, Weiter so, Weiter wie bisher, WWB, Business as usual,
            BAU, ohne weitere Maßnahmen, ohne zusätzliche Maßnahmen, Fortschreibungsszenario,
            reference, forecast, reference scenario, baseline scenario, current policies, no action,
            do nothing, business as planned, without measures, without action, ohne Maßnahmen,
            ohne zusätzliche Anstrengungen, ohne weitere Anstrengungen, existing measures, WEM, Basis-Szenario, Baseline-Szenario]
    target: [Ziel, Zielszenario, Zielszenarien, Zielbild, Zielpfad, Zielzustand, Zielwert, Zwischenziel,
             Klimaschutzszenario, Klimaschutz-Szenario, Szenario Klima, Klimaschutzpfad, Absenkpfad, Szenario Klimaschutz, Klimaszenario,
             Klima-Szenario, Konzeptszenario, Maßnahmenszenario, Umsetzungsszenario, Aktivszenario,
             Aktionsszenario, Zielkonzept, Zielmarke, Leitbild, Klimaneutralitätsszenario, Masterplanszenario, Masterplan-Szenario,
             Netto-Null, Zero, Soll, sollen, Planung, target, goal, net zero, low carbon, mitigation scenario,
             mitigation measures, additional measures, WAM, action scenario, action plan scenario,
             with measures, with action, mit Maßnahmen]
    out:variant: [Variante, Alternativszenario, Alternative, Sensitivität*, Maximalszenario, Maximalfall,
                  Minimalszenario, Effizienzszenario, Potenzialszenario, Szenario 1, Szenario 2,
                  Szenario 3, Szenario 4, Szenario A, Szenario B, Szenario C, Szenario I, Szenario II,
                  Szenario III, scenario 1, scenario 2, scenario 3]

  spatial_scope:
    municipality: [Gemeinde, Gemeindegebiet, Stadt, Stadtgebiet, Gesamtstadt, Gesamtgemeinde, Stadtgemeinde,
                   Landeshauptstadt, Hansestadt, Kreisstadt, Universitätsstadt, gesamtstädtisch, stadtweit,
                   Gesamtgebiet, Kommune, Marktgemeinde, Samtgemeinde, Verbandsgemeinde, Planungsgebiet,
                   Plangebiet, Untersuchungsgebiet, Wärmeplan*, Gemarkung, Gemarkungsgebiet,
                   Betrachtungsgebiet, Projektgebiet, Bilanzgebiet, Kommunalgebiet, Marktgebiet,
                   beplante Gebiet, municipality, town, city, citywide, city-wide, community,
                   communitywide, community-wide, borough, parish, county, local authority, Netzgebiet,
                   Konzessionsgebiet]
    sub_area: [Teilgebiet, TG, Stadtteil, Mitgliedsgemeinde, Ortsgemeinde, Ortsteil, Gemeindeteil, Teilort, Ortschaft, Stadtbezirk,
               Bezirk, Quartier, "*gebiet", Gebiet, Fokusgebiet, Eignungsgebiet, Prüfgebiet, Versorgungsgebiet,
               Wärmenetzgebiet, Neubaugebiet, Baugebiet, Gewerbegebiet, Industriegebiet, Wohngebiet,
               Teilgebietssteckbrief, Gebietssteckbrief, Steckbrief, Cluster, Baublock,
               Siedlung, sub-area, neighbourhood, neighborhood, ward]

summaries:
  # Each fact once, with all that vouches for it.
  facts: >
    SELECT file, parameter, quantity, year, scenario, carrier, sector, technology,
      spatial_scope_raw AS area, subject, basis, whole, value, unit, value_origin AS origin, trust, page,
      (SELECT group_concat(json_extract(w.value, '$.kind')
           || coalesce(' on page ' || json_extract(w.value, '$.evidence[0].page'), '')
           || coalesce(' (' || json_extract(w.value, '$.evidence[0].text') || ')', ''), '; ')
         FROM json_each(record, '$.fields.value.witnesses') AS w) AS witnesses,
      record_id
    FROM (
      SELECT heat_value.*, trust, record FROM heat_value JOIN records
        ON records.document_id = heat_value.document_id AND records.id = record_id
      WHERE heat_value.status = 'accepted'
    )
    ORDER BY file, parameter, scenario, year, carrier, sector, page
