# Heat plans as MHPKG, in the dialect of its target scenario shapes.
# `graph.mapping=graph.newer.yaml` chooses the newer dialect.

base: https://openenergyplatform.org/id/mhpkg/
provenance: "mhpx:"
prefixes:
  mhpo: https://purl.org/mhpo/ontology/
  mhpx: https://purl.org/mhpo/prov/
  obo: http://purl.obolibrary.org/obo/
  oeo: https://openenergyplatform.org/ontology/oeo/
legal_forms: [gmbh, mbh, ag, kg, ohg, e v, gbr, se, ug]

expects:
  document.ags: >-
    no municipality key, which comes from the register (register=FILE). The graph lacks their
    municipality and the organisation that the register names, and their IRIs are not MHPKG's.
  document.published: >-
    no publication date, which comes from the register. MHPKG's IRIs and shapes need it.

lookups:
  part_path: {target: targetscenario, status_quo: inventory, trend: referencescenario}
  part_class: {target: "mhpo:MHPO_00020007", status_quo: "mhpo:MHPO_00020005", trend: "oeo:OEO_00020311"}
  part_name: {target: Zielszenario, status_quo: Bestandsanalyse, trend: Trendszenario}
  unit_class: {MWh: "oeo:OEO_00050008", t: "oeo:OEO_00010137", MW: "oeo:OEO_00390001", "%": "obo:UO_0000187"}
  total_sector: {"out:total": OEO_00000128}
  unnamed_area: {sub_area: Teilgebiet}
  # These answers are no classes, so their printed words stand in for them.
  other: {"out:other": Sonstige, "out:variant": Variante, "out:economy": Wirtschaft,
          "out:stationary": Stationäre Energie, "out:motor_fuel": Kraftstoffe,
          "out:renewable": Erneuerbare, "out:processes": Prozesse}

values:
  oeo: https://openenergyplatform.org/ontology/oeo/
  key: ["AGS_{document.ags}_{document.published}", "document_{document.id}"]
  place: ["{document.municipality} {document.published|year}", "{document.municipality}", "{document.file}"]
  # A municipality that belongs to no association plans for itself.
  planning_body: ["{document.organisation}", "{document.municipality}"]
  area_name: ["{spatial_scope_raw}", "{spatial_scope|unnamed_area}"]
  area_owner: ["{document.ags}", "{document.id}"]
  holder: ["{part.iri}", "{plan.iri}"]
  carrier_iri: "{oeo}{carrier}"
  sector_iri: "{oeo}{sector}"
  aggregation_iri: "{oeo}{aggregation}"
  technology_suffix: "|{oeo}{technology}"
  other_carrier: "{carrier|other} ({carrier.text?})"
  other_sector: "{sector|other} ({sector.text?})"
  other_technology: "{technology|other} ({technology.text?})"
  variant: "{scenario|other} ({scenario.text?})"
  wording: "{subject?} {basis?} {whole?} {other_carrier?} {other_sector?} {other_technology?} {variant?}"

