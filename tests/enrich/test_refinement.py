"""Edits on block ids, and references made of printed words."""

import bibtexparser
import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from enrich_runs import REFERENCE, talk
from gleanery.enrich.bibtex import bibtex_of
from gleanery.enrich.refinement import ACTIONS, BLOCKS_PER_WINDOW, refine, windows_of
from gleanery.model.document import FURNITURE
from gleanery.model.enriched import Enriched
from index_builder import document

PAGES = (
    ["# Contents", "Aims 2", "# 1 Aims of the", "heat plan", "The town saves heat.", "# 12 %"],
    ["1.1 Demand", "Demand by carrier", [["Gas", "1"]], "# Sources used", REFERENCE],
)
SAID = {
    "block": "b10",
    "type": "article",
    "authors": ["A. Meyer", "Roth, B", "Einstein, A."],
    "title": "heat at 100% cost. Energy",
    "year": "2021",
    "volume": "1",
    "number": "4",
    "pages": "33--41",
    "doi": "10.1000/made-up",
    "url": "",
    "source": "Energy Policy",
}


def parsed(*pages):
    return msgspec.json.decode(msgspec.json.encode(document(*pages or PAGES)), type=Enriched)


def refined(*edits, references=()):
    replies = {
        "edits": [{"action": a, "block": block, "value": value} for a, block, value in edits],
        "references": references,
    }
    result = parsed()
    talk(refine(result, "", ""), lambda _: replies)
    return result


def test_each_kind_of_edit():
    result = refined(
        ("drop", "b0", ""),
        ("retitle", "b2", "1 aims of the Heat Plan"),
        ("merge", "b5", ""),
        ("split", "b6", ""),
        ("caption", "b7", "t0"),
    )
    assert [(s.title, s.level, s.parent, s.pages, s.blocks) for s in result.sections] == [
        ("1 Aims of the heat plan", 1, "", [1], ["b3", "b4", "b5"]),
        ("1.1 Demand", 2, "s2", [2], ["b7", "b8"]),
        ("Sources used", 1, "", [2], ["b10"]),
    ]
    assert result.tables[0].caption == "b7"


@pytest.mark.parametrize(
    "edit",
    [
        ("drop", "b2", ""),
        ("drop", "b5", ""),
        ("retitle", "b2", "Target scenario 2045"),
        ("retitle", "b5", "2 %"),
        ("merge", "b4", ""),
        ("split", "b8", ""),
        ("caption", "b3", "t0"),
        ("caption", "b7", "t9"),
    ],
)
def test_an_edit_that_does_not_fit_is_recorded_and_not_done(edit):
    result, untouched = refined(edit), refined()
    assert result.changes[0].refusal
    assert msgspec.structs.replace(result, changes=[]) == untouched


@pytest.mark.parametrize("line", ["Gas: 62 GWh", "Gas 62", "Invoice number 1"])
def test_a_section_of_values_cannot_be_dropped(line):
    result = parsed(["# Demand", line, "# Gas", "More."])
    edit = {"action": "drop", "block": "b0", "value": ""}
    talk(refine(result, "", ""), lambda _: {"edits": [edit]})
    assert result.blocks[1].kind == "paragraph"


EDITS = st.tuples(
    st.sampled_from(ACTIONS),
    st.sampled_from([f"b{number}" for number in range(11)]),
    st.sampled_from(["", "t0", "Aims", "made up"]),
)


@given(st.lists(EDITS, max_size=15))
def test_text_boxes_and_order_survive_any_edits(edits):
    result = refined(*edits)
    before, after = ([(b.id, b.text, b.box, b.page) for b in d.blocks] for d in (parsed(), result))
    assert after == before
    listed = [name for s in result.sections for name in (s.heading, *s.blocks) if name]
    assert listed == [block.id for block in result.blocks if block.kind not in FURNITURE]
    assert {"b4", "b8", "b10"} <= {*listed}


def test_windows_overlap_and_each_block_is_editable_once():
    long = parsed(["# A", *["a"] * 100, "# B", "b", "# C", *["c"] * 45])
    windows = [*windows_of(long)]
    assert [block for window in windows for block in window.blocks] == long.blocks
    assert max(len(window.blocks) for window in windows) == BLOCKS_PER_WINDOW
    assert windows[1].before == windows[0].blocks[-4:]


def test_bibtex_is_valid_and_holds_only_printed_fields():
    said = [SAID, SAID | {"title": "Heat"}, SAID | {"title": "On the electrodynamics"}]
    result = refined(("bibliography", "b9", ""), references=said)
    library = bibtexparser.parse_string(bibtex_of(result.references))
    assert not library.failed_blocks
    assert [entry.key for entry in library.entries] == ["meyer2021", "meyer2021-2"]
    assert {field.key: field.value for field in library.entries[0].fields} == {
        "author": "Meyer, A. and Roth, B.",
        "title": r"Heat at 100\% \textbraceleft{}cost\textbraceright{}. Energy",
        "year": "2021",
        "pages": "33-41",
        "journal": "Energy Policy",
    }
    assert result.changes[-1].refusal == "the title is not printed there"
