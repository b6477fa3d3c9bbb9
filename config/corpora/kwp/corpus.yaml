# German municipal heat plans. `register=` takes the KWW's workbook "Status quo KWP", which has one
# row per municipality; `pdfs=` takes plans without it.

ingest:
  sheet: Datensatz Status quo KWP
  key: ags
  group_by: ags
  joint: convoy_id

  columns:
    status: {header: Stand in der KWP, required: true, equals: abgeschlossen}
    link: {header: Link Wärmeplan, contains: .pdf}
    ags: {header: Gemeindeschlüssel, type: key, digits: 8, required: true}
    municipality: {header: Gemeindename, required: true}
    published: {header: Datum der Veröffentlichung, type: date, required: true}
    organisation: Verbandsname
    state: Bundesland lang
    state_code: Bundesland kurz
    district: Landkreis
    district_key: {header: Landkreisschlüssel, type: integer}
    regional_key: {header: Amtlicher Regionalschlüssel (ARS), type: integer}
    municipality_type: Textkennzeichen
    association_key: {header: Verbandsschlüssel, type: integer}
    association_type: Verbandstyp
    association_membership: Verbandsangehörigkeit
    association_members: {header: Anzahl Mitgliedsgemeinden, type: integer}
    association_population: {header: EW Verbandsgemeinden, type: integer}
    population: {header: Einwohnendenzahl nach GVZ, type: integer}
    population_class: {header: Einwohnergröße, type: integer}
    area_km2: {header: Gemeindefläche in km², type: number}
    population_density: {header: Bevölkerungsdichte, type: number}
    size_class: Größe nach WPG
    publication_year: {header: Jahr der Veröffentlichung, type: integer}
    updated: {header: Aktualität, type: date}
    pvs_id: {header: PVS ID, type: integer}
    nki_funding: NKI-Förderung
    convoy_id: Konvoi ID
    convoy_membership: Konvoimitgliedschaft
    contractor: Dienstleister
    simplified_procedure: vereinfachtes Verfahren
    shortened_plan: Verkürzte KWP

  # The register gives each of these files to several municipalities; it is the plan of one alone.
  owners:
    waermeplan_greding_20251016.pdf: "09576122"
    waermeplan_hofstetten_20251101.pdf: "08317046"
    waermeplan_oldenburg_20251112.pdf: "03403000"
    waermeplan_weingarten_20231113.pdf: "08436082"

  tables:
    organisations: >
      SELECT row_number() OVER (ORDER BY state, organisation) AS id, organisation AS name, state
      FROM register WHERE organisation IS NOT NULL GROUP BY state, organisation
    # Beside max(), SQLite takes the other columns from the same row: the latest edition's.
    municipalities: >
      SELECT ags, municipality AS name, organisations.id AS organisation_id, register.state,
        state_code, district, district_key, regional_key, municipality_type, organisation,
        association_key, association_type, association_membership, association_members,
        association_population, population, population_class, area_km2, population_density,
        size_class, status, link, max(published) AS published, publication_year, updated, pvs_id,
        nki_funding, convoy_id, convoy_membership, contractor, simplified_procedure, shortened_plan
      FROM register
      LEFT JOIN organisations ON name = organisation AND organisations.state IS register.state
      WHERE ags IS NOT NULL GROUP BY ags ORDER BY ags
    plan_municipalities: >
      SELECT DISTINCT document_id, file_name AS external_id, ags
      FROM register WHERE ags IS NOT NULL ORDER BY document_id, ags
