"""How authors word and abbreviate their tables and sentences, with invented figures."""

import pytest

from record_pages import harvested, statement_pdf
from typeset_plans import accepted, describe, read, table

TOWN = table("Endenergie in MWh", "Sektor|2012;Haushalte|410.500;Verkehr|130.125;Summe|540.625")
HOMES, TRANSPORT = "410500 2012 Private Haushalte status_quo", "130125 2012 Verkehr status_quo"
IN_TOWN = [HOMES, TRANSPORT, "540625 2012 status_quo"]

GERMAN = {
    "a use that begins with a word for a scenario": (
        [table("Endenergie in GWh", "|2012;Warmwasser|40,5;Klima, Lüftung|20,5;Beleuchtung|10,5")],
        ["40500 2012 status_quo Warmwasser", "review", "10500 2012 status_quo Beleuchtung"],
    ),
    "another gas": (["= Bilanz\nDie Industrie emittierte 2012 rund 605,5 t NH3."], ["out:other"]),
    "a budget for twenty years": (
        ["Im Zielszenario darf die Stadt von 2030 bis 2050 noch 23,4 Mio. t CO2 ausstoßen."],
        ["review"],
    ),
    "a head that was copied from an older report": (
        [table("Endenergie 2013 in MWh", "Bilanz 2011|Wert;Erdgas|850,5")],
        ["review"],
    ),
    "the fuels of a heat network": (
        [table("Endenergie der Fernwärme 2012 in GWh", "|Wert;Biomasse|15,5;Erdgas|20,5")],
        ["15500 2012 Biomasse status_quo Fernwärme", "20500 2012 Erdgas status_quo Fernwärme"],
    ),
    "one figure for a list of three": (
        ["= Bilanz\nIm Jahr 2012 entfielen 110,5 GWh des Verbrauchs auf Heizöl, Holz und Strom."],
        ["review"],
    ),
    "a scenario that misses the target": (
        [
            "Das Szenario „Stillstand“ verfehlt das Ziel deutlich.\n",
            table("Emissionen 2040 in t", "Sektor|Szenario „Stillstand“;Verkehr|90.500,5"),
        ],
        ["review"],
    ),
    "a district with the name of its town": (
        [
            table(
                "Endenergie 2012 in GWh",
                "Ortsteil|Wert;Musterhafen|210,4;Talheim|30,3;Gesamt|240,7",
            )
        ],
        [
            "210400 2012 status_quo Musterhafen",
            "30300 2012 status_quo Talheim",
            "240700 2012 status_quo",
        ],
    ),
    "a profile that names a district's planned supply": (
        [
            table(
                "Steckbrief",
                "Gebiet|Nordstadt;Versorgungsart|Wärmenetz;Endenergie 2012|28.400,5 MWh",
            )
        ],
        ["28400.5 2012 status_quo Nordstadt"],
    ),
    "numbered profiles": (
        [f"= Steckbrief Nr. {n}\nDie Emissionen lagen 2012 bei 7.{n}00,5 t.\n" for n in (7, 8)],
        ["7700.5 2012 status_quo Nr. 7", "7800.5 2012 status_quo Nr. 8"],
    ),
    "demand after renovation": (
        [table("Endenergie 2012 in GWh", "|Bestand|nach Sanierung;Verkehr|210,4|120,2")],
        ["210400 2012 Verkehr status_quo", "out:potential"],
    ),
    "shares under a heading on potentials": (
        ["= Potenziale\n", table("Ergebnisse", "|Anteil am Wärmebedarf 2012;Geothermie|44,5 %")],
        ["review"],
    ),
    "a sentence after one on the state": (
        [
            "In Hessen lagen die Emissionen 2012 bei 36,5 Mio. t.",
            "Der Verkehr verursachte 12,6 Mio. t CO2e.",
        ],
        ["out:other", "review"],
    ),
    "a figure for each building": (
        ["= Bilanz\nDie Wohngebäude verbrauchten 2012 jeweils 24,5 MWh Erdgas."],
        ["review"],
    ),
    "a bare percentage beside tonnes": (
        [table("Übersicht", "Sektor|Emissionen 2012 in t|Ziel 2030;Verkehr|78.900,5|30")],
        ["78900.5 2012 Verkehr status_quo", "review"],
    ),
    "a sentence that cannot outweigh a table": (
        [
            table("Endenergie in MWh", "Haushalte|2012;Erdgas|410.500,5;Strom|130.125,5"),
            "Der Erdgasverbrauch lag 2012 bei 850,5 MWh.",
        ],
        [
            "410500.5 2012 Erdgas Private Haushalte status_quo",
            "130125.5 2012 Strom Private Haushalte status_quo",
            "review",
        ],
    ),
    "a caption that gives an overview": (
        [table("Übersicht über den Endenergieverbrauch der Haushalte in GWh", "|2012;Erdgas|80,5")],
        ["80500 2012 Erdgas Private Haushalte status_quo"],
    ),
    "abbreviated labels": (
        [table("Endenergie 2012 in GWh", "|Wert;Verarb. Gewerbe|80,5;Gewerbe u. Industrie|95,5")],
        ["80500 2012 Industrie status_quo", "95500 2012 out:economy status_quo"],
    ),
    "a slip in the last part of a compound": (
        [table("Treibhausgasemisionen in Tonnen", "|2012;Erdgas|80.500,5")],
        ["80500.5 2012 Erdgas status_quo"],
    ),
    "a verb that is one letter from a carrier": (
        ["= Bilanz\nUm zu erwärmen, verbrauchte die Industrie 2012 rund 80,5 GWh."],
        ["80500 2012 Industrie status_quo"],
    ),
    "a total of one sector's rows": (
        [table("Endenergie 2012 in GWh", "|Wert;Pkw|80,5;Lkw|20,5;Summe|101,0")],
        [
            "80500 2012 Verkehr status_quo Individualverkehr",
            "20500 2012 Verkehr status_quo Güterverkehr",
            "101000 2012 Verkehr status_quo",
        ],
    ),
    "the town's name for its total": (
        [
            table(
                "Endenergie 2012 in GWh",
                "|Wert;Haushalte|80,5;Industrie|20,5;Verkehr|10,5;Musterhafen|111,5",
            )
        ],
        [
            "80500 2012 Private Haushalte status_quo",
            "20500 2012 Industrie status_quo",
            "10500 2012 Verkehr status_quo",
            "111500 2012 status_quo",
        ],
    ),
    "a subtotal and a total": (
        [
            table(
                "Emissionen 2012 in t",
                "|Wert;Erdgas|80.500,5;Heizöl|20.000;"
                "Summe Energieträger|100.500,5;Verkehr|50.000;Gesamt|150.500,5",
            )
        ],
        [
            "80500.5 2012 Erdgas status_quo",
            "20000 2012 Heizöl status_quo",
            "100500.5 2012 status_quo Summe Energieträger",
            "50000 2012 Verkehr status_quo",
            "150500.5 2012 status_quo",
        ],
    ),
    "a column of changes that is headed by signs": (
        [table("Endenergie in GWh", "|2012|+/–;Erdgas|80,5|2,5")],
        ["80500 2012 Erdgas status_quo", "out:saving"],
    ),
    "a column that takes the unit of the one before": (
        [table("Kennzahlen 2012", "|Verbrauch in GWh|davon Fernwärme;Industrie|80,5|20,5")],
        ["80500 2012 Industrie status_quo", "20500 2012 Fernwärme Industrie status_quo"],
    ),
    "a unit for each of two totals": (
        [
            table(
                "Endenergie (MWh) und Emissionen (t)",
                "Jahr|Erdgas|Endenergie gesamt|Emissionen gesamt;2012|80.500,5|120.500|30.500",
            )
        ],
        ["80500.5 2012 Erdgas status_quo", "120500 2012 status_quo", "30500 2012 status_quo"],
    ),
    "totals beside figures per head": (
        [table("Emissionen absolut und je Einwohner in t", "|2012;Verkehr|80.500,5")],
        ["80500.5 2012 Verkehr status_quo"],
    ),
    "a table of fuels that names no quantity": (
        [table("Bilanz 2012", "|MWh;Strom|20.500,5;Heizöl|10.500,5")],
        ["20500.5 2012 Strom status_quo", "10500.5 2012 Heizöl status_quo"],
    ),
    "a table of plants that names no quantity": (
        [table("Anlagen 2012", "|MWh;Photovoltaik|2.500,5;Erdgas|1.500,5")],
        ["out:generation", "out:other"],
    ),
    "districts that the paragraph only mentions": (
        ["= Bilanz\nDrei der fünf Stadtteile haben kein Netz.\n", TOWN],
        IN_TOWN,
    ),
    "a district with an everyday name": (
        [table("Endenergie 2012 in GWh", "Stadtteil|Wert;Mitte|80,5")],
        ["80500 2012 status_quo Mitte"],
    ),
    "what supplies a district is not its carrier": (
        [table("Emissionen 2012 in t", "Teilgebiet|Versorgung|Wert;Talheim|Wärmenetz|8.500,5")],
        ["8500.5 2012 status_quo Talheim"],
    ),
    "a total that is too small for the town": (
        [TOWN, table("Endenergie in MWh", "|2010;Erdgas|8.500;Strom|2.500;Summe|11.000")],
        [*IN_TOWN, "review", "review", "review"],
    ),
    "a scenario with a name of its own beside the trend": (
        [table("Emissionen 2040 in t", "|Trend|Aufbruch;Verkehr|90,5|70,5")],
        ["90.5 2040 Verkehr trend", "70.5 2040 Verkehr target"],
    ),
    "a name and a code that the text explains": (
        [
            "= Wege\nAls Zielszenario gilt „Mehr Fernwärme“ (S2).\n",
            table("Endenergie in GWh", "|S2 2040|Mehr Fernwärme 2045;Erdgas|90,5|70,5"),
        ],
        ["90500 2040 Erdgas target", "70500 2045 Erdgas target"],
    ),
    "a scenario that may be the trend": (
        [table("Emissionen 2040 in t", "|Fall A|Fall B;Verkehr|90,5|70,5")],
        ["review", "review"],
    ),
    "a rate in the sentence of an amount": (
        [
            "= Bilanz\nDer Verbrauch lag 2012 bei 80,5 GWh, die Quote bei einem Drittel. "
            "Auf die Industrie entfielen 20,5 GWh."
        ],
        ["80500 2012 status_quo", "20500 2012 Industrie status_quo"],
    ),
    "a number before its subject": (
        ["= Bilanz\nMit 80,5 GWh erreichte der Stromverbrauch 2012 einen Anteil von 32 %."],
        ["80500 2012 Strom status_quo", "32 2012 Strom status_quo"],
    ),
    "a clause that only describes the carrier": (
        [
            "= Bilanz\nErdgas, das vor allem die Industrie nutzt, kam 2012 auf einen Verbrauch von "
            "80,5 GWh."
        ],
        ["80500 2012 Erdgas status_quo"],
    ),
    "a share that only the table shows to be one": (
        [TOWN, "= Endenergie 2012\nDem Verkehr gehören 24 v. H., den Haushalten gehören 12 v. H."],
        [*IN_TOWN, "24 2012 Verkehr status_quo", "OEO_00140127"],
    ),
}

