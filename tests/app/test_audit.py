import csv
from collections import Counter
from fractions import Fraction
from math import comb

import openpyxl
import pytest
from click.testing import CliRunner
from msgspec.structs import replace

import gleanery
from gleanery.model.catalog import write_catalog
from gleanery.model.errors import GleaneryError
from gleanery.ui.audit.figure import figures
from gleanery.ui.audit.interval import wrong_in_population
from gleanery.ui.audit.sample import draw
from gleanery.ui.cli import main
from gleanery.ui.reports.overview import error_rates
from gleanery.ui.results import Results
from gleanery.ui.standing import Standing


@pytest.mark.parametrize(
    ("wrong", "sample", "percents"),
    [(0, 100, (0, 3.62)), (2, 100, (0.24, 7.04)), (5, 10, (18.71, 81.29)), (0, 400, (0, 0.92))],
)
def test_in_a_large_population_the_interval_is_that_of_clopper_and_pearson(wrong, sample, percents):
    counts = wrong_in_population(wrong, sample, 10**7)
    assert [count / 10**5 for count in counts] == pytest.approx(percents, abs=0.006)


@pytest.mark.parametrize(("sample", "population"), [(1, 9), (10, 40), (39, 40), (40, 40)])
def test_the_interval_covers_every_true_count_at_least_95_times_in_100(sample, population):
    intervals = [wrong_in_population(wrong, sample, population) for wrong in range(sample + 1)]
    for true in range(population + 1):
        covering = sum(
            comb(true, wrong) * comb(population - true, sample - wrong)
            for wrong, (least, most) in enumerate(intervals)
            if least <= true <= most
        )
        assert Fraction(covering, comb(population, sample)) >= Fraction(95, 100)
    assert all(most - least <= population - sample for least, most in intervals)


@pytest.fixture
def fees(run):
    fees = [run.fee(chr(ord("a") + n), str(n), status="accepted") for n in range(20)]
    run.harvest(*fees, run.fee("y"), run.fee("z", status="refused"))
    write_catalog(run.paths.inputs, run.catalog)
    return fees


@pytest.fixture
def standing(run, fees):
    return Standing(Results(run.paths.root), run.store)


def drawn(standing, size=4, seed=None):
    return [one.record for one in draw(standing, "fee", size, seed).drawn]


def counts(standing):
    (figure,) = figures(standing)
    return figure.right, figure.wrong, figure.unchecked, figure.changed_since


def test_each_accepted_record_has_the_same_chance_and_no_other_has_any(standing, fees):
    times = Counter(record.id for seed in range(60) for record in drawn(standing, 10, seed))
    assert times.keys() == {fee.id for fee in fees}
    assert 18 <= min(times.values()) <= max(times.values()) <= 42


def test_a_seed_gives_one_sample_in_any_order_and_is_used_once(run, standing, fees, tmp_path):
    first = drawn(standing, seed=7)
    with pytest.raises(GleaneryError, match="Seed 7 has drawn"):
        drawn(standing, seed=7)
    run.harvest(*reversed(fees))
    assert drawn(Standing(standing.results, type(run.store)(tmp_path)), seed=7) == first


def test_an_error_stays_one_after_its_correction_is_applied_and_accepted(run, standing, fees):
    a, b, c, d = drawn(standing)
    run.reviewer().correct(run.new, a, {"amount": 99})
    run.reviewer().reject(run.new, b)
    run.reviewer().accept(run.new, c)
    run.reviewer().correct(run.new, d, {"fuel": "gas"})
    run.harvest(*fees)
    run.reviewer("second").accept(run.new, standing.results.record("new", a.id))
    assert counts(standing) == (2, 2, 0, 0)
    (_, stated) = error_rates(str(run.paths.root))
    assert (
        "From the 20 accepted records of the type fee in 1 document, 4 were drawn at random "
        "without replacement (seed 1)"
    ) in stated.data
    assert "of 50.0% (exact hypergeometric 95% confidence interval: 10.0% to 90.0%)" in stated.data


