"""The model of `models.embedding`, as an index names it and as a search reaches it."""

import atexit
import hashlib
from concurrent.futures import ThreadPoolExecutor

import msgspec
import numpy as np

from gleanery.index.models.embedder import Model
from gleanery.index.models.hub import model_folder, revision_of
from gleanery.model.errors import GleaneryError
from gleanery.model.paths import Paths
from gleanery.model.settings.index import IndexSettings
from gleanery.model.settings.models import Role
from gleanery.model.settings.root import Settings

# Somebody is waiting for the hits.
QUERY_PATIENCE = {"retries": 1, "timeout_seconds": 30}


def chosen_model(settings: Settings) -> Model:
    """The provider's, or else the one for the CPU, which is downloaded if need be."""
    return provided_model(settings) if settings.models.embedding.model else _fetched(settings.index)


def _fetched(settings: IndexSettings) -> Model:
    try:
        revision = revision_of(settings.model, model_folder(settings.model))
    except GleaneryError as error:
        raise GleaneryError(
            f"{error} Set `vectors=false` to search by words alone, "
            "or `index.model` to a folder that holds a model."
        ) from error
    return Model(settings.model, revision, settings.query_prefix, settings.passage_prefix)


def provided_model(settings: Settings) -> Model:
    role, index = settings.models.embedding, settings.index
    revision = hashlib.sha256(msgspec.json.encode(role.identity())).hexdigest()
    return Model(role.model, revision, index.query_prefix, index.passage_prefix, role.provider)


def provided_role(model: Model, paths: Paths) -> str:
    """As JSON, from the last run's settings, since a server may move while its vectors stay."""
    if not model.provider:
        return ""
    settings = None
    if paths.settings.exists():
        settings = Settings.model_validate_json(paths.settings.read_bytes())
    if settings is None or provided_model(settings).revision != model.revision:
        raise GleaneryError(
            f"The index was made with {model.name}, and the last run's settings do not say how "
            "to reach that. Set `models.embedding` and run again."
        )
    return settings.models.embedding.model_copy(update=QUERY_PATIENCE).model_dump_json()


class ProvidedEmbedder:
    def __init__(self, model: Model, role: str) -> None:
        from gleanery.llm.embedding.model import EmbeddingModel

        self._prefix = model.query_prefix
        self._model = EmbeddingModel(Role.model_validate_json(role))
        # A server ends with the thread that started it, and an app's threads are short-lived.
        self._thread = ThreadPoolExecutor(1)
        atexit.register(self._model.__exit__)

    def embed_query(self, query: str) -> np.ndarray:
        return self._thread.submit(self._model.embed_query, self._prefix + query).result()
