"""Write the wheels of `uv.lock` into the scripts that finish the conda environments.

Snakemake runs `NAME.post-deploy.sh` after it has created the environment of `NAME.yaml`.
"""

import subprocess
import sys
from pathlib import Path

ENVS = Path(__file__).parent
OPTIONS = {
    "core": ["--extra=hosted"],
    "ocr": ["--extra=ocrmypdf"],
    # transformers brings the tokenizers that it needs.
    "torch": ["--prune=tokenizers"],
    # vLLM needs older releases of these two, and brings them.
    "vllm": ["--prune=tokenizers", "--prune=numpy"],
    "llama": [],
}
# No rule needs the launcher or the servers.
LEFT_OUT = ["snakemake", "streamlit", "fastapi", "mcp", "starlette", "uvicorn"]
SCRIPT = """\
#!/usr/bin/env bash
# Written by `make pins` from uv.lock.
set -euo pipefail
uv pip install --python "$CONDA_PREFIX/bin/python" --no-deps --compile-bytecode -r - <<'PINS'
{pins}PINS
"""


def script_for(uv: str, options: list[str]) -> str:
    command = [uv, "export", "--frozen", "--no-dev", "--no-emit-project"]
    command += ["--no-hashes", "--no-header", "--no-annotate"]
    command += options
    command += [f"--prune={package}" for package in LEFT_OUT]
    return SCRIPT.format(pins=subprocess.check_output(command, cwd=ENVS.parent, text=True))


if __name__ == "__main__":
    for name, options in OPTIONS.items():
        (ENVS / f"{name}.post-deploy.sh").write_text(script_for(sys.argv[1], options))
