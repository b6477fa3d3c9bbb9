"""`python start.py ORDER THREADS`: what every rule runs.

A rule's conda environment has the libraries but not this package, so the script loads the
package that it lies in. Putting its parent on the path would leak the launcher's libraries.
"""

import ctypes
import gc
import importlib.util
import os
import signal
import sys
from pathlib import Path


def load_package() -> None:
    init = Path(__file__).resolve().parents[1] / "__init__.py"
    spec = importlib.util.spec_from_file_location("gleanery", init)
    if spec and spec.loader:
        sys.modules["gleanery"] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules["gleanery"])


def prefer_own_cpp_library() -> None:
    """A wheel would load the system's, which is too old for conda's torch."""
    if (library := Path(sys.prefix, "lib", "libstdc++.so.6")).exists():
        ctypes.CDLL(str(library))


def skip_iri_grammar() -> None:
    """Where JupyterLab is installed, jsonschema would spend seconds on it. No job checks IRIs."""
    sys.modules["rfc3987_syntax"] = None  # type: ignore[assignment]


def main(order: str, threads: str) -> None:
    from gleanery.jobs.execute import execute, job_of
    from gleanery.model.errors import GleaneryError

    for pool in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "RAYON_NUM_THREADS"):
        os.environ[pool] = threads
    # A cancelled job still stops the servers that it started.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    job = job_of(order, int(threads))
    # Standard output reaches the user; the traceback goes to the rule's log.
    try:
        execute(job)
    except (GleaneryError, OSError) as error:
        print(f"gleanery: {job.name}: {error}", flush=True)
        raise
    except Exception as error:
        print(f"gleanery: {job.name} failed: {error!r}. See {job.paths.log(job.name)}.", flush=True)
        raise


if __name__ == "__main__":
    gc.disable()  # Until the stage is imported, which makes many objects and no garbage.
    os.environ.update(GLEANERY_UNATTENDED="1", PYDANTIC_DISABLE_PLUGINS="1")
    prefer_own_cpp_library()
    skip_iri_grammar()
    load_package()
    from gleanery.jobs.nursery import run_in_nursery

    if (exit_code := run_in_nursery(sys.argv[1:])) is not None:
        sys.exit(exit_code)
    main(*sys.argv[1:])
    gc.freeze()  # Or Python would go through all objects once more as it ends.
