import pymupdf
import pytest

from form_pages import filled, harvest, spec_of
from gleanery.model.errors import GleaneryError

FILLER = "Each party shall keep what it learns to itself and use it for the purpose alone. " * 22
LICENCE = """
records:
  licence:
    read: text
    fields:
      number:
        text:
          patterns: ['L-(\\d+)']
          cues: [{before: 'licence L-'}, {sentence: granted, weight: 0.5}]
"""


def read(folder, paragraphs, corpus, record_type):
    pdf = pymupdf.open()
    html = "".join(f"<p>{paragraph}</p>" for paragraph in paragraphs)
    pdf.new_page().insert_htmlbox((60, 60, 540, 800), html, css="p {font-size: 9pt}")
    return harvest(pdf, folder, corpus, record_type)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Licence L-12 lapsed. Licence L-34 is granted.", ("34", "accepted")),
        ("Licence L-12 and licence L-34 lapsed.", ("12", "review")),
        ("L-12 is granted.", ("12", "review")),
    ],
)
def test_the_best_cued_value_wins_and_a_tie_is_reviewed(tmp_path, text, expected):
    (record,) = read(tmp_path, [text], LICENCE, "licence")
    assert (record.fields["number"].value, record.status) == expected
    assert record.fields["number"].evidence[0].text == expected[0]


def test_a_government_is_no_governing_law(tmp_path):
    records = read(tmp_path, ["The Government revised the laws of India."], "contracts", "nda")
    assert [record.status for record in records] == ["review"]


def test_a_value_without_cues_is_not_read(tmp_path):
    assert read(tmp_path, ["See L-12."], LICENCE, "licence") == []


@pytest.mark.parametrize(
    ("clause", "term"),
    [
        ("This Agreement shall expire eighteen (18) months after the Effective Date.", "18 months"),
        ("The term of this Agreement is one year.", "1 year"),
        ("This letter agreement will terminate on the second anniversary of its date.", "2 years"),
        ("Your obligations hereunder shall remain in effect for a period of 5 years.", "5 years"),
        ("Unless extended, this Agreement shall continue in full force and effect for a period of "
         "twenty-four months.", "24 months"),
        ("This Agreement shall terminate one year after its date. The obligations under this "
         "Agreement shall survive any termination for three (3) years.", "1 year"),
        ("This Agreement is effective for three (3) years.", "3 years"),
        ("Term: 24 months", "24 months"),
        ("The obligations of this Section continue for one year after I leave.", None),
        ("A party may terminate this Agreement and end talks three months before a sale.", None),
        ("For a period of two (2) years from the date hereof, you will not solicit staff.", None),
        ("This Agreement shall apply for twelve (12) months after employment ends.", None),
    ],
)  # fmt: skip
def test_the_term_is_the_agreements_own(tmp_path, clause, term):
    (record,) = read(
        tmp_path, [clause, "Ohio law shall govern this Agreement."], "contracts", "nda"
    )
    assert (record.fields["term"].value, record.status) == (term, "accepted")


@pytest.mark.parametrize(
    "clause",
    [
        "This Agreement is governed by the internal laws of the Commonwealth of Massachusetts.",
        "THIS AGREEMENT SHALL BE GOVERNED BY THE LAWS OF THE COMMONWEALTH OF MASSACHUSETTS.",
        "This Agreement shall be construed under Massachusetts law, and the parties submit to "
        "the courts of the State of New York.",
        "The laws of Massachusetts shall apply to this Agreement.",
        "The laws of Massachusetts apply to this Agreement.",
        "This Agreement is governed by, and construed in accordance with, Massachusetts law.",
    ],
)
def test_the_governing_law_is_not_the_state_of_incorporation(tmp_path, clause):
    opening = "Alder Inc. is a corporation organized under the laws of the State of Delaware."
    (record,) = read(tmp_path, [opening, clause], "contracts", "nda")
    assert (filled(record), record.status) == ({"jurisdiction": "Massachusetts"}, "accepted")


