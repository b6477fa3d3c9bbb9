"""Where the index keeps its files.

Snakemake deletes a rule's outputs before the rule runs. The index therefore lives under `.work`,
and `corpus.sqlite` and `vectors.faiss` are hard links to it: the next run starts from it, and
readers use it meanwhile.
"""

from dataclasses import dataclass
from pathlib import Path

from gleanery.model.files import sha256_of
from gleanery.model.paths import Paths

EMBEDDINGS_FILE = "embeddings.npz"
QUESTIONS_FILE = "questions.csv"


@dataclass(frozen=True)
class Layout:
    paths: Paths

    @property
    def model(self) -> Path:
        """The one revision of the model that all jobs of a run use."""
        return self.paths.work / "embedding_model.json"

    @property
    def embeddings(self) -> Path:
        return self.paths.work / "embeddings"

    def embeddings_of(self, document_id: str) -> Path:
        return self.embeddings / document_id / EMBEDDINGS_FILE

    @property
    def kept(self) -> Path:
        return self.paths.work / "index"

    @property
    def kept_database(self) -> Path:
        return self.kept / self.paths.database.name

    def kept_vectors(self, stamp: str) -> Path:
        return self.kept / f"{stamp}.faiss"

    def seal_of(self, path: Path) -> Path:
        """Exists for a kept file as a run wrote it, and not once it is damaged or edited."""
        return self.kept / f"{sha256_of(path)}.seal"

    @property
    def readable_database(self) -> Path:
        """`corpus.sqlite`, or while a run replaces it, the last complete one."""
        return self.paths.database if self.paths.database.exists() else self.kept_database
