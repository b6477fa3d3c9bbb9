"""Where the artefacts of a run are, and where the workflow's own files are."""

from dataclasses import dataclass
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
# The wheel carries the workflow inside the package; a checkout has it around the package.
WORKFLOW = PACKAGE / "_workflow" if (PACKAGE / "_workflow").is_dir() else PACKAGE.parents[2]
JOB_SCRIPT = PACKAGE / "jobs" / "start.py"
REPORTS = WORKFLOW / "notebooks" / "reports"

DOCUMENT_JSON = "document.json"
DOCUMENT_MARKDOWN = "document.md"
TEXT_JSON = "text.json"
ENRICHED_JSON = "enriched.json"
REFERENCES_BIB = "references.bib"
HARVEST = "harvest.jsonl"


def audits_folder(store: Path) -> Path:
    return store / "audits"


def audit_files(store: Path) -> list[Path]:
    """The samples, oldest first."""
    return sorted(audits_folder(store).glob("[!.]*.json"))


@dataclass(frozen=True)
class Paths:
    """The layout of a results folder. What is under `work` is no part of the contract."""

    root: Path

    @property
    def documents_csv(self) -> Path:
        return self.root / "documents.csv"

    @property
    def documents(self) -> Path:
        return self.root / "documents"

    def folder(self, document_id: str) -> Path:
        return self.documents / document_id

    def document(self, document_id: str) -> Path:
        return self.folder(document_id) / DOCUMENT_JSON

    def enriched(self, document_id: str) -> Path:
        return self.folder(document_id) / ENRICHED_JSON

    def final_document(self, document_id: str) -> Path:
        """What the later stages read: the parse, unless a model has enriched it."""
        enriched = self.enriched(document_id)
        return enriched if enriched.exists() else self.document(document_id)

    def harvest(self, document_id: str) -> Path:
        return self.folder(document_id) / HARVEST

    @property
    def parts_csv(self) -> Path:
        return self.root / "parts.csv"

    @property
    def chart_points_csv(self) -> Path:
        return self.root / "chart_points.csv"

    @property
    def decisions_csv(self) -> Path:
        return self.root / "decisions.csv"

    def records_csv(self, record_type: str) -> Path:
        return self.root / "records" / f"{record_type}.csv"

    def summary_csv(self, name: str) -> Path:
        return self.root / "summaries" / f"{name}.csv"

    @property
    def database(self) -> Path:
        return self.root / "corpus.sqlite"

    @property
    def vectors(self) -> Path:
        return self.root / "vectors.faiss"

    @property
    def graph(self) -> Path:
        return self.root / "graph.ttl"

    @property
    def provenance(self) -> Path:
        return self.root / "provenance.ttl"

    @property
    def valid_graph(self) -> Path:
        return self.root / "graph.valid.ttl"

    @property
    def left_out_csv(self) -> Path:
        return self.root / "graph.left_out.csv"

    def report(self, name: str, suffix: str = ".html") -> Path:
        return self.root / "reports" / f"{name}{suffix}"

    def log(self, job: str) -> Path:
        return self.root / "logs" / f"{job}.log"

    @property
    def run_record(self) -> Path:
        return self.root / "run.json"

    @property
    def work(self) -> Path:
        return self.root / ".work"

    @property
    def settings(self) -> Path:
        return self.work / "settings.json"

    @property
    def inputs(self) -> Path:
        """The catalog before parsing."""
        return self.work / "inputs.json"

    @property
    def catalog(self) -> Path:
        return self.work / "catalog.json"

    @property
    def records_database(self) -> Path:
        """Documents and records alone, so that `records` does not wait for the index."""
        return self.work / "records.sqlite"

    def refined(self, document_id: str) -> Path:
        """A document on its way from the text model to another that sees."""
        return self.work / "refined" / f"{document_id}.json"

    @property
    def manifests(self) -> Path:
        return self.work / "receipts"

    def manifest(self, stage: str, shard: str = "") -> Path:
        """The output of a job, which stands for the files that it wrote."""
        return self.manifests / stage / f"{shard or 'all'}.json"

    def example(self, sha256: str) -> Path:
        """The parse of a PDF from which a type of document is learnt."""
        return self.work / "examples" / sha256 / DOCUMENT_JSON

    @property
    def drafts(self) -> Path:
        return self.work / "drafts"

    @property
    def progress(self) -> Path:
        return self.work / "progress"

    @property
    def notes(self) -> Path:
        """A text file per stage, whose lines the run's summary repeats."""
        return self.work / "notes"

    def usage(self, stage: str) -> Path:
        """What a stage's results cost in requests to models."""
        return self.work / "usage" / f"{stage}.json"
