"""Faults that real reports showed, each set again with invented figures."""

import pytest

from typeset_plans import accepted, describe, read, table

SECTORS = "Sektor|2012;Haushalte|410.500;Industrie|220.250;Verkehr|130.125;Summe|760.875"


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        pytest.param(
            ["= 9. Potenziale im Verkehr\nDer Plan ist lang.\n== Anhang 2\n",
             table("Endenergie in MWh", "Träger|2012;Benzin|1.500,5;Diesel|2.500,5")],
            ["1500.5 2012 Benzin status_quo", "2500.5 2012 Diesel status_quo"],
            id="an appendix ends the last chapter",
        ),
        pytest.param(
            ["= Bilanz\n", table("Emissoinen in Musterhafen nach Verwendungszweck in t CO2",
                                 "Bilanz MHV|2012;Wirtschaft|1.500,5;ÖPNV|2.500,5")],
            ["1500.5 2012 out:economy status_quo", "2500.5 2012 Verkehr status_quo ÖPNV"],
            id="its own name, its initials, everyday words and a slip",
        ),
        pytest.param(
            ["= Bilanz\nDer Haushaltsstromverbrauch lag 2012 bei 80,5 GWh."],
            ["80500 2012 Strom Private Haushalte status_quo"],
            id="a compound",
        ),
        pytest.param(
            ["= Bilanz\nWir nennen den Endenergieverbrauch (EEV) zuerst.\n\n"
             "Der EEV der Industrie lag 2012 bei 80,5 GWh."],
            ["80500 2012 Industrie status_quo"],
            id="an abbreviation that it explains",
        ),
        pytest.param(
            ["= Potenzial zur Reduktion\n",
             table("Endenergie im Klimaschutzszenario in GWh", "Träger|2030;Erdgas|50,5;Holz|7,5")],
            ["50500 2030 Erdgas target", "7500 2030 Holz target"],
            id="a caption outranks a heading",
        ),
        pytest.param(
            ["= Ausblick\n", table("Potenzial 2030: Stromverbrauch",
                                   "|Veränd. zu 2012|MWh;Wohnen|-8 %|810,5;Industrie|-9 %|70,5")],
            ["810.5 2030 Strom Private Haushalte target", "70.5 2030 Strom Industrie target"],
            id="the levels that a potential leads to",
        ),
        pytest.param(
            ["= Bilanz\n", table("Endenergie 2012 in GWh",
                                 "Träger|Wert;Erdgas|50,5;Heizöl|20,5;Tallöl|4,5;Summe|75,5")],
            ["50500 2012 Erdgas status_quo", "20500 2012 Heizöl status_quo",
             "4500 2012 out:other status_quo Tallöl", "75500 2012 status_quo"],
            id="an unknown row that adds up",
        ),
        pytest.param(
            ["= Bilanz\n", table("Endenergie der Kläranlage 2012 in GWh",
                                 "Träger|Wert;Erdgas|5,5;Strom|2,5;Summe|8,0")],
            ["review"] * 3,
            id="a sum does not explain an attribute",
        ),
        pytest.param(
            ["= Bilanz\n", table("Endenergie 2012 in GWh", "Träger|Wert;Erdgas\\*|50,5;Holz|7,5"),
             "\\* ohne Industrie"],
            ["50500 2012 Erdgas status_quo ohne Industrie", "7500 2012 Holz status_quo"],
            id="a footnote that is understood",
        ),
        pytest.param(
            ["= Bilanz\n", table("Endenergie 2012 in GWh", "Träger|Wert;Erdgas|50,5\\*;Holz|7,5"),
             "\\* nur Tarifgruppe Süd"],
            ["review", "7500 2012 Holz status_quo"],
            id="a footnote that is not",
        ),
        pytest.param(
            ["= Bilanz\nDer Endenergieverbrauch lag 2012 bei 80,5 GWh.\n\n"
             "Alle Angaben gelten ohne Verkehr."],
            ["80500 2012 status_quo ohne Verkehr"],
            id="a restriction in the next paragraph",
        ),
        pytest.param(
            ["= Bilanz\nAuf Haushalte und Verkehr entfielen 2012 jeweils 23 % des Verbrauchs."],
            ["23 2012 Private Haushalte status_quo", "23 2012 Verkehr status_quo"],
            id="one number for two facts",
        ),
        pytest.param(
            ["= Bilanz\n", table("Endenergie in 10#super[6] kWh/a", "Träger|2012;Gas|8,4;Öl|3,7")],
            ["8400 2012 Erdgas status_quo", "3700 2012 Heizöl status_quo"],
            id="a power of ten",
        ),
        pytest.param(
            ["= Bilanz\nDer Endenergieverbrauch lag 2012 bei 80,5 GWh.\n\n",
             "#table(columns: 2, [], [Haushalte], [Erdgas], [30.500], [Heizöl], [9.500])\n\n"
             "Endenergiebilanz 1990 \\[MWh/a\\]"],
            ["80500 2012 status_quo", "30500 1990 Erdgas Private Haushalte status_quo",
             "9500 1990 Heizöl Private Haushalte status_quo"],
            id="a title under its table",
        ),
        pytest.param(
            [table("Endenergie 2012 in MWh", "|Haushalte|Industrie;Strom|150|450;|25 %|75 %")],
            ["150 2012 Strom Private Haushalte status_quo", "450 2012 Strom Industrie status_quo",
             "25 2012 Strom Private Haushalte status_quo", "75 2012 Strom Industrie status_quo"],
            id="a row of shares under its values",
        ),
        pytest.param(
            [table("Stromverbrauch 2012 in MWh", "Objekt|Wert;Rathaus|310;Freibad|120;Bauhof|45")],
            ["310 2012 Strom out:other status_quo Rathaus",
             "120 2012 Strom out:other status_quo Freibad",
             "45 2012 Strom out:other status_quo Bauhof"],
            id="a list of things",
        ),
        pytest.param(
            [table("Stromverbrauch 2012 in GWh", "|Wert;Hamburg|310;Bremen|120;Kiel|45")],
            ["review"] * 3,
            id="a list of other places",
        ),
        pytest.param(
            [table("Endenergie 2012 in GWh", "|Wert;Haushalte|310;Industrie|120;Kommune|15")],
            ["310000 2012 Private Haushalte status_quo", "120000 2012 Industrie status_quo",
             "15000 2012 GHD status_quo Kommune"],
            id="the town among sectors",
        ),
        pytest.param(
            ["= Bilanz\nDer Endenergieverbrauch lag 2012 bei 800 GWh.\n\n"
             "Der Endenergieverbrauch erreichte 2011 mit 845 GWh einen Gipfel.\n\n"
             "Das Freibad verbrauchte 2010 rund 2 GWh."],
            ["800000 2012 status_quo", "845000 2011 status_quo", "review"],
            id="a word over a value of full size",
        ),
        pytest.param(
            [table("Verkehr 2012", "|Verbrauch in t|Emissionen in t;Diesel|1.200,5|3.800,5")],
            ["out:other", "3800.5 2012 Diesel Verkehr status_quo"],
            id="tonnes of fuel",
        ),
        pytest.param(
            ["= Bilanz\nDer Endenergieverbrauch sank zwischen 1990 und 2012 um 10 % "
             "von 900 GWh auf 810 GWh."],
            ["900000 1990 status_quo", "810000 2012 status_quo"],
            id="years before the change",
        ),
        pytest.param(
            ["= Bilanz\nDie Industrie lag 2012 mit 45 % am Verbrauch vor dem Verkehr mit 31 %."],
            ["45 2012 Industrie status_quo", "31 2012 Verkehr status_quo"],
            id="a comparison with a number of its own",
        ),
        pytest.param(
            ["= Bilanz\nDie Emissionen der Haushalte lagen 2012 bei 4,1 t (CO2) / Ew."],
            ["out:specific"],
            id="per head after a bracket",
        ),
        pytest.param(
            [table("Endenergie 2012", "|Wert;Erdgas|120,5 GWh (60 %);Heizöl|80,5 GWh (40 %)")],
            ["120500 2012 Erdgas status_quo", "60 2012 Erdgas status_quo",
             "80500 2012 Heizöl status_quo", "40 2012 Heizöl status_quo"],
            id="a share in its value's cell",
        ),
        pytest.param(
            [table("Endenergie 2012 in GWh", "Baualter|Wert;1949-1978|61,5;1979-1994|20,5")],
            ["61500 2012 status_quo 1949-1978", "20500 2012 status_quo 1979-1994"],
            id="the age of buildings is no year",
        ),
        pytest.param(
            ["= Ziel\nIm Zielszenario sinken die Emissionen bis 2030 auf 0,95 Mio. t."],
            ["950000 2030 target"],
            id="a German verb is no English noun",
        ),
        pytest.param(
            [table("Emissionen 2012", "Maßnahme|t CO2;Beratung|12,5;Radwege|8,5;Kataster|2,5")],
            ["out:avoided"] * 3,
            id="a list of measures",
        ),
        pytest.param(
            [table("Emissionen in t", "|2030|2050;Zielszenario 2050|80,5|7,5")],
            ["80.5 2030 target", "7.5 2050 target"],
            id="a year in a scenario's name",
        ),
        pytest.param(
            [table("Endenergie in GWh", "|2012 (inkl. 12,5 MWh);Erdgas|80,5")],
            ["80500 2012 Erdgas status_quo"],
            id="the unit of a number in a header",
        ),
        pytest.param(
            [table("Endenergie (2012; Quelle: Netzwerk Talgrund)", "|GWh;Erdgas|80,5")],
            ["80500 2012 Erdgas status_quo"],
            id="a year before a source",
        ),
        pytest.param(
            [table("Kennzahlen", "|2012;Haushalte: Erdgas in GWh|80,5")],
            ["80500 2012 Erdgas Private Haushalte status_quo"],
            id="a sector's energy is what it uses",
        ),
        pytest.param(
            [table("Emissionen in t", "Jahr|Referenzszenario|Zielszenario;2020|90,5|70,5")],
            ["90.5 2020 trend", "70.5 2020 target"],
            id="scenarios that differ in a year before the file's",
        ),
        pytest.param(
            [table("Emissionen in t", "Bereich|1990;Zielszenario Verkehr|20,5;"
                   "Referenzszenario Industrie|70,5")],
            ["20.5 1990 Verkehr status_quo", "70.5 1990 Industrie status_quo"],
            id="history of two sectors under two scenarios",
        ),
    ],
)  # fmt: skip
def test_report_is_read_as_a_person_reads_it(tmp_path, parts, expected):
    assert [describe(record) for record in read(tmp_path, *parts)] == expected


