"""A record or a part, as a reviewer sees it."""

from html import escape

from gleanery.extract.tables import plain
from gleanery.model.record import Field, Part, Record
from gleanery.ui.app.outcomes import pages_of
from gleanery.ui.app.text import block
from gleanery.ui.app.viewer import colours_of
from gleanery.ui.class_names import Names


def name_of(part: Part) -> str:
    return f"{pages_of(part).capitalize()}: {part.type or 'not read'}"


def field_text(field: Field) -> str:
    """On one line, as an input holds it."""
    return "" if field.value is None else " ".join(str(plain(field.value)).split())


def summary_html(subject: Record | Part) -> str:
    confidence = f"confidence {subject.confidence:.2f}"
    if isinstance(subject, Part):
        title = name_of(subject)
        facts = ["part of a file", confidence, "rejected pages are not read"]
        reason = "Its type or its pages are uncertain." if subject.needs_review else ""
    else:
        title, reason = subject.type, subject.reason
        trust = subject.trust and f"trust {subject.trust} ({subject.trust_cause})"
        facts = [subject.status, trust, confidence]
    summary = block(title, "title") + block(" · ".join(filter(None, facts)), "faint")
    return summary + (block(reason, "warning") if reason else "")


def fields_html(record: Record, names: Names) -> str:
    colours, rows = colours_of(record), []
    for name, field in record.fields.items():
        swatch = f'<span class="swatch" style="color:{colours.get(name, "transparent")}"></span>'
        bounds = [field.qualifier, field_text(field), field.high and f"to {plain(field.high)}"]
        if field.tolerance is not None:
            bounds = [field_text(field), f"± {plain(field.tolerance)}"]
        value = " ".join(filter(None, [*bounds, field.unit]))
        shown = names.get(name, {}).get(value, value)
        remarks = [value] * (shown != value) + [field.state] * (field.state != "read")
        state = f' <span class="remark">{escape(" · ".join(remarks))}</span>' * bool(remarks)
        printed = " … ".join(piece.text for piece in field.evidence if piece.role != "label")
        if field.tolerance is not None:
            printed = "not printed: measured on the chart"
        rows.append(
            f"<tr><td>{swatch}{escape(name)}</td><td><b>{escape(shown)}</b>{state}</td>"
            f"<td>{escape(printed)}</td></tr>"
        )
    header = "<tr><th>Field</th><th>Value</th><th>Printed</th></tr>"
    return f'<table class="fields">{header}{"".join(rows)}</table>'
