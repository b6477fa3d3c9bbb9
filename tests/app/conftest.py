import copy
import shutil
import sqlite3
from contextlib import closing
from decimal import Decimal

import pymupdf
import pytest

from browsing import chromium
from gleanery.extract.notes import Notes
from gleanery.extract.review.apply import apply_to_records
from gleanery.extract.review.decide import Reviewer
from gleanery.extract.review.decisions import DecisionStore, withdrawals
from gleanery.extract.spec.load import load_spec
from gleanery.extract.tables import RecordTables
from gleanery.jobs.harvest import write_result
from gleanery.model.box import Box
from gleanery.model.catalog import Catalog, Entry, create_catalog_tables, write_catalog
from gleanery.model.document import write_document
from gleanery.model.files import replacing, sha256_of, write_csv
from gleanery.model.record import Evidence, Field, Part, Record
from gleanery.model.settings.load import load_settings
from gleanery.parse.read import parse_file

SPEC = """
documents:
  bill: {titles: [Bill]}
vocabularies:
  fuel: {gas: [gas], oil: [oil]}
records:
  fee:
    read: form
    fields:
      amount: {type: money}
      fuel: {type: class}
"""


class Run:
    """A results folder with records of the test's choice, and two editions of a 4-page file."""

    def __init__(self, folder):
        (folder / "spec.yaml").write_text(SPEC)
        places = {"results": folder / "results", "store": folder / "store", "corpus": folder}
        self.settings = load_settings({key: str(path) for key, path in places.items()})
        self.paths, self.store = self.settings.paths, DecisionStore(self.settings.store)
        self.spec = load_spec(self.settings)
        self.new = self._entry(folder, "new", metadata={"town": "Ely"})
        self.old = self._entry(folder, "old", metadata={"town": "Rye"}, is_current=False)
        self.catalog = Catalog(entries=[self.new, self.old])
        write_catalog(self.paths.catalog, self.catalog)
        self.paths.settings.write_text(self.settings.model_dump_json(by_alias=True))

    def _entry(self, folder, name, **facts):
        path = folder / f"{name}.pdf"
        with pymupdf.open() as pdf:
            for _ in range(4):
                pdf.new_page().insert_text((72, 72), f"Bill {name}")
            pdf.save(path)
        sha256 = sha256_of(path)
        self.document = parse_file(path, sha256, self.settings)
        write_document(self.paths.document(name), self.document)
        return Entry(id=name, file=path.name, path=str(path), sha256=sha256, pages=4, **facts)

    @staticmethod
    def fee(name, amount="1.50", *, page=1, fuel="gas", **facts):
        top = 20 * (ord(name[0]) - ord("a") + 1)
        evidence = Evidence(page, Box(72, top, 100, top + 10), amount, "text")
        fields = {"amount": Field("read", Decimal(amount), evidence=[evidence])}
        fields["fuel"] = Field("derived", fuel)
        return Record(id=name, type="fee", fields=fields, **{"trust": "A"} | facts)

    @staticmethod
    def doubtful_part(first, last, confidence=0.5):
        return Part("bill", first, last, confidence, needs_review=True)

    def reviewer(self, name="first"):
        return Reviewer(self.store, self.spec, name)

    def harvest(self, *found, old=()):
        """Write the tables, with the stored decisions applied to the records."""
        outcomes = {}
        with replacing(self.paths.records_database) as draft, closing(sqlite3.connect(draft)) as db:
            create_catalog_tables(db, self.catalog)
            tables = RecordTables(db, self.spec.records)
            for entry, items in ((self.new, found), (self.old, old)):
                records = [copy.deepcopy(item) for item in items if isinstance(item, Record)]
                notes = Notes()
                apply_to_records(records, self.store.read(entry.sha256)[0], notes)
                write_result(self.paths.folder(entry.id), records, notes)
                outcomes |= notes.outcomes
                tables.add_parts(entry, [item for item in items if isinstance(item, Part)])
                for record in records:
                    tables.add_record(entry, record)
            db.commit()
        outcomes |= withdrawals(self.store.history()[0])
        write_csv(self.paths.decisions_csv, ["id", "outcome"], outcomes.items())


@pytest.fixture
def run(tmp_path):
    return Run(tmp_path)


@pytest.fixture(scope="module")
def shared_run(tmp_path_factory):
    return Run(tmp_path_factory.mktemp("shared"))


@pytest.fixture(scope="module")
def browser(need):
    with chromium(need(shutil.which("chromium"), "chromium on the PATH")) as launched:
        yield launched
