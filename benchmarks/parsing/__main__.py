"""Write the parsing benchmark's report, as a notebook and as HTML.

    python -m benchmarks.parsing FOLDER [FOLDER ...] [--out DIR] [--limit N]

What a folder holds beside its PDFs says how it is scored: NAME.md (DP-Bench), NAME-str.xml
(ICDAR 2013), expected.json (hard cases) or NAME.txt (scans). Any other folder is only timed.
"""

import argparse
from pathlib import Path

import papermill
from nbconvert import HTMLExporter

from gleanery.export.notebook import PAGE

HERE = Path(__file__).resolve().parent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--out", type=Path, default=Path("results/benchmarks/parsing"))
    parser.add_argument("--limit", type=int, default=0, help="take only N files of each folder")
    arguments = parser.parse_args()
    for folder in arguments.folders:
        if not any(folder.rglob("*.pdf")):
            parser.error(f"{folder} holds no PDF")

    out = arguments.out.resolve()
    out.mkdir(parents=True, exist_ok=True)
    folders = [str(folder.resolve()) for folder in arguments.folders]
    notebook = papermill.execute_notebook(
        HERE / "report.ipynb",
        out / "report.ipynb",
        {"folders": folders, "out": str(out), "limit": arguments.limit},
        cwd=HERE.parents[1],
        progress_bar=False,
    )
    exporter = HTMLExporter(raw_template=PAGE, template_name="basic", exclude_input=True)
    page, _ = exporter.from_notebook_node(notebook, {"metadata": {"name": "Parsing benchmark"}})
    (out / "report.html").write_text(page, "utf-8")
    print(out / "report.html")


if __name__ == "__main__":
    main()