ENGLISH = {
    "a net total with land use": (
        [table("Emissions in tCO2e", "|2012;Total (with LULUCF)|4,520.5")],
        ["4520.5 2012 status_quo"],
    ),
    "emission factors without their word": (
        [table("Method 2012", "Primary energy|Carbon dioxide;Electricity (MWh)|0.28")],
        ["out:other"],
    ),
    "a year at the end of a sentence": (
        ["With emissions of 38.6 ktCO2e in 2014, transport emits 140.3 ktCO2e, in 2019."],
        ["38600 2014 status_quo", "review"],
    ),
    "a financial year": (
        [table("Energy consumption (MWh)", "|2012/13;Natural gas|4,520.5")],
        ["4520.5 2013 Erdgas status_quo"],
    ),
    "more megatonnes than the world emits": (
        [table("Emissions 2012 in MtCO2e", "|Value;Transport|352,100.5;Waste|41.5")],
        ["review", "review"],
    ),
    "a baseline that the text dates": (
        [
            "Our baseline is 2005.\n",
            table("Emissions (tCO2e)", "|Baseline|2021;Transport|372.5|352.5"),
        ],
        ["372.5 2005 Verkehr status_quo", "352.5 2021 Verkehr status_quo"],
    ),
    "a column of units": (
        [table("Energy consumption", "|Unit of measure|2022;Electricity|MWh|9,571.5")],
        ["9571.5 2022 Strom status_quo"],
    ),
    "unknown words beside a class": (
        [table("Energy use in MWh", "|2022;Electricity for kilns|9,571.5")],
        ["9571.5 2022 Strom status_quo Electricity for kilns"],
    ),
    "metric tons that are abbreviated as megatonnes": (
        [
            "We count in metric tons of carbon dioxide equivalent (MtCO2e).\n",
            table("Emissions in MtCO2e", "|2022;Transport|12,636.5"),
        ],
        ["12636.5 2022 Verkehr status_quo"],
    ),
    "gigagrams": (
        [table("Emissions", "|2022;Transport (Gg CO2-eq)|12.5")],
        ["12500 2022 Verkehr status_quo"],
    ),
    "three decimals of a tonne": (
        [table("Emissions in t CO2e", "|2022;Transport|146.792;Industry|0.5")],
        ["review", "0.5 2022 Industrie status_quo"],
    ),
    "countries of a company": (
        [table("Emissions in t CO2e", "|2022;Italy|1,327.5;Malaysia|288.5")],
        ["1327.5 2022 status_quo Italy", "288.5 2022 status_quo Malaysia"],
    ),
    "emissions of generation": (
        ["In 2022, emissions from generation were 280,320.5 t CO2e."],
        ["280320.5 2022 status_quo generation"],
    ),
    "a verb with a particle": (
        ["In 2022, transport makes up 37% of all emissions."],
        ["37 2022 Verkehr status_quo"],
    ),
    "years that follow their numbers": (
        ["The BAU scenario has a demand of 625 GWh and 843 GWh in 2030 and 2040, respectively."],
        ["625000 2030 trend", "843000 2040 trend"],
    ),
    "what an initiative saves": (
        [table("Work done in 2022", "Initiative|Emissions (t CO2e)|Change (t CO2e);Lamps|41.5|2")],
        ["out:avoided", "out:avoided"],
    ),
}


