from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rdflib import RDF, RDFS, XSD, Graph, Literal, Namespace, URIRef

from gleanery.graph.query import sparql
from gleanery.graph.triples import Triples
from gleanery.graph.turtle import write_turtle
from gleanery.model.errors import GleaneryError
from graph_runs import export, record, source, write_corpus

EX = Namespace("https://example.org/")
SPEC = """
records:
  invoice:
    fields: {number: {}, issuer: {}, issued: {type: date}, total: {type: money}}
  line:
    parent: invoice
    fields: {text: {}}
"""
MAPPING = """
base: https://example.org/
prefixes: {ex: "https://example.org/"}
legal_forms: [gmbh, e v]
nodes:
  invoice:
    from: invoice
    iri: invoice/{number}
    class: ex:Invoice
    properties:
      ex:issued: "{issued}"
      ex:total: "{total}"
      ex:issuer: {node: issuer}
      ex:line: {node: line}
  line:
    from: line
    iri: line/{record.id}
    properties:
      rdfs:label: "{text} ({invoice.number})"
  issuer:
    iri: issuer/{issuer|normalised}
    properties:
      rdfs:label: {text: "{issuer|without_legal_form}", one: true}
"""
HOSTILE = 'A "B" \\ C\n""" . <x> <y> <z> .\r{total} \'; DROP TABLE records; --"'


def invoice(number="1", **values):
    return record("invoice", number=number, **values)


@pytest.fixture
def run(tmp_path):
    def run(*sources, mapping=MAPPING, **options):
        corpus = write_corpus(tmp_path / "shop", SPEC, mapping)
        return export(tmp_path / "out", corpus, *sources, **options)

    return run


def test_literals_take_the_type_of_their_field(run):
    graph = run(
        source(
            invoice("1", total=12, issued="2024-03-01"), invoice("2", issued="2024-03-01T09:30:00")
        )
    ).graph
    assert graph.value(EX["invoice/1"], EX.total).datatype == XSD.decimal
    assert graph.value(EX["invoice/1"], EX.issued).datatype == XSD.date
    assert graph.value(EX["invoice/2"], EX.issued).datatype == XSD.dateTime
    assert graph.value(EX["invoice/2"], EX.total) is None


def test_a_link_leads_to_a_records_own_children(run):
    first, second = invoice("1"), invoice("2")
    lines = [
        record("line", text="Tea", parent=first.id),
        record("line", text="Jam", parent=second.id),
    ]
    graph = run(source(first, second, *lines)).graph
    assert [*graph.objects(EX["invoice/2"], EX.line / RDFS.label)] == [Literal("Jam (2)")]


def test_spellings_of_a_name_share_a_node_and_the_commonest_is_its_label(run):
    names = ["ACME-Bau e.V.", "Acme Bau GmbH", "Acme Bau"]
    graph = run(source(*(invoice(name, issuer=name) for name in names))).graph
    assert set(graph.objects(None, EX.issuer)) == {EX["issuer/acme%20bau"]}
    assert [*graph.objects(EX["issuer/acme%20bau"], RDFS.label)] == [Literal("Acme Bau")]


def test_quotes_backslashes_and_line_breaks_stay_text(run):
    written = run(source(invoice(HOSTILE, issuer=HOSTILE), name='a "b">'))
    assert [*written.graph.objects(None, RDFS.label)] == [Literal(HOSTILE)]
    assert len(written.graph) == 3
    assert Literal(HOSTILE) in set(written.provenance.objects())


@given(st.text(st.characters(exclude_categories=["Cs"]) | st.sampled_from("\"\\\n\r'")))
def test_any_text_comes_back_from_turtle(tmp_path_factory, text):
    path, triples = tmp_path_factory.getbasetemp() / "text.ttl", Triples()
    triples.state(EX.a, EX.b, Literal(text))
    write_turtle(path, triples, {"ex": str(EX)})
    assert [*Graph().parse(data=path.read_bytes(), format="turtle").objects()] == [Literal(text)]


