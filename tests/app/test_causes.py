"""One answer settles a kind. The records come from the real readers."""

import datetime
import sqlite3
from contextlib import closing
from decimal import Decimal
from pathlib import Path

import pymupdf
import pytest
import typst
from playwright.sync_api import expect

import gleanery
from browsing import app, click, go_to, see, settle
from gleanery.extract.harvest import find_parts, harvest_document
from gleanery.extract.notes import Notes
from gleanery.extract.review.decisions import DecisionStore
from gleanery.extract.spec.load import load_spec
from gleanery.extract.tables import RecordTables
from gleanery.jobs.harvest import write_result
from gleanery.model.catalog import Catalog, Entry, create_catalog_tables, write_catalog
from gleanery.model.document import write_document
from gleanery.model.errors import GleaneryError
from gleanery.model.files import replacing, sha256_of
from gleanery.model.settings.load import load_settings
from gleanery.model.settings.recorded import as_recorded
from gleanery.parse.read import parse_file
from gleanery.ui.standing import decided
from model_server import ModelServer, completion, user_text
from record_pages import statement_pdf

ENERGY = """
vocabularies:
  parameter: {use: []}
  quantity: {demand: [Wärmeverbrauch]}
  carrier: {gas: [Erdgas], oil: [Heizöl], wood: [Holz], out:total: [Summe]}
records:
  use:
    key: [year, carrier, subject]
    read:
      quantities:
        parameters: {use: {unit: MWh, quantities: [demand]}}
        neutral: [Träger]
    fields:
      parameter: {type: class}
      value: {type: quantity, unit: MWh, required: true}
      unit: {}
      quantity: {type: class}
      year: {type: integer, required: true}
      carrier: {type: class, default: out:total}
      subject: {}
"""
TWO_TABLES = "Erdgas|77;Holz|19", "Erdgas|81;Holz|23"
DELIVERIES = """
vocabularies: {fuel: {gas: [gas], oil: [oil]}}
records:
  delivery:
    read: listing
    fields:
      litres: {type: number, labels: Litres, required: true}
      fuel: {type: class, labels: Fuel}
      day: {type: date, labels: Day}
"""


def report(*tables):
    """A table's caption, and its rows parted by `;`."""
    source = '#set text(lang: "de")\n= Bestand\n'
    for caption, rows in tables:
        cells = [row.split("|") for row in rows.split(";")]
        body = ", ".join(f"[{cell}]" for row in cells for cell in row)
        source += f"\n#figure(table(columns: {len(cells[0])}, {body}), caption: [{caption}])\n"
    return typst.compile(source.encode(), ignore_system_fonts=True, timestamp=1735689600)


def write_reports(folder):
    dated = "Wärmeverbrauch in MWh", "Träger|2020|2021;Erdgas|125|131;Tallöl|45|{}"
    undated = "Wärmeverbrauch in MWh", "Träger|Wärmeverbrauch;Erdgas|77;Holz|19"
    folder.mkdir()
    (folder / "a.pdf").write_bytes(report((dated[0], dated[1].format(48))))
    (folder / "b.pdf").write_bytes(report((dated[0], dated[1].format(52))))
    (folder / "c.pdf").write_bytes(report(undated))


def write_listing(*rows):
    Path("pdfs").mkdir()
    with pymupdf.open() as pdf:
        page = pdf.new_page()
        for number, row in enumerate(["Litres Fuel Day", *rows]):
            font = "helv" if number else "hebo"
            for x, text in zip((50, 200, 350), row.split(), strict=True):
                page.insert_text((x, 120 + 20 * number), text, fontname=font)
        pdf.save("pdfs/a.pdf")


