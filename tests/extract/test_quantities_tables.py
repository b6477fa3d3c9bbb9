import pytest

from gleanery.extract.spec.load import parse_spec
from gleanery.model.errors import GleaneryError
from typeset_plans import accepted, describe, harvest

REVIEW = "review"


def page(heading, caption, rows, before=""):
    """`rows` are parted by `;`, and cells by `|`."""
    cells = [row.split("|") for row in rows.split(";")]
    body = ", ".join(f"[{cell}]" for row in cells for cell in row)
    table = f"table(columns: {len(cells[0])}, {body})"
    return (
        '#set text(lang: "de")\n#text(20pt)[*Wärmeplan Grünstadt*]\n\n'
        f"= {heading}\n\n{before}\n\n#figure({table}, caption: [{caption}])\n"
    )


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        pytest.param(
            page("Zielszenario", "Wärmebedarf in MWh", "|2030|2045;Erdgas|2045|1980;Strom|70|2010"),
            ["2045 2030 Erdgas target", "1980 2045 Erdgas target",
             "70 2030 Strom target", "2010 2045 Strom target"],
            id="values that look like years",
        ),
        pytest.param(
            page("Zielszenario", "Bilanz", "Jahr|Gas in GWh|Öl in GWh;2030|1,5|2,5;"
                 "CO2|1000 t/a|1000 t/a;2030|0,3|0,8", "Die Tabelle zeigt den Wärmebedarf."),
            ["1500 2030 Erdgas target", "2500 2030 Heizöl target",
             "300 2030 Erdgas target", "800 2030 Heizöl target"],
            id="a second row of units",
        ),
        pytest.param(
            page("Ist-Zustand", "Kennzahlen im Basisjahr", "Kennzahl|Wert;Einwohner|11.471;"
                 "Heizlast|62,5 MW;Verbrauch pro Kopf|36,9 MWh",
                 "Das Basisjahr ist 2021. Es war kalt."),
            ["62.5 2021 status_quo", "out:specific"],
            id="units in the cells and a year by name",
        ),
        pytest.param(
            page("Ist-Zustand", "Wärmeverbrauch 2018 in GWh",
                 "Träger|Grünstadt|Deutschland;Erdgas|12,5|900,5;Tallöl|4,5|170,5"),
            ["12500 2018 Erdgas status_quo", "out:other", REVIEW, "out:other"],
            id="national figures and an unknown row",
        ),
        pytest.param(
            page("Ist-Zustand", "CO2 2020 in t nach Energieträgern (Verkehr ohne Aufteilung)",
                 "Jahr|Erdgas|Verkehr|Gesamt;2020|37,5|59,5|97,0"),
            ["37.5 2020 Erdgas status_quo", "59.5 2020 Verkehr status_quo", "97 2020 status_quo"],
            id="an aside in the caption",
        ),
        pytest.param(
            page("Ist-Zustand", "THG-Bilanz 2020", "Träger|Verbrauch (GWh)|Anteil|THG (t);"
                 "Heizöl|12,0|60,0 %|3.720;Strom|8,0|40,0 %|3.200"),
            ["12000 2020 Heizöl status_quo", "60 2020 Heizöl status_quo",
             "3720 2020 Heizöl status_quo", "8000 2020 Strom status_quo",
             "40 2020 Strom status_quo", "3200 2020 Strom status_quo"],
            id="a share of the column that it fits",
        ),
        pytest.param(
            page("Zielszenario", "Eignungsgebiete für Wärmenetze",
                 "Gebiet|Wärmebedarf 2045 in GWh;Gebiet 1 Altstadt|5,5;Nordhang|3,5;Summe|9,0"),
            ["5500 2045 target Gebiet 1 Altstadt", "3500 2045 target Nordhang", REVIEW],
            id="sub-areas, whose sum is not the municipality",
        ),
        pytest.param(
            page("Zielszenario", "Endenergieverbrauch gegenüber 2021 in GWh",
                 "Träger|2035;Kohle|30,5;Biogas|70,5"),
            [REVIEW, REVIEW],
            id="a caption that compares",
        ),
        pytest.param(
            page("Szenarien", "Wärmebedarf in GWh", "Szenario|2010|2040;Trend|90,5|80,5"
                 ";Zielszenario|90,5|60,5"),
            ["90500 2010 status_quo", "80500 2040 trend", "repeat", "60500 2040 target"],
            id="history in a scenario's row",
        ),
        pytest.param(
            page("Ist-Zustand", "Zentrale Ergebnisse: THG 2020 in t",
                 "Sektor|Wert;Industrie|6,5;Abfall (5)|1,5"),
            ["6.5 2020 Industrie status_quo", REVIEW],
            id="a category's code",
        ),
        pytest.param(
            page("Ist-Zustand", "Kennzahlen 2020 in GWh",
                 "Größe|Wert;Wärmebedarf|80,5;Endenergieverbrauch|95,5"),
            ["80500 2020 status_quo", "95500 2020 status_quo"],
            id="a looser word for another value",
        ),
        pytest.param(
            page("Ist-Zustand", "Kennzahlen 2020 in GWh",
                 "Größe|Wert;Endenergiebedarf|80,5;Endenergieverbrauch|95,5"),
            [REVIEW, REVIEW],
            id="two values of one fact",
        ),
        pytest.param(
            page("Ist-Zustand", "Wärmebedarf 2020 in MWh", "Träger|Wert;Erdgas|16.000;Strom|250"),
            [REVIEW, "250 2020 Strom status_quo"],
            id="nothing shows the decimal mark",
        ),
    ],
)  # fmt: skip
def test_cell_has_the_coordinates_that_govern_it(tmp_path, source, expected):
    assert [describe(record) for record in harvest(source, tmp_path)] == expected