@pytest.mark.parametrize(
    ("opening", "date"),
    [
        ("This Agreement is made this 3rd day of June, 2019 by the parties.", "2019-06-03"),
        ("The Merger Agreement dated May 1, 2018 stands. This Agreement takes effect on "
         "July 2, 2019 (the “Effective Date”).", "2019-07-02"),
        ("Non-Disclosure Agreement</p><p>Date: 14 September 2021", "2021-09-14"),
        ("Alder and Birch enter into this Agreement on 11/30/2017.", "2017-11-30"),
        ("This Agreement is dated as of ____, 2019 and runs until May 1, 2020.", None),
    ],
)  # fmt: skip
def test_the_effective_date_is_this_agreements(tmp_path, opening, date):
    (record,) = read(tmp_path, [opening, "Ohio law shall govern."], "contracts", "nda")
    assert record.fields["effective_date"].value == date


@pytest.mark.parametrize(
    ("paragraphs", "parties"),
    [
        (["This Agreement is between ALDER LABS, INC., a Delaware corporation at 4 Elm Street, "
          "Denver, CO 80207 (“Alder”), and Birch &amp; Finch, L.P., an affiliate of Oak LLC "
          "(“Birch”)."],
         ["ALDER LABS INC.", "Birch & Finch LP"]),
        (["This Agreement is made by and between eLumen Corporation, of New York, New York (the "
          "“Company”), and Nora T. Quill (“Employee”)."],
         ["eLumen Corporation", "Nora T. Quill"]),
        (["Parties:", "(1) Thames Analytics Limited, a company registered in England; and",
          "(2) Bank of the West Coast, N.A., a bank (the “Recipient”)."],
         ["Thames Analytics Limited", "Bank of the West Coast N.A."]),
        (["For my employment by Quill, Inc. (the “Company”), I, Priya N. Raman, agree as follows."],
         ["Quill Inc.", "Priya N. Raman"]),
        (["May 2, 2019", "Cedar Partners LLC<br>12 Bay Road", "Ladies and Gentlemen:",
          "You have asked for information about Dune Systems, Inc. (the “Company”).", FILLER,
          "DUNE SYSTEMS, INC.<br>By: /s/ A. Roe", "CEDAR PARTNERS LLC<br>By: /s/ B. Poe"],
         ["Cedar Partners LLC", "Dune Systems Inc."]),
    ],
)  # fmt: skip
def test_each_party_is_one_record(tmp_path, paragraphs, parties):
    records = read(tmp_path, paragraphs, "contracts", "nda_party")
    assert [(r.fields["party"].value.upper(), r.status) for r in records] == [
        (party.upper(), "accepted") for party in parties
    ]


@pytest.mark.parametrize(
    ("hint", "message"),
    [
        ("{cues: [{weight: 2}]}", "a cue needs a condition"),
        ("{cues: [{before: '('}]}", "not a regular expression"),
        ("{rewrite: {a: '\\2'}}", "cannot replace"),
    ],
)
def test_a_faulty_hint_is_refused_with_its_line(hint, message):
    with pytest.raises(GleaneryError, match=f"line 5.*{message}"):
        spec_of(f"records:\n a:\n  fields:\n   b:\n    text: {hint}")


FEE = """
records:
  offer:
    read: text
    fields:
      fee: {type: money, text: {cues: [{before: 'fee is|beträgt'}]}}
"""
PLAIN = "The fee is €4,200.00 for the year."


@pytest.mark.parametrize(
    ("paragraphs", "quoted"),
    [
        (["The fee is €4,200.00<sup>1</sup> a year.", "<sup>1</sup> As of May."], "As of May"),
        ([f"{PLAIN}*", "* Members only."], "Members only"),
        ([PLAIN, "This fee does not include travel."], "This fee does not include travel"),
        (["All amounts below are provisional.", PLAIN], "All amounts below are provisional"),
        (["The fee is €4,200.00, excluding travel."], "excluding travel"),
        (["Die Miete beträgt 4.200,00 €.", "Dieser Betrag gilt nur für das erste Jahr."],
         "gilt nur"),
        ([f"{PLAIN}*", "* See our web site."], ""),
        ([PLAIN, "The garden is open to members only."], ""),
        ([PLAIN, "We thank you.", "The price of lunch does not include wine."], ""),
    ],
)  # fmt: skip
def test_a_note_or_near_sentence_that_restricts_a_value_is_quoted(tmp_path, paragraphs, quoted):
    (record,) = read(tmp_path, paragraphs, FEE, "offer")
    assert (record.fields["fee"].value, record.status) == (4200, "review" if quoted else "accepted")
    assert quoted in record.reason
