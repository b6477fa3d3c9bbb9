import json
import re
from decimal import Decimal
from pathlib import Path

import jsonschema
import pymupdf
import pytest
import yaml

from gleanery.extract.spec.load import load_spec, parse_spec
from gleanery.extract.spec.schema import json_schema
from gleanery.jobs.harvest_plan import type_digests
from gleanery.model.errors import GleaneryError
from gleanery.model.settings.load import load_settings
from record_pages import harvested, put, values

ROOT = Path(__file__).parents[2]
SPEC = """\
vocabularies:
  colour: {red: [crimson]}
records:
  order:
    read: listing
    fields:
      price: {type: money, question: What does it cost}
      colour: {type: class}
  line:
    parent: order
    fields: {text: {}}
  note:
    fields: {remark: {}}
"""


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        (
            "type: money",
            "typ: money",
            "line 7: unknown key .* mean `records.order.fields.price.type`",
        ),
        ("type: money", "type: cash", "line 7: .*'money'"),
        ("type: money", "pattern: '('", "line 7: .*not a regular expression"),
        ("type: money", "type: quantity, unit: parsec", "line 7: `parsec` is no unit"),
        ("read: listing", "read: listng", "line 5: .* mean `records.order.read.listing`"),
        ("read: listing", "read: {listing: {skp: []}}", "line 5: .*listing.skip`"),
        ("type: class", "type: class, vocabulary: color", "line 8: .*no vocabulary `color`"),
        ("type: class", "type: class, default: blue", "line 8: the default does not fit"),
        ("price:", "Page:", "line 7: the name `Page` is taken"),
        ("  note:", "  ../note:", "line 12: .*letters"),
        ("parent: order", "parent: line", "line 10: .*each other's parents"),
    ],
)
def test_errors_name_their_line(right, wrong, message):
    with pytest.raises(GleaneryError, match=message):
        parse_spec(SPEC.replace(right, wrong))


def extending(folder, text):
    (folder / "corpus.yaml").write_text("extends: incidents")
    (folder / "spec.yaml").write_text(text)
    return load_spec(load_settings({"corpus": str(folder), "pdfs": "."}))


def test_spec_overrides_the_extended_one_key_by_key(tmp_path):
    text = "records: {incident: {fields: {nature: {required: true}, incident_ori: null}}}"
    fields = extending(tmp_path, text).records["incident"].fields
    assert list(fields) == ["incident_time", "incident_number", "incident_location", "nature"]
    assert (fields["nature"].required, fields["nature"].labels) == (True, ["Nature"])


def test_error_names_the_file_that_has_it(tmp_path):
    with pytest.raises(GleaneryError, match=re.escape(f"{tmp_path / 'spec.yaml'}, line 3")):
        extending(tmp_path, "records:\n  incident:\n    key: nurture")


@pytest.mark.parametrize(
    ("old", "new", "redone"),
    [
        ("What does it cost", "How much is it", set()),
        ("remark: {}", "remark: {required: true}", {"note"}),
        ("crimson", "scarlet", {"order", "line"}),
    ],
)
def test_change_touches_only_the_types_that_depend_on_it(old, new, redone):
    before, after = (type_digests(parse_spec(text)) for text in (SPEC, SPEC.replace(old, new)))
    assert {name for name in before if before[name] != after[name]} == redone


def test_published_schema_is_current():
    published = json.loads((ROOT / "docs/schemas/spec.schema.json").read_text())
    assert published == json_schema(), "run: python -m gleanery.extract.spec.schema > that file"


def test_schema_admits_the_shipped_specs_and_no_misspelt_key():
    validator = jsonschema.Draft202012Validator(json_schema())
    for path in (ROOT / "config/corpora").glob("*/spec.yaml"):
        validator.validate(json.loads(json.dumps(yaml.safe_load(path.read_text()))))
    assert not validator.is_valid(yaml.safe_load(SPEC.replace("type: money", "typ: money")))


def test_tutorial_spec_reads_what_it_promises(tmp_path):
    manual = (ROOT / "docs/corpus.md").read_text().partition("# A first spec")[2]
    text = re.search(r"```yaml\n(.*?)```", manual, re.S)[1]
    pdf = pymupdf.open()
    page = pdf.new_page()
    header = ["Date", "Order no.", "Goods", "Weight", "Price"]
    for y, row in ((60, header), (80, ["03/04/2024", "A-17", "Winter barley", "850 kg", "212.50"])):
        for column, cell in enumerate(row):
            put(page, 50 + 100 * column, y, cell)
    (record,) = harvested(pdf, tmp_path, text)
    assert values(record) == ["2024-04-03", "A-17", "grain", Decimal("0.85"), Decimal("212.5")]
