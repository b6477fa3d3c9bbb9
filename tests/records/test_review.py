import copy
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal

import pytest

from gleanery.extract.notes import Notes
from gleanery.extract.review.apply import apply_to_records
from gleanery.extract.review.decide import Reviewer
from gleanery.extract.review.decisions import DecisionStore
from gleanery.model.catalog import Entry
from gleanery.model.errors import GleaneryError
from record_pages import harvested, spec_of, statement_pdf, values

ENTRY = Entry(id="a", file="a.pdf", sha256="ab" * 32, pages=1)
LINES = ["|EUR", "Rent|800.00", "Power|800.00", "*_Total|1,700.00"]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    return harvested(statement_pdf(LINES), tmp_path_factory.mktemp("review"), "statements")


@pytest.fixture
def store(tmp_path):
    return DecisionStore(tmp_path)


def reviewer(store, name="first"):
    return Reviewer(store, spec_of("statements"), name)


def applied(records, store):
    records, notes = copy.deepcopy(records), Notes()
    apply_to_records(records, store.read(ENTRY.sha256)[0], notes)
    return records, list(notes.outcomes.values())


def test_accept_reject_and_correct(read, store):
    reviewer(store).reject(ENTRY, read[0], "paid twice")
    reviewer(store).correct(ENTRY, read[1], {"amount": "900,50", "column": None})
    reviewer(store).accept(ENTRY, read[2])
    (rent, power, total), outcomes = applied(read, store)
    assert (rent.status, rent.reason) == ("refused", "rejected in review: paid twice")
    assert values(power, "amount", "column") == [Decimal("900.50"), None]
    assert (power.trust, power.trust_cause) == ("C", "repaired")
    assert (read[2].status, total.status) == ("review", "accepted")
    assert outcomes == ["applied"] * 3


def test_later_decision_keeps_earlier_corrections(read, store):
    reviewer(store).correct(ENTRY, read[0], {"amount": 1.125})
    reviewer(store, "second").correct(ENTRY, applied(read, store)[0][0], {"label": "Lease"})
    (rent, *_), outcomes = applied(read, store)
    assert (rent.status, values(rent, "label", "amount")) == (
        "accepted",
        ["Lease", Decimal("1.125")],
    )
    assert outcomes == ["superseded by a later decision", "applied"]


def test_corrections_add_up_without_a_run_between_them(read, store):
    reviewer(store).correct(ENTRY, read[0], {"amount": 1.125})
    reviewer(store).correct(ENTRY, read[0], {"label": "Lease"})
    last = reviewer(store).accept(ENTRY, read[0], "checked")
    assert values(applied(read, store)[0][0], "label", "amount") == ["Lease", Decimal("1.125")]
    assert last.corrections == {"amount": Decimal("1.125"), "label": "Lease"}


def test_withdrawing_a_decision_lets_the_one_before_it_hold(read, store):
    first = reviewer(store).correct(ENTRY, read[0], {"label": "Lease"})
    reviewer(store).withdraw(reviewer(store).reject(ENTRY, read[0]))
    assert values(applied(read, store)[0][0], "label") == ["Lease"]
    reviewer(store, "second").withdraw(first)
    assert applied(read, store) == (read, [])


def test_accepting_what_has_since_become_a_repeat_does_not_list_its_fact_twice(read, store):
    reviewer(store).accept(ENTRY, read[1])
    later = copy.deepcopy(read)
    later[1].status, later[1].fields["amount"].flags = "refused", ["repeat"]
    records, outcomes = applied(later, store)
    assert (records[1].status, outcomes) == ("refused", ["applied"])


def test_decision_follows_its_place_when_ids_shift(read, store):
    reviewer(store).reject(ENTRY, read[0])
    shifted = copy.deepcopy(read)
    shifted[0].id, shifted[1].id = read[1].id, read[0].id
    assert [record.status for record in applied(shifted, store)[0][:2]] == ["refused", "accepted"]


def test_decision_without_its_record_or_values_is_listed(read, store):
    reviewer(store).accept(ENTRY, read[0])
    reviewer(store).accept(ENTRY, read[2])
    later = copy.deepcopy(read[1:])
    later[1].fields["amount"].value = Decimal(17)
    records, outcomes = applied(later, store)
    assert records[1].status == "review"
    assert [outcome.partition(":")[0] for outcome in outcomes] == ["unmatched"] * 2


def test_reviewers_who_disagree_unknowingly_leave_it_in_review(read, store):
    reviewer(store).accept(ENTRY, read[0])
    reviewer(store, "second").reject(ENTRY, read[0])
    disputed = applied(read, store)[0][0]
    assert (disputed.status, disputed.trust_cause) == ("review", "review:disagree")
    reviewer(store).accept(ENTRY, disputed)
    assert applied(read, store)[0][0].status == "accepted"


def test_nothing_is_lost_to_concurrency_or_a_damaged_file(read, store):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: reviewer(store, str(n)).accept(ENTRY, read[0]), range(40)))
    store.files()[0].write_text("{")
    decisions, damaged = store.read()
    assert (len(decisions), list(damaged)) == (39, store.files()[:1])


@pytest.mark.parametrize(
    ("correction", "message"),
    [
        ({"amount": "1.234"}, "may be 1234 or 1.234"),
        ({"amout": 1}, "mean `amount`"),
        ({"role": "x"}, "class"),
    ],
)
def test_unclear_correction_is_refused(read, store, correction, message):
    with pytest.raises(GleaneryError, match=message):
        reviewer(store).correct(ENTRY, read[0], correction)
    assert store.files() == []


def test_a_doubt_about_a_whole_table_is_answered_once(tmp_path, store):
    lines = ["|2024", "Sales|$ 812.3", "Costs|558.8", "Tax|61.5"]
    records = harvested(statement_pdf(lines), tmp_path, "statements")
    assert len({(record.status, record.question, record.reason) for record in records}) == 1
    assert "states no scale" in records[0].reason
    reviewer(store).reject(ENTRY, records[2])
    reviewer(store).correct(ENTRY, records[0], {"scale": 1000000, "label": "Net sales"})
    assert [(r.status, *values(r, "label", "scale")) for r in applied(records, store)[0]] == [
        ("accepted", "Net sales", 1000000),
        ("accepted", "Costs", 1000000),
        ("refused", "Tax", 1),
    ]
