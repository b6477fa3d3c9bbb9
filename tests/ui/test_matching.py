"""German questions to records whose classes are ids of an ontology."""

from decimal import Decimal

import pytest

from gleanery.extract.spec.load import load_spec, parse_spec
from gleanery.model.box import Box
from gleanery.model.catalog import Entry
from gleanery.model.lexicon import lexicon_of
from gleanery.model.record import Evidence, Field, Record
from gleanery.model.settings.load import load_settings
from gleanery.ui.questions.choosing import Candidate, Choice
from gleanery.ui.questions.question import Question
from gleanery.ui.questions.wording import describe

GAS, SOLAR, FINAL_ENERGY, INTEGRAL = "OEO_00000292", "OEO_00000388", "OEO_00050016", "OEO_00140070"


@pytest.fixture(scope="module")
def spec():
    return load_spec(load_settings({"corpus": "kwp", "pdfs": "."}))


def consumption(spec, value, year, carrier="out:total"):
    values = {"parameter": "energy_consumption", "quantity": FINAL_ENERGY, "scenario": "target"}
    values |= {"value": value, "year": year, "carrier": carrier, "sector": "out:total"}
    names = spec.records["heat_value"].fields
    fields = {name: Field("read", values.get(name)) for name in names}
    return Record(type="heat_value", status="accepted", anchor="value", fields=fields)


def values_for(text, spec, documents):
    candidates = [
        Candidate(Entry(id=file, file=file), records, {1: "Kommunale Wärmeplanung"})
        for file, records in documents.items()
    ]
    choice = Choice(Question.read(text, lexicon_of()), spec, candidates)
    return [each.fields["value"].value for one in candidates for each in choice.best(one.entry)]


@pytest.mark.parametrize(
    ("question", "values"),
    [
        ("Wie hoch ist der Wärmebedarf 2040?", [900]),
        ("Wie hoch ist der gesamte Erdgasverbrauch 2040?", [300]),
        ("Wie viel Solarthermie gibt es 2040?", [20]),
        ("Wie hoch ist der Heizölverbrauch 2040?", []),
        ("Wie hoch ist der Primärenergieverbrauch 2040?", []),
        ("What is the primary energy consumption in 2040?", []),
        ("Wie hoch ist der Gaspreis 2040?", []),
        ("Wie hoch ist der Uranverbrauch 2040?", []),
        ("Wie hoch ist der Erdgasverbrauch pro Kopf 2040?", []),
        ("Wie hoch ist der Verbrauch ohne Erdgas 2040?", []),
        ("Wie hoch ist der Erdgasverbrauch nach 2040?", []),
        ("Wie hoch sind die Emissionen 2040?", []),
        ("Wie hoch war der Wärmebedarf 2024?", []),
    ],
)
def test_a_german_question_finds_its_records_and_no_others(spec, question, values):
    carriers = {900: "out:total", 300: GAS, 20: SOLAR}
    records = [consumption(spec, value, 2040, carrier) for value, carrier in carriers.items()]
    assert values_for(question, spec, {"plan_2024.pdf": records}) == values


def test_a_question_that_names_a_document_gets_no_other(spec):
    documents = {"ulm.pdf": [consumption(spec, 0, 2040)], "au.pdf": [consumption(spec, 1, 2040)]}
    assert values_for("Wärmebedarf 2040 in Au", spec, documents) == [1]
    assert values_for("Wärmebedarf 2040", spec, documents) == [0, 1]
    assert values_for("Wärmebedarf 2040 in Ulm und Au", spec, documents) == [0, 1]
    assert values_for("Wärmebedarf 2040 in Berlin", spec, documents) == []


def test_a_question_without_capitals_takes_no_measure_for_a_name(spec):
    documents = {"ulm emissions.pdf": [consumption(spec, 300, 2040, GAS)]}
    assert values_for("consumption of natural gas in ulm in 2040", spec, documents) == [300]
    assert values_for("emissions of natural gas in 2040", spec, documents) == []


def test_a_conversion_that_does_not_come_out_even_is_shortened(spec):
    record = consumption(spec, Decimal(61_000_000) / Decimal("3.6"), 2040)
    assert "value: ≈16,944,444," in describe(record, spec)


def test_a_record_is_described_without_the_ontologys_codes(spec):
    record = consumption(spec, 300, 2040, GAS)
    record.fields["carrier"].evidence = [Evidence(1, Box(0, 0, 9, 9), "Erdgas", "text")]
    record.fields["aggregation"] = Field("derived", INTEGRAL)
    assert describe(record, spec) == (
        "heat_value: parameter: energy_consumption, value: 300, year: 2040, carrier: Erdgas, "
        "scenario: target"
    )


@pytest.mark.parametrize(
    ("question", "is_answered"),
    [
        ("What is the total incl. tax of bill 7041?", True),
        ("How much is due on bill 7041?", True),
        ("What is the tax on bill 7041?", False),
    ],
)
def test_a_word_of_a_label_does_not_ask_for_its_field(question, is_answered):
    total = "{type: money, labels: [Total incl. tax, Amount due]}"
    spec = parse_spec(f"records: {{bill: {{fields: {{number: {{}}, total: {total}}}}}}}")
    fields = {"number": Field("read", "7041"), "total": Field("read", 12)}
    record = Record(type="bill", status="accepted", anchor="total", fields=fields)
    candidate = Candidate(Entry(id="a", file="a.pdf"), [record], {1: ""})
    choice = Choice(Question.read(question, lexicon_of()), spec, [candidate])
    assert choice.best(candidate.entry) == [record] * is_answered


def test_a_comparison_keeps_the_documents_that_the_question_does_not_name(spec):
    towns = {"ulm.pdf": 300, "aalen.pdf": 70}
    candidates = [
        Candidate(
            Entry(id=file, file=file),
            [consumption(spec, value, 2040, GAS), consumption(spec, 2 * value, 2030, GAS)],
            {1: "Kommunale Wärmeplanung"},
        )
        for file, value in towns.items()
    ]

    def compared(text):
        choice = Choice(Question.read(text, lexicon_of()), spec, candidates)
        found = (choice.best(one.entry) or choice.counterparts(one.entry) for one in candidates)
        return [record.fields["value"].value for records in found for record in records]

    assert compared("Wie hoch ist der Erdgasverbrauch 2040 in Ulm?") == [300, 70]
    assert compared("Wie hoch ist der Erdgasverbrauch 2040 in Berlin?") == []
