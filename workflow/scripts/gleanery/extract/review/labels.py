"""The heads by which a table tells apart values that were read as one fact."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

from gleanery.model.document import Document
from gleanery.model.record import Record


def telling_labels(
    records: Sequence[Record], key: Sequence[str], document: Document
) -> dict[str, list[str]]:
    """By record id: those of its row and column in which some records of one key differ."""
    labels = dict(_labels(records, document))
    rivals = defaultdict(list)
    for record in (record for record in records if record.id in labels):
        rivals[tuple(record.fields[name].value for name in key)].append({*labels[record.id]})
    telling = {label for s in rivals.values() for label in set.union(*s) - set.intersection(*s)}
    return {name: [label for label in own if label in telling] for name, own in labels.items()}


def _labels(records: Sequence[Record], document: Document) -> Iterator[tuple[str, list[str]]]:
    pages = {record.page for record in records}
    tables = [t for t in document.tables if any(region.page in pages for region in t.regions)]
    heads = {table.id: table.header_paths() for table in tables}
    for record in records:
        if not (spot := record.location):
            continue
        found = [
            (cell, *heads[table.id])
            for table in tables
            for cell in table.cells
            if cell.page == spot.page and spot.text in cell.text
            if cell.box.holds_centre_of(spot.box)
        ]
        # The cells of a chart lie over each other.
        found = [one for one in found if one[0].box == spot.box] or found
        if len(found) == 1:
            cell, of_rows, of_columns = found[0]
            path = [*of_rows[cell.row], *of_columns[cell.column]]
            yield record.id, [" ".join(head.text.split()) for head in path]
