"""Download a model on the launching node, since the job that loads it may have no network."""

from pathlib import Path

from huggingface_hub import snapshot_download

from gleanery.jobs.job import Job
from gleanery.jobs.weights import weights_of
from gleanery.model.errors import GleaneryError

OTHER_FORMATS = ["*.onnx", "*.onnx_data", "*.gguf", "*.h5", "*.msgpack", "original/*"]


def run(job: Job) -> None:
    weights = weights_of(job.settings, job.order.shard)
    try:
        folder = snapshot_download(
            weights.name, revision=weights.revision, ignore_patterns=OTHER_FORMATS
        )
    except Exception as error:  # The client raises its own errors, its HTTP library's and OSError.
        cause = str(error).strip().partition("\n")[0]
        raise GleaneryError(
            f"The model {weights.name} is no folder, and could not be fetched ({cause}). "
            "Check its name, and set HF_TOKEN if it is gated."
        ) from error
    # Through this link a run notices that the model has left the cache.
    link = job.paths.work / "weights" / job.order.shard
    link.parent.mkdir(parents=True, exist_ok=True)
    link.unlink(missing_ok=True)
    files = (file for file in Path(folder).rglob("*") if file.is_file())
    link.symlink_to(max(files, key=lambda file: file.stat().st_size).absolute())
    job.wrote(link)
