"""Workbooks in the form of the KWW's "Status quo KWP"."""

from datetime import datetime

from openpyxl import Workbook

SHEET = "Datensatz Status quo KWP"


def kww_row(
    ags,
    name,
    link,
    *,
    published="2024-03-15",
    organisation=None,
    convoy=None,
    status="abgeschlossen",
    state="Hessen",
    more=None,
):
    """One municipality. As in the real export, `ags` is a number and so lacks its leading zero."""
    return {
        "Gemeindeschlüssel": ags,
        "Gemeindename": name,
        "Bundesland lang": state,
        "Verbandsname": organisation,
        "Stand in der KWP": status,
        "Konvoi ID": convoy,
        "Datum der Veröffentlichung": published and datetime.fromisoformat(published),
        "Link Wärmeplan": link,
    } | (more or {})


def write_workbook(path, rows):
    workbook = Workbook()
    workbook.active.title = "Hinweise"
    workbook.active.append(["Status quo der Kommunalen Wärmeplanung"])
    sheet = workbook.create_sheet(SHEET)
    headers = list(dict.fromkeys(header for row in rows for header in row))
    sheet.append(headers)
    for row in rows:
        sheet.append([row.get(header) for header in headers])
    workbook.save(path)
    return path