class Project:
    """A run's results, made in this process."""

    def __init__(self, folder, corpus, **settings):
        self.overrides = {"corpus": corpus, "pdfs": "pdfs", "ocr": "never"} | settings
        self.entries, self.documents = [], []
        settings = load_settings(self.overrides)
        self.paths = settings.paths
        for pdf in sorted((folder / "pdfs").iterdir()):
            place = {"id": pdf.stem, "file": pdf.name, "path": str(pdf), "sha256": sha256_of(pdf)}
            self.entries.append(Entry(**place, pages=1))
            self.documents.append(parse_file(pdf, place["sha256"], settings))
            write_document(self.paths.document(pdf.stem), self.documents[-1])
            text = " ".join(word.text for word in self.documents[-1].page(1).words)
            (self.paths.folder(pdf.stem) / "document.md").write_text(text, "utf-8")
        write_catalog(self.paths.catalog, Catalog(entries=self.entries))
        self.run()
        self.corpus = gleanery.open(self.paths.root)
        self.review = self.corpus.review.by("ana")

    def run(self):
        settings = load_settings(self.overrides)
        self.paths.settings.write_bytes(as_recorded(settings))
        spec = load_spec(settings)
        with replacing(self.paths.records_database) as draft, closing(sqlite3.connect(draft)) as db:
            create_catalog_tables(db, Catalog(entries=self.entries))
            tables = RecordTables(db, spec.records)
            for entry, document in zip(self.entries, self.documents, strict=True):
                notes = Notes(parts=find_parts(document, spec, settings.records))
                records = harvest_document(document, spec, pdf=Path(entry.path))
                decisions = DecisionStore(settings.store).read(entry.sha256)[0]
                decided(records, spec, entry, self.paths.document(entry.id), decisions, notes)
                write_result(self.paths.folder(entry.id), records, notes)
                for record in records:
                    tables.add_record(entry, record)
            db.commit()

    def cause(self, words):
        causes = self.review.causes()
        return causes[causes["cause"].str.contains(words)].iloc[0]

    def settle(self, words, **answer):
        self.review.confirm(effects := self.review.answer(self.cause(words), **answer))
        return effects

    def accepted(self, record_type, file, *fields):
        self.run()
        rows = self.corpus.records(record_type, status="accepted", file=file)
        return rows[[*fields]].astype(object).to_numpy().tolist()


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "own").mkdir()
    return tmp_path


@pytest.fixture
def plans(folder):
    (folder / "own/spec.yaml").write_text(ENERGY, "utf-8")
    write_reports(folder / "pdfs")
    return Project(folder, "./own")


def test_a_word_is_answered_once_for_all_documents_and_can_be_undone(plans):
    assert plans.review.causes()[["values", "kind"]].to_numpy().tolist() == [
        [4, "word"],
        *[[2, "place"]] * 3,
    ]
    effects = plans.review.answer(plans.cause("Tallöl"), means={"carrier": "oil"})
    assert effects.summary == "4 values would be accepted."
    assert "carrier: out:total → oil" in effects.changes.loc[0, "change"]
    assert not Path("own/answers.yaml").exists()
    plans.review.confirm(effects)
    assert [*plans.review.causes()["values"]] == [2]
    assert plans.accepted("use", "b.pdf", "value", "carrier")[2:] == [[45, "oil"], [52, "oil"]]
    plans.review.undo_answer()
    assert plans.accepted("use", "b.pdf", "carrier") == [["gas"], ["gas"]]


def test_the_preview_shows_what_an_answer_does_to_accepted_values(plans):
    effects = plans.review.answer(plans.cause("Tallöl"), means={"carrier": "gas"})
    assert "4 values accepted already would change" in effects.summary
    assert effects.changes.loc[0, ["before", "after"]].tolist() == ["accepted", "review"]


def test_a_table_gets_its_year_and_scale_and_a_lacking_year_is_not_waved_through(plans):
    assert plans.review.answer(plans.cause("c.pdf")).summary == "2 values would still wait."
    plans.settle("c.pdf", values={"year": "2019"}, times=1000)
    assert "c.pdf" not in " ".join(plans.review.causes()["cause"])
    assert plans.accepted("use", "c.pdf", "value", "year", "trust") == [
        [77000, 2019, "C"],
        [19000, 2019, "C"],
    ]
    plans.review.undo_answer()
    assert plans.cause("c.pdf")["values"] == 2


