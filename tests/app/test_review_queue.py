import pytest

from gleanery.model.record import Part
from gleanery.ui.app.outcomes import WAITING, describe, outcomes, unapplied
from gleanery.ui.app.review_queue import HOLD_SECONDS, ReviewQueue, among, neighbour
from gleanery.ui.results import Results
from gleanery.ui.standing import Standing


@pytest.fixture
def clock():
    return [0.0]


@pytest.fixture
def queue(run, clock):
    return ReviewQueue(Standing(Results(run.paths.root), run.store), lambda: clock[0])


def names(items):
    return [item.key.removeprefix("new/").removesuffix("-bill.pdf") for item in items]


def test_parts_come_first_and_then_the_least_certain_records(run, queue):
    run.harvest(
        run.fee("a"),
        run.fee("b", confidence=0.4),
        run.fee("c", trust="C"),
        run.fee("d", status="accepted", confidence=0.1),
        run.fee("e", status="refused", confidence=0.1),
        Part("bill", 1, 2),
        run.doubtful_part(3, 3, 0.6),
        run.doubtful_part(4, 4, 0.5),
    )
    assert names(queue.waiting()) == ["0004-0004", "0003-0003", "b", "c", "a"]


def test_a_decided_record_leaves_at_once_and_stays_away_after_the_run(run, queue):
    records = [run.fee(name) for name in "abcd"]
    run.harvest(*records, old=records[:1])
    run.reviewer().accept(run.new, records[0])
    run.reviewer().reject(run.new, records[1])
    run.reviewer().correct(run.new, records[2], {"amount": "2.25"})
    assert names(queue.waiting()) == ["d", "old/a"]
    run.harvest(*records, old=records[:1])
    assert names(queue.waiting()) == ["d", "old/a"]


def test_a_record_that_reads_differently_since_it_was_accepted_comes_back(run, queue):
    run.reviewer().accept(run.new, run.fee("a", "1.50"))
    run.harvest(run.fee("a", "7.50"))
    (item,) = queue.waiting()
    assert "reads differently" in item.subject.reason
    run.reviewer().accept(run.new, item.subject)
    assert queue.waiting() == []


def test_a_dispute_comes_back_until_somebody_settles_it(run, queue):
    run.harvest(record := run.fee("a", reason="smudged"))
    (item,) = queue.waiting()
    run.reviewer("first").accept(run.new, record)
    run.reviewer("second").reject(run.new, record)
    assert [decision.reviewer for decision in queue.decisions_on(item)] == ["first", "second"]
    assert queue.waiting()[0].subject.reason == "reviewers disagree; smudged"
    run.harvest(record)
    (item,) = queue.waiting()
    assert (item.subject.reason, len(queue.decisions_on(item))) == (
        "reviewers disagree; smudged",
        2,
    )
    run.reviewer("first").reject(run.new, item.subject)
    assert queue.waiting() == []


def test_a_decided_part_hides_what_is_on_its_pages_until_they_are_read_again(run, queue):
    records = [run.fee("a", page=2), run.fee("b", page=4)]
    run.harvest(run.doubtful_part(1, 1), run.doubtful_part(2, 3), run.doubtful_part(4, 4), *records)
    decision = run.reviewer().set_part(run.new, run.document, "bill", 1, 2)
    assert names(queue.waiting()) == ["0004-0004", "b"]
    run.harvest(decision.part, run.doubtful_part(3, 4), *records)
    assert names(queue.waiting()) == ["0003-0004", "a", "b"]


def test_a_superseded_decision_hides_no_part(run, queue):
    run.reviewer().set_part(run.new, run.document, "bill", 1, 4)
    later = run.reviewer().set_part(run.new, run.document, None, 1, 2)
    run.harvest(later.part, run.doubtful_part(3, 4))
    assert names(queue.waiting()) == ["0003-0004"]


