# Scenario literature as OEKG. All values come from the PDF, none from the crawl index.
# The shapes want a label on each class referred to: name the OEO in `graph.ontologies`.

extends: graph.regions.yaml

base: https://openenergyplatform.org/ontology/oekg/
provenance: "oekgprov:"
prefixes:
  dc: http://purl.org/dc/terms/
  obo: http://purl.obolibrary.org/obo/
  oekgprov: https://openenergyplatform.org/ontology/oekg/provenance/
  oeo: https://openenergyplatform.org/ontology/oeo/
legal_forms: [gmbh, mbh, ag, kg, ohg, e v, gbr, se, ug, inc, ltd, llc]

expects:
  publication.title: no title was read, so the graph has no nodes for them.
  study.acronym: >-
    the study's acronym, sectors, technologies and scenarios are `unanswered`, since only a language
    model reads them. Their scenario bundles are incomplete.

values:
  study_name: ["{study.project_name}", "{publication.title}"]
  scenario_name: "{publication.title} {label}"

nodes:
  report:
    from: publication
    iri: publication/{uuid}
    mint: {collection: studyreport, name: "{title|normalised}"}
    class: oeo:OEO_00020012
    properties:
      rdfs:label: {text: "{title}", one: true}
      oeo:OEO_00390095: "{uuid}"
      oeo:OEO_00000506: {node: author}
      oeo:OEO_00390096: {text: ["{date}", "{year}"], datatype: "xsd:dateTime", one: true}
      oeo:OEO_00390098: {text: "{doi}", one: true}

  author:
    from: author
    when: {publication.title: "*"}
    iri: "{uuid}"
    mint: {collection: author, name: "{name|normalised}"}
    class: oeo:OEO_00000064
    properties:
      rdfs:label: {text: "{name}", one: true}

  bundle:
    from: study
    when: {publication.title: "*"}
    iri: "{uuid}"
    mint: {collection: scenariobundle, name: "{study_name|normalised}"}
    class: oeo:OEO_00020227
    properties:
      rdfs:label: {text: "{study_name}", one: true}
      dc:acronym: {text: "{acronym}", one: true}
      dc:abstract: {text: "{publication.abstract}", one: true}
      obo:BFO_0000051: [{node: report}, {node: factsheet}]
      oeo:OEO_00000510: {node: organisation}
      oeo:OEO_00000509: {node: funder}
      oeo:OEO_00390071: {iri: "oeo:{descriptor}", labelled: true}
      oeo:OEO_00390079: {iri: "oeo:{sector_division}", labelled: true}
      oeo:OEO_00020439: {iri: "oeo:{sector}", labelled: true}
      oeo:OEO_00020438: {iri: "oeo:{technology}", labelled: true}

  organisation:
    iri: "{uuid}"
    mint: {collection: organisation, name: "{organisation|normalised}"}
    class: oeo:OEO_00030022
    properties:
      rdfs:label: {text: "{organisation}", one: true}

  funder:
    iri: "{uuid}"
    mint: {collection: funder, name: "{funder|normalised}"}
    class: oeo:OEO_00090001
    properties:
      rdfs:label: {text: "{funder}", one: true}

  factsheet:
    from: scenario
    iri: scenario/{uuid}
    mint: {collection: scenariofactsheet, name: "{scenario_name|normalised}"}
    class: oeo:OEO_00000365
    properties:
      rdfs:label: {text: "{label}", one: true}
      dc:acronym: {text: "{label}", one: true}
      dc:abstract: {text: "{abstract}", one: true}
      oeo:OEO_00390095: "{uuid}"
      oeo:OEO_00390073: {iri: "oeo:{scenario_type}", labelled: true}
      oeo:OEO_00020220: {node: region, labelled: true}
      oeo:OEO_00020440: {text: "{year}", datatype: "xsd:dateTime"}

  # OEKG has these nodes and their labels already. What is no country of its list is not linked.
  region:
    iri: region/{region|lower|oekg_region}
    class: oeo:OEO_00020032

# Names for the reasons in graph.left_out.csv.
labels:
  dc:acronym: acronym
  oeo:OEO_00000506: author
  oeo:OEO_00020438: technology
  oeo:OEO_00020439: sector
  oeo:OEO_00390071: study descriptor
  oeo:OEO_00390073: scenario type
  oeo:OEO_00390079: sector division
  oeo:OEO_00390096: publication date
