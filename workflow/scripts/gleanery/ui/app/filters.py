"""Choose documents by name, edition and metadata. The choice follows from screen to screen."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

import streamlit as st

from gleanery.model.catalog import Entry
from gleanery.ui.app.text import label
from gleanery.ui.results import Results

EDITIONS = {"current": "Current editions", "all": "All editions"}


@dataclass(frozen=True)
class DocumentFilter:
    """As in search, a file that is named counts even if a later edition has replaced it."""

    files: Sequence[str] = ()
    editions: Literal["all", "current"] = "all"
    where: Mapping[str, list[str]] = field(default_factory=dict)

    def entries(self, results: Results) -> list[Entry]:
        entries = results.chosen(self.files) if self.files else results.chosen(None, self.editions)
        return [
            entry
            for entry in entries
            if all(str(entry.metadata.get(key)) in wanted for key, wanted in self.where.items())
        ]


def choose_files(results: Results) -> list[str]:
    return st.multiselect(
        "Documents",
        [entry.file for entry in results.chosen(None)],
        key="files",
        placeholder="All documents",
        label_visibility="collapsed",
        persist_state="session",
    )


def choose_documents(results: Results, editions: Literal["all", "current"]) -> DocumentFilter:
    """Offers only the filters that tell this corpus's documents apart."""
    files, entries = choose_files(results), results.chosen(None)
    if not all(entry.is_current for entry in entries):
        editions = st.selectbox(
            "Editions",
            EDITIONS,
            [*EDITIONS].index(editions),
            EDITIONS.get,
            key=f"editions-{editions}",
            label_visibility="collapsed",
            persist_state="session",
            width=180,
        )
    return DocumentFilter(files, editions, _choose_metadata(entries))


def _choose_metadata(entries: Iterable[Entry]) -> dict[str, list[str]]:
    values = defaultdict(set)
    for entry in entries:
        for key, value in entry.metadata.items():
            if value not in (None, ""):
                values[key].add(str(value))
    if not values:
        return {}
    active = sum(bool(st.session_state.get(f"where-{key}")) for key in values)
    with st.popover(f"Metadata ({active})" if active else "Metadata", key="metadata"):
        chosen = {
            key: st.multiselect(
                label(key), sorted(found), key=f"where-{key}", persist_state="session", width=320
            )
            for key, found in values.items()
        }
    return {key: wanted for key, wanted in chosen.items() if wanted}