def test_an_answer_holds_for_its_column_and_yields_to_a_decision(plans):
    rows = plans.corpus.records("use", status="review", file="b.pdf")
    plans.review.correct(rows.iloc[0], {"carrier": "oil"})
    plans.review.confirm(plans.review.answer(plans.cause("a.pdf"), column="2021", refuse=True))
    assert plans.cause("a.pdf")["values"] == 1
    plans.settle("a.pdf")
    assert plans.accepted("use", "a.pdf", "value", "subject")[2:] == [[45, "Tallöl"]]
    Path("own/answers.yaml").write_text(
        Path("own/answers.yaml")
        .read_text("utf-8")
        .replace(plans.entries[0].sha256[:16], plans.entries[1].sha256[:16])
        .replace('column: "2021"', "note: all"),
        "utf-8",
    )
    assert [45, "oil"] in plans.accepted("use", "b.pdf", "value", "carrier")


def test_unknown_words_can_be_idle_in_one_table_and_leave_no_fact_twice(folder):
    merging = ENERGY.replace("    read:", "    repeats: merge\n    read:")
    Path("own/spec.yaml").write_text(merging, "utf-8")
    Path("pdfs").mkdir()
    tables = "Träger|2021;Erdgas Xylo|12;Holz Xylo|45", "Träger|2020;Erdgas|12;Heizöl|7"
    Path("pdfs/a.pdf").write_bytes(report(*(("Wärmeverbrauch in MWh", rows) for rows in tables)))
    project = Project(folder, "./own")
    effects = project.settle("a.pdf", narrows=False, values={"year": 2020})
    assert effects.summary == "1 value would be accepted, 1 value would be refused."
    assert sorted(project.accepted("use", "a.pdf", "value", "carrier")) == [
        [7, "oil"],
        [12, "gas"],
        [45, "wood"],
    ]
    assert project.corpus.records("use", status="accepted")["subject"].isna().all()


def test_a_doubt_about_a_single_value_is_settled_only_if_the_answer_names_it(folder):
    Path("own/spec.yaml").write_text(ENERGY, "utf-8")
    Path("pdfs").mkdir()
    rows = "Träger|2020;Erdgas Xylo|12;Holz Xylo|40–45"
    Path("pdfs/a.pdf").write_bytes(report(("Wärmeverbrauch in MWh", rows)))
    project = Project(folder, "./own")
    cause = project.cause("a.pdf")
    assert project.review.answer(cause).summary.endswith("1 value would still wait.")
    assert project.settle("a.pdf", doubts=cause["doubts"]).summary == "2 values would be accepted."


def test_the_heads_of_a_table_tell_apart_what_was_read_as_one_fact(folder):
    Path("own/spec.yaml").write_text(ENERGY, "utf-8")
    Path("pdfs").mkdir()
    rows = "Träger|Wärmeverbrauch;Heizöl|120;Holz|45"
    Path("pdfs/a.pdf").write_bytes(report(("Wärmeverbrauch in MWh", rows)))
    project = Project(folder, "./own")
    values = {"year": 2020, "carrier": "out:total"}
    alike = project.review.answer(project.cause("a.pdf"), values=values)
    assert alike.summary == "2 values would still wait."
    project.settle("a.pdf", values=values, apart="subject")
    assert project.accepted("use", "a.pdf", "value", "subject") == [[120, "Heizöl"], [45, "Holz"]]


def test_values_in_conflict_are_one_cause(folder):
    Path("own/spec.yaml").write_text(DELIVERIES.replace("    read:", "    key: [fuel]\n    read:"))
    write_listing("120 gas 13/4/2024", "85 gas 15/4/2024", "60 oil 16/4/2024")
    project = Project(folder, "./own")
    assert project.settle("different values", refuse=True).summary == "2 values would be refused."
    assert project.accepted("delivery", "a.pdf", "litres") == [[60]]