def test_reviewers_are_offered_different_items_while_they_are_at_work(run, queue, clock):
    run.harvest(*map(run.fee, "abc"))
    items = queue.waiting()
    offers = [queue.offer(items, name) for name in ("first", "second", "first", "third", "fourth")]
    assert names(offers) == ["a", "b", "a", "c", "a"]
    assert queue.offer(items, "second", wanted="new/c") == items[2]
    clock[0] += HOLD_SECONDS
    assert queue.offer(items, "third") == items[0]


def test_skipped_items_come_again_at_the_end(run, queue):
    run.harvest(*map(run.fee, "abc"))
    a, b, c = items = queue.waiting()
    assert queue.offer([a, c], "first", start=neighbour(items, b, 1)) == c
    assert neighbour(items, c, 1) == a.key


def test_the_queue_is_narrowed_by_document_and_kind(run, queue):
    run.harvest(run.fee("a"), run.doubtful_part(1, 4), old=[run.fee("b")])
    assert names(among(queue.waiting(), [run.old], [])) == ["old/b"]
    assert names(among(queue.waiting(), [run.old, run.new], ["parts"])) == ["0001-0004"]


def test_unmatched_and_damaged_decisions_are_listed_first(run, queue):
    gone = run.reviewer().correct(run.new, run.fee("a"), {"amount": "2.25"}, "smudged")
    (run.paths.root / "decisions.csv").write_text(f"id,outcome\n{gone.id},unmatched: gone\n")
    run.reviewer().accept(run.new, run.fee("b"))
    (run.store.files()[0].parent / "cut.record.json").write_text("{")
    found = outcomes(queue.standing)
    assert [o.text.partition(":")[0] for o in found] == ["unmatched", "unreadable", WAITING]
    assert [o.needs_attention for o in found] == [True, True, False]
    assert describe(gone) == "first corrected fee on page 1 of new.pdf (amount: 2.25, smudged)"


def test_records_that_share_a_question_wait_as_one(run, queue):
    records = [*(run.fee(name, question="scale") for name in "abc"), run.fee("d")]
    run.harvest(*records)
    assert names(queue.waiting()) == ["a", "d"]
    run.reviewer().reject(run.new, records[0])
    assert names(queue.waiting()) == ["b", "d"]
    run.reviewer().accept(run.new, records[1])
    assert names(queue.waiting()) == ["d"]


def test_a_record_that_is_decided_alone_leaves_the_others_of_its_question(run, queue):
    run.harvest(*(run.fee(name, question="scale") for name in "abc"))
    (first,) = queue.waiting()
    assert [record.id for record in queue.settled_with(first)] == ["b", "c"]
    assert queue.settled_with(first.alone()) == []
    run.reviewer().accept(run.new, first.alone().subject)
    assert names(queue.undecided()) == ["b", "c"]


def test_a_withdrawn_decision_returns_its_record_as_it_was_read_even_after_a_run(run, queue):
    run.harvest(record := run.fee("a"))
    decision = run.reviewer().correct(run.new, record, {"amount": "2.25"})
    assert unapplied(queue.standing) == 1
    run.harvest(record)
    assert (queue.waiting(), unapplied(queue.standing)) == ([], 0)
    run.reviewer("second").withdraw(decision)
    assert [item.subject for item in queue.waiting()] == [record]
    assert [outcome.text for outcome in outcomes(queue.standing)] == ["withdrawn: by second"]
    assert unapplied(queue.standing) == 1
    run.harvest(record)
    assert ([item.subject for item in queue.waiting()], unapplied(queue.standing)) == ([record], 0)


def test_a_closed_tab_holds_nothing(run, queue):
    queue = ReviewQueue(queue.standing, is_open=lambda tab: tab != "closed")
    run.harvest(*map(run.fee, "ab"))
    offers = [queue.offer(queue.waiting(), tab) for tab in ("closed", "reloaded")]
    assert names(offers) == ["a", "a"]
