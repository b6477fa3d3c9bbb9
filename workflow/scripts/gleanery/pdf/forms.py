"""The interactive fields of a page."""

import pymupdf

from gleanery.model.box import Box
from gleanery.model.document import FormField
from gleanery.pdf.files import storable

_TICKS = {pymupdf.PDF_WIDGET_TYPE_CHECKBOX, pymupdf.PDF_WIDGET_TYPE_RADIOBUTTON}
_TEXTS = {
    pymupdf.PDF_WIDGET_TYPE_TEXT,
    pymupdf.PDF_WIDGET_TYPE_COMBOBOX,
    pymupdf.PDF_WIDGET_TYPE_LISTBOX,
}
_UNSEEN = pymupdf.PDF_ANNOT_IS_HIDDEN | pymupdf.PDF_ANNOT_IS_NO_VIEW


def form_fields_of(page: pymupdf.Page) -> list[FormField]:
    """The fields that a viewer shows, filled or not."""
    return [
        _field(widget, page)
        for widget in page.widgets()
        if widget.field_type in _TICKS | _TEXTS and not _flags(widget, page) & _UNSEEN
    ]


def _flags(widget: pymupdf.Widget, page: pymupdf.Page) -> int:
    kind, flags = page.parent.xref_get_key(widget.xref, "F")
    return int(flags) if kind == "int" else 0


def _field(widget: pymupdf.Widget, page: pymupdf.Page) -> FormField:
    box = Box.rounded(*(widget.rect * page.rotation_matrix).normalize())
    name, label = storable(widget.field_name or ""), storable(widget.field_label or "")
    if widget.field_type in _TEXTS:
        return FormField(name, "text", box, label, text=storable(str(widget.field_value or "")))
    # Radio buttons share one value; the appearance state says which of them is on.
    kind, state = page.parent.xref_get_key(widget.xref, "AS")
    state = state.removeprefix("/") if kind == "name" else widget.field_value
    return FormField(name, "tick", box, label, ticked=bool(state) and state != "Off")
