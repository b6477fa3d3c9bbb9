"""Fix every conda package of an environment, for 64-bit Linux. Needs micromamba.

Snakemake prefers `NAME.linux-64.pin.txt` to `NAME.yaml`, and uses the latter on other systems.
"""

import json
import subprocess
import tempfile
from pathlib import Path

ENVS = Path(__file__).parent
PLATFORM = "linux-64"
# The others are solved where they run, since their builds depend on the GPU's driver.
NAMES = ["core", "ocr"]
# Not the solver's address, which may be that of a mirror.
CHANNEL = "https://conda.anaconda.org/conda-forge"


def pins_for(environment: Path) -> str:
    with tempfile.TemporaryDirectory() as folder:
        command = ["micromamba", "create", "--dry-run", "--json", "--yes"]
        command += [f"--prefix={folder}/env", f"--platform={PLATFORM}", f"--file={environment}"]
        packages = json.loads(subprocess.check_output(command))["actions"]["LINK"]
    lines = [f"{CHANNEL}/{each['subdir']}/{each['fn']}#{each['md5']}" for each in packages]
    return "\n".join(["# Written by `make pins`.", "@EXPLICIT", *lines, ""])


if __name__ == "__main__":
    for name in NAMES:
        (ENVS / f"{name}.{PLATFORM}.pin.txt").write_text(pins_for(ENVS / f"{name}.yaml"))
