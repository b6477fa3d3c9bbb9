# The literature behind the IPCC AR6 scenarios. `register=` takes the crawl's pdf_index.json;
# `pdfs=` takes papers without it.

ingest:
  # The PDFs are placed by hand, since many are behind a login.
  files: ["{slug}.pdf", "pdf/{slug}.pdf", "pdfs/{slug}.pdf", "{path}"]
  supplements: {publication_meta.json: slug}
  group_by: [doi, slug]

  columns:
    status: {required: true, equals: pdf}
    path: {required: true, filled: true}
    slug: {required: true, filled: true}
    doi: {}
    title: {}
    venue: {}
    year: {type: integer}
    published: {header: year, type: date}
    is_oa: {type: boolean}
    scenario_ids: {}

  tables:
    scenario_links: >
      SELECT DISTINCT document_id, CAST(value AS INTEGER) AS scenario_id
      FROM register, json_each(scenario_ids) ORDER BY 1, 2
    ar6_scenarios: >
      WITH listed AS (
        SELECT CAST(json_extract(value, '$.id') AS INTEGER) AS id,
          json_extract(value, '$.name') AS name
        FROM json_each(beside('ar6_scenarios.json'))
      )
      SELECT id, max(name) AS name
      FROM (SELECT id, name FROM listed UNION SELECT scenario_id, NULL FROM scenario_links)
      GROUP BY id ORDER BY id
    publication_meta: >
      SELECT document_id, coalesce(doi, slug) AS external_id, doi, title, year, venue, is_oa,
        coalesce(json_array_length(scenario_ids), 0) AS scenario_count
      FROM register ORDER BY document_id