def test_a_column_in_thousands_is_so_for_its_accepted_values_too(plans):
    effects = plans.settle("a.pdf", column="2021", times=1000)
    assert effects.summary == (
        "1 value would be accepted, 1 value would still wait, "
        "1 value accepted already would change."
    )
    assert plans.accepted("use", "a.pdf", "year", "value") == [
        [2020, 125],
        [2021, 131000],
        [2021, 48000],
    ]
    assert plans.accepted("use", "b.pdf", "value") == [[125], [131]]


def test_an_answer_follows_its_table_when_a_new_parse_numbers_it_otherwise(folder):
    Path("own/spec.yaml").write_text(ENERGY, "utf-8")
    Path("pdfs").mkdir()
    tables = [("Wärmeverbrauch in MWh", f"Träger|Wärmeverbrauch;{rows}") for rows in TWO_TABLES]
    Path("pdfs/a.pdf").write_bytes(report(*tables))
    project = Project(folder, "./own")
    first, second = (cause.partition(" on page")[0] for cause in project.review.causes()["cause"])
    project.settle(first, values={"year": 2019})
    path = Path("own/answers.yaml")
    path.write_text(path.read_text("utf-8").replace(first, second), "utf-8")
    assert project.accepted("use", "a.pdf", "value") == [[77], [19]]


def test_a_value_that_an_answer_frees_is_compared_with_the_accepted_ones(plans):
    values = {"carrier": "gas", "subject": None}
    effects = plans.review.answer(plans.cause("a.pdf"), values=values)
    assert effects.summary == "2 values would still wait, 2 values accepted already would change."


def test_comments_and_edits_outlast_answers_and_their_undoing(plans):
    path = Path("own/answers.yaml")
    first = "  # Asked the town hall.\n  - {record: use, word: Pech, means: {}}\n"
    written = f"# Ours.\nanswers:\n{first}  # Keep!\n  - record: use  # sure\n    word: 'No'\n"
    path.write_text(written := f"{written}    means: {{carrier: wood}}\n")
    plans.settle("Tallöl", means={"subject": "No"})
    assert path.read_text("utf-8") == written + (
        '  - record: use\n    word: Tallöl\n    means: {subject: "No"}\n'
        f"    by: ana\n    date: {datetime.date.today()}\n"
    )
    plans.review.undo_answer()
    assert path.read_text() == written
    plans.review.undo_answer(0)
    assert path.read_text() == written.replace(first, "  # Asked the town hall.\n")
    plans.review.undo_answer()
    plans.settle("Tallöl", means={})
    assert all(text in path.read_text("utf-8") for text in ("# Ours.", "# Keep!", "Tallöl"))


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ("{record: uses, word: x, means: {}}", "line 2: there is no record type `uses`"),
        ("{record: use, word: x, means: {carrier: oyl}}", "no class `oyl`. Did you mean `oil`"),
        ("{record: use, word: x}", "needs `means`"),
        ("{record: use, word: x, means: {}, times: 5}", "has no `times`"),
        ("{record: use, file: a, sha256: abcdefabcdef, doubts: x, values: {year: soon}}", "soon"),
    ],
)
def test_a_faulty_answer_is_named(folder, answer, message):
    Path("own/spec.yaml").write_text(ENERGY, "utf-8")
    Path("own/answers.yaml").write_text(f"answers:\n  - {answer}\n")
    with pytest.raises(GleaneryError, match=message):
        load_spec(load_settings({"corpus": "./own"}))


def test_the_scale_of_a_statement_goes_into_the_projects_copy_of_a_shipped_corpus(folder):
    Path("pdfs").mkdir()
    statement_pdf(["|2024", "Sales|$ 812.3", "Costs|558.8", "Tax|61.5"]).save("pdfs/a.pdf")
    project = Project(folder, "statements")
    project.settle("states no scale", times=1000)
    assert "times: 1000" in Path("config/corpora/statements/answers.yaml").read_text("utf-8")
    assert project.review.causes().empty
    assert project.accepted("statement_line", "a.pdf", "amount", "scale")[0] == [812.3, 1000]


