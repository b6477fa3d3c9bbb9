"""All settings of a run."""

from pathlib import Path
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

from pydantic import BeforeValidator, Field, field_validator, model_validator

from gleanery.model.errors import GleaneryError
from gleanery.model.paths import Paths
from gleanery.model.settings.base import LocalPath, Location, Section
from gleanery.model.settings.cluster import ClusterSettings
from gleanery.model.settings.enrich import EnrichSettings
from gleanery.model.settings.export import ExportSettings
from gleanery.model.settings.graph import GraphSettings
from gleanery.model.settings.index import IndexSettings
from gleanery.model.settings.ingest import IngestSettings
from gleanery.model.settings.limits import Limits
from gleanery.model.settings.models import ModelSettings
from gleanery.model.settings.parse import ParseSettings
from gleanery.model.settings.records import RecordSettings
from gleanery.model.settings.scans import ScanSettings
from gleanery.model.yaml_file import as_saved


def _as_list(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


def _key(role: str, key: str) -> str:
    return f"`llm_{key}`" if role == "text" else f"`models.{role}.{key}`"


class Layer(Section):
    """What one settings file, or the command line, may say."""

    corpus: str = "default"
    """The name or folder of the corpus."""
    pdfs: Location | None = None
    """A folder of documents, one file, a URL or an S3 prefix."""
    # `register` is taken by the metaclass of every pydantic model.
    register_file: LocalPath | None = Field(None, alias="register")
    """A list of documents that stands in for `pdfs`."""
    results: LocalPath | None = None
    """Where results go; `results/<corpus>` by default."""
    store: LocalPath | None = None
    """Where what cannot be recomputed is kept; `store/<corpus>` by default."""
    cache: LocalPath | None = None
    """Where finished work is kept for reuse; `.cache` under `results` by default."""
    ocr: Literal["auto", "never", "redo"] = "auto"
    """Run OCR where it is needed, never, or on every scan again."""
    vectors: bool = True
    """Whether search uses an embedding model beside words."""
    shapes: Annotated[list[Location], BeforeValidator(_as_list)] = []
    """SHACL shapes that `graph.valid.ttl` conforms to: files or URLs."""
    llm_url: str = ""
    """Short for `models.text.url`: an OpenAI-compatible server that turns on the model reader."""
    llm_model: str = ""
    """Short for `models.text.model`."""

    limits: Limits = Limits()
    ingest: IngestSettings = IngestSettings()
    parse: ParseSettings = ParseSettings()
    scans: ScanSettings = ScanSettings()
    enrich: EnrichSettings = EnrichSettings()
    records: RecordSettings = RecordSettings()
    index: IndexSettings = IndexSettings()
    graph: GraphSettings = GraphSettings()
    export: ExportSettings = ExportSettings()
    models: ModelSettings = ModelSettings()
    cluster: ClusterSettings = ClusterSettings()


class Settings(Layer):
    """The layers merged, with every folder known."""

    results: Path
    store: Path
    cache: Path
    corpus_folders: list[Path]
    """The corpus's folder, then those of the corpora that it extends."""

    @field_validator("results")
    @classmethod
    def _no_wildcards(cls, results: Path) -> Path:
        if {"{", "}"} & set(str(results)):
            raise GleaneryError(f"`results` cannot hold braces, Snakemake's wildcards: {results}")
        return results

    @model_validator(mode="after")
    def _roles_are_complete(self) -> Self:
        for name in ("text", "vision", "embedding"):
            role = getattr(self.models, name)
            if role.url and not role.model:
                raise GleaneryError(f"A server needs a model's name: set {_key(name, 'model')}.")
            if role.model and role.provider == "openai_compatible" and not role.url:
                raise GleaneryError(
                    f"Where does {role.model} run? Set {_key(name, 'url')}, "
                    f"or `models.{name}.provider`."
                )
            if "@" in urlsplit(role.url).netloc:
                raise GleaneryError(
                    f"{_key(name, 'url')} holds a password, which would end up in logs. "
                    f"Put it in the environment and set `models.{name}.key_variable`."
                )
        if self.models.embedding.provider == "anthropic":
            raise GleaneryError("Anthropic has no embeddings: set `models.embedding.provider`.")
        if self.enrich.refine and not self.models.text.model:
            raise GleaneryError("`enrich.refine` needs a model: set `llm_model` and `llm_url`.")
        return self

    @property
    def paths(self) -> Paths:
        return Paths(self.results)

    def corpus_files(self, name: str) -> list[Path]:
        """Each file of this name in the corpus and those it extends, the corpus's own first."""
        paths = (as_saved(folder / name) for folder in self.corpus_folders)
        return [path for path in paths if path.exists()]

    def corpus_file(self, name: str) -> Path | None:
        return next(iter(self.corpus_files(name)), None)
