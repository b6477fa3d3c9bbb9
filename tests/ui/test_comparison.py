from types import SimpleNamespace

import pandas as pd
import pytest

from gleanery.model.paths import Paths
from gleanery.ui.reports import comparison

FACTS = """\
file,parameter,year,scenario,carrier,sector,area,subject,basis,value,unit,trust,page
a.pdf,energy,2019,status_quo,out:total,out:total,,,,90000,MWh,A,1
a.pdf,energy,2020,status_quo,out:total,out:total,,,,90,MWh,A,2
a.pdf,energy,2021,status_quo,out:total,out:total,Nordviertel,,,5000,MWh,A,3
b.pdf,energy,2022,status_quo,gas,out:total,,Wärme,,70000,MWh,A,4
b.pdf,energy,2022,status_quo,gas,out:total,,Warmwasser,,9000,MWh,A,4
"""


@pytest.fixture
def towns(tmp_path, monkeypatch):
    path = Paths(tmp_path).summary_csv("facts")
    path.parent.mkdir(parents=True)
    path.write_text(FACTS, encoding="utf-8")
    register = pd.DataFrame({"file": ["a.pdf", "b.pdf"], "heads": [5000, 4000]})
    corpus = SimpleNamespace(documents=register, sql=lambda _: register)
    monkeypatch.setattr(comparison, "Corpus", lambda _: corpus)
    monkeypatch.setattr(comparison, "table", lambda frame: frame.to_numpy().tolist())
    return comparison.Comparison(str(tmp_path), "facts", ["carrier", "sector"])


def test_a_district_or_a_subject_does_not_stand_for_the_town(towns):
    gaps = towns.gaps({"all": {}, "heat": {"by": "carrier", "about": "Wärme"}})
    assert gaps == [["a.pdf", "2020", "lacking"], ["b.pdf", "lacking", "2022"]]


def test_a_total_that_does_not_fit_the_population_is_listed(towns):
    assert towns.per_head("", {"energy": (2, 200)}) == [["a.pdf", 2, 2020, 90, "MWh", 0.02]]


def test_the_largest_fact_with_a_subject_stands_for_its_class(towns, monkeypatch):
    monkeypatch.setattr(comparison, "as_picture", lambda figure, _: figure.axes[0].patches)
    assert [bar.get_width() for bar in towns.mix("Energy", "carrier")] == [100]
    assert towns.gaps({"energy": {"by": "carrier"}}) == [["a.pdf", "lacking"], ["b.pdf", "2022"]]