def test_a_listing_learns_a_spelling_and_the_order_of_its_dates(folder):
    Path("own/spec.yaml").write_text(DELIVERIES)
    write_listing("120 gas 3/4/2024", "85 diesel 5/4/2024", "60 Diesel 6/4/2024")
    project = Project(folder, "./own")
    assert [*project.review.causes()["values"]] == [3, 2]
    word = project.review.answer(project.cause("diesel"), means={"fuel": "oil"})
    order = project.settle("day and month", day_first=True)
    assert order.summary == "1 value would be accepted, 2 values would still wait."
    project.review.confirm(word)
    assert project.accepted("delivery", "a.pdf", "litres", "fuel", "day")[2] == [
        Decimal(60),
        "oil",
        datetime.datetime(2024, 4, 6),
    ]


def test_a_model_suggests_and_answers_nothing(plans):
    with ModelServer(lambda _: completion({"meanings": ["5", "1"]})) as server:
        plans.overrides |= {"llm_url": server.url, "llm_model": "any"}
        plans.paths.settings.write_bytes(as_recorded(load_settings(plans.overrides)))
        assert plans.review.suggest(plans.cause("Tallöl")) == [{"carrier": "oil"}, {}]
    assert "Erdgas 125 131 Tallöl" in user_text(server.bodies[0])

    def vectors(body):
        rows = ([1.0, 0.0] if text.endswith("öl") else [0.0, 1.0] for text in body["input"])
        data = [{"index": number, "embedding": row} for number, row in enumerate(rows)]
        return {"data": data, "usage": {"prompt_tokens": 1, "total_tokens": 1}}

    with ModelServer(vectors) as server:
        role = {"provider": "openai_compatible", "url": server.url, "model": "any"}
        embedding = load_settings({"corpus": "./own", "models.embedding": role})
        plans.paths.settings.write_bytes(as_recorded(embedding))
        assert plans.review.suggest(plans.cause("Tallöl"))[0] == {"carrier": "oil"}
    assert not Path("own/answers.yaml").exists()


def choose(page, name, option):
    settle(page)
    page.get_by_role("combobox", name=name).click()
    page.get_by_role("option", name=option).click()


@pytest.mark.system
def test_answers_are_given_in_a_browser_and_reach_the_tables(browser, plans, folder):
    write_catalog(plans.paths.inputs, Catalog(entries=plans.entries))
    with app(browser, folder) as page:
        go_to(page, "Review")
        see(page, "4 values wait on the word “Tallöl”")
        click(page, "Answer once")
        choose(page, "What does it mean?", "carrier: oil")
        click(page, "Show what would change")
        see(page, "4 values would be accepted")
        click(page, "Confirm")
        see(page, "2 values wait on table")
        choose(page, "Your answer", "in thousands")
        click(page, "Show what would change")
        see(page, "value: 77 → 77000")
        click(page, "Change the answer")
        choose(page, "Your answer", "no such records")
        click(page, "Show what would change")
        see(page, "2 values would be refused")
        click(page, "Confirm")
        page.get_by_text("2 answers in the corpus").click()
        click(page, "Undo")
        choose(page, "Your answer", "another value")
        choose(page, "Fields", "year")
        page.keyboard.press("Escape")
        page.get_by_role("textbox", name="year").fill("2019")
        page.keyboard.press("Enter")
        click(page, "Show what would change")
        click(page, "Confirm")
        click(page, "Update the tables")
        page.get_by_role("progressbar").wait_for()
        expect(page.get_by_role("progressbar")).to_have_count(0)
        see(page, "No value waits")
    rows = plans.corpus.records("use")
    assert (len(rows), set(rows["status"])) == (10, {"accepted"})
    assert rows[["value", "year"]].to_numpy().tolist()[-1] == [19, 2019]
