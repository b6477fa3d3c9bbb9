"""Hit rate at 5 on the model-labelled questions beside this file, and on ClimRetrieve's.

    python benchmarks/retrieval.py CORPUS SCRATCH [RERANKER]

CORPUS is the folder of test documents. Those that the questions name are indexed together.
"""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from gleanery.index.evaluation import Question, hit_rates, measure, read_questions

QUESTIONS = Path(__file__).with_name("retrieval_questions.csv")


def climretrieve(corpus: Path) -> list[Question]:
    with (corpus / "qa/climretrieve/questions.jsonl").open(encoding="utf-8") as file:
        return [
            Question(row["question"], row["file"], frozenset(row["pages"]), {"split": "qa"})
            for row in map(json.loads, file)
        ]


def main(corpus: Path, scratch: Path, reranker: str = "") -> None:
    questions = read_questions(QUESTIONS) + climretrieve(corpus)
    pdfs, results = scratch / "pdfs", scratch / "results"
    pdfs.mkdir(parents=True, exist_ok=True)
    for name in {question.file for question in questions if question.file}:
        if not (pdfs / name).exists():
            shutil.copyfile(next(corpus.rglob(name)), pdfs / name)
    settings = [f"pdfs={pdfs}", f"results={results}", f"store={scratch / 'store'}"]
    settings += ["ocr=never", "parse={preset: fast}"]
    snakemake = [sys.executable, "-m", "snakemake", "--cores", "1", "index", "--config"]
    subprocess.run([*snakemake, *settings], check=True, cwd=Path(__file__).parents[1])

    outcomes = measure(results, questions, reranker)
    # ClimRetrieve asks about "the company", which means nothing outside its document.
    outcomes = outcomes[(outcomes["split"] != "qa") | (outcomes["scope"] == "document")]
    for group in ([], ["split"], ["wording"], ["language"], ["source"]):
        print(hit_rates(outcomes, ["scope", *group]).round(2).to_string(), end="\n\n")
    default = outcomes[(outcomes["method"] == "default") & (outcomes["scope"] == "corpus")]
    answerable = (default["file"] != "").rename("answerable")
    print(default.groupby([answerable, "split"])["answered"].agg(["sum", "size"]))


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve(), *sys.argv[3:])