def test_rounded_sentence_witnesses_the_tables_figure(tmp_path):
    sentence = (
        "= Bilanz\nDie Haushalte verbrauchten 2012 rund 411 GWh. "
        "Die Heizperiode war um 12,5 Tage länger.\n"
    )
    records = read(tmp_path, sentence, table("Endenergie in MWh (witterungsbereinigt)", SECTORS))
    assert [r.fields["value"].value for r in accepted(records)] == [410500, 220250, 130125, 760875]
    assert describe(records[0]) == "repeat"
    fields = records[1].fields
    witnesses = [(w.kind, w.evidence[0].text) for w in fields["value"].witnesses]
    assert witnesses == [("sum", "760.875"), ("repeat", "411")]
    assert fields["basis"].value == "witterungsbereinigt"


def test_misprinted_unit_is_one_question_and_the_total_stands(tmp_path):
    sentence = "= Bilanz\nDie Stadt emittierte 2012 insgesamt 2,1 Mio. t CO2.\n"
    total, *cells = read(tmp_path, sentence, table("CO2-Emissionen in 1000 t/a", SECTORS))
    assert describe(total) == "2100000 2012 status_quo"
    assert [record.status for record in cells] == ["review"] * 4
    assert "does not fit the total" in cells[0].reason
    assert len({record.question for record in cells}) == 1
    assert cells[0].question


