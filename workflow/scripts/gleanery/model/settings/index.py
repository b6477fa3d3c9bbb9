"""Settings under `index`."""

from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, PositiveInt, ValidationInfo

from gleanery.model.settings.base import Section


def _folder_or_name(value: str, info: ValidationInfo) -> str:
    base = info.context["base"] if info.context else Path()
    folder = base / Path(value).expanduser()
    return str(folder.resolve()) if value and folder.is_dir() else value


ModelName = Annotated[str, AfterValidator(_folder_or_name)]
"""A Hugging Face name, or a folder, which becomes an absolute path."""


class IndexSettings(Section):
    """How the search index is built."""

    model: ModelName = "ibm-granite/granite-embedding-107m-multilingual"
    """The embedding model: a Hugging Face name, `name@revision` or a folder."""
    query_prefix: str = ""
    """What the model expects before a query, such as `query: ` for E5 models."""
    passage_prefix: str = ""
    """What the model expects before a passage, such as `passage: ` for E5 models."""
    reranker: ModelName = ""
    """A cross-encoder that orders the best hits again: slower, and off by default."""
    approximate_above: PositiveInt = 200_000
    """With more vectors than this, FAISS searches approximately."""

    def model_files(self) -> list[Path]:
        """The files of a model that is given as a folder."""
        found = Path(self.model).rglob("*") if Path(self.model).is_absolute() else ()
        return sorted(path for path in found if path.is_file())
