import json

import pytest
from click.testing import CliRunner
from hypothesis import example, given, settings
from hypothesis import strategies as st

from gleanery.index.search import Searcher
from gleanery.model.box import Box
from gleanery.model.errors import GleaneryError
from gleanery.ui.cli import main
from index_builder import SMALL_MODEL, Results, document, model_named

PLAN = document(
    "Die Haushalte verbrauchten 1.243 GWh Erdgas, also 62,4 Prozent.",
    "Der Ausbau der Fernwärmenetze beginnt am 3.2.2025 in der Südstraße.",
    "Die Kosten der Sanierung trägt die Stadt mit 624 Euro.",
    ["# Verkehr", [["Antrieb", "Fahrzeugbestand"], ["Diesel", "512"]]],
    language="de",
)
REPORT = document(
    "The company leases its offices and warehouses.",
    "Physicians treated the wounded after the storm.",
    ["Dividends were paid twice.", "# Outlook", "Dividends will rise."],
)
OLD_REPORT = document("Dividends were not paid.")
ENTRIES = {
    "plan": {"file": "süd/Plan.pdf", "metadata": {"town": "Köln", "year": 2024}},
    "report": {"metadata": {"town": "Bonn", "year": 2023}, "group_key": "acme"},
    "old": {"file": "2022/report.pdf", "is_current": False, "group_key": "acme"},
}


DOCUMENTS = {"plan": PLAN, "report": REPORT, "old": OLD_REPORT}


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    return Results(tmp_path_factory.mktemp("Wärme #1?")).index(DOCUMENTS, model_named(), ENTRIES)


@pytest.fixture
def with_meaning(tmp_path):
    return Results(tmp_path).index(DOCUMENTS, model_named(SMALL_MODEL), ENTRIES)


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("Haushalt", ("plan", 1)),
        ("leasing an office", ("report", 1)),
        ("Gas", ("plan", 1)),
        ("Netz", ("plan", 2)),
        ("Fernwaerme", ("plan", 2)),
        ("SÜDSTRASSE", ("plan", 2)),
        ("Su\u0308dstraße", ("plan", 2)),
        ("Sanierungskosten", ("plan", 3)),
        ("62.4", ("plan", 1)),
        ("2025", ("plan", 2)),
        ("1243", ("plan", 1)),
        ("1.243", ("plan", 1)),
        ("Fahrzeugbestand", ("plan", 4)),
        ("Verkehr", ("plan", 4)),
        ("ofﬁces", ("report", 1)),
    ],
)
def test_words_are_found_in_other_forms(results, query, expected):
    assert results.found(query, mode="words") == [expected]


def test_hit_points_at_its_passage_and_a_page_is_listed_once(results):
    (hit,) = results.searcher.search("will dividends rise", mode="words")
    assert (hit.file, hit.page, hit.box) == ("report.pdf", 3, Box(50, 250, 500, 320))
    assert (hit.heading, hit.text) == ("Outlook", "Dividends will rise.")


@pytest.mark.system
def test_default_finds_what_shares_no_word_and_what_has_no_meaning(with_meaning):
    assert with_meaning.found("doctors helping injured people", mode="words") == []
    assert with_meaning.found("doctors helping injured people")[0] == ("report", 2)
    assert with_meaning.found("512")[0] == ("plan", 4)


@pytest.mark.system
def test_nearest_pages_of_an_unanswerable_query_are_not_relevant(with_meaning):
    hits = with_meaning.searcher.search("how to bake a chocolate cake")
    assert [hit.relevant for hit in hits] == [False] * 5
    assert with_meaning.searcher.search("does the firm rent its office space")[0].relevant


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        ({}, {"plan", "report"}),
        ({"editions": "all"}, {"plan", "report", "old"}),
        ({"file": "report.pdf"}, {"report"}),
        ({"file": "2022/report.pdf"}, {"old"}),
        ({"file": "plan.PDF"}, {"plan"}),
        ({"file": ["plan", "old"]}, {"plan", "old"}),
        ({"where": {"Town": "köln"}}, {"plan"}),
        ({"where": {"year": ["2023", 2024.0]}}, {"plan", "report"}),
        ({"where": {"year": 2023, "town": "Köln"}}, set()),
        ({"where": {"group_key": "acme"}, "editions": "all"}, {"report", "old"}),
        ({"kinds": "table_text"}, {"plan"}),
    ],
)
def test_filters_choose_documents(results, filters, expected):
    assert {name for name, _ in results.found("dividends", top=50, **filters)} == expected


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"file": "plam.pdf"}, "Did you mean `plan.pdf`"),
        ({"file": "REPORT.pdf"}, "could be any of report.pdf, 2022/report.pdf"),
        ({"where": {"twon": "Bonn"}}, "Did you mean `town`"),
        ({"kinds": ["tables"]}, "Did you mean `table_text`"),
        ({"editions": "old"}, "current or all"),
        ({"mode": "fuzzy"}, "one of default, words, vectors"),
        ({"top": 0}, "1 or more"),
        ({"query": "word " * 500}, "at most 2,000 characters"),
    ],
)
def test_wrong_option_is_named(results, options, message):
    with pytest.raises(GleaneryError, match=message):
        results.searcher.search(**{"query": "dividends"} | options)


@settings(max_examples=25)
@given(st.text(max_size=40))
@example('" OR NEAR( terms:* -^ AND')
@example("'; DROP TABLE passages; --\0\ud83d")
def test_any_text_is_only_text(results, noise):
    assert ("report", 1) in results.found(f"{noise} warehouses", mode="words", top=50)
    assert all(0 <= hit.score <= 1 for hit in results.searcher.search(noise))


@pytest.mark.system
def test_name_of_a_document_chooses_it_but_not_the_page(tmp_path):
    praise = [f"Acme is proud of Acme's people in region {n}. Acme pays well." for n in range(5)]
    leases = "Future lease payments for offices fall due as follows."
    documents = {"other": document(leases), "z": document("Acme Inc.", *praise, leases)}
    results = Results(tmp_path).index(documents, model_named(SMALL_MODEL))
    assert results.found("How much rent does Acme owe?", mode="vectors")[0] == ("z", 7)
    assert results.found("Acme")[0] != ("z", 7)


def test_folder_without_an_index_says_what_to_build(tmp_path):
    with pytest.raises(GleaneryError, match="has no index yet"):
        Searcher(tmp_path).search("anything")


def test_command_prints_pages_or_json(results):
    results.paths.inputs.touch()
    arguments = ["search", "--results", str(results.paths.root)]
    shown = CliRunner().invoke(main, [*arguments, "leased", "offices", "--top", "1"])
    assert shown.output.startswith("report.pdf, page 1  box [50, 50, 500, 120]")
    lines = CliRunner().invoke(main, [*arguments, "Erdgas", "--where", "town=Köln", "--json"])
    assert json.loads(lines.stdout.splitlines()[0])["box"] == [50, 50, 500, 120]
    nothing = CliRunner().invoke(main, [*arguments, "chocolate", "--mode", "words"])
    assert nothing.output == "Nothing in the corpus seems to be about that.\n"