def test_emissions_that_no_fuel_could_cause_go_to_review(tmp_path):
    rows = "Träger|Verbrauch in MWh|CO2 in kt;Erdgas|1.000,5|240,5;Heizöl|500,5|160,5"
    records = read(tmp_path, "= Bilanz 2012\n", table("Bilanz 2012", rows))
    assert [record.status for record in records] == ["accepted", "review"] * 2


def test_share_that_the_values_contradict_goes_to_review(tmp_path):
    text = "Die Industrie hatte 2012 einen Anteil von 29 % am Verbrauch, der Verkehr von 45,5 %."
    records = read(tmp_path, "= Bilanz\n", table("Endenergie in MWh", SECTORS), text)
    assert [describe(record) for record in records[4:]] == [
        "29 2012 Industrie status_quo",
        "review",
    ]


def test_english_inventory(tmp_path):
    rows = "Sector|2019|2019 %;Residential|1,200.0|60%;Transportation|600|30%;Solid waste|200|10%"
    records = read(
        tmp_path,
        "= Results\nIn 2019, natural gas accounted for 41 percent of the emissions of Alder, "
        "followed by electricity with 35 percent.\n",
        table("Community emissions by sector (MTCO2e)", rows),
        title="City of Alder Greenhouse Gas Inventory",
        language="en",
    )
    assert [describe(record) for record in records[:4]] == [
        "41 2019 Erdgas status_quo",
        "35 2019 Strom status_quo",
        "1200 2019 Private Haushalte status_quo",
        "60 2019 Private Haushalte status_quo",
    ]