def test_unchecked_disputed_and_withdrawn_records_may_each_be_wrong(run, standing, fees):
    for fee in fees:
        run.reviewer().accept(run.new, fee)
    run.harvest(*fees)
    a, b, c, _ = drawn(standing)
    assert counts(standing) == (0, 0, 4, 0)
    run.reviewer().accept(run.new, a)
    run.reviewer().withdraw(run.reviewer().accept(run.new, b))
    run.reviewer().reject(run.new, c)
    run.reviewer("second").accept(run.new, c)
    (figure,) = figures(standing)
    assert (figure.right, figure.unchecked, figure.error_rate) == (1, 3, None)
    assert (figure.low, figure.high) == (0, Fraction(19, 20))
    assert "The audit is incomplete" in figure.paragraph


def test_a_run_that_changes_values_dates_the_figure_and_improves_it_by_nothing(run, standing, fees):
    a, b, c, _ = drawn(standing)
    run.reviewer().correct(run.new, a, {"amount": 99})
    run.reviewer().accept(run.new, b)
    reread = {fee.id: run.fee(fee.id, "99", status="accepted") for fee in (a, c)}
    run.harvest(
        *(reread.get(fee.id, fee) for fee in fees), replace(run.fee("y"), status="accepted")
    )
    assert counts(standing) == (1, 1, 2, 2)
    run.reviewer().accept(run.new, reread[c.id])
    assert counts(standing)[:3] == (1, 1, 2)
    assert "describes an earlier state" in figures(standing)[0].paragraph
    drawn(standing)
    assert counts(standing) == (0, 0, 4, 0)
    assert "It follows 1 earlier sample" in figures(standing)[0].paragraph


def audit(run, *options):
    words = ["audit", "--results", run.paths.root, *options]
    return CliRunner().invoke(main, [*map(str, words)]).output


def test_a_sample_is_checked_in_a_workbook(run, standing, tmp_path):
    sheet = tmp_path / "audit.xlsx"
    assert "Drew 3 of 20" in audit(run, "--size", 3, "--sheet", sheet)
    assert "exists, and may hold verdicts" in audit(run, "--sheet", sheet)
    assert "--new draws another" in audit(run, "--size", 5)
    workbook = openpyxl.load_workbook(sheet)
    for cell, verdict in (("F2", "Right"), ("F3", "wrong "), ("F4", "right")):
        workbook.active[cell] = verdict
    workbook.save(sheet)
    assert "1 was wrong, an error rate of 33.3%" in audit(run, "--verdicts", sheet)
    assert "Stored 0 new verdicts" in audit(run, "--verdicts", sheet)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("{sample}/2;ok", "line 3: a verdict is right, wrong or empty"),
        ("fee/0123abcd/2;right", "in none of the latest samples"),
        ("{sample}/1;wrong", "has two verdicts"),
    ],
)
def test_a_faulty_sheet_stores_nothing(run, standing, tmp_path, line, message):
    audit(run, "--sheet", sheet := tmp_path / "audit.csv")
    rows = [*csv.DictReader(sheet.read_text("utf-8-sig").splitlines())]
    assert len(rows) == 20
    sample = rows[0]["item"].removesuffix("/1")
    sheet.write_text(f"item;verdict\n{sample}/1;right\n{line.format(sample=sample)}\n")
    assert message in audit(run, "--verdicts", sheet)
    assert run.store.files() == []


def test_a_sample_is_checked_in_a_notebook(run, fees):
    review = gleanery.open(run.paths.root).review
    rows = review.sample("fee", 2)
    review.accept(rows.iloc[0])
    review.reject(rows.iloc[1])
    assert [*review.sample("fee")["verdict"]] == ["right", "wrong"]
    assert review.error_rates().loc[0, "error_rate"] == 0.5
    review.withdraw(rows.iloc[1])
    assert [*review.sample("fee")["verdict"]] == ["right", "open"]
