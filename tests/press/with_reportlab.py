"""Set pages with ReportLab."""

import io
from html import escape

from reportlab import platypus
from reportlab.lib.styles import ParagraphStyle

from press.pages import Pages, Space, Table, Text

FONTS = {
    "serif": ("Times-Roman", "Times-Bold"),
    "sans": ("Helvetica", "Helvetica-Bold"),
    "mono": ("Courier", "Courier-Bold"),
}
ALIGNMENTS = {"left": 0, "center": 1, "right": 2}


def typeset(pages: Pages) -> bytes:
    def decorate(canvas, document):
        left, right = (text.format(page=document.page) for text in pages.footer)
        canvas.saveState()
        canvas.setFont(FONTS[pages.font][0], 7)
        canvas.drawString(pages.margin, pages.margin / 2, left)
        canvas.drawRightString(pages.width - pages.margin, pages.margin / 2, right)
        canvas.translate(pages.width / 2, pages.height / 2)
        canvas.rotate(40)
        canvas.setFillGray(0.85)
        canvas.setFontSize(60)
        canvas.drawCentredString(0, 0, pages.watermark)
        canvas.restoreState()

    output = io.BytesIO()
    margins = {f"{side}Margin": pages.margin for side in ("left", "right", "top", "bottom")}
    size = pages.width, pages.height
    template = platypus.SimpleDocTemplate(output, pagesize=size, invariant=True, **margins)
    template.build([_item(item, pages) for item in pages.content], decorate, decorate)
    return output.getvalue()


def _paragraph(text: Text, pages: Pages, space=0):
    size = text.size or pages.size
    style = ParagraphStyle(
        "",
        fontName=FONTS[pages.font][text.bold],
        fontSize=size,
        leading=1.2 * size,
        alignment=ALIGNMENTS[text.align],
        leftIndent=9 * text.indent,
        spaceAfter=space,
    )
    return platypus.Paragraph(escape(text.text), style)


def _item(item, pages: Pages):
    if isinstance(item, Space):
        return platypus.Spacer(1, item.points)
    return _paragraph(item, pages, space=6) if isinstance(item, Text) else _table(item, pages)


def _table(table: Table, pages: Pages):
    everywhere, heads = ((0, 0), (-1, -1)), len(table.header)
    style = [("VALIGN", *everywhere, table.valign.upper())]
    style += [(f"{side}PADDING", *everywhere, table.padding) for side in ("TOP", "BOTTOM")]
    style += [(f"{side}PADDING", *everywhere, 4) for side in ("LEFT", "RIGHT")]
    style += {
        "header": [("LINEBELOW", (0, heads - 1), (-1, heads - 1), 0.6, "black")] * bool(heads),
        "rows": [("LINEBELOW", *everywhere, 0.4, "black")],
        "grid": [("GRID", *everywhere, 0.4, "black")],
    }.get(table.rules, [])
    style += [("ROWBACKGROUNDS", *everywhere, [None, "#ebebeb"])] * table.striped
    cells = []
    for y, row in enumerate(table.header + table.rows):
        cells.append([])
        for text in row:
            corners = (len(cells[y]), y), (len(cells[y]) + text.span - 1, y)
            style += [("SPAN", *corners)] * (text.span > 1)
            style += [("LINEABOVE", *corners, 0.5, "black")] * text.rule_above
            cells[y] += [_paragraph(text, pages), *[""] * (text.span - 1)]
    room = pages.width - 2 * pages.margin - 12
    widths = [room * width / sum(table.widths) for width in table.widths]
    return platypus.Table(cells, widths, style=style, repeatRows=heads * table.repeat_header)
