# The terms of energy and climate reports. docs/search.md#the-glossary explains the keys.
version: 1
terms:
  final_energy:
    names: [final energy consumption, final energy demand, Endenergieverbrauch, Endenergiebedarf]
    also: [FEC, EEV]
  primary_energy:
    names: [primary energy consumption, Primärenergieverbrauch]
    also: [PEC, PEV]
  emissions: {names: [emissions, Emissionen]}
  population:
    names: [population, inhabitants, Einwohner, Einwohnerzahl, Bevölkerung]
    also: [EW]
  installed_capacity: {names: [installed capacity, installierte Leistung]}
  generation: {names: [electricity generation, power generation, Stromerzeugung]}

  emission_intensity:
    names: [carbon intensity of energy, average emission factor, mittlerer Emissionsfaktor]
    formula: emissions / final_energy
  emissions_per_head:
    names: [emissions per capita, per capita emissions, Pro-Kopf-Emissionen, Emissionen pro Kopf]
    see: [emissions, population]
  full_load_hours:
    names: [full load hours, Volllaststunden, Vollbenutzungsstunden]
    see: [generation, installed_capacity]
  capacity_factor: {names: [capacity factor], see: [generation, installed_capacity]}
  primary_energy_factor:
    names: [primary energy factor, Primärenergiefaktor]
    formula: primary_energy / final_energy

  greenhouse_gases: {names: [greenhouse gas], also: [GHG]}
  treibhausgase: {names: [Treibhausgase], also: [THG]}
  carbon_equivalent: {names: [carbon dioxide equivalent, CO2 equivalent], also: [CO2e, CO2eq]}
  cogeneration: {names: [combined heat and power, cogeneration], also: [CHP]}
  kraft_waerme_kopplung: {names: [Kraft-Wärme-Kopplung], also: [KWK]}
  blockheizkraftwerk: {names: [Blockheizkraftwerk, Blockheizkraftwerke], also: [BHKW]}
  photovoltaics: {names: [photovoltaics, Photovoltaik, Fotovoltaik], also: [PV]}
  waermepumpe: {names: [Wärmepumpe, Wärmepumpen], also: [WP]}
  windenergieanlage: {names: [Windenergieanlage, Windenergieanlagen], also: [WEA]}
  erneuerbare: {names: [erneuerbare Energien], also: [EE]}
  gewerbe: {names: ["Gewerbe, Handel, Dienstleistungen"], also: [GHD]}
  nahverkehr: {names: [öffentlicher Personennahverkehr, öffentlicher Nahverkehr], also: [ÖPNV]}
  individualverkehr: {names: [motorisierter Individualverkehr], also: [MIV]}
  waermeplanung: {names: [kommunale Wärmeplanung], also: [KWP]}
  carbon_capture: {names: [carbon capture and storage], also: [CCS]}
  electric_vehicles: {names: [electric vehicles], also: [EV, EVs, BEV]}
  levelised_cost:
    names: [levelised cost of electricity, levelized cost of electricity, Stromgestehungskosten]
    also: [LCOE]
  cost_of_capital: {names: [weighted average cost of capital], also: [WACC]}
  operation_and_maintenance: {names: [operation and maintenance], also: [O&M]}
  power_purchase: {names: [power purchase agreement], also: [PPA]}
  liquefied_gas: {names: [liquefied natural gas], also: [LNG]}
  emissions_trading: {names: [emissions trading system, Emissionshandel], also: [ETS]}
  science_based_targets: {names: [science based targets], also: [SBTi]}
