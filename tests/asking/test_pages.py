import pytest
from msgspec.structs import replace

from gleanery.extract.harvest import harvest_document
from gleanery.model.record import Part
from model_answers import Typeset, values

SPEC = """
documents:
  permit: {titles: [Parking permit], words: [Plate]}
  receipt: {titles: [Receipt], words: [Paid]}
records:
  permit:
    document: permit
    read: form
    fields:
      plate: {labels: Plate, required: true}
"""
BUNDLE = "= Parking permit\n*Plate:* AB-123\n#pagebreak()\n= Receipt\n*Paid:* 40"
RECEIPT = Part("receipt", 2, 2)


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    return Typeset(BUNDLE, SPEC, tmp_path_factory.mktemp("bundle"))


def settle(bundle, doubted, said, span=1):
    bundle.parts = [Part(doubted, 1, 1, 0.5, needs_review=True), RECEIPT]
    bundle.before = harvest_document(
        bundle.document, bundle.spec, pdf=bundle.pdf, parts=bundle.parts
    )
    pages = {"page_1": said, "page_2": "receipt"}
    reply = {page: {"span": span, "type": kind, "starts": True} for page, kind in pages.items()}
    return bundle.ask(lambda _: reply)


def test_agreement_settles_a_doubtful_part(bundle):
    harvest = settle(bundle, "permit", "permit")
    assert values(bundle.before, "plate", "review") == ["AB-123"]
    assert harvest.parts == [replace(bundle.parts[0], needs_review=False), RECEIPT]
    assert values(harvest.records, "plate") == ["AB-123"]


def test_a_part_of_no_type_takes_the_models_for_review(bundle):
    harvest = settle(bundle, "generic_form", "permit")
    assert values(harvest.records, "plate", "review") == ["AB-123"]


@pytest.mark.parametrize(
    ("doubted", "said", "span"),
    [("permit", "receipt", 1), ("permit", "permit", 40), ("generic_form", "receipt", 1)],
)
def test_a_type_that_the_page_does_not_show_changes_nothing(bundle, doubted, said, span):
    harvest = settle(bundle, doubted, said, span)
    assert (harvest.parts, harvest.records) == (bundle.parts, bundle.before)
