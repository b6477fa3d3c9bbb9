"""Count the model reader's requests, and score what a model adds.

python benchmarks/model_reader.py TRUTH_FOLDER [--gguf FILE --contracts 3 --forms 1 --report NAME]

The folder holds `reports/` (PDFs) and `kie/` with `kleister_nda/` and `deepform/`. Without
`--gguf` no model is called. Replies are kept under `store/benchmark`, so a run can be resumed.
"""

import argparse
import copy
import json
import re
from collections import Counter
from pathlib import Path

from gleanery.extract.evidence import printed
from gleanery.extract.harvest import find_parts, harvest_document
from gleanery.extract.readers.model.asking import Harvest, ModelReader
from gleanery.extract.spec.load import load_spec, parse_spec
from gleanery.llm.model import Model
from gleanery.model.settings.load import load_settings
from gleanery.parse.read import parse_file

# No reader but the model's: this is what a user gets from questions alone.
ORDER_SPEC = """
records:
  order:
    read: {model: {many: false}}
    fields:
      contract_num: {question: "What is the contract or order number?"}
      advertiser: {question: "Who is the advertiser?"}
      gross_amount: {type: money, question: "What is the gross total amount?"}
"""


def read(pdf, corpus, model, spec=None):
    """The document, and its records without and with the model."""
    settings = load_settings({"corpus": corpus, "pdfs": pdf.parent, "ocr": "never"})
    spec = spec or load_spec(settings)
    document = parse_file(pdf, "0" * 64, settings)
    parts = find_parts(document, spec, settings.records)
    before = harvest_document(document, spec, pdf=pdf, parts=parts)
    reading = ModelReader.of(spec, settings).read(
        document, pdf, Harvest(parts, copy.deepcopy(before))
    )
    (after,) = model.converse([reading])
    return document, before, after.records


def count_requests(folder, settings):
    for pdf in sorted(folder.glob("*.pdf")):
        with Model(settings.models.text, settings, estimating=True) as model:
            document, before, _ = read(pdf, "kwp", model)
        candidates = [record for record in before if record.type == "heat_value"]
        fields = sum(len(record.fields) for record in candidates)
        print(
            f"{pdf.name}: {len(document.pages)} pages, {len(candidates)} candidate values with "
            f"{fields} fields, {model.tally.ahead}"
        )


def show_gains(pdf, model):
    _, before, after = read(pdf, "kwp", model)
    print(pdf.name, Counter(r.status for r in before), "->", Counter(r.status for r in after))
    for record in after:
        if record.status == "accepted" and record not in before:
            print(f"  page {record.page}:", {n: f.value for n, f in record.fields.items()})


def score(folder, count, corpus, model, spec=None):
    """The first `count` documents by name. Values are compared by their letters and digits."""
    scores = {"without": Counter(), "with": Counter()}
    lines = (folder / "expected.jsonl").read_text("utf-8").splitlines()
    for truth in sorted(map(json.loads, lines), key=lambda truth: truth["file"])[:count]:
        _, before, after = read(folder / truth.pop("file"), corpus, model, spec)
        names = spec.records["order"].fields if spec else truth
        listed = {n: truth[n] if isinstance(truth[n], list) else [truth[n]] for n in names}
        expected = {(name, bare(value)) for name in listed for value in listed[name]}
        for label, records in (("without", before), ("with", after)):
            found = accepted_values(records)
            scores[label].update(right=len(found & expected), wrong=len(found - expected))
            scores[label].update(expected=len(expected))
        print("  added:", accepted_values(after) - accepted_values(before), flush=True)
    for label, counts in scores.items():
        print(f"{folder.name} {label} the model: {dict(counts)}")


def accepted_values(records):
    fields = (item for r in records if r.status == "accepted" for item in r.fields.items())
    return {
        (name, bare(printed(field.evidence) if name == "gross_amount" else field.value))
        for name, field in fields
        if field.value is not None
    }


def bare(value):
    return re.sub(r"[\W_]", "", str(value)).lower()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("truth", type=Path)
    parser.add_argument("--gguf", type=Path)
    parser.add_argument("--contracts", type=int, default=0)
    parser.add_argument("--forms", type=int, default=0)
    parser.add_argument("--report", type=Path, help="a PDF, or some pages of one, read as `kwp`")
    arguments = parser.parse_args()
    overrides = {"pdfs": ".", "store": "store/benchmark"}
    if not arguments.gguf:
        count_requests(arguments.truth / "reports", load_settings(overrides))
        return
    role = {"provider": "llama_server", "model": str(arguments.gguf), "concurrency": 1}
    role |= {"timeout_seconds": 3600}
    settings, kie = load_settings(overrides | {"models": {"text": role}}), arguments.truth / "kie"
    with Model(settings.models.text, settings) as model:
        score(kie / "deepform", arguments.forms, "default", model, parse_spec(ORDER_SPEC))
        score(kie / "kleister_nda", arguments.contracts, "contracts", model)
        if arguments.report:
            show_gains(arguments.report, model)
    print(model.tally)


if __name__ == "__main__":
    main()
