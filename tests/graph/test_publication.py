"""First pages as publishers set them. All names and titles are made up."""

import pymupdf
import pytest
import typst

from gleanery.extract.harvest import harvest_document
from gleanery.extract.spec.load import load_spec
from gleanery.model.document import Document, Page
from gleanery.model.settings.load import load_settings
from gleanery.pdf.characters import PageCharacters

PREAMBLE = """
#set page(paper: "a4", margin: 2cm)
#set text(size: 9pt, hyphenate: false)
#let s(mark) = super(typographic: false, mark)
#let body = [Heat pumps replace boilers where the price of carbon is high and the grid is green,
  as shown by Hale and Moor (2011) 14:2 in a study of brown coal. #lorem(120)]
#let short = [We compare twelve pathways for heat and find that the cheapest of them insulate
  early, build networks in the dense towns and leave heat pumps to all the rest.]
"""
ABSTRACT = (
    "We compare twelve pathways for heat and find that the cheapest of them insulate early, "
    "build networks in the dense towns and leave heat pumps to all the rest."
)
LAYOUTS = {
    "masthead larger than the title": (
        r"""
        #align(center)[#text(7pt)[Heat Policy 131 (2019) 202--214]

        Contents lists available at Science Shelf

        #text(15pt)[Heat Policy]

        journal homepage: www.example.org/heat]
        #v(1cm)
        #text(13pt)[Pathways for heat in towns: what CO#sub(typographic: false)[2] costs#s[☆]]

        #text(10.5pt)[Ana van der Berg#s[a,∗], Jean-Luc O'Neil#s[b], H. J. Østergaard#s[a,b]]

        #text(6.5pt, style: "italic")[#s[a] Polar Heat, New Harbour, Norway]
        #v(5mm)
        #grid(columns: (1fr, 2.5fr), gutter: 1cm,
          [#text(tracking: 3pt)[ARTICLE INFO] \ Received 3 May 2018 \ Accepted 9 January 2019 \
           Available online 14 February 2019],
          [#text(tracking: 3pt)[ABSTRACT]

          #short])
        #v(1cm)
        *1. Introduction*

        #columns(2, body)
        #place(bottom)[#"https://doi.org/10.1016/j.heat.2019.01.007" \ © 2019 The Authors]
        """,
        "Pathways for heat in towns: what CO2 costs",
        ["Ana van der Berg", "Jean-Luc O’Neil", "H. J. Østergaard"],
        {"date": "2019-02-14", "doi": "10.1016/j.heat.2019.01.007", "abstract": ABSTRACT},
    ),
    "grid of authors with addresses": (
        r"""
        #align(center)[#text(17pt)[Learning the Demand for Heat]

        #set text(11pt)
        #grid(columns: 3, column-gutter: 1.5cm, row-gutter: 8mm,
          [Mei Lin \ Deep Harbour \ Palo Verde], [Tom Green \ University of Arden],
          [Ravi Rao \ Arden Labs \ New Arden], [Sara Price \ Arden Institute], [Omar El Amin])
        #place(left, dx: -4cm, dy: 6cm, rotate(-90deg)[arXiv:2103.00001v2 \[cs.LG\] 9 Mar 2021])

        *Abstract*]
        #pad(x: 2cm, short)
        #v(5mm)
        #text(12pt)[*1 Introduction*]

        #body
        """,
        "Learning the Demand for Heat",
        ["Mei Lin", "Tom Green", "Ravi Rao", "Sara Price", "Omar El Amin"],
        {"date": "2021-03-09", "year": 2021, "doi": None, "abstract": ABSTRACT},
    ),
    "degrees, and a name split by the line end": (
        r"""
        #text(7pt)[TRANSACTIONS ON HEAT, VOL. 12, NO. 3, MAY 2017]
        #v(5mm)
        #align(center)[#text(22pt)[Storing Heat \ Across Seasons]

        #text(11pt)[Ines Duarte, _Senior Member, IEEE_, Prof. Dr. Karl M. \
        Vogt, and Li Wei, _Fellow, IEEE_]]
        #v(5mm)
        #columns(2)[*Abstract---#short*

        *Index Terms---heat, storage*

        #body

        Digital Object Identifier 10.1109/TH.2017.123]
        """,
        "Storing Heat Across Seasons",
        ["Ines Duarte", "Karl M. Vogt", "Li Wei"],
        {"year": 2017, "doi": "10.1109/TH.2017.123", "abstract": ABSTRACT},
    ),
    "logo, label and a side column": (
        r"""
        #text(26pt)[*warmth*]
        #v(1cm)
        #text(14pt)[ARTICLE]

        #text(20pt)[Cheap heat needs early insulation]

        #grid(columns: (1fr, 3fr), gutter: 8mm,
          text(7pt)[Received: 2 June 2022

          Accepted: 1 March 2023

          Published online: 4 April 2023],
          [*Meyer, A., Okafor, B. C. & Zhou, Y.*

          #short])
        #v(1cm)
        #body
        #place(bottom, text(7pt)[Warmth | (2023) 14:1871 | #"https://doi.org/10.1038/s4-023-3-x"])
        """,
        "Cheap heat needs early insulation",
        ["Meyer, A.", "Okafor, B. C.", "Zhou, Y."],
        {"date": "2023-04-04", "doi": "10.1038/s4-023-3-x", "abstract": None},
    ),
    "double-spaced manuscript": (
        r"""
        #set text(12pt)
        #set par(leading: 1.6em, spacing: 2.4em)
        *Regional differences in the cost of replacing gas boilers with heat pumps and networks
        in twelve towns*

        MARIA DOS SANTOS#s[1]\* AND PAUL KERR#s[2]

        #s[1] Polar Heat, New Harbour

        Abstract: #short

        *Introduction*

        #body
        """,
        "Regional differences in the cost of replacing gas boilers with heat pumps and networks "
        "in twelve towns",
        ["MARIA DOS SANTOS", "PAUL KERR"],
        {"year": None, "abstract": ABSTRACT},
    ),
    "report with an imprint": (
        r"""
        #v(5cm)
        #text(28pt)[Heat Outlook 2050]

        #text(16pt)[Green Carbon Grid]
        #pagebreak()
        #body

        *Authors*

        Nora Falk (Arden Institute), Pieter de Wit (Polar Heat) \ and Yuki Mori

        *Acknowledgements*

        Carl Stein, Eva Lund

        © 2020 Arden Institute. ISBN 978-0-00-000000-2
        """,
        "Heat Outlook 2050",
        ["Nora Falk", "Pieter de Wit", "Yuki Mori"],
        {"year": 2020, "date": None},
    ),
    "German study": (
        r"""
        #v(4cm)
        #text(24pt)[Klimaneutrale Wärme- \ versorgung 2045]

        #text(14pt)[Wissenschaftlicher Endbericht]
        #v(2cm)
        #grid(columns: (3cm, 1fr), row-gutter: 2mm,
          [Bearbeitung:], [Dr.-Ing. Jörg Weiß], [], [Anna-Lena von Arnim],
          [Auftraggeber:], [Petra Sommer])
        #v(2cm)
        Musterstadt, 3. Juli 2022
        """,
        "Klimaneutrale Wärmeversorgung 2045",
        ["Jörg Weiß", "Anna-Lena von Arnim"],
        {"date": "2022-07-03"},
    ),
}


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    spec = load_spec(load_settings({"corpus": "scenarios"}))
    folder = tmp_path_factory.mktemp("papers")

    def read(layout):
        (source := folder / "paper.typ").write_text(PREAMBLE + layout, encoding="utf-8")
        typst.compile(source, output=(pdf := folder / "paper.pdf"), ignore_system_fonts=True)
        with pymupdf.open(pdf) as opened:
            pages = [
                Page(number, page.rect.width, page.rect.height, PageCharacters(page).words)
                for number, page in enumerate(opened, 1)
            ]
        return harvest_document(Document(sha256="", pages=pages), spec, pdf=pdf)

    return read