def test_the_order_of_records_makes_no_difference(run):
    records = [invoice(str(number), issuer=f"Firm {number % 3}") for number in range(9)]
    forwards = run(source(*records)).paths.graph.read_bytes()
    assert run(source(*reversed(records))).paths.graph.read_bytes() == forwards


def test_a_record_without_a_node_is_reported(run):
    written = run(source(invoice(None, total=3)))
    assert written.notes == ["The mapping makes no node of 1 accepted invoice record."]


def test_without_a_mapping_documents_and_records_get_plain_nodes(run):
    facts = {"metadata": {"sent to|{x}": "Ada"}, "published": "2024-01-31"}
    paid = invoice("out:x", total=Decimal("1E+3"), unit="EUR")
    graph = run(source(paid, **facts), mapping=None).graph
    term = Namespace("urn:gleanery:shop/term/")
    node, document = (
        graph.value(None, RDF.type, term.invoice),
        URIRef("urn:gleanery:shop/document/plan"),
    )
    assert graph.value(node, term.number) == Literal("out:x")
    assert graph.value(node, term.total).value == 1000
    assert graph.value(node, term.total_unit) == Literal("EUR")
    assert document in set(graph.objects(node))
    assert Literal("Ada") in set(graph.objects(document))


def test_sparql_leads_from_a_value_to_its_file_page_and_box(run):
    paths = run(source(invoice(total=Decimal("9.5")))).paths
    table = sparql(
        paths,
        """SELECT ?total ?file ?page ?box ?none WHERE {
             ?invoice ex:total ?total ; prov:wasDerivedFrom ?evidence .
             ?evidence gleanery:field "total" ; gleanery:page ?page ; gleanery:box ?box ;
                       prov:wasQuotedFrom/gleanery:file ?file }""",
    )
    assert table.to_numpy().tolist() == [
        [Decimal("9.5"), "plan.pdf", 2, "[10, 20, 30.5, 40]", None]
    ]
    assert sparql(paths, "ASK { ?s a ex:Invoice }").answer[0]
    assert len(sparql(paths, "CONSTRUCT WHERE { ?s ex:total ?o }")) == 1


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("SELEKT *", "not valid SPARQL"),
        ("SELECT * { ?s nope:p ?o }", "nope"),
        ("SELECT * FROM <urn:other> { ?s ?p ?o }", "no FROM"),
        ("SELECT * { SERVICE <urn:other> { ?s ?p ?o } }", "no SERVICE"),
    ],
)
def test_a_query_that_cannot_be_answered_says_why(run, query, message):
    with pytest.raises(GleaneryError, match=message):
        sparql(run(source(invoice())).paths, query)


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        (
            '"{total}"',
            '"{totl}"',
            r"line 12: there is no field or value `totl`. Did you mean `total`",
        ),
        ('"{total}"', "{total}", "in quotes"),
        ('"{total}"', '"{total"', "no partner"),
        ("ex:total", "xe:total", "line 12: the prefix `xe` is not declared"),
        ("from: line", "from: lines", "no record type `lines`. Did you mean `line`"),
        ("{node: issuer}", "{node: isuer}", "no node `isuer`"),
        ("|normalised", "|normalized", "no filter or lookup `normalized`"),
        ("class:", "clas:", "unknown key `nodes.invoice.clas`. Did you mean"),
        ("invoice/{number}", "invoice/{invoice.iri}", "need each other"),
        ("invoice/{number}", "invoice/{uuid}", "no field or value `uuid`"),
        ("base: https://example.org/", "base: example", "no full IRI"),
        ("nodes:", "extends: graph.yaml\nnodes:", "no further mapping"),
    ],
)
def test_a_faulty_mapping_is_refused_with_its_place(run, right, wrong, message):
    with pytest.raises(GleaneryError, match=message):
        run(mapping=MAPPING.replace(right, wrong))
