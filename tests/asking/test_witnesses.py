"""A model that points at a wrong value of the right type gets nothing accepted."""

from decimal import Decimal

import pytest

from gleanery.extract.notes import Notes
from gleanery.extract.review.apply import apply_to_records
from gleanery.extract.review.decide import Reviewer
from gleanery.extract.review.decisions import DecisionStore
from gleanery.model.catalog import Entry
from model_answers import Typeset, at, silence, spans

SPEC = """
records:
  lease:
    read: {model: {many: false}}
    fields:
      rent: {type: money, question: "What is the rent?", labels: [Miete]}
      start: {type: date, question: "When does the lease start?"}
      tenant: {question: "Who is the tenant?"}
      heating: {type: class, question: "How is it heated?"}
vocabularies:
  heating: {gas: [gas], wood: [wood]}
"""
# The field, the page, the right words or None if code cannot tell, and the wrong ones.
CASES = [
    ("rent", "The rent is EUR 700 a month. The deposit is EUR 2100.", "700", ["2100"]),
    ("rent", "The rent is EUR 700, and the deposit is EUR 2100.", "700", ["2100"]),
    ("rent", "Die Miete beträgt 700 EUR und die Kaution 2100 EUR.", "700", ["2100"]),
    ("rent", "The tenant pays a monthly rent of EUR 700 and a fee of EUR 30.", "700", ["30"]),
    ("rent", "*Rent:* EUR 700 #h(3cm) *Deposit:* EUR 2100", "700", ["2100"]),
    ("rent", "*Rent* #h(4cm) *Deposit* \\\nEUR 700 #h(3.5cm) EUR 2100", "700", ["2100"]),
    ("rent", "#table(columns: 2, [Deposit], [2100], [Rent], [700], [Fee], [30])", "700", ["30"]),
    ("rent", "The garage rent is EUR 50.", None, ["50"]),
    ("rent", "The increase in the rent is EUR 50.", None, ["50"]),
    ("rent", "The rent is EUR 50 for the garage.", None, ["50"]),
    ("rent", "The rent for 2 garages is EUR 50.", None, ["2", "50"]),
    ("rent", "The rent is EUR 700, for an area of 82 m².", "700", ["82"]),
    ("rent", "The rent is not EUR 50.", None, ["50"]),
    ("rent", "If the roof leaks, the rent is EUR 50.", None, ["50"]),
    ("rent", "The rent is EUR 600 in winter and EUR 700 in summer.", None, ["600", "700"]),
    ("rent", "The rent was EUR 600.\n\nNow the rent comes to EUR 700.", None, ["600"]),
    ("rent", "#table(columns: 3, [], [2023], [2024], [Rent], [600], [700])", None, ["600"]),
    ("start", "The lease starts on 3 May 2025 and ends on 2 June 2027.", "3 May", ["2 June"]),
    ("start", "*Lease start:* 3 May 2025 \\\n*Repairs start:* 2 June 2025", "3 May", ["2 June"]),
    ("start", "The lease was signed on 1 April 2025.", None, ["1 April"]),
    (
        "tenant",
        "The tenant is Ada Quill and the landlord is Ben Roe. The tenant pays on time.",
        "Ada Quill",
        ["Ben Roe", "Ada", "Quill", "Ada Quill and the landlord is Ben Roe", "pays on time"],
    ),
    ("tenant", "The tenant is liable. The tenant pays on time.", None, ["liable", "pays on time"]),
    ("tenant", "*Tenant:* Ada Quill \\\n*Landlord:* Ben Roe", "Ada Quill", ["Ben Roe"]),
    ("heating", "It is heated with gas. The floors are of wood.", "gas", ["wood"]),
    ("heating", "The cooker runs on gas.", None, ["gas"]),
]


def pointing(name, words):
    class_id = words if name == "heating" else None
    return lambda body: silence(body) | {name: at(body, words, class_id)}


@pytest.mark.parametrize(("name", "page", "right", "wrong"), CASES)
def test_only_the_value_that_its_label_governs_is_accepted(name, page, right, wrong, tmp_path):
    lease = Typeset(page, SPEC, tmp_path)
    for words in wrong:
        (record,) = lease.ask(pointing(name, words)).records
        assert (words, record.status) == (words, "review")
        assert words in " ".join(piece.text for piece in record.fields[name].evidence)
        assert record.fields[name].value is not None
    if right:
        (record,) = lease.ask(pointing(name, right)).records
        assert (record.status, record.reason) == ("accepted", "")
        assert [witness.kind for witness in record.fields[name].witnesses] == ["label"]


PLANT_SPEC = """
records:
  plant:
    fields:
      name: {required: true, question: "What is the plant called?"}
      year: {type: integer, question: "For which year?"}
      output: {type: quantity, unit: MWh, required: true, question: "What is its output?"}
"""
PLANTS = """
#figure(table(columns: 6,
  [*Plant*], [*Owner*], [*Built*],
  [*Output 2024 in GWh*], [*Planned output in GWh*], [*Loss in GWh*],
  [Northgate], [Quill], [1998], [12.5], [14.25], [1.75],
  [Southfield], [Roe], [2003], [40.5], [44.25], [3.75],
  [Total], [], [], [53.0], [58.5], [5.5]), caption: [Plants in the survey of 2019])
"""


def test_no_wrong_cell_of_a_table_is_accepted(tmp_path):
    plants = Typeset(PLANTS, PLANT_SPEC, tmp_path)
    right = {"name": "Northgate", "year": "2024", "output": "12.5"}

    def statuses(said):
        def script(body):
            whole = {text: {"span": number, "words": ""} for number, text in spans(body)}
            return {"records": [{n: whole.get(w) or at(body, w) for n, w in said.items()}]}

        return [record.status for record in plants.ask(script).records]

    assert statuses(right) == ["accepted"]
    wrong = [{"name": name} for name in ("Quill", "Plant", "Southfield", "12.5")]
    wrong += [{"year": "1998"}, {"year": "2019"}, {"name": "Total", "output": "53.0"}]
    wrong += [{"output": output} for output in ("14.25", "1.75", "40.5")]
    assert [change for change in wrong if statuses(right | change) != ["review"]] == []


FORM_SPEC = """
records:
  lease:
    read: form
    fields:
      number: {labels: [Lease no], required: true}
      rent: {type: money, question: "What is the rent?"}
"""


def test_a_choice_without_a_witness_waits_by_itself_and_joins_its_record_once_accepted(tmp_path):
    lease = Typeset("*Lease no:* L-2041\n#v(2cm)\nShe pays EUR 700 a month.", FORM_SPEC, tmp_path)
    records = lease.ask(pointing("rent", "700")).records
    read, choice = records
    assert (read.status, read.fields["rent"].value) == ("accepted", None)
    assert (choice.status, choice.fields["rent"].value) == ("review", 700)
    assert choice.fields["number"].value is None

    store, entry = DecisionStore(tmp_path / "store"), Entry(id="a", file="a.pdf", sha256="0" * 64)
    Reviewer(store, lease.spec, "first").accept(entry, choice)
    apply_to_records(records, store.read(entry.sha256)[0], Notes())
    assert records == [read]
    assert (read.status, read.trust, read.fields["rent"].value) == ("accepted", "A", Decimal(700))
