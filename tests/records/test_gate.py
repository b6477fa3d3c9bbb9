from decimal import Decimal

import pymupdf
import pytest
from msgspec.structs import replace

from gleanery.extract.evidence import evidence_of, words_in_span
from gleanery.extract.gate.conflicts import settle_conflicts
from gleanery.extract.gate.judge import Gate
from gleanery.extract.gate.places import Places
from gleanery.extract.gate.verify import Verifier
from gleanery.extract.geometry.sheet import sheet_of
from gleanery.extract.proposal import Claim, Proposal, Source
from gleanery.model.settings.records import RecordSettings
from gleanery.pdf.characters import PageCharacters
from record_pages import parsed, put, spec_of, values

SPEC = spec_of("""
vocabularies:
  quantity: {final: [demand], "out:potential": [potential]}
records:
  energy:
    key: [year]
    repeats: merge
    fields:
      year: {type: integer}
      value: {type: quantity, unit: MWh, required: true}
      quantity: {type: class, refuse_out: true}
      source: {default: report}
""")
PROSE = [
    "The demand was 62.4 GWh in 2030, which is 62,437 MWh, or else 70 GWh.",
    "The potential is 10-12 GWh, at 1234 MW and (willfully)5.5PJ/a.",
]
TABLE = [["Carrier", "2035", "2040"], ["Gas", "81", "44"], ["Oil", "2045", "13"]]


class Bench:
    def __init__(self, folder):
        pdf = pymupdf.open()
        page = pdf.new_page()
        for number, text in enumerate(PROSE):
            put(page, 60, 80 + 14 * number, text, 10)
        for row, cells in enumerate(TABLE):
            for column, text in enumerate(cells):
                cell = pymupdf.Rect(60, 200, 160, 220) + (100 * column, 20 * row) * 2
                page.draw_rect(cell, width=0.5)
                put(page, cell.x0 + 5, cell.y1 - 6, text, 10, bold=row == 0)
        document, _ = parsed(pdf, folder)
        self.lines = sheet_of(document.page(1)).lines
        self.characters = PageCharacters(pdf[0])
        self.kind = SPEC.records["energy"]
        source = Source(document, document.pages, "", self.kind, SPEC.vocabularies_of(self.kind))
        verifier = Verifier(lambda _: self.characters)
        self.gate = Gate("energy", source, verifier, Places(document), RecordSettings())

    def at(self, text, **options):
        line = next(line for line in self.lines if text in line.text)
        start = line.text.index(text)
        return evidence_of(1, words_in_span(line.words, start, start + len(text)), **options)

    def judge(self, confidence=1.0, **claims):
        claims = {k: Claim(self.at(v)) if isinstance(v, str) else v for k, v in claims.items()}
        return self.gate.judge(Proposal(claims, confidence, decimal_mark="."), "test")


@pytest.fixture(scope="module")
def bench(tmp_path_factory):
    return Bench(tmp_path_factory.mktemp("gate"))


def test_value_is_typed_converted_and_graded(bench):
    record = bench.judge(value="62.4 GWh", year="2030")
    assert values(record) == [2030, 62400, None, "report"]
    assert [field.state for field in record.fields.values()] == [
        "read",
        "read",
        "unstated",
        "derived",
    ]
    assert (record.status, record.trust, record.anchor) == ("accepted", "A", "value")


def test_part_of_a_word_gets_a_box_that_holds_just_that(bench):
    record = bench.judge(value=Claim(bench.at("5.5") + bench.at("PJ/a", role="unit")))
    assert round(record.fields["value"].value) == 1_527_778
    boxes = [evidence.box for evidence in record.fields["value"].evidence]
    assert [*map(bench.characters.text_in, boxes)] == ["5.5", "PJ/a"]


@pytest.mark.parametrize(
    ("claims", "status", "reason"),
    [
        ({"value": "1234 MW"}, "refused", "value: MW does not convert to MWh"),
        ({"value": "70 GWh", "quantity": "potential"}, "refused", "quantity is out:potential"),
        ({"year": "2030"}, "review", "value is missing"),
        ({"value": "10-12 GWh"}, "review", "value: '10-12' is a range or a bound, not one value"),
        ({"value": "70 GWh", "year": "demand"}, "review", "year: 'demand' is no number"),
        ({"value": "70 GWh", "confidence": 0.4}, "review", "the reader's confidence is only 0.4"),
    ],
)
def test_verdict_comes_with_its_reason(bench, claims, status, reason):
    record = bench.judge(**claims)
    assert record.status == status
    assert record.reason.startswith(reason)


def test_out_answer_is_kept_and_leaves_the_rest_out_of_slice(bench):
    record = bench.judge(value="70 GWh", quantity="potential")
    assert (values(record, "quantity"), record.fields["year"].state) == (
        ["out:potential"],
        "out_of_slice",
    )


def test_text_that_is_not_in_its_box_is_never_a_value(bench):
    (piece,) = bench.at("1234")
    lies = [
        Claim([replace(piece, text="1284")], unit="MWh"),
        Claim([replace(piece, text="234")], unit="MWh"),
        Claim([replace(piece, page=7)], unit="MWh"),
        Claim([piece], value=Decimal(99), unit="MWh"),
        Claim(value=Decimal(1234), unit="MWh"),
    ]
    for lie in lies:
        record = bench.judge(value=lie)
        assert (record.status, record.trust_cause) == ("refused", "unbacked:value")
        assert record.fields["value"].value is None


@pytest.mark.parametrize(
    ("origin", "confidence", "status"),
    [("ocr", 0.99, "accepted"), ("ocr", 0.6, "review"), ("model", 1.0, "review")],
)
def test_transcriptions_are_graded_b(bench, origin, confidence, status):
    evidence = [
        replace(piece, origin=origin, confidence=confidence) for piece in bench.at("70 GWh")
    ]
    record = bench.judge(value=Claim(evidence))
    assert (record.status, record.trust, record.trust_cause) == (status, "B", origin)


@pytest.mark.parametrize(
    ("year", "place", "status"),
    [
        ("2035", "column_header", "accepted"),
        ("2040", "column_header", "review"),
        ("2045", "column_header", "review"),
        ("2045", "row_header", "review"),
        ("2030", "introduction", "accepted"),
    ],
)
def test_coordinate_must_govern_its_value(bench, year, place, status):
    value = Claim(bench.at("81", place="cell"), unit="GWh")
    assert bench.judge(value=value, year=Claim(bench.at(year, place=place))).status == status


def test_rounded_repeat_merges_into_the_precise_value(bench):
    records = [bench.judge(value=text, year="2030") for text in ("62.4 GWh", "62,437 MWh")]
    (kept,) = settle_conflicts(records, bench.kind)
    assert (kept.status, values(kept, "value")) == ("accepted", [62437])


def test_conflicting_values_go_to_review(bench):
    records = [bench.judge(value=text, year="2030") for text in ("62.4 GWh", "70 GWh")]
    settled = settle_conflicts([*records, bench.judge(value="70 GWh", year="2035")], bench.kind)
    assert [(record.status, record.trust_cause) for record in settled] == [
        ("review", "conflict"),
        ("review", "conflict"),
        ("accepted", "text"),
    ]
