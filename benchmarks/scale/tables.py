"""The tables of the scale report. Each has a column for each number of documents."""

import json
from pathlib import Path
from typing import Any

import pandas as pd

Sizes = dict[int, dict[str, Any]]


def read_sizes(folder: str) -> Sizes:
    measured = [json.loads(file.read_bytes()) for file in Path(folder).glob("*.json")]
    return dict(sorted((size["documents"], size) for size in measured))


def runs(sizes: Sizes) -> pd.DataFrame:
    return pd.DataFrame({count: _figures(size) for count, size in sizes.items()}).round(1)


def _figures(size: dict[str, Any]) -> dict[str, float]:
    first = size["first"]["cpu_seconds"]
    in_jobs = sum(job["cpu_seconds"] for job in size["jobs"]["first"])
    return {
        "first run, CPU seconds": first,
        "first run, wall seconds": size["first"]["wall_seconds"],
        "outside jobs (Snakemake and planning), %": 100 * (first - in_jobs) / first,
        "largest process, MB": size["first"]["peak_mb"],
        "disk per page, kB": size["disk_bytes"] / size["documents"] / 1000,
        "nothing to do, % of the first run": 100 * size["nothing_to_do"]["cpu_seconds"] / first,
        "one added, % of the first run": 100 * size["one_added"]["cpu_seconds"] / first,
        "one added, documents parsed": size["parsed_again"],
    }


def seconds_by_stage(sizes: Sizes, run: str) -> pd.DataFrame:
    seconds = {count: _by_stage(size, run)["cpu_seconds"].sum() for count, size in sizes.items()}
    table = pd.DataFrame(seconds)
    table.loc["Snakemake"] = [size[run]["cpu_seconds"] for size in sizes.values()] - table.sum()
    return table.round(1)


def memory_by_stage(sizes: Sizes) -> pd.DataFrame:
    peaks = {count: _by_stage(size, "first")["peak_mb"].max() for count, size in sizes.items()}
    return pd.DataFrame(peaks).round()


def _by_stage(size: dict[str, Any], run: str) -> Any:
    return pd.DataFrame(size["jobs"][run]).groupby("stage")
