"""`python -m snakemake`, without the part of its start that a run does not need."""

import gc
import importlib
import os
import runpy
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

# Snakemake loads every plugin, and Slurm's imports this for a report that is rarely asked for.
SELDOM_USED = "pandas"


class Deferred(ModuleType):
    """Gives way to the real module as soon as anything is asked of it."""

    def __getattr__(self, name: str) -> Any:
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(importlib.import_module(self.__name__), name)


def run_snakemake() -> None:
    # It would load boto3, so that a Snakefile could lie in a bucket.
    sys.modules["smart_open.s3"] = None  # type: ignore[assignment]
    deferred = sys.modules[SELDOM_USED] = Deferred(SELDOM_USED)
    from snakemake import cli
    from snakemake.persistence import PersistenceBase

    if sys.modules.get(SELDOM_USED) is deferred:
        del sys.modules[SELDOM_USED]
    # It would load pandas to ask whether a rule's params are data frames. None is.
    if plain := getattr(PersistenceBase, "_serialize_param_builtin", None):
        PersistenceBase._serialize_param_pandas = plain
    gc.freeze()
    gc.enable()
    try:
        cli.main()
    finally:
        gc.freeze()  # Or Python would go through all objects once more as it ends.


def main() -> None:
    gc.disable()  # Imports make many objects and no garbage.
    os.environ.update(GLEANERY_UNATTENDED="1", PYDANTIC_DISABLE_PLUGINS="1")
    job_script = runpy.run_path(str(Path(__file__).with_name("start.py")))
    job_script["prefer_own_cpp_library"]()
    job_script["skip_iri_grammar"]()
    job_script["load_package"]()
    from gleanery.jobs import start
    from gleanery.jobs.nursery import nursery

    with nursery(start.main):
        run_snakemake()


if __name__ == "__main__":
    main()
