"""The tables of the scale report. Each has a column for each set of documents."""

import json
from pathlib import Path
from typing import Any

import pandas as pd

Sizes = dict[str, dict[str, Any]]


def read_sizes(folder: str) -> Sizes:
    return {
        file.stem: json.loads(file.read_bytes()) for file in sorted(Path(folder).glob("*.json"))
    }


def runs(sizes: Sizes) -> pd.DataFrame:
    return pd.DataFrame({count: _figures(size) for count, size in sizes.items()}).round(1)


def _figures(size: dict[str, Any]) -> dict[str, float]:
    first = size["first"]["cpu_seconds"]
    in_jobs = sum(job["cpu_seconds"] for job in size["jobs"]["first"])
    shares = {
        f"{run.replace('_', ' ')}, % of the first run's {clock} time": 100
        * size[run][key]
        / size["first"][key]
        for run in ("nothing_to_do", "one_added")
        for clock, key in (("CPU", "cpu_seconds"), ("wall", "wall_seconds"))
    }
    return {
        "documents": size["documents"],
        "pages": size["pages"],
        "first run, CPU seconds": first,
        "first run, wall seconds": size["first"]["wall_seconds"],
        "outside jobs (Snakemake and planning), %": 100 * (first - in_jobs) / first,
        "largest process, MB": size["first"]["peak_mb"],
        "disk per page, kB": size["disk_bytes"] / size["pages"] / 1000,
        **shares,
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