@pytest.mark.parametrize("case", GERMAN)
def test_german_report_is_read_as_a_person_reads_it(case, tmp_path):
    parts, expected = GERMAN[case]
    assert [describe(record) for record in read(tmp_path, *parts)] == expected


@pytest.mark.parametrize("case", ENGLISH)
def test_english_report_is_read_as_a_person_reads_it(case, tmp_path):
    parts, expected = ENGLISH[case]
    records = read(tmp_path, *parts, title="Annual report of Exwell", language="en")
    assert [describe(record) for record in records] == expected


def test_two_tables_that_nearly_agree_keep_both_figures(tmp_path):
    other = "Sektor|2012;Haushalte|414.700;Verkehr|131.450;Summe|546.150"
    records = accepted(read(tmp_path, TOWN, "#pagebreak()\n", table("Endenergie in MWh", other)))
    assert [record.fields["basis"].value for record in records] == ["as on page 1"] * 3 + [None] * 3


def test_report_on_the_towns_buildings_gives_no_total_of_the_town(tmp_path):
    rows = table("Verbrauch in MWh", "|2012;Erdgas|8.500,5")
    records = read(tmp_path, rows, title="Energiebericht der Stadt Musterhafen")
    assert [describe(record) for record in records] == ["8500.5 2012 Erdgas GHD status_quo"]


