"""Whether the networks of OCR and layout run on a GPU. Asking does not start CUDA."""

import os
from functools import cache
from importlib import metadata
from pathlib import Path

DRIVER = Path("/dev/nvidiactl")
NO_DEVICES = ("", "-1", "NoDevFiles")
CUDA = (
    "CUDAExecutionProvider",
    # Hardly two inputs have one size, so trying algorithms never pays. TF32 would change readings.
    {"cudnn_conv_algo_search": "HEURISTIC", "use_tf32": "0"},
)


@cache
def has_gpu() -> bool:
    """Slurm names the devices of a job that has any; elsewhere all are free unless hidden."""
    unnamed = "" if "SLURM_JOB_ID" in os.environ else "all"
    is_given = os.environ.get("CUDA_VISIBLE_DEVICES", unnamed) not in NO_DEVICES
    return is_given and DRIVER.exists() and any(metadata.distributions(name="onnxruntime-gpu"))


@cache
def providers() -> list[str | tuple[str, dict[str, str]]]:
    """For ONNX Runtime, which takes the CPU if CUDA fails to start."""
    if not has_gpu():
        return ["CPUExecutionProvider"]
    import onnxruntime

    onnxruntime.preload_dlls()  # Finds CUDA and cuDNN where pip put them.
    return [CUDA, "CPUExecutionProvider"]
