"""Each sentence is typeset in a section of its own, so that none can lean on another."""

import dataclasses

import pytest

from typeset_plans import describe, harvest, kwp_spec

NOW, TREND, TARGET = "Bestandsanalyse", "Trendszenario", "Zielszenario"
REVIEW = "review"

# The heading, the text, and each of its numbers: its coordinates, `review` or the `out:` answer.
CASES = [
    (NOW, "Insgesamt wurden in Musterau 2022 rund 423,5 GWh Endenergie für Wärme verbraucht.",
     ["423500 2022 status_quo"]),
    (NOW, "Die gesamte Heizlast beträgt 62,1 MW (Stand 2022).", ["62.1 2022 status_quo"]),
    (NOW, "Das Bilanzjahr ist 2022. Der Endenergieverbrauch beträgt 1′240 MWh.",
     ["1240 2022 status_quo"]),
    (NOW, "Vom Endenergieverbrauch 2022 entfallen 117 GWh (28 %) auf Haushalte und 171 GWh (40 %) "
          "auf die Industrie.",
     ["117000 2022 Private Haushalte status_quo", "28 2022 Private Haushalte status_quo",
      "171000 2022 Industrie status_quo", "40 2022 Industrie status_quo"]),
    (NOW, "Erdgas deckte 2022 rund 55 Prozent des Wärmebedarfs.", ["55 2022 Erdgas status_quo"]),
    (NOW, "Der Sektor Gewerbe und Sonstiges hatte 2022 einen Wärmebedarf von 22 GWh.",
     ["22000 2022 GHD status_quo"]),
    (NOW, "Der Gasverbrauch lag 2022 bei 84 GWh und damit 5 GWh unter dem Wert von 2019.",
     ["84000 2022 Erdgas status_quo", "out:saving"]),
    (NOW, "Der Stromverbrauch stieg von 18 TJ (5 GWh) im Jahr 2019 auf 36 TJ (10 GWh) in 2022.",
     ["5000 2019 Strom status_quo", "10000 2022 Strom status_quo"]),
    (NOW, "Im Ortsteil Kleinau lag der Wärmebedarf 2022 bei 12 GWh, in Großau bei 30 GWh.",
     ["12000 2022 status_quo Kleinau", REVIEW]),
    (NOW, "Der Wärmebedarf (alle Energieträger außer Strom) lag 2022 bei 329 GWh.",
     ["329000 2022 status_quo außer Strom"]),
    (NOW, "Der Wärmebedarf der größten Verbraucher lag 2022 bei 41 GWh.", [REVIEW]),
    (NOW, "Die zehn größten Verbraucher benötigten 2022 zusammen 42 GWh Erdgas.", [REVIEW]),
    (NOW, "Ein Teil der Haushalte verbrauchte 2022 rund 52 GWh Heizöl.", [REVIEW]),
    (NOW, "Das größte Wärmenetz hatte 2022 einen Wärmeabsatz von 56 GWh.", [REVIEW]),
    (NOW, "Die Landwirtschaft war 2021 mit einem Wärmebedarf von 7 GWh der kleinste Verbraucher.",
     ["7000 2021 Landwirtschaft status_quo"]),
    (NOW, "Die unsanierten Wohngebäude hatten 2022 einen Wärmebedarf von 13 GWh.", [REVIEW]),
    (NOW, "Der private Gasverbrauch lag 2022 bei 60 GWh.", [REVIEW]),
    (NOW, "Der Heizölverbrauch lag 2018 bei 40 GWh, im Jahr zuvor bei 44 GWh.",
     ["40000 2018 Heizöl status_quo", REVIEW]),
    (NOW, "Bayern verbrauchte 2022 rund 190 TWh.", ["out:other"]),
    (NOW, "Hamburg verbrauchte 2022 rund 45 TWh.", [REVIEW]),
    (NOW, "Der Wasserverbrauch der Schulen kostete 2022 rund 3 GWh.", [REVIEW]),
    (NOW, "Das Netz entstand 1985. Der Endenergieverbrauch beträgt 423 GWh.",
     ["423000 2022 status_quo"]),
    (NOW, "Wasserstoff gewinnt an Bedeutung. Der Verbrauch beträgt 2022 rund 49 GWh.", [REVIEW]),
    (NOW, "Der Wärmebedarf wird 2040 bei 300 GWh liegen.", [REVIEW]),
    (NOW, "Die Spitzenlast des Stromverbrauchs lag 2022 bei 11 MW.", ["out:electric"]),
    (NOW, "Pro Kopf wurden 2022 rund 8,5 t CO2 ausgestoßen.", ["out:specific"]),
    (NOW, "Bis 2022 konnten 221 t CO2 oder 19 GWh eingespart werden.",
     ["out:avoided", "out:saving"]),
    (NOW, "Im Jahr 2022 wurden 4.000 t Pellets verbraucht.", ["out:other"]),
    (NOW, "Jeder Einwohner verursachte 2022 3,5 t CO2e.", ["out:specific"]),
    (NOW, "Der Wärmeverbrauch eines Haushalts lag 2022 bei 17,5 MWh.", ["out:specific"]),
    (NOW, "Der Wärmebedarf der unsanierten Gebäude lag 2022 bei 134 GWh.", [REVIEW]),
    (NOW, "Der Wärmebedarf der beheizten Gebäude im Betrachtungsgebiet lag im Startjahr 2022 bei "
          "315 GWh.", ["315000 2022 status_quo"]),
    (TARGET, "Bis 2040 entfallen 14 GWh des Erdgasverbrauchs.", ["out:saving"]),
    (TARGET, "Bis 2040 wird ein Wärmebedarf von 16 GWh durch Wärmenetze ersetzt.", ["out:saving"]),
    (TARGET, "Im Jahr 2045 werden noch 8 GWh Biomasse eingesetzt.", ["8000 2045 Biomasse target"]),
    (TREND, "Bei gleichbleibender Sanierungsrate ergibt sich 2030 ein Wärmebedarf von 285 GWh.",
     ["285000 2030 trend"]),
    (TREND, "Geschieht nichts, werden 2040 noch 560 t CO2e emittiert.", ["560 2040 trend"]),
    (TREND, "Es werden 175,8 GWh in 2030 und 242,3 GWh in 2040 an Endenergie verbraucht.",
     ["175800 2030 trend", "242300 2040 trend"]),
    (TREND, "Setzt sich dies fort, ist das teuer. Der Wärmebedarf liegt 2030 bei 175,8 GWh. "
            "Bis 2040 steigt er auf 242,3 GWh.",
     ["175800 2030 trend", "242300 2040 trend"]),
    (TREND, "Der Wärmebedarf sinkt von 423 GWh (2022) über 380 GWh (2030) auf 350 GWh (2040).",
     ["423000 2022 status_quo", "380000 2030 trend", "350000 2040 trend"]),
    (TREND, "Der Wärmebedarf sinkt bis 2040 von 423 auf 350 GWh.", [REVIEW, "350000 2040 trend"]),
    (TREND, "Werden keine Maßnahmen ergriffen, liegt der Wärmebedarf 2030 bei 175 GWh.",
     ["175000 2030 trend"]),
    (TARGET, "Bis 2040 soll der Endenergieverbrauch gegenüber 2022 um 120 GWh sinken.",
     ["out:saving"]),
    (TARGET, "Der Wärmebedarf geht bis 2030 um 10 % zurück und beträgt dann 380 GWh.",
     ["380000 2030 target"]),
    (TARGET, "Es gibt einen gegenläufigen Trend. Der Wärmebedarf liegt 2030 bei 300 GWh.",
     ["300000 2030 target"]),
    (TARGET, "Das Trendszenario reicht nicht. Der Wärmebedarf liegt 2030 bei 300 GWh.", [REVIEW]),
    (TARGET, "Bis 2040 entstehen noch insgesamt 800.000 t CO2e.", [REVIEW]),
    (TARGET, "Die Endenergieeinsparung beträgt 2040 rund 80 GWh.", ["out:saving"]),
    (TARGET, "The final energy consumption of schools is 175 GWh in 2030.", [REVIEW]),
    (TARGET, "Without delay, energy consumption falls to 175 GWh in 2030 and 142 GWh in 2040.",
     ["175000 2030 target", "142000 2040 target"]),
    ("Industrie", "Der gesamte Wärmebedarf lag 2022 bei 32 GWh.",
     ["32000 2022 Industrie status_quo"]),
    ("Kleinau", "Der Wärmebedarf lag 2022 bei 3 GWh.", ["3000 2022 status_quo Kleinau"]),
    ("Meckenheim", "Der Wärmebedarf lag 2022 bei 3 GWh.", [REVIEW]),
    ("Konzept für die Kommunikation", "Der Wärmebedarf lag 2022 bei 5 GWh.",
     ["5000 2022 status_quo"]),
    ("Steckbriefe\n== Kleinau", "Der Wärmebedarf lag 2022 bei 3 GWh.",
     ["3000 2022 status_quo Kleinau"]),
    ("Zusammenfassung", "Der Wärmebedarf lag 2022 bei 4 GWh.", ["4000 2022 status_quo"]),
    ("Wärme, Strom und Verkehr", "Der Endenergieverbrauch lag 2022 bei 65 GWh.",
     ["65000 2022 status_quo"]),
]  # fmt: skip


@pytest.fixture(scope="module")
def readings(tmp_path_factory):
    pages = (f"= {heading}\n\n{text}\n" for heading, text, _ in CASES)
    source = (
        '#set text(lang: "de")\n#set page(margin: (y: 6cm))\n'
        "#text(24pt)[*Kommunale Wärmeplanung Musterau*]\n#pagebreak()\n"
        + "#pagebreak()\n".join(pages)
    )
    # The sentences contradict each other, which is not what is tested here.
    kind = kwp_spec().records["heat_value"].model_copy(update={"key": []})
    spec = dataclasses.replace(kwp_spec(), records={"heat_value": kind})
    return harvest(source, tmp_path_factory.mktemp("prose"), spec)


@pytest.mark.parametrize("case", range(len(CASES)), ids=[text[:50] for _, text, _ in CASES])
def test_number_has_the_coordinates_of_its_own_clause(readings, case):
    found = [describe(record) for record in readings if record.page == case + 2]
    assert found == CASES[case][2]