def test_each_bar_of_a_chart_has_its_own_year(tmp_path):
    bars = "".join(
        f"#place(dx: {70 + 90 * n}pt, dy: {160 - 2 * height}pt, "
        f"rect(width: 40pt, height: {2 * height}pt, fill: blue))"
        f"#place(dx: {82 + 90 * n}pt, dy: {148 - 2 * height}pt)[{height},5]"
        f"#place(dx: {78 + 90 * n}pt, dy: 166pt)[{2010 + n}]"
        for n, height in enumerate((60, 50, 35))
    )
    axis = "#place(dx: 50pt, dy: 160pt, line(length: 280pt))"
    chart = f"#figure(box(width: 340pt, height: 185pt)[{axis}{bars}], caption: [Endenergie in GWh])"
    assert [describe(record) for record in read(tmp_path, chart)] == [
        "60500 2010 status_quo",
        "50500 2011 status_quo",
        "35500 2012 status_quo",
    ]


@pytest.mark.parametrize(
    ("names", "areas"),
    [("Talheim und Bergdorf", ["Talheim", "Bergdorf"]), ("Talheim, Endbericht", [None])],
)
def test_towns_of_a_joint_plan_are_its_parts(tmp_path, names, areas):
    towns = [area or "Talheim" for area in areas]
    lines = (
        f"In {t} wurden 2012 rund 2{n},5 GWh Erdgas verbraucht.\n" for n, t in enumerate(towns)
    )
    records = accepted(read(tmp_path, "= Bilanz\n", *lines, title=f"Wärmeplanung {names}"))
    assert [record.fields["spatial_scope_raw"].value for record in records] == areas


def test_undated_document_has_a_past_but_no_facts_of_the_future(tmp_path):
    lines = [
        "The table shows how much energy the town uses.",
        "",
        "*Table 1: Final energy consumption in MWh",
        "*Energy carrier|2021|2090",
        "Natural gas|60000|30000",
        "Electricity|20000|25000",
    ]
    records = harvested(statement_pdf(lines), tmp_path, "kwp")
    assert {(r.fields["year"].value, r.status) for r in records} == {
        (2021, "accepted"),
        (2090, "review"),
    }