def test_two_parts_of_one_class_are_told_apart_by_their_labels(tmp_path):
    rows = "Energieträger|2012;Erdgas|500;Heizöl|200;Fernwärme|120;Wärmenetze|40;Summe|860"
    records = accepted(read(tmp_path, table("Endenergie in GWh", rows)))
    subjects = [r.fields["subject"].value if "subject" in r.fields else None for r in records]
    assert subjects == [None, None, "Fernwärme", "Wärmenetze", None]


@pytest.mark.parametrize(
    ("printed", "expected"),
    [("0,41 Mio. t", "410000 2012 status_quo"), ("410 Mio. t", "review"), ("410 t", "review")],
)
def test_total_must_fit_the_population(tmp_path, printed, expected):
    text = f"Musterhafen hat 52.000 Einwohner.\n\nDie Emissionen lagen 2012 bei {printed} CO2."
    assert [describe(record) for record in read(tmp_path, "= Bilanz\n", text)] == [expected]


def test_two_balances_of_one_year_go_to_review(tmp_path):
    other = "Sektor|2012;Haushalte|440.500;Industrie|240.250;Verkehr|150.125;Summe|830.875"
    records = read(tmp_path, *(table("Endenergie in MWh", rows) for rows in (SECTORS, other)))
    assert [record.status for record in records] == ["review"] * 8
    assert len({record.question for record in records}) == 2


def test_caption_that_falls_on_the_next_page_dates_its_table(tmp_path):
    records = read(
        tmp_path,
        "= Bilanz\nDer Endenergieverbrauch lag 2022 bei 80,5 GWh.\n",
        "#table(columns: 2, [], [GWh], [Erdgas], [30,5], [Heizöl], [9,5])\n#pagebreak()\n",
        "Tabelle 1: Endenergie 2019\n\nDer Plan wird fortgeschrieben.",
    )
    assert [record.fields["year"].value for record in accepted(records)] == [2022, 2019, 2019]


def test_heat_demand_stands_beside_final_energy(tmp_path):
    rows = "Größe|Wert;Wärmebedarf|80,5;Endenergieverbrauch|95,5"
    records = read(tmp_path, table("Kennzahlen 2020 in GWh", rows), title="Wärmeplan Musterhafen")
    assert [record.fields["basis"].value for record in accepted(records)] == ["Wärmebedarf", None]
