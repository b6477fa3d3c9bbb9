# MHPKG's newer dialect. The target scenario shapes of the default dialect do not accept it.

extends: graph.yaml

lookups:
  part_path: {status_quo: inventoryanalysis}

values:
  sector_iri: ["{oeo}{sector}", "{oeo}{sector|total_sector}"]
  planning_body: "{document.organisation}"

nodes:
  # A municipality that plans for itself is no second thing.
  plan:
    properties:
      oeo:OEO_00000510: {node: [named_organisation, registered_organisation, municipality]}

  value:
    properties:
      ^oeo:OEO_00140002: null
      oeo:OEO_00000523: null
      oeo:OEO_00000505: null
      ^mhpo:MHPO_00020028: {node: [part, plan], essential: true}
      oeo:OEO_00370001: {iri: "oeo:{carrier}", essential: true}
      oeo:OEO_00020519: {iri: "{sector_iri}", essential: true}
      oeo:OEO_00000516: {iri: "oeo:OEO_00020161", when: {aggregation: OEO_00140070}}

labels:
  mhpo:MHPO_00020028: value
  oeo:OEO_00000516: temporal resolution
  oeo:OEO_00020519: sector
  oeo:OEO_00370001: carrier