HARVESTS = """
vocabularies:
  quantity: {harvest: [harvest], "out:loss": [loss]}
  crop: {wheat: [wheat], barley: [barley]}
records:
  crop_figure:
    read:
      quantities: {parameters: {mass: {unit: t, quantities: [harvest]}}, neutral: [Table, crop]}
    fields:
      value: {type: quantity, unit: t, required: true}
      quantity: {type: class, refuse_out: true}
      crop: {type: class}
      year: {type: integer}
"""
FARM = """
The harvest of barley was 2.5 kt in 2019.

#figure(
  table(columns: 3, [Crop], [2020], [Loss 2020], [Wheat], [1,200.5], [3], [Barley], [900], [4]),
  caption: [Harvest and loss in thousand tonnes],
)
"""


def test_reader_knows_nothing_of_heat_plans(tmp_path):
    records = accepted(harvest(FARM, tmp_path, parse_spec(HARVESTS)), "crop_figure")
    found = [tuple(r.fields[name].value for name in ("crop", "year", "value")) for r in records]
    assert found == [("barley", 2019, 2500), ("wheat", 2020, 1200500), ("barley", 2020, 900000)]


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("quantities: [harvest]", "quantities: [harvets]", "line 8: `harvets` .* mean `harvest`"),
        ("quantities: [harvest]", "derived: {crop: weat}", "line 8: `weat` .* mean `wheat`"),
        ("year: {type: integer}", "year: {type: quantity}", "line 8: .*exactly one field"),
    ],
)
def test_fault_in_the_options_is_named_with_its_line(right, wrong, message):
    with pytest.raises(GleaneryError, match=message):
        parse_spec(HARVESTS.replace(right, wrong))


def test_count_beside_the_named_quantity_does_not_take_the_captions_unit(tmp_path):
    rows = "Sektor|Wärmebedarf|Gebäude;Wohnen|123|410;Industrie|301|20"
    records = harvest(page("Bestandsanalyse", "Wärmebedarf 2022 in GWh", rows), tmp_path)
    assert [describe(record) for record in records] == [
        "123000 2022 Private Haushalte status_quo",
        "review",
        "301000 2022 Industrie status_quo",
        "review",
    ]
