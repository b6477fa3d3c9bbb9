"""Typeset German heat plans, parse them and read them with the kwp spec."""

from functools import cache
from pathlib import Path

import typst

from gleanery.extract.harvest import harvest_document
from gleanery.extract.spec.load import parse_spec
from gleanery.model.settings.load import load_settings
from gleanery.parse.read import parse_file

ROOT = Path(__file__).parents[1]


@cache
def kwp_spec():
    return parse_spec((ROOT / "config/corpora/kwp/spec.yaml").read_text(encoding="utf-8"))


@cache
def _settings():
    return load_settings({"pdfs": ".", "ocr": "never"})


def typeset(source, folder):
    """The path of the PDF, and its parse."""
    pdf = folder / "plan.pdf"
    pdf.write_bytes(typst.compile(source.encode(), ignore_system_fonts=True, timestamp=1735689600))
    return pdf, parse_file(pdf, "0" * 64, _settings())


def harvest(source, folder, spec=None):
    pdf, document = typeset(source, folder)
    return harvest_document(document, spec or kwp_spec(), pdf=pdf)


def accepted(records, kind="heat_value"):
    return [record for record in records if (record.type, record.status) == (kind, "accepted")]


def describe(record):
    """`review`, `repeat`, the `out:` answer of a refusal, or the value with what narrows it."""
    fields = record.fields
    if "repeat" in fields["value"].flags:
        return "repeat"
    if record.status != "accepted":
        return fields["quantity"].value if record.status == "refused" else record.status
    spellings = {
        class_id: words[0].strip("*")
        for name in ("carrier", "sector")
        for class_id, words in kwp_spec().vocabularies[name].root.items()
        if class_id.startswith("OEO")
    }
    names = ("value", "year", "carrier", "sector", "scenario", "spatial_scope_raw", "subject")
    values = (fields[name].value for name in names)
    return " ".join(spellings.get(v, str(v)) for v in values if v not in (None, "out:total"))


def table(caption, rows):
    cells = [row.split("|") for row in rows.split(";")]
    body = ", ".join(f"[{cell}]" for row in cells for cell in row)
    return f"#figure(table(columns: {len(cells[0])}, {body}), caption: [{caption}])\n\n"


def report(*parts, title="Klimaschutzkonzept der Stadt Musterhafen", language="de"):
    return f'#set text(lang: "{language}")\n#text(20pt)[*{title}*]\n\n' + "\n".join(parts)


def read(tmp_path, *parts, **cover):
    return [r for r in harvest(report(*parts, **cover), tmp_path) if r.type == "heat_value"]
