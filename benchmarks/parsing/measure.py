"""Run the parsers over sets of documents, and tabulate what they scored and cost."""

import json
import os
import platform
import re
import resource
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.metadata import version
from itertools import product
from pathlib import Path

import pandas as pd
import pymupdf
from benchmarks.parsing.parsers import PARSERS
from benchmarks.parsing.sets import DocumentSet, f1, open_set

from gleanery.model.paths import WORKFLOW

ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "RAYON_NUM_THREADS": "1"}
WORST = 5


@dataclass(frozen=True)
class Results:
    scores: pd.DataFrame
    """One row for each set, parser, file and measure."""
    costs: pd.DataFrame

    def summary(self) -> pd.DataFrame:
        """Means over all files, over the held-out third, and over the rest."""
        held_out = self.scores["held_out"].astype(bool)
        shares = {"all": held_out | True, "developed on": ~held_out, "held out": held_out}
        return pd.DataFrame({name: _means(self.scores[rows]) for name, rows in shares.items()})

    def worst(self) -> pd.DataFrame:
        """Our weakest files of each set, with what each parser scored on them."""
        first = self.scores.drop_duplicates(["set", "parser", "file"])
        table = first.pivot_table(index=["set", "file"], columns="parser", values="score")
        if table.empty:
            return table
        weakest = table[table["gleanery"] < 1].sort_values(["set", "gleanery"])
        return weakest.groupby("set").head(WORST)


def measure(folders: Sequence[str], out: str, limit: int = 0) -> Results:
    """Each parser's Markdown, and both tables as CSV, are left under `out`."""
    scores, costs = [], []
    sets = [open_set(Path(folder), limit) for folder in folders]
    for parser, documents in product(PARSERS, sets):
        if parser in documents.parsers:
            folder = Path(out, documents.name, re.sub(r"\W+", "_", parser))
            costs.append(_cost_row(documents, parser, _run(parser, documents, folder)))
            scores += _score_rows(documents, parser, folder)
    timed = [documents for documents in sets if not documents.score]
    costs += [_cost_row(one, "parse target, ocr=never", _target(one)) for one in timed]
    columns = ["set", "parser", "file", "held_out", "measure", "score"]
    results = Results(
        pd.DataFrame(scores, columns=columns),
        pd.DataFrame(costs).set_index(["set", "parser"]).sort_index(),
    )
    results.scores.to_csv(Path(out, "scores.csv"), index=False)
    results.costs.to_csv(Path(out, "costs.csv"))
    return results


def machine() -> str:
    libraries = ", ".join(
        f"{name} {version(name)}" for name in ("liteparse", "pymupdf4llm", "rapidocr")
    )
    processor = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    name = processor[0] if processor else platform.machine()
    return f"{name}, {os.cpu_count()} cores; Python {platform.python_version()}, {libraries}"


def _page_count(path: Path) -> int:
    with pymupdf.open(path) as pdf:
        return pdf.page_count


def _run(parser: str, documents: DocumentSet, folder: Path) -> dict[str, float]:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    command = [sys.executable, "-m", "benchmarks.parsing.parsers", parser, folder, *documents.pdfs]
    with (folder / "log.txt").open("w") as log:
        environment = os.environ | ONE_THREAD
        subprocess.run(command, check=True, cwd=WORKFLOW, env=environment, stdout=log, stderr=log)
    return json.loads((folder / "cost.json").read_text())


def _target(documents: DocumentSet) -> dict[str, float]:
    """The whole `parse` target, with Snakemake and the start of every job."""
    with tempfile.TemporaryDirectory() as folder:
        (pdfs := Path(folder, "pdfs")).mkdir()
        for position, pdf in enumerate(documents.pdfs):
            shutil.copyfile(pdf, pdfs / f"{position}.pdf")
        command = [sys.executable, "-m", "snakemake", "-s", WORKFLOW / "Snakefile", "-c1", "parse"]
        command += ["--config", "pdfs=pdfs", "ocr=never"]
        before = _children_seconds()
        subprocess.run(command, check=True, cwd=folder, capture_output=True)
        return {"seconds": _children_seconds() - before}


def _children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _cost_row(documents: DocumentSet, parser: str, cost: dict[str, float]) -> dict[str, object]:
    pages = sum(map(_page_count, documents.pdfs))
    return {
        "set": documents.name,
        "parser": parser,
        "pages": pages,
        "CPU s per page": cost["seconds"] / pages,
        "start-up s": cost.get("start_up"),
        "peak MB": cost.get("megabytes"),
        "failed files": cost.get("failed"),
    }


def _score_rows(documents: DocumentSet, parser: str, folder: Path) -> Iterator[tuple[object, ...]]:
    for position, pdf in enumerate(documents.pdfs if documents.score else []):
        markdown = (folder / f"{position}.md").rename(folder / f"{pdf.stem}.markdown")
        for name, score in documents.score(pdf, markdown.read_text("utf-8")).items():
            yield documents.name, parser, pdf.stem, pdf in documents.held_out, name, score


def _means(scores: pd.DataFrame) -> pd.Series:
    means = scores.groupby(["set", "measure", "parser"], sort=False)["score"].mean()
    # The competition takes F1 of the mean precision and recall, not the mean F1.
    for name, measure, parser in means.index:
        if measure == "f1":
            means[name, "f1", parser] = f1(
                *(means[name, m, parser] for m in ("precision", "recall"))
            )
    return means.sort_index()
