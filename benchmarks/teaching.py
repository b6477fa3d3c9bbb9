"""Teach each kind of document from its first examples, and score the others.

    python benchmarks/teaching.py FOLDER [KIND ...] [--faults] [--previews]

FOLDER has a folder for each kind, with the files of labels/teaching/sources.csv. A parse is kept
beside each file. A blank in an accepted record counts as a wrong value if the document has one.
"""

import argparse
import csv
import time
from collections import Counter, defaultdict
from decimal import Decimal
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from gleanery.extract.geometry.phrase import key_of
from gleanery.extract.harvest import harvest_document
from gleanery.extract.spec.load import parse_spec
from gleanery.model.document import read_document, write_document
from gleanery.model.files import sha256_of
from gleanery.model.settings.load import load_settings
from gleanery.parse.read import parse_file
from gleanery.teach.course import SEARCHED_WHILE_MARKING, Course
from gleanery.teach.examples import Example, Examples, Value
from gleanery.teach.folder import Folder, Sample
from gleanery.teach.spots import readings
from gleanery.ui.teaching.board import Board

LABELS = Path(__file__).parent / "labels" / "teaching"
PREVIEWED = ("sheets", "mixed", "orders", "vaccinations")
KINDS = sorted({path.stem for path in LABELS.glob("*.csv")} - {"sources"})


def truth_of(path):
    truth = defaultdict(list)
    with path.open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            truth[row.pop("file")].append(row)
    return truth


def sample_of(path):
    if not (kept := path.with_suffix(".json")).exists():
        # The reader uses no layout model, and OCR only where a file has no text of its own.
        chosen = {"parse": {"preset": "fast"}, "ocr": "never" if path.suffix == ".pdf" else "auto"}
        settings = load_settings({"corpus": "default"} | chosen)
        write_document(kept, parse_file(path, sha256_of(path), settings))
    return Sample(path.name, path, read_document(kept))


def is_same(value, wanted):
    if isinstance(value, bool):
        return value == (wanted == "yes")
    if isinstance(value, Decimal | int):
        return value in readings(wanted, "number")
    return value in readings(wanted, "date") or key_of(value or "") == key_of(wanted)


def shared(record, row):
    return sum(is_same(record.fields[name].value, text) for name, text in row.items())


def score(records, rows, file, faults):
    """Each record is compared with the true row that it is most like."""
    count, left = Counter(true=sum(bool(text) for row in rows for text in row.values())), list(rows)
    kept = (record for record in records if record.status != "refused")
    for record in sorted(kept, key=lambda one: -max(shared(one, row) for row in rows)):
        values = {name: field.value for name, field in record.fields.items()}
        row = max(left, key=partial(shared, record), default={})
        left = [other for other in left if other is not row]
        for name, value in values.items():
            wanted = row.get(name, "")
            if value is None and not wanted:
                continue
            verdict = "right" if value is not None and is_same(value, wanted) else "wrong"
            count[verdict] += value is not None
            count[f"{record.status} {verdict}"] += 1
            if verdict == "wrong":
                faults.append(f"  {record.status} {file} {name}: {value!r}, not {wanted!r}")
        if record.status == "review":
            faults.append(f"  review {file}: {record.reason}")
    faults += [f"  missed {file} {row}" for row in left]
    return count


def report(title, spec, samples, truth, show_faults):
    count, faults = Counter(), []
    for sample in samples:
        records = harvest_document(sample.document, spec, pdf=sample.path)
        count += score(records, truth[sample.file], sample.file, faults)
    accepted = count["accepted right"] + count["accepted wrong"]
    f1 = 2 * count["right"] / (count["true"] + count["right"] + count["wrong"])
    print(
        f"{title}: {len(samples)} documents, {count['true']} values; accepted {accepted} "
        f"({accepted / count['true']:.0%}), of them wrong {count['accepted wrong']}; F1 {f1:.2f}",
        flush=True,
    )
    if show_faults:
        print("\n".join(list(dict.fromkeys(faults))[:40]))


def run(folder, labels, taught, show_faults):
    settings = load_settings({"corpus": "default"})
    truth = truth_of(labels)
    samples = [sample_of(folder / file) for file in truth]
    examples = Examples(type=labels.stem)
    for sample in samples[:taught]:
        rows = [{name: Value(text) for name, text in row.items()} for row in truth[sample.file]]
        sha256 = sample.document.sha256
        example = Example(file=sample.file, sha256=sha256, rows=rows, is_whole=True)
        examples.documents.append(example)
    start = time.process_time()
    outcome = Course(settings, Folder(samples), folder).learn(examples)
    title = f"{labels.stem}, taught from {taught} in {time.process_time() - start:.1f} CPU s"
    if show_faults:
        print(outcome.text, *outcome.misses, sep="\n")
    report(title, outcome.spec, samples[taught:], truth, show_faults)
    if (written := LABELS / f"{labels.stem.partition('_')[0]}.written.yaml").exists():
        spec = parse_spec(written.read_text("utf-8"))
        report(f"{labels.stem}, written", spec, samples[taught:], truth, show_faults=False)


def time_previews(folder):
    """Mark the fields of three sheets one by one, in a folder of four kinds of document."""
    truths = {kind: truth_of(LABELS / f"{kind}.csv") for kind in PREVIEWED}
    paths = [folder / kind / file for kind, truth in truths.items() for file in truth][:100]
    with TemporaryDirectory() as scratch:
        settings = load_settings({"corpus": "default", "store": scratch})
        documents = Folder([sample_of(path) for path in paths])
        start, seconds = time.process_time(), []
        documents.prepare()
        board = Board(Course(settings, documents, Path(scratch), "", SEARCHED_WHILE_MARKING))
        pages = sum(len(sample.document.pages) for sample in documents.samples)
        print(
            f"{len(paths)} documents, {pages} pages, opened in {time.process_time() - start:.1f} s"
        )
        for sample in documents.samples[:3]:
            for name, text in truths[PREVIEWED[0]][sample.file][0].items():
                start = time.process_time()
                board.session.mark(sample, name, Value(text))
                board.view()
                seconds.append(round(time.process_time() - start, 2))
    print(f"CPU s for each preview: median {median(seconds):.2f}, most {max(seconds)}: {seconds}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("kinds", nargs="*", default=KINDS)
    parser.add_argument("--faults", action="store_true", help="Print the spec and its faults.")
    parser.add_argument("--previews", action="store_true", help="Time the Teach page instead.")
    arguments = parser.parse_args()
    if arguments.previews:
        time_previews(arguments.folder)
    for kind in () if arguments.previews else arguments.kinds:
        taught = 10 if kind.startswith("mixed") else 3
        run(arguments.folder / kind, LABELS / f"{kind}.csv", taught, arguments.faults)
