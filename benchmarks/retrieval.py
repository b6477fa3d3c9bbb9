"""Hit rate at 5 on a set of questions, whose documents are indexed together.

    python benchmarks/retrieval.py SET FOLDER SCRATCH [--preset fast] [--reranker NAME]

FOLDER is the test documents for `own`, and otherwise a checkout of the set's repository.
Questions whose PDF is not there are left out.
"""

import argparse
import ast
import hashlib
import json
import shutil
import subprocess
import sys
from pathlib import Path

from gleanery.index.evaluation import Question, hit_rates, measure, read_questions

QUESTIONS = Path(__file__).with_name("retrieval_questions.csv")
LONG_KINDS = ("Guidebook", "Administration/Industry file", "Research report / Introduction")
LONG_SOURCES = {"Pure-text (Plain-text)", "Table"}


def lines_of(path: Path) -> list[dict]:
    return [*map(json.loads, path.read_text("utf-8").splitlines())]


def own(folder: Path) -> list[Question]:
    """The model-labelled questions beside this file, and ClimRetrieve's."""
    return read_questions(QUESTIONS) + [
        Question(row["question"], row["file"], frozenset(row["pages"]), {"split": "qa"})
        for row in lines_of(folder / "qa/climretrieve/questions.jsonl")
    ]


def financebench(folder: Path) -> list[Question]:
    """A company's name decides whether it is held out. The set counts pages from 0."""
    return [
        Question(
            row["question"],
            f"{row['doc_name']}.pdf",
            frozenset(evidence["evidence_page_num"] + 1 for evidence in row["evidence"]),
            {
                "split": ("tuning", "held out")[sha256_of(row["company"])[0] % 2],
                "kind": row["question_type"],
            },
        )
        for row in lines_of(folder / "data/financebench_open_source.jsonl")
    ]


def mmlongbench(folder: Path) -> list[Question]:
    """Those on guides, official papers and surveys that running text or a table answers."""
    return [
        Question(row["question"], row["doc_id"], frozenset(pages), {"split": "held out"})
        for row in json.loads((folder / "data/samples.json").read_bytes())
        if row["doc_type"] in LONG_KINDS
        and (pages := ast.literal_eval(row["evidence_pages"]))
        and set(ast.literal_eval(row["evidence_sources"])) <= LONG_SOURCES
    ]


SETS = {"own": own, "financebench": financebench, "mmlongbench": mmlongbench}


def sha256_of(text: str) -> bytes:
    return hashlib.sha256(text.encode()).digest()


def report(results: Path, questions: list[Question], reranker: str = "") -> None:
    outcomes = measure(results, questions, reranker)
    # ClimRetrieve asks about "the company", which means nothing outside its document.
    outcomes = outcomes[(outcomes["split"] != "qa") | (outcomes["scope"] == "document")]
    for group in ([], *([label] for label in questions[0].labels)):
        print(hit_rates(outcomes, ["scope", *group]).round(2).to_string(), end="\n\n")
    default = outcomes[(outcomes["method"] == "default") & (outcomes["scope"] == "corpus")]
    answerable = (default["file"] != "").rename("answerable")
    print(default.groupby([answerable, "split"])["answered"].agg(["sum", "size"]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", choices=SETS)
    parser.add_argument("folder", type=Path)
    parser.add_argument("scratch", type=Path)
    parser.add_argument("--preset", default="fast")
    parser.add_argument("--reranker", default="")
    arguments = parser.parse_args()
    files = {path.name: path for path in arguments.folder.rglob("*.pdf")}
    questions = [q for q in SETS[arguments.set](arguments.folder) if q.file in {"", *files}]
    pdfs, results, store = (arguments.scratch.resolve() / n for n in ("pdfs", "results", "store"))
    pdfs.mkdir(parents=True, exist_ok=True)
    for name in {question.file for question in questions if question.file}:
        if not (pdfs / name).exists():
            shutil.copyfile(files[name], pdfs / name)
    settings = [f"pdfs={pdfs}", f"results={results}", f"store={store}"]
    settings += ["ocr=never", f"parse={{preset: {arguments.preset}}}"]
    snakemake = [sys.executable, "-m", "snakemake", "--cores", "1", "index", "--config"]
    subprocess.run([*snakemake, *settings], check=True, cwd=Path(__file__).parents[1])
    report(results, questions, arguments.reranker)


if __name__ == "__main__":
    main()
