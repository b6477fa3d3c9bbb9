from hypothesis import given
from hypothesis import strategies as st

from gleanery.index.passages import PASSAGE_CHARACTERS, passages_of
from gleanery.model.box import Box
from gleanery.model.document import Block, Figure
from index_builder import document


def test_passage_keeps_to_one_page_and_section_and_carries_its_heading():
    passages = passages_of(document(["# Heat", "Gas.", "Oil."], ["Wood.", "# Power", "Wind."]))
    assert [(p.page, p.heading, p.text) for p in passages] == [
        (1, "Heat", "Gas.\nOil."),
        (2, "Heat", "Wood."),
        (2, "Power", "Wind."),
    ]
    assert passages[0].box == Box(50, 150, 500, 320)


def test_heading_without_text_under_it_is_a_passage():
    passages = passages_of(document("# Annual report", "It was a good year."))
    assert [(p.kind, p.page) for p in passages] == [("section_title", 1), ("section_text", 2)]


def test_every_part_of_a_long_table_has_the_header_and_its_own_rows_box():
    rows = [["Carrier", "2030"], *([f"carrier number {n}", f"{n}.5"] for n in range(100))]
    parts = [p for p in passages_of(document(["Use in GWh:", rows])) if p.kind == "table_text"]
    assert len(parts) > 1
    assert all(part.text.startswith("Use in GWh:\nCarrier | 2030\ncarrier") for part in parts)
    assert parts[0].box.y1 == parts[1].box.y0
    assert parts[-1].text.endswith("carrier number 99 | 99.5")
    assert "99.5" not in parts[-1].gist
    assert "2030" in parts[-1].gist


def test_end_of_a_long_caption_or_header_is_not_lost():
    parsed = document(
        ["Table 1: " + "long " * 100 + "caption", [["wide " * 100, "header"], ["a", "1"]]]
    )
    parsed.tables[0].caption = "b0"
    words = {word for passage in passages_of(parsed) for word in passage.text.split()}
    assert {"caption", "header"} <= words


def test_figure_is_found_by_its_caption():
    parsed = document(["Figure 1: Emissions by sector"])
    parsed.figures.append(Figure("f1", 1, Box(0, 200, 300, 400), caption="b0"))
    (passage,) = passages_of(parsed)
    assert (passage.kind, passage.item) == ("figure_text", "f1")
    assert passage.text == "Figure 1: Emissions by sector"


def test_running_footer_is_kept_once_and_contents_not_at_all():
    parsed = document([], [], [])
    for page in (1, 2, 3):
        parsed.blocks.append(
            Block(f"f{page}", "page_footer", page, Box(0, 0, 9, 9), f"Acme {page}")
        )
    parsed.blocks.append(Block("c", "contents", 1, Box(0, 0, 9, 9), "Leases ... 3"))
    assert [p.text for p in passages_of(parsed)] == ["Acme 1"]


@given(st.lists(st.sampled_from(["word ", "ends. ", "x" * 900, "z.B. "]), min_size=1, max_size=300))
def test_long_paragraph_is_cut_without_loss(parts):
    text = "".join(parts)
    passages = passages_of(document(text))
    assert "".join("".join(p.text for p in passages).split()) == "".join(text.split())
    assert max(len(p.text) for p in passages) <= 1.5 * PASSAGE_CHARACTERS