nodes:
  plan:
    from: document
    iri: heatplan/{key}
    class: mhpo:MHPO_00020003
    properties:
      rdfs:label: {text: "Kommunale Wärmeplanung {place}", one: true}
      oeo:OEO_00390096: "{document.published}"
      oeo:OEO_00000510: {node: [named_organisation, registered_organisation]}

  municipality:
    from: document
    iri: municipality/AGS_{document.ags}
    class: mhpo:MHPO_00020017
    properties:
      rdfs:label: {text: ["Gemeindegebiet {document.municipality}", "Gemeindegebiet {document.ags}"], one: true}

  named_organisation:
    from: planning_organisation
    iri: organisation/{uuid}
    mint: {collection: organisation, name: "{name|normalised}"}
    class: oeo:OEO_00030022
    properties:
      rdfs:label: {text: "{name|without_legal_form}", one: true}

  registered_organisation:
    iri: organisation/{uuid}
    mint: {collection: organisation, name: "{planning_body|normalised}"}
    class: oeo:OEO_00030022
    properties:
      rdfs:label: {text: "{planning_body|without_legal_form}", one: true}

  part:
    iri: "{scenario|part_path}/{key}"
    class: "{scenario|part_class}"
    properties:
      rdfs:label: {text: "{scenario|part_name} {place}", one: true}
      ^obo:BFO_0000051: {node: plan, essential: true}

  area:
    when: {spatial_scope: sub_area}
    iri: heatplanarea/{uuid}
    mint: {collection: heatplanarea, name: "{area_owner}|{area_name|normalised}"}
    class: mhpo:MHPO_00020019
    properties:
      rdfs:label: {text: "{area_name}", one: true}
      obo:BFO_0000050: {node: municipality}

  value:
    from: heat_value
    iri: value/{uuid}
    mint:
      collection: value
      name: "{holder}|{oeo}{quantity}|{carrier_iri?}|{sector_iri?}|{year?}|{aggregation_iri?}|{area_name|normalised?}{technology_suffix?}"
    conflicts: {number: "{value}", wording: "{wording|normalised}", within: 0.02}
    class: oeo:{quantity}
    # Without an essential statement the number would claim something else.
    properties:
      ^oeo:OEO_00140002: {node: [part, plan], essential: true}
      oeo:OEO_00140178: {text: "{value}", datatype: "xsd:float", essential: true}
      oeo:OEO_00040010: {iri: "{value.unit|unit_class}", essential: true}
      oeo:OEO_00390023: {iri: "oeo:{aggregation}", essential: true}
      oeo:OEO_00000523: {iri: "oeo:{carrier}", essential: true}
      oeo:OEO_00000505: {iri: ["oeo:{sector}", "oeo:{sector|total_sector}"], essential: true}
      oeo:OEO_00370003: {iri: "oeo:{technology}", essential: true}
      oeo:OEO_00020440: {text: "{year}", datatype: "xsd:integer", essential: true}
      obo:IAO_0000136: {node: area, essential: true}
      gleanery:qualifier: {text: "{value.qualifier}", unless: {value.qualifier: about}, essential: true}
      gleanery:high: {text: "{value.high}", datatype: "xsd:float", essential: true}
      rdfs:comment:
        - "{subject}"
        - "Grundlage: {basis}"
        - "Anteil an: {whole}"
        - "Energieträger: {other_carrier}"
        - "Sektor: {other_sector}"
        - "Technologie: {other_technology}"
        - "Szenario: {variant}"

# Names for the reasons in graph.left_out.csv.
labels:
  mhpo:MHPO_00020005: inventory analysis
  mhpo:MHPO_00020007: target scenario
  obo:BFO_0000051: part
  obo:IAO_0000136: sub-area
  oeo:OEO_00000128: all sectors
  oeo:OEO_00000132: district heating
  oeo:OEO_00000139: electricity
  oeo:OEO_00000211: heating oil
  oeo:OEO_00000214: households
  oeo:OEO_00000220: hydrogen
  oeo:OEO_00000227: industry
  oeo:OEO_00000292: natural gas
  oeo:OEO_00000405: commerce and services
  oeo:OEO_00000422: transport
  oeo:OEO_00000505: sector
  oeo:OEO_00000510: organisation
  oeo:OEO_00000523: carrier
  oeo:OEO_00010157: power
  oeo:OEO_00010214: biomass
  oeo:OEO_00020440: year
  oeo:OEO_00040010: unit
  oeo:OEO_00050016: final energy consumption
  oeo:OEO_00050018: primary energy consumption
  oeo:OEO_00140002: value
  oeo:OEO_00140083: CO2 equivalent emission
  oeo:OEO_00140127: fraction
  oeo:OEO_00140178: number
  oeo:OEO_00340066: CO2 emission
  oeo:OEO_00370003: technology
  oeo:OEO_00390023: aggregation
  oeo:OEO_00390096: publication date
