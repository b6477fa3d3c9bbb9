"""Find a model's files: in a folder, in the Hugging Face cache, or on the hub."""

import hashlib
import warnings
from pathlib import Path

from gleanery.model.errors import GleaneryError
from gleanery.model.files import sha256_of

WEIGHTS = ("model.safetensors", "onnx/model.onnx", "model.onnx")
REQUIRED = ("config.json", "tokenizer.json")
POOLING = "1_Pooling/config.json"
MODULES = "modules.json"


def model_folder(name: str, revision: str = "") -> Path:
    """The network is used only for a model that is not on this machine yet."""
    if Path(name).is_absolute():
        return _checked(Path(name), name)
    repository, _, named_revision = name.partition("@")
    revision = revision or named_revision or "main"
    return _checked(_cached(repository, revision) or _download(repository, revision), name)


def revision_of(name: str, folder: Path) -> str:
    """The commit of a model from the hub; for a folder, a digest of its files."""
    if not Path(name).is_absolute():
        return folder.name
    files = [folder / file for file in (*REQUIRED, POOLING, *WEIGHTS)]
    digests = "".join(sha256_of(file) for file in files if file.is_file())
    return hashlib.sha256(digests.encode()).hexdigest()


def weights_in(folder: Path) -> list[Path]:
    return [folder / file for file in WEIGHTS if (folder / file).is_file()]


def _checked(folder: Path, name: str) -> Path:
    if not _is_complete(folder):
        raise GleaneryError(
            f"The model {name} lacks a file: it needs {' and '.join(REQUIRED)}, "
            f"and one of {', '.join(WEIGHTS)}."
        )
    return folder


def _is_complete(folder: Path) -> bool:
    return bool(weights_in(folder)) and all((folder / file).is_file() for file in REQUIRED)


def _cached(repository: str, revision: str) -> Path | None:
    with warnings.catch_warnings():
        # In a notebook, the client's progress bar asks for widgets as soon as it is imported.
        warnings.filterwarnings("ignore", "IProgress not found")
        from huggingface_hub import try_to_load_from_cache

    try:
        config = try_to_load_from_cache(repository, "config.json", revision=revision)
    except ValueError as error:
        raise GleaneryError(f"`{repository}` is no folder and no Hugging Face name.") from error
    folder = Path(config).parent if isinstance(config, str) else None
    return folder if folder and _is_complete(folder) else None


def _download(repository: str, revision: str) -> Path:
    """The weights come last, so that a folder that has them has everything."""
    from huggingface_hub import snapshot_download

    from gleanery.index.models.bert import is_bert

    def fetch(*files: str) -> Path:
        return Path(snapshot_download(repository, revision=revision, allow_patterns=[*files]))

    try:
        folder = fetch(*REQUIRED, POOLING, MODULES)
        for weights in WEIGHTS if is_bert(folder) else WEIGHTS[1:]:
            if (fetch(weights) / weights).is_file():
                break
    except Exception as error:  # The client raises its own errors, its HTTP library's and OSError.
        cause = str(error).strip().partition("\n")[0]
        raise GleaneryError(f"The model {repository} could not be fetched ({cause}).") from error
    return folder