@pytest.mark.parametrize(("layout", "title", "authors", "more"), LAYOUTS.values(), ids=LAYOUTS)
def test_front_matter_is_read_as_printed(read, layout, title, authors, more):
    records = read(layout)
    publication = records[0]
    expected = more | {"title": title}
    assert {name: publication.fields[name].value for name in expected} == expected
    assert [each.fields["name"].value for each in records if each.type == "author"] == authors
    assert [each.reason for each in records if each.status != "accepted"] == []


def test_what_only_a_model_can_read_is_unanswered(read):
    study = next(each for each in read("#text(20pt)[Heat Outlook]") if each.type == "study")
    assert {field.state for name, field in study.fields.items() if name != "title"} == {
        "unanswered"
    }


def test_a_lone_name_on_a_cover_goes_to_review(read):
    records = read("#text(20pt)[Heat Outlook]\n\n#text(14pt)[Northern Lights]")
    assert [each.status for each in records if each.type == "author"] == ["review"]


def test_a_heading_is_not_accepted_as_a_title(read):
    assert read("= Heat in Towns\n#body #body")[0].status == "review"


def test_a_page_of_running_text_gives_nothing(read):
    cited = '#body\n\nThe rest is in #"https://doi.org/10.1000/other" since May 2001.\n\n#body'
    assert read(f"= Introduction\n{cited}") == []
