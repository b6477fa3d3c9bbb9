"""Point at every date and number of real invoices in turn, and count what gets a witness.

    python -m benchmarks.model_witnesses PDFS BATCH ...

No model runs. Files and labels are those of invoices.py.
"""

import argparse
import json
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from decimal import Decimal
from pathlib import Path
from typing import Any

from benchmarks.invoices import LABELS, parse
from benchmarks.model_reader import INVOICE_SPEC

from gleanery.extract.gate.verify import Verifier
from gleanery.extract.readers.model.asking import ModelReader
from gleanery.extract.readers.model.claims import claim_at
from gleanery.extract.readers.model.excerpts import Excerpts, Sheet
from gleanery.extract.readers.model.pointers import UnbackedError
from gleanery.extract.readers.model.task import Scope
from gleanery.extract.readers.model.witnesses import Witnesses
from gleanery.extract.spec.load import parse_spec
from gleanery.model.document import Document
from gleanery.model.record import Part
from gleanery.model.settings.load import load_settings
from gleanery.pdf.characters import PageCharacters
from gleanery.pdf.files import load_page, open_pdf


def choices(name: str, scope: Scope) -> Iterator[tuple[Any, bool]]:
    """Each value that a model could point at, and whether it has a witness."""
    witnesses, sheet = Witnesses(name, scope), Sheet(scope.excerpts)
    for excerpt in scope.excerpts:
        for one in (one for span in excerpt.body for one in witnesses.candidates(span)):
            with suppress(UnbackedError):
                claim = claim_at(one.place, {}, name, scope.source, sheet, scope.decimal_mark)
                witnesses.judge_single(claim, one.place, excerpt)
                yield one.value, bool(claim.witnesses)


def is_right(name: str, value: Any, truth: str) -> bool:
    """The place counts here. The order of day and month, and a sign, are the gate's to settle."""
    if name == "amount":
        return abs(value) == abs(Decimal(truth))
    year, month, day = truth.split("-")
    return value.startswith((truth, f"{year}-{day}-{month}"))


def count(path: Path, label: Mapping[str, Any], read: Callable[[Path], Document]) -> Counter[str]:
    document, counts = read(path), Counter(invoices=1)
    reader = ModelReader.of(parse_spec(INVOICE_SPEC), load_settings({"pdfs": path.parent}))
    whole = [Part("document", 1, len(document.pages))]
    with open_pdf(path) as pdf:
        verifier = Verifier(lambda number: PageCharacters(load_page(pdf, number)))
        (scope,) = reader.scopes(document, whole, [], verifier, Excerpts(document))
        for name in filter(label.get, ("date", "amount")):
            found = Counter(
                (is_right(name, v, label[name]), has) for v, has in choices(name, scope)
            )
            counts["fields"] += 1
            counts["fields whose right value has a witness"] += bool(found[True, True])
            counts["wrong choices"] += found[False, True] + found[False, False]
            counts["wrong choices with a witness"] += found[False, True]
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pdfs", type=Path)
    parser.add_argument("batches", nargs="+")
    arguments = parser.parse_args()
    labels = [json.loads(line) for line in LABELS.read_text().splitlines()]
    for batch in arguments.batches:
        total: Counter[str] = Counter()
        for label in (label for label in labels if label["batch"] == batch):
            total.update(count(arguments.pdfs / label["file"], label, parse))
        print(batch, dict(total))


if __name__ == "__main__":
    main()
